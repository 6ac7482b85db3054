#include "play/livelog.h"

#include "core/quizjson.h"

using namespace std::chrono_literals;

namespace hotseat {

LiveLog::LiveLog(const GameStore::Held &held)
    : m_id(held.log.id)
    , m_setup(held.log.setup)
    , m_quiz(held.log.quiz)
    , m_writer(held.writer)
{
    m_responseNews.setSingleShot(true);
    // Painting the stage more often than this delays acknowledgements on a computer with two cores.
    m_responseNews.setInterval(500ms);
    m_responseNews.callOnTimeout(this, [this] {
        m_isResponsePosted = false;
        Q_EMIT responded();
    });
    m_writer->watch([this] { postChange(); });
}

LiveLog::~LiveLog()
{
    m_writer->watch({});
}

std::optional<QuizRefusal> LiveLog::play(const QuizEvent &event, Receipt receipt)
{
    const std::lock_guard lock(m_mutex);
    if (const std::optional<QuizRefusal> refusal = m_quiz.play(event))
        return refusal;
    if (std::holds_alternative<ClockStopped>(event)) {
        m_writer->appendLightly(toJson(event));
        return std::nullopt;
    }
    m_writer->append(toJson(event), std::move(receipt));
    if (!std::holds_alternative<Responded>(event))
        postChange();
    else if (!m_isResponsePosted.exchange(true))
        QMetaObject::invokeMethod(&m_responseNews, qOverload<>(&QTimer::start), Qt::QueuedConnection);
    return std::nullopt;
}

Quiz LiveLog::quiz() const
{
    const std::lock_guard lock(m_mutex);
    return m_quiz;
}

void LiveLog::afterStoring(std::function<void(const Quiz &, const MaybeError &)> work)
{
    const std::lock_guard lock(m_mutex);
    m_writer->afterwards(
        [work = std::move(work), now = m_quiz](const MaybeError &error) { work(now, error); });
}

void LiveLog::postChange()
{
    if (m_isChangePosted.exchange(true))
        return;
    QMetaObject::invokeMethod(
        this,
        [this] {
            m_isChangePosted = false;
            Q_EMIT changed();
        },
        Qt::QueuedConnection);
}

} // namespace hotseat
