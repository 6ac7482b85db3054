#pragma once

#include "teaching/reports/reporttable.h"

#include <QAbstractTableModel>
#include <QTableView>

class QSortFilterProxyModel;

namespace hotseat {

class Typesetter;

/// A ReportTable as an item model.
class ReportModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// The cell's own value, and its ReportCell::Mark as a number.
    enum Role { ValueRole = Qt::UserRole, MarkRole };

    using QAbstractTableModel::QAbstractTableModel;

    void setTable(const ReportTable &table);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

private:
    ReportTable m_table;
};

/// Shows a ReportTable with a bar for every share.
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
    ReportModel *m_model;
    QSortFilterProxyModel *m_sorted;
};

/// A column for each question's share right. The table beside it gives keyboards and screen readers the same.
class ShareChart : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// From Report::questions().
    void setQuestions(const ReportTable &questions);
    void setCurrent(int index);

Q_SIGNALS:
    void picked(int index);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    QRectF plot() const;

    QList<QList<ReportCell>> m_rows;
    int m_current = -1;
};

} // namespace hotseat
