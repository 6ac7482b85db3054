#pragma once

#include "controllers/phones/roomtypes.h"
#include "core/result.h"

#include <QCoreApplication>
#include <QHash>
#include <QJsonObject>
#include <QMap>

namespace hotseat {

/// Who is in the room, and the secrets that let them in: all that must outlive a crash.
class Roster
{
    Q_DECLARE_TR_FUNCTIONS(Roster)

public:
    /// Empty, with a new code and link key.
    Roster();
    static Result<Roster> fromJson(const QJsonObject &json);
    QJsonObject toJson() const;

    /// On one line, without control characters; empty if nothing visible is left or it is too long.
    static QString cleanName(const QString &typed);
    /// 128 bits from the system's secure source, as hexadecimal digits.
    static QString newSecret();
    static bool isSecret(const QString &text);

    const QString &code() const { return m_code; }
    const QString &linkKey() const { return m_linkKey; }
    /// Spaces and the script of the digits make no difference.
    bool isCode(const QString &typed) const;

    bool isLocked() const { return m_isLocked; }
    void setLocked(bool isLocked) { m_isLocked = isLocked; }

    /// In order of arrival.
    QList<Pupil> pupils() const { return m_pupils.values(); }
    Pupil *find(PupilId id);
    /// Each gives 0 when there is no such pupil.
    PupilId withName(const QString &name) const;
    PupilId withToken(const QString &token) const { return m_tokens.value(token); }

    Result<PupilId> add(const QString &name);
    [[nodiscard]] MaybeError rename(PupilId id, const QString &name);
    void remove(PupilId id);
    /// The token is the secret by which the pupil's phone proves who it is. Empty frees the seat.
    void setToken(PupilId id, const QString &token);

private:
    MaybeError checkName(const QString &name, PupilId owner) const;

    QString m_code;
    QString m_linkKey;
    bool m_isLocked = false;
    PupilId m_nextId = 1;
    QMap<PupilId, Pupil> m_pupils;
    QHash<QString, PupilId> m_names;
    QHash<QString, PupilId> m_tokens;
};

} // namespace hotseat
