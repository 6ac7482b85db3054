#include "ui/import/columntable.h"

#include <QComboBox>

namespace hotseat {

namespace {
/// Columns further right are hardly ever questions, and each costs a widget.
constexpr qsizetype mostColumns = 60;
} // namespace

void ColumnTable::setTable(const TableLayout &table)
{
    qsizetype columns = table.columns.size();
    for (const QStringList &row : table.firstRows)
        columns = std::max(columns, row.size());
    setColumnCount(static_cast<int>(std::min(columns, mostColumns)));
    setRowCount(static_cast<int>(table.firstRows.size()) + 1);
    for (int column = 0; column < columnCount(); ++column) {
        const ColumnRole role = table.columns.value(column, ColumnRole::Ignore);
        roleBox(column)->setCurrentIndex(static_cast<int>(role));
        for (int row = 0; row < table.firstRows.size(); ++row) {
            auto *cell = new QTableWidgetItem(table.firstRows[row].value(column).left(200).simplified());
            QFont cellFont = font();
            cellFont.setBold(row == 0 && table.hasHeader);
            cell->setFont(cellFont);
            cell->setFlags(role == ColumnRole::Ignore ? Qt::NoItemFlags : Qt::ItemIsEnabled);
            setItem(row + 1, column, cell);
        }
    }
}

QComboBox *ColumnTable::roleBox(int column)
{
    if (auto *box = qobject_cast<QComboBox *>(cellWidget(0, column)))
        return box;
    auto *box = new QComboBox;
    box->addItems({tr("Ignore"), tr("Number"), tr("Question"), tr("Option"), tr("Right option"),
                   tr("Answer key"), tr("Level"), tr("Category"), tr("Explanation")});
    box->setAccessibleName(tr("What column %L1 holds").arg(column + 1));
    connect(box, &QComboBox::activated, this, &ColumnTable::rolesChosen);
    setCellWidget(0, column, box);
    setColumnWidth(column, box->sizeHint().width() + 8);
    setRowHeight(0, box->sizeHint().height() + 2);
    setTabOrder(column > 0 ? cellWidget(0, column - 1) : this, box);
    return box;
}

QList<ColumnRole> ColumnTable::roles() const
{
    QList<ColumnRole> roles;
    for (int column = 0; column < columnCount(); ++column)
        roles.append(
            static_cast<ColumnRole>(static_cast<QComboBox *>(cellWidget(0, column))->currentIndex()));
    return roles;
}

} // namespace hotseat
