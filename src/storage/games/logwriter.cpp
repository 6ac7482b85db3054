#include "storage/games/logwriter.h"

#include "storage/games/gamelog.h"

#include <QDir>

#include <future>

using namespace std::chrono_literals;

namespace hotseat {

namespace {

constexpr auto retryInterval = 500ms;
constexpr auto longestFlush = 5s;

} // namespace

LogWriter::LogWriter(const QString &path, File file, std::unique_ptr<LogLock> lock, Contents soFar, Disk disk)
    : m_lock(std::move(lock))
    , m_disk(std::move(disk))
    , m_file(path)
    , m_contents(std::move(soFar))
    , m_isFileWhole(file == File::Whole)
    , m_thread([this] { run(); })
{
}

LogWriter::~LogWriter()
{
    {
        const std::lock_guard guard(m_mutex);
        m_isClosing = true;
    }
    m_wake.notify_one();
    m_thread.join();
}

void LogWriter::append(const QJsonObject &line, Receipt receipt)
{
    post({line, Durability::SurvivesPowerCut, std::move(receipt)});
}

void LogWriter::appendLightly(const QJsonObject &line)
{
    post({line});
}

void LogWriter::afterwards(Receipt receipt)
{
    post({.receipt = std::move(receipt)});
}

void LogWriter::moveTo(const QString &path)
{
    post({.destination = path});
}

void LogWriter::remove()
{
    post({.destination = QString()});
}

MaybeError LogWriter::flush()
{
    const auto outcome = std::make_shared<std::promise<MaybeError>>();
    std::future<MaybeError> done = outcome->get_future();
    afterwards([outcome](const MaybeError &error) { outcome->set_value(error); });
    if (done.wait_for(longestFlush) == std::future_status::ready)
        return done.get();
    return Error{tr("The disk does not answer. Check the drive or network that holds the data folder.")};
}

MaybeError LogWriter::fault() const
{
    const std::lock_guard guard(m_mutex);
    return m_fault;
}

void LogWriter::watch(std::function<void()> observer)
{
    const std::lock_guard guard(m_mutex);
    m_observer = std::move(observer);
}

void LogWriter::post(Errand errand)
{
    {
        const std::lock_guard guard(m_mutex);
        m_errands.push_back(std::move(errand));
    }
    m_wake.notify_one();
}

void LogWriter::run()
{
    std::unique_lock guard(m_mutex);
    const auto isWanted = [this] { return !m_errands.empty() || m_isClosing; };
    do {
        if (m_fault)
            m_wake.wait_for(guard, retryInterval, isWanted);
        else
            m_wake.wait(guard, isWanted);
        if (m_errands.empty() && !m_fault)
            continue;
        const std::vector<Errand> errands = std::exchange(m_errands, {});
        guard.unlock();
        const MaybeError error = carryOut(errands);
        guard.lock();
        if (std::exchange(m_fault, error).has_value() != error.has_value() && m_observer)
            m_observer();
        guard.unlock();
        for (const Errand &errand : errands) {
            if (errand.receipt)
                errand.receipt(error);
        }
        guard.lock();
    } while (!m_isClosing || !m_errands.empty());
}

MaybeError LogWriter::carryOut(const std::vector<Errand> &errands)
{
    QByteArray added;
    Durability durability = Durability::SurvivesKill;
    for (const Errand &errand : errands) {
        if (!errand.line.isEmpty())
            added += GameLog::asLine(errand.line);
        durability = std::max(durability, errand.durability);
        if (errand.destination && m_destination != QString())
            m_destination = errand.destination;
    }
    if (m_file.fileName().isEmpty())
        return std::nullopt;
    m_contents.bytes += added;
    if (const MaybeError error = m_destination == QString() ? std::nullopt : write(added, durability))
        return error;
    return m_destination ? relocate() : std::nullopt;
}

MaybeError LogWriter::write(const QByteArray &added, Durability durability)
{
    if (m_isFileWhole && (added.isEmpty() || !m_disk.append(m_file, added, durability)))
        return std::nullopt;
    // After a failed write or sync, nobody can say what the file's end holds.
    m_file.close();
    m_isFileWhole = false;
    const QString folder = QFileInfo(m_file).path();
    if (!QDir().mkpath(folder) || !m_lock->take() || !replaceWhole()) {
        return Error{
            tr("This game is not being saved in %1. Check that the disk has room and can be written to; "
               "Hot Seat keeps trying.")
                .arg(QDir::toNativeSeparators(folder))};
    }
    m_isFileWhole = true;
    return std::nullopt;
}

// The answers matter more than the pictures, so they are written even when those could not be.
bool LogWriter::replaceWhole()
{
    MediaStore::Hold hold;
    if (!m_contents.media.isEmpty()) {
        hold = m_contents.store->hold(longestFlush);
        if (!hold || m_contents.store->put(m_contents.media)) {
            std::ignore = m_disk.replace(m_file.fileName(), m_contents.bytes);
            return false;
        }
    }
    if (m_disk.replace(m_file.fileName(), m_contents.bytes))
        return false;
    m_contents.media.clear();
    return true;
}

MaybeError LogWriter::relocate()
{
    m_file.close();
    const QString from = m_file.fileName();
    const QString to = *m_destination;
    const bool isDone = to.isEmpty()
                            ? !m_file.exists() || m_file.remove()
                            : from == to || (QDir().mkpath(QFileInfo(to).path()) && QFile::rename(from, to));
    if (!isDone)
        return Error{tr("%1 could not be moved or deleted. Check that its folder is not read-only.")
                         .arg(QDir::toNativeSeparators(from))};
    m_file.setFileName(to);
    m_destination.reset();
    return std::nullopt;
}

} // namespace hotseat
