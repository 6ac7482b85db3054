#include "controllers/phones/phonepage.h"
#include "controllers/phones/phoneprotocol.h"
#include "lookup/fakewiki.h"
#include "play/gamesession.h"
#include "play/homescreenwriter.h"
#include "support/homegame.h"
#include "support/lessons.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace hotseat;
using namespace hotseat::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

/// The phones' protocol at home, without a network. A phone's number is its socket.
class Phones : public ResponseSource
{
public:
    Phones() { m_protocol.setCompany(Company::Home); }

    void sendTo(ResponseSink *sink) override
    {
        with([sink](PhoneProtocol &protocol) { protocol.sendTo(sink); });
    }
    void show(const ControllerScene &scene) override
    {
        with([&](PhoneProtocol &protocol) { protocol.show(scene, m_now); });
    }

    QJsonValue say(SocketId phone, QJsonObject message)
    {
        const std::lock_guard lock(m_mutex);
        message["token"_L1] = QString::number(phone).rightJustified(32, u'a');
        message["code"_L1] = m_protocol.admission().code;
        m_protocol.receive(phone, {}, QJsonDocument(message).toJson(), m_now += 1s);
        return QJsonDocument::fromJson(m_protocol.nextMessage(phone, m_now).text).object();
    }

private:
    void with(const std::function<void(PhoneProtocol &)> &work)
    {
        const std::lock_guard lock(m_mutex);
        work(m_protocol);
    }

    std::mutex m_mutex;
    Duration m_now{};
    PhoneProtocol m_protocol{[this](const auto &work) { with(work); }};
};

constexpr SocketId ada = 1;
constexpr SocketId ben = 2;
constexpr SocketId gran = 3;

} // namespace

/// Real games at home, played from phones. The right answers to the sums go round from A to D.
class PlayAlongTest : public QObject
{
    Q_OBJECT

    using State = ClimberScene::State;

    std::shared_ptr<Phones> m_phones;
    std::unique_ptr<HomeGame> m_game;

    QJsonValue join(SocketId phone, const QString &name)
    {
        return m_phones->say(phone, {{u"type"_s, u"join"_s}, {u"name"_s, name}});
    }
    QJsonValue state(SocketId phone) { return m_phones->say(phone, {{u"type"_s, u"ping"_s}}); }
    QJsonValue you(SocketId phone, const char *key) { return state(phone)[u"you"][QLatin1StringView(key)]; }
    QJsonValue screen(SocketId phone, const char *key)
    {
        return state(phone)[u"screen"][QLatin1StringView(key)];
    }

    QJsonValue send(SocketId phone, QJsonObject message)
    {
        if (!message.contains("round"_L1))
            message["round"_L1] = screen(phone, "round");
        QJsonValue reply = m_phones->say(phone, message);
        m_game->settle();
        return reply;
    }
    void vote(SocketId phone, int option) { send(phone, {{u"type"_s, u"vote"_s}, {u"option"_s, option}}); }
    template <typename Value = int>
    void press(SocketId phone, const char *button, Value value = {})
    {
        send(phone, {{u"type"_s, u"press"_s},
                     {u"press"_s, QLatin1StringView(button)},
                     {u"value"_s, static_cast<int>(value)}});
    }
    void pressEnter()
    {
        (*m_game)->session().proceed();
        m_game->settle();
    }

    /// The labels of those that are on offer.
    QString buttons(SocketId phone)
    {
        QStringList labels;
        for (const QJsonValue button : you(phone, "buttons").toArray()) {
            if (!button[u"off"].toBool())
                labels.append(button[u"label"].toString());
        }
        return labels.join(u'|');
    }

    /// Ada and Ben are the players, and Gran is a guest.
    void takeTurns(const Rules &ruleSet = rules("classic"), const std::optional<Deck> &deck = {})
    {
        m_game->start(ruleSet, {{u"ADA"_s}, {u"Ben"_s}}, deck);
        press(gran, "goOn");
    }
    const Game &game() const { return (*m_game)->turns()->game(); }
    Phase phase() const { return (*m_game)->session().phase(); }
    StageScene stage() const { return (*m_game)->scene(); }
    int right() const { return *(*m_game)->session().spotlight()->question.answer; }
    int wrong() const { return (right() + 1) % 4; }

private Q_SLOTS:
    void init()
    {
        m_game.reset();
        m_phones = std::make_shared<Phones>();
        m_game = std::make_unique<HomeGame>(m_phones);
        join(ada, u"Ada"_s);
        join(ben, u"Ben"_s);
        join(gran, u"Gran"_s);
    }

