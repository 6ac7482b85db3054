#pragma once

#include "formats/markup/document.h"

namespace hotseat {

/// Whether a text is a web page, or a piece of one from the clipboard.
bool looksLikeHtml(QStringView text);

/// The lines, tables and pictures of some HTML. Only pictures in data: addresses come with their bytes.
Document parseHtml(QStringView html, BankBuilder &builder);

/// The same as one text, with line breaks.
StyledText styledTextOfHtml(QStringView html, BankBuilder &builder);

/// One text of a question, with the files that it refers to.
struct HtmlContent {
    Content content;
    QList<Media> media;
};

/// Keeps the emphasis, equations and line breaks of some HTML. LaTeX that is typed in it stays text.
HtmlContent contentOfHtml(QStringView html, BankBuilder &builder);
/// The same for a paste. Empty when the HTML is over a limit.
HtmlContent contentOfHtml(QStringView html);

} // namespace hotseat
