#pragma once

#include "formats/markup/styledtext.h"

#include <QRect>

namespace hotseat {

/// A few words in one font, or a picture.
struct PdfPiece {
    QRect box;
    StyledText text;
    int fontSize = 0; ///< In the units of the box.
    QString pictureFile;
};

/// A PDF knows only where its pieces are: it has no lines, paragraphs or columns.
struct PdfPage {
    static constexpr int unitsPerPoint = 2;

    QSize size;
    QList<PdfPiece> pieces; ///< In the order in which they are drawn.
};

} // namespace hotseat
