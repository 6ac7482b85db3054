// A PhoneServer on loopback that takes a JSON command on each line of its input, and answers with its state.
#include "controllers/cards/camerasite.h"
#include "controllers/phones/phoneserver.h"
#include "play/homescreenwriter.h"
#include "support/homegame.h"
#include "support/staging.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTranslator>

#include <iostream>
#include <thread>

using namespace hotseat;
using namespace Qt::StringLiterals;

namespace {

/// Stands in for a catalogue of a right-to-left language.
class MirrorTranslator : public QTranslator
{
public:
    bool isEmpty() const override { return false; }
    QString translate(const char *, const char *source, const char *, int) const override
    {
        return QHash<QByteArray, QString>{{"en", u"ar"_s},
                                          {"Join the game", u"انضم إلى اللعبة"_s},
                                          {"Your name", u"اسمك"_s},
                                          {"Tap your answer. You have one try.", u"اختر إجابتك."_s}}
            .value(source);
    }
};

void takeStep(test::Staging &stage, const QString &action, const QJsonObject &command)
{
    using Kind = SharedScreen::Kind;
    const QString text = command[u"text"].toString();
    const QHash<QString, Notice> notices{
        {u"pause"_s, Notice::Paused}, {u"takeBack"_s, Notice::Undone}, {u"end"_s, Notice::LessonEnded}};
    stage.screen.notice = notices.value(action);
    if (action == "open"_L1) {
        stage.ask({.prompt = command[u"prompt"].toString(),
                   .options = optionsOf(command[u"options"].toVariant().toStringList()),
                   .answer = command[u"answer"].toInt(),
                   .picture = {MediaFile(QByteArray::fromBase64(command[u"picture"].toString().toLatin1())),
                               command[u"altText"].toString()}},
                  command[u"heading"].toString());
    } else if (action == "fifty"_L1) {
        stage.screen.removed = {command[u"first"].toInt(), command[u"second"].toInt()};
        stage.show();
    } else if (action == "clock"_L1) {
        stage.screen.timeLeft = std::chrono::seconds(command[u"seconds"].toInt());
        stage.screen.isClockRunning = true;
        stage.show(Kind::Open);
    } else if (action == "reveal"_L1) {
        stage.show(Kind::Revealed,
                   Solution{.right = stage.log.quiz().round().rightResponses(), .explanation = {text}});
    } else if (action == "end"_L1) {
        stage.screen = {Kind::End, Notice::LessonEnded};
        stage.show();
    } else {
        stage.show(Kind::Closed);
    }
}

MaybeError obey(PhoneServer &server, test::Staging &stage, const QJsonObject &command)
{
    const QString action = command[u"do"].toString();
    const QString text = command[u"text"].toString();
    const int pupil = command[u"pupil"].toInt();
    MaybeError error;
    if (action == "listen"_L1) {
        error = server.listen(u"127.0.0.1"_s, command[u"port"].toInt());
    } else if (action == "restore"_L1) {
        for (const auto &seat : command[u"roster"].toArray())
            stage.log.play(*quizEventFromJson(seat.toObject()));
        server.source()->sendTo(&stage.log);
    } else if (action == "score"_L1) {
        stage.scores[pupil] = text;
        stage.show();
    } else if (action == "team"_L1) {
        server.change([&](PhoneProtocol &phones) { phones.setTeam(pupil, text); });
    } else if (action == "rename"_L1) {
        server.change([&](PhoneProtocol &phones) { error = phones.rename(pupil, text); });
    } else if (action == "list"_L1) {
        server.change([&](PhoneProtocol &phones) {
            for (const QString &name : command[u"names"].toVariant().toStringList())
                phones.identify(*phones.add(name), {.pupil = name, .nickname = text});
        });
    } else if (action == "dismiss"_L1) {
        server.change([](PhoneProtocol &phones) { phones.reseat(Roster({}, 100)); });
    } else if (action == "remove"_L1) {
        server.change([&](PhoneProtocol &phones) { phones.remove(pupil); });
    } else if (action != "look"_L1) {
        takeStep(stage, action, command);
    }
    return error;
}

/// Run from the phones alone, until the input ends: a lobby, a party of two questions, and then a game by
/// turns.
int hostGameNight()
{
    PhoneServer server;
    server.change([](PhoneProtocol &phones) { phones.setCompany(Company::Home); });
    test::Staging lobby(server.source());
    test::HomeGame game(server.source());
    server.source()->show(lobbyScene(LobbyState::ReadyToStart));
    const auto playTurns = [&game](const Press &press) {
        if (press.button == Press::Button::Rematch)
            QTimer::singleShot(0, [&game] { game.start(test::rules("classic"), {{u"Ada"_s}}); });
    };
    QObject::connect(&lobby.log, &LiveLog::pressed, [&] {
        Rules party = test::rules("party").shortenedTo(2);
        party.seconds.clear();
        game.start(party);
        QObject::connect(game->log().get(), &LiveLog::pressed, playTurns);
    });
    const MaybeError error = server.listen(u"127.0.0.1"_s, 0);
    const QJsonObject state{{u"error"_s, error.value_or(Error()).message}, {u"joinUrl"_s, server.joinUrl()}};
    std::cout << QJsonDocument(state).toJson(QJsonDocument::Compact).constData() << '\n' << std::flush;
    const std::jthread reader([] {
        std::cin.ignore(std::numeric_limits<std::streamsize>::max());
        QMetaObject::invokeMethod(QCoreApplication::instance(), &QCoreApplication::quit,
                                  Qt::QueuedConnection);
    });
    return QCoreApplication::exec();
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    MirrorTranslator mirror;
    if (QCoreApplication::arguments().contains("--right-to-left"_L1))
        QCoreApplication::installTranslator(&mirror);
    if (QCoreApplication::arguments().contains("--game-night"_L1))
        return hostGameNight();

    CardDesk cards;
    CameraSite camera(cards, steadyTime);
    PhoneServer server(steadyTime, &camera);
    test::Staging stage(server.source());
    cards.source()->sendTo(&stage.log);
    const QString cameraPath = camera.invite();
    for (std::string line; std::getline(std::cin, line);) {
        const MaybeError error =
            obey(server, stage, QJsonDocument::fromJson(QByteArray::fromStdString(line)).object());
        cards.source()->show({stage.screen});
        const Quiz quiz = stage.log.quiz();
        const Round round = quiz.current() ? quiz.round() : Round();
        QJsonArray votes;
        for (const auto &[who, answer] : round.answers.asKeyValueRange())
            votes.append(QJsonArray{who, optionsIn(answer.response).value(0)});
        QJsonArray roster;
        for (const Participant &who : quiz.participants())
            roster.append(toJson(QuizEvent(Seated{who})));
        const QJsonObject state{{u"error"_s, error ? error->message : QString()},
                                {u"port"_s, server.port()},
                                {u"code"_s, server.admission().code},
                                {u"joinUrl"_s, server.joinUrl()},
                                {u"cameraUrl"_s, server.pageUrl() + cameraPath},
                                {u"roster"_s, roster},
                                {u"votes"_s, votes}};
        std::cout << QJsonDocument(state).toJson(QJsonDocument::Compact).constData() << '\n' << std::flush;
    }
    cards.source()->sendTo(nullptr);
}
