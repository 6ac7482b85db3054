#include "ui/editor/typeahead.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QWidget>

namespace hotseat {

TypeAhead::TypeAhead(QWidget &window)
    : m_window(window)
{
    // One key for each turn of the event loop, so that each has had its effect before the next.
    m_nextKey.callOnTimeout(this, &TypeAhead::handOnOne);
}

void TypeAhead::setHolding(bool isHolding)
{
    if (std::exchange(m_isHolding, isHolding) == isHolding)
        return;
    if (isHolding) {
        m_nextKey.stop();
        QApplication::instance()->installEventFilter(this);
    } else {
        m_nextKey.start();
    }
}

void TypeAhead::handOnOne()
{
    if (m_keys.empty()) {
        m_nextKey.stop();
        QApplication::instance()->removeEventFilter(this);
        return;
    }
    const std::unique_ptr<QKeyEvent> key = std::move(m_keys.front());
    m_keys.pop_front();
    const QScopedValueRollback handingOn(m_isHandingOn, true);
    if (QWidget *focus = m_window.focusWidget())
        QApplication::sendEvent(focus, key.get());
}

bool TypeAhead::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || m_isHandingOn || (!m_isHolding && m_keys.empty()))
        return false;
    const auto *widget = qobject_cast<QWidget *>(watched);
    if (!widget || widget->window() != &m_window)
        return false;
    m_keys.emplace_back(static_cast<QKeyEvent *>(event)->clone());
    return true;
}

} // namespace hotseat
