#include "controllers/phones/phoneserver.h"
#include "controllers/phones/invitation.h"
#include "controllers/phones/roomlimits.h"
#include "support/phone.h"
#include "support/staging.h"

#include <QSignalSpy>
#include <QTest>
#include <QThread>

#include <atomic>
#include <deque>

using namespace hotseat;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using test::Phone;

/// The real server, with simulated phones on loopback.
class PhoneServerTest : public QObject
{
    Q_OBJECT

    std::atomic<int> m_milliseconds = 0;
    std::unique_ptr<PhoneServer> m_room;
    std::unique_ptr<test::Staging> m_stage;
    const Question m_question{.prompt = u"Which river?"_s,
                              .options = {u"Niger"_s, u"Congo"_s, u"Zambezi"_s, u"Nile"_s},
                              .answer = 3,
                              .picture = {MediaFile("\x89PNG bytes"), u"A map"_s}};

    QMap<ParticipantId, Answer> answers() const { return m_stage->log.quiz().round().answers; }
    QByteArray host() const { return "127.0.0.1:" + QByteArray::number(m_room->port()); }

    /// The head of the reply and, unless it is an upgrade, its body.
    QByteArray request(const QByteArray &bytes) const
    {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, m_room->port());
        socket.write(bytes);
        QByteArray reply;
        while (!reply.startsWith("HTTP/1.1 101") && socket.waitForReadyRead())
            reply += socket.readAll();
        return reply;
    }

    QByteArray get(const QByteArray &path) const
    {
        return request("GET " + path + " HTTP/1.1\r\nHost: " + host() + "\r\n\r\n");
    }

    QString join(Phone &phone, const char *name) const
    {
        return phone.join(m_room->admission().code, QString::fromUtf8(name));
    }

