#pragma once

#include "core/deck.h"
#include "play/livelog.h"
#include "play/session.h"

namespace hotseat {

/// The show of a Quiz: opens, closes and reveals its rounds. Responses go to the log without passing here.
class QuizSession : public Session
{
    Q_OBJECT

public:
    /// A quiz that has rounds already goes on as it was left.
    QuizSession(LiveLog &log, Deck deck, Pace pace, Clock clock);

    void takeSecondaryAction() override;
    void strike() override;
    void undo() override;
    bool canUndo() const override { return phase() != Phase::Finished && m_log.quiz().canUndo(); }

    const Rules &rules() const override { return m_log.setup().rules; }
    std::optional<Spotlight> spotlight() const override;
    Outcome outcome() const override;
    /// While the round waits for those with more time, it stands at nothing.
    std::optional<Dial> dial() const override;
    /// Asked as answers come: whether a round closes once all who are present have answered.
    void setClosesEarly(std::function<bool()> isWanted) { m_closesEarly = std::move(isWanted); }
    const LiveLog &log() const { return m_log; }
    /// How many it will have asked at its end, as far as the deck can tell.
    int questionsInAll() const;
    /// How many questions are still to come after this one.
    int questionsToCome() const { return static_cast<int>(deck().toCome(m_log.quiz()).size()); }

protected:
    void goOn() override;
    void waitEnded() override { reveal(); }
    void timeOut() override;
    bool dealSpare() override;
    void presentQuestion() override;
    bool record(const ClockStopped &stopped) override { return !m_log.play(stopped); }
    bool record(const TimeAdded &added) override { return !m_log.play(added); }
    bool holdsClock() const override;
    /// What the host chooses or types is the answer of a class that answers aloud.
    bool acceptsDraft() override;
    void draftChanged() override;

    /// What it deals from.
    virtual const Deck &deck() const { return m_deck; }
    /// After the last question: an event that asks one more, if there is any.
    virtual std::optional<QuizEvent> encore() const { return std::nullopt; }

    void takeUpQuiz();
    bool close();

private:
    void followCorrections();
    void followAnswers();
    void nextQuestion();
    void reveal();

    LiveLog &m_log;
    Deck m_deck;
    /// What the round on the stage accepted when the session last looked.
    QList<Response> m_accepted;
    /// How many had answered it then.
    int m_answered = 0;
    std::function<bool()> m_closesEarly = [] { return false; };
    bool m_wasWarnedOfSilence = false;
};

} // namespace hotseat
