#pragma once

#include "play/dial.h"
#include "ui/look/paintcache.h"

#include <QLabel>

namespace hotseat {

/// The time left, as a ring and a number.
class ClockDial : public QLabel
{
    Q_OBJECT

public:
    using QLabel::QLabel;

    void setDial(const Dial &dial);
    /// The number that it shows.
    int seconds() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    bool isCountingIn() const { return m_dial.countIn > Duration::zero(); }
    bool isUrgent() const;
    QRectF ring() const;
    void drawWords(ShowPainter &painter) const;

    PaintCache m_disc;
    PaintCache m_arc;
    PaintCache m_words;
    Dial m_dial{{}, Duration(1)};
};

} // namespace hotseat
