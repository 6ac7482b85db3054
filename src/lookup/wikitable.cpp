#include "lookup/wikitable.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace hotseat::lookup {

namespace {

constexpr int mostColumns = 40;
// Text that is repeated for every row is cut to this.
constexpr int longestRepeat = 120;

int spanOf(const QString &attributes, QLatin1String name)
{
    static const QRegularExpression number(uR"(^\s*+=\s*+["']?(\d{1,4}))"_s);
    const qsizetype start = attributes.indexOf(name, 0, Qt::CaseInsensitive);
    if (start < 0)
        return 1;
    return std::max(1, number.match(attributes.sliced(start + name.size())).captured(1).toInt());
}

} // namespace

Row WikiTable::read(const QString &line)
{
    if (line.startsWith("|-"_L1) || line.startsWith("|}"_L1))
        return endRow();
    if (line.startsWith("|+"_L1))
        m_caption = line.sliced(2).section(u'|', -1).simplified().left(longestRepeat);
    else if (line.startsWith(u'|') || line.startsWith(u'!'))
        addCells(line);
    else if (!m_cells.isEmpty())
        m_cells.last().text += u' ' + line;
    return {};
}

void WikiTable::addCells(const QString &line)
{
    const bool isHeading = line.startsWith(u'!');
    QString cells = line.sliced(1);
    if (isHeading)
        cells.replace("!!"_L1, "||"_L1);
    for (const QString &cell : cells.split("||"_L1)) {
        const qsizetype bar = cell.indexOf(u'|');
        const QString attributes = cell.first(bar + 1);
        m_cells.append({cell.sliced(bar + 1), isHeading, spanOf(attributes, "colspan"_L1),
                        spanOf(attributes, "rowspan"_L1)});
    }
}

QList<WikiTable::SourceCell> WikiTable::placeInColumns(const QList<SourceCell> &cells)
{
    QList<SourceCell> columns;
    const auto continueSpans = [&] {
        while (columns.size() < m_spanning.size() && m_spanning[columns.size()].rows > 0)
            columns.append(m_spanning[columns.size()]);
    };
    continueSpans();
    for (SourceCell cell : cells) {
        cell.text = cell.text.simplified();
        for (int copy = 0; copy < cell.columns && columns.size() < mostColumns; ++copy)
            columns.append(cell);
        continueSpans();
    }
    m_spanning.resize(std::max(m_spanning.size(), columns.size()));
    for (qsizetype column = 0; column < m_spanning.size(); ++column) {
        SourceCell &spanning = m_spanning[column];
        spanning = columns.value(column, spanning);
        spanning.text.truncate(longestRepeat);
        --spanning.rows;
    }
    return columns;
}

/// Rows of headings that follow each other add up, as "Population" above "2010" does.
void WikiTable::takeHeadings(const QList<SourceCell> &columns)
{
    if (!m_followsHeadings)
        m_headings.clear();
    m_headings.resize(std::max(m_headings.size(), columns.size()));
    for (qsizetype column = 0; column < columns.size(); ++column) {
        QString &heading = m_headings[column];
        if (!heading.endsWith(columns[column].text))
            heading = (heading + u' ' + columns[column].text).trimmed().left(longestRepeat);
    }
    m_followsHeadings = true;
}

Row WikiTable::endRow()
{
    const QList<SourceCell> cells = std::exchange(m_cells, {});
    if (cells.isEmpty())
        return {};
    const QList<SourceCell> columns = placeInColumns(cells);
    if (cells.size() == 1 && cells.first().isHeading && cells.first().rows == 1
        && cells.first().columns > 1) {
        m_subheading = cells.first().text.simplified().left(longestRepeat);
        return {};
    }
    const auto isHeadingOrEmpty = [](const SourceCell &cell) {
        return cell.isHeading || cell.text.isEmpty();
    };
    const auto isShortText = [](const SourceCell &cell) {
        constexpr int longestHeading = 30;
        return cell.text.size() <= longestHeading && (cell.text.isEmpty() || !cell.text.front().isDigit());
    };
    // Some tables mark their headings only by bold type.
    const bool looksLikeHeadings =
        std::exchange(m_isFirstRow, false) && columns.size() > 2 && std::ranges::all_of(columns, isShortText);
    const bool isTotal = !m_followsHeadings && std::ranges::count_if(columns, isShortText) <= 1
                         && columns.size() > 1 && !m_headings.isEmpty();
    if (looksLikeHeadings
        || (!isTotal && std::ranges::any_of(cells, &SourceCell::isHeading)
            && std::ranges::all_of(columns, isHeadingOrEmpty))) {
        takeHeadings(columns);
        return {};
    }
    m_followsHeadings = false;

    // Without headings above, two columns are a name and its value.
    if (m_headings.isEmpty() && columns.size() == 2 && cells.size() == 2 && !columns[1].text.isEmpty())
        return {{columns[0].text, columns[1].text}};
    Row row;
    for (qsizetype column = 0; column < columns.size(); ++column) {
        const SourceCell &cell = columns[column];
        const bool repeatsNeighbour = column > 0 && cell.columns > 1 && cell.text == columns[column - 1].text;
        if (!cell.text.isEmpty() && !repeatsNeighbour)
            row.append({m_headings.value(column), cell.text});
    }
    return row;
}

} // namespace hotseat::lookup
