#include "ui/stage/optionbutton.h"

#include "ui/look/glyphpainter.h"
#include "ui/stage/optionsigns.h"
#include "ui/stage/wiredplate.h"

#include <numbers>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr int labelWidth = 44;
constexpr int signWidth = 40;
constexpr int cardStrip = 46;

int noteWidthIn(OptionButton::Shape shape)
{
    return shape == OptionButton::Shape::Typed ? 180 : 98;
}

int glyphsInRow(OptionButton::Shape shape)
{
    return shape == OptionButton::Shape::Wide ? 9 : 3;
}

BlankSign blankOf(const OptionButton::Family &family)
{
    return family.hasPlaces ? BlankSign::Place : family.hasTickBoxes ? BlankSign::TickBox : BlankSign::None;
}

} // namespace

OptionButton::OptionButton(QWidget *parent)
    : QAbstractButton(parent)
    , m_picture([this] { update(); })
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::NoFocus);
    setCheckable(true);
}

void OptionButton::setOption(const OptionScene &option, const TypesetText &text, const Family &family)
{
    if (option == m_option && text == m_text && family == m_family && !accessibleName().isEmpty())
        return;
    const OptionScene before = std::exchange(m_option, option);
    m_text = text;
    m_family = family;
    m_picture.setFile(option.picture.file);
    ++m_revision;
    describe();
    update();
    if (before.state == option.state && before.text == option.text && before.picture == option.picture
        && before.choosers == option.choosers)
        return;
    m_previousFace = m_face.last();
    animate(before.state);
}

void OptionButton::setChords(const QList<Chord> &chords, bool areShown)
{
    if (chords == m_chords && areShown == m_showsChords)
        return;
    m_chords = chords;
    m_showsChords = areShown;
    ++m_revision;
    update();
}

void OptionButton::animate(OptionState from)
{
    const OptionState state = m_option.state;
    // What befalls several at once goes through them in turn.
    const bool comesOrGoes = from == OptionState::Empty || state == OptionState::Empty;
    const bool isShared = comesOrGoes || state == OptionState::Passed || !m_option.choosers.isEmpty();
    m_change.runAfter(isShared ? 35 * m_option.number : 0, comesOrGoes ? 380 : 160);
    if (state == OptionState::LockedIn)
        m_beat.run(1100, -1);
    else if (state == OptionState::Right)
        m_beat.run(520, 3);
    else if (state == OptionState::Wrong)
        m_beat.run(550);
    else
        m_beat.jumpTo(1);
}

