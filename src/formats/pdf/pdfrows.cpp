#include "formats/pdf/pdfrows.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Pieces = QList<PdfPiece>;

/// Pieces that stand side by side. A picture stands alone.
QList<Pieces> sideBySide(Pieces pieces)
{
    const auto heightOf = [](const PdfPiece &piece) {
        return piece.pictureFile.isEmpty() ? piece.box.center().y()
                                           : piece.box.top() + piece.box.height() / 3;
    };
    std::ranges::stable_sort(pieces, {}, heightOf);
    QList<Pieces> rows;
    qsizetype open = -1;
    QRect tallest;
    for (const PdfPiece &piece : std::as_const(pieces)) {
        const int shared =
            std::min(tallest.bottom(), piece.box.bottom()) - std::max(tallest.top(), piece.box.top());
        if (!piece.pictureFile.isEmpty()) {
            rows.append({piece});
        } else if (open >= 0 && shared * 5 >= std::min(tallest.height(), piece.box.height()) * 2) {
            rows[open].append(piece);
            tallest = piece.box.height() > tallest.height() ? piece.box : tallest;
        } else {
            open = rows.size();
            rows.append({piece});
            tallest = piece.box;
        }
    }
    return rows;
}

bool runsLeftwards(const Pieces &pieces)
{
    qsizetype balance = 0;
    for (const PdfPiece &piece : pieces)
        balance += piece.text.text.isRightToLeft() ? piece.text.text.size() : -piece.text.text.size();
    return balance > 0;
}

/// An index is smaller than the text beside it, and off its middle.
StyledText asPartOfRow(const PdfPiece &piece, const PdfPiece &main)
{
    const int rise = main.box.center().y() - piece.box.center().y();
    if (piece.fontSize * 5 > main.fontSize * 4 || piece.text.text.size() > 8
        || std::abs(rise) * 12 < main.fontSize || std::ranges::none_of(piece.text.text, [](QChar sign) {
               return sign.isLetterOrNumber() || sign == u'+' || sign == u'-';
           }))
        return piece.text;
    StyledText index;
    index.append(piece.text.text.trimmed(), {piece.text.marksAt(0), rise > 0 ? Script::Super : Script::Sub});
    index.append(piece.text.text.endsWith(u' ') ? u" " : u"");
    return index;
}

PdfRow joinedRow(Pieces pieces, const QRect &column)
{
    const bool isLeftwards = runsLeftwards(pieces);
    std::ranges::stable_sort(pieces, {}, [&](const PdfPiece &piece) {
        return isLeftwards ? -piece.box.right() : piece.box.left();
    });
    const PdfPiece main = *std::ranges::max_element(pieces, {}, &PdfPiece::fontSize);
    PdfRow row{{.fontSize = main.fontSize, .pictureFile = main.pictureFile}};
    const PdfPiece *previous = nullptr;
    for (const PdfPiece &piece : std::as_const(pieces)) {
        if (previous) {
            const int gap = isLeftwards ? previous->box.left() - piece.box.right()
                                        : piece.box.left() - previous->box.right();
            // Some programs make text bold by printing it twice.
            if (piece.text.text == previous->text.text && -gap * 2 > piece.box.width())
                continue;
            if (gap * 2 > main.fontSize * 3)
                row.text.append(u"\t");
            else if (gap * 5 > main.fontSize && !row.text.text.endsWith(u' ')
                     && !piece.text.text.startsWith(u' '))
                row.text.append(u" ");
        }
        row.text.append(asPartOfRow(piece, main));
        row.box |= piece.box;
        previous = &piece;
    }
    row.text = row.text.trimmed();
    row.indent = row.box.left() - column.left();
    row.room = column.right() - row.box.right();
    if (isLeftwards)
        std::swap(row.indent, row.room);
    return row;
}

/// Where lines would be broken. If all are short, the longest does not tell that.
QRect columnAround(const Pieces &pieces, int leastWidth)
{
    QRect column;
    for (const PdfPiece &piece : pieces)
        column |= piece.box;
    if (column.width() < leastWidth && runsLeftwards(pieces))
        column.setLeft(column.right() - leastWidth);
    else if (column.width() < leastWidth)
        column.setWidth(leastWidth);
    return column;
}

/// The middle of the gap between two columns of text.
std::optional<int> gutterOf(const PdfPage &page)
{
    constexpr int steps = 40;
    static const QRegularExpression number(uR"(^\W*(Q\w{0,7}\.? ?)?\d{1,3}[.)](?!\d))"_s);
    int gutter = 0;
    qsizetype fewest = page.pieces.size();
    for (int step = 0; step <= steps; ++step) {
        // From the middle outwards, a tenth of the page each way.
        const int x =
            page.size.width() / 2 + page.size.width() * (step % 2 == 0 ? step : -step) / (10 * steps);
        const auto crossing = std::ranges::count_if(page.pieces, [&](const PdfPiece &piece) {
            return piece.box.left() < x + 4 && piece.box.right() > x - 4;
        });
        if (crossing < fewest) {
            fewest = crossing;
            gutter = x;
        }
    }
    Pieces sides[2];
    int changes = 0;
    bool wasRight = false;
    for (const PdfPiece &piece : page.pieces) {
        const bool isRight = piece.box.left() > gutter;
        changes += std::exchange(wasRight, isRight) != isRight ? 1 : 0;
        sides[isRight].append(piece);
    }
    const QList<Pieces> right = sideBySide(sides[1]);
    if (right.size() < 3 || fewest * 3 > sideBySide(sides[0]).size())
        return std::nullopt;
    // Options in two columns, like the cells of a table, are drawn row by row.
    const auto numbered = std::ranges::count_if(right, [](const Pieces &row) {
        const QString text = joinedRow(row, {}).text.text;
        return text.size() > 20 && text.contains(number);
    });
    return changes <= 2 + right.size() / 3 || numbered >= 2 ? std::optional(gutter) : std::nullopt;
}

} // namespace

QList<PdfRow> rowsOfPage(const PdfPage &page)
{
    const int width = page.size.width();
    const QRect whole = columnAround(page.pieces, width * 2 / 3);
    const std::optional<int> gutter = gutterOf(page);
    QList<PdfRow> rows;
    Pieces sides[2];
    const auto endColumns = [&] {
        if (runsLeftwards(sides[0] + sides[1]))
            std::swap(sides[0], sides[1]);
        for (Pieces &side : sides) {
            const QRect column = columnAround(side, width / 3);
            for (const Pieces &row : sideBySide(std::exchange(side, {})))
                rows.append(joinedRow(row, column));
        }
    };
    const auto spansColumns = [&](const PdfPiece &piece) {
        return !gutter || (piece.box.left() <= *gutter && piece.box.right() >= *gutter);
    };
    for (const Pieces &row : sideBySide(page.pieces)) {
        if (std::ranges::any_of(row, spansColumns)) {
            endColumns();
            rows.append(joinedRow(row, whole));
            continue;
        }
        for (const PdfPiece &piece : row)
            sides[piece.box.left() > gutter].append(piece);
    }
    endColumns();
    return rows;
}

bool startsWithLabel(const QString &text)
{
    static const QRegularExpression label(
        uR"(^(?:[*+=~✓✔√] ?)?(?:[(\[]?(?:\p{L}|\p{Nd}{1,4}|[ivxIVX]{2,4}) ?(?:[)\]）．、]|[.:](?!\p{Nd}|\p{Ll}\.)|[-–] |\t)|[•●○◦▪■□☐☑☒✓✔①-⑳]|[-–+*=~#?] ))"_s);
    return text.contains(label);
}

} // namespace hotseat
