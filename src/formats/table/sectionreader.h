#pragma once

#include "formats/table/section.h"

namespace hotseat {

/// How the answers of a section are read.
struct SectionStyle {
    std::optional<AnswerStyle> style; ///< None when stars or looks mark the right options.
    bool isGiven = false;             ///< By the user, so no other is tried.
};

/// Adds a question for each row. `done` counts the rows, towards `total`.
void readSection(const Section &section, SectionStyle style, const QString &sheetName, qint64 &done,
                 qint64 total, BankBuilder &builder);

} // namespace hotseat
