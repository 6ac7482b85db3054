#pragma once

#include "play/stagescene.h"
#include "ui/look/paintcache.h"

#include <QFrame>

namespace hotseat {

/// A rounded card behind a group of widgets. Its outline takes the colour of a mood.
class Panel : public QFrame
{
    Q_OBJECT
    Q_PROPERTY(bool opaque MEMBER m_isOpaque)

public:
    using QFrame::QFrame;

    bool isFramed() const { return m_isFramed; }
    void setFramed(bool isFramed);
    void setMood(Mood mood);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void drawFrame(ShowPainter &painter) const;

    bool m_isFramed = true;
    bool m_isOpaque = false;
    Mood m_mood = Mood::Neutral;
    PaintCache m_frame{"panel"};
};

} // namespace hotseat
