#pragma once

#include <QAbstractAnimation>
#include <QEasingCurve>
#include <QRect>

#include <functional>

class QWidget;

namespace hotseat {

/// A number that glides to its target and repaints a widget on the way. Without motion it jumps.
class Tween : private QAbstractAnimation
{
public:
    explicit Tween(QWidget *widget, double value = 0, QEasingCurve::Type easing = QEasingCurve::OutCubic);

    /// From now on it repaints only what `area` gives for the value before and after each step.
    void confineTo(std::function<QRectF()> area) { m_area = std::move(area); }

    double value() const { return m_value; }
    bool isMoving() const { return state() == Running; }
    void glideTo(double target, int milliseconds) { begin(target, 0, milliseconds, 1); }
    /// Runs from 0 to 1; `loops` of -1 repeats until the next call.
    void run(int milliseconds, int loops = 1);
    /// Stays at 0 for a while first.
    void runAfter(int delay, int milliseconds);
    void jumpTo(double value);

private:
    void begin(double target, int delay, int milliseconds, int loops);
    void moveTo(double value);
    int duration() const override { return m_delay + m_length; }
    void updateCurrentTime(int time) override;

    QWidget *m_widget;
    QEasingCurve m_easing;
    std::function<QRectF()> m_area;
    double m_value;
    double m_from = 0;
    double m_target = 0;
    int m_delay = 0;
    int m_length = 1;
};

} // namespace hotseat
