#pragma once

#include "controllers/buttons/buttonguide.h"
#include "play/stagescene.h"
#include "ui/look/fittedtext.h"
#include "ui/look/paintcache.h"
#include "ui/look/theme.h"
#include "ui/look/tween.h"
#include "ui/stage/loadedpicture.h"

#include <QAbstractButton>

namespace hotseat {

/// One plate under the question. Every state has its own shape or sign as well as its own colour.
class OptionButton : public QAbstractButton
{
    Q_OBJECT

public:
    enum class Shape {
        First, ///< Of two in a row.
        Second,
        Term, ///< Like First and Second, with room between them for links.
        Partner,
        Wide,
        Typed, ///< Wide, with its words in the middle.
        Card,  ///< Upright, with its picture above its words.
    };

    /// What the plates of one question share.
    struct Family {
        Shape shape = Shape::First;
        QList<TypesetText> texts; ///< They have one type size.
        bool hasTickBoxes = false;
        bool hasPlaces = false;
        bool hasNotes = false;
        bool hasPictures = false;

        bool operator==(const Family &) const = default;
    };

    explicit OptionButton(QWidget *parent = nullptr);

    void setOption(const OptionScene &option, const TypesetText &text, const Family &family);
    /// The buttons that choose it. Their room is kept while they are not shown.
    void setChords(const QList<Chord> &chords, bool areShown);
    const OptionScene &option() const { return m_option; }
    QRectF plateBox() const;
    QPainterPath outline() const;
    QRectF textBox() const;
    FittedText fittedText() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    bool hitButton(const QPoint &position) const override;
    void nextCheckState() override {}

private:
    bool isCard() const { return m_family.shape == Shape::Card; }
    double tip() const;
    /// The line that holds the label and the signs, between the plate's tips.
    QRectF strip() const;
    /// A part of the strip, measured from the end of it.
    QRectF atEnd(double gap, double size) const;
    double signsWidth() const;
    QRectF chordsBox() const;
    QRectF pictureBox() const;
    Plate plateOf(OptionState state) const;
    void animate(OptionState from);
    void describe();
    void drawBlank(ShowPainter &painter, const Plate &plate) const;
    void drawFace(ShowPainter &painter);

    OptionScene m_option;
    TypesetText m_text;
    Family m_family;
    QList<Chord> m_chords;
    bool m_showsChords = false;
    size_t m_revision = 0;
    LoadedPicture m_picture;
    Tween m_change{this, 1};
    Tween m_beat{this, 1, QEasingCurve::Linear};
    PaintCache m_face;
    PaintCache m_blank{"option"};
    PaintCache m_glow{"glow"};
    QPixmap m_previousFace;
};

} // namespace hotseat
