#pragma once

#include "ui/stage/loadedpicture.h"

#include <QLabel>

namespace hotseat {

/// A question's picture, as large as fits.
class PictureView : public QLabel
{
    Q_OBJECT

public:
    explicit PictureView(QWidget *parent = nullptr);

    void setPicture(const Picture &picture);
    /// The width that it needs to fill its height, within reason.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    LoadedPicture m_picture;
};

} // namespace hotseat
