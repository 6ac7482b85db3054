#include "controllers/phones/phoneprotocol.h"
#include "support/lessons.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace hotseat;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

/// A quiz whose disk answers only when told to.
struct SlowSink : ResponseSink {
    std::optional<QuizRefusal> play(const QuizEvent &event, Receipt receipt) override
    {
        const std::optional<QuizRefusal> refusal = state.play(event);
        if (!refusal && receipt)
            receipts.append(receipt);
        return refusal;
    }
    Quiz quiz() const override { return state; }

    void store(const MaybeError &error = {})
    {
        for (const Receipt &receipt : std::exchange(receipts, {}))
            receipt(error);
    }

    Quiz state{test::rules("marathon")};
    QList<Receipt> receipts;
};

} // namespace

/// The protocol's rules, without a network.
class PhoneProtocolTest : public QObject
{
    Q_OBJECT

    using Kind = SharedScreen::Kind;

    SlowSink m_sink;
    PhoneProtocol m_room{{}};
    Duration m_now{};
    SocketId m_socket = 0;

    void show(Kind kind)
    {
        const Round &round = m_sink.state.round();
        ControllerScene scene{
            {.kind = kind, .round = *m_sink.state.current(), .question = {round.question.kind}}};
        for (const auto &[who, answer] : round.answers.asKeyValueRange())
            scene.own[who].answer = answer;
        m_room.show(scene, m_now);
    }

    void open(int number = 1, const QList<int> &removed = {})
    {
        m_sink.state.play(Asked{test::sum(number), removed});
        show(Kind::Open);
    }

    /// Each as pupil, option and milliseconds.
    QList<QList<qint64>> votes() const
    {
        QList<QList<qint64>> list;
        for (const auto &[who, answer] : m_sink.state.round().answers.asKeyValueRange())
            list.append({who, optionsIn(answer.response).value(0), answer.after->count()});
        return list;
    }

    QJsonValue heard(SocketId socket)
    {
        return QJsonDocument::fromJson(m_room.nextMessage(socket, m_now).text).object();
    }

    QJsonValue say(SocketId socket, const QJsonObject &message, const QString &peer = u"school"_s)
    {
        m_room.receive(socket, peer, QJsonDocument(message).toJson(), m_now);
        return heard(socket);
    }

    static QString token(SocketId socket) { return QString::number(socket).rightJustified(32, u'a'); }

    /// On a new socket. Gives the refusal.
    QString join(const QString &name, QJsonObject pass = {}, const QString &peer = u"school"_s)
    {
        if (pass.isEmpty())
            pass = code(m_room.admission().code);
        pass["type"_L1] = u"join"_s;
        pass["token"_L1] = token(++m_socket);
        pass["name"_L1] = name;
        return say(m_socket, pass, peer)["refused"_L1].toString();
    }

    /// On a new socket, from the phone that had this one first.
    QJsonValue knock(SocketId phone, QJsonObject pass = {})
    {
        if (pass.isEmpty())
            pass = code(m_room.admission().code);
        pass["type"_L1] = u"knock"_s;
        pass["token"_L1] = token(phone);
        return say(++m_socket, pass);
    }

    void listAdaAndBob()
    {
        m_room.identify(*m_room.add(u"Ada"_s), {.pupil = u"a"_s, .card = 7, .needs = {.hasLargeText = true}});
        m_room.identify(*m_room.add(u"Bob"_s), {.pupil = u"b"_s});
    }

    static QJsonObject code(const QString &typed) { return {{u"code"_s, typed}}; }
    QJsonValue ping(SocketId socket) { return say(socket, {{u"type"_s, u"ping"_s}}); }
    QJsonValue round(SocketId socket) { return ping(socket)["screen"_L1]["round"_L1]; }
    static QJsonObject vote(const QJsonValue &round, const QJsonValue &option)
    {
        return {{u"type"_s, u"vote"_s}, {u"round"_s, round}, {u"option"_s, option}};
    }

private Q_SLOTS:
    void init()
    {
        m_sink = {};
        m_room = PhoneProtocol([this](const auto &work) { work(m_room); });
        m_room.sendTo(&m_sink);
        m_socket = 0;
    }

