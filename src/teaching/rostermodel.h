#pragma once

#include "core/quiz.h"

#include <QAbstractTableModel>

namespace hotseat {

class PhoneServer;

/// Teams and pupils as the host sees them. It says who has answered, but not what a phone has.
class RosterModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { NameColumn, TeamColumn, PhoneColumn, AnsweredColumn, ScoreColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Between games, `quiz` is an empty one.
    void refresh(const PhoneServer &phones, const Quiz &quiz, std::optional<int> round);
    Respondent respondent(int row) const { return m_rows.value(row).who; }
    QString name(int row) const { return m_rows.value(row).cells.value(NameColumn); }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        Respondent who;
        QStringList cells;
    };

    void setRows(const QList<Row> &rows);

    QList<Row> m_rows;
};

} // namespace hotseat
