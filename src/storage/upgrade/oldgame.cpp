#include "storage/upgrade/oldgame.h"

#include "core/gamejson.h"
#include "core/quizjson.h"
#include "core/scores.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// The answer was an index, and the picture two keys of the question itself.
QJsonObject upgradedQuestion(QJsonObject json)
{
    json[u"answer"] = optionLetter(json.value(u"answer").toInt(-1));
    const QJsonValue alt = json.take(u"altText");
    json[u"picture"] = QJsonObject{{u"data"_s, json.value(u"picture")}, {u"alt"_s, alt}};
    return json;
}

QJsonArray upgradedPiles(const QJsonValue &piles)
{
    QJsonArray all;
    for (const auto &pile : piles.toArray()) {
        QJsonArray questions;
        for (const auto &question : pile.toArray())
            questions.append(upgradedQuestion(question.toObject()));
        all.append(questions);
    }
    return all;
}

/// The same moves in today's lines, with a class still as the one player that it was.
Result<GameLog> asGameByTurns(const QString &id, const QByteArray &bytes, const QString &path)
{
    QByteArrayList lines = bytes.split('\n');
    QJsonObject header = QJsonDocument::fromJson(lines.takeFirst()).object();
    QJsonObject deck = header.take(u"deck").toObject();
    for (const QString &key : {u"piles"_s, u"spares"_s})
        deck[key] = upgradedPiles(deck.value(key));
    const QJsonValue plan = header.value(u"plan");
    header[u"version"] = GameLog::inlineVersion;
    header[u"mode"] = static_cast<int>(plan[u"classMode"].toInt() > 0 ? ClassMode::HotSeat : ClassMode::None);
    header[u"title"] = plan[u"banks"][0][u"title"];
    header[u"language"] = plan[u"languages"][0];
    header[u"started"] = QFileInfo(path).lastModified().toMSecsSinceEpoch();
    for (QByteArray &line : lines) {
        if (QJsonObject move = QJsonDocument::fromJson(line).object(); move.contains(u"prompt")) {
            const QJsonValue name = move.take(u"move");
            line = GameLog::asLine({{u"move"_s, name}, {u"question"_s, upgradedQuestion(move)}}).chopped(1);
        }
    }
    return GameLog::parse(
        id, GameLog::asLine(header) + GameLog::asLine({{u"deck"_s, deck}}) + lines.join('\n'), path);
}

GameLog opened(const QString &id, const GameSetup &setup, const Deck &deck)
{
    GameLog log(id, setup, deck);
    log.bytes = log.openingLines(MediaForm::Inline);
    return log;
}

void add(GameLog &log, const QList<QuizEvent> &events)
{
    for (const QuizEvent &event : events) {
        if (!log.quiz.play(event))
            log.bytes += GameLog::asLine(toJson(event, MediaForm::Inline));
    }
}

void seat(GameLog &log, const QList<Participant> &pupils)
{
    for (const Participant &who : pupils)
        add(log, {Seated{who}});
}

/// Phones are matched by name: ids began again whenever the lobby forgot its class.
void admit(GameLog &log, const OldClassroom &room)
{
    for (Participant who : room.pupils) {
        const QList<Participant> seated = log.quiz.participants().values();
        const auto same = std::ranges::find(seated, who.name, &Participant::name);
        who.id = same == seated.end() ? log.quiz.nextId() : same->id;
        add(log, {Seated{who}});
    }
    log.door = room.door;
    log.holdsClass = true;
    log.bytes += GameLog::asLine(GameLog::doorLine(room.door));
}

bool belongsTo(const OldLesson &lesson, const GameLog &log)
{
    const QList<Turn> &turns = log.game.turns();
    const auto wasDealt = [&](const auto &entry) {
        const Turn turn = turns.value(entry.first - 1);
        return std::ranges::any_of(turn.switchedOut + QList{turn.question}, [&](const Question &dealt) {
            return dealt.id == entry.second.question.id && dealt.options == entry.second.question.options;
        });
    };
    return lesson.info.title == log.setup.info.title && !lesson.rounds.isEmpty()
           && std::all_of(lesson.rounds.keyValueBegin(), lesson.rounds.keyValueEnd(), wasDealt);
}

void addAudience(GameLog &log, const Turn &turn, const OldRound &old)
{
    const bool isStillDealt = old.question.id == turn.question.id;
    add(log, {Asked{isStillDealt ? turn.question : old.question}});
    const int round = log.quiz.current().value_or(0);
    add(log, old.responses(round));
    if (turn.audience || turn.verdict || !isStillDealt)
        add(log, {Closed{round}});
    if (turn.verdict && isStillDealt && countVotes(log.quiz.round()).answers > 0)
        add(log, {Revealed{round}});
}

