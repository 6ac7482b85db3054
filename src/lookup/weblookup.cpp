#include "lookup/weblookup.h"

#include "lookup/languagecode.h"
#include "lookup/reasons.h"
#include "lookup/researcher.h"

using namespace Qt::StringLiterals;

namespace hotseat {

using lookup::Researcher;

QUrl lookupUrl(const LookupSettings &settings, const QString &language)
{
    if (!settings.apiUrl.isEmpty())
        return settings.apiUrl;
    const QString code = lookup::primaryLanguage(language);
    // The Wikipedia in Norwegian Bokmål goes by the code for Norwegian.
    return QUrl(u"https://%1.wikipedia.org/w/api.php"_s.arg(code == "nb"_L1 ? u"no"_s : code));
}

WebLookup::WebLookup(LookupSettings settings, QObject *parent)
    : WebLookup(std::move(settings), LookupEnvironment(), parent)
{
}

WebLookup::WebLookup(LookupSettings settings, LookupEnvironment environment, QObject *parent)
    : QObject(parent)
    , m_settings(std::move(settings))
    , m_environment(std::move(environment))
{
    m_deadline.setSingleShot(true);
    m_deadline.setTimerType(Qt::PreciseTimer);
    connect(&m_deadline, &QTimer::timeout, this, &WebLookup::stopWaiting);
}

WebLookup::~WebLookup()
{
    m_thread.quit();
    m_thread.wait();
}

void WebLookup::ask(const LookupQuery &query)
{
    cancel();
    if (!m_researcher)
        startThread();
    m_answerSoFar = LookupAnswer{.reason = describe(lookup::Reason::TooSlow)};
    m_deadline.start(m_environment.deadline);
    QMetaObject::invokeMethod(m_researcher, [researcher = m_researcher, ticket = m_ticket, query,
                                             url = lookupUrl(m_settings, query.language)] {
        researcher->start(ticket, query, url);
    });
}

void WebLookup::cancel()
{
    if (!m_answerSoFar)
        return;
    m_answerSoFar.reset();
    ++m_ticket;
    m_deadline.stop();
    QMetaObject::invokeMethod(m_researcher, &Researcher::stop);
}

void WebLookup::stopWaiting()
{
    if (const std::optional<LookupAnswer> answer = m_answerSoFar) {
        cancel();
        Q_EMIT answered(*answer);
    }
}

/// The network has its own thread too, because finding the system's proxy can block for seconds.
void WebLookup::startThread()
{
    const auto report = [this](int ticket, const LookupAnswer &answer, Researcher::Standing standing) {
        QMetaObject::invokeMethod(this, [=, this] {
            if (ticket != m_ticket)
                return;
            m_answerSoFar = answer;
            if (standing == Researcher::Standing::Final)
                stopWaiting();
        });
    };
    m_researcher = lookup::hotseatResearcher(m_settings.contact, m_environment, report);
    m_researcher->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_researcher, &QObject::deleteLater);
    m_thread.start();
}

} // namespace hotseat
