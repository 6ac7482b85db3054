#include "ui/stage/entryplate.h"

#include "ui/look/fittedtext.h"
#include "ui/stage/wiredplate.h"

#include <QLineEdit>

namespace hotseat {

namespace {

constexpr int entryTip = 52;

} // namespace

EntryPlate::EntryPlate(QWidget *parent)
    : QWidget(parent)
    , m_field(new QLineEdit(this))
{
    m_field->setFrame(false);
    m_field->setAlignment(Qt::AlignCenter);
    m_field->setMaxLength(longestTypedResponse);
    m_field->setContextMenuPolicy(Qt::NoContextMenu);
    m_field->setInputMethodHints(Qt::ImhNoPredictiveText | Qt::ImhNoAutoUppercase);
    m_field->setAccessibleName(tr("Your answer"));
    m_field->installEventFilter(this);
    setCursor(Qt::IBeamCursor);
}

void EntryPlate::setEntry(const EntryScene &entry)
{
    if (m_field->text() != entry.text)
        m_field->setText(entry.text);
    m_field->setPlaceholderText(entry.placeholder);
    m_field->setAccessibleDescription(entry.unit);
    m_unit = entry.unit;
    dressField();
    update();
}

QRectF EntryPlate::plateBox() const
{
    const Look &look = Look::of(this);
    return QRectF(rect()).adjusted(look.px(150), look.px(8), -look.px(150), -look.px(8));
}

QRectF EntryPlate::unitBox() const
{
    const Look &look = Look::of(this);
    const QRectF inner = plateBox().adjusted(look.px(entryTip), look.px(6), -look.px(entryTip), -look.px(6));
    const double size = m_unit.isEmpty() ? 0 : look.px(m_unit.size() > 5 ? 190 : 110);
    return {inner.right() - size, inner.top(), size, inner.height()};
}

void EntryPlate::dressField()
{
    const Look &look = Look::of(this);
    const QRectF unit = unitBox();
    const double margin = width() - unit.left();
    m_field->setGeometry(QRectF(margin, unit.top(), width() - 2 * margin, unit.height()).toRect());
    const qsizetype length = m_field->text().size();
    m_field->setFont(look.font(length == 0 ? 24 : length > 32 ? 28 : 42, QFont::DemiBold));
    QPalette colours = m_field->palette();
    colours.setColor(QPalette::Base, Qt::transparent);
    colours.setColor(QPalette::Text, look.theme.plain.text);
    colours.setColor(QPalette::PlaceholderText, look.theme.muted);
    colours.setColor(QPalette::Highlight, look.theme.gold.bottom);
    colours.setColor(QPalette::HighlightedText, look.theme.gold.text);
    m_field->setPalette(colours);
}

void EntryPlate::resizeEvent(QResizeEvent *)
{
    dressField();
}

void EntryPlate::mousePressEvent(QMouseEvent *)
{
    m_field->setFocus();
}

bool EntryPlate::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    return false;
}

void EntryPlate::paintEvent(QPaintEvent *)
{
    ShowPainter painter(this);
    const Look &look = painter.look();
    Plate plate = look.theme.plain;
    plate.outline = m_field->hasFocus() ? look.theme.accent : plate.outline;
    drawWire(painter, plateBox(), width());
    drawPlate(painter, lozenge(plateBox(), look.px(entryTip)), plate, look.px(m_field->hasFocus() ? 4 : 2.5));
    drawFitted(painter, unitBox(), m_unit, look.font(34, QFont::Bold), plate.accent);
}

} // namespace hotseat