void addClassTurn(GameLog &log, const Turn &turn, const OldRound &old)
{
    const QList<Question> shown = turn.switchedOut + QList{turn.question};
    for (const Question &question : shown) {
        add(log, {question == shown.first() ? QuizEvent(Asked{question}) : QuizEvent(Replaced{question})});
        if (question.id == old.question.id)
            add(log, old.responses(*log.quiz.current()));
    }
    const int round = *log.quiz.current();
    if (turn.lockedIn && countVotes(log.quiz.round()).answers == 0)
        add(log, {Entered{.response = *turn.lockedIn}});
    if (turn.verdict)
        add(log, {Closed{round}, Revealed{round}});
    else if (const std::optional<Duration> limit = log.quiz.round().timeLeft; limit && turn.timeLeft)
        add(log, {TimeAdded{*turn.timeLeft - *limit}, ClockStopped{*turn.timeLeft}});
}

} // namespace

bool isOldGame(const QByteArray &bytes)
{
    // The keys of a line are sorted, so the version ends it.
    return bytes.left(bytes.indexOf('\n')).endsWith(R"("version":1})");
}

Result<GameLog> upgradeGame(const QString &id, const QByteArray &bytes, const QString &path,
                            const OldCompany &company)
{
    const Result<GameLog> byTurns = asGameByTurns(id, bytes, path);
    if (!byTurns)
        return byTurns;
    if (byTurns->damage)
        return Error{QCoreApplication::translate("Upgrade", "%1 is damaged, and was left as it is.")
                         .arg(QDir::toNativeSeparators(path))};
    if (byTurns->setup.mode == ClassMode::None)
        return byTurns;

    const auto found = std::find_if(company.lessons.rbegin(), company.lessons.rend(),
                                    [&](const OldLesson &each) { return belongsTo(each, *byTurns); });
    const OldLesson lesson =
        found == company.lessons.rend() ? OldLesson{.info = byTurns->setup.info} : *found;
    GameSetup setup = byTurns->setup;
    setup.info = lesson.info;
    setup.info.language = byTurns->setup.info.language;
    if (setup.plan.value(u"classMode") == static_cast<int>(ClassMode::Everyone)) {
        setup.mode = ClassMode::Everyone;
        if (!std::exchange(setup.players, {}).first().hasClock)
            setup.rules.seconds.clear();
    }

    GameLog log = opened(id, setup, byTurns->deck);
    if (setup.mode == ClassMode::HotSeat) {
        for (const Event &event : byTurns->game.events())
            log.bytes += GameLog::asLine(toJson(event, MediaForm::Inline));
        for (const QJsonObject &note : byTurns->notes)
            log.bytes += GameLog::asLine(GameLog::noteLine(note));
    }
    seat(log, lesson.pupils);
    // The class that was present may have been a later one.
    const auto isInLesson = [&lesson](const Participant &who) {
        return std::ranges::count(lesson.pupils, who.name, &Participant::name) > 0;
    };
    if (company.room && (lesson.pupils.isEmpty() || std::ranges::any_of(company.room->pupils, isInLesson)))
        admit(log, *company.room);
    for (int number = 1; const Turn &turn : byTurns->game.turns()) {
        if (setup.mode == ClassMode::Everyone)
            addClassTurn(log, turn, lesson.rounds.value(number));
        else if (lesson.rounds.contains(number))
            addAudience(log, turn, lesson.rounds.value(number));
        ++number;
    }
    return GameLog::parse(id, log.bytes, path);
}

GameLog upgradeLesson(const OldLesson &lesson)
{
    Rules rules{.prizeKind = PrizeKind::Points,
                .onWrongAnswer = WrongAnswer::PlayOn,
                .onTimeOut = WrongAnswer::PlayOn};
    for (int rung = 1; rung <= std::clamp<qsizetype>(lesson.rounds.size(), 1, maxRungs); ++rung)
        rules.ladder.prizes.append(rung);
    const QString id = u"%1-%2"_s.arg(lesson.info.started.toMSecsSinceEpoch()).arg(lesson.key);
    GameLog log =
        opened(id, {.mode = ClassMode::Everyone, .rules = rules, .info = lesson.info}, {{{}}, {0}, {{}}});
    seat(log, lesson.pupils);
    for (const OldRound &old : lesson.rounds) {
        add(log, {Asked{old.question}});
        const int round = log.quiz.current().value_or(0);
        add(log, old.responses(round) + QList<QuizEvent>{Closed{round}});
        if (log.quiz.current() && countVotes(log.quiz.round()).answers > 0)
            add(log, {Revealed{round}});
    }
    return log;
}

GameLog upgradeClassroom(const OldClassroom &room)
{
    GameLog log =
        opened(u"classroom"_s, {.mode = ClassMode::Lobby, .info = {.className = room.className}}, {});
    admit(log, room);
    return log;
}

} // namespace hotseat