void OptionButton::describe()
{
    const OptionState state = m_option.state;
    const QString words = Option(m_option.text, m_option.picture).wording().plain();
    const QStringList states{
        {}, {}, tr("selected"), tr("final answer"), tr("right answer"), tr("wrong answer"), {}};
    QStringList details{states[static_cast<int>(state)], m_option.place, m_option.note};
    details.removeAll(QString());
    setAccessibleName(state == OptionState::Empty ? tr("%1: empty").arg(m_option.label)
                      : m_option.label.isEmpty()  ? words
                                                  : u"%1: %2"_s.arg(m_option.label, words));
    setAccessibleDescription(details.join(u", "_s));
    setChecked(state == OptionState::Selected || state == OptionState::LockedIn);
    setCursor(state == OptionState::Open ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

bool OptionButton::hitButton(const QPoint &position) const
{
    return plateBox().contains(position);
}

QRectF OptionButton::plateBox() const
{
    const Look &look = Look::of(this);
    constexpr std::array<std::pair<int, int>, 7> marginsOfShape{
        {{40, 10}, {10, 40}, {40, 2}, {2, 40}, {150, 150}, {150, 150}, {8, 8}}};
    const auto [start, end] = marginsOfShape.at(static_cast<size_t>(m_family.shape));
    const double gap = std::min(look.px(8), height() * 0.075);
    return QRectF(rect()).adjusted(look.px(isLeftToRight() ? start : end), gap,
                                   -look.px(isLeftToRight() ? end : start), -gap);
}

double OptionButton::tip() const
{
    const Look &look = Look::of(this);
    return isCard() ? look.px(6) : std::min(look.px(40), plateBox().height() * 0.62);
}

QPainterPath OptionButton::outline() const
{
    return isCard() ? rounded(plateBox(), Look::of(this).px(18)) : lozenge(plateBox(), tip());
}

QRectF OptionButton::strip() const
{
    const Look &look = Look::of(this);
    const double start = tip() + look.px(8);
    const double end = isCard() ? tip() + look.px(2) : tip() - look.px(10);
    QRectF box = plateBox().adjusted(isLeftToRight() ? start : end, look.px(3),
                                     isLeftToRight() ? -end : -start, -look.px(3));
    if (isCard())
        box.setHeight(look.px(cardStrip));
    return box;
}

QRectF OptionButton::atEnd(double gap, double size) const
{
    const QRectF box = strip();
    return {isLeftToRight() ? box.right() - gap - size : box.left() + gap, box.top(), size, box.height()};
}

double OptionButton::signsWidth() const
{
    return Look::of(this).px(signWidth + (m_family.hasNotes ? noteWidthIn(m_family.shape) : 0));
}

// They take the place of the sign, which an open choice does not have.
QRectF OptionButton::chordsBox() const
{
    const Look &look = Look::of(this);
    const QSizeF size =
        sizeOfChords(m_chords, std::min(look.px(66), strip().height()), glyphsInRow(m_family.shape));
    const bool hasSigns = (m_family.hasPlaces || m_family.hasTickBoxes || m_family.hasNotes)
                          && (m_showsChords || !m_family.hasNotes);
    const QRectF room = atEnd(hasSigns ? signsWidth() : 0, size.width());
    return {room.center() - QPointF(size.width(), size.height()) / 2, size};
}

QRectF OptionButton::pictureBox() const
{
    const Look &look = Look::of(this);
    const bool hasWords = !std::ranges::all_of(m_family.texts, &TypesetText::isEmpty);
    QRectF box = plateBox().adjusted(look.px(12), look.px(cardStrip + 4), -look.px(12), -look.px(12));
    box.setHeight(!m_family.hasPictures ? 0 : box.height() - (hasWords ? look.px(40) : 0));
    return box;
}

QRectF OptionButton::textBox() const
{
    const Look &look = Look::of(this);
    if (isCard()) {
        QRectF box = pictureBox();
        box.setTop(m_option.picture.isEmpty() || m_picture.isLost() ? box.top() : box.bottom() + look.px(4));
        box.setBottom(plateBox().bottom() - look.px(5));
        return box;
    }
    const double start = m_family.shape == Shape::Typed ? signsWidth() : look.px(labelWidth);
    const double chords =
        isLeftToRight() ? strip().right() - chordsBox().left() : chordsBox().right() - strip().left();
    const double end = std::max(signsWidth(), chords) + look.px(4);
    return strip().adjusted(isLeftToRight() ? start : end, 0, isLeftToRight() ? -end : -start, 0);
}

FittedText OptionButton::fittedText() const
{
    const bool isTyped = m_family.shape == Shape::Typed;
    QFont font = Look::of(this).font(isTyped ? 38 : 29, QFont::DemiBold);
    // One long option may shrink the others a little, but not until they are hard to read.
    const int floor = font.pixelSize() * 2 / 3;
    for (const TypesetText &peer : m_family.texts)
        font.setPixelSize(std::max(floor, FittedText(peer, font, textBox().size()).pixelSize()));
    return {m_picture.isLost() && m_text.isEmpty() ? m_option.picture.altText : m_text, font,
            textBox().size(), isCard() || isTyped ? Qt::AlignCenter : Qt::AlignLeft, layoutDirection()};
}

Plate OptionButton::plateOf(OptionState state) const
{
    const Theme &theme = Look::of(this).theme;
    switch (state) {
    case OptionState::Open:
        return underMouse() ? theme.hovered : theme.plain;
    case OptionState::Selected:
    case OptionState::LockedIn:
        return theme.gold;
    case OptionState::Right:
        return theme.right;
    case OptionState::Wrong:
        return theme.wrong;
    default:
        return theme.dimmed;
    }
}

void OptionButton::drawBlank(ShowPainter &painter, const Plate &plate) const
{
    const Look &look = painter.look();
    if (!isCard())
        drawWire(painter, plateBox(), width());
    if (m_option.isPointedAt)
        drawGlow(painter, outline(), look.theme.accent, look.px(5));
    drawPlate(painter, outline(), plate, look.px(m_option.isPointedAt ? 4 : 2.5));
}

void OptionButton::drawFace(ShowPainter &painter)
{
    const Look &look = painter.look();
    Plate plate = plateOf(m_option.state);
    plate.outline = m_option.isPointedAt ? look.theme.accent : plate.outline;
    const size_t blank = qHashMulti(0, static_cast<int>(m_family.shape), m_option.isPointedAt,
                                    plate.top.rgba(), plate.outline.rgba());
    m_blank.paintPart(painter, this, rect(), blank, [&](ShowPainter &artist) { drawBlank(artist, plate); });
    if (m_option.state == OptionState::Empty)
        return;
    if (m_family.shape != Shape::Typed)
        drawFitted(painter, atEnd(strip().width() - look.px(labelWidth), look.px(labelWidth)), m_option.label,
                   look.font(29, QFont::Bold), plate.accent, Qt::AlignLeft);
    painter.setOpacity(m_option.state == OptionState::Passed ? 0.55 : 1);
    m_picture.draw(painter, pictureBox());
    painter.setOpacity(1);
    fittedText().draw(painter, textBox().topLeft(), plate.text);
    const bool isChosen = m_option.state == OptionState::Selected;
    const bool showsChords =
        m_showsChords && !m_chords.isEmpty() && (isChosen || m_option.state == OptionState::Open);
    if (showsChords)
        drawChords(painter, chordsBox(), m_chords, glyphsInRow(m_family.shape));
    if (!showsChords || !chordsBox().intersects(atEnd(0, signsWidth() - 1)))
        drawOptionSign(painter, atEnd(0, look.px(signWidth)), m_option, blankOf(m_family), plate);
    const QRectF noteRoom = atEnd(look.px(signWidth + 2), look.px(noteWidthIn(m_family.shape)));
    drawOptionNote(painter, noteRoom, m_option, plate);
    drawChoosers(painter, noteRoom, m_option.choosers);
}

void OptionButton::paintEvent(QPaintEvent *)
{
    const OptionState state = m_option.state;
    ShowPainter painter(this);
    const Look &look = painter.look();
    const double beat = m_beat.value();
    if (state == OptionState::Wrong)
        painter.translate(qRound(look.px(8) * std::sin(beat * 6 * std::numbers::pi) * (1 - beat)), 0);
    const double swell = state != OptionState::Wrong && m_beat.isMoving()
                             ? std::max(0.0, std::sin(beat * std::numbers::pi))
                             : 0;
    if (swell > 0) {
        painter.setOpacity(swell);
        painter.drawPixmap(
            0, 0,
            m_glow.picture(
                this, qHashMulti(0, plateOf(state).top.rgba(), static_cast<int>(m_family.shape)),
                [&](ShowPainter &artist) { drawGlow(artist, outline(), plateOf(state).top, look.px(7)); }));
        painter.setOpacity(1);
    }
    if (m_change.isMoving() && m_previousFace.size() == size() * devicePixelRatioF())
        painter.drawPixmap(0, 0, m_previousFace);
    if (m_change.value() == 0)
        return;
    painter.setOpacity(m_change.value());
    const size_t content = qHashMulti(m_revision, underMouse() && state == OptionState::Open, m_picture.key(),
                                      m_picture.isLost());
    m_face.paintPart(painter, this, rect(), content, [this](ShowPainter &artist) { drawFace(artist); });
}

} // namespace hotseat