    void thePageIsSmallAndKnowsNoSchool()
    {
        const QHash<QByteArray, WebFile> page = phonePage(Company::Home);
        qsizetype bytes = 0;
        for (const WebFile &file : page)
            bytes += file.bytes.size();
        QVERIFY2(bytes < 100'000, QByteArray::number(bytes).constData());
        const QRegularExpression school(u"class(?!=)|pupil|teacher|lesson"_s,
                                        QRegularExpression::CaseInsensitiveOption);
        QCOMPARE(school.match(QString::fromUtf8(page["/"].bytes)).captured(), QString());
    }

    void theThirteenthIsRefusedAndNoAvatarIsShared()
    {
        for (SocketId phone = 4; phone <= 12; ++phone)
            QVERIFY(join(phone, u"Guest %1"_s.arg(phone))[u"you"][u"avatar"].isObject());
        QCOMPARE(join(13, u"Late"_s)[u"refused"], u"full"_s);

        const auto choose = [this](const QJsonValue &avatar) {
            return m_phones->say(ada, {{u"type"_s, u"avatar"_s}, {u"avatar"_s, avatar}})[u"you"][u"avatar"];
        };
        const QJsonValue own = you(ada, "avatar");
        const QJsonValue bens = you(ben, "avatar");
        QCOMPARE(choose(bens), own);
        QCOMPARE(choose(QJsonObject{{u"figure"_s, u"<b>"_s}, {u"colour"_s, 3}}), own);
        const QJsonValue mixed = QJsonObject{{u"figure"_s, bens[u"figure"]}, {u"colour"_s, own[u"colour"]}};
        QCOMPARE(choose(mixed), mixed);
        QVERIFY(state(ben)[u"home"][u"taken"].toArray().contains(mixed));
    }

    void theLobbyOffersPlayersWhoHaveNoPhone()
    {
        m_phones->show(lobbyScene(LobbyState::ReadyToStart, {u"Dad"_s, u"ADA"_s}));
        QCOMPARE(m_phones->say(4, {{u"type"_s, u"knock"_s}})[u"names"], QJsonArray{u"Dad"_s});
        QCOMPARE(buttons(ada), u"Everybody's in: start!");
    }

    void aPartyShowsEachTheirOwnStakes()
    {
        m_game->start(rules("party").shortenedTo(7));
        press(ada, "goOn");
        for (int question = 1; question <= 6; ++question) {
            vote(ada, right());
            vote(ben, right());
            pressEnter();
            press(ada, "goOn");
            press(ben, "goOn");
            QCOMPARE(screen(gran, "kind"), u"open"_s);
        }
        QCOMPARE(you(ada, "score"), u"$2,000"_s);
        QCOMPARE(you(ada, "ladder")[u"rung"], 6);
        QCOMPARE(you(ada, "stakes"), (QJsonObject{{u"right"_s, u"$4,000"_s}, {u"wrong"_s, u"$1,000"_s}}));
        vote(ada, wrong());
        press(ben, "sitOut");
        vote(ben, right());
        QCOMPARE(you(ben, "satOut"), true);
        QCOMPARE(you(ada, "score"), u"$2,000"_s);
        pressEnter();
        QCOMPARE(you(ada, "news"), u"You fall to $1,000."_s);
        QCOMPARE(you(ben, "news"), u"You stay on $2,000."_s);
        press(ada, "goOn");
        QCOMPARE(you(ben, "news"), u"You win!"_s);
        QCOMPARE(you(ada, "place"), 2);
        QCOMPARE(buttons(gran), u"Rematch");
    }

    void aPartysFiftyFiftyIsPrivateAndOutlastsAKill()
    {
        m_game->start(rules("party"));
        press(ada, "goOn");
        press(ada, "lifeline", Lifeline::FiftyFifty);
        const QJsonValue halved = screen(ada, "options");
        QCOMPARE(halved.toArray().toVariantList().count(QVariant::fromValue(nullptr)), 2);
        QCOMPARE(halved[0], u"101"_s);
        QVERIFY(!screen(ben, "options").toArray().contains(QJsonValue()));
        m_game->killAndResume();
        QCOMPARE(screen(ada, "options"), halved);
        QCOMPARE(buttons(ada), u"Sit this one out");
        QCOMPARE(buttons(ben), u"50:50|Sit this one out");
        vote(ben, right());
        QTRY_COMPARE(buttons(ben), u"Hurry the others");
    }

    void onlyThePlayerMovesTheGame()
    {
        takeTurns();
        QCOMPARE(buttons(ada), u"Final answer|50:50|Audience|Friend|Walk away");
        QCOMPARE(buttons(ben), QString());
        for (const char *button :
             {"goOn", "lifeline", "select", "lockIn", "walkAway", "confirm", "back", "sitOut"})
            press(ben, button);
        press(ada, "lifeline", 99);
        press(ada, "no such button");
        send(ada, {{u"type"_s, u"press"_s}, {u"press"_s, u"walkAway"_s}, {u"round"_s, u"an old one"_s}});
        QCOMPARE(game().events().size(), 1);
        QCOMPARE(phase(), Phase::Asking);
        QCOMPARE(send(ada, {{u"type"_s, u"vote"_s}, {u"option"_s, 9}})[u"rejected"], u"doesNotFit"_s);

        send(ada, {{u"type"_s, u"press"_s}, {u"press"_s, u"select"_s}, {u"response"_s, QJsonArray{2}}});
        QCOMPARE(stage().board.options[2].state, OptionState::Selected);
        vote(ada, right());
        QCOMPARE(you(ada, "news"), u"You climb to $100."_s);
        QCOMPARE(buttons(gran), u"Next: Ben");
        press(gran, "goOn");

        press(ben, "walkAway");
        QCOMPARE(buttons(ben), u"Walk away|Keep playing");
        press(ben, "back");
        press(ben, "lifeline", Lifeline::PhoneAFriend);
        press(ben, "back");
        QCOMPARE(phase(), Phase::Asking);
        press(ben, "lifeline", Lifeline::PhoneAFriend);
        press(ben, "friend", 2);
        QCOMPARE(game().turn().advice->character, 2);
        press(ben, "walkAway");
        press(ben, "confirm");
        QCOMPARE(game().turn().verdict, Verdict::WalkedAway);
    }

    void sideScoresChangeNoPrizeAndOutlastAKill()
    {
        takeTurns(rules("classic").shortenedTo(2));
        vote(ben, right());
        vote(gran, right());
        m_game->killAndResume();
        m_game->wait(10s);
        QCOMPARE(you(gran, "vote"), right());
        vote(ada, wrong());
        QCOMPARE(you(ben, "sideScore"), 1);
        QCOMPARE(you(ben, "score"), u"$0"_s);
        for (int question = 1; question <= 2; ++question) {
            press(ada, "goOn");
            vote(ada, wrong());
            vote(gran, right());
            vote(ben, right());
        }
        press(ada, "goOn");
        QStringList listed;
        for (const SofaSeatScene &seat : (*m_game)->result().sideScores)
            listed.append(seat.name + QString::number(seat.sideScore));
        QCOMPARE(listed.join(u' '), u"Gran3 Ben1 Ada0");
        QCOMPARE(game().prize(0), 0);
        QCOMPARE(game().prize(1), 200);
        QCOMPARE(you(gran, "news"), u"You had 3 of 3 right."_s);
    }

    void nothingIsGivenAwayDuringTheSuspense()
    {
        m_game.reset();
        m_game = std::make_unique<HomeGame>(m_phones, Pace::Show);
        takeTurns();
        while (phase() != Phase::Asking)
            m_game->wait(1s);
        vote(ben, right());
        vote(ada, right());
        QCOMPARE(phase(), Phase::Suspense);
        vote(gran, wrong());
        for (const SocketId phone : {ada, ben, gran}) {
            QVERIFY(you(phone, "right").isUndefined() && screen(phone, "answer").isUndefined());
            QVERIFY(you(phone, "news").isUndefined() && you(phone, "sideScore").toInt() == 0);
        }
        QCOMPARE(you(ada, "score"), u"$0"_s);
        for (const SofaSeatScene &seat : stage().sofa)
            QVERIFY(seat.state == State::Decided && seat.sideScore == 0);
        m_game->wait(5s);
        QCOMPARE(stage().sofa.size(), 2);
        QVERIFY(stage().sofa[0].state == State::Right && stage().sofa[1].state == State::Wrong);
        QCOMPARE(you(ada, "score"), u"$100"_s);
    }

    void thoseWhoPlayAlongAreTheAudience()
    {
        takeTurns();
        vote(ben, 0);
        press(ada, "lifeline", Lifeline::AskTheAudience);
        QCOMPARE(buttons(ada), u"Show the votes");
        vote(gran, 2);
        QTRY_VERIFY(game().turn().audience);
        QCOMPARE(game().turn().audience->percentages, QList({50, 0, 50, 0}));
        QCOMPARE(stage().audience->source, u"The room says");
        m_game->settle();
        vote(ada, right());

        press(ada, "goOn");
        press(ben, "lifeline", Lifeline::AskTheAudience);
        press(ben, "confirm");
        QCOMPARE(game().turn().audience->audience, Audience::Simulated);
        QCOMPARE(screen(gran, "kind"), u"open"_s);
    }

    void theWebStandsInWhenNobodyHasVoted()
    {
        const FakeWiki wiki(sending(response(200, veldanyPage())));
        m_game->context().isOffline = false;
        m_game->context().lookupUrlFlag = wiki.apiUrl();
        Deck deck = deckInOrder(rules("classic"), 2);
        deck.piles[0][0] = {.prompt = u"What is the capital city of Veldany?"_s,
                            .options = {u"Tessin"_s, u"Orla"_s, u"Brume"_s, u"Aune"_s},
                            .answer = 1};
        takeTurns(rules("classic"), deck);
        press(ada, "lifeline", Lifeline::AskTheAudience);
        press(ada, "confirm");
        QTRY_VERIFY(game().turn().audience);
        QCOMPARE(game().turn().audience->audience, Audience::Web);
    }

    void aDoubleDipsFirstTryIsNotTakenTwice()
    {
        Rules dipping = rules("classic");
        dipping.lifelines << Lifeline::DoubleDip;
        takeTurns(dipping);
        press(ada, "lifeline", Lifeline::DoubleDip);
        const QJsonObject first{{u"type"_s, u"vote"_s}, {u"option"_s, 3}, {u"round"_s, screen(ada, "round")}};
        send(ada, first);
        send(ada, first);
        QVERIFY(game().hasOpenQuestion());
        QVERIFY(screen(ada, "options")[3].isNull());
        vote(ada, right());
        QCOMPARE(game().prize(0), 100);
    }

    void eachKindIsLockedInFromThePhone()
    {
        const QList<QJsonValue> keys{QJsonArray{0, 2}, QJsonArray{2, 0, 1}, QJsonArray{2, 0}, u"lima"_s,
                                     u"3,14"_s};
        Rules everyKindOf = rules("marathon").shortenedTo(5);
        Deck deck = deckInOrder(everyKindOf);
        everyKindOf.kinds = everyKind;
        deck.piles[0] = otherKinds().mid(0, 5);
        m_game->start(everyKindOf, {{u"Ada"_s}}, deck);
        for (const QJsonValue &key : keys) {
            press(ada, "goOn");
            send(ada, {{u"type"_s, u"press"_s}, {u"press"_s, u"select"_s}, {u"response"_s, QJsonArray{1}}});
            send(ada, {{u"type"_s, u"answer"_s}, {u"response"_s, key}});
            QCOMPARE(game().turn().verdict, Verdict::Right);
        }
    }

    void aPlayerWhoJoinsLateTakesTheHotSeat()
    {
        m_game->start(rules("classic"), {{u"Dad"_s}});
        pressEnter();
        QCOMPARE(m_phones->say(4, {{u"type"_s, u"knock"_s}})[u"names"], QJsonArray{u"Dad"_s});
        join(5, u"dad"_s);
        m_game->settle();
        QCOMPARE(you(5, "hotSeat"), true);
        QCOMPARE(stage().sofa.size(), 3);
    }
};

HOTSEAT_SUITE(PlayAlongTest, QCoreApplication)
#include "playalongtest.moc"
