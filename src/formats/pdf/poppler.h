#pragma once

#include "formats/pdf/pdfpage.h"

#include <QDir>

namespace hotseat {

/// Has Poppler's programs take a PDF apart, in a folder that then holds its pictures. Fails the file when
/// they are not installed, or take too long.
QList<PdfPage> pagesOfPdf(QByteArrayView pdf, const QDir &folder, BankBuilder &builder);

} // namespace hotseat
