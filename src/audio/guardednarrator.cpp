#include "audio/guardednarrator.h"

#include <QMutex>
#include <QRegularExpression>

using namespace std::chrono_literals;

namespace hotseat {
namespace {

/// eSpeak and Apple's voices obey commands in double square brackets even in plain text.
QString withoutCommands(const QString &text)
{
    static const QRegularExpression command(QStringLiteral(R"(\[(?=\[)|\p{Cc})"));
    return QString(text).replace(command, QStringLiteral(" ")).simplified();
}

} // namespace

std::chrono::milliseconds speakingAllowance(const QString &text)
{
    std::chrono::milliseconds allowance = 5s;
    for (const QChar character : text) {
        const bool isWholeWord =
            character.isNumber() || character.isSymbol() || character.script() == QChar::Script_Han;
        allowance += isWholeWord ? 700ms : 150ms;
    }
    return std::min<std::chrono::milliseconds>(allowance, 5min);
}

struct GuardedNarrator::Utterance {
    bool isAwaited()
    {
        const QMutexLocker lock(&mutex);
        return narrator;
    }

    QMutex mutex;
    /// Null once the narrator has lost interest.
    GuardedNarrator *narrator = nullptr;
};

GuardedNarrator::GuardedNarrator(Parts parts)
    : m_parts(std::move(parts))
    , m_engine(m_parts.makeEngine)
{
    m_deadline.setSingleShot(true);
    m_deadline.callOnTimeout(this, [this] {
        stop();
        Q_EMIT finished();
    });
}

GuardedNarrator::~GuardedNarrator()
{
    forgetUtterance();
}

bool GuardedNarrator::isAvailable()
{
    if (!m_isInstalled)
        m_isInstalled = m_parts.isInstalled();
    return *m_isInstalled;
}

void GuardedNarrator::say(const QString &text, const QLocale &locale)
{
    stop();
    const QString words = withoutCommands(text);
    if (words.isEmpty() || !isAvailable()) {
        m_deadline.start(0ms);
        return;
    }

    m_deadline.start(m_parts.allowance(words));
    m_utterance = std::make_shared<Utterance>();
    m_utterance->narrator = this;
    const auto finish = [this, utterance = m_utterance] {
        if (m_utterance != utterance)
            return;
        forgetUtterance();
        Q_EMIT finished();
    };
    const auto done = [utterance = m_utterance, finish] {
        const QMutexLocker lock(&utterance->mutex);
        if (utterance->narrator)
            QMetaObject::invokeMethod(utterance->narrator, finish, Qt::QueuedConnection);
    };
    m_engine.post([utterance = m_utterance, words, locale, done](SpeechEngine &engine) {
        if (utterance->isAwaited())
            engine.speak(words, locale, done);
    });
}

void GuardedNarrator::stop()
{
    if (m_utterance)
        m_engine.post([](SpeechEngine &engine) { engine.stop(); });
    forgetUtterance();
}

void GuardedNarrator::forgetUtterance()
{
    m_deadline.stop();
    if (const auto utterance = std::exchange(m_utterance, nullptr)) {
        const QMutexLocker lock(&utterance->mutex);
        utterance->narrator = nullptr;
    }
}

std::unique_ptr<Narrator> makeNarrator()
{
    return std::make_unique<GuardedNarrator>(GuardedNarrator::Parts{});
}

} // namespace hotseat
