#pragma once

#include "lookup/research.h"
#include "lookup/wikiclient.h"

namespace hotseat::lookup {

/// Carries out the research for one question at a time, and reports its answer after every reply.
class Researcher : public QObject
{
    Q_OBJECT

public:
    Researcher(const QString &contact, const LookupEnvironment &environment);

    /// Drops any earlier question. The ticket comes back with every signal about this one.
    void start(int ticket, const LookupQuery &query, const QUrl &apiUrl);
    void stop();

Q_SIGNALS:
    void progressed(int ticket, const hotseat::LookupAnswer &answerSoFar);
    void finished(int ticket, const hotseat::LookupAnswer &answer);

private:
    bool isSure() const;
    void sendRound();
    void take(const Result<WikiReply> &reply);

    WikiClient *m_client;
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
