#include "ui/scoreboard/reviewview.h"

#include "play/reviewmodel.h"
#include "typeset/typesetter.h"
#include "ui/look/fittedtext.h"
#include "ui/widgets/moodbadge.h"

#include <QAbstractItemDelegate>
#include <QPainterPath>
#include <QScrollBar>

namespace hotseat {

namespace {

constexpr int indent = 62;
constexpr int itemPadding = 12;

class ReviewDelegate : public QAbstractItemDelegate
{
public:
    explicit ReviewDelegate(ReviewView *view)
        : QAbstractItemDelegate(view)
        , m_view(view)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        return {1, qRound(layOut(index, nullptr, {}) + Look::of(m_view).px(2 * itemPadding))};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Look &look = Look::of(m_view);
        const QRectF box = QRectF(option.rect).adjusted(1, 1, -look.px(8), -1);
        const bool isLeftToRight = m_view->isLeftToRight();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & (QStyle::State_HasFocus | QStyle::State_Selected))
            painter->strokePath(rounded(box, look.px(12)), QPen(look.theme.accent, look.px(2)));
        const double badgeLeft = isLeftToRight ? box.left() + look.px(12) : box.right() - look.px(48);
        drawBadge(*painter, {badgeLeft, box.top() + look.px(itemPadding + 6), look.px(36), look.px(36)},
                  static_cast<Mood>(index.data(ReviewModel::MoodRole).toInt()), look.theme);
        layOut(index, painter,
               box.topLeft() + QPointF(look.px(isLeftToRight ? indent : 8), look.px(itemPadding)));
        painter->restore();
    }

private:
    /// The height of the item's text; with a painter, draws it too.
    double layOut(const QModelIndex &index, QPainter *painter, const QPointF &corner) const
    {
        const Look &look = Look::of(m_view);
        const QSizeF room(m_view->viewport()->width() - look.px(indent + 20), look.px(300));
        const std::tuple<int, QFont, QColor> lines[] = {
            {ReviewModel::HeadingRole, look.font(17), look.theme.muted},
            {contentRole, look.font(22, QFont::DemiBold), look.theme.text},
            {ReviewModel::AnswerRole, look.font(21, QFont::DemiBold), look.theme.rightText},
            {ReviewModel::ExplanationRole, look.font(19), look.theme.muted}};
        double height = 0;
        for (const auto &[role, font, colour] : lines) {
            const TypesetText words = setWith(m_view->typesetter(), index.data(role).value<Content>());
            if (words.isEmpty())
                continue;
            const FittedText text(words, font, room, Qt::AlignLeft | Qt::AlignTop, m_view->layoutDirection());
            if (painter)
                text.draw(*painter, corner + QPointF(0, height), colour);
            height += text.size().height() + look.px(3);
        }
        return height;
    }

    const ReviewView *m_view;
};

} // namespace

ReviewView::ReviewView(QWidget *parent)
    : QListView(parent)
{
    setItemDelegate(new ReviewDelegate(this));
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    // The bar keeps its room while it is hidden, since the text's height depends on the width.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->hide();
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int least, int most) { verticalScrollBar()->setVisible(most > least); });
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ReviewView::setTypesetter(Typesetter *typesetter)
{
    m_typesetter = typesetter;
    if (typesetter)
        connect(typesetter, &Typesetter::progressed, this, &ReviewView::scheduleDelayedItemsLayout);
}

} // namespace hotseat
