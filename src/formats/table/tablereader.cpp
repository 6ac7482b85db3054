#include "formats/table/tablereader.h"

#include "formats/plaintext.h"
#include "formats/table/answerplan.h"
#include "formats/table/pairlist.h"
#include "formats/table/sectionreader.h"
#include "formats/table/sections.h"
#include "formats/table/usualform.h"

namespace hotseat {

namespace {

struct TableReader {
    Q_DECLARE_TR_FUNCTIONS(TableReader)
};

TableLayout layoutToShow(const Section &section, const QList<AnswerStyle> &styles)
{
    constexpr size_t shownRows = 20;
    TableLayout table{section.sheet->separator, section.header != nullptr, section.layout.roles(), styles};
    if (section.header)
        table.firstRows.append(section.header->cells);
    for (const Row &row : topOf(section.rows, shownRows))
        table.firstRows.append(row.cells);
    for (const QStringList &cells : std::as_const(table.firstRows))
        table.columns.resize(std::max(table.columns.size(), cells.size()));
    for (QStringList &cells : table.firstRows)
        cells.resize(table.columns.size());
    return table;
}

} // namespace

void readSheets(const QList<Sheet> &written, const ReadOptions &options, BankBuilder &builder)
{
    if (options.pairs)
        return readPairs(written, options, builder);
    QList<Sheet> sheets;
    for (const Sheet &sheet : written)
        sheets.append(inUsualForm(sheet));
    QList<AnswerPlan> plans;
    qint64 total = 0;
    int filledSheets = 0;
    for (const Sheet &sheet : std::as_const(sheets)) {
        if (sheet.rows.isEmpty() || builder.hasFailed())
            continue;
        ++filledSheets;
        total += sheet.rows.size();
        for (const Section &section : sectionsOf(sheet, options))
            plans.append(planFor(section, options));
    }
    if (plans.isEmpty())
        return;
    settleByNeighbours(plans);

    // Beside real questions, a sheet with no header and no answers is notes, and no reason to stop.
    const auto isSure = [](const AnswerPlan &plan) {
        return plan.section.isUsable() && (plan.isSettled || plan.section.header || plan.styles.size() > 1);
    };
    const bool hasSure = std::ranges::any_of(plans, isSure);
    const auto counts = [&](const AnswerPlan &plan) {
        return hasSure ? isSure(plan) : plan.section.isUsable();
    };
    const auto first = std::ranges::find_if(plans, counts);
    const auto open =
        std::ranges::find_if(plans, [&](const AnswerPlan &plan) { return counts(plan) && !plan.isSettled; });
    const AnswerPlan &shown = open != plans.end() ? *open : first != plans.end() ? *first : plans.first();
    builder.setTable(layoutToShow(shown.section, shown.styles));
    if (open != plans.end())
        return builder.fail(ambiguity(open->section, open->styles));
    if (first == plans.end() && options.columns.isEmpty() && isPairList(written))
        return readPairs(written, options, builder);
    if (first == plans.end()) {
        return builder.fail(
            {ReadFailure::Cause::NeedsColumns, shown.section.header ? shown.section.header->line : 0,
             TableReader::tr("The table needs a column of questions and at least two columns of "
                             "options. Say what each column holds.")});
    }

    builder.beginStage(stage::hasRows, 1);
    builder.bank().questions.reserve(total);
    qint64 done = 0;
    for (const AnswerPlan &plan : std::as_const(plans)) {
        const Sheet &sheet = *plan.section.sheet;
        const QString name = filledSheets > 1 ? sheet.name : QString();
        if (counts(plan)) {
            std::optional<AnswerStyle> style;
            if (!plan.styles.isEmpty() || plan.section.layout.has(ColumnRole::RightOption))
                style = plan.styles.value(0, AnswerStyle::FirstOption);
            readSection(plan.section, {style, options.answerStyle.has_value()}, name, done, total, builder);
        } else {
            const Row &row = plan.section.header ? *plan.section.header : sheet.rows.first();
            builder.leaveOut({row.line, sheet.unit, name},
                             TableReader::tr("the table that starts with \"%1\" has no columns of questions, "
                                             "options and answers. It was left out.")
                                 .arg(excerpt(row.cells.join(u' '))));
        }
    }
    builder.dropNumbersIfRepeated();
    if (builder.isEmpty() && shown.section.header) {
        builder.fail(
            {ReadFailure::Cause::NotABank, shown.section.header->line,
             TableReader::tr("The table has a header and no questions below it. Fill in its rows.")});
    }
}

} // namespace hotseat
