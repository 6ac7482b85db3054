#pragma once

#include "formats/bankbuilder.h"
#include "formats/markup/document.h"

namespace hotseat {

/// Reads a spreadsheet's rows, or its text when questions and options are typed below each other.
void readWorkbook(const QList<Sheet> &sheets, const ReadOptions &options, BankBuilder &builder);

/// Reads a document's tables if they hold the questions, and otherwise its text.
void readDocument(const Document &document, const ReadOptions &options, BankBuilder &builder);

} // namespace hotseat
