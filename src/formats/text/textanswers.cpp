#include "formats/text/textanswers.h"

#include "formats/markup/styledquestion.h"
#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/text/namedoptions.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// Some exams print the answer in the prompt's own gap, "The capital is ( B )", or after the prompt.
QRegularExpressionMatch answerInGap(const TextQuestion &written)
{
    static const QRegularExpression inGap =
        unicodePattern(uR"((?|[(（]\s*+([A-H](?:[ ,、]?[A-H]){0,5})\s*+[)）]|__\s*+([A-Ha-h])\s*+__))"_s);
    static const QRegularExpression after(
        uR"((?|\s*+\[([A-H])\]|\s*+\(([a-h])\)|(?:\s++|(?<=[?？。]))([A-H]{1,5}))\s*+(?=\x{FFFC}|$))"_s,
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::MultilineOption);
    if (written.options.isEmpty())
        return {};
    const QRegularExpressionMatch match = inGap.match(written.prompt.text);
    return match.hasMatch() ? match : after.match(written.prompt.text);
}

/// Parts "False. It sinks." from its reason, and "Gap 1: ice" from its label. Says if it cannot be typed.
std::optional<UnplayableKind> tidyTypedAnswer(TextQuestion &written)
{
    static const QRegularExpression reasoned(
        uR"(^(\p{L}{2,12}+|[对错√×])(?:[.,;:!。，]|\s++[-–—]|\s*+(?=[(（]))\s*+(?=\S))"_s);
    static const QRegularExpression firstGap(uR"(^(\p{L}{1,8}+ ?)1(\p{L}?[:：])\s*+)"_s);
    StyledText &answer = *written.answer;
    if (const QRegularExpressionMatch match = reasoned.match(answer.text); truthOf(match.capturedView(1))) {
        if (written.explanation.text.isEmpty())
            written.explanation = answer.mid(match.capturedEnd());
        answer = StyledText::of(match.captured(1));
    }
    if (const QRegularExpressionMatch match = firstGap.match(answer.text); match.hasMatch()) {
        if (answer.text.contains(match.captured(1) + u'2'))
            return UnplayableKind::SeveralGaps;
        answer = answer.mid(match.capturedEnd());
    }
    return answer.plain().size() > limits::typedAnswer ? std::optional(UnplayableKind::Essay) : std::nullopt;
}

} // namespace

TextAnswers::TextAnswers(const QList<TextQuestion> &questions, const ReadOptions &options,
                         BankBuilder &builder)
    : m_builder(builder)
    , m_marks(questions, options)
{
    learnNumbers(questions, options.answerStyle);
    qsizetype withoutGap = 0;
    qsizetype withGap = 0;
    for (const TextQuestion &question : questions) {
        if (question.answer || !question.isQuestion() || question.options.isEmpty())
            continue;
        ++(answerInGap(question).hasMatch() ? withGap : withoutGap);
    }
    m_promptsHoldAnswers = withGap > std::max<qsizetype>(1, withoutGap);
    if (m_marks.takesFirst())
        builder.expectAnswersInOnePlace();
    if (m_marks.takesFirst() && options.answerStyle != AnswerStyle::FirstOption) {
        builder.warnOfFile(tr("Nothing but its place sets that option apart, so the first option of every "
                              "question was taken as right."));
    }
}

/// "Answer: 2" is an option's text in one quiz and its position in another, which only all of them show.
void TextAnswers::learnNumbers(const QList<TextQuestion> &questions, std::optional<AnswerStyle> style)
{
    qsizetype answers = 0;
    qsizetype positions = 0;
    qsizetype texts = 0;
    qsizetype zeros = 0;
    qsizetype lasts = 0;
    for (const TextQuestion &question : questions) {
        if (!question.answer || question.options.isEmpty() || question.options[0].label.symbol.isDigit())
            continue;
        ++answers;
        const std::optional<int> number = wholeNumber(question.answer->text);
        if (!number || *number > question.options.size())
            continue;
        ++positions;
        zeros += number == 0 ? 1 : 0;
        lasts += number == question.options.size() ? 1 : 0;
        texts +=
            std::ranges::any_of(question.options,
                                [&](const QuizLine &line) { return wholeNumber(line.body().text) == number; })
                ? 1
                : 0;
    }
    if (style == AnswerStyle::NumberFromOne || style == AnswerStyle::NumberFromZero) {
        m_firstNumber = style == AnswerStyle::NumberFromOne ? 1 : 0;
    } else if (positions > 1 && 5 * positions > 4 * answers && 2 * texts < positions) {
        m_firstNumber = zeros > lasts && 10 * zeros > positions ? 0 : 1;
        if (lasts == 0 && m_firstNumber == 1)
            m_builder.warnOfFile(
                tr("The answers are numbers, and 1 was taken to be the first option. Check one of them."));
    }
}

