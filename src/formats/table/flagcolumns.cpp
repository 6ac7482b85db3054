#include "formats/table/flagcolumns.h"

#include "formats/sizelimits.h"
#include "formats/table/headers.h"
#include "formats/vocabulary.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr qsizetype latestStart = 8;

/// Where the pairs of option and flag are. Without a header, each row has a number of its own.
struct Pairs {
    qsizetype start = 0;
    qsizetype count = 0;
    qsizetype header = -1;
};

std::optional<bool> flagInWords(QStringView cell)
{
    for (const bool isRight : {true, false}) {
        if (cell.compare(isRight ? "correct"_L1 : "incorrect"_L1, Qt::CaseInsensitive) == 0)
            return isRight;
    }
    return cell.size() > 1 ? truthOf(cell) : std::nullopt;
}

qsizetype flaggedPairs(const Row &row, qsizetype start)
{
    qsizetype count = 0;
    while (count < limits::options && flagInWords(row.at(start + 2 * count + 1)))
        ++count;
    return count;
}

qsizetype headedPairs(const Row &row, qsizetype start)
{
    using Kind = Heading::Kind;
    qsizetype count = 0;
    for (; count < limits::options && headingOf(row.at(start + 2 * count + 1)).kind == Kind::Correct;
         ++count) {
        const Heading option = headingOf(row.at(start + 2 * count));
        if (!option.isExact || (option.kind != Kind::Option && option.kind != Kind::Answer))
            break;
    }
    return count;
}

/// Below such a header, cells that say "True" are options.
bool namesAnswerColumn(const Row &row)
{
    const auto has = [&](Heading::Kind kind) {
        return std::ranges::any_of(
            row.cells, [&](const QString &cell) { return headingOf(cell).is(kind) && !flagInWords(cell); });
    };
    return has(Heading::Kind::Prompt) && has(Heading::Kind::Correct);
}

std::optional<Pairs> findPairs(const Sheet &sheet)
{
    const bool hasHeader = !sheet.rows.isEmpty() && namesAnswerColumn(sheet.rows.first());
    const QList<Row> top = sheet.rows.mid(0, hasHeader ? 1 : mostTitleRows);
    for (qsizetype start = 1; start <= latestStart; ++start) {
        qsizetype longEnough = 0;
        qsizetype flagged = 0;
        for (qsizetype index = 0; index < top.size(); ++index) {
            const Row &row = top[index];
            if (row.cells.size() < start + 4)
                continue;
            ++longEnough;
            const bool hasFlags = flaggedPairs(row, start) >= 2;
            // "Correct" may be a heading or a flag.
            if (const qsizetype count = headedPairs(row, start);
                count >= 2 && (!hasFlags || headingOf(row.at(start)).hasWord))
                return Pairs{start, count, index};
            flagged += hasFlags && !flagInWords(row.at(start)) ? 1 : 0;
        }
        if (flagged * 2 > longEnough) {
            Pairs pairs{start};
            for (const Row &row : sheet.rows)
                pairs.count = std::max(pairs.count, flaggedPairs(row, start));
            return pairs;
        }
    }
    return std::nullopt;
}

void replacePairs(Row &row, const Pairs &pairs)
{
    const qsizetype count = pairs.header < 0 ? flaggedPairs(row, pairs.start) : pairs.count;
    if (count == 0 || row.cells.size() <= pairs.start)
        return;
    QStringList answers;
    QStringList options(pairs.count);
    for (int option = 0; option < count; ++option) {
        options[option] = row.cells.value(pairs.start + 2 * option);
        const QString cell = row.cells.value(pairs.start + 2 * option + 1);
        // A flag that we do not know becomes an answer that names no option, and so a problem.
        if (const std::optional<bool> isRight = meaningOfFlag(cell); isRight.value_or(true))
            answers.append(isRight ? optionLetter(option) : u'"' + cell + u'"');
    }
    row.cells = row.cells.first(pairs.start) + QStringList(answers.join(u", ")) + options
                + row.cells.mid(pairs.start + 2 * count);
    if (row.styled.size() <= pairs.start)
        return;
    QList<StyledText> styled = row.styled.first(pairs.start);
    styled.resize(pairs.start + 1 + pairs.count);
    for (int option = 0; option < count; ++option)
        styled[pairs.start + 1 + option] = row.styled.value(pairs.start + 2 * option);
    row.styled = styled + row.styled.mid(pairs.start + 2 * count);
}

