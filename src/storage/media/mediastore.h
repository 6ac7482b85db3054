#pragma once

#include "core/bank.h"
#include "core/result.h"

#include <QLockFile>

namespace hotseat {

class DataFolder;

/// The pictures and sounds of a data folder, each in one file that is named by its hash. Safe on any thread,
/// and beside other copies of the program.
class MediaStore : public MediaSource
{
public:
    /// Keeps sweeps away, from before files are put until what refers to them is on disk.
    using Hold = std::unique_ptr<QLockFile>;

    static std::shared_ptr<const MediaStore> of(const DataFolder &folder);
    explicit MediaStore(QString folder);

    /// Empty also when the file is damaged.
    QByteArray load(const QByteArray &hash) const override;
    bool has(const QByteArray &hash) const;
    /// Stores those that are not here yet, or not whole. One that is lost where it comes from stays lost.
    [[nodiscard]] MaybeError put(const QList<MediaFile> &files) const;
    /// Null while a sweep goes on for longer than `patience`.
    Hold hold(std::chrono::milliseconds patience) const;

    /// Deletes the files that `strikeOffUsed` leaves in the set. Does nothing while anybody has a hold.
    void sweep(const std::function<void(QSet<QByteArray> &hashes)> &strikeOffUsed) const;

    static constexpr qsizetype hashLength = 64;

private:
    QString pathOf(const QByteArray &name) const;
    bool isHeld() const;

    QString m_folder;
};

/// Those of its pictures and sound, each once.
QList<MediaFile> mediaFilesOf(const Question &question);
/// Takes out of a bank from the library what is no longer in the store, with a sentence for each question.
QStringList dropLostMedia(Bank &bank, const MediaStore &store);

} // namespace hotseat
