#pragma once

#include "formats/table/section.h"
#include "formats/vocabulary.h"

namespace hotseat {

// The headings of a table that we write or rearrange. They are English in every language, like a format's
// keys.
constexpr QLatin1StringView answerHeading("Correct letter");
QString optionHeading(int option);

QList<Heading> headingsOf(const Row &row);
qsizetype countOf(const QList<Heading> &headings, Heading::Kind kind);
/// Whether a row names the columns of questions in words that we know.
bool isHeader(const Row &row);

/// Gives a section that has a header its layout: as the user says, or else the header and the cells.
void layOutByHeader(Section &section, const ReadOptions &options);

} // namespace hotseat
