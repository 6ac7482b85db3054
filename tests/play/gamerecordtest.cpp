#include "storage/playerbook.h"
#include "support/banks.h"
#include "support/files.h"

#include "core/gamejson.h"
#include "core/lifelines.h"
#include "core/rulesjson.h"
#include "play/gamedraw.h"
#include "play/gamerecord.h"
#include "play/laddermodel.h"
#include "storage/games/gamestore.h"
#include "storage/rulebook.h"
#include "storage/seenquestions.h"
#include "support/suite.h"

#include <QAbstractItemModelTester>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace hotseat;
using namespace hotseat::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

/// What is kept between games: the saved game, the players' records and own rule sets.
class GameRecordTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_id; ///< Of the game recorded last.

    DataFolder folder() const { return DataFolder(m_folder->path()); }
    GameStore store() const { return GameStore(folder()); }
    QString journal() const { return folder().file(u"games/%1.jsonl"_s.arg(m_id)); }
    QString hall() const { return folder().file(u"hof-classic.txt"_s); }

    /// Plays five right and one wrong, with every kind of move between.
    Game playAndRecord()
    {
        Rules all = rules("classic");
        all.lifelines << Lifeline::SwitchTheQuestion << Lifeline::DoubleDip;
        Game game(all, {{u"Ada"_s, true, 15}});
        const Deck deck = deckInOrder(all);
        const GameStore::Held held = store().begin({.rules = all, .players = game.players()}, deck);
        m_id = held.log.id;
        GameRecord record(folder(), held.log, *held.writer);
        const auto play = [&](const Event &event) {
            if (game.play(event))
                qFatal("The move was refused");
            record.add(game, event);
        };
        Chance chance(1);
        for (int number = 1; number <= 6; ++number) {
            play(Dealt{*deck.next(game)});
            play(ClockStopped{7s});
            const Event help[] = {fiftyFifty(game.turn(), chance),
                                  AudienceVoted{{5, 80, 5, 10},
                                                Audience::Web,
                                                u"wiki"_s,
                                                {u"“Quote”\n"_s, u"Page"_s, u"https://a.invalid"_s}},
                                  FriendAdvised{2, Confidence::Certain, 3},
                                  Switched{*deck.spare(game)},
                                  DoubleDipped{},
                                  ClockStopped{6s}};
            play(help[number - 1]);
            play(LockedIn{Pick{(*game.turn().question.answer + (number == 6 ? 1 : 0)) % 4}});
        }
        return game;
    }

