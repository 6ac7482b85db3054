#include "ui/editor/inlineformulas.h"

#include "editing/editabletext.h"
#include "typeset/textblock.h"
#include "typeset/typesetter.h"
#include "ui/desk/deskcolours.h"
#include "ui/look/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextEdit>

namespace hotseat {

namespace {

constexpr qreal formulaPadding = 3;

} // namespace

struct InlineFormulas::Shape {
    TextBlock block;
    bool hasError = false;
    qreal scale = 1;
    /// From its top to the height at which the document centres an object.
    qreal middle = 0;

    QSizeF size() const { return block.size() * scale; }
};

InlineFormulas::InlineFormulas(QTextEdit *field)
    : QObject(field)
    , m_field(field)
{
    field->document()->documentLayout()->registerHandler(editableFormula, this);
}

void InlineFormulas::setTypesetter(Typesetter *typesetter)
{
    m_typesetter = typesetter;
    if (!typesetter)
        return;
    connect(typesetter, &Typesetter::progressed, this, [this] {
        if (std::exchange(m_awaitsFormulas, false))
            m_field->document()->markContentsDirty(0, m_field->document()->characterCount());
    });
}

InlineFormulas::Shape InlineFormulas::shapeOf(const QTextFormat &format)
{
    const TypesetText text = setWith(m_typesetter, Content::fromSpans({spanOf(format)}));
    m_awaitsFormulas = m_awaitsFormulas || !text.isComplete();
    Shape shape{TextBlock(text, m_field->font(), TextBlock::anyWidth, Qt::AlignLeft | Qt::AlignAbsolute),
                !text.errors().isEmpty()};
    const qreal room =
        m_field->viewport()->width() - 2 * (formulaPadding + m_field->document()->documentMargin()) - 1;
    if (room > 0 && shape.block.size().width() > room)
        shape.scale = room / shape.block.size().width();
    shape.middle = shape.block.baseline(0) * shape.scale - m_field->fontMetrics().xHeight() / 4.0;
    return shape;
}

QSizeF InlineFormulas::intrinsicSize(QTextDocument *, int, const QTextFormat &format)
{
    const Shape shape = shapeOf(format);
    return {shape.size().width() + 2 * formulaPadding,
            2 * std::max(shape.middle, shape.size().height() - shape.middle)};
}

void InlineFormulas::drawObject(QPainter *painter, const QRectF &box, QTextDocument *, int,
                                const QTextFormat &format)
{
    const Shape shape = shapeOf(format);
    const qreal top = box.center().y() - shape.middle;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(shape.hasError ? withAlpha(desk::wrong, 0.27) : withAlpha(desk::blue, 0.12));
    painter->drawRoundedRect(QRectF(box.left() + 1, top, box.width() - 2, shape.size().height()), 3, 3);
    painter->translate(box.left() + formulaPadding, top);
    painter->scale(shape.scale, shape.scale);
    shape.block.paint(*painter, {}, m_field->palette().color(QPalette::Text));
    painter->restore();
}

} // namespace hotseat
