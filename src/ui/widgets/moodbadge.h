#pragma once

#include "play/stagescene.h"
#include "ui/look/showpainter.h"
#include "ui/look/tween.h"

#include <QLabel>

namespace hotseat {

const Plate &plateFor(Mood mood, const Theme &theme);
/// A disc with a tick, cross or star, so that a verdict never rests on colour alone.
void drawBadge(QPainter &painter, const QRectF &box, Mood mood, const Theme &theme);

/// The badge as a widget, which springs up when it appears.
class MoodBadge : public QLabel
{
    Q_OBJECT

public:
    using QLabel::QLabel;

    void setMood(Mood mood);

protected:
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    Mood m_mood = Mood::Neutral;
    Tween m_growth{this, 1, QEasingCurve::OutBack};
};

} // namespace hotseat
