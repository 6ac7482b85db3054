#include "teaching/hostdesk.h"

#include "play/wording.h"

using namespace Qt::StringLiterals;

namespace hotseat {

HostDesk::HostDesk(RunningGame *game)
    : m_game(game && game->hasHost() && game->session().phase() != Phase::Finished ? game : nullptr)
{
}

HostDesk::View HostDesk::view(Privacy privacy) const
{
    if (!m_game)
        return {.status = tr("No game is running"), .goOn = tr("Go on")};
    const Session &session = m_game->session();
    const StageScene scene = m_game->scene();
    View view{.status = scene.player + u"  ·  "_s + scene.progress,
              .goOn = scene.primaryAction,
              .isRunning = true,
              .isPaused = session.isPaused(),
              .canUndo = session.canUndo()};
    const std::optional<Spotlight> lit = session.spotlight();
    if (!lit)
        return view;

    const Question &question = lit->question;
    const bool isRevealed = session.phase() == Phase::Revealed;
    const std::optional<int> index = round();
    const Round asked = index ? m_game->log()->quiz().rounds().at(*index) : Round{.question = question};
    view.questionId = question.id;
    view.canPeek = privacy != Privacy::Shared && !isRevealed;
    view.canAddTime = session.isUndecided() && session.timeLeft();
    view.canReplace = session.isUndecided();
    view.canStrike = !goesByTurns(m_game->mode()) && session.phase() != Phase::Struck;
    view.revealed = isRevealed && index ? std::optional(asked) : std::nullopt;
    view.options = static_cast<int>(question.options.size());
    view.handsWanted = m_game->takesAnswers() ? lit->optionsLeft : QList<int>();
    view.hands = asked.hands;

    QStringList lines;
    if (privacy != Privacy::Shared || !scene.prompt.isEmpty()) {
        lines << question.prompt.plain() << QString();
        for (int option = 0; option < question.options.size(); ++option)
            lines.append(u"%1: %2"_s.arg(optionLetter(option), question.options[option].text.plain()));
    }
    if (isRevealed || privacy == Privacy::Peeking)
        lines << QString()
              << tr("The answer is %1: %2").arg(Wording::rightLetters(asked), question.answerText().plain())
              << question.explanation.plain();
    view.question = lines.join(u'\n');
    return view;
}

std::optional<int> HostDesk::round() const
{
    const std::optional<Spotlight> lit = m_game ? m_game->session().spotlight() : std::nullopt;
    return lit ? m_game->log()->quiz().roundOf(lit->question) : std::nullopt;
}

std::optional<QuizRefusal> HostDesk::enter(const Entered &entry) const
{
    return m_game && m_game->takesAnswers() ? m_game->log()->play(entry) : QuizRefusal::NotOpen;
}

void HostDesk::confirm(Entered entry, int round) const
{
    entry.isConfirmed = true;
    if (round == this->round())
        enter(entry);
}

void HostDesk::clearEntry(const Respondent &who) const
{
    if (m_game && m_game->takesAnswers())
        m_game->log()->play(EntryCleared{who});
}

void HostDesk::countHands(const QList<int> &hands) const
{
    if (m_game && m_game->takesAnswers())
        m_game->log()->play(
            HandsCounted{hands.mid(0, m_game->session().spotlight()->question.options.size())});
}

void HostDesk::remark(Remarked remarked) const
{
    if (const std::optional<int> index = round()) {
        remarked.round = *index;
        m_game->log()->play(remarked);
    }
}

} // namespace hotseat
