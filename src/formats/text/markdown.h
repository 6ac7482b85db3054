#pragma once

#include "formats/markup/document.h"

namespace hotseat {

/// The lines of a text that are not blank.
QList<TextLine> literalLines(QStringView text);
/// The same with what chatbots and note-taking programs write: "## Heading", "**bold**", "*italic*", "`code`"
/// and "![picture](file)". A block of code or of LaTeX is one line.
QList<TextLine> markdownLines(QStringView text);

} // namespace hotseat
