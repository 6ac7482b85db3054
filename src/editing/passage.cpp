#include "editing/passage.h"

#include "formats/pictures.h"
#include "typeset/textdocument.h"
#include "typeset/typesetter.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QScopedValueRollback>
#include <QTextTable>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

// Lengths are in pixels of 1/96 inch.
constexpr qreal numberWidth = 36;
constexpr qreal labelWidth = 27;
constexpr qreal blankGap = 8;
constexpr qreal pictureDotsPerPixel = 3;

constexpr int blankObject = QTextFormat::UserObject + 3;
constexpr int blankProperty = QTextFormat::UserProperty + 30;

QTextCharFormat formatOf(Passage::Type type)
{
    using enum Passage::Type;
    QFont font;
    font.setPixelSize(type == Title ? 24 : type == Prompt ? 15 : type == Small || type == Note ? 12 : 14);
    font.setBold(type == Title || type == Strong);
    font.setItalic(type == Note);
    font.setHintingPreference(QFont::PreferNoHinting);
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(type == Note ? QColor(80, 80, 80) : QColor(Qt::black));
    return format;
}

QSizeF sizeOf(Passage::Blank blank)
{
    switch (blank) {
    case Passage::Blank::Circle:
    case Passage::Blank::TickBox:
        return {15, 15};
    case Passage::Blank::WritingBox:
        return {28, 26};
    case Passage::Blank::ShortLine:
        return {160, 30};
    case Passage::Blank::LongLine:
        return {380, 30};
    }
    Q_UNREACHABLE();
}

bool isLine(Passage::Blank blank)
{
    return blank == Passage::Blank::ShortLine || blank == Passage::Blank::LongLine;
}

/// The white of a flag would otherwise run into the paper.
QImage framed(const QImage &picture)
{
    if (picture.isNull())
        return {};
    QImage image(picture.size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.drawImage(0, 0, picture);
    painter.setPen(Qt::gray);
    painter.drawRect(image.rect().adjusted(0, 0, -1, -1));
    return image;
}

/// Draws the blanks, since not every font has boxes.
class BlankHandler : public QObject, public QTextObjectInterface
{
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    using QObject::QObject;

    QSizeF intrinsicSize(QTextDocument *, int, const QTextFormat &format) override
    {
        return sizeOf(blankOf(format)) + QSizeF(blankGap, 0);
    }

    void drawObject(QPainter *painter, const QRectF &room, QTextDocument *, int,
                    const QTextFormat &format) override
    {
        const Passage::Blank blank = blankOf(format);
        const QRectF box = room.adjusted(blankGap / 2, 0.5, -blankGap / 2, -0.5);
        const qreal radius = blank == Passage::Blank::Circle ? box.height() / 2 : 2;
        painter->save();
        painter->setPen(QPen(Qt::black, 0.8));
        painter->setBrush(Qt::NoBrush);
        if (isLine(blank))
            painter->drawLine(box.bottomLeft(), box.bottomRight());
        else
            painter->drawRoundedRect(box, radius, radius);
        painter->restore();
    }

private:
    static Passage::Blank blankOf(const QTextFormat &format)
    {
        return static_cast<Passage::Blank>(format.intProperty(blankProperty));
    }
};

} // namespace

Passage::Passage(Typesetter &typesetter, Qt::LayoutDirection direction)
    : m_typesetter(typesetter)
    , m_direction(direction)
{
    m_document.setDocumentMargin(0);
    // For the empty lines that a document puts around a table.
    QFont tiny;
    tiny.setPixelSize(2);
    m_document.setDefaultFont(tiny);
    m_document.documentLayout()->registerHandler(blankObject, new BlankHandler(&m_document));
}

void Passage::startLine()
{
    if (!std::exchange(m_isAtEmptyLine, false))
        m_cursor.insertBlock();
    setMargins(m_indent, 0);
}

