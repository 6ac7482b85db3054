#include "controllers/phones/roster.h"

#include "controllers/phones/roomlimits.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <array>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr auto formatName = "hotseat-room"_L1;
constexpr int formatVersion = 1;
constexpr int codeLength = 6;

/// The same for names that look the same, so that nobody can pass for a classmate by an unseen character.
QString nameKey(const QString &name)
{
    static const QRegularExpression unseen(
        uR"([\p{Cf}\p{Z}\x{34F}\x{115F}\x{1160}\x{2800}\x{FE00}-\x{FE0F}])"_s);
    return name.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(unseen);
}

} // namespace

Roster::Roster()
    : m_code(QString::number(QRandomGenerator::system()->bounded(100'000, 1'000'000)))
    , m_linkKey(newSecret().left(16))
{
}

Result<Roster> Roster::fromJson(const QJsonObject &json)
{
    const Error damaged{tr("The saved list of phones is damaged. Let the class join again.")};
    if (json["format"_L1] != formatName)
        return damaged;
    if (json["version"_L1].toInt() > formatVersion)
        return Error{tr("The list of phones was saved by a newer Hot Seat. Let the class join again.")};

    Roster roster;
    roster.m_code = json["code"_L1].toString();
    roster.m_linkKey = json["linkKey"_L1].toString();
    roster.m_isLocked = json["locked"_L1].toBool();
    const int nextId = json["nextId"_L1].toInt();
    if (roster.m_code.size() != codeLength || roster.m_linkKey.isEmpty() || nextId < 1)
        return damaged;
    const QJsonArray seats = json["pupils"_L1].toArray();
    for (const QJsonValue seat : seats) {
        const PupilId id = seat["id"_L1].toInt();
        const QString token = seat["token"_L1].toString();
        if (id < roster.m_nextId || id >= nextId || roster.withToken(token))
            return damaged;
        roster.m_nextId = id;
        if (!roster.add(seat["name"_L1].toString()))
            return damaged;
        roster.find(id)->team = seat["team"_L1].toString();
        roster.find(id)->score = seat["score"_L1].toString();
        roster.setToken(id, token);
    }
    roster.m_nextId = nextId;
    return roster;
}

QJsonObject Roster::toJson() const
{
    QHash<PupilId, QString> tokens;
    for (const auto &[token, id] : m_tokens.asKeyValueRange())
        tokens.insert(id, token);
    QJsonArray seats;
    for (const Pupil &pupil : m_pupils) {
        seats.append(QJsonObject{{u"id"_s, pupil.id},
                                 {u"name"_s, pupil.name},
                                 {u"team"_s, pupil.team},
                                 {u"score"_s, pupil.score},
                                 {u"token"_s, tokens.value(pupil.id)}});
    }
    return {{u"format"_s, formatName}, {u"version"_s, formatVersion}, {u"code"_s, m_code},
            {u"linkKey"_s, m_linkKey}, {u"locked"_s, m_isLocked},     {u"nextId"_s, m_nextId},
            {u"pupils"_s, seats}};
}

QString Roster::cleanName(const QString &typed)
{
    // Direction overrides would turn the text around a name. Joiners stay: Persian and emoji need them.
    static const QRegularExpression unsafe(
        uR"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}\x{FFFC}\x{FFFE}\x{FFFF}])"_s);
    if (!typed.isValidUtf16())
        return {};
    const QString name =
        typed.simplified().remove(unsafe).simplified().normalized(QString::NormalizationForm_C);
    return name.size() > roomlimits::nameLength || nameKey(name).isEmpty() ? QString() : name;
}

QString Roster::newSecret()
{
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->fillRange(bits.data(), bits.size());
    return QString::fromLatin1(QByteArray(reinterpret_cast<const char *>(bits.data()), sizeof bits).toHex());
}

bool Roster::isSecret(const QString &text)
{
    static const QRegularExpression secret(uR"(\A[0-9a-f]{32}\z)"_s);
    return secret.match(text).hasMatch();
}

bool Roster::isCode(const QString &typed) const
{
    QString digits;
    for (const QChar character : typed) {
        if (character.isDigit())
            digits += QString::number(character.digitValue());
        else if (character.isLetter())
            return false;
    }
    return digits == m_code;
}

Pupil *Roster::find(PupilId id)
{
    const auto found = m_pupils.find(id);
    return found == m_pupils.end() ? nullptr : &*found;
}

PupilId Roster::withName(const QString &name) const
{
    return m_names.value(nameKey(name));
}

MaybeError Roster::checkName(const QString &name, PupilId owner) const
{
    if (name.isEmpty())
        return Error{tr("Type a name of at most %1 characters.").arg(roomlimits::nameLength)};
    if (const PupilId holder = withName(name); holder && holder != owner)
        return Error{tr("Someone in the room is already called %1. Add an initial.").arg(name)};
    return std::nullopt;
}

Result<PupilId> Roster::add(const QString &name)
{
    const QString clean = cleanName(name);
    if (const MaybeError error = checkName(clean, 0))
        return *error;
    if (m_pupils.size() >= roomlimits::pupils)
        return Error{tr("The room is full: its limit is %1. Remove someone first.").arg(roomlimits::pupils)};
    const PupilId id = m_nextId++;
    m_pupils.insert(id, {.id = id, .name = clean});
    m_names.insert(nameKey(clean), id);
    return id;
}

MaybeError Roster::rename(PupilId id, const QString &name)
{
    Pupil *pupil = find(id);
    if (!pupil)
        return Error{tr("This pupil is no longer in the room.")};
    const QString clean = cleanName(name);
    if (const MaybeError error = checkName(clean, id))
        return error;
    m_names.remove(nameKey(std::exchange(pupil->name, clean)));
    m_names.insert(nameKey(clean), id);
    return std::nullopt;
}

void Roster::remove(PupilId id)
{
    setToken(id, {});
    m_names.remove(nameKey(m_pupils.take(id).name));
}

void Roster::setToken(PupilId id, const QString &token)
{
    Pupil *pupil = find(id);
    if (!pupil)
        return;
    if (pupil->hasPhone)
        m_tokens.remove(m_tokens.key(id));
    pupil->hasPhone = !token.isEmpty();
    if (pupil->hasPhone)
        m_tokens.insert(token, id);
}

} // namespace hotseat
