#include "formats/text/textanswers.h"

#include "formats/markup/styledquestion.h"
#include "formats/plaintext.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

std::optional<int> optionLabelled(QChar symbol, const QuizLines &options)
{
    const auto same = [&](const QuizLine &line) { return line.label.symbol.toLower() == symbol.toLower(); };
    if (const auto count = std::ranges::count_if(options, same); count > 0)
        return count == 1
                   ? std::optional(static_cast<int>(std::ranges::find_if(options, same) - options.begin()))
                   : std::nullopt;
    if (symbol.isDigit())
        return std::nullopt;
    const std::optional<int> index =
        labelIndex(symbol, options[0].label.symbol.script() == QChar::Script_Latin);
    const auto found = std::ranges::find(options, index.value_or(-1), &QuizLine::option);
    return found != options.end() ? std::optional(static_cast<int>(found - options.begin())) : std::nullopt;
}

/// Whether an answer such as "A & C" or "A) Ice, C) Snow" goes on to a second option.
bool namesSecondOption(const QString &answer, const QuizLines &options, const QStringList &texts)
{
    static const QRegularExpression next(
        uR"(^(?:[,;&+/]|(?:and|und|et|y) )?\s*\(?([\p{L}\d])(?:[).](?:\s|$)|$|\s*[,;&+/]|\s+and ))"_s);
    const std::optional<Label> label = labelAt(answer);
    const std::optional<int> first = label ? optionLabelled(label->symbol, options) : std::nullopt;
    if (!first || findOption(texts, answer))
        return false;
    QString rest = answer.sliced(label->textStart);
    if (rest.startsWith(texts[*first], Qt::CaseInsensitive))
        rest = rest.sliced(texts[*first].size());
    const QRegularExpressionMatch match = next.match(rest.trimmed());
    return match.hasMatch() && optionLabelled(match.capturedView(1)[0], options).value_or(*first) != *first;
}

/// The options of an answer such as "A, C"; none unless it is such a list of their labels.
QList<int> optionsListed(const QString &answer, const QuizLines &options)
{
    QList<int> listed;
    for (const QChar label : namesSeveralOptions(answer) ? labelsListedIn(answer) : QString()) {
        const std::optional<int> option = optionLabelled(label, options);
        if (!option || listed.contains(*option))
            return {};
        listed.append(*option);
    }
    std::ranges::sort(listed);
    return listed;
}

/// Understands "B", "(b)", "Option B", "Paris", "B) Paris" and "B - because…", whose reason it keeps.
std::optional<int> takeAnswer(TextQuestion &written, const QStringList &texts)
{
    StyledText answer = *written.answer;
    const QString plain = answer.plain();
    std::optional<int> found = plain.size() == 1 ? optionLabelled(plain[0], written.options) : std::nullopt;
    if (!found)
        found = findOption(texts, plain);
    if (!found && plain.endsWith(u'.'))
        found = findOption(texts, plain.chopped(1));
    if (found)
        return found;
    // Test banks go on with "PTS: 1  REF: p. 7".
    static const QRegularExpression moreFields(uR"(^\S\K\s++[A-Z]{3,}:.*)"_s);
    if (const QRegularExpressionMatch match = moreFields.match(answer.text); match.hasMatch())
        answer = answer.mid(0, match.capturedStart());
    // In a key: "The right answer is B. It…"
    static const QRegularExpression sentence(uR"(^(?:\p{L}{2,}+:? ){1,5}(?=\(?[A-H][.):]))"_s);
    const QString words = sentence.match(answer.text).captured();
    if (const Heading::Kind kind = headingOf(words).kind;
        kind == Heading::Kind::Correct || kind == Heading::Kind::Answer)
        answer = answer.mid(words.size());
    const QString first = answer.text.section(u' ', 0, 0);
    if (const Heading word = headingOf(first); word.hasWord && word.kind == Heading::Kind::Option)
        answer = answer.mid(first.size() + 1);
    answer.append(u" ");
    const std::optional<Label> label = labelAt(answer.text);
    if (!label)
        return std::nullopt;
    const StyledText reason = answer.mid(label->textStart).trimmed();
    const QString rest = reason.plain();
    const std::optional<int> byLabel = optionLabelled(label->symbol, written.options);
    const std::optional<int> byText = findOption(texts, rest);
    const bool isSentence = label->punctuation == u' ' && !rest.isEmpty() && rest[0].isLetterOrNumber();
    if (byText ? texts[*byText] != texts.value(byLabel.value_or(-1)) : isSentence)
        return std::nullopt;
    if (!byText && written.explanation.text.isEmpty() && rest.count(u' ') >= 3)
        written.explanation = reason;
    return byLabel;
}

