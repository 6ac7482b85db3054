#pragma once

#include "formats/pdf/pdfpage.h"

namespace hotseat {

/// A line as it is printed, or a picture.
struct PdfRow : PdfPiece {
    int page = 0;
    /// How far it is from the edge of its column at which lines start, and from the other.
    int indent = 0;
    int room = 0;
};

/// The rows of a page from the top down; of a page in two columns, first one and then the other.
QList<PdfRow> rowsOfPage(const PdfPage &page);

/// Whether a text starts like a question or an option: "12.", "b)", "(iv)" or a bullet.
bool startsWithLabel(const QString &text);

} // namespace hotseat