void Passage::setMargins(qreal start, qreal hanging)
{
    QTextBlockFormat format;
    format.setLayoutDirection(m_direction);
    format.setBottomMargin(4);
    m_direction == Qt::RightToLeft ? format.setRightMargin(start + hanging)
                                   : format.setLeftMargin(start + hanging);
    format.setTextIndent(-hanging);
    format.setTabPositions(
        {{hanging, m_direction == Qt::RightToLeft ? QTextOption::RightTab : QTextOption::LeftTab}});
    m_cursor.setBlockFormat(format);
}

void Passage::startNumberedLine(int number)
{
    startLine();
    m_indent = number < 100 ? numberWidth : numberWidth * 3 / 2;
    setMargins(0, m_indent);
    m_cursor.insertText(u"%L1.\t"_s.arg(number), formatOf(Type::Strong));
}

void Passage::addGrid(int rows, int columns, const std::function<void(int, int)> &fill)
{
    if (rows == 0)
        return;
    const bool isMirrored = m_direction == Qt::RightToLeft;
    QTextTableFormat format;
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(1);
    isMirrored ? format.setRightMargin(m_indent) : format.setLeftMargin(m_indent);
    format.setColumnWidthConstraints(
        QList<QTextLength>(columns, QTextLength(QTextLength::PercentageLength, 100.0 / columns)));
    const QTextTable *table = m_cursor.insertTable(rows, columns, format);

    const QScopedValueRollback noIndent(m_indent, 0.0);
    const QScopedValueRollback inColumns(m_columns, columns);
    for (int cell = 0; cell < rows * columns; ++cell) {
        const int column = cell % columns;
        m_cursor =
            table->cellAt(cell / columns, isMirrored ? columns - 1 - column : column).firstCursorPosition();
        m_isAtEmptyLine = true;
        startLine();
        fill(cell / columns, column);
    }
    m_cursor.movePosition(QTextCursor::End);
    m_cursor.setBlockCharFormat({});
    m_isAtEmptyLine = true;
}

void Passage::addText(const Content &content, Type type)
{
    // A formula leaves room for the indent, and for a label in its column.
    const qreal share = 0.95 / m_columns - 0.1;
    m_cursor.setCharFormat(formatOf(type));
    insertTypeset(m_cursor, m_typesetter.setAndWait(content), share);
}

void Passage::addLabel(const QString &label, std::optional<Blank> blank)
{
    setMargins(m_indent, labelWidth + (blank ? sizeOf(*blank).width() + blankGap * 3 / 2 : 0));
    if (blank)
        addBlank(*blank);
    // The marks keep a Latin letter's bracket, and a number that follows, in the line's direction.
    const QString mark = m_direction == Qt::RightToLeft ? u"\u200f"_s : QString();
    m_cursor.insertText(mark + (blank ? u" "_s : QString()) + label + mark + u'\t', formatOf(Type::Body));
}

void Passage::addBlank(Blank blank)
{
    QTextCharFormat format = formatOf(Type::Body);
    format.setObjectType(blankObject);
    format.setProperty(blankProperty, static_cast<int>(blank));
    if (!isLine(blank))
        format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    m_cursor.insertText(QString(QChar::ObjectReplacementCharacter), format);
}

void Passage::addPicture(const Picture &picture, QSizeF room)
{
    const QImage image = framed(decodedToFit(picture.file.load(), (room * pictureDotsPerPixel).toSize()));
    if (image.isNull()) {
        addText(u"[%1]"_s.arg(picture.altText), Type::Note);
        return;
    }
    const QSizeF size = QSizeF(image.size()).scaled(room.boundedTo(image.size()), Qt::KeepAspectRatio);
    QTextImageFormat format;
    format.setName(u"picture%1"_s.arg(image.cacheKey()));
    format.setWidth(size.width());
    format.setHeight(size.height());
    m_document.addResource(QTextDocument::ImageResource, QUrl(format.name()), image);
    m_cursor.insertImage(format);
}

} // namespace hotseat

#include "passage.moc"
