#include "play/reviewmodel.h"

#include "play/stagescene.h"

using namespace Qt::StringLiterals;

namespace hotseat {

void ReviewModel::setGame(const Game &game)
{
    beginResetModel();
    m_players = game.players();
    m_turns = game.turns();
    endResetModel();
}

int ReviewModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_turns.size());
}

QVariant ReviewModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Turn &turn = m_turns[index.row()];
    const Question &question = turn.question;
    switch (role) {
    case Qt::DisplayRole:
        return question.prompt;
    case HeadingRole:
        return heading(turn);
    case AnswerRole:
        return question.answerText();
    case ExplanationRole:
        return question.explanation;
    case MoodRole:
        if (turn.verdict == Verdict::Wrong || turn.verdict == Verdict::TimedOut)
            return static_cast<int>(Mood::Wrong);
        return static_cast<int>(turn.verdict == Verdict::Right ? Mood::Right : Mood::Neutral);
    case Qt::AccessibleTextRole:
        return QStringList{heading(turn), question.prompt, question.answerText(), question.explanation}.join(
            u'\n');
    default:
        return {};
    }
}

QString ReviewModel::heading(const Turn &turn) const
{
    QStringList parts{tr("Question %L1").arg(turn.questionNumber)};
    if (m_players.size() > 1)
        parts.prepend(m_players[turn.player].name);
    if (turn.verdict == Verdict::Right)
        parts.append(tr("Right"));
    else if (turn.verdict == Verdict::Wrong)
        parts.append(tr("Wrong: “%1”").arg(turn.question.options[*turn.lockedIn]));
    else if (turn.verdict == Verdict::TimedOut)
        parts.append(tr("Out of time"));
    else
        parts.append(tr("Walked away"));
    return parts.join(u"  ·  "_s);
}

} // namespace hotseat
