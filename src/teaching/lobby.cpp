#include "teaching/lobby.h"

#include "formats/atomicwrite.h"
#include "formats/bankfile.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr int formatVersion = 1;
constexpr int interruptionSeconds = 15 * 60;

} // namespace

Lobby::Lobby(const DataFolder &folder)
    : m_folder(folder)
{
    connect(&m_room, &Classroom::rosterChanged, this, &Lobby::save);
    connect(&m_room, &Classroom::presenceChanged, this, &Lobby::changed);
    connect(&m_room, &Classroom::reached, this, &Lobby::changed);
}

QString Lobby::path() const
{
    return m_folder.file(u"classroom.json"_s);
}

bool Lobby::wasJustInterrupted() const
{
    const QFileInfo file(path());
    return file.exists() && file.lastModified().secsTo(QDateTime::currentDateTime()) < interruptionSeconds;
}

MaybeError Lobby::restore()
{
    if (!QFileInfo::exists(path()))
        return std::nullopt;
    const Result<QByteArray> bytes = readFileBytes(path());
    const QJsonObject json = QJsonDocument::fromJson(bytes ? *bytes : QByteArray()).object();
    if (json[u"version"] != formatVersion || m_room.restoreRoster(json[u"roster"].toObject())) {
        m_maySave = false;
        return Error{tr("%1 could not be read and was left as it is, so pupils have to join again.")
                         .arg(QDir::toNativeSeparators(path()))};
    }
    m_address = json[u"address"].toString();
    m_port = static_cast<quint16>(json[u"port"].toInt());
    m_className = json[u"class"].toString();
    m_lesson = json[u"lesson"].toInteger();
    return std::nullopt;
}

MaybeError Lobby::listenAgain()
{
    return m_address.isEmpty() ? std::nullopt : listen(QString(m_address), m_port);
}

MaybeError Lobby::listen(const QString &address, quint16 port)
{
    m_room.stop();
    const MaybeError error = m_room.listen(address, port);
    m_address = error ? QString() : address;
    m_port = m_room.port();
    save();
    return error;
}

void Lobby::stopListening()
{
    m_room.stop();
    m_address.clear();
    save();
}

void Lobby::forget()
{
    if (std::exchange(m_maySave, false))
        QFile::remove(path());
}

QStringList Lobby::seat(const ClassList &list, int teams, Chance &chance)
{
    QStringList failures;
    for (const QString &name : list.pupils) {
        const bool isSeated = std::ranges::any_of(m_room.pupils(), [&name](const Pupil &pupil) {
            return pupil.name.compare(name, Qt::CaseInsensitive) == 0;
        });
        if (const Result<PupilId> added = isSeated ? PupilId() : m_room.addPupil(name); !added)
            failures.append(tr("%1: %2").arg(name, added.error().message));
    }
    QHash<QString, PupilId> ids;
    QStringList names;
    for (const Pupil &pupil : m_room.pupils()) {
        ids[pupil.name] = pupil.id;
        names.append(pupil.name);
    }
    for (int number = 0; const QStringList &team : splitIntoTeams(names, std::max(1, teams), chance)) {
        const QString teamName = teams > 1 ? tr("Team %L1").arg(++number) : QString();
        for (const QString &name : team)
            m_room.setTeam(ids[name], teamName);
    }
    m_className = list.name;
    save();
    return failures;
}

void Lobby::setLesson(LessonKey lesson)
{
    m_lesson = lesson;
    save();
}

void Lobby::save()
{
    const QJsonObject json{{u"format"_s, "hotseat-classroom"_L1},
                           {u"version"_s, formatVersion},
                           {u"address"_s, m_address},
                           {u"port"_s, m_port},
                           {u"class"_s, m_className},
                           {u"lesson"_s, m_lesson},
                           {u"roster"_s, m_room.saveRoster()}};
    QDir().mkpath(m_folder.path());
    if (const MaybeError error =
            m_maySave ? writeAtomically(path(), QJsonDocument(json).toJson(QJsonDocument::Compact))
                      : std::nullopt) {
        m_maySave = false;
        Q_EMIT failed(error->message);
    }
    Q_EMIT changed();
}

} // namespace hotseat
