#include "formats/table/tablereader.h"

#include "formats/markup/styledquestion.h"
#include "formats/plaintext.h"
#include "formats/table/columnguess.h"
#include "formats/table/flagcolumns.h"
#include "formats/table/packedcells.h"
#include "formats/table/pairlist.h"
#include "formats/table/rowkinds.h"
#include "formats/table/sections.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

struct TableReader {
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
        counts.append(
            {layout.countAnswers({sample.constData(), size_t(sample.size())}, style, sample.size()), style});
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
        return TableReader::tr("as letters");
    case AnswerStyle::NumberFromOne:
        return TableReader::tr("as positions counted from 1");
    case AnswerStyle::NumberFromZero:
        return TableReader::tr("as positions counted from 0");
    case AnswerStyle::Text:
    case AnswerStyle::FirstOption:
        break;
    }
    return TableReader::tr("as the text of an option");
}

ReadFailure ambiguity(const Section &section, const QList<AnswerStyle> &styles)
{
    if (!section.layout.has(ColumnRole::Answer) && mayHideAnswers(section)) {
        return {
            ReadFailure::Cause::NeedsColumns, section.rows.front().line,
            TableReader::tr("It is not clear which column says what is right. Say what each column holds.")};
    }
    if (!section.layout.has(ColumnRole::Answer)) {
        return {
            ReadFailure::Cause::NeedsAnswerStyle, section.rows.empty() ? 0 : section.rows.front().line,
            TableReader::tr("No column says which option is right. Say whether it is always the first, or "
                            "add a column with the answers.")};
    }
    const auto differing = std::ranges::find_if(section.rows, [&](const Row &row) {
        return section.layout.read(row, styles[0]).answer != section.layout.read(row, styles[1]).answer;
    });
    const Row &row = differing != section.rows.end() ? *differing : section.rows.front();
    return {ReadFailure::Cause::NeedsAnswerStyle, row.line,
            TableReader::tr("The answers, such as \"%1\", can be read %2 or %3. Say which is meant.")
                .arg(excerpt(section.layout.cell(row, ColumnRole::Answer)), nameOf(styles[0]),
                     nameOf(styles[1]))};
}

TableLayout layoutToShow(const Section &section, const QList<AnswerStyle> &styles)
{
    constexpr size_t shownRows = 20;
    TableLayout table{section.sheet->separator, section.header != nullptr, section.layout.roles(), styles};
    if (section.header)
        table.firstRows.append(section.header->cells);
    for (const Row &row : section.rows.first(std::min(section.rows.size(), shownRows)))
        table.firstRows.append(row.cells);
    for (const QStringList &cells : std::as_const(table.firstRows))
        table.columns.resize(std::max(table.columns.size(), cells.size()));
    for (QStringList &cells : table.firstRows)
        cells.resize(table.columns.size());
    return table;
}

class SectionReader
{
public:
    SectionReader(const Section &section, std::optional<AnswerStyle> style, bool isStyleGiven,
                  const QString &sheetName, BankBuilder &builder)
        : m_section(section)
        , m_layout(section.layout)
        , m_style(style)
        , m_isStyleGiven(isStyleGiven)
        , m_usesLooks(!style && !usesStars(section) && usesLooks(section))
        , m_builder(builder)
        , m_place{0, section.sheet->unit, sheetName}
    {
    }

    void read(qint64 &done, qint64 total)
    {
        for (const QString &guess : m_section.guesses)
            m_builder.warnOfFile(guess);
        if (m_usesLooks)
            m_builder.warnOfFile(TableReader::tr("No column says which option is right, so it is the one "
                                                 "that stands out by its colour or its type."));
        for (const Row &row : m_section.above) {
            m_place.line = row.line;
            if (row.filledCells() >= 4 || std::ranges::any_of(row.cells, endsLikeQuestion))
                m_builder.leaveOutText(row.cells.join(u' '), m_place);
        }
        for (const Row &row : m_section.rows) {
            if (!m_builder.keepGoing(done++, total))
                return;
            m_place.line = row.line;
            readRow(row);
        }
    }

private:
    RowReading readingOf(const Row &row) const
    {
        RowReading reading = m_layout.read(row, m_style.value_or(AnswerStyle::FirstOption));
        if (!m_style) {
            reading.answer = m_usesLooks ? m_layout.optionByLook(row) : starredOption(reading.options);
        } else if (!reading.answer && !m_isStyleGiven && !wholeNumber(reading.answerCell)) {
            // A letter or a text among other answers can mean only one thing. A number could mean three.
            for (const AnswerStyle other : {AnswerStyle::Text, AnswerStyle::Letter}) {
                if (RowReading second = m_layout.read(row, other); second.answer)
                    return second;
            }
        }
        return reading;
    }

