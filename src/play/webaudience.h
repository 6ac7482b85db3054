#pragma once

#include "lookup/weblookup.h"

namespace hotseat {

class GameSession;
class Settings;

/// Ask the audience, answered by a wiki. When that cannot help, the session's simulated audience steps in.
class WebAudience : public QObject
{
    Q_OBJECT

public:
    /// `languages` has one for each player. The session owns this object.
    WebAudience(GameSession &session, Settings &settings, const LookupSettings &lookup,
                QStringList languages);

private:
    void ask();
    void hear(const LookupAnswer &answer);

    GameSession &m_session;
    Settings &m_settings;
    LookupSettings m_lookupSettings;
    QStringList m_languages;
    WebLookup m_lookup;
    QString m_site;
};

} // namespace hotseat
