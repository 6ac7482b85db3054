#pragma once

#include "lookup/research.h"
#include "lookup/researcher.h"
#include "lookup/wikiclient.h"

namespace hotseat::lookup {

/// Asks a MediaWiki, round by round, until it is sure or has nothing more to ask.
class WikiResearcher : public Researcher
{
public:
    WikiResearcher(const QString &contact, const LookupEnvironment &environment, Report report);

    void start(int ticket, const LookupQuery &query, const QUrl &apiUrl) override;
    void stop() override;

private:
    bool isSure() const;
    void sendRound();
    void take(const Result<WikiReply> &reply);

    WikiClient *m_client;
    Report m_report;
    int m_ticket = 0;
    QUrl m_apiUrl;
    std::optional<Indexer> m_indexer;
    std::optional<Research> m_research;
    qsizetype m_awaited = 0;
    bool m_roundBroughtReply = false;
    MaybeError m_failure; ///< The first for this question.
    LookupAnswer m_answer;
};

} // namespace hotseat::lookup
