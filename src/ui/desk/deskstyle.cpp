#include "ui/desk/deskstyle.h"

#include "ui/desk/deskcolours.h"
#include "ui/desk/deskicon.h"
#include "ui/desk/deskshapes.h"
#include "ui/look/look.h"

#include <QApplication>
#include <QLabel>
#include <QMenuBar>
#include <QPainter>
#include <QToolBar>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr int controlHeight = 30;
constexpr int tabHeight = 42;

void setInk(QPalette &palette, const QColor &usual, const QColor &disabled)
{
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, usual);
        palette.setColor(QPalette::Disabled, role, disabled);
    }
}

void makeBand(QWidget *widget)
{
    QPalette palette = widget->palette();
    palette.setColor(QPalette::Window, desk::navy);
    setInk(palette, desk::onNavy, Theme::studio().dimmed.text);
    widget->setPalette(palette);
    widget->setBackgroundRole(QPalette::Window);
    widget->setAutoFillBackground(true);
}

void makeNotice(QWidget *widget, const QColor &ink, const QColor &tint)
{
    QPalette palette = widget->palette();
    palette.setColor(QPalette::Window, tint);
    setInk(palette, ink, desk::muted);
    widget->setPalette(palette);
    widget->setAutoFillBackground(true);
    widget->setContentsMargins(10, 6, 10, 6);
}

void setType(QWidget *widget, double scale, QFont::Weight weight)
{
    QFont font = widget->font();
    font.setPointSizeF(QApplication::font().pointSizeF() * scale);
    font.setWeight(weight);
    widget->setFont(font);
}

} // namespace

DeskStyle::DeskStyle()
    : QProxyStyle(u"Fusion"_s)
{
}

void DeskStyle::install()
{
    QApplication::setStyle(new DeskStyle);
    QApplication::setPalette(QApplication::style()->standardPalette());
    QFont font = QApplication::font();
    // Asking whether the system has it would wait for the list of all its fonts.
    font.setFamilies({Look::ownTypeface, font.family()});
    font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
    QApplication::setFont(font);
}

QPalette DeskStyle::standardPalette() const
{
    const QColor faint = blend(desk::muted, desk::page, 0.35);
    QPalette palette(desk::ink, desk::card, desk::card, desk::edge, desk::edge, desk::ink, desk::card,
                     desk::card, desk::page);
    setInk(palette, desk::ink, faint);
    palette.setColor(QPalette::Disabled, QPalette::Text, faint);
    palette.setColor(QPalette::Disabled, QPalette::Base, desk::page);
    palette.setColor(QPalette::AlternateBase, blend(desk::card, desk::page, 0.6));
    palette.setColor(QPalette::Highlight, desk::blue);
    palette.setColor(QPalette::HighlightedText, desk::card);
    palette.setColor(QPalette::PlaceholderText, desk::muted);
    palette.setColor(QPalette::Link, desk::blue);
    return palette;
}

void DeskStyle::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    // A label goes by the direction of its text, so a name in Latin letters would stand on the wrong side.
    if (auto *label = qobject_cast<QLabel *>(widget);
        widget->isRightToLeft() && widget->metaObject() == &QLabel::staticMetaObject)
        label->setAlignment(visualAlignment(Qt::RightToLeft, label->alignment()));
    const desk::Role role = desk::roleOf(widget);
    if (role == desk::Role::Band || qobject_cast<QToolBar *>(widget) || qobject_cast<QMenuBar *>(widget))
        makeBand(widget);
    else if (role == desk::Role::Title)
        setType(widget, 1.8, QFont::Bold);
    else if (role == desk::Role::Heading || role == desk::Role::Tab)
        setType(widget, 1.12, QFont::DemiBold);
    else if (role == desk::Role::Primary)
        setType(widget, 1, QFont::DemiBold);
    else if (role == desk::Role::Muted)
        widget->setForegroundRole(QPalette::PlaceholderText);
    else if (role == desk::Role::Warning)
        makeNotice(widget, desk::warning, desk::warningTint);
    else if (role == desk::Role::Danger && qobject_cast<QLabel *>(widget))
        makeNotice(widget, desk::wrong, desk::wrongTint);
    else if (auto *frame = qobject_cast<QFrame *>(widget); frame && role == desk::Role::Card)
        frame->setFrameShape(QFrame::StyledPanel);
}

int DeskStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_ToolBarIconSize:
    case PM_ButtonIconSize:
        return 18;
    case PM_FocusFrameHMargin: // Item views indent their text by it.
    case PM_ToolBarItemMargin:
        return 4;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        return 16;
    case PM_HeaderMargin:
        return 5;
    case PM_MessageBoxIconSize:
        return 36;
    case PM_ScrollBarExtent:
        return 12;
    case PM_HeaderDefaultSectionSizeVertical:
        return std::max(28, QProxyStyle::pixelMetric(metric, option, widget) - 2);
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int DeskStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *answer) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
        return 0;
    case SH_UnderlineShortcut: // It tears joined letters apart.
        return !QGuiApplication::isRightToLeft() && QProxyStyle::styleHint(hint, option, widget, answer);
    case SH_Table_GridLineColor:
        return static_cast<int>(desk::line.rgba());
    default:
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

QIcon DeskStyle::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    switch (icon) {
    case SP_MessageBoxQuestion:
        return deskIcon(Glyph::Questions);
    case SP_MessageBoxWarning:
    case SP_MessageBoxCritical:
        return deskIcon(Glyph::Warning);
    case SP_MessageBoxInformation:
        return {};
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

QSize DeskStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                                  const QWidget *widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        return (size + QSize(10, 0))
            .expandedTo({0, desk::roleOf(widget) == desk::Role::Tab ? tabHeight : controlHeight + 2});
    case CT_ComboBox:
    case CT_LineEdit:
    case CT_SpinBox:
        return (size + QSize(6, 0)).expandedTo({0, controlHeight});
    case CT_HeaderSection:
    case CT_ItemViewItem:
        return size.expandedTo({0, controlHeight - 2});
    case CT_TabBarTab:
        return size + QSize(8, 8);
    default:
        return size;
    }
}

QRect DeskStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                const QWidget *widget) const
{
    const QRect box = QProxyStyle::subControlRect(control, option, part, widget);
    const int indent = control == CC_ComboBox && part == SC_ComboBoxEditField ? 5 : 0;
    return option->direction == Qt::LeftToRight ? box.adjusted(indent, 0, 0, 0)
                                                : box.adjusted(0, 0, -indent, 0);
}

QRect DeskStyle::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const QRect box = QProxyStyle::subElementRect(element, option, widget);
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    return element == SE_LineEditContents && frame && frame->lineWidth > 0 ? box.adjusted(4, 0, -4, 0) : box;
}

void DeskStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    const desk::Role role = desk::roleOf(widget);
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    if (element == PE_PanelButtonCommand || (element == PE_PanelButtonTool && role == desk::Role::Primary))
        desk::drawButton(*painter, *option, role);
    else if (element == PE_PanelButtonTool)
        desk::drawToolButton(*painter, *option);
    else if (element == PE_PanelLineEdit && frame && frame->lineWidth > 0)
        desk::drawField(*painter, *option, option->palette.base());
    else if (element == PE_Frame && role == desk::Role::Card)
        desk::drawBox(*painter, option->rect, desk::card, desk::line, 12);
    else if (element == PE_Frame || element == PE_FrameTabWidget)
        desk::drawBox(*painter, option->rect, Qt::NoBrush,
                      element == PE_Frame && option->state.testFlag(State_HasFocus) ? desk::blue : desk::line,
                      1);
    else if (element == PE_IndicatorCheckBox)
        desk::drawCheckBox(*painter, *option);
    else if (element == PE_IndicatorRadioButton)
        desk::drawRadioButton(*painter, *option);
    else if (element == PE_IndicatorToolBarSeparator)
        painter->fillRect(option->rect.center().x(), option->rect.top() + 6, 1, option->rect.height() - 12,
                          withAlpha(desk::onNavy, 0.25));
    else if (element != PE_FrameTabBarBase && element != PE_FrameGroupBox
             && (element != PE_FrameFocusRect || !widget || !widget->inherits("QPushButton")))
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void DeskStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const auto *tool = qstyleoption_cast<const QStyleOptionToolButton *>(option);
    const auto *menu = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
    if (element == CE_PushButtonLabel && button) {
        drawButtonLabel(*button, painter, widget);
    } else if (element == CE_ToolButtonLabel && tool) {
        QStyleOptionToolButton label = *tool;
        label.palette.setColor(QPalette::ButtonText, desk::inkOf(label, desk::roleOf(widget)));
        label.icon = desk::tinted(label.icon, label.iconSize, label.palette.color(QPalette::ButtonText));
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_MenuItem && menu && menu->state.testFlags(State_Selected | State_Enabled)) {
        QStyleOptionMenuItem item = *menu;
        item.icon = desk::tinted(item.icon, {16, 16}, desk::card);
        QProxyStyle::drawControl(element, &item, painter, widget);
    } else if (element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, desk::card);
    } else if (element == CE_HeaderSection) {
        desk::drawHeaderSection(*painter, *option);
    } else if (element == CE_TabBarTabShape) {
        desk::drawTab(*painter, *option);
    } else if (element != CE_ToolBar && element != CE_MenuBarEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

// Qt's own pushes a right-to-left text away from its icon, to the button's edge.
void DeskStyle::drawButtonLabel(QStyleOptionButton button, QPainter *painter, const QWidget *widget) const
{
    const desk::Role role = desk::roleOf(widget);
    const bool isTab = role == desk::Role::Tab;
    const bool hasMenu = button.features.testFlag(QStyleOptionButton::HasMenu);
    const int arrow = hasMenu ? pixelMetric(PM_MenuButtonIndicator, &button, widget) : 0;
    const QRect room =
        visualRect(button.direction, button.rect, button.rect.adjusted(isTab ? 12 : 0, 0, -arrow, 0));
    const int gap = button.text.isEmpty() ? 0 : isTab ? 10 : 6;
    const int textWidth = button.fontMetrics.size(Qt::TextShowMnemonic, button.text).width();
    int width = textWidth + (button.icon.isNull() ? 0 : button.iconSize.width() + gap);
    // A squeezed button gives up its icon first, and then the end of its text.
    if (!button.text.isEmpty() && width + gap > room.width()) {
        button.icon = {};
        if (textWidth > room.width())
            button.text = button.fontMetrics.elidedText(button.text, Qt::ElideRight, room.width(),
                                                        Qt::TextShowMnemonic);
        width = std::min(textWidth, room.width());
    }
    // Tabs stand in a column, so their labels start at one edge.
    const QRect label =
        alignedRect(button.direction, isTab ? Qt::AlignLeft : Qt::AlignHCenter, {width, room.height()}, room);
    const QColor ink = desk::inkOf(button, role);
    desk::tinted(button.icon, button.iconSize, ink)
        .paint(painter,
               alignedRect(button.direction, Qt::AlignLeft | Qt::AlignVCenter, button.iconSize, label));
    const bool isUnderlined = styleHint(SH_UnderlineShortcut, &button, widget, nullptr) != 0;
    button.palette.setColor(QPalette::ButtonText, ink);
    drawItemText(
        painter,
        alignedRect(button.direction, Qt::AlignRight, {std::min(textWidth, width), room.height()}, label),
        Qt::AlignCenter | Qt::TextDontClip | (isUnderlined ? Qt::TextShowMnemonic : Qt::TextHideMnemonic),
        button.palette, true, button.text, QPalette::ButtonText);
}

void DeskStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                   QPainter *painter, const QWidget *widget) const
{
    if (control == CC_ComboBox) {
        desk::drawField(*painter, *option, option->palette.base());
        const QRectF arrow = subControlRect(control, option, SC_ComboBoxArrow, widget);
        desk::drawChevron(*painter, arrow.center(), Qt::DownArrow, option->palette.color(QPalette::Text));
    } else if (control == CC_SpinBox) {
        drawSpinBox(*option, painter, widget);
    } else if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, option->palette.base());
        const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget);
        desk::drawBox(*painter, slider.adjusted(2, 2, -2, -2),
                      option->state.testFlag(State_MouseOver) ? desk::muted : desk::edge, Qt::NoPen, 4);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void DeskStyle::drawSpinBox(const QStyleOptionComplex &option, QPainter *painter, const QWidget *widget) const
{
    desk::drawField(*painter, option, option.palette.base());
    for (const auto &[part, direction] :
         {std::pair{SC_SpinBoxUp, Qt::UpArrow}, {SC_SpinBoxDown, Qt::DownArrow}}) {
        if (const QRectF box = subControlRect(CC_SpinBox, &option, part, widget); !box.isEmpty())
            desk::drawChevron(*painter, box.center(), direction, option.palette.color(QPalette::Text));
    }
}

} // namespace hotseat
