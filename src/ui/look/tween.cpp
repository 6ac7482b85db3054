#include "ui/look/tween.h"

#include "ui/look/look.h"

#include <QWidget>

namespace hotseat {

Tween::Tween(QWidget *widget, double value, QEasingCurve::Type easing)
    : m_widget(widget)
    , m_easing(easing)
    , m_value(value)
{
}

void Tween::run(int milliseconds, int loops)
{
    jumpTo(0);
    begin(1, 0, milliseconds, loops);
}

void Tween::runAfter(int delay, int milliseconds)
{
    jumpTo(0);
    begin(1, delay, milliseconds, 1);
}

void Tween::jumpTo(double value)
{
    stop();
    moveTo(value);
}

void Tween::moveTo(double value)
{
    const auto area = [this] { return m_area ? m_area().toAlignedRect() : m_widget->rect(); };
    const QRect before = area();
    m_value = value;
    m_widget->update(before | area());
}

void Tween::begin(double target, int delay, int milliseconds, int loops)
{
    const double motion = Look::of(m_widget).motion;
    if (motion == 0 || !m_widget->isVisible()) {
        jumpTo(target);
        return;
    }
    stop();
    m_from = m_value;
    m_target = target;
    m_delay = qRound(delay * motion);
    // A loop that the pace sped up would flicker.
    m_length = loops == 1 ? qRound(milliseconds * motion) : milliseconds;
    setLoopCount(loops);
    start();
}

void Tween::updateCurrentTime(int time)
{
    if (time > m_delay)
        moveTo(std::lerp(m_from, m_target, m_easing.valueForProgress(double(time - m_delay) / m_length)));
}

} // namespace hotseat
