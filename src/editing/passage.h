#pragma once

#include "core/content.h"
#include "core/media.h"

#include <QTextCursor>
#include <QTextDocument>

namespace hotseat {

class Typesetter;

/// Some printed lines that stay together on a page. It waits for its formulas and pictures.
class Passage
{
public:
    enum class Type { Title, Prompt, Body, Strong, Small, Note };
    /// Room for a pupil's pen.
    enum class Blank { Circle, TickBox, WritingBox, ShortLine, LongLine };

    /// All lines run in this direction, so that options line up under their question whatever their script.
    Passage(Typesetter &typesetter, Qt::LayoutDirection direction);

    void startLine();
    /// The number hangs in front of the line, and later lines start where its text does.
    void startNumberedLine(int number);
    /// Calls `fill(row, column)` with a line started in each cell.
    void addGrid(int rows, int columns, const std::function<void(int, int)> &fill);

    void addText(const Content &content, Type type = Type::Body);
    /// Wrapped lines start after the label, and the blank that is in front of it.
    void addLabel(const QString &label, std::optional<Blank> blank = {});
    void addBlank(Blank blank);
    void addPicture(const Picture &picture, QSizeF room);

    QTextDocument &document() { return m_document; }

private:
    void setMargins(qreal start, qreal hanging);

    Typesetter &m_typesetter;
    Qt::LayoutDirection m_direction;
    QTextDocument m_document;
    QTextCursor m_cursor{&m_document};
    bool m_isAtEmptyLine = true;
    qreal m_indent = 0;
    int m_columns = 1;
};

} // namespace hotseat
