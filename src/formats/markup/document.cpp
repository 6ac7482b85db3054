#include "formats/markup/document.h"

#include "formats/plaintext.h"
#include "formats/sizelimits.h"

using namespace Qt::StringLiterals;

namespace hotseat {

bool isColourful(unsigned rgb)
{
    const auto [lowest, highest] = std::minmax({rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF});
    return highest - lowest > 20;
}

Script scriptNamed(QStringView position)
{
    return position == u"superscript" ? Script::Super
           : position == u"subscript" ? Script::Sub
                                      : Script::Normal;
}

void ScriptedText::append(QStringView text, TextStyle style)
{
    if (text.isEmpty())
        return;
    if (style.script != m_runStyle.script)
        flush();
    m_runStyle = style;
    if (style.script != Script::Normal) {
        m_run += text;
        return;
    }
    m_text += text;
    m_marks.append(text.size(), style.marks);
}

void ScriptedText::flush()
{
    if (m_run.isEmpty())
        return;
    const QString text = inScript(std::exchange(m_run, {}), m_runStyle.script);
    m_text += text;
    m_marks.append(text.size(), m_runStyle.marks);
}

std::pair<QString, QByteArray> ScriptedText::take()
{
    flush();
    return {std::exchange(m_text, {}), std::exchange(m_marks, {})};
}

bool ScriptedText::endsInSpace() const
{
    const QString &last = m_run.isEmpty() ? m_text : m_run;
    return last.isEmpty() || last.back().isSpace();
}

DocumentBuilder::DocumentBuilder(BankBuilder &builder)
    : m_builder(builder)
{
}

void DocumentBuilder::addText(QStringView text, TextStyle style)
{
    m_characters += text.size();
    if (m_characters > limits::unpackedCharacters)
        m_builder.fail(overLimit(Limit::UnpackedSize));
    else
        m_text.append(text, style);
}

void DocumentBuilder::addMedia(Media media)
{
    if (m_line.media.size() < limits::options)
        m_line.media.append(std::move(media));
}

bool DocumentBuilder::endLine()
{
    std::tie(m_line.text, m_line.marks) = m_text.take();
    if (isBlank(m_line.text) && m_line.media.isEmpty())
        return false;
    if (m_openTables > 0 && !m_document.tables.last().rows.isEmpty()) {
        Sheet &table = m_document.tables.last();
        if (Row &row = table.rows.last(); !row.cells.isEmpty()) {
            m_line.sharesRow = std::exchange(m_rowHasText, true);
            row.cells.last() += u'\n' + m_line.text;
            if (!m_line.media.isEmpty())
                table.media[row.line] += m_line.media;
        }
    }
    m_line.number = m_paragraph;
    m_paragraphHasLines = true;
    m_document.lines.append(std::exchange(m_line, {}));
    if (m_document.lines.size() > limits::proseLines)
        m_builder.fail(overLimit(Limit::ProseLines));
    return true;
}

void DocumentBuilder::breakLine()
{
    if (!endLine())
        m_line.followsBlank = true;
}

void DocumentBuilder::endParagraph(bool evenIfEmpty)
{
    endLine();
    m_line.isHeading = false;
    if (std::exchange(m_paragraphHasLines, false)) {
        ++m_paragraph;
    } else if (evenIfEmpty) {
        ++m_paragraph;
        m_line.followsBlank = true;
    }
}

void DocumentBuilder::beginTable()
{
    endParagraph(false);
    // A table inside a cell is only more text of that cell.
    if (m_openTables++ == 0)
        m_document.tables.append(Sheet());
    if (m_document.tables.size() > limits::items)
        m_builder.fail(overLimit(Limit::Items));
}

void DocumentBuilder::beginRow()
{
    endParagraph(false);
    if (m_openTables != 1)
        return;
    QList<Row> &rows = m_document.tables.last().rows;
    rows.append(Row{static_cast<int>(rows.size()) + 1, {}});
    m_cellsToSkip = 0;
    m_rowHasText = false;
    if (++m_cells > limits::values)
        m_builder.fail(overLimit(Limit::Values));
}

void DocumentBuilder::beginCell()
{
    endParagraph(false);
    if (m_openTables != 1)
        return;
    if (m_document.tables.last().rows.isEmpty())
        beginRow();
    QStringList &cells = m_document.tables.last().rows.last().cells;
    const int added = 1 + std::exchange(m_cellsToSkip, 0);
    m_cells += added;
    if (m_cells > limits::values || cells.size() + added > limits::columns)
        m_builder.fail(overLimit(Limit::Values));
    else
        cells.resize(cells.size() + added);
}

void DocumentBuilder::setColumnSpan(int columns)
{
    if (m_openTables == 1)
        m_cellsToSkip = std::clamp(columns, 1, limits::columns) - 1;
}

void DocumentBuilder::endTable()
{
    endParagraph(false);
    m_openTables = std::max(0, m_openTables - 1);
}

Document DocumentBuilder::take()
{
    endParagraph(false);
    for (Sheet &table : m_document.tables) {
        for (Row &row : std::exchange(table.rows, {}))
            table.add(std::move(row));
    }
    return std::move(m_document);
}

QString listLabel(int number, QChar style)
{
    constexpr int letters = 26;
    if (style == u'i' || style == u'I') {
        const QStringList units = u",i,ii,iii,iv,v,vi,vii,viii,ix"_s.split(u',');
        if (number < 1 || number >= 40)
            return QString::number(number);
        const QString roman = QString(number / 10, u'x') + units[number % 10];
        return style.isUpper() ? roman.toUpper() : roman;
    }
    if (style.isLetter() && number >= 1 && number <= letters)
        return QChar(style.unicode() + number - 1);
    return QString::number(number);
}

} // namespace hotseat
