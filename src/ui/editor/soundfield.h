#pragma once

#include "ui/editor/attachmentfield.h"

namespace hotseat {

class Soundtrack;

/// A sound clip, with a button that plays and stops it.
class SoundField : public AttachmentField
{
    Q_OBJECT

public:
    explicit SoundField(QWidget *parent = nullptr);
    ~SoundField() override;

    void setSoundtrack(Soundtrack *soundtrack);
    bool take(const QMimeData &offered) override;

private:
    QString fileFilter() const override;
    void showFile() override;
    void play();
    void stop();
    void showButton();

    Soundtrack *m_soundtrack = nullptr;
    bool m_isPlaying = false;
};

} // namespace hotseat
