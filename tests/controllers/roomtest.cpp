#include "controllers/phones/room.h"
#include "controllers/phones/classroom.h"
#include "core/chance.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace hotseat;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

/// The protocol's rules, without a network.
class RoomTest : public QObject
{
    Q_OBJECT

    Room m_room;
    Room::Time m_now{};
    SocketId m_socket = 0;
    const PhoneQuestion m_question{.prompt = u"Which?"_s, .options = {u"w"_s, u"x"_s, u"y"_s, u"z"_s}};

    QJsonValue say(SocketId socket, const QJsonObject &message, const QString &peer = u"school"_s)
    {
        m_room.receive(socket, peer, QJsonDocument(message).toJson(), m_now);
        return QJsonDocument::fromJson(m_room.nextMessage(socket).text).object();
    }

    static QString token(SocketId socket) { return QString::number(socket).rightJustified(32, u'a'); }

    /// On a new socket. Gives the refusal.
    QString join(const QString &name, QJsonObject pass = {}, const QString &peer = u"school"_s)
    {
        if (pass.isEmpty())
            pass = code(m_room.roster().code());
        pass["type"_L1] = u"join"_s;
        pass["token"_L1] = token(++m_socket);
        pass["name"_L1] = name;
        return say(m_socket, pass, peer)["refused"_L1].toString();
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
        m_room = {};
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
        QTEST(m_room.roster().pupils().value(1).name, "shown");
    }

    void theCodeMayBeTypedInAnyDigits()
    {
        QString typed;
        for (const QChar digit : m_room.roster().code())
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
        QCOMPARE(join(u"Bob"_s, {{u"key"_s, m_room.roster().linkKey()}}), u"");
        QCOMPARE(join(u"Eve"_s, {{u"key"_s, m_room.roster().code()}}), u"oldLink");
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
        const QJsonObject before = m_room.roster().toJson();
        m_room.receive(1, {}, text, m_now);
        const SocketMessage reply = m_room.nextMessage(1);
        QCOMPARE(reply.text, R"({"refused":"badMessage"})");
        QVERIFY(reply.isLast);
        QCOMPARE(m_room.roster().toJson(), before);
    }

    void aVoteCountsOnlyForItsOwnPhone()
    {
        join(u"Ada"_s);
        join(u"Eve"_s);
        m_room.open(m_question, {}, m_now);
        QJsonObject forged = vote(round(2), 3);
        forged["pupil"_L1] = 1;
        forged["token"_L1] = token(1);
        QCOMPARE(say(99, forged)["refused"_L1], u"badMessage"_s);
        for (const QJsonValue odd : QJsonArray{u"1"_s, 1.5, true, QJsonValue(), 1e40})
            say(2, vote(round(2), odd));
        say(2, forged);
        QCOMPARE(m_room.votes(), (QList<PhoneVote>{{2, 3}}));
    }

    void aSlowPhoneGetsOnlyTheNewestScreen()
    {
        join(u"Ada"_s);
        m_room.open(m_question, {}, m_now);
        m_room.close();
        m_room.showText("end"_L1, u"Bye"_s);
        QCOMPARE(m_room.takeSocketsToWake(), QList<SocketId>{1});
        QVERIFY(m_room.nextMessage(1).text.endsWith(R"("screen":{"kind":"end","text":"Bye"}})"));
        QCOMPARE(m_room.nextMessage(1).text, "");
    }

