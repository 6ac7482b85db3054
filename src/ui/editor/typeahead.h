#pragma once

#include <QKeyEvent>
#include <QTimer>

#include <deque>
#include <memory>

namespace hotseat {

/// Keeps the keys that are typed into a window while it cannot take them, and hands them on afterwards.
class TypeAhead : public QObject
{
    Q_OBJECT

public:
    explicit TypeAhead(QWidget &window);

    void setHolding(bool isHolding);
    void discard() { m_keys.clear(); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void handOnOne();

    QWidget &m_window;
    std::deque<std::unique_ptr<QKeyEvent>> m_keys;
    bool m_isHolding = false;
    bool m_isHandingOn = false;
    QTimer m_nextKey;
};

} // namespace hotseat
