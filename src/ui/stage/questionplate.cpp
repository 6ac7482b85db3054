#include "ui/stage/questionplate.h"

#include "ui/stage/wiredplate.h"

namespace hotseat {

QuestionPlate::QuestionPlate(QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
}

void QuestionPlate::setQuestion(const TypesetText &prompt, int length)
{
    if (std::exchange(m_length, length) != length)
        updateGeometry();
    if (std::exchange(m_prompt, prompt) != prompt)
        update();
    if (prompt.plain() == text())
        return;
    setText(prompt.plain());
    m_entrance.run(450);
}

void QuestionPlate::setSlim(bool isSlim)
{
    if (std::exchange(m_isSlim, isSlim) != isSlim)
        updateGeometry();
}

QSize QuestionPlate::sizeHint() const
{
    return {0, Look::of(this).whole((m_length > 260   ? 176
                                     : m_length > 140 ? 156
                                                      : 134)
                                    - (m_isSlim ? 30 : 0))};
}

QRectF QuestionPlate::plateBox() const
{
    const Look &look = Look::of(this);
    return QRectF(rect()).adjusted(look.px(40), look.px(5), -look.px(40), -look.px(5));
}

QRectF QuestionPlate::textBox() const
{
    const Look &look = Look::of(this);
    return plateBox().adjusted(look.px(64), look.px(8), -look.px(64), -look.px(8));
}

FittedText QuestionPlate::fittedText() const
{
    return {m_prompt, Look::of(this).font(36, QFont::DemiBold), textBox().size()};
}

void QuestionPlate::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_plate.picture(this, text().isEmpty(), [this](ShowPainter &artist) {
        const Look &look = artist.look();
        drawWire(artist, plateBox(), width());
        drawPlate(artist, lozenge(plateBox(), look.px(66)),
                  text().isEmpty() ? look.theme.dimmed : look.theme.plain, look.px(2.5));
    }));
    if (text().isEmpty() || m_entrance.value() == 0)
        return;
    painter.setOpacity(m_entrance.value());
    painter.drawPixmap(0, 0, m_words.picture(this, qHash(m_prompt), [this](ShowPainter &artist) {
        fittedText().draw(artist, textBox().topLeft(), artist.theme().plain.text);
    }));
}

} // namespace hotseat
