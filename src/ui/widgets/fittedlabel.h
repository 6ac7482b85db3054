#pragma once

#include "typeset/typesettext.h"
#include "ui/look/paintcache.h"
#include "ui/look/tween.h"

#include <QLabel>

namespace hotseat {

/// A label in the show's type, which shrinks its text to fit.
class FittedLabel : public QLabel
{
    Q_OBJECT
    Q_PROPERTY(int textSize MEMBER m_textSize)
    Q_PROPERTY(Voice voice READ voice WRITE setVoice)

public:
    enum Voice { Body, Muted, Aside, Title, Prize, Eyebrow, Right, Wrong };
    Q_ENUM(Voice)

    explicit FittedLabel(QWidget *parent = nullptr);

    Voice voice() const { return m_voice; }
    void setVoice(Voice voice);
    void setTextSize(int designPixels);
    /// text() is then its plain reading.
    void setContent(const TypesetText &content);
    /// Like setContent(), but new text fades in.
    void present(const TypesetText &content);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QFont textFont() const;
    TypesetText shown() const;

    TypesetText m_content;
    int m_textSize = 22;
    Voice m_voice = Body;
    Tween m_entrance{this, 1};
    PaintCache m_words;
};

} // namespace hotseat
