#include "sessionfixture.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace hotseat;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using test::SessionFixture;

class GameSessionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void thirtySecondsPassOnQuestionSeven()
    {
        SessionFixture show(test::rules("classic"));
        show->proceed();
        show.climb(6);
        show.wait(29'999ms);
        QCOMPARE(show->phase(), Phase::Asking);
        show.wait(1ms);
        QCOMPARE(show->game().turn().verdict, Verdict::TimedOut);
        QCOMPARE(show->game().prize(0), 1'000);
        QCOMPARE(show.scene().board.options[2].state, OptionState::Right);
    }

    void theClockStartsWhenAllOptionsAreReadable()
    {
        SessionFixture show(test::rules("classic"), Pace::Show);
        show->proceed();
        QList<int> shown;
        while (show->phase() != Phase::Asking) {
            QVERIFY(!show->isClockRunning());
            shown.append(show->optionsShown());
            show.wait(10s);
        }
        QCOMPARE(shown, QList({0, 0, 1, 2, 3}));
        QCOMPARE(show->optionsShown(), 4);
        QCOMPARE(show->timeLeft(), 15s);
    }

    void theClockStandsStillDuringAPauseAndALifeline()
    {
        SessionFixture show(test::rules("classic"), Pace::Show);
        show->proceed();
        show->skipWait();
        show->skipWait();
        show.wait(2s);
        show->cancel();
        QVERIFY(show.scene().prompt.isEmpty());
        show.wait(1h);
        show->proceed();
        QCOMPARE(show->timeLeft(), 13s);
        show->useLifeline(Lifeline::AskTheAudience);
        show.wait(1s);
        QCOMPARE(show->phase(), Phase::Consulting);
        show.wait(1s);
        QCOMPARE(show->phase(), Phase::Asking);
        QCOMPARE(show->timeLeft(), 13s);
        QCOMPARE(show->game().turn().timeLeft, 13s);
    }

    void aClockCountsInAfterAPauseAndAfterAnInterruption()
    {
        SessionFixture show(test::rules("classic"), Pace::Show);
        show->proceed();
        show->skipWait();
        show->skipWait();
        show.wait(5s);
        show->pause();
        show->resume();
        show.wait(2s);
        QCOMPARE(show->dial()->countIn, 1s);
        QVERIFY(!show->isClockRunning() && !show.scene().prompt.isEmpty());
        show.wait(1s);
        show.wait(4s);
        QCOMPARE(show->timeLeft(), 6s);

        for (const auto &[pace, left] : {std::pair(Pace::Brisk, 5s), {Pace::Instant, 2s}}) {
            Duration now{};
            GameSession resumed(show->game(), test::deckInOrder(show->rules()), pace, Chance(1),
                                [&now] { return now; });
            for (; now < 4s; now += 1s)
                resumed.tick();
            QCOMPARE(resumed.timeLeft(), left);
        }
    }

    void pausingAgainBuysNoTime()
    {
        SessionFixture show(test::rules("classic"), Pace::Show, test::players(2));
        for (int question = 0; question < 2; ++question) {
            show->proceed();
            show->skipWait();
            show->skipWait();
            for (const std::chrono::seconds left : {15s, 12s, 9s}) {
                show->pause();
                show->resume();
                show.wait(3s);
                QCOMPARE(show->timeLeft(), left);
            }
            show.wait(9s);
            show.wait(1s);
        }
    }

    void aTimeOutSaysWhenTheAnswerWasNotLockedIn()
    {
        SessionFixture show(test::rules("classic"), Pace::Instant, test::players(2));
        show->proceed();
        show->select(0);
        show.wait(15s);
        QCOMPARE(show.scene().message->body.plain(),
                 u"You chose A, but did not lock it in. The right answer is A: 101"_s);
        show->proceed();
        show.wait(15s);
        QCOMPARE(show.scene().message->body.plain(), u"The right answer is B: 102"_s);
    }

    void theClockRunsWhileWalkingAwayIsConfirmed()
    {
        SessionFixture show(test::rules("classic"));
        show->proceed();
        show.climb(3);
        show->askToWalkAway();
        show.wait(15s);
        QCOMPARE(show->game().turn().verdict, Verdict::TimedOut);
        QCOMPARE(show->game().prize(0), 0);
    }

    void illegalPressesOnlyHint()
    {
        SessionFixture show(test::rules("sprint"));
        show->proceed();
        show->select(1);
        show->useLifeline(Lifeline::FiftyFifty);
        const int removed = show->game().turn().removed.first();
        QCOMPARE(show->draft().response().has_value(), !show->game().turn().removed.contains(1));
        const Game before = show->game();
        QSignalSpy hints(show.get(), &GameSession::hinted);
        show->select(removed);
        show->askToWalkAway();
        show->useLifeline(Lifeline::FiftyFifty);
        show->useLifeline(Lifeline::PhoneAFriend);
        QCOMPARE(hints.size(), 4);
        QVERIFY(show->game() == before);
    }

    void theSuspenseGivesNothingAway()
    {
        QList<StageScene> scenes;
        for (const int option : {0, 1}) {
            SessionFixture show(test::rules("classic"), Pace::Show);
            show->proceed();
            show->skipWait();
            show->skipWait();
            show->select(option);
            show->proceed();
            QVERIFY(show->game().turn().verdict);
            scenes.append(show.scene());
            QCOMPARE(scenes.last().board.options.at(option).state, OptionState::LockedIn);
        }
        QCOMPARE(scenes[0].purse.value, scenes[1].purse.value);
        QVERIFY(scenes[0].ladder == scenes[1].ladder);
        QCOMPARE(scenes[0].message->headline, scenes[1].message->headline);
        QCOMPARE(scenes[0].primaryAction, scenes[1].primaryAction);
    }

    void aDoublePressSkipsNeitherTheSuspenseNorTheReveal()
    {
        SessionFixture show(test::rules("marathon"), Pace::Show);
        show->proceed();
        show->skipWait();
        show->skipWait();
        show->select(0);
        for (const Phase expected : {Phase::Suspense, Phase::Revealed}) {
            show->proceed();
            show->proceed();
            QCOMPARE(show->phase(), expected);
            show.wait(400ms);
        }
        for (int press = 0; press < 6; ++press)
            show->proceed();
        QVERIFY2(show->game().hasOpenQuestion(), "Enter alone never answers");
    }

    void rightAnswersGetAllFiveCheers()
    {
        SessionFixture show(test::rules("marathon"), Pace::Instant, test::players(4));
        QSet<QString> cheers;
        for (show->proceed(); show->phase() != Phase::Finished; show->proceed()) {
            show->select(show.right());
            show->proceed();
            cheers.insert(show.scene().message->headline.plain().section(u'!', 0, 0));
        }
        QCOMPARE(cheers,
                 QSet({u"Bravo"_s, u"Congrats"_s, u"Well done"_s, u"Very nice"_s, u"Proud of you"_s}));
    }

    void theStageShowsThePurseAndTheFallback()
    {
        SessionFixture show(test::rules("classic"));
        show->proceed();
        show.climb(8);
        QCOMPARE(show.scene().purse.value, u"$8,000"_s);
        QCOMPARE(show.scene().fallback.value, u"$1,000"_s);
        QCOMPARE(show.scene().ladder.lit, 9);
        show->select((show.right() + 1) % 4);
        show->proceed();
        QCOMPARE(show.scene().ladder.lit, 5);
        QCOMPARE(show.scene().message->body, u"The right answer is A: 109"_s);
    }

    void anyPressesAtAnyTimeLeadToAnEnd()
    {
        for (quint64 seed = 0; seed < 30; ++seed) {
            Chance chance(seed);
            SessionFixture show(test::rules("classic"), static_cast<Pace>(chance.below(3)), test::players(3));
            const std::function<void()> presses[] = {
                [&] { show->proceed(); },
                [&] { show->proceed(); },
                [&] { show->select(chance.below(4)); },
                [&] { show->cancel(); },
                [&] { show->askToWalkAway(); },
                [&] { show->useLifeline(static_cast<Lifeline>(chance.below(3))); },
                [&] { show.wait(Duration(chance.below(4000))); }};
            for (int press = 0; press < 5000 && show->phase() != Phase::Finished; ++press) {
                presses[chance.below(std::size(presses))]();
                QCOMPARE(show.scene().ladder.prizes.size(), 15);
            }
            QCOMPARE(show->phase(), Phase::Finished);
        }
    }
};

HOTSEAT_SUITE(GameSessionTest, QCoreApplication)
#include "gamesessiontest.moc"
