#include "storage/results/indexfile.h"

#include "formats/atomicwrite.h"

#include <QCryptographicHash>
#include <QDataStream>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// Raise the number whenever the layout changes, or the way in which a log is scored.
constexpr QByteArrayView indexSignature("hotseat-lesson-index 3\n");
constexpr auto indexFolder = "index"_L1;

QByteArray digestOf(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

// Each layout is written once, as a function of one of these two.

class Packer
{
public:
    Packer() { m_stream.setVersion(QDataStream::Qt_6_0); }

    template <typename... Values>
    void operator()(const Values &...values)
    {
        (m_stream << ... << values);
    }
    template <typename Value, typename Layout>
    void each(const QList<Value> &values, Layout layout)
    {
        m_stream << qint32(values.size());
        std::ranges::for_each(values, layout);
    }
    void raw(const QList<RoundResult> &results)
    {
        m_stream.writeBytes(reinterpret_cast<const char *>(results.constData()), uint(results.size()));
    }
    void time(const QDateTime &time) { m_stream << time.toMSecsSinceEpoch(); }

    QByteArray sealed() const { return digestOf(m_bytes) + m_bytes; }

private:
    QByteArray m_bytes;
    QDataStream m_stream{&m_bytes, QIODevice::WriteOnly};
};

class Unpacker
{
public:
    explicit Unpacker(const QByteArray &sealed)
        : m_stream(sealed)
    {
        m_stream.setVersion(QDataStream::Qt_6_0);
        const int length = QCryptographicHash::hashLength(QCryptographicHash::Md5);
        if (m_stream.skipRawData(length) != length
            || !sealed.startsWith(digestOf(QByteArrayView(sealed).sliced(length))))
            m_stream.setStatus(QDataStream::ReadCorruptData);
    }

    template <typename... Values>
    void operator()(Values &...values)
    {
        (m_stream >> ... >> values);
    }
    template <typename Value, typename Layout>
    void each(QList<Value> &values, Layout layout)
    {
        qint32 count = 0;
        m_stream >> count;
        while (isSound() && values.size() < count)
            layout(values.emplaceBack());
    }
    void raw(QList<RoundResult> &results)
    {
        QByteArray bytes;
        m_stream >> bytes;
        results.resize(bytes.size());
        std::ranges::transform(bytes, results.begin(), [](char byte) { return RoundResult(byte); });
    }
    void time(QDateTime &time)
    {
        qint64 milliseconds = 0;
        m_stream >> milliseconds;
        time = QDateTime::fromMSecsSinceEpoch(milliseconds);
    }

    bool isSound() const { return m_stream.status() == QDataStream::Ok; }

private:
    QDataStream m_stream;
};

void layOutSummary(auto &codec, auto &summary)
{
    codec(summary.mode, summary.isBlank);
    codec.each(summary.questions, [&](auto &item) {
        codec(item.round, item.id, item.bank, item.category, item.votes.right, item.votes.outOf);
    });
    codec.each(summary.seats, [&](auto &seat) {
        codec(seat.who.id, seat.who.name, seat.who.pupil, seat.wasThere);
        codec.raw(seat.results);
    });
    codec.each(summary.teams, [&](auto &team) { codec(team.name, team.marks.right, team.marks.outOf); });
}

/// The file is the signature, the headings under one seal, and then each summary under its own.
struct IndexHeading {
    QString id;
    IndexEntry entry;
    qint32 packedSize = 0;
};

void layOutHeadings(auto &codec, auto &headings)
{
    codec.each(headings, [&](auto &heading) {
        // A further member of LessonInfo does not compile until it is kept here too.
        auto &[title, className, bankKey, language, started, classId, quizId, homeworkId] =
            heading.entry.info;
        codec(heading.id, heading.entry.stamp.size, heading.entry.stamp.time, heading.packedSize);
        codec(title, className, bankKey, language, classId, quizId, homeworkId);
        codec.time(started);
    });
}

QByteArray fileOf(const IndexFile::Entries &entries)
{
    QList<IndexHeading> headings;
    QByteArray summaries;
    for (const auto &[id, entry] : entries.asKeyValueRange()) {
        headings.append({id, entry, qint32(entry.packed.size())});
        summaries += entry.packed;
    }
    Packer packer;
    layOutHeadings(packer, headings);
    const QByteArray sealed = packer.sealed();
    return indexSignature.toByteArray() + QByteArray::number(sealed.size()) + '\n' + sealed + summaries;
}

} // namespace

IndexEntry IndexEntry::of(const LessonSummary &summary, const logfiles::Stamp &stamp)
{
    Packer packer;
    layOutSummary(packer, summary);
    return {stamp, summary.info, packer.sealed()};
}

std::optional<LessonSummary> IndexEntry::unpack(const QString &id) const
{
    LessonSummary summary{id, info};
    Unpacker unpacker(packed);
    if (unpacker.isSound())
        layOutSummary(unpacker, summary);
    return unpacker.isSound() ? std::optional(summary) : std::nullopt;
}

IndexFile::IndexFile(DataFolder folder)
    : m_folder(std::move(folder))
{
}

QString IndexFile::path() const
{
    return m_folder.file(indexFolder + "/lessons.index"_L1);
}

IndexFile::Entries IndexFile::load() const
{
    QFile file(path());
    if (!file.open(QIODevice::ReadOnly) || file.read(indexSignature.size()) != indexSignature)
        return {};
    const auto next = [&file](qint64 size) { return file.read(std::clamp<qint64>(size, 0, file.size())); };
    constexpr int longestNumber = 12;
    Unpacker unpacker(next(file.readLine(longestNumber).trimmed().toInt()));
    QList<IndexHeading> headings;
    if (unpacker.isSound())
        layOutHeadings(unpacker, headings);
    if (!unpacker.isSound())
        return {};
    Entries entries;
    for (IndexHeading &heading : headings) {
        heading.entry.packed = next(heading.packedSize);
        entries.insert(heading.id, heading.entry);
    }
    return entries;
}

void IndexFile::save(Entries entries) const
{
    // Another copy may erase a log, and clear it from here, just before we put it back. So we look at the
    // logs again after every write.
    for (bool isWritten = false;; isWritten = true) {
        const QHash<QString, logfiles::Stamp> stamps = logfiles::lessonStamps(m_folder);
        const qsizetype outdated = entries.removeIf(
            [&stamps](const Entries::iterator &entry) { return stamps.value(entry.key()) != entry->stamp; });
        if (isWritten && outdated == 0)
            return;
        if (entries.isEmpty() || !QDir().mkpath(m_folder.file(indexFolder))
            || writeAtomically(path(), fileOf(entries))) {
            std::ignore = erase();
            return;
        }
    }
}

MaybeError IndexFile::forget(const QStringList &lessonIds) const
{
    Entries entries = load();
    for (const QString &id : lessonIds)
        entries.remove(id);
    const MaybeError error = erase();
    if (!error)
        save(entries);
    return error;
}

// The whole folder goes, because a kill in the middle of a write leaves a temporary file in it.
MaybeError IndexFile::erase() const
{
    QDir folder(m_folder.file(indexFolder));
    if (folder.removeRecursively() || folder.isEmpty())
        return std::nullopt;
    return Error{tr("%1 could not be deleted, and may still hold pupils' names. Check that the folder is not "
                    "read-only.")
                     .arg(QDir::toNativeSeparators(folder.path()))};
}

} // namespace hotseat
