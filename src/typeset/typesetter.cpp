#include "typeset/typesetter.h"

#include "typeset/mathjax.h"

#include <QThread>

namespace hotseat {

namespace {

constexpr qsizetype cacheBytes = 48 << 20;
constexpr qsizetype mostShown = 16;
/// Few enough that the first are still in the cache when the last are done.
constexpr qsizetype mostAhead = 1000;

QStringList formulasOf(const Content &content)
{
    return content.isRich() ? content.formulas() : QStringList();
}

void putFirst(QStringList &queue, const QStringList &sources, qsizetype most)
{
    queue = sources + queue;
    queue.removeDuplicates();
    queue.resize(std::min(queue.size(), most));
}

} // namespace

Typesetter::Typesetter(Clock clock, QObject *parent)
    : QObject(parent)
    , m_clock(std::move(clock))
    , m_ready(cacheBytes)
{
}

Typesetter::~Typesetter()
{
    Lock lock(m_mutex);
    m_isQuitting = true;
    m_changed.notify_all();
    lock.unlock();
    if (m_worker)
        m_worker->wait();
}

void Typesetter::prepare(const QList<Content> &contents)
{
    QStringList sources;
    for (const Content &content : contents) {
        if (sources.size() < mostAhead)
            sources += formulasOf(content);
    }
    if (sources.isEmpty())
        return;
    const Lock lock(m_mutex);
    putFirst(m_ahead, sources, mostAhead);
    wakeWorker();
}

TypesetText Typesetter::set(const Content &content)
{
    const QStringList sources = formulasOf(content);
    TypesetText::Formulas formulas;
    QStringList missing;
    Lock lock(m_mutex);
    for (const QString &latex : sources) {
        if (const SharedFormula *formula = m_ready.object(latex))
            formulas.insert(latex, *formula);
        else
            missing.append(latex);
    }
    if (!missing.isEmpty()) {
        putFirst(m_shown, missing, mostShown);
        wakeWorker();
    }
    lock.unlock();
    return TypesetText(content, formulas);
}

TypesetText Typesetter::setAndWait(const Content &content)
{
    TypesetText::Formulas formulas;
    for (const QString &latex : formulasOf(content)) {
        Lock lock(m_mutex);
        while (!m_ready.contains(latex)) {
            if (!m_awaited.contains(latex)) {
                m_awaited.append(latex);
                wakeWorker();
            }
            m_changed.wait(lock);
        }
        formulas.insert(latex, *m_ready.object(latex));
    }
    return TypesetText(content, formulas);
}

/// The caller holds the lock.
void Typesetter::wakeWorker()
{
    if (!m_worker) {
        m_worker.reset(QThread::create([this] { work(); }));
        m_worker->setStackSize(MathJax::stackSize);
        m_worker->start();
    }
    m_changed.notify_all();
}

void Typesetter::work()
{
    MathJax mathJax(m_clock, [this] { return m_isQuitting.load(); });
    while (const std::optional<QString> latex = nextSource())
        keep(*latex, mathJax.typeset(*latex));
}

/// Waits for one. It stays in its queue until it is ready.
std::optional<QString> Typesetter::nextSource()
{
    for (Lock lock(m_mutex); !m_isQuitting; m_changed.wait(lock)) {
        for (QStringList *queue : {&m_shown, &m_awaited, &m_ahead}) {
            while (!queue->isEmpty() && m_ready.object(queue->first()))
                queue->removeFirst();
            if (!queue->isEmpty())
                return queue->first();
        }
    }
    return {};
}

void Typesetter::keep(const QString &latex, Formula formula)
{
    const qsizetype bytes =
        512 + 2 * latex.size() + formula.outline.capacity() * qsizetype(sizeof(QPainterPath::Element));
    const Lock lock(m_mutex);
    // The cache refuses what would fill it alone, and that would then be asked for again and again.
    m_ready.insert(latex, new SharedFormula(std::make_shared<Formula>(std::move(formula))),
                   std::min(bytes, cacheBytes / 32));
    m_changed.notify_all();
    if (m_hasNews.exchange(true))
        return;
    const auto announce = [this] {
        m_hasNews = false;
        Q_EMIT progressed();
    };
    QMetaObject::invokeMethod(this, announce, Qt::QueuedConnection);
}

TypesetText setWith(Typesetter *typesetter, const Content &content)
{
    return typesetter ? typesetter->set(content) : TypesetText(content);
}

} // namespace hotseat
