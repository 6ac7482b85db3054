#pragma once

#include "play/stagescene.h"
#include "ui/look/paintcache.h"
#include "ui/look/tween.h"

#include <QLabel>

namespace hotseat {

class ShowPainter;

/// The prize ladder, with a light that climbs it. Of a very tall one, it shows the part around the light.
class LadderView : public QLabel
{
    Q_OBJECT

public:
    explicit LadderView(QWidget *parent = nullptr);

    void setLadder(const LadderScene &ladder);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int shownRungs() const;
    int rungsBelowView() const;
    QRectF rungBox(double rung) const;
    /// With the light's outline.
    QRectF partOf(double rung) const;
    void paintRung(QPainter &painter, int rung, const std::optional<QColor> &colour, PaintCache &cache);
    void paintLight(QPainter &painter);
    void drawRung(ShowPainter &painter, int rung, const std::optional<QColor> &colour) const;

    LadderScene m_ladder;
    Tween m_light{this, 0, QEasingCurve::InOutCubic};
    QHash<int, PaintCache> m_rungs;
    PaintCache m_plate;
    std::array<PaintCache, 2> m_litRungs; ///< The light lies on two while it moves.
};

} // namespace hotseat