    void names_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("refusal");
        QTest::addColumn<QString>("shown");
        QTest::newRow("markup stays") << "<img src=x>"
                                      << ""
                                      << "<img src=x>";
        QTest::newRow("spaces") << " Alan \n Turing\t"
                                << ""
                                << "Alan Turing";
        QTest::newRow("direction override") << u"Bo\u202eb\u0007"_s << ""
                                            << "Bob";
        QTest::newRow("Persian joiner") << u"علی\u200cرضا"_s << "" << u"علی\u200cرضا"_s;
        QTest::newRow("longest") << QString(60, u'x') << "" << QString(60, u'x');
        QTest::newRow("too long") << QString(61, u'x') << "badName"
                                  << "";
        QTest::newRow("invisible") << u"\u200b\u3164 "_s << "badName"
                                   << "";
        QTest::newRow("other case") << "ZOË"
                                    << "nameTaken"
                                    << "";
        QTest::newRow("look-alike") << u"Zo\u200be\u0308"_s << "nameTaken"
                                    << "";
    }

    void names()
    {
        QFETCH(QString, typed);
        QCOMPARE(join(u"Zoë"_s), u"");
        QTEST(join(typed), "refusal");
        QTEST(m_sink.state.participants().value(2).name, "shown");
    }

    void onlyTheCodeShowsTheFreeNames()
    {
        listAdaAndBob();
        QCOMPARE(knock(1, code(u"1"_s)), QJsonObject({{u"refused"_s, u"wrongCode"_s}}));
        QCOMPARE(knock(1, {{u"key"_s, u"1"_s}}), QJsonObject({{u"refused"_s, u"oldLink"_s}}));
        QCOMPARE(knock(1)["names"_L1], QJsonArray({u"Ada"_s, u"Bob"_s}));
        QCOMPARE(join(u"ada"_s), u"");
        QCOMPARE(knock(1), QJsonObject({{u"refused"_s, u"needsName"_s}, {u"names"_s, QJsonArray{u"Bob"_s}}}));
        m_room.admission().isLocked = true;
        QCOMPARE(knock(1), QJsonObject({{u"refused"_s, u"locked"_s}}));
    }

    void aRememberedPhoneIsSeatedIfItHasTheCodeAndTheSeatIsFree()
    {
        listAdaAndBob();
        m_room.regulars().pupilOfToken = {{token(50), u"a"_s}, {token(51), u"a"_s}};
        QCOMPARE(knock(50, code(u"1"_s))["refused"_L1], u"wrongCode"_s);
        QCOMPARE(knock(50)["you"_L1]["name"_L1], u"Ada"_s);
        QCOMPARE(knock(51)["refused"_L1], u"needsName"_s);
        QCOMPARE(join(u"Bob"_s), u"");
        QCOMPARE(m_room.regulars().pupilOfToken.value(token(m_socket)), u"b");
    }

    void notYouLeavesThePupilAbsentUnlessTheyHaveAnswered()
    {
        listAdaAndBob();
        QCOMPARE(join(u"Ada"_s) + join(u"Bob"_s) + join(u"Guest"_s), u"");
        open();
        say(2, vote(round(2), 1));
        for (SocketId socket = 1; socket <= 3; ++socket)
            QCOMPARE(say(socket, {{u"type"_s, u"leave"_s}})["refused"_L1], u"unknown"_s);
        QVERIFY(m_room.regulars().pupilOfToken.isEmpty());
        QCOMPARE(m_sink.state.round().present, QSet{2});
        QCOMPARE(m_sink.state.participants().keys(), (QList{2, 4}));
        QCOMPARE(
            m_sink.state.participants()[4],
            (Participant{
                .id = 4, .name = u"Ada"_s, .pupil = u"a"_s, .card = 7, .needs = {.hasLargeText = true}}));
    }

    void eachGuestGetsANicknameOfTheirOwn()
    {
        m_room.regulars().guestNicknames = {u"Calm Owl"_s, u"Keen Fox"_s};
        QCOMPARE(join(u"Ada"_s) + join(u"Bob"_s), u"");
        QCOMPARE(ping(1)["you"_L1]["nickname"_L1], u"Calm Owl"_s);
        QCOMPARE(m_sink.state.participants()[2].shownName(), u"Keen Fox");
    }

    void theCodeMayBeTypedInAnyDigits()
    {
        QString typed;
        for (const QChar digit : m_room.admission().code)
            typed += QChar(0x660 + digit.digitValue()) + u" "_s;
        QCOMPARE(join(u"Ada"_s, code(typed)), u"");
        QCOMPARE(join(u"Bob"_s, code({})), u"wrongCode");
    }

    void wrongCodesAreLimitedButTheQrCodeStillWorks()
    {
        for (int attempt = 0; attempt < 60; ++attempt)
            QCOMPARE(join(u"Eve"_s, code(u"000000"_s)), u"wrongCode");
        QCOMPARE(join(u"Eve"_s), u"tooManyTries");
        QCOMPARE(join(u"Ada"_s, {}, u"elsewhere"_s), u"");
        QCOMPARE(join(u"Bob"_s, {{u"key"_s, m_room.admission().linkKey}}), u"");
        QCOMPARE(join(u"Eve"_s, {{u"key"_s, m_room.admission().code}}), u"oldLink");
        m_now += 1s;
        QCOMPARE(join(u"Eve"_s, code(u"000000"_s)), u"wrongCode");
        QCOMPARE(join(u"Eve"_s), u"tooManyTries");
        m_now += 1s;
        QCOMPARE(join(u"Eve"_s), u"");
    }

    void wrongCodesFromManyAddressesAreLimitedToo()
    {
        for (int peer = 0; peer < 300; ++peer)
            QCOMPARE(join(u"Eve"_s, code(u"0"_s), QString::number(peer)), u"wrongCode");
        QCOMPARE(join(u"Eve"_s), u"tooManyTries");
    }

    void theRoomFillsFromOneAddress()
    {
        for (int pupil = 0; pupil < 600; ++pupil)
            QCOMPARE(join(QString::number(pupil)), u"");
        QCOMPARE(join(u"Late"_s), u"full");
    }

    void aFloodOfMessagesEndsTheConnection()
    {
        join(u"Eve"_s);
        for (int message = 1; message < 20; ++message)
            QCOMPARE(ping(1)["you"_L1]["name"_L1], u"Eve"_s);
        m_now += 200ms;
        QCOMPARE(ping(1)["you"_L1]["name"_L1], u"Eve"_s);
        QCOMPARE(ping(1)["refused"_L1], u"tooFast"_s);
    }

    void aPhoneCanDoNothingElse_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const char *text :
             {R"({"type":"reveal"})", R"({"type":"remove","pupil":1})", "[]", "", "{",
              R"({"type":"join","name":"Twin","token":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"})"})
            QTest::newRow(text) << QByteArray(text);
    }

    void aPhoneCanDoNothingElse()
    {
        QFETCH(QByteArray, text);
        join(u"Eve"_s);
        const Quiz before = m_sink.state;
        m_room.receive(1, {}, text, m_now);
        const SocketMessage reply = m_room.nextMessage(1, m_now);
        QCOMPARE(reply.text, R"({"refused":"badMessage"})");
        QVERIFY(reply.isLast);
        QVERIFY(m_sink.state == before);
    }

    void aVoteCountsOnlyForItsOwnPhone()
    {
        join(u"Ada"_s);
        join(u"Eve"_s);
        open();
        QJsonObject forged = vote(round(2), 3);
        forged["pupil"_L1] = 1;
        forged["token"_L1] = token(1);
        QCOMPARE(say(99, forged)["refused"_L1], u"badMessage"_s);
        for (const QJsonValue odd : QJsonArray{u"1"_s, 1.5, true, QJsonValue(), 1e40})
            say(2, vote(round(2), odd));
        say(2, forged);
        QCOMPARE(votes(), (QList<QList<qint64>>{{2, 3, 0}}));
    }

    void aSlowPhoneGetsOnlyTheNewestScreen()
    {
        join(u"Ada"_s);
        open();
        show(Kind::Closed);
        m_room.show({{.kind = Kind::End, .question = {.prompt = {u"Bye"_s}}}}, m_now);
        QCOMPARE(m_room.takeSocketsToWake(), QList<SocketId>{1});
        QVERIFY(m_room.nextMessage(1, m_now).text.endsWith(R"("screen":{"kind":"end","text":"Bye"}})"));
        QCOMPARE(m_room.nextMessage(1, m_now).text, "");
    }

    void aVoteIsAcknowledgedOnlyFromTheDisk()
    {
        join(u"Ada"_s);
        join(u"Bob"_s);
        open();
        QCOMPARE(say(1, vote(round(1), 2)), QJsonObject());
        QVERIFY(ping(1)["you"_L1]["vote"_L1].isUndefined());
        m_sink.store();
        QCOMPARE(heard(1)["you"_L1]["vote"_L1], 2);
        say(2, vote(round(2), 3));
        m_sink.store(Error());
        const QJsonValue you = heard(2)["you"_L1];
        QVERIFY(you["vote"_L1].isUndefined() && you["unsaved"_L1] == 3);
        show(Kind::Open);
        QCOMPARE(heard(2)["you"_L1]["vote"_L1], 3);
    }

    void eachKindTakesOnlyWhatFits_data()
    {
        QTest::addColumn<int>("question");
        QTest::addColumn<QJsonArray>("misfits");
        QTest::addColumn<QJsonValue>("fit");
        const auto list = [](const char *json) { return QJsonDocument::fromJson(json).array(); };
        QTest::newRow("several") << 0 << list(R"([[], [0, 0], [3], ["0"], 0, "A", null])")
                                 << QJsonValue(list("[2, 0]"));
        QTest::newRow("order") << 1 << list("[[0, 1], [0, 1, 1], [0, 1, 2.5], {}]")
                               << QJsonValue(list("[2, 0, 1]"));
        QTest::newRow("match") << 2 << list("[[0], [0, -1], [0, 1, 2]]") << QJsonValue(list("[2, 0]"));
        QTest::newRow("text") << 3 << QJsonArray{u" "_s, QString(201, u'x'), 1, list("[0]")}
                              << QJsonValue(QString(200, u'é'));
        QTest::newRow("number") << 4 << list(R"(["", 3.14])") << QJsonValue(u"−22/7"_s);
        QTest::newRow("poll") << 5 << list(R"([[], [0, 1], 2, "Yes"])") << QJsonValue(list("[1]"));
    }

    void eachKindTakesOnlyWhatFits()
    {
        QFETCH(int, question);
        QFETCH(QJsonArray, misfits);
        QFETCH(QJsonValue, fit);
        join(u"Ada"_s);
        m_sink.state.play(Asked{test::otherKinds().at(question)});
        show(Kind::Open);
        QJsonObject answer{{u"type"_s, u"answer"_s}, {u"round"_s, round(1)}};
        for (const auto &misfit : std::as_const(misfits)) {
            answer["response"_L1] = misfit;
            QCOMPARE(say(1, answer)["rejected"_L1], u"doesNotFit"_s);
        }
        QVERIFY(ping(1)["rejected"_L1].isUndefined());
        answer["response"_L1] = fit;
        QCOMPARE(say(1, answer), QJsonObject());
        m_sink.store(Error());
        QVERIFY(!heard(1)["you"_L1]["unsaved"_L1].isUndefined());
        QVERIFY(ping(1)["you"_L1]["response"_L1].isUndefined());
        show(Kind::Open);
        QCOMPARE(heard(1)["you"_L1]["response"_L1], fit);

        answer["response"_L1] = QString(longestTypedResponse, QChar(1));
        QVERIFY(QJsonDocument(answer).toJson().size() <= roomlimits::messageBytes);
    }

    void aConnectionGetsAScreensFormulasOnce()
    {
        join(u"Ada"_s);
        const ShownText half{u"1/2"_s, {{u"1/2"_s, Emphasis::Bold, Outline{u"0 -9 9 9"_s, u"M0 0Z"_s}}}};
        m_room.show(
            {{.kind = Kind::Open, .round = 0, .question = {.options = {{half}, {half}}}, .removed = {0}}},
            m_now);
        const QJsonValue first = heard(1);
        QCOMPARE(first["formulas"_L1].toArray().size(), 1);
        QCOMPARE(
            first["screen"_L1]["rich"_L1]["options"_L1].toArray(),
            QJsonDocument::fromJson(R"([null, [{"text": "1/2", "look": ["b"], "formula": 0}]])").array());
        QVERIFY(ping(1)["formulas"_L1].isUndefined());
        QCOMPARE(say(2, {{u"type"_s, u"rejoin"_s}, {u"token"_s, token(1)}})["formulas"_L1],
                 first["formulas"_L1]);
    }

    void theCountdownIsWhatIsLeftWhenAPhoneAsks()
    {
        join(u"Ada"_s);
        m_room.show({{.kind = Kind::Open, .round = 0, .timeLeft = 15s, .isClockRunning = true}}, m_now);
        m_now += 4s;
        QCOMPARE(ping(1)["clock"_L1]["left"_L1], 11'000);
    }

    void anyRunOfEventsCountsFirstVotesWithTheTimeThatTheyWereOpen()
    {
        for (int seed = 1; seed <= 40; ++seed) {
            init();
            Chance chance(seed);
            QList<SocketId> sockets;
            for (int pupil = 0; pupil < 5; ++pupil) {
                join(QString::number(pupil));
                sockets.append(m_socket);
            }
            open();
            bool isOpen = true;
            QList<int> removed;
            QMap<int, QList<qint64>> expected;
            QJsonValue oldRound = u"none"_s;
            qint64 timeOpen = 0;
            for (int step = 0; step < 150; ++step) {
                m_now += 1s;
                timeOpen += isOpen ? 1000 : 0;
                const int phone = chance.below(5);
                switch (chance.below(12)) {
                case 0:
                    oldRound = round(sockets[0]);
                    removed = chance.happens(0.5) ? QList{0, 2} : QList<int>();
                    open(step + 2, removed);
                    expected.clear();
                    isOpen = true;
                    timeOpen = 0;
                    break;
                case 1:
                    isOpen = !isOpen;
                    show(isOpen ? Kind::Open : Kind::Closed);
                    break;
                case 2:
                    if (chance.happens(0.5))
                        m_room.disconnect(sockets[phone]);
                    sockets[phone] = ++m_socket;
                    say(m_socket, {{u"type"_s, u"rejoin"_s}, {u"token"_s, token(phone + 1)}});
                    break;
                case 3:
                    say(sockets[phone], vote(oldRound, 1));
                    break;
                default:
                    const int option = chance.below(6) - 1;
                    say(sockets[phone], vote(round(sockets[phone]), option));
                    if (isOpen && option >= 0 && option < 4 && !removed.contains(option)
                        && !expected.contains(phone))
                        expected[phone] = {phone + 1, option, timeOpen};
                }
                m_sink.store();
                QCOMPARE(votes(), expected.values());
                const QJsonValue state = ping(sockets[phone]);
                QCOMPARE(state["screen"_L1]["kind"_L1], isOpen ? u"open"_s : u"closed"_s);
                QCOMPARE(state["you"_L1]["vote"_L1].toInt(-1), expected.value(phone).value(1, -1));
            }
        }
    }

    void phonesFindTheirSeatsInAnotherLog()
    {
        for (const char *name : {"New", "Bob", "Renamed"})
            join(QString::fromLatin1(name));
        SlowSink resumed;
        test::play(resumed.state,
                   {Seated{{4, u"Ada"_s, {}, token(3), true}}, Seated{{5, u"BOB"_s, {}, token(9), true}},
                    test::pupil(6, "Gone"), Unseated{6}});
        m_room.sendTo(&resumed);
        QCOMPARE(heard(3)["you"_L1]["name"_L1], u"Ada"_s);
        QCOMPARE(resumed.state.participants()[5].token, token(2));
        QCOMPARE(resumed.state.participants()[7].name, u"New");
    }

    void aResumedPartySeatsTwelveWithAnAvatarEach()
    {
        m_room.setCompany(Company::Home);
        for (const QString &name : {u"Twelfth"_s, u"Thirteenth"_s, u"Guest 1"_s})
            join(name);
        SlowSink resumed;
        const Avatar twelfths = *m_room.roster().seats().first().avatar;
        for (int id = 1; id <= 11; ++id) {
            resumed.state.play(Seated{
                {.id = id, .name = u"Guest %1"_s.arg(id), .avatar = twelfths.withColourMoved(id - 1)}});
        }
        m_room.sendTo(&resumed);
        QCOMPARE(resumed.state.participants().size(), 12);
        QCOMPARE(heard(1)["you"_L1]["name"_L1], u"Twelfth"_s);
        QCOMPARE(heard(2)["refused"_L1], u"unknown"_s);
        QCOMPARE(heard(3)["you"_L1]["name"_L1], u"Guest 1"_s);
        QCOMPARE(m_room.roster().avatars().count(twelfths), 1);
        QCOMPARE(join(u"Thirteenth"_s), u"full");
    }

    void aSeatIsOpenToANewPhoneOnlyAfterTheServerHasMoved()
    {
        join(u"Ada"_s);
        join(u"Bob"_s);
        m_room.disconnectAll();
        QCOMPARE(join(u"Ada"_s), u"nameTaken");
        m_room.expectNewPhones();
        say(++m_socket, {{u"type"_s, u"rejoin"_s}, {u"token"_s, token(2)}});
        QCOMPARE(join(u"Bob"_s), u"nameTaken");
        QCOMPARE(join(u"Ada"_s), u"");
        QCOMPARE(join(u"Ada"_s), u"nameTaken");
    }
};

HOTSEAT_SUITE(PhoneProtocolTest, QCoreApplication)
#include "phoneprotocoltest.moc"
