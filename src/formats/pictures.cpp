#include "formats/pictures.h"

#include "formats/sizelimits.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImage>
#include <QImageReader>
#include <QtEndian>

#include <zlib.h>

namespace hotseat {

namespace {

struct Pictures {
    Q_DECLARE_TR_FUNCTIONS(Pictures)
};

QByteArray encoded(const QImage &image, const char *format, int quality = -1)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    return image.save(&buffer, format, quality) ? buffer.data() : QByteArray();
}

QSize sizeToFit(QSize size, QSize largest)
{
    return size.boundedTo(largest) == size ? size
                                           : size.scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1});
}

QImage scaledToFit(const QImage &image, QSize largest)
{
    return image.scaled(sizeToFit(image.size(), largest), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// Whether every chunk up to the last has its checksum.
bool isWholePng(const QByteArray &file)
{
    for (qint64 start = 8; start + 12 <= file.size();) {
        const char *chunk = file.constData() + start;
        const qint64 length = qFromBigEndian<quint32>(chunk);
        start += length + 12;
        if (start > file.size()
            || crc32(0, reinterpret_cast<const Bytef *>(chunk + 4), length + 4)
                   != qFromBigEndian<quint32>(chunk + length + 8))
            return false;
        if (QByteArrayView(chunk + 4, 4) == "IEND")
            return true;
    }
    return false;
}

/// Spares decoding a thousand photos to find that they are sound. A JPEG's decoder forgives all but a bad
/// header.
bool looksWhole(const QByteArray &file, const QByteArray &format)
{
    return format == "png" ? isWholePng(file) : file.endsWith("\xff\xd9");
}

Error tooLarge(qint64 pixels)
{
    return {Pictures::tr("The picture is over the limit of %1 megapixels or %2 MiB. Scale it down first.")
                .arg(pixels / 1'000'000)
                .arg(limits::pictureFileBytes / limits::mebibyte)};
}

/// PNG keeps diagrams sharp and transparent; JPEG is for photographs, which PNG cannot make small.
QByteArray withinLimits(const QImage &original, const QByteArray &originalFormat)
{
    for (int side = limits::keptPictureSide;; side /= 2) {
        const QImage image = scaledToFit(original, {side, side});
        QByteArray bytes;
        if (originalFormat != "jpeg")
            bytes = encoded(image, "png");
        if ((bytes.isEmpty() || bytes.size() > limits::keptPictureBytes) && !image.hasAlphaChannel())
            bytes = encoded(image, "jpeg", 88);
        if (bytes.size() <= limits::keptPictureBytes)
            return bytes;
    }
}

} // namespace

Result<QByteArray> normalisedPicture(const QByteArray &imageFileBytes)
{
    const Error unreadable{
        Pictures::tr("The picture is damaged or of an unknown kind. Save it as PNG or JPEG.")};
    QBuffer buffer;
    buffer.setData(imageFileBytes);
    buffer.open(QIODevice::ReadOnly);
    QImageReader reader(&buffer);
    const QByteArray format = reader.format();
    // Drawings such as SVG are left out: their size says nothing about the work of rendering them.
    if (!QByteArrayList{"png", "jpeg", "gif", "bmp", "webp", "tiff"}.contains(format))
        return unreadable;
    const QSize size = reader.size();
    if (size.isEmpty())
        return unreadable;
    const qint64 mostPixels = format == "jpeg" ? limits::jpegPixels : limits::picturePixels;
    if (qint64(size.width()) * size.height() > mostPixels || imageFileBytes.size() > limits::pictureFileBytes)
        return tooLarge(mostPixels);

    constexpr QSize largest(limits::keptPictureSide, limits::keptPictureSide);
    const bool staysAsItIs = (format == "png" || format == "jpeg") && size.boundedTo(largest) == size
                             && reader.transformation() == QImageIOHandler::TransformationNone
                             && imageFileBytes.size() <= limits::keptPictureBytes;
    if (staysAsItIs && looksWhole(imageFileBytes, format))
        return imageFileBytes;

    const QImage image = decodedToFit(imageFileBytes, largest);
    if (image.isNull())
        return unreadable;
    if (staysAsItIs)
        return imageFileBytes;

    const QByteArray bytes = withinLimits(image, format);
    if (bytes.isEmpty())
        return unreadable;
    return bytes;
}

QImage decodedToFit(const QByteArray &imageFileBytes, QSize largest)
{
    // Qt's own limit would take a large picture for a damaged one. A pixel has at most eight bytes.
    [[maybe_unused]] static const bool isAllowed = [] {
        QImageReader::setAllocationLimit(8 * limits::picturePixels / limits::mebibyte + 1);
        return true;
    }();
    QBuffer buffer;
    buffer.setData(imageFileBytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const bool isOnItsSide = reader.transformation().testFlag(QImageIOHandler::TransformationRotate90);
    const QSize size = sizeToFit(reader.size(), isOnItsSide ? largest.transposed() : largest);
    if (reader.format() == "jpeg" && size != reader.size())
        reader.setScaledSize(size);
    const QImage image = reader.read();
    return image.isNull() ? image : scaledToFit(image, largest);
}

} // namespace hotseat
