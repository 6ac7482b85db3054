#include "core/quiz.h"

#include "core/roundchanges.h"

#include <algorithm>

namespace hotseat {

Quiz::Quiz(Rules rules)
    : m_rules(std::move(rules))
{
}

std::optional<QuizRefusal> Quiz::play(const QuizEvent &event)
{
    return std::visit([this](const auto &move) { return apply(move); }, event);
}

std::optional<int> Quiz::roundOf(const Question &question) const
{
    const auto found = std::ranges::find(m_rounds, question, &Round::question);
    return found == m_rounds.end() ? std::nullopt : std::optional(static_cast<int>(found - m_rounds.begin()));
}

int Quiz::questionNumber() const
{
    const int number = roundsCounted() + (m_current && round().counts() ? 0 : 1);
    return std::min(number, m_rules.ladder.height());
}

int Quiz::roundsCounted() const
{
    return static_cast<int>(std::ranges::count_if(m_rounds, &Round::counts));
}

bool Quiz::hasFiftyFifty(ParticipantId who) const
{
    const auto hasSpent = [who](const Round &each) { return each.halved.contains(who) && !each.isStruck; };
    return m_rules.isParty && m_rules.lifelines.contains(Lifeline::FiftyFifty)
           && std::ranges::none_of(m_rounds, hasSpent);
}

bool Quiz::mayHalve(ParticipantId who) const
{
    return m_current && !refusalOfRespondent(*m_current, who) && hasFiftyFifty(who)
           && round().question.kind == QuestionKind::Choice && round().question.options.size() > 2;
}

Quiz::Outcome Quiz::apply(const Seated &seated)
{
    Participant who = seated.who;
    if (who.id <= 0 || who.id == std::numeric_limits<ParticipantId>::max() || who.name.isEmpty())
        return QuizRefusal::NoSuchParticipant;
    // A phone that sleeps or is lost does not make its pupil absent.
    who.isPresent = who.isPresent || m_participants.value(who.id).isPresent;
    if (who == m_participants.value(who.id))
        return QuizRefusal::NothingToChange;
    if (!who.token.isEmpty() && who.token != m_participants.value(who.id).token)
        m_cardHolders.remove(who.id);
    m_participants.insert(who.id, who);
    m_nextId = std::max(m_nextId, who.id + 1);
    if (isOpen() && isExpected(who))
        m_rounds[*m_current].present.insert(who.id);
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const Unseated &unseated)
{
    if (!m_participants.remove(unseated.who))
        return QuizRefusal::NoSuchParticipant;
    m_places.remove(unseated.who);
    m_cardHolders.remove(unseated.who);
    for (Round &each : m_rounds)
        changeRound(each, unseated);
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const Merged &merged)
{
    if (merged.from == merged.into || !m_participants.contains(merged.from)
        || !m_participants.contains(merged.into))
        return QuizRefusal::NoSuchParticipant;
    m_participants[merged.into].isPresent |= m_participants.value(merged.from).isPresent;
    if (answersByCard(merged.from))
        m_cardHolders.insert(merged.into);
    for (Round &each : m_rounds)
        changeRound(each, merged);
    return apply(Unseated{merged.from});
}

Quiz::Outcome Quiz::apply(const Forgotten &forgotten)
{
    if (!hasRound(forgotten.round))
        return QuizRefusal::NoSuchRound;
    Round &answered = attend(forgotten.round, 0);
    answered.present.remove(0);
    answered.hasForgottenAnswer = true;
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const Adjourned &)
{
    for (Participant &who : m_participants)
        who.isPresent = false;
    m_places.clear();
    for (Round &each : m_rounds) {
        if (each.state == RoundState::Open)
            each.present.removeIf([&each](ParticipantId who) { return !each.answers.contains(who); });
    }
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const Asked &asked)
{
    if (isAtOwnPace() || !asked.question.canBeAsked())
        return QuizRefusal::DoesNotFit;
    const int index = addRound(asked.question);
    step(index).removed = asked.removed;
    m_rounds[index].excused = asked.excused;
    putOnStage(index);
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const Replaced &replaced)
{
    if (const Outcome refusal = refusalOfHostEntry())
        return refusal;
    if (!replaced.question.canBeAsked() || replaced.question == round().question)
        return QuizRefusal::DoesNotFit;
    step(*m_current).isStruck = true;
    putOnStage(addRound(replaced.question));
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const Responded &responded)
{
    if (const Outcome refusal = refusalOfRespondent(responded.round, responded.who))
        return refusal;
    if (!isOffered(m_rounds.at(responded.round), responded.response, responded.who)
        || responded.after < Duration::zero())
        return QuizRefusal::DoesNotFit;
    attend(responded.round, responded.who)
        .answers.insert(responded.who, {responded.response, responded.after, ++m_arrivals});
    m_cardHolders.remove(responded.who);
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const SatOut &satOut)
{
    if (const Outcome refusal = refusalOfRespondent(satOut.round, satOut.who))
        return refusal;
    if (!m_rules.isParty)
        return QuizRefusal::NotOffered;
    attend(satOut.round, satOut.who).satOut.insert(satOut.who);
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const Halved &halved)
{
    if (const Outcome refusal = refusalOfRespondent(halved.round, halved.who))
        return refusal;
    if (!mayHalve(halved.who))
        return QuizRefusal::NotOffered;
    if (!leavesTwo(round().question, halved.removed))
        return QuizRefusal::DoesNotFit;
    attend(halved.round, halved.who).halved.insert(halved.who, halved.removed);
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const TieBreakAsked &asked)
{
    if (!m_rules.isParty)
        return QuizRefusal::NotOffered;
    if (asked.contenders.size() < 2 || !asked.question.canBeAsked())
        return QuizRefusal::DoesNotFit;
    const int index = addRound(asked.question);
    if (m_rounds.at(index).counts())
        return QuizRefusal::DoesNotFit;
    step(index).contenders = asked.contenders;
    putOnStage(index);
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const CardShown &shown)
{
    if (isAtOwnPace() || !hasRound(shown.round))
        return QuizRefusal::NoSuchRound;
    if (!m_participants.contains(shown.who))
        return QuizRefusal::NoSuchParticipant;
    const Round &asked = m_rounds.at(shown.round);
    if (!asked.suitsCards() || !isOffered(asked, Pick{shown.option}))
        return QuizRefusal::DoesNotFit;
    if (asked.answers.contains(shown.who))
        return QuizRefusal::AlreadyAnswered;
    attend(shown.round, shown.who)
        .answers.insert(shown.who,
                        {.response = Pick{shown.option}, .arrival = ++m_arrivals, .isByCard = true});
    m_participants[shown.who].isPresent = true;
    m_cardHolders.insert(shown.who);
    takeAttendance();
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const CardsExpected &expected)
{
    if (std::exchange(m_expectsCards, expected.areExpected) == expected.areExpected)
        return QuizRefusal::NothingToChange;
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const Entered &entered)
{
    const auto &[participant, team] = entered.who;
    if (const Outcome refusal = refusalOfHostEntry())
        return refusal;
    if (participant && !m_participants.contains(participant))
        return QuizRefusal::NoSuchParticipant;
    if (!isOffered(round(), entered.response))
        return QuizRefusal::DoesNotFit;
    if (const auto given = round().answers.find(participant);
        given != round().answers.end() && given->response == entered.response)
        return QuizRefusal::NothingToChange;
    if (!entered.isConfirmed && overrulesController(entered.who))
        return QuizRefusal::NeedsConfirming;

    Round &onStage = m_rounds[*m_current];
    if (participant) {
        if (overrulesController(entered.who))
            onStage.overruled.insert(participant, onStage.answers[participant]);
        onStage.answers.insert(participant, {entered.response, std::nullopt, ++m_arrivals});
        onStage.present.insert(participant);
        m_participants[participant].isPresent = true;
    } else if (!team.isEmpty()) {
        onStage.teamEntries.insert(team, entered.response);
    } else {
        onStage.classEntry = entered.response;
    }
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const EntryCleared &cleared)
{
    if (const Outcome refusal = refusalOfHostEntry())
        return refusal;
    const ParticipantId who = cleared.who.participant;
    Round &onStage = m_rounds[*m_current];
    if (!who)
        return onStage.teamEntries.remove(cleared.who.team) ? Outcome() : QuizRefusal::NothingToChange;
    if (!onStage.answers.contains(who) || !onStage.answers[who].isByHost())
        return QuizRefusal::NothingToChange;
    onStage.answers.remove(who);
    if (onStage.overruled.contains(who))
        onStage.answers.insert(who, onStage.overruled.take(who));
    // Somebody whom only this entry made present is absent again.
    const auto hasAnswered = [who](const Round &each) { return each.answers.contains(who); };
    if (m_participants[who].token.isEmpty() && std::ranges::none_of(m_rounds, hasAnswered)) {
        m_participants[who].isPresent = false;
        onStage.present.remove(who);
    }
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const HandsCounted &counted)
{
    if (const Outcome refusal = refusalOfHostEntry())
        return refusal;
    return tryOnRound(m_rounds[*m_current], counted) ? Outcome() : QuizRefusal::DoesNotFit;
}

Quiz::Outcome Quiz::apply(const Closed &closed)
{
    if (isAtOwnPace() || !hasRound(closed.round))
        return QuizRefusal::NoSuchRound;
    if (m_rounds.at(closed.round).state == RoundState::Closed)
        return QuizRefusal::NothingToChange;
    step(closed.round).state = RoundState::Closed;
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const Revealed &revealed)
{
    if (isAtOwnPace() || !hasRound(revealed.round))
        return QuizRefusal::NoSuchRound;
    if (m_rounds.at(revealed.round).state == RoundState::Revealed)
        return QuizRefusal::NothingToChange;
    Round &shown = step(revealed.round);
    shown.state = RoundState::Revealed;
    shown.wasShown = true;
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const Struck &struck)
{
    if (!hasRound(struck.round))
        return QuizRefusal::NoSuchRound;
    if (m_rounds.at(struck.round).isStruck == struck.isStruck)
        return QuizRefusal::NothingToChange;
    step(struck.round).isStruck = struck.isStruck;
    takeAttendance();
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const Remarked &remarked)
{
    if (!hasRound(remarked.round))
        return QuizRefusal::NoSuchRound;
    const Round &marked = m_rounds.at(remarked.round);
    if (!fits(marked.question, remarked.response) || mark(marked.question, remarked.response) != Grade::Wrong)
        return QuizRefusal::DoesNotFit;
    if (marked.isRight(remarked.response) == remarked.isAccepted)
        return QuizRefusal::NothingToChange;
    changeRound(step(remarked.round), remarked);
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const Undone &)
{
    if (m_steps.isEmpty())
        return QuizRefusal::NothingToChange;
    // The closing of a round that was shown cannot be taken back, so the step before it is.
    for (bool hasChanged = false; !hasChanged && !m_steps.isEmpty();) {
        Step before = m_steps.takeLast();
        if (isAtOwnPace())
            before.state = m_rounds.at(before.round).state;
        else if (before.state == RoundState::Open && m_rounds.at(before.round).wasShown)
            before.state = RoundState::Closed;
        hasChanged = before != stepAt(before.round);
        m_current = before.current;
        Round &touched = m_rounds[before.round];
        touched.state = before.state;
        touched.isStruck = before.isStruck;
        touched.alsoAccepted = before.alsoAccepted;
    }
    takeAttendance();
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const ClockStopped &stopped)
{
    if (!isOpen() || !round().timeLeft)
        return QuizRefusal::NoClock;
    return tryOnRound(m_rounds[*m_current], stopped) ? Outcome() : QuizRefusal::DoesNotFit;
}

Quiz::Outcome Quiz::apply(const TimeAdded &added)
{
    if (!isOpen() || !round().timeLeft)
        return QuizRefusal::NoClock;
    return tryOnRound(m_rounds[*m_current], added) ? Outcome() : QuizRefusal::DoesNotFit;
}

Quiz::Outcome Quiz::apply(const TimeRanOut &ranOut)
{
    if (!isOpen() || !round().timeLimit || round().timeUpFor == Accommodations::Time::Double)
        return QuizRefusal::NoClock;
    changeRound(m_rounds[*m_current], ranOut);
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const HandedOut &handedOut)
{
    if (isCollected() || (!isAtOwnPace() && !m_rounds.isEmpty()))
        return QuizRefusal::NotOpen;
    if (handedOut.questions.isEmpty() || !std::ranges::all_of(handedOut.questions, &Question::canBeAsked))
        return QuizRefusal::DoesNotFit;
    m_course = Course::OwnPace;
    auto number = static_cast<int>(std::ranges::count(m_rounds, false, &Round::isStruck));
    for (const Question &question : handedOut.questions)
        appendRound(question, ++number);
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const Reached &reached)
{
    if (m_course != Course::OwnPace)
        return QuizRefusal::NotOpen;
    // Nobody gets a fresh clock, or a look at what comes, by leaving a question open.
    if (m_places.contains(reached.who) && !refusalOfRespondent(m_places.value(reached.who), reached.who))
        return QuizRefusal::NothingToChange;
    if (!reached.round)
        return m_places.remove(reached.who) ? Outcome() : QuizRefusal::NothingToChange;
    if (const Outcome refusal = refusalOfRespondent(*reached.round, reached.who))
        return refusal;
    m_places.insert(reached.who, *reached.round);
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const Missed &missed)
{
    if (!isAtOwnPace())
        return QuizRefusal::NotOpen;
    if (const Outcome refusal = refusalOfRespondent(missed.round, missed.who))
        return refusal;
    attend(missed.round, missed.who);
    return std::nullopt;
}

Quiz::Outcome Quiz::apply(const Collected &)
{
    if (m_course != Course::OwnPace)
        return QuizRefusal::NotOpen;
    QSet<ParticipantId> tookPart;
    for (const Participant &who : std::as_const(m_participants)) {
        if (who.isPresent)
            tookPart.insert(who.id);
    }
    for (const Round &each : std::as_const(m_rounds))
        tookPart += each.present;
    for (Round &each : m_rounds) {
        if (each.wasShown)
            each.present = tookPart;
    }
    m_course = Course::Collected;
    m_places.clear();
    return std::nullopt;
}

bool Quiz::isOpen() const
{
    return m_current && round().state == RoundState::Open && !round().isStruck;
}

Quiz::Outcome Quiz::refusalOfHostEntry() const
{
    if (m_current && round().state != RoundState::Revealed && !round().isStruck)
        return std::nullopt;
    return QuizRefusal::NotOpen;
}

Quiz::Outcome Quiz::refusalOfRespondent(int round, ParticipantId who) const
{
    const bool takesResponses = m_course == Course::OwnPace ? hasRound(round) && !m_rounds[round].isStruck
                                                            : round == m_current && isOpen();
    if (!takesResponses)
        return QuizRefusal::NotOpen;
    if (!m_participants.contains(who))
        return QuizRefusal::NoSuchParticipant;
    if (m_rounds[round].isTieBreak() && !m_rounds[round].contenders.contains(who))
        return QuizRefusal::NotOffered;
    if (m_rounds[round].hasDecided(who))
        return QuizRefusal::AlreadyAnswered;
    if (isAtOwnPace() ? m_rounds[round].present.contains(who)
                      : m_rounds[round].isTimeUpFor(m_participants.value(who).needs))
        return QuizRefusal::TooLate;
    return std::nullopt;
}

bool Quiz::overrulesController(const Respondent &who) const
{
    if (!who.participant && (who.team.isEmpty() || round().teamEntries.contains(who.team)))
        return false;
    const QMap<ParticipantId, Answer> &answers = round().answers;
    return std::any_of(answers.keyValueBegin(), answers.keyValueEnd(), [&](const auto &given) {
        const bool isTheirs = who.participant ? given.first == who.participant
                                              : m_participants.value(given.first).team == who.team;
        return isTheirs && !given.second.isByHost();
    });
}

Quiz::Step Quiz::stepAt(int round) const
{
    const Round &touched = m_rounds[round];
    return {m_current, round, touched.state, touched.isStruck, touched.alsoAccepted};
}

Round &Quiz::step(int round)
{
    m_steps.append(stepAt(round));
    return m_rounds[round];
}

int Quiz::addRound(const Question &question)
{
    if (const std::optional<int> earlier = roundOf(question))
        return *earlier;
    appendRound(question, roundsCounted() + 1);
    return static_cast<int>(m_rounds.size()) - 1;
}

void Quiz::appendRound(const Question &question, int number)
{
    const std::optional<Duration> time =
        m_rules.timeLimit(std::min(number, m_rules.ladder.height()), question.seconds);
    m_rounds.append({.question = question, .timeLimit = time, .timeLeft = time});
}

Round &Quiz::attend(int round, ParticipantId who)
{
    Round &attended = m_rounds[round];
    attended.present.insert(who);
    if (isAtOwnPace()) {
        attended.state = RoundState::Revealed;
        attended.wasShown = true;
    }
    return attended;
}

void Quiz::putOnStage(int round)
{
    m_current = round;
    if (!m_rounds.at(round).wasShown)
        m_rounds[round].state = RoundState::Open;
    takeAttendance();
}

bool Quiz::isExpected(const Participant &who) const
{
    if (round().isTieBreak())
        return round().contenders.contains(who.id);
    return who.isPresent && who.id != round().excused && (round().suitsCards() || !answersByCard(who.id));
}

void Quiz::takeAttendance()
{
    if (!isOpen())
        return;
    for (const Participant &who : std::as_const(m_participants)) {
        if (isExpected(who))
            m_rounds[*m_current].present.insert(who.id);
    }
}

} // namespace hotseat
