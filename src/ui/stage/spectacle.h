#pragma once

#include "ui/look/tween.h"
#include "ui/stage/titlecard.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>
#include <QWidget>

namespace hotseat {

class Confetti;

/// A title card over the whole stage. An announcement stays for as long as its scene does. The finale is
/// decoration, like confetti: it comes and goes by itself, and not at all without motion.
class Spectacle : public QWidget
{
    Q_OBJECT

public:
    explicit Spectacle(QWidget *parent);

    void setScene(const std::optional<SpectacleScene> &scene, const CaptionScene &caption);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void startDrawing();
    void takePictures();
    void raiseCurtain();
    void lowerCurtain();

    std::optional<SpectacleScene> m_scene;
    CaptionScene m_caption;
    Confetti *m_confetti;
    QTimer m_cue;
    QTimer m_curtain;
    Tween m_climb{this, 1, QEasingCurve::OutQuad};
    bool m_isWanted = false; ///< From the cue until the curtain falls.
    TitleCard::Pictures m_pictures;
    QFutureWatcher<TitleCard::Pictures> m_drawing;
    QThreadPool m_studio; ///< Our own, so that no card is still being drawn when the fonts go.
};

} // namespace hotseat
