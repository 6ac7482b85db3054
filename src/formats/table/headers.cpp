#include "formats/table/headers.h"

#include "core/question.h"
#include "core/rules.h"
#include "formats/plaintext.h"
#include "formats/table/columnguess.h"

#include <QMap>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

struct Headers {
    Q_DECLARE_TR_FUNCTIONS(Sections)
};

using Kind = Heading::Kind;

std::optional<AnswerStyle> declaredStyle(const Row &header, const QList<Heading> &headings, qsizetype answer)
{
    static const QRegularExpression range(uR"(\b([01])\s*(-|–|\.\.|to|/|,)\s*(\d|based))"_s);
    const QString name = header.cells.value(answer).toLower();
    if (const QRegularExpressionMatch match = range.match(name); match.hasMatch())
        return match.capturedView(1) == u"0" ? AnswerStyle::NumberFromZero : AnswerStyle::NumberFromOne;
    if (name.contains(u"letter") || name.contains(u"a-d") || name.contains(u"a/b"))
        return AnswerStyle::Letter;
    const auto first = std::ranges::min_element(headings, {}, [](const Heading &heading) {
        return heading.kind == Kind::Option ? heading.number.value_or(INT_MAX) : INT_MAX;
    });
    if (first == headings.end() || first->kind != Kind::Option)
        return std::nullopt;
    if (first->number == 0)
        return AnswerStyle::NumberFromZero;
    // Programmers write "answer1" and still count from 0. The quiz sites' templates, which all have a
    // time limit, count from 1, and so does a header of bare numbers.
    if (first->number == 1 && (!first->hasWord || countOf(headings, Kind::Time) > 0 || name.contains(u"(s)")))
        return AnswerStyle::NumberFromOne;
    return std::nullopt;
}

QList<ColumnRole> rolesOf(const Row &header, const QList<Heading> &headings)
{
    static const QRegularExpression remark(uR"(\(([^()]{1,30})\)$)"_s);
    const bool answersAreOptions =
        countOf(headings, Kind::Answer) + std::min<qsizetype>(1, countOf(headings, Kind::Correct)) > 1
        && countOf(headings, Kind::Option) + countOf(headings, Kind::WrongOption) == 0;
    const bool hasWordedOptions =
        std::ranges::count_if(
            headings, [](const Heading &heading) { return heading.kind == Kind::Option && heading.hasWord; })
        > 1;
    QList<ColumnRole> roles(header.cells.size(), ColumnRole::Ignore);
    const auto assign = [&](Kind kind, ColumnRole role) {
        for (const bool exact : {true, false}) {
            for (qsizetype column = 0; column < headings.size() && !roles.contains(role); ++column) {
                if (headings[column].kind == kind && headings[column].isExact == exact)
                    roles[column] = role;
            }
        }
    };
    assign(Kind::Prompt, ColumnRole::Prompt);
    assign(Kind::Number, ColumnRole::Number);
    assign(Kind::Level, ColumnRole::Level);
    assign(Kind::Category, ColumnRole::Category);
    assign(Kind::Explanation, ColumnRole::Explanation);
    assign(Kind::Correct, ColumnRole::Answer);
    if (!answersAreOptions)
        assign(Kind::Answer, ColumnRole::Answer);

    // A label that comes again heads a translation of the same option.
    QList<std::tuple<Kind, std::optional<int>, std::optional<int>>> labels;
    for (qsizetype column = 0; column < headings.size(); ++column) {
        const Heading &heading = headings[column];
        const std::tuple label(heading.kind, heading.letter, heading.number);
        const bool isOption = heading.kind == Kind::WrongOption
                              || (heading.kind == Kind::Answer && answersAreOptions)
                              || (heading.kind == Kind::Option && (heading.hasWord || !hasWordedOptions));
        if (!isOption || ((heading.letter || heading.number) && labels.contains(label)))
            continue;
        labels.append(label);
        const bool isRight =
            headingOf(remark.match(header.cells[column]).capturedView(1)).kind == Kind::Correct;
        roles[column] = isRight ? ColumnRole::RightOption : ColumnRole::Option;
    }
    if (countOf(headings, Kind::WrongOption) > 0 && countOf(headings, Kind::Option) == 0)
        std::ranges::replace(roles, ColumnRole::Answer, ColumnRole::RightOption);
    return roles;
}

