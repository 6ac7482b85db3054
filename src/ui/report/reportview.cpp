#include "ui/report/reportview.h"

#include "teaching/reports/reportcolours.h"
#include "ui/desk/deskcolours.h"
#include "ui/desk/deskshapes.h"
#include "ui/report/reportmodel.h"
#include "ui/widgets/contentdelegate.h"

#include <QHeaderView>
#include <QPainter>
#include <QSortFilterProxyModel>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// The room for a share's number, beside its bar or without one.
int numberWidth(const QFontMetrics &metrics)
{
    return metrics.horizontalAdvance(u"100 %"_s) + metrics.height();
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
        QRect track(option.rect.left() + unit / 3, option.rect.center().y() - unit / 4 + 1,
                    option.rect.width() - numberWidth(option.fontMetrics), unit / 2);
        if (track.width() < unit)
            return;
        const auto draw = [&](const QColor &fill, int grown) {
            const QRect box = QStyle::visualRect(option.direction, option.rect, track);
            desk::drawBox(*painter, box.adjusted(-grown, -grown, grown, grown), fill, QPen(Qt::NoBrush, 0),
                          unit / 4.0);
        };
        draw(desk::card, 1);
        draw(desk::line, 0);
        track.setWidth(qRound(track.width() * index.data(ReportModel::ValueRole).toDouble()));
        if (!track.isEmpty())
            draw(barColour(ReportCell::Mark(index.data(ReportModel::MarkRole).toInt())), 0);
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

ReportView::ReportView(QWidget *parent)
    : QTableView(parent)
    , m_model(new ReportModel(this))
    , m_sorted(new QSortFilterProxyModel(this))
{
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(ReportModel::SortRole);
    m_sorted->setSortLocaleAware(true);
    setModel(m_sorted);
    setTypesetter(nullptr);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setShowGrid(false);
    setAlternatingRowColors(true);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 10);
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
    m_shareWidths.clear();
    for (int column = 0; column < table.headers.size(); ++column) {
        if (std::ranges::any_of(table.rows, [column](const auto &row) { return row[column].isShare(); })) {
            const int bare =
                std::max(numberWidth(fontMetrics()) + fontMetrics().height() / 2,
                         fontMetrics().horizontalAdvance(table.headers[column]) + fontMetrics().height());
            m_shareWidths.insert(column, {columnWidth(column), bare});
        }
    }
    shareRoom();
}

void ReportView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    shareRoom();
}

void ReportView::shareRoom()
{
    if (m_weights.isEmpty())
        return;
    int room = viewport()->width();
    for (int column = 0; column < m_model->columnCount(); ++column)
        room -= m_weights.contains(column) ? 0 : m_shareWidths.value(column, {columnWidth(column), 0}).first;
    // Words matter more than bars.
    const bool hasBars = room >= 7 * fontMetrics().height() * m_weights.size();
    for (const auto &[column, widths] : m_shareWidths.asKeyValueRange()) {
        setColumnWidth(column, hasBars ? widths.first : widths.second);
        room += widths.first - columnWidth(column);
    }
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

} // namespace hotseat
