#pragma once

#include "play/stagescene.h"
#include "ui/look/paintcache.h"
#include "ui/look/tween.h"

#include <QLabel>

namespace hotseat {

class ShowPainter;

/// A party's ladder, with a lane for each player's avatar to climb and fall in, and their name plates below.
class RaceView : public QLabel
{
    Q_OBJECT

public:
    explicit RaceView(QWidget *parent = nullptr);

    void setRace(const RaceScene &race);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    // Boxes are given from left to right.
    int lanes() const { return std::max(1, static_cast<int>(m_race.climbers.size())); }
    int chipColumns() const;
    QRectF chipBox(int index) const;
    /// From the top rung down to the floor.
    QRectF track() const;
    double heightOf(double rung) const;
    double avatarSide() const;
    double shownRung(const ClimberScene &climber) const;
    /// These three are where they stand on the screen, with a margin for outlines.
    QRect onScreen(const QRectF &box) const;
    QRect trackArea() const;
    QRect chipsArea() const;
    void showChangeFrom(const RaceScene &before);
    const ClimberScene &shownChip(int index) const;
    QRectF labelBox(int rung) const;
    void drawBar(ShowPainter &painter, int rung) const;
    void drawLabel(ShowPainter &painter, int rung) const;
    void drawClimber(ShowPainter &painter, int lane) const;

    RaceScene m_race;
    QHash<int, double> m_setOutFrom; ///< By climber, the rung at which the present move began.
    QList<ClimberScene> m_chipsBefore;
    Tween m_move{this, 1, QEasingCurve::Linear};
    Tween m_turning{this, 1, QEasingCurve::Linear}; ///< Where many chips change, one turns after another.
    QHash<int, PaintCache> m_bars;
    QHash<int, PaintCache> m_labels;
    QHash<int, PaintCache> m_chips;
};

} // namespace hotseat
