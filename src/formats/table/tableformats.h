#pragma once

#include "formats/format.h"

namespace hotseat {

/// Text with separated cells that clearly holds questions: it has a header or a column of answers.
Format csvFormat();
/// Any other text with separated cells, which is tried when no other format fits.
Format looseCsvFormat();
Format xlsxFormat();
Format odsFormat();

Result<QByteArray> writeCsv(const Bank &bank);
Result<QByteArray> writeXlsx(const Bank &bank);

} // namespace hotseat
