#include "lookup/wikiresearcher.h"

#include "lookup/reasons.h"

#include <algorithm>

namespace hotseat::lookup {

Researcher *hotseatResearcher(const QString &contact, const LookupEnvironment &environment,
                              const Researcher::Report &report)
{
    return new WikiResearcher(contact, environment, report);
}

WikiResearcher::WikiResearcher(const QString &contact, const LookupEnvironment &environment, Report report)
    : m_client(new WikiClient(contact, environment, this))
    , m_report(std::move(report))
{
    connect(m_client, &WikiClient::replied, this, &WikiResearcher::take);
}

void WikiResearcher::start(int ticket, const LookupQuery &query, const QUrl &apiUrl)
{
    stop();
    m_ticket = ticket;
    if (!isWebUrl(apiUrl)) {
        m_report(m_ticket, {.reason = describe(Reason::BadAddress)}, Standing::Final);
        return;
    }
    m_apiUrl = apiUrl;
    Allowance allowance;
    if (const std::optional<int> left = m_client->requestsLeft())
        allowance = {Allowance::least, std::clamp(*left, Allowance::least, Allowance::most)};
    m_research.emplace(query, m_indexer.emplace(query.language), allowance);
    m_answer = m_research->answer();
    m_roundBroughtReply = true;
    sendRound();
}

void WikiResearcher::stop()
{
    m_client->abort();
    m_research.reset();
    m_indexer.reset();
    m_failure.reset();
}

/// Introductions alone are not enough, because the article on the subject may say otherwise further down.
bool WikiResearcher::isSure() const
{
    constexpr int sureVotes = 95;
    const auto isWhole = [](const IndexedArticle &article) { return !article.source.wikitext.isEmpty(); };
    return m_answer.isHelpful && std::ranges::max(m_answer.votes) >= sureVotes
           && std::ranges::any_of(m_research->articles(), isWhole);
}

void WikiResearcher::sendRound()
{
    // A wiki that failed a whole round is left in peace.
    const QList<WikiRequest> round =
        m_roundBroughtReply && !isSure() ? m_research->nextRound() : QList<WikiRequest>();
    if (round.isEmpty()) {
        m_report(m_ticket, m_answer, Standing::Final);
        stop();
        return;
    }
    m_awaited = round.size();
    m_roundBroughtReply = false;
    for (const WikiRequest &request : round)
        m_client->fetch(m_apiUrl, request);
}

void WikiResearcher::take(const Result<WikiReply> &reply)
{
    if (reply) {
        m_research->add(*reply);
        m_roundBroughtReply = true;
    } else if (!m_failure) {
        m_failure = reply.error();
    }
    m_answer = m_research->answer();
    if (!m_answer.isHelpful && m_failure)
        m_answer.reason = m_failure->message;

    // This answer is used only if time runs out, and then that is why it is no better.
    LookupAnswer answerSoFar = m_answer;
    if (!m_answer.isHelpful && !m_failure)
        answerSoFar.reason = describe(Reason::TooSlow);
    m_report(m_ticket, answerSoFar, Standing::SoFar);

    if (--m_awaited == 0)
        sendRound();
}

} // namespace hotseat::lookup
