#pragma once

#include "storage/library/importplan.h"

#include <QAbstractTableModel>

namespace hotseat {

/// The questions that an import would replace, each with what the user wants done.
class ChangedQuestionsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { PromptColumn, DifferenceColumn, ChoiceColumn, ColumnCount };

    explicit ChangedQuestionsModel(QList<ImportPlan::Changed> changed);

    const Rewrite &pair(int row) const { return m_changed[row].updated; }
    const QList<WhenChanged> &choices() const { return m_choices; }
    void choose(int firstRow, int lastRow, WhenChanged choice);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Content cell(int row, int column) const;

    QList<ImportPlan::Changed> m_changed;
    QList<WhenChanged> m_choices;
};

} // namespace hotseat
