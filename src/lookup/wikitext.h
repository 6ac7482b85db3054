#pragma once

#include "lookup/statement.h"

namespace hotseat::lookup {

/// What a page's source says, in plain text: its paragraphs, and the rows of its infoboxes and tables.
/// References and pictures are left out.
QList<Statement> readWikitext(const QString &source);

/// The text of a search's snippet, which is HTML and, on a stock MediaWiki, quotes the page's source.
QString snippetToPlain(const QString &html);

} // namespace hotseat::lookup
