#include "ui/look/showsurface.h"

#include "ui/look/formscaling.h"

#include <QPaintEvent>
#include <QPainter>
#include <QTimer>
#include <QtConcurrentRun>

namespace hotseat {

namespace {

QImage paintBackdrop(QSize size, double pixelRatio, const Lighting &light)
{
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.scale(image.width() / double(designSize.width()), image.height() / double(designSize.height()));
    painter.setPen(Qt::NoPen);

    QRadialGradient glow({720, 260}, 1150);
    glow.setStops({{0, light.centre}, {0.5, light.middle}, {1, light.edge}});
    painter.fillRect(QRect({}, designSize), glow);

    QLinearGradient beam(0, 0, 0, 600);
    beam.setStops({{0, light.beam}, {1, withAlpha(light.beam, 0)}});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(beam);
    const double spread = 140 - 30 * light.focus;
    for (const double lamp : {120, 440, 820, 1140, 1480}) {
        const double foot = 720 + (lamp - 720) * (0.3 - 0.13 * light.focus);
        painter.drawPolygon(
            QPolygonF({{lamp - 14, 0}, {lamp + 14, 0}, {foot + spread, 600}, {foot - spread, 600}}));
    }
    painter.end();
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

/// `canvas` is used again if it fits, since new memory costs more than the mixing.
QImage mixed(QImage canvas, const QImage &from, const QImage &to, double share)
{
    if (canvas.size() != to.size())
        canvas = to.copy();
    QPainter painter(&canvas);
    painter.drawImage(0, 0, from);
    painter.setOpacity(share);
    painter.drawImage(0, 0, to);
    painter.end();
    return canvas;
}

} // namespace

ShowSurface::ShowSurface(QWidget *parent)
    : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&m_nextBackdrop, &QFutureWatcherBase::finished, this, &ShowSurface::fadeToNextBackdrop);
    m_fade.confineTo([this] { return halfInTurn(); });
}

ShowSurface *ShowSurface::under(const QWidget *widget)
{
    // The surface animates its own light, so it counts as standing on itself.
    auto *candidate = const_cast<QWidget *>(widget);
    while (candidate && !qobject_cast<ShowSurface *>(candidate))
        candidate = candidate->parentWidget();
    return static_cast<ShowSurface *>(candidate);
}

void ShowSurface::setTheme(const Theme &theme)
{
    m_look.theme = theme;
    dropBackdrop();
    fitChildren();
}

void ShowSurface::setTier(int tier)
{
    if (std::exchange(m_tier, tier) == tier)
        return;
    if (isVisible() && m_look.motion > 0)
        QTimer::singleShot(afterFirstFrames, this, &ShowSurface::prepareBackdrop);
    else
        dropBackdrop();
}

void ShowSurface::prepareBackdrop()
{
    m_nextBackdrop.setFuture(
        QtConcurrent::run(paintBackdrop, size(), devicePixelRatioF(), m_look.theme.lighting.at(m_tier)));
}

void ShowSurface::dropBackdrop()
{
    m_nextBackdrop.setFuture({});
    m_backdrop = {};
    update();
}

void ShowSurface::fadeToNextBackdrop()
{
    if (!m_nextBackdrop.future().isValid())
        return;
    QImage next = m_nextBackdrop.future().takeResult();
    m_nextBackdrop.setFuture({});
    m_previousBackdrop = std::exchange(m_backdrop, std::move(next));
    m_step = {};
    m_nextStep = {};
    if (!m_previousBackdrop.isNull())
        m_fade.run(1200);
}

void ShowSurface::adopt(QWidget *form)
{
    // A hidden window hears of its size late, and a form should not be laid out twice.
    m_look.scale = std::min(double(width()) / designSize.width(), double(height()) / designSize.height());
    if (form->parentWidget() != this)
        form->setParent(this);
    applyLook(form);
    form->setGeometry(rect());
}

void ShowSurface::paintEvent(QPaintEvent *event)
{
    if (m_backdrop.isNull())
        fadeToNextBackdrop();
    if (m_backdrop.size() != size() * devicePixelRatioF())
        m_backdrop = paintBackdrop(size(), devicePixelRatioF(), m_look.theme.lighting.at(m_tier));
    const bool isFading = m_fade.isMoving() && m_previousBackdrop.size() == m_backdrop.size();
    QPainter(this).drawImage(0, 0, isFading ? stepOfFade() : m_backdrop);
    if (m_previousBackdrop.isNull())
        return;
    // Other widgets' repaints come here too, but are not as wide.
    if (event->rect().width() == width())
        m_isLowerHalfsTurn = !m_isLowerHalfsTurn;
    if (!isFading) {
        m_previousBackdrop = m_step = m_spare = {};
        m_nextStep = {};
        QTimer::singleShot(0, this, qOverload<>(&QWidget::update));
    }
}

/// Each frame of a fade repaints half the window. One step is too small to show where they meet.
QRect ShowSurface::halfInTurn() const
{
    return {0, m_isLowerHalfsTurn ? height() / 2 : 0, width(), (height() + 1) / 2};
}

/// The latest that is ready.
const QImage &ShowSurface::stepOfFade()
{
    if (m_nextStep.isValid() && m_nextStep.isFinished())
        m_spare = std::exchange(m_step, m_nextStep.takeResult());
    // Between frames, so that this one has the processor to itself.
    QTimer::singleShot(0, this, &ShowSurface::mixNextStep);
    return m_step.isNull() ? m_previousBackdrop : m_step;
}

void ShowSurface::mixNextStep()
{
    if (m_nextStep.isValid() || m_previousBackdrop.isNull())
        return;
    m_nextStep = QtConcurrent::run(
        [canvas = std::exchange(m_spare, {}), from = m_previousBackdrop, to = m_backdrop,
         share = m_fade.value()]() mutable { return mixed(std::move(canvas), from, to, share); });
}

void ShowSurface::resizeEvent(QResizeEvent *)
{
    fitChildren();
}

void ShowSurface::fitChildren()
{
    for (QWidget *child : findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (!child->isWindow())
            adopt(child);
    }
}

} // namespace hotseat
