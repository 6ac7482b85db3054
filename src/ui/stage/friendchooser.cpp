#include "ui/stage/friendchooser.h"

#include "play/friends.h"
#include "ui/look/fittedtext.h"
#include "ui/look/showpainter.h"
#include "ui/stage/friendface.h"

#include <QHBoxLayout>

namespace hotseat {

namespace {

class FriendCard : public QAbstractButton
{
public:
    FriendCard(int character, QWidget *parent)
        : QAbstractButton(parent)
        , m_character(character)
    {
        setAttribute(Qt::WA_Hover);
        setCheckable(true);
        setAutoExclusive(true);
        setFocusPolicy(Qt::NoFocus);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setAccessibleName(Friends::name(character));
        setAccessibleDescription(Friends::speciality(character));
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        ShowPainter painter(this);
        const Look &look = painter.look();
        const Plate &plate = isChecked()    ? look.theme.gold
                             : underMouse() ? look.theme.hovered
                                            : look.theme.panel;
        // The chosen card stands taller than the rest.
        const double drop = look.px(isChecked() ? 2 : 14);
        const QRectF box = QRectF(rect()).adjusted(look.px(5), drop, -look.px(5), -drop);
        drawPlate(painter, rounded(box, look.px(18)), plate, look.px(2));
        const QRectF inner = box.adjusted(look.px(10), look.px(14), -look.px(10), -look.px(8));
        const double textTop = inner.bottom() - look.px(82);
        drawFriend(painter, {inner.topLeft(), QPointF(inner.right(), textTop - look.px(6))}, m_character);
        drawFitted(painter, {inner.left(), textTop, inner.width(), look.px(32)}, accessibleName(),
                   look.font(21, QFont::Bold), plate.text);
        drawFitted(painter, {inner.left(), textTop + look.px(32), inner.width(), look.px(50)},
                   accessibleDescription(), look.font(17), isChecked() ? plate.text : look.theme.muted,
                   Qt::AlignHCenter | Qt::AlignTop);
    }

private:
    int m_character;
};

} // namespace

void FriendChooser::setChoice(int choice)
{
    if (m_cards.isEmpty()) {
        auto *row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(0);
        for (int character = 0; character <= Friends::realFriend; ++character) {
            m_cards.append(new FriendCard(character, this));
            connect(m_cards.last(), &QAbstractButton::clicked, this,
                    [this, character] { Q_EMIT chosen(character); });
            row->addWidget(m_cards.last());
        }
    }
    m_cards[choice]->setChecked(true);
}

} // namespace hotseat
