#pragma once

#include "core/media.h"
#include "core/result.h"

#include <QHash>

namespace hotseat {

class MediaSpool;

/// A picture, sound or film that comes with a question. It has no data when the file only names it.
struct Media {
    QString name;
    Picture picture;

    /// Also one that we cannot play, so that the message can say why.
    bool isSound() const;
    bool isFilmOrDocument() const;
};

/// Checks the pictures and sounds of a file that is being read, and keeps them in a spool.
class MediaKeeper
{
public:
    /// Stand-ins are looked up in `spool`. Without one, it makes its own.
    explicit MediaKeeper(std::shared_ptr<MediaSpool> spool);

    Result<MediaFile> keptPicture(const MediaFile &written);
    Result<MediaFile> keptSound(const MediaFile &written);

private:
    std::shared_ptr<MediaSpool> m_spool;
    QHash<QByteArray, MediaFile> m_pictures; ///< Normalised, by the hash of their bytes in the file.
};

} // namespace hotseat
