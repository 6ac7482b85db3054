#include "formats/table/optionrows.h"

#include "formats/sizelimits.h"
#include "formats/table/flagcolumns.h"
#include "formats/table/headers.h"
#include "formats/vocabulary.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

struct OptionColumns {
    qsizetype prompt = -1;
    qsizetype option = -1;
    qsizetype flag = -1;
};

std::optional<OptionColumns> optionColumnsOf(const Row &header)
{
    constexpr qsizetype widest = 12;
    OptionColumns columns;
    qsizetype options = 0;
    for (qsizetype column = 0; column < std::min(widest, header.cells.size()); ++column) {
        const Heading heading = headingOf(header.at(column));
        if (heading.is(Heading::Kind::Prompt)) {
            columns.prompt = column;
        } else if (heading.is(Heading::Kind::Correct)) {
            columns.flag = column;
        } else if (heading.kind == Heading::Kind::Option || heading.kind == Heading::Kind::Answer) {
            columns.option = column;
            ++options;
        }
    }
    return options == 1 && columns.prompt >= 0 && columns.flag >= 0 ? std::optional(columns) : std::nullopt;
}

} // namespace

std::optional<Sheet> withOptionRowsJoined(const Sheet &sheet)
{
    const std::optional<OptionColumns> columns =
        sheet.rows.size() > 4 ? optionColumnsOf(sheet.rows[0]) : std::nullopt;
    if (!columns)
        return std::nullopt;
    QList<QList<Row>> groups;
    qsizetype widest = 0;
    for (const Row &row : sheet.allRows().subspan(1)) {
        const QStringView prompt = row.at(columns->prompt);
        if (!meaningOfFlag(row.at(columns->flag)))
            return std::nullopt;
        if (groups.isEmpty() || (!prompt.isEmpty() && prompt != groups.last()[0].at(columns->prompt)))
            groups.append(QList<Row>());
        groups.last().append(row);
        widest = std::max(widest, groups.last().size());
    }
    if (2 * groups.size() >= sheet.rows.size() || widest > limits::options)
        return std::nullopt;

    // The options go after all the other columns, and the answer takes the place of the flag.
    Sheet result = sheet;
    result.hasOurHeader = true;
    result.rows.resize(1);
    Row &header = result.rows[0];
    const qsizetype width = header.cells.size();
    header.cells[columns->flag] = answerHeading;
    header.cells[columns->option].clear();
    for (int option = 0; option < widest; ++option)
        header.cells.append(optionHeading(option));
    for (const QList<Row> &group : std::as_const(groups)) {
        Row row = group[0];
        QStringList letters;
        for (int option = 0; option < group.size(); ++option) {
            row.set(width + option, group[option].styledAt(columns->option));
            if (meaningOfFlag(group[option].at(columns->flag)) == true)
                letters.append(optionLetter(option));
        }
        row.set(columns->option, {});
        row.set(columns->flag, StyledText::of(letters.join(u", "_s)));
        result.add(std::move(row));
    }
    return result;
}

} // namespace hotseat
