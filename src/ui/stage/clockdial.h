#pragma once

#include "core/clock.h"

#include <QLabel>

namespace hotseat {

/// The time left, as a ring and a number.
class ClockDial : public QLabel
{
    Q_OBJECT

public:
    using QLabel::QLabel;

    void setTime(Duration left, Duration limit, bool isRunning);
    int seconds() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Duration m_left{};
    Duration m_limit{1};
    bool m_isRunning = false;
};

} // namespace hotseat
