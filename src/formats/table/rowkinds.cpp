#include "formats/table/rowkinds.h"

#include "core/typedanswers.h"
#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/typedmaths.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

const QRegularExpression &arrow()
{
    static const QRegularExpression pattern(uR"((?<!\S)(?:→|->)(?!\S))"_s);
    return pattern;
}

/// So that an arrow which is part of a text does not part a pair.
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
    QList<Option> decoys;
    for (const Option &cell : std::exchange(question.options, {})) {
        QList<Span> right = cell.text.spans();
        QList<Span> left;
        while (!right.isEmpty() && (right[0].isFormula || !right[0].text.contains(arrow())))
            left.append(right.takeFirst());
        if (right.isEmpty()) {
            decoys.append({withoutJoiners(left), cell.picture});
            continue;
        }
        const QRegularExpressionMatch match = arrow().match(right[0].text);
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
    const bool isBare = cell.size() <= limits::typedAnswer && typedNumber(cell);
    const QRegularExpressionMatch match = isBare ? QRegularExpressionMatch() : parts.match(cell);
    question.unit = match.captured(3);
    builder.addWithNumber(std::move(question), match.hasMatch() ? match.captured(1) : cell, match.captured(2),
                          place);
}

QString numberCell(const Question &question)
{

    if (!question.value)
        return {};
    if (question.tolerance == 0 && question.unit.isEmpty())
        return shortestFigure(*question.value);
    return u"%1 ± %2 %3"_s
        .arg(shortestFigure(*question.value), shortestFigure(question.tolerance), question.unit)
        .trimmed();
}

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

/// A row with an answer and no options. A lone letter or digit more likely names an option that is missing.
QuestionKind kindOfBareAnswer(QStringView answer, const QString &type, std::optional<AnswerStyle> style)
{
    static const QRegularExpression open(u"open|short|offen|ouvert|abiert"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const bool isLabel =
        (answer.size() == 1
         && (answer[0].isDigit() ? style != AnswerStyle::Text : indexOfLetter(answer).has_value()))
        || namesSeveralOptions(answer);
    const bool mayBeTyped = type.isEmpty() ? !isLabel && !truthOf(answer) : type.contains(open);
    if (answer.isEmpty() || answer.size() > limits::typedAnswer || !mayBeTyped)
        return QuestionKind::Choice;
    bool isNumber = false;
    return std::isfinite(answer.toDouble(&isNumber)) && isNumber ? QuestionKind::Number : QuestionKind::Text;
}

} // namespace

QuestionKind kindOfRow(const QString &type, const RowReading &reading, std::optional<AnswerStyle> style)
{
    const std::optional<QuestionKind> declared = kindOfTypeCell(type);
    if (!declared && reading.answer)
        return QuestionKind::Choice;
    const qsizetype options = reading.options.size() - reading.options.count(QString());
    if (!declared && options == 0)
        return kindOfBareAnswer(reading.answerCell, type, style);
    // A question about matching or with a blank may well be a choice, and then it names its answer.
    const bool hasNoAnswer = reading.answerCell.isEmpty() && !reading.answer;
    bool fits = true;
    switch (declared.value_or(QuestionKind::Choice)) {
    case QuestionKind::Choice:
        return optionsNamedIn(reading, style).size() > 1 ? QuestionKind::Several : QuestionKind::Choice;
    case QuestionKind::Several:
    case QuestionKind::Poll:
        break;
    case QuestionKind::Order:
        fits = hasNoAnswer;
        break;
    case QuestionKind::Match:
        fits = hasNoAnswer && !reading.options.filter(arrow()).isEmpty();
        break;
    case QuestionKind::Text:
    case QuestionKind::Number:
        // "Text" may only say that the question has no picture.
        fits = options < 2 || (hasNoAnswer && type.compare(u"text", Qt::CaseInsensitive) != 0);
        break;
    }
    return fits ? *declared : QuestionKind::Choice;
}

QList<int> optionsNamedIn(const RowReading &reading, std::optional<AnswerStyle> style)
{
    if (!namesSeveralOptions(reading.answerCell))
        return reading.answer ? QList{*reading.answer} : QList<int>();
    const bool hasNumbers = style == AnswerStyle::NumberFromOne || style == AnswerStyle::NumberFromZero;
    QList<int> listed;
    for (const QChar label : labelsListedIn(reading.answerCell)) {
        const int option = label.isDigit() && hasNumbers
                               ? label.digitValue() - (style == AnswerStyle::NumberFromOne ? 1 : 0)
                               : indexOfLetter(QString(label)).value_or(-1);
        if (reading.options.value(option).isEmpty() || listed.contains(option))
            return {};
        listed.append(option);
    }
    // "2,1,3" of three options more likely says in which order they go.
    const bool isOrder = listed.size() == reading.options.size() - reading.options.count(QString())
                         && !std::ranges::is_sorted(listed);
    return isOrder ? QList<int>() : listed;
}

void addRowOfKind(Question question, const QList<int> &right, const QString &answerCell, const Place &place,
                  BankBuilder &builder)
{
    if (question.kind == QuestionKind::Several && right.isEmpty()) {
        builder.addWithBadAnswer(std::move(question), answerCell, place);
        return;
    }
    question.answers = right;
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
