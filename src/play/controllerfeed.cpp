#include "play/controllerfeed.h"

#include "core/scores.h"
#include "play/wording.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

namespace hotseat {

namespace {

/// A whole class fetches the picture over one Wi-Fi.
QByteArray shrunk(const QByteArray &data)
{
    constexpr int largestBytes = 150'000;
    constexpr QSize largest(800, 800);
    const QImage image = data.size() > largestBytes ? QImage::fromData(data) : QImage();
    if (image.isNull())
        return data;
    QImage small(image.size().scaled(largest.boundedTo(image.size()), Qt::KeepAspectRatio).expandedTo({1, 1}),
                 QImage::Format_RGB32);
    small.fill(Qt::white);
    QPainter(&small).drawImage(0, 0,
                               image.scaled(small.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    QBuffer buffer;
    return small.save(&buffer, "JPEG", 80) ? buffer.data() : data;
}

} // namespace

/// What the session was doing, for another thread to read.
struct ControllerFeed::Moment {
    QString gameId;
    ClassMode mode;
    Phase phase;
    bool isPaused;
    bool isVoting;
    Notice hostsStep;
    std::optional<Spotlight> spotlight;
    std::optional<Dial> dial;
};

struct ControllerFeed::Pictures {
    MediaFile original;
    MediaFile small;
};

ControllerFeed::ControllerFeed(LiveLog &log, const Session &session)
    : m_log(log)
    , m_session(session)
    , m_pictures(std::make_shared<Pictures>())
{
}

void ControllerFeed::publish(Voting voting)
{
    if (m_sources.isEmpty())
        return;
    const Moment moment{m_log.id(),
                        m_log.setup().mode,
                        m_session.phase(),
                        m_session.isPaused(),
                        voting == Voting::Yes,
                        m_session.hostsStep(),
                        m_session.spotlight(),
                        m_session.dial()};
    m_log.afterStoring([moment, sources = m_sources,
                        weak = std::weak_ptr(m_pictures)](const Quiz &quiz, const MaybeError &error) {
        const std::shared_ptr<Pictures> pictures = weak.lock();
        if (!pictures)
            return;
        ControllerScene scene = sceneOf(moment, quiz);
        scene.isStored = !error;
        if (MediaFile &file = scene.shared.picture.file; !file.isEmpty()) {
            if (std::exchange(pictures->original, file) != file)
                pictures->small = MediaFile(shrunk(file.load()));
            file = pictures->small;
        }
        for (const std::shared_ptr<ResponseSource> &source : sources)
            source->show(scene);
    });
}

ControllerScene ControllerFeed::sceneOf(const Moment &moment, const Quiz &quiz)
{
    ControllerScene scene{sharedScreen(moment, quiz)};
    const Round round = quiz.rounds().value(scene.shared.round);
    QHash<Money, QString> prizeTexts;
    const auto prizeOf = [&](const Respondent &who) {
        const Money prize = prizeFor(quiz, scoreOf(quiz, who));
        return prizeTexts.contains(prize) ? prizeTexts[prize]
                                          : prizeTexts[prize] = quiz.rules().prizeText(prize);
    };
    QHash<QString, QString> teamScores;
    for (const QString &team : teamsOf(quiz))
        teamScores[team] = tr("%1: %2").arg(team, prizeOf({.team = team}));
    for (const Participant &who : quiz.participants()) {
        OwnScreen &own = scene.own[who.id];
        if (moment.mode == ClassMode::Everyone)
            own.score = who.team.isEmpty() ? prizeOf({who.id}) : teamScores[who.team];
        if (const auto given = round.answers.find(who.id); given != round.answers.end())
            own.answer = *given;
        own.isTeamAnsweredFor = round.teamEntries.contains(who.team);
    }
    return scene;
}

SharedScreen ControllerFeed::sharedScreen(const Moment &moment, const Quiz &quiz)
{
    using Kind = SharedScreen::Kind;
    const bool isRace = moment.mode == ClassMode::FastestFinger;
    if (moment.phase == Phase::Finished)
        return {isRace ? Kind::Waiting : Kind::End};
    const Notice notice = moment.isPaused                 ? Notice::Paused
                          : moment.phase == Phase::Struck ? Notice::Struck
                                                          : moment.hostsStep;
    const std::optional<int> index =
        moment.spotlight ? quiz.roundOf(moment.spotlight->question) : std::nullopt;
    if (!index || moment.phase < Phase::Asking || moment.phase == Phase::Struck)
        return {Kind::Waiting, notice};

    const Round &round = quiz.rounds()[*index];
    SharedScreen screen{.kind = Kind::Closed,
                        .notice = notice,
                        .gameId = moment.gameId,
                        .round = *index,
                        .heading =
                            isRace ? Wording::name(moment.mode) : Wording::question(moment.spotlight->number),
                        .text = round.question.prompt.plain(),
                        .options = plainTexts(round.question.options),
                        .removed = round.removed,
                        .picture = round.question.picture};
    if (round.state == RoundState::Revealed) {
        screen.kind = Kind::Revealed;
        screen.explanation = round.question.explanation.plain();
        for (const Response &right : round.rightResponses())
            screen.rightOptions.append(optionsIn(right).value(0));
    } else if (round.state == RoundState::Open && moment.isVoting && !moment.isPaused) {
        screen.kind = Kind::Open;
        if (moment.dial && !goesByTurns(moment.mode)) {
            screen.timeLeft = moment.dial->left;
            screen.isClockRunning = moment.dial->isRunning;
        }
    }
    return screen;
}

} // namespace hotseat
