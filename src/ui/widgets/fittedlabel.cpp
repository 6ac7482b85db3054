#include "ui/widgets/fittedlabel.h"

#include "ui/look/fittedtext.h"
#include "ui/look/showpainter.h"

namespace hotseat {

FittedLabel::FittedLabel(QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
}

void FittedLabel::setVoice(Voice voice)
{
    if (std::exchange(m_voice, voice) != voice)
        update();
}

void FittedLabel::setTextSize(int designPixels)
{
    if (std::exchange(m_textSize, designPixels) != designPixels) {
        updateGeometry();
        update();
    }
}

void FittedLabel::setContent(const TypesetText &content)
{
    if (content == shown())
        return;
    m_content = content;
    setText(content.plain());
    updateGeometry();
    update();
}

void FittedLabel::present(const TypesetText &content)
{
    const bool isNew = content.plain() != text();
    setContent(content);
    if (isNew)
        m_entrance.run(350);
}

/// QLabel::setText() may have replaced the content.
TypesetText FittedLabel::shown() const
{
    return m_content.plain() == text() ? m_content : text();
}

QSize FittedLabel::sizeHint() const
{
    const QFont font = textFont();
    if (shown().content().isRich())
        return TextBlock(shown(), font, TextBlock::anyWidth).size().toSize() + QSize(4, 1);
    return {QFontMetrics(font).horizontalAdvance(text()) + 4, qRound(font.pixelSize() * 1.45) + 1};
}

QFont FittedLabel::textFont() const
{
    const QFont::Weight weight = m_voice == Body || m_voice == Muted    ? QFont::Medium
                                 : m_voice == Prize || m_voice == Aside ? QFont::DemiBold
                                                                        : QFont::Bold;
    QFont font = Look::of(this).font(m_textSize, weight);
    // Spacing would tear joined scripts apart.
    if (m_voice >= Eyebrow && !text().isRightToLeft()) {
        font.setCapitalization(QFont::AllUppercase);
        font.setLetterSpacing(QFont::PercentageSpacing, 112);
    }
    return font;
}

void FittedLabel::paintEvent(QPaintEvent *)
{
    if (text().isEmpty() || m_entrance.value() == 0)
        return;
    ShowPainter painter(this);
    const Theme &theme = painter.theme();
    const std::array colours{theme.text,   theme.muted,  theme.muted,     theme.text,
                             theme.accent, theme.accent, theme.rightText, theme.wrongText};
    painter.setOpacity(m_entrance.value());
    const size_t content = qHashMulti(0, shown(), static_cast<int>(m_voice), m_textSize, alignment().toInt());
    painter.drawPixmap(0, 0, m_words.picture(this, content, [&](ShowPainter &artist) {
        drawFitted(artist, rect(), shown(), textFont(), colours.at(m_voice), alignment());
    }));
}

} // namespace hotseat
