#include "teaching/rostermodel.h"

#include "teaching/classgame.h"

using namespace Qt::StringLiterals;

namespace hotseat {

void RosterModel::refresh(const Classroom &room, const ClassGame *game)
{
    const QMap<int, int> answers = game ? game->round().answers : QMap<int, int>();
    QMap<std::pair<qsizetype, QString>, Row> teams;
    QList<Row> pupils;
    for (const Pupil &pupil : room.pupils()) {
        const QString phone = pupil.isOnline ? tr("Online") : pupil.hasPhone ? tr("Away") : QString();
        pupils.append({{pupil.id, pupil.name, pupil.team}, true, phone, answers.contains(pupil.id)});
        // By length first, so that team 10 follows team 9.
        if (const int id = teamId(pupil.team); !pupil.team.isEmpty())
            teams[{pupil.team.size(), pupil.team}] = {{id, pupil.team}, false, {}, answers.contains(id)};
    }
    const QList<Row> rows = teams.values() + pupils;
    const auto idOf = [](const Row &row) { return row.who.id; };
    if (std::ranges::equal(rows, m_rows, {}, idOf, idOf)) {
        m_rows = rows;
        if (!rows.isEmpty())
            Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_rows = rows;
    endResetModel();
}

int RosterModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RosterModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RosterModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const Row &row = m_rows[index.row()];
    return QStringList{row.who.name, row.who.team, row.phone, row.hasAnswered ? u"✓"_s : QString()}.at(
        index.column());
}

QVariant RosterModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Team"), tr("Phone"), tr("Answered")}.value(section);
}

} // namespace hotseat
