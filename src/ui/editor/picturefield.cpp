#include "ui/editor/picturefield.h"

#include "formats/pictures.h"
#include "ui/desk/deskicon.h"

#include <QBuffer>
#include <QImageReader>
#include <QMimeData>
#include <QPainter>
#include <QToolButton>

namespace hotseat {

namespace {

constexpr QSize thumbnailSize(36, 27);

QByteArray asPng(const QImage &image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QImage thumbnailOf(const MediaFile &file, QSize room)
{
    const QImage picture = decodedToFit(file.load(), room);
    if (picture.isNull())
        return {};
    // Diagrams are often black lines on nothing.
    QImage onWhite(picture.size(), QImage::Format_RGB32);
    onWhite.fill(Qt::white);
    QPainter(&onWhite).drawImage(0, 0, picture);
    return onWhite;
}

} // namespace

PictureField::PictureField(QWidget *parent)
    : AttachmentField({tr("Choose a picture"), tr("Description of the picture"), tr("Describe the picture"),
                       tr("Remove the picture"), &normalisedPicture},
                      parent)
{
    button()->setIconSize(thumbnailSize);
    button()->setAccessibleName(tr("Choose another picture"));
    button()->setToolTip(button()->accessibleName());
    connect(button(), &QAbstractButton::clicked, this, &PictureField::choose);
}

bool PictureField::take(const QMimeData &offered)
{
    const QString path = offered.urls().value(0).toLocalFile();
    if (!path.isEmpty() && !QImageReader::imageFormat(path).isEmpty()) {
        loadFile(path);
        return true;
    }
    // Word and spreadsheets offer a picture of copied text as well.
    if (!offered.hasImage() || (!offered.text().trimmed().isEmpty() && !offered.hasUrls()))
        return false;
    load([image = offered.imageData().value<QImage>()] { return Result<QByteArray>(asPng(image)); });
    return true;
}

QString PictureField::fileFilter() const
{
    return tr("Pictures (%1)")
        .arg(QString::fromLatin1("*." + QImageReader::supportedImageFormats().join(" *.")));
}

void PictureField::showFile()
{
    m_decoding.cancel();
    button()->setIcon({});
    if (attachment().isEmpty())
        return;
    m_decoding.start(
        [file = attachment().file, room = thumbnailSize * devicePixelRatioF()](const Progress &) {
            return thumbnailOf(file, room);
        },
        [this](const QImage &image) {
            button()->setIcon(image.isNull() ? deskIcon(Glyph::Landscape) : QPixmap::fromImage(image));
        });
}

} // namespace hotseat
