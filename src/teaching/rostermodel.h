#pragma once

#include "storage/lessons/lesson.h"

#include <QAbstractTableModel>

namespace hotseat {

class ClassGame;
class Classroom;

/// Teams and pupils as the host sees them. It says who has answered, but never what.
class RosterModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { NameColumn, TeamColumn, PhoneColumn, AnsweredColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// `game` may be null.
    void refresh(const Classroom &room, const ClassGame *game);
    Participant participant(int row) const { return m_rows.value(row).who; }
    bool isPupil(int row) const { return m_rows.value(row).isPupil; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        Participant who;
        bool isPupil = false;
        QString phone;
        bool hasAnswered = false;
    };

    QList<Row> m_rows;
};

} // namespace hotseat
