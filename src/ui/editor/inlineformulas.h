#pragma once

#include "typeset/typesettext.h"

#include <QTextObjectInterface>

class QTextEdit;

namespace hotseat {

class Typesetter;

/// Draws the formulas of a field in their places, on a tint that shows that they can be opened.
class InlineFormulas : public QObject, public QTextObjectInterface
{
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    /// The field owns it.
    explicit InlineFormulas(QTextEdit *field);

    void setTypesetter(Typesetter *typesetter);

    QSizeF intrinsicSize(QTextDocument *document, int position, const QTextFormat &format) override;
    void drawObject(QPainter *painter, const QRectF &box, QTextDocument *document, int position,
                    const QTextFormat &format) override;

private:
    struct Shape;

    Shape shapeOf(const QTextFormat &format);

    QTextEdit *m_field;
    Typesetter *m_typesetter = nullptr;
    bool m_awaitsFormulas = false;
};

} // namespace hotseat
