#pragma once

#include "play/stagescene.h"
#include "ui/look/fittedtext.h"
#include "ui/look/paintcache.h"
#include "ui/look/theme.h"
#include "ui/look/tween.h"

#include <QAbstractButton>

namespace hotseat {

/// One of the four options. Every state has its own shape or sign as well as its own colour.
class OptionButton : public QAbstractButton
{
    Q_OBJECT
    Q_PROPERTY(int slot MEMBER m_slot)

public:
    explicit OptionButton(QWidget *parent = nullptr);

    /// Takes all four, because they share one type size.
    void setOptions(const StageScene &scene);
    const OptionScene &option() const { return m_options.at(m_slot); }
    QRectF textBox() const;
    FittedText fittedText() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;
    bool hitButton(const QPoint &position) const override;
    void nextCheckState() override {}

private:
    QRectF plateBox() const;
    Plate plateOf(OptionState state) const;
    void animate(OptionState from);
    void describe();
    void drawFace(ShowPainter &painter) const;

    int m_slot = 0;
    std::array<OptionScene, optionSlots> m_options;
    bool m_hasThirdRow = false;
    int m_longestLength = 0;
    Tween m_change{this, 1};
    Tween m_beat{this, 1, QEasingCurve::Linear};
    PaintCache m_face;
    PaintCache m_emptyFace;
    PaintCache m_glow;
    QPixmap m_previousFace;
};

} // namespace hotseat
