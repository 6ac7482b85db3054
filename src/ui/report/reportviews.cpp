#include "ui/report/reportviews.h"

#include "teaching/reports/figures.h"
#include "teaching/reports/reportcolours.h"
#include "ui/widgets/contentdelegate.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QSortFilterProxyModel>

#include <cmath>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Mark = ReportCell::Mark;

QColor faint(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

class ShareDelegate : public ContentDelegate
{
public:
    using ContentDelegate::ContentDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        ContentDelegate::paint(painter, option, index);
        if (!isShare(index))
            return;
        const int unit = option.fontMetrics.height();
        QRect track(option.rect.left() + unit / 3, option.rect.center().y() - unit / 4,
                    option.rect.width() - option.fontMetrics.horizontalAdvance(u"100 %"_s) - unit,
                    2 * unit / 3);
        const auto mirrored = [&] { return QStyle::visualRect(option.direction, option.rect, track); };
        painter->fillRect(mirrored().adjusted(-1, -1, 1, 1), option.palette.base());
        painter->fillRect(mirrored(), faint(option.palette.text().color(), 25));
        track.setWidth(qRound(track.width() * index.data(ReportModel::ValueRole).toDouble()));
        painter->fillRect(mirrored(), QColor(barColour(Mark(index.data(ReportModel::MarkRole).toInt()))));
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QSize size = ContentDelegate::sizeHint(option, index);
        const int unit = option.fontMetrics.height();
        return {isShare(index) ? 7 * unit : std::min(size.width() + unit / 2, 9 * unit), size.height()};
    }

private:
    static bool isShare(const QModelIndex &index)
    {
        return ReportCell{index.data(ReportModel::ValueRole)}.isShare();
    }
};

} // namespace

void ReportModel::setTable(const ReportTable &table)
{
    beginResetModel();
    m_table = table;
    endResetModel();
}

int ReportModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_table.rows.size());
}

int ReportModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_table.headers.size());
}

QVariant ReportModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const ReportCell &cell = m_table.rows[index.row()][index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return cell.text().simplified();
    case Qt::ToolTipRole:
        // A tool tip takes anything that looks like HTML for HTML.
        return cell.isText() ? u"<p>%1</p>"_s.arg(cell.text().toHtmlEscaped()) : QVariant();
    case Qt::TextAlignmentRole:
        if (cell.isShare())
            return int(Qt::AlignVCenter | Qt::AlignTrailing);
        return int(cell.isText() ? Qt::AlignVCenter | Qt::AlignLeading : Qt::AlignCenter);
    case Qt::BackgroundRole:
        return cell.isText() && cell.mark == Mark::Wrong ? faint(barColour(cell.mark), 60) : QVariant();
    case contentRole:
        return QVariant::fromValue(cell.rich);
    case ValueRole:
        return cell.value;
    case MarkRole:
        return int(cell.mark);
    default:
        return {};
    }
}

QVariant ReportModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && (role == Qt::DisplayRole || role == Qt::ToolTipRole))
        return m_table.headers.value(section);
    return {};
}

ReportView::ReportView(QWidget *parent)
    : QTableView(parent)
    , m_model(new ReportModel(this))
    , m_sorted(new QSortFilterProxyModel(this))
{
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(ReportModel::ValueRole);
    m_sorted->setSortLocaleAware(true);
    setModel(m_sorted);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setShowGrid(false);
    setAlternatingRowColors(true);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(fontMetrics().height() * 3 / 2);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    horizontalHeader()->setResizeContentsPrecision(30);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this] { Q_EMIT tableRowChanged(currentTableRow()); });
}

void ReportView::setTypesetter(Typesetter *typesetter)
{
    setItemDelegate(new ShareDelegate(typesetter, this));
}

