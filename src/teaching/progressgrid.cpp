#include "teaching/progressgrid.h"

#include "core/ownpace.h"
#include "core/percentages.h"
#include "teaching/reports/figures.h"
#include "typeset/tooltip.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr int answersToCallHard = 3;
constexpr int mostHardNamed = 4;

} // namespace

void ProgressGrid::refresh(const Quiz &quiz)
{
    QList<Row> rows;
    for (const Score &score : scoresByName(quiz)) {
        //: A pupil's name, and how many of their questions were right.
        const QString scored = tr("%3  %L1/%L2").arg(score.right).arg(score.asked).arg(score.name);
        if (score.who.participant)
            rows.append({score.who.participant, score.asked > 0 ? scored : score.name});
    }
    QList<Column> columns;
    for (int number = 0; const Round &round : quiz.rounds()) {
        const QuestionFigures figures = figuresOf(round);
        const std::optional<double> share = round.isStruck ? std::nullopt : figures.shareRight();
        columns.append({round.isStruck ? 0 : ++number,
                        share ? std::optional(wholePercent(*share)) : std::nullopt,
                        share && figures.answers >= answersToCallHard && figures.wasMissed()});
    }

    const bool keepsShape =
        columns.size() == m_columns.size() && std::ranges::equal(rows, m_rows, {}, &Row::who, &Row::who);
    if (!keepsShape)
        beginResetModel();
    m_quiz = quiz;
    m_rows = rows;
    m_columns = columns;
    if (!keepsShape) {
        endResetModel();
    } else if (!rows.isEmpty() && !columns.isEmpty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        Q_EMIT headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
}

ProgressGrid::Cell ProgressGrid::cellAt(const QModelIndex &index) const
{
    const ParticipantId who = m_rows[index.row()].who;
    const Round &round = m_quiz.rounds()[index.column()];
    if (round.isStruck)
        return Cell::Struck;
    if (const auto given = round.answers.find(who); given != round.answers.end())
        return !round.isScored() ? Cell::Voted : round.isRight(given->response) ? Cell::Right : Cell::Wrong;
    if (round.present.contains(who))
        return Cell::OutOfTime;
    return roundAtWork(m_quiz, who) == index.column() ? Cell::Working : Cell::ToCome;
}

QString ProgressGrid::hardestQuestions() const
{
    QList<Column> hard = m_columns;
    hard.removeIf([](const Column &column) { return !column.isHard; });
    std::ranges::stable_sort(hard, {}, &Column::percentRight);
    QStringList named;
    for (const Column &column : hard.mid(0, mostHardNamed))
        named.append(tr("question %L1 (%L2% right)").arg(column.number).arg(column.percentRight.value_or(0)));
    return named.isEmpty() ? QString() : tr("Hard so far: %1").arg(QLocale().createSeparatedList(named));
}

int ProgressGrid::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ProgressGrid::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant ProgressGrid::data(const QModelIndex &index, int role) const
{
    if (index.isValid() && role == Qt::AccessibleTextRole)
        return description(index);
    if (index.isValid() && role == Qt::ToolTipRole)
        return asToolTip(description(index));
    return {};
}

QString ProgressGrid::description(const QModelIndex &index) const
{
    const Round &round = m_quiz.rounds()[index.column()];
    const std::optional<Response> response = responseOf(m_quiz, round, {m_rows[index.row()].who});
    const QString given = response ? responseText(round.question, *response).plain() : QString();
    switch (cellAt(index)) {
    case Cell::ToCome:
        return tr("Not yet");
    case Cell::Working:
        return tr("Working on it");
    case Cell::Right:
        return tr("Right: %1").arg(given);
    case Cell::Wrong:
        return tr("Wrong: %1").arg(given);
    case Cell::OutOfTime:
        return tr("Out of time");
    case Cell::Voted:
        return tr("Voted: %1").arg(given);
    case Cell::Struck:
        return tr("Struck out");
    }
    Q_UNREACHABLE();
}

QVariant ProgressGrid::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return m_rows.value(section).heading;
    const Column column = m_columns.value(section);
    const QString number = column.number ? QLocale().toString(column.number) : u"–"_s;
    const QString share = column.percentRight ? tr("%L1%").arg(*column.percentRight) : QString();
    return u"%1%2\n%3"_s.arg(number, column.isHard ? u" !"_s : QString(), share);
}

} // namespace hotseat
