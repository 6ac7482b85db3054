#pragma once

#include "ui/editor/attachmentfield.h"

namespace hotseat {

/// A picture in small, which a click replaces.
class PictureField : public AttachmentField
{
    Q_OBJECT

public:
    explicit PictureField(QWidget *parent = nullptr);

    bool take(const QMimeData &offered) override;

private:
    QString fileFilter() const override;
    void showFile() override;

    BackgroundJob m_decoding;
};

} // namespace hotseat