/// Some exams print the answer in the prompt's own gap: "The capital is ( B )" or "Ice floats. (√)".
QRegularExpressionMatch answerInGap(const TextQuestion &written)
{
    static const QRegularExpression letters(uR"([(（]\s*+([A-H](?:[ ,、]?[A-H]){0,5})\s*+[)）])"_s);
    static const QRegularExpression truth(uR"([(（]\s*+([^\s()（）]{1,12})\s*+[)）][\s.。]*+$)"_s);
    if (!written.options.isEmpty())
        return letters.match(written.prompt.text);
    const QRegularExpressionMatch match = truth.match(written.prompt.text);
    return truthOf(match.capturedView(1)).has_value() ? match : QRegularExpressionMatch();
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
        if (!question.answer && !question.isStrayText)
            ++(answerInGap(question).hasMatch() ? withGap : withoutGap);
    }
    m_promptsHoldAnswers = withGap > std::max<qsizetype>(1, withoutGap);
    if (m_marks.takesFirst())
        builder.expectAnswersInOnePlace();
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
    const QStringView gap = match.capturedView();
    // "(B)" may be a part of the prompt, unless it is a habit.
    if (!match.hasMatch()
        || !(m_promptsHoldAnswers || gap[0] == u'（' || gap[1].isSpace() || written.options.isEmpty()))
        return;
    written.answer = StyledText::of(match.captured(1));
    written.prompt.remove(match.capturedStart(1) + 1, match.capturedLength(1) - 1);
    written.prompt.text[match.capturedStart(1)] = u' ';
}

QList<int> TextAnswers::optionsNamed(TextQuestion &written, const QList<StyledText> &options) const
{
    QStringList texts;
    std::ranges::transform(options, std::back_inserter(texts), &StyledText::plain);
    const QString answer = written.answer->plain();
    if (const std::optional<int> number = wholeNumber(answer);
        number && m_firstNumber && !written.options[0].label.symbol.isDigit()) {
        const int option = *number - *m_firstNumber;
        return option >= 0 && option < options.size() ? QList{option} : QList<int>();
    }
    const std::optional<int> named = takeAnswer(written, texts);
    return named && !namesSecondOption(answer, written.options, texts)
               ? QList{*named}
               : optionsListed(answer, written.options);
}

/// For a question with an answer and no options.
void TextAnswers::addTyped(Question question, const TextQuestion &written)
{
    static const QRegularExpression number(uR"(^-?(?:0|[1-9]\d{0,11})(?:\.\d{1,9})?$)"_s);
    const QString answer = written.answer->plain().trimmed();
    if (const std::optional<bool> truth = truthOf(answer)) {
        m_builder.addTrueOrFalse(std::move(question), *truth, written.place);
    } else if (number.match(answer).hasMatch()) {
        m_builder.addWithNumber(std::move(question), answer, {}, written.place);
    } else if (const std::optional<Label> label = labelAt(QString(answer + u' '));
               (label && label->symbol.isLetter() && (label->punctuation != u' ' || answer.size() == 1))
               || (namesSeveralOptions(answer) && !answer[0].isDigit())) {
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
    constexpr qsizetype longestTyped = 60;
    const Place &place = written.place;
    if (written.isStrayText) {
        m_builder.leaveOutText(written.prompt.plain(), place);
        return {};
    }
    if (written.options.isEmpty() && written.answer && written.answer->plain().size() > longestTyped) {
        m_builder.leaveOutKind(UnplayableKind::Essay, written.prompt.plain(), place);
        return {};
    }
    const AnswerMarks::Marked marked = m_marks.of(written);
    if (!written.answer && marked.right.isEmpty())
        takeAnswerFromPrompt(written);
    const bool isNamed = written.answer && !written.options.isEmpty();
    const QList<int> right = isNamed ? optionsNamed(written, marked.options) : marked.right;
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