    StyledQuestion textsOf(const Row &row, const RowReading &reading) const
    {
        StyledQuestion texts{m_layout.styledCell(row, ColumnRole::Prompt, reading.extraOptions),
                             reading.styled,
                             m_layout.styledCell(row, ColumnRole::Explanation, reading.extraOptions)};
        if (texts.prompt.marks.isEmpty())
            texts.prompt.text.replace(u"%[NL]%"_s, u"\n"_s);
        for (const Media &media : m_layout.looseMedia(row))
            texts.prompt.append(Inset{.media = media});
        if (texts.options.isEmpty())
            std::ranges::transform(reading.options, std::back_inserter(texts.options), StyledText::of);
        if (!m_style && !m_usesLooks && reading.answer) {
            StyledText &option = texts.options[*reading.answer];
            if (const qsizetype star = option.text.startsWith(u'*') ? 0 : option.text.lastIndexOf(u'*');
                star >= 0)
                option.remove(star, 1);
        }
        // An unused option at the end is no fault.
        while (!texts.options.isEmpty() && texts.options.constLast().text.isEmpty())
            texts.options.removeLast();
        return texts;
    }

    void readRow(const Row &row)
    {
        const RowReading reading = readingOf(row);
        const auto cell = [&](ColumnRole role) { return m_layout.cell(row, role, reading.extraOptions); };
        Question question;
        const QString number = cell(ColumnRole::Number);
        question.number = wholeNumber(number.endsWith(u'.') ? number.chopped(1) : number);
        question.category = cell(ColumnRole::Category);
        question.answer = reading.answer;
        StyledQuestion texts = textsOf(row, reading);

        QList<int> right = question.answer ? QList{*question.answer} : QList<int>();
        if (!texts.prompt.text.isEmpty() || !texts.options.isEmpty())
            question.kind = kindOfRow(row.cells.value(m_section.typeColumn), reading, m_style);
        const bool isChoice = question.kind == QuestionKind::Choice;
        if (!isChoice) {
            question.answer.reset();
            right = question.kind == QuestionKind::Several ? optionsNamedIn(reading, m_style) : QList<int>();
        }

        const std::optional<bool> truth = isChoice && texts.options.isEmpty() && !isOpenQuestion(row)
                                              ? truthOf(reading.answerCell)
                                              : std::nullopt;
        if (isChoice && right.isEmpty() && !truth
            && isLeftOut(row, question.number, texts, reading.answerCell))
            return;
        m_builder.setLevel(question, cell(ColumnRole::Level), m_place);
        if (reading.extraOptions == 0)
            m_builder.setSeconds(question, row.at(m_section.secondsColumn), m_place);
        const std::optional<QString> whyDraft =
            fillQuestion(question, std::move(texts), right, m_place, m_builder);
        // A heading describes its column, not the picture in one of its cells.
        if (!row.styled.isEmpty() && m_section.header) {
            for (Attachment *slot : question.attachmentSlots()) {
                if (m_section.header->cells.contains(slot->altText))
                    slot->altText.clear();
            }
        }
        for (const qsizetype column : m_section.mediaColumns) {
            if (!row.at(column).isEmpty())
                m_builder.reportMedia(question, row.cells[column], m_place);
        }

        if (whyDraft)
            m_builder.addDraft(std::move(question), *whyDraft, m_place);
        else if (!isChoice)
            addRowOfKind(std::move(question), right, reading.answerCell.toString(), m_place, m_builder);
        else if (truth)
            m_builder.addTrueOrFalse(std::move(question), *truth, m_place);
        else if (m_place.unit != Place::Unit::Row
                 && row.cells.size() > std::max(m_layout.width(), m_layout.roles().size()))
            addLongRow(std::move(question), reading);
        else if (!right.isEmpty())
            m_builder.add(std::move(question), m_place);
        else
            m_builder.addWithBadAnswer(std::move(question), reading.answerCell.toString(), m_place);
    }

    /// Its answer may be "F" without meaning false.
    bool isOpenQuestion(const Row &row) const
    {
        static const QRegularExpression open(u"open|short|fill|blank|fib|essay|offen|ouvert|abiert"_s,
                                             QRegularExpression::CaseInsensitiveOption);
        return open.match(row.cells.value(m_section.typeColumn)).hasMatch();
    }

    /// More cells than usual are a further option, or a comma that moved the options along.
    void addLongRow(Question question, const RowReading &reading)
    {
        const QString why = TableReader::tr("question %1 has more cells than the other rows. If a text in it "
                                            "contains the separator, put that text in double quotes.")
                                .arg(m_builder.numberOf(question));
        const bool isComma = m_section.sheet->separator == u',';
        const bool goesByPosition = m_layout.has(ColumnRole::RightOption)
                                    || m_style == AnswerStyle::FirstOption
                                    || (reading.extraOptions > 0 && m_style != AnswerStyle::Text);
        if (!question.answer || (isComma && goesByPosition)) {
            m_builder.addDraft(std::move(question), why, m_place);
            return;
        }
        if (isComma || reading.extraOptions == 0 || m_section.header)
            m_builder.warn(m_place, why);
        m_builder.add(std::move(question), m_place);
    }

