#include "ui/widgets/contentdelegate.h"

#include "typeset/textblock.h"
#include "typeset/typesetter.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopeGuard>
#include <QTableView>

namespace hotseat {

namespace {

constexpr QChar ellipsis(0x2026);
constexpr qreal smallestLegibleScale = 0.6;

QColor inkOf(const QStyleOptionViewItem &cell)
{
    const QPalette::ColorGroup group = !(cell.state & QStyle::State_Enabled) ? QPalette::Disabled
                                       : cell.state & QStyle::State_Active   ? QPalette::Active
                                                                             : QPalette::Inactive;
    return cell.palette.color(group, cell.state & QStyle::State_Selected ? QPalette::HighlightedText
                                                                         : QPalette::Text);
}

void paintFirstLine(QPainter &painter, const QStyleOptionViewItem &cell, const QRectF &box,
                    const TypesetText &text)
{
    const TextBlock block(text, cell.font, TextBlock::anyWidth, Qt::AlignLeft | Qt::AlignAbsolute);
    const qreal scale = std::min(1.0, box.height() / block.lineBottom(0));
    if (scale < smallestLegibleScale && text.content().isRich()) {
        paintFirstLine(painter, cell, box, text.plain());
        return;
    }
    const QSizeF size = QSizeF(block.lineWidth(0), block.lineBottom(0)) * scale;
    const bool isCut = size.width() > box.width() || block.lineCount() > 1;
    const qreal mark = isCut ? cell.fontMetrics.horizontalAdvance(ellipsis) : 0;
    const QSize taken(qCeil(std::min(size.width() + mark, box.width())), qCeil(size.height()));
    const QRectF place = QStyle::alignedRect(cell.direction, cell.displayAlignment, taken, box.toRect());

    const bool startsRight = text.plain().isRightToLeft();
    const QRectF kept = startsRight ? place.adjusted(mark, 0, 0, 0) : place.adjusted(0, 0, -mark, 0);
    painter.setPen(inkOf(cell));
    if (isCut)
        painter.drawText(
            QPointF(startsRight ? place.left() : kept.right(), place.top() + block.baseline(0) * scale),
            QString(ellipsis));
    painter.setClipRect(kept, Qt::IntersectClip);
    painter.translate(startsRight ? kept.right() - size.width() : kept.left(), kept.top());
    painter.scale(scale, scale);
    block.paint(painter, {}, inkOf(cell));
}

/// As the style would, which sets each text four times over to do so.
void paintPlainLine(QPainter &painter, const QStyleOptionViewItem &cell, const QRectF &box,
                    const QString &text)
{
    QTextLayout layout(text, cell.font);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setTextDirection(cell.direction);
    option.setWrapMode(QTextOption::WrapAnywhere);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setLineWidth(box.width());
    const int mark = line.textLength() < text.size() ? cell.fontMetrics.horizontalAdvance(ellipsis) : 0;
    if (mark > 0)
        line.setLineWidth(box.width() - mark);
    layout.endLayout();

    const QSize size(qCeil(line.naturalTextWidth()) + mark, qCeil(line.height()));
    const QRect place = QStyle::alignedRect(cell.direction, cell.displayAlignment, size, box.toRect());
    const bool startsRight = cell.direction == Qt::RightToLeft;
    painter.setPen(inkOf(cell));
    line.draw(&painter,
              QPointF(place.left() + (startsRight ? mark : 0) - line.naturalTextRect().left(), place.top()));
    if (mark > 0)
        painter.drawText(
            QPointF(startsRight ? place.left() : place.right() + 1 - mark, place.top() + line.ascent()),
            QString(ellipsis));
}

} // namespace

ContentDelegate::ContentDelegate(Typesetter *typesetter, QAbstractItemView *view)
    : QStyledItemDelegate(view)
    , m_typesetter(typesetter)
    , m_view(view)
{
    if (!typesetter)
        return;
    connect(typesetter, &Typesetter::progressed, this, [this] {
        if (!std::exchange(m_awaitsFormulas, false))
            return;
        Q_EMIT sizeHintChanged({});
        // A table, unlike a list or a tree, takes no notice of that.
        auto *table = qobject_cast<QTableView *>(m_view);
        if (table && table->verticalHeader()->sectionResizeMode(0) == QHeaderView::ResizeToContents)
            table->resizeRowsToContents();
        m_view->viewport()->update();
    });
}

TypesetText ContentDelegate::textOf(const QModelIndex &index) const
{
    TypesetText text = setWith(m_typesetter, index.data(contentRole).value<Content>());
    m_awaitsFormulas = m_awaitsFormulas || !text.isComplete();
    return text;
}

QRect ContentDelegate::textBox(const QStyleOptionViewItem &cell) const
{
    const QStyle *style = m_view->style();
    const int margin = style->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, m_view) + 1;
    return style->subElementRect(QStyle::SE_ItemViewItemText, &cell, m_view).adjusted(margin, 0, -margin, 0);
}

void ContentDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    const TypesetText text = textOf(index);
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    const bool isPlain = !text.content().isRich();
    if (isPlain
        && (cell.features & QStyleOptionViewItem::WrapText || cell.text.contains(QChar::LineSeparator))) {
        m_view->style()->drawControl(QStyle::CE_ItemViewItem, &cell, painter, m_view);
        return;
    }
    const QString shown = std::exchange(cell.text, {});
    cell.features &= ~QStyleOptionViewItem::HasDisplay;
    m_view->style()->drawControl(QStyle::CE_ItemViewItem, &cell, painter, m_view);
    // The text's box then takes the whole row's height and the rest of its width.
    cell.showDecorationSelected = true;
    const QRectF box = textBox(cell);

    const QScopeGuard restore([painter] { painter->restore(); });
    painter->save();
    painter->setFont(cell.font);
    if (isPlain) {
        paintPlainLine(*painter, cell, box, shown);
        return;
    }
    const TextBlock block(text, cell.font, box.width(),
                          QStyle::visualAlignment(cell.direction, cell.displayAlignment));
    const qreal spare = box.height() - block.size().height();
    if (spare >= 0 && block.size().width() <= box.width())
        block.paint(*painter,
                    box.topLeft() + QPointF(0, cell.displayAlignment & Qt::AlignTop ? 0 : spare / 2),
                    inkOf(cell));
    else
        paintFirstLine(*painter, cell, box, text);
}

QSize ContentDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const QSize plain = QStyledItemDelegate::sizeHint(option, index);
    const TypesetText text = textOf(index);
    if (!text.content().isRich() || index.data(Qt::SizeHintRole).isValid())
        return plain;
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    const bool wraps = cell.features & QStyleOptionViewItem::WrapText && cell.rect.isValid();
    if (!wraps)
        cell.rect = {{}, plain};
    const int room = textBox(cell).width();
    const QSizeF size = TextBlock(text, cell.font, wraps ? room : TextBlock::anyWidth).size();
    return {qCeil(size.width()) + cell.rect.width() - room,
            std::max(qCeil(size.height()) + 2, cell.fontMetrics.height())};
}

} // namespace hotseat
