#include "play/webaudience.h"

#include "play/gamesession.h"
#include "storage/settings.h"

using namespace Qt::StringLiterals;

namespace hotseat {

WebAudience::WebAudience(GameSession &session, Settings &settings, const LookupSettings &lookup,
                         QStringList languages)
    : QObject(&session)
    , m_session(session)
    , m_settings(settings)
    , m_lookupSettings(lookup)
    , m_languages(std::move(languages))
    , m_lookup(lookup)
{
    session.setAudienceCall([this] { ask(); });
    connect(&session, &GameSession::audienceDismissed, &m_lookup, &WebLookup::cancel);
    connect(&m_lookup, &WebLookup::answered, this, &WebAudience::hear);
}

void WebAudience::ask()
{
    const Turn &turn = m_session.game().turn();
    LookupQuery query{.prompt = turn.question.prompt, .language = m_languages.value(turn.player)};
    for (const int option : turn.optionsLeft())
        query.options.append(turn.question.options[option]);
    m_site = lookupUrl(m_lookupSettings, query.language).host();
    if (!m_settings.get(setting::lookupExplained)) {
        m_session.setNotice(tr("This lifeline sends the question and its options to %1, and nothing else. "
                               "Settings can switch it off.")
                                .arg(m_site));
        m_settings.set(setting::lookupExplained, true);
    }
    m_session.awaitAudience(tr("Searching %1…").arg(m_site));
    m_lookup.ask(query);
}

void WebAudience::hear(const LookupAnswer &answer)
{
    if (!answer.isHelpful) {
        m_session.hearSimulatedAudience(answer.reason);
        return;
    }
    const Turn &turn = m_session.game().turn();
    AudienceVoted voted{QList<int>(turn.question.options.size(), 0), Audience::Web, m_site};
    for (int index = 0; const int option : turn.optionsLeft())
        voted.percentages[option] = answer.votes.value(index++);
    if (const std::optional<LookupEvidence> &evidence = answer.evidence) {
        QStringList credit{evidence->title, evidence->siteName, evidence->licence};
        credit.removeAll(QString());
        voted.evidence = {m_settings.get(setting::quoteEvidence) ? evidence->text : QString(),
                          credit.join(u" · "_s), evidence->url.toString(QUrl::FullyEncoded)};
    }
    m_session.hearAudience(voted);
}

} // namespace hotseat
