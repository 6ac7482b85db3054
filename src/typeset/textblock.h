#pragma once

#include "typeset/typesettext.h"

#include <QTextLayout>

namespace hotseat {

/// Text broken into lines of a given width, with its formulas on the baseline. It runs in the direction of
/// its own first letter. For a device other than the screen, give the font a size in pixels.
class TextBlock
{
public:
    /// A width at which no line wraps.
    static constexpr qreal anyWidth = 1e6;

    /// Without Qt::AlignAbsolute, left and right mean the start and the end of a line.
    TextBlock(const TypesetText &text, const QFont &font, qreal width,
              Qt::Alignment alignment = Qt::AlignLeft,
              QTextOption::WrapMode wrapping = QTextOption::WrapAtWordBoundaryOrAnywhere);

    /// The room that it really takes. That is wider than was given if a formula does not fit.
    QSizeF size() const { return m_size; }
    int lineCount() const { return m_layout->lineCount(); }
    /// The width of a line's text.
    qreal lineWidth(int line) const { return m_layout->lineAt(line).naturalTextWidth(); }
    /// How far a line's baseline is from the top.
    qreal baseline(int line) const;
    qreal lineBottom(int line) const { return m_lineBottoms.at(line); }
    /// `topLeft` is that of the given width, in which the lines are aligned.
    void paint(QPainter &painter, QPointF topLeft, const QColor &colour) const;

private:
    struct Inset {
        std::shared_ptr<const Formula> formula;
        int position = 0; ///< Of the character that holds its place.
        qreal em = 0;
        qreal rise = 0;
        QFont font;
    };

    void setText(const TypesetText &text);
    QTextCharFormat addInset(const TypesetText::Piece &piece, int position);
    void breakLines(qreal width);

    std::unique_ptr<QTextLayout> m_layout;
    QList<Inset> m_insets;
    QList<qreal> m_lineBottoms;
    QSizeF m_size{0, 0};
};

} // namespace hotseat