/// Settles from the cells what the header leaves open.
void completeRoles(QList<ColumnRole> &roles, const QList<Heading> &headings, const QList<Row> &sample,
                   Section &section)
{
    QList<qsizetype> unknown;
    for (qsizetype column = 0; column < headings.size(); ++column) {
        if (headings[column].kind == Kind::Unknown)
            unknown.append(column);
    }
    if (const qsizetype prompt = roles.contains(ColumnRole::Prompt) ? -1 : guessPromptColumn(sample, unknown);
        prompt >= 0)
        roles[prompt] = ColumnRole::Prompt;

    for (const qsizetype column : std::as_const(unknown)) {
        const Heading before = headings.value(column - 1);
        const Heading after = headings.value(column + 1);
        const auto place = [](const Heading &heading) {
            return heading.number.value_or(heading.letter.value_or(0));
        };
        if (before.kind == Kind::Option && after.kind == Kind::Option && place(after) == place(before) + 2)
            roles[column] = ColumnRole::Option;
    }

    const qsizetype options = roles.count(ColumnRole::Option);
    const qsizetype answer = roles.indexOf(ColumnRole::Answer);
    if (options == 0 || (answer < 0 && !roles.contains(ColumnRole::RightOption))) {
        const QList<ColumnRole> guessed = guessColumns(sample);
        for (qsizetype column = 0; column < std::min(guessed.size(), roles.size()); ++column) {
            const bool isMissing = guessed[column] == ColumnRole::Option
                                       ? options == 0
                                       : guessed[column] == ColumnRole::Answer && answer < 0;
            if (isMissing && roles[column] == ColumnRole::Ignore && unknown.contains(column))
                roles[column] = guessed[column];
        }
    } else if (answer >= 0 && options >= 2 && options <= 3 && sample.size() >= 2
               && !section.sheet->hasOurHeader
               && bestCount(RowLayout(roles, roles.size()), sample) * 4 < sample.size()
               && shareOf(sample, answer, [](QStringView cell) {
                      return cell.size() == 1 || namesSeveralOptions(cell);
                  }) < 0.5) {
        roles[answer] = ColumnRole::RightOption;
        section.guesses.append(Headers::tr("The column \"%1\" names none of the options, so it was read as "
                                           "the right option itself.")
                                   .arg(excerpt(section.header->at(answer))));
    }

    const qsizetype level = roles.indexOf(ColumnRole::Level);
    if (level >= 0 && sample.size() > 2
        && shareOf(sample, level, [](QStringView cell) { return levelFromText(cell).has_value(); }) < 0.3) {
        roles[level] = ColumnRole::Ignore;
        section.guesses.append(
            Headers::tr("The column \"%1\" does not hold Easy, Medium, Hard or 1 to 15, so it was left out.")
                .arg(excerpt(section.header->at(level))));
    }
}

/// Answers name an option by its heading, wherever its column stands. -1 is a heading that is missing.
QList<qsizetype> optionsByLabel(const QList<ColumnRole> &roles, const QList<Heading> &headings)
{
    QMap<int, qsizetype> columns;
    for (qsizetype column = 0; column < roles.size(); ++column) {
        const Heading heading = headings.value(column);
        if (roles[column] == ColumnRole::Option && heading.kind == Kind::Option
            && (heading.number || heading.letter))
            columns.insert(heading.number ? *heading.number - 1 : *heading.letter, column);
    }
    if (columns.size() < 2 || columns.size() != roles.count(ColumnRole::Option)
        || columns.lastKey() > columns.size() + 1 || !roles.contains(ColumnRole::Answer)
        || roles.contains(ColumnRole::RightOption))
        return {};
    QList<qsizetype> order;
    for (int label = std::min(0, columns.firstKey()); label <= columns.lastKey(); ++label)
        order.append(columns.value(label, -1));
    return order;
}

/// "Time" may also be minutes, a date or a time of day.
bool holdsSeconds(const QString &heading, const QList<Row> &sample, qsizetype column)
{
    static const QRegularExpression otherUnit(uR"(\b(mins?\)|minut|ms\b|milli|мин)|分)"_s,
                                              QRegularExpression::CaseInsensitiveOption
                                                  | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression seconds(u"se[ckg]|сек|秒"_s, QRegularExpression::CaseInsensitiveOption);
    const auto isLimit = [&](QStringView cell) {
        const int shortest = heading.contains(seconds) ? 1 : 5;
        return wholeNumber(cell) >= shortest && wholeNumber(cell) <= longestClock;
    };
    return !heading.contains(otherUnit) && shareOf(sample, column, isLimit) > 0.8;
}

/// Columns of words under headings that we do not know may be options, and then the user must say.
bool holdsTypedAnswers(const QList<ColumnRole> &roles, const QList<Heading> &headings,
                       const QList<Row> &sample)
{
    const qsizetype answer = roles.indexOf(ColumnRole::Answer);
    if (answer < 0 || roles.contains(ColumnRole::Option))
        return false;
    const auto isNumber = [](QStringView cell) { return wholeNumber(cell).has_value(); };
    qsizetype unknown = 0;
    for (qsizetype column = roles.indexOf(ColumnRole::Prompt) + 1; column < headings.size(); ++column)
        unknown += headings[column].kind == Kind::Unknown && shareOf(sample, column, isNumber) < 0.5 ? 1 : 0;
    const qsizetype known =
        headings.size() - countOf(headings, Kind::Unknown) - countOf(headings, Kind::Number);
    return unknown < 2 && known > 2
           && shareOf(sample, answer, [](QStringView cell) { return cell.size() > 1; }) > 0.5;
}

} // namespace

