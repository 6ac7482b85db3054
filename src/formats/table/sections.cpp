#include "formats/table/sections.h"

#include "formats/plaintext.h"
#include "formats/table/columnguess.h"
#include "formats/table/headers.h"

namespace hotseat {

namespace {

struct Sections {
    Q_DECLARE_TR_FUNCTIONS(Sections)
};

using Kind = Heading::Kind;

/// Spares most rows the slow test: a header further down has cells in common with the first.
bool repeatsHeader(const Row &row, const Row &header)
{
    int shared = 0;
    for (qsizetype column = 0; column < std::min(row.cells.size(), header.cells.size()); ++column) {
        const QStringView cell = row.at(column);
        if (cell.size() == header.at(column).size() && !cell.isEmpty()
            && cell.compare(header.at(column), Qt::CaseInsensitive) == 0)
            ++shared;
    }
    const auto namesAnswers = [](const Row &cells) {
        const QList<Heading> headings = headingsOf(cells);
        return countOf(headings, Kind::Answer) + countOf(headings, Kind::Correct) > 0;
    };
    return shared >= 2 && isHeader(row) && namesAnswers(row) == namesAnswers(header);
}

/// Below the header, Quizizz describes each column, and Markdown draws a line.
bool isHelpRow(const Row &row)
{
    const auto isHelp = [](const QString &cell) { return cell.startsWith(u"Text of the question"); };
    const auto isLine = [](const QString &cell) {
        return cell.count(u'-') + cell.count(u':') == cell.size();
    };
    return std::ranges::any_of(row.cells, isHelp) || std::ranges::all_of(row.cells, isLine);
}

/// A first row that has no answer, above rows that have, is a header in words that we do not know.
void findUnknownHeader(Section &section)
{
    const RowLayout &layout = section.layout;
    const Row &first = section.rows.front();
    const QList<Row> rest = sampleOf(section.rows.subspan(1));
    if (!layout.has(ColumnRole::Answer) || rest.isEmpty() || bestCount(layout, {first}) > 0
        || bestCount(layout, rest) * 5 < rest.size() * 4)
        return;
    const QString prompt = layout.cell(first, ColumnRole::Prompt);
    if (endsLikeQuestion(prompt) || prompt.count(u' ') > 1
        || layout.cell(first, ColumnRole::Answer).size() < 2)
        return;
    section.header = &first;
    section.rows = section.rows.subspan(1);
    if (std::ranges::none_of(headingsOf(first), [](const Heading &heading) {
            return heading.hasWord && heading.kind != Kind::Unknown;
        }))
        section.guesses.append(
            Sections::tr("The row that starts with \"%1\" was read as a header.").arg(excerpt(prompt)));
}

Section withoutKnownHeader(const Sheet &sheet, const ReadOptions &options)
{
    const Rows rows = sheet.allRows();
    const QList<Row> sample = sampleOf(rows);
    const qsizetype width = usualWidth(sample);
    size_t start = 0;
    while (start < std::min(rows.size(), mostTitleRows)
           && rows[start].filledCells() < std::min<qsizetype>(3, width) && !mayHoldQuestion(rows[start])
           && !std::ranges::any_of(rows[start].cells, endsLikeQuestion))
        ++start;
    Section section{.sheet = &sheet, .above = rows.first(start), .rows = rows.subspan(start)};
    if (section.rows.empty())
        return section;
    if (options.hasHeader.value_or(false)) {
        section.header = &section.rows.front();
        section.rows = section.rows.subspan(1);
        layOutByHeader(section, options);
        return section;
    }
    QList<ColumnRole> roles = options.columns.isEmpty() ? guessColumns(sample) : options.columns;
    // A header's words spoil the picture of a column in a short table.
    if (options.columns.isEmpty() && !options.hasHeader && sample.size() > 2
        && !endsLikeQuestion(section.rows[0].at(roles.indexOf(ColumnRole::Prompt)))) {
        const QList<ColumnRole> below = guessColumns(sample.sliced(1));
        roles = below.contains(ColumnRole::Answer) ? below : roles;
    }
    section.layout = RowLayout(roles, width);
    if (!options.hasHeader)
        findUnknownHeader(section);
    for (qsizetype column = 0; options.columns.isEmpty() && column < roles.size(); ++column) {
        const auto hasWords = [](QStringView cell) { return cell.contains(u' '); };
        if (roles[column] == ColumnRole::Ignore && shareOf(sample, column, hasWords) > 0.5
            && std::ranges::any_of(sample, [&](const Row &row) { return hasWords(row.at(column)); }))
            section.guesses.append(
                Sections::tr("It is not clear what column %1 holds, so it was left out.").arg(column + 1));
    }
    return section;
}

/// Answers of А, В and С in Cyrillic, with no Б, are meant as A, B and C.
void noteAlphabet(Section &section)
{
    const qsizetype answer = section.layout.roles().indexOf(ColumnRole::Answer);
    const auto hasAnyOf = [&](QStringView letters) {
        return std::ranges::any_of(section.rows, [&](const Row &row) {
            const QStringView cell = row.at(answer);
            return cell.size() <= 2 && !cell.isEmpty() && letters.contains(cell[0]);
        });
    };
    if (hasAnyOf(u"вВ") && !hasAnyOf(u"бБгГ") && hasAnyOf(u"сСCcDd"))
        section.layout.cyrillic = Cyrillic::ForLatin;
}

} // namespace

QList<Section> sectionsOf(const Sheet &sheet, const ReadOptions &options)
{
    const Rows rows = sheet.allRows();
    const bool mayHaveHeader = options.hasHeader.value_or(true) || sheet.hasOurHeader;
    const Rows top = mayHaveHeader ? topOf(rows) : Rows();
    size_t header = std::ranges::find_if(top, isHeader) - top.begin();
    QList<Section> sections;
    if (header == top.size()) {
        sections.append(withoutKnownHeader(sheet, options));
        header = rows.size();
    }
    while (header < rows.size()) {
        const size_t start = header + (header + 1 < rows.size() && isHelpRow(rows[header + 1]) ? 2 : 1);
        size_t end = start;
        while (end < rows.size() && !repeatsHeader(rows[end], rows[header]))
            ++end;
        Section section{&sheet, rows.first(sections.isEmpty() ? header : 0), &rows[header],
                        rows.subspan(start, end - start)};
        layOutByHeader(section, options);
        sections.append(section);
        header = end;
    }
    for (Section &section : sections) {
        noteAlphabet(section);
        section.layout.noteLabels(sampleOf(section.rows));
    }
    return sections;
}

Likeness likenessOf(const Sheet &sheet)
{
    const Section section = sectionsOf(sheet, {}).constFirst();
    if (section.header && isHeader(*section.header)) {
        // A line of some other text can look like a header, but then few lines below it have cells.
        const auto isText = [](const Row &row) {
            return row.cells.size() == 1 && !wholeNumber(row.cells[0]);
        };
        const bool isMostlyCells =
            std::ranges::count_if(section.rows, isText) * 2 <= std::ssize(section.rows);
        const bool hasAnswers =
            section.layout.has(ColumnRole::Answer) || section.layout.has(ColumnRole::RightOption);
        if (!isMostlyCells)
            return Likeness::None;
        return section.isUsable() && hasAnswers && !section.rows.empty() ? Likeness::HasHeaderAndAnswers
                                                                         : Likeness::HasHeader;
    }
    const auto full = std::ranges::count_if(section.rows, mayHoldQuestion);
    if (!section.isUsable() || full * 2 <= std::ssize(section.rows))
        return Likeness::None;
    if (section.layout.has(ColumnRole::Answer))
        return Likeness::HasAnswers;
    // Prose has commas too, but not the same number on each line.
    const auto usual = std::ranges::count(section.rows, section.layout.width(),
                                          [](const Row &row) { return row.cells.size(); });
    return usual * 3 >= std::ssize(section.rows) * 2 ? Likeness::Possible : Likeness::None;
}

} // namespace hotseat