private Q_SLOTS:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void aSavedGameReplaysToTheSameState()
    {
        const Game game = playAndRecord();
        const Result<GameStore::Held> held = store().claim(m_id);
        QVERIFY(held && held->log.game == game && held->log.deck == deckInOrder(game.rules()));
        const GameRecord record(folder(), held->log, *held->writer);
        QCOMPARE(readFile(hall()), "1000 Ada\n");
        QCOMPARE(record.entries().size(), 1);
        QCOMPARE(PlayerBook(folder()).record(u"ADA"_s)->games, 1);
    }

    void aCutAnywhereLosesAtMostTheLastMove()
    {
        const Game game = playAndRecord();
        const QByteArray whole = readFile(journal());
        Chance chance(4);
        for (int round = 0; round < 60; ++round) {
            const qsizetype header = whole.indexOf('\n', whole.indexOf('\n') + 1) + 1;
            const QByteArray kept = whole.first(header + chance.below(whole.size() - header));
            writeFile(journal(), kept + QByteArray(round % 2 * 300, '\0'));
            const Result<GameStore::Held> held = store().claim(m_id);
            QVERIFY(held && held->log.game.events() == game.events().mid(0, kept.count('\n') - 2));
            held->writer->append(GameLog::noteLine({}));
            QVERIFY(!held->writer->flush());
            QCOMPARE(readFile(journal()), kept.first(kept.lastIndexOf('\n') + 1) + "{\"note\":{}}\n");
        }
    }

    void aResultIsEnteredOnce_data()
    {
        QTest::addColumn<int>("linesLost");
        QTest::addColumn<bool>("wasEntered");
        QTest::newRow("killed before the entry was begun") << 2 << false;
        QTest::newRow("killed before the list was written") << 1 << false;
        QTest::newRow("killed after the list was written") << 1 << true;
        QTest::newRow("killed after all") << 0 << true;
    }

    void aResultIsEnteredOnce()
    {
        QFETCH(int, linesLost);
        QFETCH(bool, wasEntered);
        const QByteArray earlier = "1000 Ada\n";
        writeFile(hall(), earlier);
        playAndRecord();
        writeFile(journal(), readFile(journal())
                                     .chopped(1)
                                     .split('\n')
                                     .mid(0, readFile(journal()).count('\n') - linesLost)
                                     .join('\n')
                                 + '\n');
        if (!wasEntered)
            writeFile(hall(), earlier);
        for (int resumes = 0; resumes < 2; ++resumes) {
            const Result<GameStore::Held> held = store().claim(m_id);
            const GameRecord record(folder(), held->log, *held->writer);
            QCOMPARE(readFile(hall()), earlier + earlier);
        }
    }

    void aGameThatCannotBeReadIsLeftAlone_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << "\"version\":4}\n"_ba
                               << "\"version\":5}\n"_ba
                               << "newer";
        QTest::newRow("an illegal move") << "\"milliseconds\":7000"_ba
                                         << "\"milliseconds\":99000"_ba
                                         << "line 4";
        QTest::newRow("a list elsewhere") << "hof-classic"_ba
                                          << "../hof"_ba
                                          << "line 1";
    }

    void aGameThatCannotBeReadIsLeftAlone()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, message);
        playAndRecord();
        const QByteArray spoilt = readFile(journal()).replace(from, to);
        writeFile(journal(), spoilt);
        QVERIFY(store().claim(m_id).error().message.contains(message));
        const QString path = journal();
        playAndRecord();
        QCOMPARE(readFile(path), spoilt);
    }

    void aNewGameLeavesTheInterruptedOnes()
    {
        playAndRecord();
        playAndRecord();
        QCOMPARE(store().interrupted().size(), 2);
    }

    void nobodyMeetsAQuestionAgainUntilItsLevelIsUsedUp()
    {
        Bank bank;
        for (int number = 0; number < 15 * 6; ++number)
            bank.questions.append(sum(number + 1, number % 15 + 1));
        const GamePlan plan{.rules = rules("classic"), .players = {{u"Ada"_s}}};
        const GameDraw draw(plan, {LoadedBank::of(bank)});
        QMultiHash<QString, int> met;
        for (int round = 0; round < 12; ++round) {
            Game game(plan.rules, plan.players);
            const Deck deck = draw.draw(folder(), Chance(round))->deck;
            while (!game.isOver()) {
                game.play(Dealt{*deck.next(game)});
                QCOMPARE(met.count(game.turn().question.prompt.plain()), round / 6);
                met.insert(game.turn().question.prompt.plain(), round);
                game.play(LockedIn{Pick{*game.turn().question.answer}});
            }
            QVERIFY(!PlayerBook(folder()).note(QString::number(round), storyOf(game), 0));
        }
        const PlayerRecord record = *PlayerBook(folder()).record(u"Ada"_s);
        QCOMPARE(record.games, 12);
        QCOMPARE(record.categories[{}].right, 180);
        QCOMPARE(record.best.first().prizeText, u"$1,000,000"_s);
    }

    void aRematchRepeatsNothingThatTheRoomHasSeen_data()
    {
        QTest::addColumn<QByteArray>("rulesId");
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("bank");
        QTest::newRow("classic") << QByteArray("classic") << 3 << u"en/children"_s;
        QTest::newRow("marathon") << QByteArray("marathon") << 3 << u"en/children"_s;
        QTest::newRow("sprint in blocks") << QByteArray("sprint") << 2 << u"en/canada"_s;
        QTest::newRow("sprint rising") << QByteArray("sprint") << 4 << u"en/children"_s;
        QTest::newRow("party") << QByteArray("party") << 1 << u"en/children"_s;
    }

    void aRematchRepeatsNothingThatTheRoomHasSeen()
    {
        QFETCH(QByteArray, rulesId);
        QFETCH(int, count);
        QFETCH(QString, bank);
        GamePlan plan{.rules = rules(rulesId), .bank = {.location = bank}, .players = players(count)};
        plan.classMode = plan.rules.isParty ? ClassMode::Party : ClassMode::None;
        const LoadedBank loaded = plan.bank.load(folder(), {});
        QStringList before;
        for (int &game = plan.deal.earlierGames; game < 8; ++game) {
            const Deck deck = GameDraw(plan, {loaded}).draw(folder(), Chance(game))->deck;
            QStringList shown;
            for (const QList<Question> &pile : deck.piles) {
                for (const Question &question : pile) {
                    QVERIFY2(!before.contains(question.id), qPrintable(question.id));
                    shown.append(question.id);
                }
            }
            QVERIFY(!SeenQuestions(folder()).note(QString::number(game), shown));
            before = shown;
        }
    }

    void aSprintClimbsASortedBankButPlaysAFileInItsOrder()
    {
        const BankSource children{.location = u"en/children"_s};
        const LoadedBank loaded = children.load(folder(), {});
        const auto levels = [&](const BankSource &source, QuestionOrder order) {
            const GamePlan plan{
                .rules = rules("sprint"), .bank = source, .players = players(1), .deal = {order}};
            const Deck deck = GameDraw(plan, {loaded}).draw(folder(), Chance(1))->deck;
            QList<int> found;
            for (const Question &question : deck.piles.first())
                found.append(*question.level);
            return found;
        };
        QCOMPARE(levels(children, QuestionOrder::ByRules), QList({2, 4, 6, 8, 10, 12, 14}));
        QCOMPARE(levels(children, QuestionOrder::AsWritten), QList<int>(7, 1));
        QCOMPARE(levels(BankSource::file(u"copy.json"_s), QuestionOrder::ByRules), QList<int>(7, 1));
    }

    void eachPlayerHasTheirOwnBankAndNoQuestionComesTwice()
    {
        Bank others = sums(40);
        others.questions.remove(0, 20);
        GamePlan plan{
            .rules = rules("marathon"), .players = players(2), .ownBanks = {{1, {.location = u"other"_s}}}};
        const Deck deck = GameDraw(plan, {LoadedBank::of(sums(20)), LoadedBank::of(others)})
                              .draw(folder(), Chance(1))
                              ->deck;
        QVERIFY(std::ranges::all_of(deck.piles[0],
                                    [](const Question &question) { return question.number <= 20; }));
        QVERIFY(std::ranges::all_of(deck.piles[1],
                                    [](const Question &question) { return question.number > 20; }));
        QCOMPARE(GameDraw(plan, {LoadedBank::of(sums(20)), LoadedBank::of(sums(20))})
                     .draw(folder(), Chance(1))
                     ->rules.ladder.height(),
                 10);
    }

    void ownRulesComeBackAsTheyWereSaved()
    {
        const Rulebook book(folder());
        Chance chance(9);
        LadderModel ladder;
        const QAbstractItemModelTester tester(&ladder);
        for (int round = 0; round < 30; ++round) {
            Rules own = chance.pick(builtInRules());
            ladder.load(own);
            ladder.setHeight(1 + chance.below(maxRungs));
            ladder.setPrizeKind(PrizeKind(chance.below(3)));
            ladder.store(own);
            for (QString &words : own.prizeWords)
                words = u"No \"homework\" ✓"_s;
            own.name = u"../Class 5/b"_s;
            own.onTimeOut = WrongAnswer(chance.below(3));
            own.lifelines = {Lifeline(chance.below(lifelineKinds))};
            const Rules saved = *book.save(own);
            QVERIFY(saved.hallOfFameFile.startsWith(u"hof-own-"));
            QVERIFY(*Rulebook::find(book.pathOf(saved)) == saved);
            own.id = saved.id;
            own.hallOfFameFile = saved.hallOfFameFile;
            QVERIFY(saved == own);
        }
        QCOMPARE(book.own().size(), 30);
    }

    void aFileCannotEnterResultsInABuiltInList()
    {
        writeFile(m_folder->filePath(u"classic.json"_s),
                  "\xef\xbb\xbf" + QJsonDocument(toJson(rules("classic"))).toJson());
        const Rules own = *Rulebook::find(m_folder->filePath(u"classic.json"_s));
        QVERIFY(own.id != u"classic" && own.hallOfFameFile != u"hof-classic.txt");
    }

    void prizesAreReadAsTyped_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<Money>("prize");
        for (const char *typed : {"1000", "1,000", "1.000", "1 000", "$1,000", "1'000 €", "١٠٠٠"})
            QTest::newRow(typed) << typed << Money(1000);
        for (const char *typed : {"1.5", "-5", "lots", "99999999999999999999999"})
            QTest::newRow(typed) << typed << Money(0);
    }

    void prizesAreReadAsTyped()
    {
        QFETCH(QString, typed);
        QFETCH(Money, prize);
        Rules own = rules("sprint");
        LadderModel ladder;
        ladder.load(own);
        ladder.setData(ladder.index(0, LadderModel::PrizeColumn), typed, Qt::EditRole);
        ladder.store(own);
        QCOMPARE(own.ladder.prize(1), prize);
    }
};

HOTSEAT_SUITE(GameRecordTest, QCoreApplication)
#include "gamerecordtest.moc"