QString optionHeading(int option)
{
    return u"Option "_s + optionLetter(option);
}

QList<Heading> headingsOf(const Row &row)
{
    constexpr qsizetype widestHeader = 80;
    QList<Heading> headings;
    for (const QString &cell : row.cells.mid(0, widestHeader))
        headings.append(headingOf(cell));
    // Beside "A, B, C", a lone "2" heads no further option.
    const auto isBareNumber = [](const Heading &heading) {
        return heading.kind == Kind::Option && heading.number && !heading.hasWord && !heading.letter;
    };
    const auto letters = std::ranges::count_if(headings, [](const Heading &heading) {
        return heading.kind == Kind::Option && heading.letter && !heading.number;
    });
    if (letters > 1 && std::ranges::count_if(headings, isBareNumber) == 1)
        std::ranges::replace_if(headings, isBareNumber, Heading());
    return headings;
}

qsizetype countOf(const QList<Heading> &headings, Kind kind)
{
    return std::ranges::count(headings, kind, &Heading::kind);
}

bool isHeader(const Row &row)
{
    if (row.cells.size() < 2)
        return false;
    const QList<Heading> headings = headingsOf(row);
    int exactWords = 0;
    bool hasPrompt = false;
    for (qsizetype column = 0; column < headings.size(); ++column) {
        const Heading &heading = headings[column];
        const bool isKnown = heading.isExact && heading.kind != Kind::Unknown;
        if (heading.kind == Kind::NumberedPrompt || (!isKnown && endsLikeQuestion(row.at(column))))
            return false;
        exactWords += isKnown && heading.hasWord ? 1 : 0;
        hasPrompt |= heading.kind == Kind::Prompt && (isKnown || !row.at(column).endsWith(u'.'));
    }
    const qsizetype options = countOf(headings, Kind::Option) + countOf(headings, Kind::WrongOption);
    const qsizetype answers = countOf(headings, Kind::Answer) + countOf(headings, Kind::Correct);
    if (hasPrompt)
        return exactWords >= 1 && (options >= 2 || (exactWords >= 2 && options + answers >= 1));
    // "True, False, False" and "right, wrong" are a question's cells, so this needs labelled options.
    const auto labelled = std::ranges::count_if(headings, [](const Heading &heading) {
        return heading.isExact && heading.kind == Kind::Option && (heading.letter || heading.number);
    });
    return exactWords >= 1 && labelled >= 2 && answers >= 1;
}

void layOutByHeader(Section &section, const ReadOptions &options)
{
    const Row &header = *section.header;
    const QList<Heading> headings = headingsOf(header);
    const QList<Row> sample = sampleOf(section.rows);
    QList<ColumnRole> roles = options.columns;
    if (roles.isEmpty() && isHeader(header)) {
        roles = rolesOf(header, headings);
        completeRoles(roles, headings, sample, section);
    } else if (roles.isEmpty()) {
        roles = guessColumns(sample);
    }
    section.layout = RowLayout(roles, header.cells.size(), optionsByLabel(roles, headings));
    const qsizetype option = roles.indexOf(ColumnRole::Option);
    if (roles.count(ColumnRole::Option) == 1 && header.at(option).endsWith(u's'))
        section.layout.hasOptionList = true;
    section.hasTypedAnswers = holdsTypedAnswers(roles, headings, sample);
    section.declaredStyle = declaredStyle(header, headings, roles.indexOf(ColumnRole::Answer));
    for (qsizetype column = 0; column < headings.size(); ++column) {
        if (roles.value(column) != ColumnRole::Ignore)
            continue;
        if (headings[column].kind == Kind::Type)
            section.typeColumn = column;
        else if (headings[column].kind == Kind::Time && holdsSeconds(header.cells[column], sample, column))
            section.secondsColumn = column;
        else if (headings[column].kind == Kind::Media)
            section.mediaColumns.append(column);
    }
}

} // namespace hotseat
