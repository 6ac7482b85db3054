#pragma once

#include "formats/table/sheet.h"

namespace hotseat {

/// Whether nearly all rows are a pair, such as a word and its translation.
bool isPairList(const QList<Sheet> &sheets);

/// Makes a question of each pair. Until the options say of which style, it fails with NeedsPairStyle.
void readPairs(const QList<Sheet> &sheets, const ReadOptions &options, BankBuilder &builder);

} // namespace hotseat
