#include "formats/text/textquestion.h"

#include "formats/plaintext.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

struct TextQuestions {
    Q_DECLARE_TR_FUNCTIONS(TextQuestions)
};

/// Takes a tick or "(correct)" off an option. A star may be a part of the text, as in "char*".
bool takeMark(QString &text, bool takesStars)
{
    static const QRegularExpression tick(uR"(^[✓✔✅☑]\x{FE0F}?\s*+|(?<=\S)\s*+[✓✔✅☑]\x{FE0F}?$)"_s);
    static const QRegularExpression remark(
        uR"((?<=\S)\s*+(?:[(\[]([^()\[\]]{1,24})[)\]]|(?:<-+|←) ?(.{1,24}))$)"_s);
    static const QRegularExpression star(uR"(^\*(?!\*)\s*+(?=[^*]+$)|(?<=[^\s*])\s*+(?:\*{1,3}|\(\*\))$)"_s);
    QRegularExpressionMatch match = remark.match(text);
    const QStringView words = match.capturedView(match.lastCapturedIndex());
    const Heading heading = headingOf(words);
    const bool saysCorrect =
        heading.isExact && (heading.kind == Heading::Kind::Correct || heading.kind == Heading::Kind::Answer);
    if (!match.hasMatch() || !saysCorrect || words.compare(u"right", Qt::CaseInsensitive) == 0
        || words.compare(u"true", Qt::CaseInsensitive) == 0)
        match = tick.match(text);
    if (!match.hasMatch() && takesStars)
        match = star.match(text);
    if (!match.hasMatch() || match.capturedLength() == text.size())
        return false;
    text.remove(match.capturedStart(), match.capturedLength());
    return true;
}

/// The options that stand out, by the strongest kind of mark that some have and others lack.
QList<int> markedOptions(const QList<QuizLine> &options, const QList<bool> &isTicked)
{
    const auto having = [&](auto hasMark) {
        QList<int> marked;
        for (int option = 0; option < options.size(); ++option) {
            if (hasMark(option))
                marked.append(option);
        }
        return marked.size() < options.size() ? marked : QList<int>();
    };
    QList<int> marked = having([&](int option) { return isTicked[option]; });
    if (marked.isEmpty())
        marked = having([&](int option) { return options[option].label.isStarred; });
    for (const char bit : {mark::highlight, mark::shade, mark::colour, mark::bold, mark::underline}) {
        for (const bool onLabel : {false, true}) {
            if (!marked.isEmpty())
                return marked;
            marked = having([&](int option) {
                const QuizLine &line = options[option];
                // Often only the letter is marked, without its dot.
                const qsizetype symbol = std::max<qsizetype>(0, line.text.indexOf(line.label.symbol));
                return ((onLabel ? line.marksIn(symbol, symbol + 1)
                                 : line.marksIn(line.textStart, line.text.size()))
                        & bit)
                       != 0;
            });
        }
    }
    return marked;
}

std::optional<int> optionLabelled(QChar symbol, const QList<QuizLine> &options)
{
    const auto same = [&](const QuizLine &line) { return line.label.symbol.toLower() == symbol.toLower(); };
    if (const auto count = std::ranges::count_if(options, same); count > 0)
        return count == 1
                   ? std::optional(static_cast<int>(std::ranges::find_if(options, same) - options.begin()))
                   : std::nullopt;
    if (symbol.isDigit())
        return std::nullopt;
    const std::optional<int> index = labelIndex(symbol, options[0].label.symbol.unicode() < 0x80);
    const auto found = std::ranges::find(options, index.value_or(-1), &QuizLine::option);
    return found != options.end() ? std::optional(static_cast<int>(found - options.begin())) : std::nullopt;
}

/// Whether an answer such as "A & C" or "A) Ice, C) Snow" goes on to a second option.
bool namesSecondOption(const QString &answer, const QList<QuizLine> &options, const Question &question)
{
    static const QRegularExpression next(
        uR"(^(?:[,;&+/]|(?:and|und|et|y) )?\s*\(?([\p{L}\d])(?:[).](?:\s|$)|$|\s*[,;&+/]|\s+and ))"_s);
    const std::optional<Label> label = labelAt(answer);
    const std::optional<int> first = label ? optionLabelled(label->symbol, options) : std::nullopt;
    if (!first || findOption(plainTexts(question.options), answer))
        return false;
    QString rest = answer.sliced(label->textStart);
    if (rest.startsWith(question.options[*first].text.plain(), Qt::CaseInsensitive))
        rest = rest.sliced(question.options[*first].text.plain().size());
    const QRegularExpressionMatch match = next.match(rest.trimmed());
    return match.hasMatch() && optionLabelled(match.capturedView(1)[0], options).value_or(*first) != *first;
}

