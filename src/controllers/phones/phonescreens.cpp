#include "controllers/phones/phonescreens.h"

#include "controllers/phones/doorkeeper.h"
#include "core/jsonlists.h"

#include <QJsonDocument>

using namespace std::chrono_literals;

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Kind = SharedScreen::Kind;

QByteArray compact(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QLatin1StringView nameOf(Kind kind)
{
    return std::array{"waiting"_L1, "open"_L1, "closed"_L1, "revealed"_L1, "end"_L1}.at(
        static_cast<size_t>(kind));
}

QLatin1StringView nameOf(Notice notice)
{
    return std::array{""_L1,       "paused"_L1,   "newQuestion"_L1, "undone"_L1,
                      "struck"_L1, "remarked"_L1, "ended"_L1}
        .at(static_cast<size_t>(notice));
}

} // namespace

PhoneScreens::PhoneScreens()
    : m_sharedJson(sharedJson())
{
}

std::optional<QList<ParticipantId>> PhoneScreens::show(const ControllerScene &scene, Duration now)
{
    const SharedScreen &shared = scene.shared;
    m_timeOpen = timeOpen(now);
    if (shared.gameId != m_shared.gameId || shared.round != m_shared.round)
        beginRound(scene);
    m_openSince = shared.kind == Kind::Open ? std::optional(now) : std::nullopt;
    const bool hasNewClock = setClock(shared, now);
    m_shared = shared;
    const QByteArray before = std::exchange(m_sharedJson, sharedJson());

    QList<ParticipantId> changed;
    QHash<ParticipantId, Seat> seats;
    for (const auto &[id, own] : scene.own.asKeyValueRange()) {
        const Seat old = m_seats.value(id);
        Seat &seat = seats[id] = {own.score};
        if (own.answer) {
            seat.vote = optionsIn(own.answer->response).value(0);
            seat.isStored = scene.isStored || (old.isStored && old.vote == seat.vote);
        }
        if (own.answer && own.answer->isByHost())
            seat.notice = "entered"_L1;
        else if (own.isTeamAnsweredFor)
            seat.notice = "teamEntered"_L1;
        if (seat != old)
            changed.append(id);
    }
    m_seats = seats;
    return hasNewClock || before != m_sharedJson ? std::nullopt : std::optional(changed);
}

void PhoneScreens::beginRound(const ControllerScene &scene)
{
    m_roundSecret = newSecret();
    m_seats.clear();
    if (scene.shared.round >= 0)
        m_renamed.clear();
    // Votes still to come must not seem faster than those from before a crash.
    m_timeOpen = {};
    for (const OwnScreen &own : scene.own) {
        if (own.answer)
            m_timeOpen = std::max(m_timeOpen, own.answer->after.value_or(0ms));
    }
}

bool PhoneScreens::setClock(const SharedScreen &shared, Duration now)
{
    // A phone counts down by itself, and need not hear of less than this.
    constexpr Duration unnoticed = 500ms;
    const Duration left = shared.timeLeft.value_or(0ms);
    const bool hasChanged = shared.timeLeft.has_value() != m_shared.timeLeft.has_value()
                            || shared.isClockRunning != m_clock.isRunning()
                            || std::chrono::abs(left - m_clock.left(now)) > unnoticed;
    m_clock.set(left);
    m_clock.setRunning(shared.isClockRunning, now);
    return hasChanged;
}

void PhoneScreens::acknowledge(const Vote &vote)
{
    if (vote.roundSecret != m_roundSecret)
        return;
    m_seats[vote.who].vote = vote.option;
    m_seats[vote.who].isStored = vote.isStored;
}

void PhoneScreens::forgetSeats()
{
    m_seats.clear();
    m_renamed.clear();
}

std::optional<int> PhoneScreens::openRound(const QJsonValue &secret) const
{
    return m_shared.kind == Kind::Open && secret == m_roundSecret ? std::optional(m_shared.round)
                                                                  : std::nullopt;
}

QByteArray PhoneScreens::message(const Participant &who, Duration now) const
{
    const Seat seat = m_seats.value(who.id);
    QJsonObject you{{u"name"_s, who.name}, {u"team"_s, who.team}, {u"score"_s, seat.score}};
    if (seat.vote)
        you.insert(seat.isStored ? "vote"_L1 : "unsaved"_L1, *seat.vote);
    if (!seat.notice.isEmpty() || m_renamed.contains(who.id))
        you.insert("notice"_L1, seat.notice.isEmpty() ? "renamed"_L1 : seat.notice);
    QByteArray clock;
    if (m_shared.timeLeft)
        clock = R"(,"clock":)"
                + compact({{u"left"_s, static_cast<qint64>(m_clock.left(now).count())},
                           {u"running"_s, m_clock.isRunning()}});
    return R"({"you":)" + compact(you) + clock + R"(,"screen":)" + m_sharedJson + '}';
}

QByteArray PhoneScreens::sharedJson() const
{
    QJsonObject screen{{u"kind"_s, nameOf(m_shared.kind)}, {u"text"_s, m_shared.text}};
    if (m_shared.notice != Notice::None)
        screen["notice"_L1] = nameOf(m_shared.notice);
    if (!m_shared.hasQuestion())
        return compact(screen);
    QJsonArray options;
    for (int option = 0; option < m_shared.options.size(); ++option)
        options.append(m_shared.removed.contains(option) ? QJsonValue() : m_shared.options[option]);
    screen["round"_L1] = m_roundSecret;
    screen["heading"_L1] = m_shared.heading;
    screen["options"_L1] = options;
    if (!m_shared.picture.isEmpty()) {
        screen["picture"_L1] = QString::fromLatin1(picturePath());
        screen["altText"_L1] = m_shared.picture.altText;
    }
    if (!m_shared.rightOptions.isEmpty()) {
        screen["answer"_L1] = m_shared.rightOptions.first();
        screen["accepted"_L1] = toJson(m_shared.rightOptions);
        screen["explanation"_L1] = m_shared.explanation;
    }
    return compact(screen);
}

QByteArray PhoneScreens::picturePath() const
{
    return "/picture/" + m_roundSecret.toLatin1();
}

std::optional<WebFile> PhoneScreens::picture(const QByteArray &path) const
{
    const QByteArray &bytes = m_shared.picture.file.load();
    if (bytes.isEmpty() || path != picturePath())
        return std::nullopt;
    return WebFile{bytes.startsWith("\x89PNG") ? "image/png" : "image/jpeg", bytes};
}

} // namespace hotseat
