#include "formats/text/tablecells.h"

#include "formats/plaintext.h"
#include "formats/text/quizline.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

enum class Cell { Words, Number, Letter, Sign, Verdict, Field, Brackets };

Cell cellOf(const TextLine &line)
{
    constexpr qsizetype longest = 24;
    static const QRegularExpression number(uR"(^[(№#]?\s?\d{1,4}[.)、]?$)"_s);
    static const QRegularExpression brackets = unicodePattern(uR"(^[(（\[]\s*+[)）\]]$)"_s);
    const QString text = line.text.trimmed();
    if (text.size() > longest || !line.insets.isEmpty())
        return Cell::Words;
    if (text.size() == 1 && QStringView(u"xXхХ+*✓✔✅√☐☑☒□○●").contains(text[0]))
        return Cell::Sign;
    if (text.contains(number))
        return Cell::Number;
    if (text.contains(brackets))
        return Cell::Brackets;
    if (const std::optional<Label> label = labelAt(QString(text + u'\t'));
        label && label->textStart > text.size() && label->index() < 8)
        return Cell::Letter;
    const Heading heading = headingOf(text);
    const bool isField = heading.isExact && heading.kind != Heading::Kind::Unknown && !truthOf(text);
    return verdictOf(text) && !text.contains(u' ') ? Cell::Verdict : isField ? Cell::Field : Cell::Words;
}

class RowJoiner
{
public:
    explicit RowJoiner(const QList<TextLine> &row)
        : m_row(row)
    {
        std::ranges::transform(row, std::back_inserter(m_cells), cellOf);
    }

    void appendTo(QList<TextLine> &lines) const
    {
        const qsizetype first = lines.size();
        for (qsizetype at = 0; at < m_row.size(); ++at) {
            if (at > 0 && marksTextBefore(at, lines.size() - first)) {
                const bool hasBrackets = m_cells[at] == Cell::Brackets;
                lines.last().append(hasBrackets ? u" " : u" (");
                lines.last().append(m_row[at].trimmed());
                lines.last().append(hasBrackets ? u"" : u")");
                continue;
            }
            lines.append(m_row[at]);
            if (const QString joint = jointAfter(at); !joint.isEmpty()) {
                lines.last().append(joint);
                lines.last().append(m_row[++at].trimmed());
            }
        }
    }

private:
    bool startsCell(qsizetype at) const
    {
        return at < m_row.size() && (at == 0 || m_row[at].column > m_row[at - 1].column);
    }
    qsizetype cellCount() const { return m_row.last().column - m_row.first().column + 1; }

    /// Empty unless the cell is the label of the next one. Rows of nothing but labels are those of a key.
    QString jointAfter(qsizetype at) const
    {
        if (!startsCell(at) || !startsCell(at + 1))
            return {};
        const Cell next = m_cells[at + 1];
        const bool isText = next == Cell::Words || next == Cell::Field;
        switch (m_cells[at]) {
        case Cell::Number:
        case Cell::Sign:
            return isText
                           || (m_row.size() == 2
                               && (next == Cell::Verdict
                                   || (next == Cell::Number && m_cells[at] == Cell::Sign)))
                       ? u"\t"_s
                       : QString();
        case Cell::Letter:
            if (at == 1 && m_cells[0] == Cell::Number)
                return {};
            return isText || next == Cell::Verdict || (next == Cell::Number && m_cells[0] == Cell::Letter)
                       ? u"\t"_s
                       : QString();
        case Cell::Field:
        case Cell::Verdict:
            if (at > 0 || cellCount() > 3 || next == Cell::Field || truthOf(m_row[at].text)
                || (m_row.size() > 2 && next != Cell::Words && m_cells.last() != Cell::Verdict))
                return {};
            return m_row[at].text.trimmed().endsWith(u':') ? u" "_s : u": "_s;
        case Cell::Words:
        case Cell::Brackets:
            return {};
        }
        Q_UNREACHABLE();
    }

    /// Whether the last cell is a tick or an answer for the one line that the others have become.
    bool marksTextBefore(qsizetype at, qsizetype linesBefore) const
    {
        if (at + 1 < m_row.size() || !startsCell(at) || linesBefore != 1)
            return false;
        const Cell cell = m_cells[at];
        const bool isPrompt = at == 2 && m_cells[0] == Cell::Number;
        return (m_cells[at - 1] == Cell::Words || at == 2)
               && (cell == Cell::Sign || cell == Cell::Verdict || cell == Cell::Brackets
                   || (cell == Cell::Letter && isPrompt));
    }

    const QList<TextLine> &m_row;
    QList<Cell> m_cells;
};

} // namespace

QList<TextLine> withCellsJoined(const QList<TextLine> &lines)
{
    if (std::ranges::none_of(lines, &TextLine::sharesRow))
        return lines;
    QList<TextLine> joined;
    for (qsizetype at = 0; at < lines.size();) {
        const qsizetype start = at++;
        while (at < lines.size() && lines[at].sharesRow)
            ++at;
        if (at - start > 1)
            RowJoiner(lines.sliced(start, at - start)).appendTo(joined);
        else
            joined.append(lines[start]);
    }
    return joined;
}

} // namespace hotseat
