#pragma once

#include "play/stagescene.h"
#include "ui/look/tween.h"

#include <QAbstractButton>

namespace hotseat {

/// Stands for a question's sound: its bars dance while that plays, and a click plays it again.
class ClipButton : public QAbstractButton
{
    Q_OBJECT

public:
    explicit ClipButton(QWidget *parent = nullptr);

    void setClip(const std::optional<ClipScene> &clip);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    ClipScene m_clip;
    Tween m_time{this, 1, QEasingCurve::Linear};
};

} // namespace hotseat
