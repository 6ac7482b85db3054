#pragma once

#include "lookup/weblookup.h"
#include "play/audiencesource.h"

namespace hotseat {

class Settings;

/// Ask the audience, answered by a wiki.
class WebAudience : public AudienceSource
{
    Q_OBJECT

public:
    /// `languages` has one for each player.
    WebAudience(Settings &settings, const LookupSettings &lookup, QStringList languages,
                LookupEnvironment environment = {});

    void ask(const Turn &turn) override;
    void dismiss() override { m_lookup.cancel(); }
    QString status() const override { return tr("Searching %1…").arg(m_site); }
    QString progress() const override { return tr("The clock stands still."); }

private:
    void hear(const LookupAnswer &answer);

    Settings &m_settings;
    LookupSettings m_lookupSettings;
    QStringList m_languages;
    WebLookup m_lookup;
    QString m_site;
    Turn m_turn;
};

} // namespace hotseat
