#include "formats/table/rowkinds.h"

#include "core/response.h"
#include "core/typedanswers.h"
#include "formats/plaintext.h"
#include "formats/typedmaths.h"

#include <QLocale>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// Before an arrow that is part of a text, and so does not part a pair.
constexpr QChar wordJoiner(0x2060);

QString withArrowsJoined(const Content &text)
{
    return withMathsTyped(text).replace(u"→"_s, wordJoiner + u"→"_s).replace(u"->"_s, wordJoiner + u"->"_s);
}

Content withoutJoiners(QList<Span> spans)
{
    for (Span &span : spans)
        span.text.remove(wordJoiner);
    return Content::fromSpans(spans);
}

/// "dog → der Hund" is a pair, and a cell with no arrow a decoy.
void splitPairs(Question &question)
{
    static const QRegularExpression arrow(uR"((?<!\S)(?:→|->)(?!\S))"_s);
    QList<Option> decoys;
    for (const Option &cell : std::exchange(question.options, {})) {
        QList<Span> right = cell.text.spans();
        QList<Span> left;
        while (!right.isEmpty() && (right[0].isFormula || !right[0].text.contains(arrow)))
            left.append(right.takeFirst());
        if (right.isEmpty()) {
            decoys.append({withoutJoiners(left), cell.picture});
            continue;
        }
        const QRegularExpressionMatch match = arrow.match(right[0].text);
        left.append({right[0].text.first(match.capturedStart()), right[0].look});
        right[0].text.remove(0, match.capturedEnd());
        question.terms.append({withoutJoiners(left), cell.picture});
        question.options.append(withoutJoiners(right));
    }
    question.options += decoys;
}

/// "3.14", "22/7", "9.8 m/s²" or "9.8 ± 0.1 m/s²".
void addNumber(Question question, const QString &cell, const Place &place, BankBuilder &builder)
{
    static const QRegularExpression parts(uR"(^(\S++)(?: (?:±|\+/?-) ?(\S++)(?: |$)| (?!\d))(.*)$)"_s,
                                          QRegularExpression::DotMatchesEverythingOption);
    const bool isBare = cell.size() <= longestTypedResponse && typedNumber(cell);
    const QRegularExpressionMatch match = isBare ? QRegularExpressionMatch() : parts.match(cell);
    question.unit = match.captured(3);
    builder.addWithNumber(std::move(question), match.hasMatch() ? match.captured(1) : cell, match.captured(2),
                          place);
}

QString numberCell(const Question &question)
{
    const auto figure = [](double number) {
        return QString::number(number, 'g', QLocale::FloatingPointShortest);
    };
    if (!question.value)
        return {};
    if (question.tolerance == 0 && question.unit.isEmpty())
        return figure(*question.value);
    return u"%1 ± %2 %3"_s.arg(figure(*question.value), figure(question.tolerance), question.unit).trimmed();
}

} // namespace

std::optional<QuestionKind> kindOfTypeCell(const QString &type)
{
    static const std::pair<QRegularExpression, QuestionKind> kinds[] = {
        {QRegularExpression(u"several|check.?box|multi(ple)?.?(select|answer|response)|mehrfach|多选|多選"_s),
         QuestionKind::Several},
        {QRegularExpression(u"^(poll|survey|umfrage|sondage|encuesta)$"_s), QuestionKind::Poll},
        {QRegularExpression(u"^((re)?order(ing)?|sort(ing)?|sequence|reihenfolge)$"_s), QuestionKind::Order},
        {QRegularExpression(u"^(match(ing)?|zuordnung)$"_s), QuestionKind::Match},
        {QRegularExpression(u"^(num|number|numeric(al)?|zahl)$"_s), QuestionKind::Number},
        {QRegularExpression(u"^(text|fib)$|short.?answer|fill|blank|type.?answer|kurzantwort|填空"_s),
         QuestionKind::Text}};
    if (type.isEmpty())
        return std::nullopt;
    const QString words = type.left(40).toLower();
    for (const auto &[pattern, kind] : kinds) {
        if (words.contains(pattern))
            return kind;
    }
    return std::nullopt;
}

QList<int> optionsListedIn(QStringView answer, std::optional<AnswerStyle> style, qsizetype optionCount)
{
    static const QRegularExpression list(uR"(^(?:[^\pL\d]|and|\d|[A-Z]|\b[a-z]\b)+$)"_s);
    static const QRegularExpression name(uR"(\d+|[A-Z]|\b[a-z]\b)"_s);
    const QString text = answer.left(100).toString();
    const bool isNumbered = style == AnswerStyle::NumberFromOne || style == AnswerStyle::NumberFromZero;
    if (!text.contains(list))
        return {};
    QList<int> options;
    for (const QRegularExpressionMatch &match : name.globalMatch(text)) {
        const std::optional<int> number = isNumbered ? wholeNumber(match.capturedView()) : std::nullopt;
        const int option = number ? *number - (style == AnswerStyle::NumberFromOne ? 1 : 0)
                                  : indexOfLetter(match.capturedView()).value_or(-1);
        if (option <= options.value(options.size() - 1, -1) || option >= optionCount)
            return {};
        options.append(option);
    }
    return options;
}

void addRowOfKind(Question question, const QString &answerCell, const Place &place, BankBuilder &builder)
{
    if (question.kind == QuestionKind::Match)
        splitPairs(question);
    if (isTyped(question.kind)) {
        // The quiz sites' templates have what may be typed in the options' cells.
        const QStringList options = plainTexts(std::exchange(question.options, {}));
        const QStringList answers = options.isEmpty() ? answerCell.split(u'\n') : options;
        if (question.kind == QuestionKind::Number)
            return addNumber(std::move(question), answers.first(), place, builder);
        question.accepted = answers;
    }
    builder.add(std::move(question), place);
}

QStringList optionCellsOf(const Question &question)
{
    QStringList cells;
    for (const Option &option : isTyped(question.kind) ? QList<Option>() : question.options) {
        if (question.kind != QuestionKind::Match)
            cells.append(withMathsTyped(option.text));
        else if (cells.size() < question.terms.size())
            cells.append(withArrowsJoined(question.terms[cells.size()].text) + u" → "_s
                         + withMathsTyped(option.text));
        else
            cells.append(withArrowsJoined(option.text));
    }
    return cells;
}

QString answerCellOf(const Question &question)
{
    QStringList letters;
    switch (question.kind) {
    case QuestionKind::Choice:
    case QuestionKind::Several:
        for (const int option : question.rightOptions())
            letters.append(optionLetter(option));
        return letters.join(u", "_s);
    case QuestionKind::Text:
        return question.accepted.join(u'\n');
    case QuestionKind::Number:
        return numberCell(question);
    case QuestionKind::Order:
    case QuestionKind::Match:
    case QuestionKind::Poll:
        return {};
    }
    Q_UNREACHABLE();
}

} // namespace hotseat
