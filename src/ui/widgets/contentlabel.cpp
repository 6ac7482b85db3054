#include "ui/widgets/contentlabel.h"

#include "typeset/textblock.h"
#include "typeset/typesetter.h"

#include <QPainter>
#include <QStyle>

namespace hotseat {

namespace {

constexpr int lettersInAGoodLine = 60;

/// Less than 1 where a formula is too wide.
qreal scaleToFit(const TextBlock &block, int width)
{
    return std::min(1.0, std::max(1, width) / std::max(1.0, block.size().width()));
}

} // namespace

ContentLabel::ContentLabel(QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
}

void ContentLabel::setTypesetter(Typesetter *typesetter)
{
    disconnect(m_progress);
    m_typesetter = typesetter;
    if (typesetter)
        m_progress = connect(typesetter, &Typesetter::progressed, this, &ContentLabel::catchUp);
    catchUp();
}

void ContentLabel::setContent(const Content &content)
{
    const TypesetText typeset = setWith(m_typesetter, content);
    if (typeset == shown())
        return;
    m_content = typeset;
    setText(content.plain());
    updateGeometry();
    update();
}

void ContentLabel::catchUp()
{
    if (!shown().isComplete())
        setContent(m_content.content());
}

/// QLabel::setText() may have replaced the content.
TypesetText ContentLabel::shown() const
{
    return m_content.plain() == text() ? m_content : text();
}

QMargins ContentLabel::border() const
{
    return contentsMargins() + margin();
}

/// It is wider than `width` if it must be scaled down.
TextBlock ContentLabel::blockFor(int width) const
{
    const Qt::Alignment side = QStyle::visualAlignment(layoutDirection(), alignment());
    TextBlock block(m_content, font(), width, side);
    if (block.size().width() > width)
        return {m_content, font(), block.size().width(), side};
    return block;
}

QSize ContentLabel::sizeHint() const
{
    if (!isRich())
        return QLabel::sizeHint();
    const QSizeF size = blockFor(lettersInAGoodLine * fontMetrics().averageCharWidth()).size();
    return QSize(qCeil(size.width()) + 1, qCeil(size.height())).grownBy(border());
}

QSize ContentLabel::minimumSizeHint() const
{
    return isRich() ? QSize(0, fontMetrics().height()).grownBy(border()) : QLabel::minimumSizeHint();
}

int ContentLabel::heightForWidth(int width) const
{
    if (!isRich())
        return QLabel::heightForWidth(width);
    const int room = QSize(width, 0).shrunkBy(border()).width();
    const TextBlock block = blockFor(room);
    return qCeil(block.size().height() * scaleToFit(block, room)) + border().top() + border().bottom();
}

void ContentLabel::paintEvent(QPaintEvent *event)
{
    if (!isRich()) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter painter(this);
    drawFrame(&painter);
    const QRect box = rect() - border();
    const TextBlock block = blockFor(box.width());
    const qreal scale = scaleToFit(block, box.width());
    const qreal spare = std::max(0.0, box.height() - block.size().height() * scale);
    const qreal down = alignment() & Qt::AlignTop ? 0 : alignment() & Qt::AlignBottom ? spare : spare / 2;
    painter.translate(box.left(), box.top() + down);
    painter.scale(scale, scale);
    block.paint(painter, {}, palette().color(foregroundRole()));
}

} // namespace hotseat
