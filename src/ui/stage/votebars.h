#pragma once

#include "ui/look/tween.h"

#include <QLabel>

namespace hotseat {

/// The audience's vote as bars. While the vote is on, they sway.
class VoteBars : public QLabel
{
    Q_OBJECT

public:
    using QLabel::QLabel;

    void setVotes(const QList<int> &percentages, const QList<int> &optionsLeft, int options);

protected:
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void animate();

    QList<int> m_percentages;
    QList<int> m_optionsLeft;
    int m_columns = 0;
    Tween m_time{this, 1, QEasingCurve::Linear};
};

} // namespace hotseat
