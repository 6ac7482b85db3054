#include "controllers/phones/classroom.h"
#include "controllers/phones/invitation.h"
#include "controllers/phones/roomlimits.h"
#include "support/phone.h"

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
class ClassroomTest : public QObject
{
    Q_OBJECT

    std::atomic<int> m_milliseconds = 0;
    std::unique_ptr<Classroom> m_room;
    const PhoneQuestion m_question{.prompt = u"Which river?"_s,
                                   .options = {u"Niger"_s, u"Congo"_s, u"Zambezi"_s, u"Nile"_s},
                                   .picture = {"\x89PNG bytes", u"A map"_s}};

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
        return phone.join(m_room->joinCode(), QString::fromUtf8(name));
    }

private Q_SLOTS:
    void init()
    {
        m_room = std::make_unique<Classroom>([this] { return std::chrono::milliseconds(m_milliseconds); });
        QVERIFY(!m_room->listen(u"127.0.0.1"_s, 0));
    }

    void servesThePageAndKnowsThatItWasReached()
    {
        QSignalSpy reached(m_room.get(), &Classroom::reached);
        QCOMPARE(m_room->pageUrl().toLatin1(), "http://" + host() + '/');
        QVERIFY(!m_room->wasReached());
        const QByteArray page = get("/?from=scanner");
        QVERIFY(page.contains("Content-Security-Policy: default-src 'none'; script-src 'self';"));
        QVERIFY(page.contains(R"(<html lang="en" dir="ltr">)"));
        QVERIFY(page.contains("<h1>Join the game</h1>"));
        QVERIFY(!page.contains("{{"));
        QVERIFY(!page.contains(m_room->joinCode().toLatin1()));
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
        Classroom second;
        QVERIFY(second.listen(u"127.0.0.1"_s, m_room->port())->message.contains(u"Another program"));
        QVERIFY(second.listen(u"my laptop"_s, 0)->message.contains(u"not a numeric address"));
        QVERIFY(!second.isListening());
    }

    void playsAQuestion()
    {
        QSignalSpy voted(m_room.get(), &Classroom::voted);
        Phone ada(m_room->port());
        Phone bob(m_room->port());
        QCOMPARE(join(ada, "Ada"), u"");
        QCOMPARE(bob.greet({{u"type"_s, u"join"_s},
                            {u"name"_s, u"Bob"_s},
                            {u"key"_s, m_room->joinUrl().section(u'#', 1)}}),
                 u"");
        m_room->openQuestion(m_question);
        m_milliseconds += 1'200;
        QVERIFY(bob.vote(3));
        QVERIFY(!bob.vote(0));
        const QByteArray picture = get(bob.screen("picture").toString().toLatin1());
        QVERIFY(picture.contains("image/png") && picture.endsWith(m_question.picture.data));
        QCOMPARE(bob.screen("altText"), u"A map"_s);

        m_room->closeQuestion();
        QVERIFY(ada.sees("closed") && ada.ask(ada.voteFor(1)));
        QCOMPARE(m_room->votes().size(), 1);
        m_room->reopenQuestion();
        m_milliseconds += 300;
        QVERIFY(ada.vote(2));
        QVERIFY(!ada.received.join().contains("answer"));
        QVERIFY(!ada.received.join().contains("Bob"));

        m_room->reveal(3, u"It flows north."_s);
        const QList<PhoneVote> expected{{2, 3, 1'200ms}, {1, 2, 1'500ms}};
        QCOMPARE(m_room->votes(), expected);
        QCOMPARE(voted.size(), 2);
        QCOMPARE(voted[1][0].value<PhoneVote>(), expected[1]);
        QVERIFY(ada.sees("revealed"));
        QCOMPARE(ada.screen("answer"), 3);
        m_room->takeBackReveal();
        QVERIFY(ada.sees("closed") && ada.screen("answer").isUndefined());
        m_room->showEnd();
        QVERIFY(bob.sees("end"));
    }

    void votesAreTakenWhileTheHostIsBusyAndSignalledBeforeTheClose()
    {
        QSignalSpy voted(m_room.get(), &Classroom::voted);
        Phone ada(m_room->port());
        join(ada, "Ada");
        m_room->openQuestion(m_question);
        QVERIFY(ada.sees("open"));
        ada.send(ada.voteFor(1));
        for (const QDeadlineTimer limit(20s); m_room->votes().isEmpty() && !limit.hasExpired();)
            QThread::yieldCurrentThread();
        QCOMPARE(voted.size(), 0);
        m_room->closeQuestion();
        QCOMPARE(voted.size(), 1);
        QVERIFY(ada.sees("closed"));
        QCOMPARE(voted.size(), 1);
    }

    void aPhoneRejoinsAfterADropAndAfterACrash()
    {
        const quint16 port = m_room->port();
        Phone ada(port);
        Phone bob(port);
        QJsonObject saved;
        connect(m_room.get(), &Classroom::rosterChanged, this, [&] { saved = m_room->saveRoster(); });
        QSignalSpy presence(m_room.get(), &Classroom::presenceChanged);
        join(ada, "Ada");
        join(bob, "Bob");
        m_room->setScores({{1, u"$500"_s}});
        m_room->setLocked(true);
        m_room->openQuestion(m_question);
        m_milliseconds += 900;
        QVERIFY(ada.vote(1));
        presence.clear();
        ada.drop();
        QTRY_VERIFY(!presence.isEmpty() && !m_room->pupil(1)->isOnline);
        QCOMPARE(ada.rejoin(), u"");
        QCOMPARE(ada.you("vote"), 1);

        const QList<PhoneVote> votes = m_room->votes();
        m_room.reset();
        Classroom resumed([] { return 0ms; });
        QVERIFY(!resumed.restoreRoster(saved));
        resumed.openQuestion(m_question, votes);
        QVERIFY(!resumed.listen(u"127.0.0.1"_s, port));
        QCOMPARE(ada.rejoin(), u"");
        QCOMPARE(ada.you("name"), u"Ada"_s);
        QCOMPARE(ada.you("score"), u"$500"_s);
        QVERIFY(!ada.vote(2));
        QCOMPARE(bob.rejoin(), u"");
        QVERIFY(bob.vote(0));
        QCOMPARE(resumed.votes(), (QList<PhoneVote>{{1, 1, 900ms}, {2, 0, 900ms}}));
        QCOMPARE(Phone(port).rejoin(), u"unknown");
        QCOMPARE(Phone(port).join(resumed.joinCode(), u"Cy"_s), u"locked");
    }

    void theTeacherManagesTheRoster()
    {
        const PupilId id = *m_room->addPupil(u"Ada L"_s, u"Red"_s);
        QVERIFY(m_room->addPupil(u"Bob"_s));
        Phone phone(m_room->port());
        QCOMPARE(join(phone, "ada l"), u"");
        QCOMPARE(phone.you("team"), u"Red"_s);
        QVERIFY(m_room->rename(id, u"BOB"_s)->message.contains(u"already called"));
        QVERIFY(!m_room->rename(id, u"Ada"_s));
        QTRY_COMPARE(phone.you("name"), u"Ada"_s);

        Phone secondTab(m_room->port());
        secondTab.token = phone.token;
        QCOMPARE(secondTab.rejoin(), u"");
        QTRY_VERIFY(phone.isDropped());
        QCOMPARE(phone.refusal(), u"replaced");
        QVERIFY(m_room->pupil(id)->isOnline);

        m_room->freeSeat(id);
        Phone borrowed(m_room->port());
        QCOMPARE(join(borrowed, "Ada"), u"");
        QCOMPARE(phone.rejoin(), u"unknown");
        m_room->openQuestion(m_question);
        QVERIFY(borrowed.vote(0));
        QCOMPARE(m_room->votes().first().pupil, id);
        m_room->remove(id);
        QTRY_COMPARE(borrowed.refusal(), u"removed");
        QCOMPARE(m_room->votes().size(), 0);
        QCOMPARE(m_room->pupils().size(), 1);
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
            m_room->showWaiting(text);
            QVERIFY(Phone::waitFor([&] { return ada.screen("text") == text; }));
        }
        m_room->openQuestion(m_question);
        QVERIFY(ada.vote(0));
    }

    void connectionsFromOneAddressAreLimited()
    {
        std::deque<Phone> phones;
        // These stay for as long as they like, whereas a silent socket is dropped after ten seconds.
        for (int count = 0; count < roomlimits::pupils; ++count)
            QCOMPARE(phones.emplace_back(m_room->port()).join(m_room->joinCode(), QString::number(count)),
                     u"");
        std::deque<QTcpSocket> silent(roomlimits::connectionsPerAddress - roomlimits::pupils);
        for (QTcpSocket &socket : silent) {
            socket.connectToHost(QHostAddress::LocalHost, m_room->port());
            QVERIFY(socket.waitForConnected());
        }
        QCOMPARE(get("/"), "");
        m_room->openQuestion(m_question);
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

QTEST_GUILESS_MAIN(ClassroomTest)
#include "classroomtest.moc"