void ReportView::setTable(const ReportTable &table, const QMap<int, int> &weights)
{
    const bool hasRichText = std::ranges::any_of(table.rows, [](const QList<ReportCell> &row) {
        return std::ranges::any_of(row, &Content::isRich, &ReportCell::rich);
    });
    verticalHeader()->setSectionResizeMode(hasRichText ? QHeaderView::ResizeToContents : QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(verticalHeader()->minimumSectionSize());
    m_weights = weights;
    m_model->setTable(table);
    resizeColumnsToContents();
    shareRoom();
}

void ReportView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    shareRoom();
}

void ReportView::shareRoom()
{
    int room = viewport()->width();
    for (int column = 0; column < m_model->columnCount(); ++column)
        room -= m_weights.contains(column) ? 0 : columnWidth(column);
    const int total = std::accumulate(m_weights.cbegin(), m_weights.cend(), 0);
    for (const auto &[column, weight] : m_weights.asKeyValueRange())
        setColumnWidth(column, std::max(room * weight / total, 4 * fontMetrics().height()));
}

int ReportView::currentTableRow() const
{
    return m_sorted->mapToSource(currentIndex()).row();
}

void ReportView::selectTableRow(int row)
{
    setCurrentIndex(m_sorted->mapFromSource(m_model->index(row, 0)));
}

void ShareChart::setQuestions(const ReportTable &questions)
{
    m_rows = questions.rows;
    setCurrent(-1);
}

void ShareChart::setCurrent(int index)
{
    m_current = index;
    update();
}

QRectF ShareChart::plot() const
{
    const double line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(u"100 %"_s) + line / 2, line, -line / 2,
                                   -1.4 * line);
}

void ShareChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.fillRect(rect(), palette().base());
    const QColor ink = palette().text().color();
    const QRectF area = plot();
    const double line = fontMetrics().height();
    const auto heightOf = [&area](double share) { return area.bottom() - share * area.height(); };

    for (const double share : {0.0, missedBelow, 1.0}) {
        painter.setPen(QPen(faint(ink, 90), 1, share == missedBelow ? Qt::DashLine : Qt::SolidLine));
        painter.drawLine(QPointF(area.left(), heightOf(share)), QPointF(area.right(), heightOf(share)));
        painter.setPen(ink);
        painter.drawText(QRectF(0, heightOf(share) - line / 2, area.left() - line / 3, line), Qt::AlignRight,
                         ReportCell{share}.text());
    }

    const double slot = area.width() / std::max<qsizetype>(1, m_rows.size());
    const double labelWidth = fontMetrics().horizontalAdvance(QString::number(m_rows.size())) + line / 3;
    const int labelEvery = std::max(1, int(std::ceil(labelWidth / slot)));
    const double barWidth = std::min(0.7 * slot, 4 * line);
    for (int index = 0; index < m_rows.size(); ++index) {
        const double middle = area.left() + (index + 0.5) * slot;
        if (index == m_current)
            painter.fillRect(QRectF(middle - slot / 2, 0, slot, height()),
                             faint(palette().highlight().color(), 50));
        if (const ReportCell &share = m_rows[index][Report::ShareColumn]; share.isShare()) {
            // A sliver tells "nobody was right" from "nobody answered".
            const double top = std::min(heightOf(share.value.toDouble()), area.bottom() - 2);
            painter.fillRect(QRectF(middle - barWidth / 2, top, barWidth, area.bottom() - top),
                             QColor(barColour(share.mark)));
        }
        if (index % labelEvery == 0) {
            painter.drawText(QRectF(middle - labelWidth, area.bottom(), 2 * labelWidth, 1.4 * line),
                             Qt::AlignCenter, m_rows[index][Report::NumberColumn].text());
        }
    }
}

void ShareChart::mousePressEvent(QMouseEvent *event)
{
    const double along = (event->position().x() - plot().left()) / plot().width();
    if (along >= 0 && along < 1 && !m_rows.isEmpty())
        Q_EMIT picked(int(along * m_rows.size()));
}

} // namespace hotseat