Row headerFor(const Sheet &sheet, const Pairs &pairs)
{
    Row header = sheet.rows.value(pairs.header);
    const QStringList rest = header.cells.mid(pairs.start + 2 * pairs.count);
    header.cells.resize(pairs.start);
    header.styled.clear();
    if (pairs.header < 0) {
        header.cells.first() = u"Type"_s;
        header.cells.last() = u"Question"_s;
    }
    header.cells.append(answerHeading);
    for (int option = 0; option < pairs.count; ++option)
        header.cells.append(optionHeading(option));
    header.cells += rest;
    return header;
}

/// "Statement | True | False", with a cross under one of them.
std::optional<Sheet> withTruthColumn(const Sheet &sheet)
{
    const Rows top = topOf(sheet.allRows());
    const auto header = std::ranges::find_if(top, [](const Row &row) {
        return row.cells.size() > 2
               && (row.cells.last().size() > 1) == (row.at(row.cells.size() - 2).size() > 1)
               && truthOf(row.cells.last()) == false && truthOf(row.at(row.cells.size() - 2)) == true;
    });
    if (header == top.end() || namesAnswerColumn(top.front()))
        return std::nullopt;
    const qsizetype column = header->cells.size() - 2;
    const Rows below = sheet.allRows().subspan(static_cast<size_t>(header - top.begin()) + 1);
    const auto isCrossed = [&](const Row &row) {
        return row.at(column).size() + row.at(column + 1).size() == 1;
    };
    if (2 * std::ranges::count_if(below, isCrossed) <= std::ssize(below))
        return std::nullopt;
    Sheet result = sheet;
    result.hasOurHeader = true;
    result.rows.resize(header - top.begin());
    result.add({header->line, header->cells.first(column - 1) << u"Question"_s << u"Answer"_s});
    for (Row row : below) {
        const QString truth = !isCrossed(row) ? QString() : row.at(column).isEmpty() ? u"False"_s : u"True"_s;
        row.cells.resize(column);
        row.styled.resize(std::min(row.styled.size(), column));
        row.cells.append(truth);
        result.add(std::move(row));
    }
    return result;
}

} // namespace

std::optional<bool> meaningOfFlag(QStringView cell)
{
    static const QStringList yes{u"1"_s, u"x"_s, u"y"_s, u"yes"_s, u"✓"_s};
    static const QStringList no{{}, u"0"_s, u"-"_s, u"n"_s, u"no"_s};
    if (yes.contains(cell, Qt::CaseInsensitive))
        return true;
    if (no.contains(cell, Qt::CaseInsensitive))
        return false;
    return cell.size() > 1 ? flagInWords(cell) : truthOf(cell);
}

Sheet withAnswerColumn(const Sheet &sheet)
{
    if (const std::optional<Sheet> truths = withTruthColumn(sheet))
        return *truths;
    const std::optional<Pairs> pairs = findPairs(sheet);
    if (!pairs)
        return sheet;
    Sheet result = sheet;
    result.hasOurHeader = true;
    result.rows = sheet.rows.first(std::max<qsizetype>(pairs->header, 0));
    result.add(headerFor(sheet, *pairs));
    for (Row row : sheet.rows.sliced(pairs->header + 1)) {
        replacePairs(row, *pairs);
        result.add(std::move(row));
    }
    return result;
}

} // namespace hotseat
