#pragma once

#include "typeset/typesettext.h"

#include <QLabel>

namespace hotseat {

class TextBlock;
class Typesetter;

/// A wrapping label for ordinary windows that shows emphasis and maths. Its text() is the plain reading.
class ContentLabel : public QLabel
{
    Q_OBJECT

public:
    explicit ContentLabel(QWidget *parent = nullptr);

    /// Without one, formulas show as their plain reading.
    void setTypesetter(Typesetter *typesetter);
    void setContent(const Content &content);
    TypesetText shown() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void catchUp();
    bool isRich() const { return shown().content().isRich(); }
    QMargins border() const;
    TextBlock blockFor(int width) const;

    Typesetter *m_typesetter = nullptr;
    QMetaObject::Connection m_progress;
    TypesetText m_content;
};

} // namespace hotseat
