#pragma once

#include "teaching/reports/reporttable.h"

#include <QTableView>

class QSortFilterProxyModel;

namespace hotseat {

class ReportModel;
class Typesetter;

/// Shows a ReportTable with a bar for every share, where there is room.
class ReportView : public QTableView
{
    Q_OBJECT

public:
    explicit ReportView(QWidget *parent = nullptr);

    void setTypesetter(Typesetter *typesetter);
    /// The columns in `weights` share the room that the others leave, in those proportions.
    void setTable(const ReportTable &table, const QMap<int, int> &weights = {});
    /// Rows are those of the table, however it is sorted. -1 for none.
    int currentTableRow() const;
    void selectTableRow(int row);

Q_SIGNALS:
    void tableRowChanged(int row);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void shareRoom();

    QMap<int, int> m_weights;
    /// Of the columns of shares, with and without their bars.
    QMap<int, std::pair<int, int>> m_shareWidths;
    ReportModel *m_model;
    QSortFilterProxyModel *m_sorted;
};

} // namespace hotseat
