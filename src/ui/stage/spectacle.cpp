#include "ui/stage/spectacle.h"

#include "ui/widgets/confetti.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtConcurrentRun>

using namespace std::chrono_literals;

namespace hotseat {

namespace {

/// The answer is seen to turn green first.
constexpr auto beforeFinale = 1000ms;
constexpr auto finaleLength = 6400ms;

} // namespace

Spectacle::Spectacle(QWidget *parent)
    : QWidget(parent)
    , m_confetti(new Confetti(this))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    hide();
    m_studio.setMaxThreadCount(1);
    m_cue.setSingleShot(true);
    m_cue.callOnTimeout(this, &Spectacle::startDrawing);
    m_curtain.setSingleShot(true);
    m_curtain.callOnTimeout(this, [this] { isHidden() ? raiseCurtain() : lowerCurtain(); });
    connect(&m_drawing, &QFutureWatcherBase::resultReadyAt, this, &Spectacle::takePictures);
    m_climb.confineTo([this] {
        return QRectF(m_pictures.prizeCorner, m_pictures.prizes.value(0).deviceIndependentSize());
    });
}

void Spectacle::setScene(const std::optional<SpectacleScene> &scene, const CaptionScene &caption)
{
    if (std::exchange(m_scene, scene) == scene)
        return;
    m_caption = caption;
    lowerCurtain();
    if (!scene || (scene->isFinale() && Look::of(this).motion == 0))
        return;
    if (scene->isFinale())
        m_curtain.start(beforeFinale);
    m_cue.start(scene->isFinale() ? beforeFinale / 2 : afterFirstFrames);
}

void Spectacle::startDrawing()
{
    m_isWanted = true;
    m_drawing.cancel();
    const TitleCard card{
        *m_scene, m_caption, Look::of(this), parentWidget()->size(), devicePixelRatioF(), layoutDirection()};
    m_drawing.setFuture(QtConcurrent::run(&m_studio, [card] { return card.draw(); }));
}

void Spectacle::takePictures()
{
    m_pictures = m_drawing.result();
    update();
    if (isHidden() && !m_curtain.isActive())
        raiseCurtain();
}

void Spectacle::raiseCurtain()
{
    if (m_pictures.card.isNull())
        return;
    raise();
    show();
    m_climb.run(m_scene->isFinale() ? 2000 : 700);
    if (m_scene->isFinale()) {
        m_confetti->burst(2);
        m_curtain.start(finaleLength);
    }
}

void Spectacle::lowerCurtain()
{
    m_isWanted = false;
    m_cue.stop();
    m_curtain.stop();
    m_confetti->stop();
    hide();
    m_drawing.setFuture({});
    m_pictures = {};
}

void Spectacle::mousePressEvent(QMouseEvent *event)
{
    // The stage behind skips an announcement's wait.
    event->setAccepted(m_scene->isFinale());
    if (m_scene->isFinale())
        lowerCurtain();
}

void Spectacle::resizeEvent(QResizeEvent *)
{
    m_confetti->setGeometry(rect());
    if (m_isWanted && m_pictures.card.size() != size() * devicePixelRatioF())
        startDrawing();
}

void Spectacle::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    // Just after a resize it is stretched.
    painter.setWindow(QRect({}, m_pictures.card.deviceIndependentSize().toSize()));
    painter.drawImage(0, 0, m_pictures.card);
    const QList<QImage> &prizes = m_pictures.prizes;
    painter.setOpacity(m_scene->isFinale() ? 1 : m_climb.value());
    painter.drawImage(m_pictures.prizeCorner,
                      prizes.value(qRound(m_climb.value() * static_cast<double>(prizes.size() - 1))));
}

} // namespace hotseat
