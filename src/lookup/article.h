#pragma once

#include "lookup/quantity.h"

#include <QStringList>
#include <QUrl>

namespace hotseat::lookup {

/// As much of a wiki's page as has been fetched.
struct Article {
    QString title;
    QStringList aliases; ///< Titles that lead here.
    QUrl url;
    QString introduction; ///< As the wiki renders it, in plain text, a paragraph to a line.
    QString wikitext;
    QStringList snippets; ///< Fragments that a search found, in plain text.
    int pageBytes = 0;    ///< The size of the wikitext, even before it is fetched.
};

/// A statement or a snippet, with its words.
struct Passage {
    enum class Shape { Paragraph, Row, Fragment };

    QString text; ///< For a row, "label: value; label: value".
    QList<Word> words;
    QList<Quantity> quantities;
    QList<Word> heading;
    Shape shape = Shape::Paragraph;
};

/// An article that has been split into words once, to be scored many times.
struct IndexedArticle {
    Article source;
    QList<QList<Word>> names; ///< The title first, then the aliases.
    QList<Passage> passages;
};

} // namespace hotseat::lookup
