#pragma once

#include "ui/look/look.h"
#include "ui/look/tween.h"

#include <QFutureWatcher>
#include <QImage>
#include <QWidget>

namespace hotseat {

/// The lit studio behind every screen of the show. Its children fill it and scale with it.
class ShowSurface : public QWidget, public LookSource
{
    Q_OBJECT

public:
    explicit ShowSurface(QWidget *parent = nullptr);

    /// The surface that a widget stands on, if any.
    static ShowSurface *under(const QWidget *widget);

    const Look &look() const override { return m_look; }
    void setTheme(const Theme &theme);
    void setMotion(double motion) { m_look.motion = motion; }
    void setTier(int tier);
    /// Takes a form as a full-size child and gives it the present scale.
    void adopt(QWidget *form);

protected:
    /// Starts painting the backdrop for the present size on another thread.
    void prepareBackdrop();
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitChildren();
    void dropBackdrop();
    void fadeToNextBackdrop();
    QRect halfInTurn() const;
    const QImage &stepOfFade();
    void mixNextStep();

    Look m_look;
    int m_tier = 0;
    QImage m_backdrop;
    QImage m_previousBackdrop;
    QImage m_step;
    QImage m_spare;
    bool m_isLowerHalfsTurn = false;
    QFuture<QImage> m_nextStep;
    QFutureWatcher<QImage> m_nextBackdrop;
    Tween m_fade{this, 1, QEasingCurve::InOutQuad};
};

} // namespace hotseat
