#include "typeset/textdocument.h"

#include "typeset/formula.h"
#include "typeset/textstyle.h"

#include <QAbstractTextDocumentLayout>
#include <QFontMetricsF>
#include <QPainter>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextFrame>

namespace hotseat {

namespace {

constexpr int formulaObject = QTextFormat::UserObject + 1;
enum Property {
    FormulaProperty = QTextFormat::UserProperty + 1,
    SourceProperty,
    LookProperty,
    ShareProperty
};

using SharedFormula = std::shared_ptr<const Formula>;

/// A document cannot be told an object's depth. So a formula is two objects: one that stands on the baseline
/// and draws below it too, and a strut of no width, centred on the line, that makes the room for that.
class FormulaHandler : public QObject, public QTextObjectInterface
{
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    using QObject::QObject;

    QSizeF intrinsicSize(QTextDocument *document, int, const QTextFormat &format) override
    {
        const auto formula = format.property(FormulaProperty).value<SharedFormula>();
        const QFont font = fontOf(*document, format);
        const QFontMetricsF metrics(font, document->documentLayout()->paintDevice());
        // A page is measured in the device's pixels, and its margins in the screen's.
        const QTextFrameFormat page = document->rootFrame()->frameFormat();
        const qreal margins =
            (page.leftMargin() + page.rightMargin()) * metrics.fontDpi() / QFontMetricsF(font).fontDpi();
        const qreal room = (document->pageSize().width() - margins) * format.doubleProperty(ShareProperty);
        qreal em = formulaEm(metrics, lookOf(format));
        if (room > 0 && formula->width * em > room)
            em = room / formula->width;
        const qreal rise = formulaRise(lookOf(format));
        if (isStrut(format))
            return {0, 2 * (formula->descent - rise + formulaLineGap) * em + metrics.xHeight() / 2};
        return {formula->width * em, std::max(formula->ascent + rise + formulaLineGap, formulaLineGap) * em};
    }

    void drawObject(QPainter *painter, const QRectF &box, QTextDocument *document, int,
                    const QTextFormat &format) override
    {
        const auto formula = format.property(FormulaProperty).value<SharedFormula>();
        if (isStrut(format) || formula->width <= 0)
            return;
        const QColor colour = format.hasProperty(QTextFormat::ForegroundBrush) ? format.foreground().color()
                                                                               : painter->pen().color();
        const qreal em = box.width() / formula->width;
        paintFormula(*painter, *formula, box.bottomLeft() - QPointF(0, formulaRise(lookOf(format)) * em), em,
                     fontOf(*document, format), colour);
    }

private:
    static QFont fontOf(const QTextDocument &document, const QTextFormat &format)
    {
        return format.toCharFormat().font().resolve(document.defaultFont());
    }

    static Emphases lookOf(const QTextFormat &format)
    {
        return Emphases::fromInt(format.property(LookProperty).toUInt());
    }

    static bool isStrut(const QTextFormat &format)
    {
        return format.toCharFormat().verticalAlignment() == QTextCharFormat::AlignMiddle;
    }
};

void insertFormula(QTextCursor &cursor, const TypesetText::Piece &piece, QTextCharFormat format, qreal share)
{
    QAbstractTextDocumentLayout *layout = cursor.document()->documentLayout();
    if (!layout->handlerForObject(formulaObject))
        layout->registerHandler(formulaObject, new FormulaHandler(layout));

    format.setObjectType(formulaObject);
    format.setProperty(FormulaProperty, QVariant::fromValue(piece.formula));
    format.setProperty(SourceProperty, piece.text); // The document hashes its formats, and not our type.
    format.setProperty(LookProperty, piece.look.toInt());
    format.setProperty(ShareProperty, share);
    format.setVerticalAlignment(QTextCharFormat::AlignNormal);
    cursor.insertText(QString(QChar::ObjectReplacementCharacter), format);
    if (piece.formula->descent - formulaRise(piece.look) > formulaLineGap) {
        format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
        cursor.insertText(QString(QChar::ObjectReplacementCharacter), format);
    }
}

} // namespace

void insertTypeset(QTextCursor &cursor, const TypesetText &text, qreal share)
{
    const QTextCharFormat around = cursor.charFormat();
    for (TypesetText::Piece &piece : text.pieces()) {
        QTextCharFormat format = around;
        format.merge(formatOf(piece.look, around.font().resolve(cursor.document()->defaultFont())));
        if (piece.formula)
            insertFormula(cursor, piece, format, share);
        else
            cursor.insertText(piece.text.replace(u'\n', QChar::LineSeparator), format);
    }
    cursor.setCharFormat(around);
}

} // namespace hotseat

#include "textdocument.moc"