    /// Deals with a row that has no answer because it is no question, or of no kind that we can tell.
    bool isLeftOut(const Row &row, std::optional<int> number, const StyledQuestion &texts, QStringView answer)
    {
        static const QRegularExpression filler(uR"(^[\d\s.:=_-]*+$)"_s);
        static const QRegularExpression choice(uR"(choi|mc|single|multiple$|quiz|true|bool|单选|單選)"_s,
                                               QRegularExpression::CaseInsensitiveOption);
        const QString prompt = texts.prompt.plain();
        const QString type = row.cells.value(m_section.typeColumn);
        const bool isBare = texts.options.isEmpty() && answer.isEmpty();
        const QString all = row.cells.join(u' ');
        // Templates come with numbers and time limits in their unused rows.
        if (isBare && prompt.isEmpty() && filler.match(QString(all).remove(type)).hasMatch())
            return true;
        if (!type.isEmpty() && !choice.match(type).hasMatch()
            && (answer.isEmpty() || texts.options.size() < 2))
            m_builder.leaveOutKind(type, prompt, m_place);
        else if (texts.options.isEmpty() && !answer.isEmpty() && !prompt.isEmpty())
            m_builder.leaveOutKind(UnplayableKind::ShortAnswer, prompt, m_place);
        else if (isBare && (prompt.isEmpty() || (!number && !endsLikeQuestion(prompt))))
            m_builder.leaveOutText(all, m_place);
        else
            return false;
        return true;
    }

    const Section &m_section;
    const RowLayout &m_layout;
    std::optional<AnswerStyle> m_style; ///< None when stars or looks mark the right options.
    bool m_isStyleGiven;
    bool m_usesLooks;
    BankBuilder &m_builder;
    Place m_place;
};

/// A section with the ways to read its answers: none when stars or a column of right options do that.
struct Plan {
    Section section;
    QList<AnswerStyle> styles;
    bool isSettled = true;
};

Plan planFor(const Section &section, const ReadOptions &options)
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

/// A short sheet may fit two styles where another sheet of the same author fits only one of them.
void settleByNeighbours(QList<Plan> &plans)
{
    QList<AnswerStyle> used;
    for (const Plan &plan : std::as_const(plans)) {
        if (plan.isSettled && !plan.styles.isEmpty() && !used.contains(plan.styles[0]))
            used.append(plan.styles[0]);
    }
    for (Plan &plan : plans) {
        QList<AnswerStyle> shared = plan.styles;
        shared.removeIf([&](AnswerStyle style) { return !used.contains(style); });
        if (!plan.isSettled && shared.size() == 1) {
            plan.styles = shared;
            plan.isSettled = true;
        }
    }
}

} // namespace

void readSheets(const QList<Sheet> &written, const ReadOptions &options, BankBuilder &builder)
{
    if (options.pairs)
        return readPairs(written, options, builder);
    QList<Sheet> sheets;
    for (const Sheet &sheet : written)
        sheets.append(withAnswerColumn(withCellsUnpacked(sheet)));
    QList<Plan> plans;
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
    const auto isSure = [](const Plan &plan) {
        return plan.section.isUsable() && (plan.isSettled || plan.section.header || plan.styles.size() > 1);
    };
    const bool hasSure = std::ranges::any_of(plans, isSure);
    const auto counts = [&](const Plan &plan) { return hasSure ? isSure(plan) : plan.section.isUsable(); };
    const auto first = std::ranges::find_if(plans, counts);
    const auto open =
        std::ranges::find_if(plans, [&](const Plan &plan) { return counts(plan) && !plan.isSettled; });
    const Plan &shown = open != plans.end() ? *open : first != plans.end() ? *first : plans.first();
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

    builder.beginStage(0.6, 1);
    builder.bank().questions.reserve(total);
    qint64 done = 0;
    for (const Plan &plan : std::as_const(plans)) {
        const Sheet &sheet = *plan.section.sheet;
        const QString name = filledSheets > 1 ? sheet.name : QString();
        if (counts(plan)) {
            std::optional<AnswerStyle> style;
            if (!plan.styles.isEmpty() || plan.section.layout.has(ColumnRole::RightOption))
                style = plan.styles.value(0, AnswerStyle::FirstOption);
            SectionReader(plan.section, style, options.answerStyle.has_value(), name, builder)
                .read(done, total);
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
