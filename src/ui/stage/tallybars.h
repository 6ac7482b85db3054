#pragma once

#include "play/stagescene.h"
#include "ui/look/tween.h"

#include <QLabel>

namespace hotseat {

/// The commonest answers of a class, a bar to a line.
class TallyBars : public QLabel
{
    Q_OBJECT

public:
    using QLabel::QLabel;

    void setTallies(const QList<TallyScene> &tallies);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<TallyScene> m_tallies;
    Tween m_growth{this, 1};
};

} // namespace hotseat
