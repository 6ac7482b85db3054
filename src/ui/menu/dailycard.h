#pragma once

#include "play/daily.h"

#include <QPushButton>

namespace hotseat {

class ShowPainter;

/// The menu's way to the daily ladder, with today's result and the streak.
class DailyCard : public QPushButton
{
    Q_OBJECT

public:
    explicit DailyCard(QWidget *parent = nullptr);

    void setScene(const DailyScene &scene);
    // The form gives its size, and a button's own hints would load a font that the menu does not use.
    QSize sizeHint() const override { return {0, 0}; }
    QSize minimumSizeHint() const override { return {0, 0}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void drawWeek(ShowPainter &painter, const QRectF &box) const;

    DailyScene m_scene;
};

} // namespace hotseat