private Q_SLOTS:
    void init()
    {
        m_room = std::make_unique<PhoneServer>([this] { return std::chrono::milliseconds(m_milliseconds); });
        m_stage = std::make_unique<test::Staging>(m_room->source());
        QVERIFY(!m_room->listen(u"127.0.0.1"_s, 0));
    }

    void servesThePageAndKnowsThatItWasReached()
    {
        QSignalSpy reached(m_room.get(), &PhoneServer::changed);
        QCOMPARE(m_room->pageUrl().toLatin1(), "http://" + host() + '/');
        QVERIFY(!m_room->wasReached());
        const QByteArray page = get("/?from=scanner");
        QVERIFY(page.contains("Content-Security-Policy: default-src 'none'; script-src 'self';"));
        QVERIFY(page.contains(R"(<html lang="en" dir="ltr">)"));
        QVERIFY(page.contains("<h1>Join the game</h1>"));
        QVERIFY(!page.contains("{{"));
        QVERIFY(!page.contains(m_room->admission().code.toLatin1()));
        QVERIFY(get("/phone.js").contains("new WebSocket"));
        QVERIFY(m_room->wasReached());
        QTRY_COMPARE(reached.size(), 1);
    }

    void refusesOtherRequests()
    {
        const auto status = [](const QByteArray &reply) { return reply.mid(9, 3).toInt(); };
        QCOMPARE(status(get("/../banks/en/general.json")), 404);
        QCOMPARE(status(get("/picture/")), 404);
        QCOMPARE(status(request("POST / HTTP/1.1\r\nHost: " + host() + "\r\n\r\n")), 405);
        QCOMPARE(status(request(Phone::upgradeRequest(host(), "http://" + host()))), 101);
        for (const char *origin : {"http://other.invalid", "http://127.0.0.1:1", "null", ""})
            QCOMPARE(status(request(Phone::upgradeRequest(host(), origin))), 403);
        QCOMPARE(status(request(Phone::upgradeRequest("rebound.invalid", "http://rebound.invalid"))), 421);
        QCOMPARE(get('/' + QByteArray(roomlimits::requestBytes, 'x')), "");
        QCOMPARE(request("nonsense\r\n\r\n"), "");
        QCOMPARE(status(get("/")), 200);
    }

    void saysWhyItCannotListen()
    {
        PhoneServer second;
        QVERIFY(second.listen(u"127.0.0.1"_s, m_room->port())->message.contains(u"Another program"));
        QVERIFY(second.listen(u"my laptop"_s, 0)->message.contains(u"not a numeric address"));
        QVERIFY(!second.isListening());
    }

    void playsAQuestion()
    {
        Phone ada(m_room->port());
        Phone bob(m_room->port());
        QCOMPARE(join(ada, "Ada"), u"");
        QCOMPARE(bob.greet({{u"type"_s, u"join"_s},
                            {u"name"_s, u"Bob"_s},
                            {u"key"_s, m_room->joinUrl().section(u'#', 1)}}),
                 u"");
        m_stage->ask(m_question);
        m_milliseconds += 1'200;
        QVERIFY(bob.vote(3));
        QVERIFY(!bob.vote(0));
        const QByteArray picture = get(bob.screen("picture").toString().toLatin1());
        QVERIFY(picture.contains("image/png") && picture.endsWith(m_question.picture.file.load()));
        QCOMPARE(bob.screen("altText"), u"A map"_s);

        m_stage->show(SharedScreen::Kind::Closed);
        QVERIFY(ada.sees("closed") && ada.ask(ada.voteFor(1)));
        QCOMPARE(answers().size(), 1);
        m_stage->show(SharedScreen::Kind::Open);
        m_milliseconds += 300;
        QVERIFY(ada.vote(2));
        QVERIFY(!ada.received.join().contains("answer"));
        QVERIFY(!ada.received.join().contains("Bob"));

        m_stage->show(SharedScreen::Kind::Revealed, Solution{{Pick{3}}});
        QVERIFY(answers().values() == (QList<Answer>{{Pick{2}, 1'500ms, 2}, {Pick{3}, 1'200ms, 1}}));
        QVERIFY(ada.sees("revealed"));
        QCOMPARE(ada.screen("answer"), 3);
        m_stage->show(SharedScreen::Kind::Closed);
        QVERIFY(ada.sees("closed") && ada.screen("answer").isUndefined());
        m_stage->show(SharedScreen::Kind::End);
        m_room->stop();
        QVERIFY(bob.sees("end"));
    }

    void votesAreTakenWhileTheHostIsBusy()
    {
        Phone ada(m_room->port());
        join(ada, "Ada");
        m_stage->ask(m_question);
        QVERIFY(ada.sees("open"));
        ada.send(ada.voteFor(1));
        for (const QDeadlineTimer limit(20s); answers().isEmpty() && !limit.hasExpired();)
            QThread::yieldCurrentThread();
        QCOMPARE(answers().size(), 1);
    }

    void aPhoneRejoinsALockedRoomAfterADrop()
    {
        Phone ada(m_room->port());
        join(ada, "Ada");
        m_room->change([](PhoneProtocol &phones) { phones.admission().isLocked = true; });
        m_stage->ask(m_question);
        QVERIFY(ada.vote(1));
        QSignalSpy news(m_room.get(), &PhoneServer::changed);
        ada.drop();
        QTRY_VERIFY(!news.isEmpty() && m_room->online().isEmpty());
        QCOMPARE(ada.rejoin(), u"");
        QCOMPARE(ada.you("vote"), 1);
        QCOMPARE(Phone(m_room->port()).rejoin(), u"unknown");
        QCOMPARE(Phone(m_room->port()).join(m_room->admission().code, u"Cy"_s), u"locked");
    }

    void theTeacherManagesTheRoster()
    {
        m_room->change([](PhoneProtocol &phones) {
            phones.setTeam(*phones.add(u"Ada L"_s), u"Red"_s);
            QVERIFY(phones.add(u"Bob"_s));
        });
        Phone phone(m_room->port());
        QCOMPARE(join(phone, "ada l"), u"");
        QCOMPARE(phone.you("team"), u"Red"_s);
        m_room->change([](PhoneProtocol &phones) {
            QVERIFY(phones.rename(1, u"BOB"_s)->message.contains(u"already called"));
            QVERIFY(!phones.rename(1, u"Ada"_s));
        });
        QTRY_COMPARE(phone.you("name"), u"Ada"_s);

        Phone secondTab(m_room->port());
        secondTab.token = phone.token;
        QCOMPARE(secondTab.rejoin(), u"");
        QTRY_VERIFY(phone.isDropped());
        QCOMPARE(phone.refusal(), u"replaced");
        QCOMPARE(m_room->online(), QList{1});

        m_room->change([](PhoneProtocol &phones) { phones.freeSeat(1); });
        Phone borrowed(m_room->port());
        QCOMPARE(join(borrowed, "Ada"), u"");
        QCOMPARE(phone.rejoin(), u"unknown");
        m_stage->ask(m_question);
        QVERIFY(borrowed.vote(0));
        QCOMPARE(answers().keys(), QList{1});
        m_room->change([](PhoneProtocol &phones) { phones.remove(1); });
        QTRY_COMPARE(borrowed.refusal(), u"removed");
        QCOMPARE(answers().size(), 0);
        QCOMPARE(m_stage->log.quiz().participants().keys(), QList{2});
    }

    void anOversizedMessageEndsTheConnection()
    {
        Phone phone(m_room->port());
        join(phone, "Eve");
        const QByteArray ping = R"({"type":"ping"})"_ba.leftJustified(roomlimits::messageBytes);
        phone.sendFrame(ping);
        QTRY_COMPARE(phone.received.size(), 2);
        phone.sendFrame(ping + ' ');
        QTRY_VERIFY(phone.isDropped());
        QCOMPARE(phone.received.size(), 2);
    }

    void aPhoneThatReadsNothingHoldsNobodyUp()
    {
        Phone stuck(m_room->port());
        Phone ada(m_room->port());
        join(stuck, "Stuck");
        join(ada, "Ada");
        stuck.stopReading();
        // Twenty megabytes is more than the system buffers.
        for (int screen = 0; screen < 20; ++screen) {
            const QString text(1'000'000, QChar(u'a' + screen));
            m_stage->screen.question.prompt.plain = text;
            m_stage->show();
            QVERIFY(Phone::waitFor([&] { return ada.screen("text") == text; }));
        }
        m_stage->ask(m_question);
        QVERIFY(ada.vote(0));
    }

    void connectionsFromOneAddressAreLimited()
    {
        std::deque<Phone> phones;
        // These stay for as long as they like, whereas a silent socket is dropped after ten seconds.
        for (int count = 0; count < roomlimits::pupils; ++count)
            QCOMPARE(
                phones.emplace_back(m_room->port()).join(m_room->admission().code, QString::number(count)),
                u"");
        std::deque<QTcpSocket> silent(roomlimits::connectionsPerAddress - roomlimits::pupils);
        for (QTcpSocket &socket : silent) {
            socket.connectToHost(QHostAddress::LocalHost, m_room->port());
            QVERIFY(socket.waitForConnected());
        }
        QCOMPARE(get("/"), "");
        m_stage->ask(m_question);
        QVERIFY(phones.back().vote(0));
        silent.pop_back();
        QTRY_VERIFY(get("/").startsWith("HTTP/1.1 200"));
    }

    void makesAQrCode()
    {
        const Result<QrCode> code = qrCode(u"http://192.168.100.200:8642/#0123456789abcdef"_s);
        QCOMPARE(code->side, 29);
        QByteArray throughFinders;
        for (const int column : {0, 1, 2, 3, 4, 5, 6, 7, 21, 22, 23, 24, 25, 26, 27, 28})
            throughFinders += code->isDark(column, 3) ? '#' : '.';
        QCOMPARE(throughFinders, "#.###.#..#.###.#");
        QVERIFY(!qrCode(QString(5'000, u'x')));
    }
};

QTEST_GUILESS_MAIN(PhoneServerTest)
#include "phoneservertest.moc"