    void anyRunOfEventsCountsFirstVotesAndKeepsTheAnswerBack()
    {
        for (int seed = 1; seed <= 40; ++seed) {
            init();
            Chance chance(seed);
            QList<SocketId> sockets;
            for (int pupil = 0; pupil < 5; ++pupil) {
                join(QString::number(pupil));
                sockets.append(m_socket);
            }
            QString kind = u"waiting"_s;
            QList<int> removed;
            QList<PhoneVote> expected;
            QJsonValue oldRound = u"none"_s;
            Room::Time openedAt{};
            const auto move = [&kind](const QStringList &from, const QString &to) {
                kind = from.contains(kind) ? to : kind;
            };
            for (int step = 0; step < 150; ++step) {
                m_now += 1s;
                const int phone = chance.below(5);
                switch (chance.below(14)) {
                case 0:
                    oldRound = round(sockets[0]);
                    removed = chance.happens(0.5) ? QList{0, 2} : QList<int>();
                    m_room.open(m_question, {}, openedAt = m_now);
                    m_room.removeOptions(removed);
                    expected.clear();
                    kind = u"open"_s;
                    break;
                case 1:
                    m_room.close();
                    move({u"open"_s}, u"closed"_s);
                    break;
                case 2:
                    m_room.reopen();
                    move({u"closed"_s}, u"open"_s);
                    break;
                case 3:
                    m_room.reveal(1, u"Because"_s);
                    move({u"open"_s, u"closed"_s}, u"revealed"_s);
                    break;
                case 4:
                    m_room.takeBackReveal();
                    move({u"revealed"_s}, u"closed"_s);
                    break;
                case 5:
                    if (chance.happens(0.5))
                        m_room.disconnect(sockets[phone]);
                    sockets[phone] = ++m_socket;
                    say(m_socket, {{u"type"_s, u"rejoin"_s}, {u"token"_s, token(phone + 1)}});
                    break;
                case 6:
                    say(sockets[phone], vote(oldRound, 1));
                    break;
                default:
                    const int option = chance.below(6) - 1;
                    say(sockets[phone], vote(round(sockets[phone]), option));
                    if (kind == "open"_L1 && option >= 0 && option < 4 && !removed.contains(option)
                        && std::ranges::count(expected, phone + 1, &PhoneVote::pupil) == 0)
                        expected.append({phone + 1, option, m_now - openedAt});
                }
                QCOMPARE(m_room.votes(), expected);
                const QJsonObject screen = ping(sockets[phone])["screen"_L1].toObject();
                QCOMPARE(screen["kind"_L1], kind);
                QCOMPARE(screen.contains("answer"_L1), kind == "revealed"_L1);
                QCOMPARE(screen.contains("explanation"_L1), kind == "revealed"_L1);
            }
        }
    }

    void aSavedRosterComesBackWholeOrNotAtAll()
    {
        join(u"Ada"_s);
        join(u"Bob"_s);
        join(u"Cy"_s);
        m_room.remove(3);
        m_room.roster().setLocked(true);
        const QJsonObject saved = m_room.roster().toJson();
        Result<Roster> restored = Roster::fromJson(saved);
        QCOMPARE(restored->toJson(), saved);
        QCOMPARE(*restored->add(u"Di"_s), 4);

        const auto problemWith = [&saved](const char *name, const QJsonValue &value) {
            QJsonObject changed = saved;
            changed[QLatin1StringView(name)] = value;
            const Result<Roster> roster = Roster::fromJson(changed);
            return roster ? QString() : roster.error().message;
        };
        const QJsonValue ada = saved["pupils"_L1][0];
        QVERIFY(problemWith("version", 2).contains(u"newer"));
        QVERIFY(problemWith("code", u""_s).contains(u"damaged"));
        QVERIFY(problemWith("nextId", 2).contains(u"damaged"));
        QVERIFY(problemWith("pupils", QJsonArray{ada, ada}).contains(u"damaged"));
    }

    void aTeamAnswersWithItsMajorityOrItsFirstVote()
    {
        QList<Pupil> pupils;
        for (const char *team : {"Red", "Red", "Red", "Blue", "Blue", "Green", ""})
            pupils.append({.id = int(pupils.size()) + 1, .team = QString::fromLatin1(team)});
        QCOMPARE(teamAnswers(pupils, {{1, 0}, {5, 3}, {2, 1}, {4, 2}, {3, 1}, {7, 0}}),
                 (QHash<QString, int>{{u"Red"_s, 1}, {u"Blue"_s, 3}}));
    }
};

QTEST_GUILESS_MAIN(RoomTest)
#include "roomtest.moc"
