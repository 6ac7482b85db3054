#include "storage/media/mediastore.h"

#include "formats/atomicwrite.h"
#include "storage/datafolder.h"

#include <QCoreApplication>
#include <QSet>
#include <QUuid>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr auto sweepLock = "sweep.lock";
/// After this, a hold counts as left behind by another computer that has crashed.
constexpr std::chrono::milliseconds longestHold = 24h;

/// A log can be edited, so its hashes must not be taken for paths.
bool isHash(const QByteArray &name)
{
    return name.size() == MediaStore::hashLength && QByteArray::fromHex(name).toHex() == name;
}

} // namespace

std::shared_ptr<const MediaStore> MediaStore::of(const DataFolder &folder)
{
    return std::make_shared<MediaStore>(folder.file(u"media"_s));
}

MediaStore::MediaStore(QString folder)
    : m_folder(std::move(folder))
{
}

QString MediaStore::pathOf(const QByteArray &name) const
{
    return m_folder + u'/' + QLatin1StringView(name);
}

bool MediaStore::has(const QByteArray &hash) const
{
    return isHash(hash) && QFileInfo(pathOf(hash)).size() > 0;
}

QByteArray MediaStore::load(const QByteArray &hash) const
{
    QFile file(pathOf(hash));
    const QByteArray bytes = isHash(hash) && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return MediaFile(bytes).hash() == hash ? bytes : QByteArray();
}

MaybeError MediaStore::put(const QList<MediaFile> &files) const
{
    for (const MediaFile &file : files) {
        if (!isHash(file.hash()) || !load(file.hash()).isEmpty())
            continue;
        const QByteArray bytes = file.load();
        if (bytes.isEmpty())
            continue;
        QDir().mkpath(m_folder);
        if (const MaybeError error = writeAtomically(pathOf(file.hash()), bytes))
            return error;
    }
    return std::nullopt;
}

// Each side takes its own lock before it looks for the other's, so at least one of them sees the other.
// Where no lock can be made at all, nobody can sweep either.
MediaStore::Hold MediaStore::hold(std::chrono::milliseconds patience) const
{
    QDir().mkpath(m_folder);
    auto held = std::make_unique<QLockFile>(pathOf(QUuid::createUuid().toByteArray(QUuid::Id128) + ".hold"));
    held->tryLock();
    QLockFile sweeping(pathOf(sweepLock));
    const bool isFree = !QFile::exists(sweeping.fileName()) || sweeping.tryLock(int(patience.count()))
                        || sweeping.error() != QLockFile::LockFailedError;
    return isFree ? std::move(held) : nullptr;
}

bool MediaStore::isHeld() const
{
    return std::ranges::any_of(QDir(m_folder).entryInfoList({u"*.hold"_s}), [](const QFileInfo &file) {
        QLockFile hold(file.filePath());
        hold.setStaleLockTime(int(longestHold.count()));
        return !hold.tryLock();
    });
}

void MediaStore::sweep(const std::function<void(QSet<QByteArray> &)> &strikeOffUsed) const
{
    QLockFile sweeping(pathOf(sweepLock));
    if (!QFile::exists(m_folder) || !sweeping.tryLock(1000) || isHeld())
        return;
    // This includes what a kill in the middle of put() has left: the hash with an ending.
    QSet<QByteArray> unused;
    for (const QString &name : QDir(m_folder).entryList(QDir::Files, QDir::Unsorted)) {
        if (isHash(name.section(u'.', 0, 0).toLatin1()))
            unused.insert(name.toLatin1());
    }
    if (!unused.isEmpty())
        strikeOffUsed(unused);
    for (const QByteArray &name : std::as_const(unused))
        QFile::remove(pathOf(name));
}

QList<MediaFile> mediaFilesOf(const Question &question)
{
    QList<MediaFile> files;
    for (const Attachment &attachment : question.attachments()) {
        if (!files.contains(attachment.file))
            files.append(attachment.file);
    }
    return files;
}

QStringList dropLostMedia(Bank &bank, const MediaStore &store)
{
    QStringList losses;
    for (int position = 1; Question & question : bank.questions) {
        bool hasLost = false;
        for (Attachment *attachment : question.attachmentSlots()) {
            if (!store.has(attachment->file.hash())) {
                *attachment = {};
                hasLost = true;
            }
        }
        if (hasLost)
            losses.append(QCoreApplication::translate(
                              "MediaStore",
                              "A picture or sound of question %1 is missing from the data folder, "
                              "and is left out. Add it again under Manage Questions.")
                              .arg(question.number.value_or(position)));
        ++position;
    }
    return losses;
}

} // namespace hotseat
