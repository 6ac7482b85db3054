#pragma once

#include "formats/pdf/pdfpage.h"

namespace hotseat {

/// A line as its author typed it, which may have been printed on several.
struct PdfLine {
    StyledText text;
    QString pictureFile; ///< Then it has no text.
    int page = 0;        ///< From 0.
    int indent = 0;      ///< In points.
    bool followsGap = false;
};

/// The lines in the order in which they are read, column by column, without running heads and logos.
QList<PdfLine> linesOfPages(const QList<PdfPage> &pages);

} // namespace hotseat
