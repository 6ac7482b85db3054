#include "formats/markup/document.h"

#include "formats/plaintext.h"
#include "formats/sizelimits.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// An inset takes the memory of so many characters.
constexpr qsizetype insetCost = sizeof(Inset) / sizeof(QChar);

} // namespace

DocumentBuilder::DocumentBuilder(BankBuilder &builder)
    : m_builder(builder)
{
}

bool DocumentBuilder::spend(qsizetype characters)
{
    m_characters += characters;
    if (m_characters > limits::unpackedCharacters)
        m_builder.fail(overLimit(Limit::UnpackedSize));
    return !m_builder.hasFailed();
}

void DocumentBuilder::addText(QStringView text, TextStyle style)
{
    if (spend(text.size() + (style.script == Script::Normal ? 0 : insetCost)))
        m_line.append(text, style);
}

void DocumentBuilder::addLines(const StyledText &text)
{
    QList<qsizetype> cuts;
    for (qsizetype at = 0; (at = text.text.indexOf(u'\n', at)) >= 0; ++at)
        cuts << at << at + 1;
    const QList<StyledText> pieces = text.cutAt(cuts);
    for (qsizetype piece = 0; piece < pieces.size(); ++piece) {
        if (piece % 2 == 1)
            breakLine();
        else if (spend(pieces[piece].text.size() + pieces[piece].insets.size() * insetCost))
            m_line.append(pieces[piece]);
    }
}

void DocumentBuilder::beginPage(Place::Unit unit)
{
    endParagraph();
    m_builder.beginPage(unit, m_paragraph);
    m_line.startsPage = true;
    m_line.followsBlank |= unit == Place::Unit::Slide;
}

void DocumentBuilder::addMedia(Media media)
{
    if (spend(insetCost))
        m_line.append(Inset{.media = std::move(media)});
}

void DocumentBuilder::addEquation(const Equation &equation, TextStyle around)
{
    around.set(standout::italic | standout::code, false);
    around.set(standout::bold, !equation.boldLatex.isEmpty());
    if (!isBlank(equation.latex) && spend(equation.latex.size() + insetCost))
        m_line.append(Inset{{equation.latex, {}, true}, equation.boldLatex}, around.marks);
}

void DocumentBuilder::addLostEquation()
{
    if (spend(insetCost))
        m_line.append(Inset::lostEquation());
}

bool DocumentBuilder::endLine()
{
    if (isBlank(m_line.text)) {
        m_line.remove(0, m_line.text.size());
        return false;
    }
    m_line.setMathsApart();
    m_line.moveLeadingPicture();
    if (m_openTables > 0 && !m_document.tables.last().rows.isEmpty()) {
        if (Row &row = m_document.tables.last().rows.last(); !row.cells.isEmpty()) {
            m_line.sharesRow = std::exchange(m_rowHasText, true);
            m_line.column = static_cast<int>(row.cells.size()) - 1;
            row.styled.resize(row.cells.size());
            row.styled.last().append(row.styled.last().text.isEmpty() ? u"" : u"\n");
            row.styled.last().append(m_line);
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

void DocumentBuilder::endParagraph()
{
    endLine();
    m_line.isHeading = false;
    m_line.listLevel.reset();
    if (m_interrupted.isEmpty() && !m_asides.isEmpty()) {
        for (TextLine &line : std::exchange(m_asides, {})) {
            line.number = m_paragraph;
            m_document.lines.append(std::move(line));
        }
        m_paragraphHasLines = true;
    }
    if (std::exchange(m_paragraphHasLines, false))
        ++m_paragraph;
}

void DocumentBuilder::endParagraphOrBlank()
{
    const int paragraph = m_paragraph;
    endParagraph();
    if (m_paragraph == paragraph) {
        ++m_paragraph;
        m_line.followsBlank = true;
    }
}

void DocumentBuilder::beginAside()
{
    m_interrupted.append({std::exchange(m_line, {}), m_document.lines.size(), m_paragraph,
                          std::exchange(m_paragraphHasLines, false)});
}

void DocumentBuilder::endAside()
{
    if (m_interrupted.isEmpty())
        return;
    endParagraph();
    const Interrupted host = m_interrupted.takeLast();
    m_asides += m_document.lines.sliced(host.lines);
    m_document.lines.resize(host.lines);
    m_line = host.line;
    m_paragraph = host.paragraph;
    m_paragraphHasLines = host.hasLines;
}

void DocumentBuilder::beginTable()
{
    endParagraph();
    // A table inside a cell is only more text of that cell.
    if (m_openTables++ == 0)
        m_document.tables.append(Sheet());
    if (m_document.tables.size() > limits::items)
        m_builder.fail(overLimit(Limit::Items));
}

void DocumentBuilder::beginRow()
{
    endParagraph();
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
    endParagraph();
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
    endParagraph();
    m_openTables = std::max(0, m_openTables - 1);
}

Document DocumentBuilder::take()
{
    endParagraph();
    for (Sheet &table : m_document.tables) {
        for (Row &row : std::exchange(table.rows, {})) {
            const QList<StyledText> cells = std::exchange(row.styled, {});
            for (qsizetype column = 0; column < cells.size(); ++column)
                row.set(column, cells[column]);
            table.add(std::move(row));
        }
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

bool isWithinProseLimit(QStringView text, BankBuilder &builder)
{
    if (countLines(text) > limits::proseLines)
        builder.fail(overLimit(Limit::ProseLines));
    return !builder.hasFailed();
}

} // namespace hotseat