void TextAnswers::takeAnswerFromPrompt(TextQuestion &written) const
{
    const QRegularExpressionMatch match = answerInGap(written);
    if (!match.hasMatch())
        return;
    const QStringView gap = match.capturedView();
    const bool isGap =
        QStringView(u"(（_").contains(gap[0]) && (gap[0] != u'(' || match.capturedView(1)[0].isUpper());
    // "(B)" may be a part of the prompt, unless it is a habit.
    if (!m_promptsHoldAnswers && !(isGap && (gap[0] == u'（' || gap[1].isSpace())))
        return;
    written.answer = StyledText::of(match.captured(1));
    if (isGap && match.capturedStart() > 0) {
        written.prompt.remove(match.capturedStart(1) + 1, match.capturedLength(1) - 1);
        written.prompt.text[match.capturedStart(1)] = gap[0] == u'_' ? u'_' : u' ';
    } else {
        written.prompt.remove(match.capturedStart(), match.capturedLength());
    }
}

QList<int> TextAnswers::optionsNamed(TextQuestion &written, const QList<StyledText> &options) const
{
    if (const std::optional<int> number = wholeNumber(written.answer->plain());
        number && m_firstNumber && !written.options[0].label.symbol.isDigit()) {
        const int option = *number - *m_firstNumber;
        return option >= 0 && option < options.size() ? QList{option} : QList<int>();
    }
    QStringList texts;
    std::ranges::transform(options, std::back_inserter(texts), &StyledText::plain);
    const NamedOptions named = optionsNamedBy(*written.answer, written.options, texts);
    if (written.explanation.text.isEmpty())
        written.explanation = named.reason;
    return named.options;
}

/// For a question with an answer and no options.
void TextAnswers::addTyped(Question question, const TextQuestion &written)
{
    static const QRegularExpression number(uR"(^-?(?:0|[1-9]\d{0,11})(?:\.\d{1,9})?$)"_s);
    static const QRegularExpression quotedLetter(uR"(^["'][A-H]["'],$)"_s);
    const QString answer = written.answer->plain().trimmed();
    if (const std::optional<bool> truth = truthOf(answer)) {
        m_builder.addTrueOrFalse(std::move(question), *truth, written.place);
    } else if (number.match(answer).hasMatch()) {
        m_builder.addWithNumber(std::move(question), answer, {}, written.place);
    } else if (const std::optional<Label> label = labelAt(QString(answer + u' '));
               (label && label->symbol.isLetter() && (label->punctuation != u' ' || answer.size() == 1))
               || (namesSeveralOptions(answer) && !answer[0].isDigit()) || answer.contains(quotedLetter)) {
        // A letter means that there were options, which were not found.
        m_builder.addDraft(std::move(question), {}, written.place);
    } else {
        question.kind = QuestionKind::Text;
        question.accepted = {answer};
        m_builder.add(std::move(question), written.place);
    }
}

QList<qsizetype> TextAnswers::add(TextQuestion written)
{
    const Place &place = written.place;
    if (written.standing == TextQuestion::Standing::StrayText)
        m_builder.leaveOutText(written.prompt.plain(), place);
    if (!written.isQuestion())
        return {};
    if (const std::optional<UnplayableKind> kind =
            written.options.isEmpty() && written.answer ? tidyTypedAnswer(written) : std::nullopt) {
        m_builder.leaveOutKind(*kind, written.prompt.plain(), place);
        return {};
    }
    const AnswerMarks::Marked marked = m_marks.of(written);
    if (!written.answer && marked.right.isEmpty())
        takeAnswerFromPrompt(written);
    const bool isNamed = written.answer && !written.options.isEmpty();
    QList<int> right = isNamed ? optionsNamed(written, marked.options) : marked.right;
    if (isNamed && right.isEmpty() && marked.isUsual) {
        right = marked.right;
        if (written.explanation.text.isEmpty())
            written.explanation = *written.answer;
        written.doubts.append(
            tr("question %1's answer names none of its options, so the marked one was taken. Check it."));
    }
    if (!isNamed && marked.hasRival)
        written.doubts.append(
            tr("question %1 has different marks on different options. Check that the right one was taken."));
    if (isNamed && marked.isUsual && !right.isEmpty() && right != marked.right)
        written.doubts.append(
            tr("question %1 marks one option, and its answer names another. The answer was followed."));
    if (!isNamed && marked.isRare)
        written.doubts.append(
            tr("question %1's answer was told from a look that few others have. Check it."));

    Question question{.number = written.number, .category = written.category};
    m_builder.setLevel(question, written.level, place);
    const std::optional<QString> whyDraft = fillQuestion(
        question, {written.prompt, marked.options, written.explanation}, right, place, m_builder);
    for (const QString &doubt : std::as_const(written.doubts))
        m_builder.warn(place, doubt.arg(m_builder.numberOf(question)));
    if (isNamed && right.size() > 1)
        question.kind = QuestionKind::Several;

    if (whyDraft)
        m_builder.addDraft(std::move(question), *whyDraft, place);
    else if (written.answer && !isNamed)
        addTyped(std::move(question), written);
    else if (isNamed && right.isEmpty())
        m_builder.addWithBadAnswer(std::move(question), written.answer->plain(), place);
    else
        m_builder.addWithMarks(std::move(question), right, place);

    QList<qsizetype> positions;
    for (const int option : right)
        positions.append(written.options[option].position);
    return positions;
}

} // namespace hotseat
