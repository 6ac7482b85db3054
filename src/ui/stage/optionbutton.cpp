#include "ui/stage/optionbutton.h"

#include "ui/stage/wiredplate.h"

#include <numbers>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr int tip = 40;
constexpr int letterWidth = 44;
constexpr int markWidth = 34;

std::optional<Mark> markOf(OptionState state)
{
    switch (state) {
    case OptionState::Selected:
        return Mark::Diamond;
    case OptionState::LockedIn:
        return Mark::Lock;
    case OptionState::Right:
        return Mark::Tick;
    case OptionState::Wrong:
        return Mark::Cross;
    default:
        return std::nullopt;
    }
}

} // namespace

OptionButton::OptionButton(QWidget *parent)
    : QAbstractButton(parent)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::NoFocus);
    setCheckable(true);
}

void OptionButton::setOptions(const StageScene &scene)
{
    const OptionScene before = option();
    const QSize hint = sizeHint();
    m_options = scene.options;
    m_longestLength = scene.optionLength;
    m_hasThirdRow = scene.optionCount > usualOptions;
    setVisible(m_slot < usualOptions || m_hasThirdRow);
    if (hint != sizeHint())
        updateGeometry();
    if (before.state == option().state && before.text == option().text && !accessibleName().isEmpty())
        return;
    m_previousFace = (before.state == OptionState::Empty ? m_emptyFace : m_face).last();
    animate(before.state);
    describe();
}

void OptionButton::animate(OptionState from)
{
    const OptionState state = option().state;
    m_change.run(from == OptionState::Empty || state == OptionState::Empty ? 380 : 160);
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
    const OptionState state = option().state;
    const QString letter = optionLetter(m_slot);
    const QStringList states{
        {}, {}, tr("selected"), tr("final answer"), tr("right answer"), tr("wrong answer"), {}};
    setAccessibleName(state == OptionState::Empty ? tr("%1: empty").arg(letter)
                                                  : u"%1: %2"_s.arg(letter, option().text));
    setAccessibleDescription(states[static_cast<int>(state)]);
    setChecked(state == OptionState::Selected || state == OptionState::LockedIn);
    setCursor(state == OptionState::Open ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

QSize OptionButton::sizeHint() const
{
    const int height = m_longestLength > 90 ? 118 : m_longestLength > 55 ? 102 : 88;
    return {0, Look::of(this).whole(m_hasThirdRow ? height - 16 : height)};
}

bool OptionButton::hitButton(const QPoint &position) const
{
    return plateBox().contains(position);
}

QRectF OptionButton::plateBox() const
{
    const Look &look = Look::of(this);
    const bool isOnLeft = (m_slot % 2 == 0) == isLeftToRight();
    return QRectF(rect()).adjusted(look.px(isOnLeft ? 40 : 10), look.px(8), -look.px(isOnLeft ? 10 : 40),
                                   -look.px(8));
}

QRectF OptionButton::textBox() const
{
    const Look &look = Look::of(this);
    const double start = look.px(tip + 8 + letterWidth);
    const double end = look.px(tip + markWidth - 4);
    return plateBox().adjusted(isLeftToRight() ? start : end, look.px(4), isLeftToRight() ? -end : -start,
                               -look.px(4));
}

FittedText OptionButton::fittedText() const
{
    QFont font = Look::of(this).font(29, QFont::DemiBold);
    // One long option may shrink the others a little, but not until they are hard to read.
    const int floor = font.pixelSize() * 2 / 3;
    for (const OptionScene &peer : m_options)
        font.setPixelSize(std::max(floor, FittedText(peer.text, font, textBox().size()).pixelSize()));
    return {option().text, font, textBox().size(), Qt::AlignLeft, layoutDirection()};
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

void OptionButton::drawFace(ShowPainter &painter) const
{
    const Look &look = painter.look();
    const OptionState state = option().state;
    const QRectF box = plateBox();
    const Plate plate = plateOf(state);
    drawWire(painter, box, width());
    drawPlate(painter, lozenge(box, look.px(tip)), plate, look.px(2.5));
    if (state == OptionState::Empty)
        return;
    const auto column = [&](double fromStart, double size) {
        const double left = isLeftToRight() ? box.left() + fromStart : box.right() - fromStart - size;
        return QRectF(left, box.top(), size, box.height());
    };
    drawFitted(painter, column(look.px(tip + 8), look.px(letterWidth)), optionLetter(m_slot),
               look.font(29, QFont::Bold), plate.accent, Qt::AlignLeft);
    fittedText().draw(painter, textBox().topLeft(), plate.text);
    if (const auto mark = markOf(state)) {
        const double size = look.px(*mark == Mark::Diamond ? 16 : 30);
        drawMark(painter, column(box.width() - look.px(tip + 10) - size / 2, size), *mark, plate.text);
    }
}

void OptionButton::paintEvent(QPaintEvent *)
{
    const OptionState state = option().state;
    size_t content = qHashMulti(0, static_cast<int>(state), underMouse() && state == OptionState::Open);
    for (const OptionScene &peer : m_options)
        content = state == OptionState::Empty ? content : qHashMulti(content, peer.text);
    PaintCache &cache = state == OptionState::Empty ? m_emptyFace : m_face;
    const QPixmap &face = cache.picture(this, content, [this](ShowPainter &artist) { drawFace(artist); });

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
        painter.drawPixmap(0, 0, m_glow.picture(this, static_cast<size_t>(state), [&](ShowPainter &artist) {
            drawGlow(artist, lozenge(plateBox(), look.px(tip)), plateOf(state).top, look.px(7));
        }));
        painter.setOpacity(1);
    }
    if (m_change.isMoving() && m_previousFace.size() == face.size())
        painter.drawPixmap(0, 0, m_previousFace);
    painter.setOpacity(m_change.value());
    painter.drawPixmap(0, 0, face);
}

} // namespace hotseat
