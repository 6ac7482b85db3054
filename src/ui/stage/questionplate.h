#pragma once

#include "ui/look/fittedtext.h"
#include "ui/look/paintcache.h"
#include "ui/look/tween.h"

#include <QLabel>

namespace hotseat {

/// The question on its plate.
class QuestionPlate : public QLabel
{
    Q_OBJECT

public:
    explicit QuestionPlate(QWidget *parent = nullptr);

    /// The plate grows for a long question. `length` is known before the text is shown.
    void setQuestion(const TypesetText &prompt, int length);
    /// Lower, above a tall board.
    void setSlim(bool isSlim);
    QRectF textBox() const;
    FittedText fittedText() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QRectF plateBox() const;

    TypesetText m_prompt;
    int m_length = 0;
    bool m_isSlim = false;
    Tween m_entrance{this, 1};
    PaintCache m_plate{"question"};
    PaintCache m_words;
};

} // namespace hotseat