/// Understands "B", "(b)", "Option B", "Paris", "B) Paris" and "B - because…".
void applyAnswer(QString answer, const QList<QuizLine> &options, Question &question)
{
    if (answer.size() == 1)
        question.answer = optionLabelled(answer[0], options);
    if (!question.answer)
        question.answer = findOption(plainTexts(question.options), answer);
    if (!question.answer && answer.endsWith(u'.'))
        question.answer = findOption(plainTexts(question.options), answer.chopped(1));
    if (question.answer)
        return;
    if (const Heading word = headingOf(answer.section(u' ', 0, 0));
        word.hasWord && word.kind == Heading::Kind::Option)
        answer = answer.section(u' ', 1);
    answer += u' ';
    const std::optional<Label> label = labelAt(answer);
    if (!label)
        return;
    const QString rest = answer.sliced(label->textStart).trimmed();
    const std::optional<int> byLabel = optionLabelled(label->symbol, options);
    const std::optional<int> byText = findOption(plainTexts(question.options), rest);
    const bool isSentence = label->punctuation == u' ' && !rest.isEmpty() && rest[0].isLetterOrNumber();
    if (byText ? question.options[*byText].text.plain() != question.options.value(byLabel.value_or(-1))
               : isSentence)
        return;
    question.answer = byLabel;
    if (!byText && question.explanation.isEmpty() && rest.count(u' ') >= 3)
        question.explanation = rest;
}

/// Some exams print the answer in the prompt's own gap: "The capital is ( B )".
void takeAnswerFromPrompt(TextQuestion &written)
{
    static const QRegularExpression gap(uR"((?:（\s?([A-H])\s?）|\( ([A-H]) \)))"_s);
    if (const QRegularExpressionMatch match = gap.match(written.prompt); match.hasMatch()) {
        written.answer = match.captured(match.lastCapturedIndex());
        written.prompt.replace(match.capturedStart(match.lastCapturedIndex()), 1, u' ');
    }
}

} // namespace

void addTextQuestion(TextQuestion written, BankBuilder &builder)
{
    const Place &place = written.place;
    if (written.isStrayText)
        return builder.leaveOutText(written.prompt, place);
    const std::optional<bool> truth =
        written.options.isEmpty() ? truthOf(written.answer.value_or(QString())) : std::nullopt;
    if (written.options.isEmpty() && written.answer && !truth)
        return builder.leaveOutKind(UnplayableKind::ShortAnswer, written.prompt, place);

    std::ranges::stable_sort(written.options, {}, &QuizLine::option);
    Question question{
        .number = written.number, .category = written.category, .explanation = written.explanation};
    QList<bool> isTicked;
    QStringList untouched;
    for (const QuizLine &line : std::as_const(written.options)) {
        QString text = line.body();
        untouched.append(text);
        isTicked.append(!line.isVerbatim && takeMark(text, !written.answer));
        question.options.append(text);
    }
    if (!isTicked.contains(false))
        question.options = optionsOf(untouched);
    const QList<int> marked = markedOptions(written.options, isTicked);
    if (!written.answer && marked.isEmpty() && !written.options.isEmpty())
        takeAnswerFromPrompt(written);
    question.prompt = written.prompt;
    if (written.answer && !truth) {
        applyAnswer(*written.answer, written.options, question);
        if (namesSecondOption(*written.answer, written.options, question)
            || (!question.answer && namesSeveralOptions(*written.answer)))
            return builder.leaveOutKind(UnplayableKind::SeveralAnswers, question.prompt.plain(), place);
    }

    builder.setLevel(question, written.level, place);
    builder.attachMedia(question, written.media, place);
    for (const QuizLine &option : std::as_const(written.options)) {
        for (const Media &media : option.media)
            builder.reportMedia(question, media.name, place);
    }
    for (int option = 0; option < written.options.size(); ++option) {
        if (written.options[option].option != option) {
            builder.warn(place, TextQuestions::tr(
                                    "question %1 skips or repeats the label of an option. Check its answer.")
                                    .arg(builder.numberOf(question)));
            break;
        }
    }

    if (truth)
        builder.addTrueOrFalse(std::move(question), *truth, place);
    else if (question.answer)
        builder.add(std::move(question), place);
    else if (written.answer)
        builder.addWithBadAnswer(std::move(question), *written.answer, place);
    else
        builder.addWithMarks(std::move(question), marked, place);
}

} // namespace hotseat
