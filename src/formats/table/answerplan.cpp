#include "formats/table/answerplan.h"

#include "formats/plaintext.h"
#include "formats/table/columnguess.h"

#include <QSet>

namespace hotseat {

namespace {

struct AnswerPlans {
    Q_DECLARE_TR_FUNCTIONS(TableReader)
};

/// Whether most rows have an option that `marked` finds.
template <typename Find>
bool marksOptions(const Section &section, Find marked)
{
    const QList<Row> sample = sampleOf(section.rows);
    return std::ranges::count_if(sample, [&](const Row &row) { return marked(row).has_value(); }) * 2
           > sample.size();
}

/// A column that we do not understand may hold the answers. Then "always the first" is no safe advice.
bool mayHideAnswers(const Section &section)
{
    constexpr qsizetype longestLabel = 3;
    const QList<ColumnRole> &roles = section.layout.roles();
    const QList<Row> sample = sampleOf(section.rows);
    for (qsizetype column = roles.indexOf(ColumnRole::Prompt) + 1; column < roles.size(); ++column) {
        if (roles[column] != ColumnRole::Ignore || column == section.secondsColumn
            || column == section.typeColumn)
            continue;
        QSet<QStringView> values;
        for (const Row &row : sample) {
            const QStringView cell = row.at(column);
            if (!cell.isEmpty()
                && (cell.size() <= longestLabel
                    || findOption(section.layout.read(row, AnswerStyle::FirstOption).options, cell)))
                values.insert(cell);
        }
        if (values.size() > 1)
            return true;
    }
    return false;
}

/// So many rows may be slips of the finger, and prove nothing about the others.
qsizetype likelySlips(qsizetype rows)
{
    return std::max(std::min<qsizetype>(rows / 10, 2), rows / 50);
}

/// The styles that fit the answers best, without those that only agree with an earlier one.
QList<AnswerStyle> fittingStyles(const Section &section)
{
    const RowLayout &layout = section.layout;
    const QList<Row> sample = sampleOf(section.rows);
    QList<std::pair<qsizetype, AnswerStyle>> counts;
    for (const AnswerStyle style : namingStyles)
        counts.append({layout.countAnswers(rowsOf(sample), style, sample.size()), style});
    std::ranges::stable_sort(counts, std::greater(), &std::pair<qsizetype, AnswerStyle>::first);
    if (counts[1].first * 2 < counts[0].first || counts[0].first == 0)
        return {counts[0].first > 0 ? counts[0].second : section.declaredStyle.value_or(AnswerStyle::Text)};

    const qsizetype total = std::ssize(section.rows);
    qsizetype best = 0;
    for (auto &[count, style] : counts) {
        count = count * 2 < best * sample.size() / total
                    ? 0
                    : layout.countAnswers(section.rows, style,
                                          style == section.declaredStyle ? total
                                                                         : total - best + likelySlips(total));
        best = std::max(best, count);
    }
    QList<AnswerStyle> styles;
    for (const auto &entry : std::as_const(counts)) {
        const auto agrees = [&](AnswerStyle earlier) {
            return std::ranges::all_of(section.rows, [&](const Row &row) {
                const std::optional<int> answer = layout.read(row, entry.second).answer;
                return answer == layout.read(row, earlier).answer || (!answer && entry.first < best);
            });
        };
        // What the header declares stands, though a slip may make another style fit a row more.
        if (entry.second == section.declaredStyle && entry.first * 2 >= best)
            return {entry.second};
        // A count from 0 that has no 0 to speak of is no rival.
        const qsizetype slips = entry.second == AnswerStyle::NumberFromZero ? 0 : likelySlips(total);
        if (entry.first + slips >= best && std::ranges::none_of(styles, agrees))
            styles.append(entry.second);
    }
    return styles;
}

QString nameOf(AnswerStyle style)
{
    switch (style) {
    case AnswerStyle::Letter:
        return AnswerPlans::tr("as letters");
    case AnswerStyle::NumberFromOne:
        return AnswerPlans::tr("as positions counted from 1");
    case AnswerStyle::NumberFromZero:
        return AnswerPlans::tr("as positions counted from 0");
    case AnswerStyle::Text:
    case AnswerStyle::FirstOption:
        break;
    }
    return AnswerPlans::tr("as the text of an option");
}

} // namespace

bool usesStars(const Section &section)
{
    return marksOptions(section, [&](const Row &row) {
        return starredOption(section.layout.read(row, AnswerStyle::FirstOption).options);
    });
}

bool usesLooks(const Section &section)
{
    return marksOptions(section, [&](const Row &row) { return section.layout.optionByLook(row); });
}

ReadFailure ambiguity(const Section &section, const QList<AnswerStyle> &styles)
{
    if (!section.layout.has(ColumnRole::Answer) && mayHideAnswers(section)) {
        return {
            ReadFailure::Cause::NeedsColumns, section.rows.front().line,
            AnswerPlans::tr("It is not clear which column says what is right. Say what each column holds.")};
    }
    if (!section.layout.has(ColumnRole::Answer)) {
        return {
            ReadFailure::Cause::NeedsAnswerStyle, section.rows.empty() ? 0 : section.rows.front().line,
            AnswerPlans::tr("No column says which option is right. Say whether it is always the first, or "
                            "add a column with the answers.")};
    }
    const auto differing = std::ranges::find_if(section.rows, [&](const Row &row) {
        return section.layout.read(row, styles[0]).answer != section.layout.read(row, styles[1]).answer;
    });
    const Row &row = differing != section.rows.end() ? *differing : section.rows.front();
    return {ReadFailure::Cause::NeedsAnswerStyle, row.line,
            AnswerPlans::tr("The answers, such as \"%1\", can be read %2 or %3. Say which is meant.")
                .arg(excerpt(section.layout.cell(row, ColumnRole::Answer)), nameOf(styles[0]),
                     nameOf(styles[1]))};
}

AnswerPlan planFor(const Section &section, const ReadOptions &options)
{
    if (!section.isUsable() || section.layout.has(ColumnRole::RightOption))
        return {section, {}};
    if (options.answerStyle
        && (section.layout.has(ColumnRole::Answer) || options.answerStyle == AnswerStyle::FirstOption))
        return {section, {*options.answerStyle}};
    if (section.layout.has(ColumnRole::Answer)) {
        const QList<AnswerStyle> styles = fittingStyles(section);
        return {section, styles, styles.size() == 1};
    }
    if (section.rows.empty() || usesStars(section) || usesLooks(section))
        return {section, {}};
    return {section, {AnswerStyle::FirstOption}, false};
}

void settleByNeighbours(QList<AnswerPlan> &plans)
{
    QList<AnswerStyle> used;
    for (const AnswerPlan &plan : std::as_const(plans)) {
        if (plan.isSettled && !plan.styles.isEmpty() && !used.contains(plan.styles[0]))
            used.append(plan.styles[0]);
    }
    for (AnswerPlan &plan : plans) {
        QList<AnswerStyle> shared = plan.styles;
        shared.removeIf([&](AnswerStyle style) { return !used.contains(style); });
        if (!plan.isSettled && shared.size() == 1) {
            plan.styles = shared;
            plan.isSettled = true;
        }
    }
}

} // namespace hotseat
