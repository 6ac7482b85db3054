#include "formats/text/textquestion.h"

#include "formats/markup/styledquestion.h"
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
bool takeMark(StyledText &option, bool takesStars)
{
    const QString text = option.text;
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
    option.remove(match.capturedStart(), match.capturedLength());
    return true;
}

bool hasTextMarked(const QList<QuizLine> &options, int option, char bit)
{
    using Extent = StyledText::Extent;
    const QuizLine &line = options[option];
    if ((line.marksIn(line.textStart, line.text.size()) & bit) == 0)
        return false;
    // Where options have a part underlined, as in a test of sounds, a long part marks no answer.
    const auto hasPart = [&](const QuizLine &each) { return each.body().extentOf(bit) == Extent::Part; };
    return !hasPart(line) || std::ranges::count_if(options, hasPart) == 1;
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
    for (const char bit : standout::ofAnswers) {
        if (marked.isEmpty())
            marked = having([&](int option) { return hasTextMarked(options, option, bit); });
        if (marked.isEmpty()) {
            marked = having([&](int option) {
                // Often only the letter is marked, without its dot.
                const QuizLine &line = options[option];
                const qsizetype symbol = std::max<qsizetype>(0, line.text.indexOf(line.label.symbol));
                return (line.marksAt(symbol) & bit) != 0;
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
bool namesSecondOption(const QString &answer, const QList<QuizLine> &options, const QStringList &texts)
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
QList<int> optionsListed(const QString &answer, const QList<QuizLine> &options)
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

/// Some exams print the answer in the prompt's own gap: "The capital is ( B )".
void takeAnswerFromPrompt(TextQuestion &written)
{
    static const QRegularExpression gap(uR"((?:（\s?([A-H])\s?）|\( ([A-H]) \)))"_s);
    if (const QRegularExpressionMatch match = gap.match(written.prompt.text); match.hasMatch()) {
        written.answer = StyledText::of(match.captured(match.lastCapturedIndex()));
        written.prompt.text.replace(match.capturedStart(match.lastCapturedIndex()), 1, u' ');
    }
}

} // namespace

void addTextQuestion(TextQuestion written, BankBuilder &builder)
{
    const Place &place = written.place;
    if (written.isStrayText)
        return builder.leaveOutText(written.prompt.plain(), place);
    const std::optional<bool> truth =
        written.options.isEmpty() && written.answer ? truthOf(written.answer->plain()) : std::nullopt;
    if (written.options.isEmpty() && written.answer && !truth)
        return builder.leaveOutKind(UnplayableKind::ShortAnswer, written.prompt.plain(), place);

    std::ranges::stable_sort(written.options, {}, &QuizLine::option);
    QList<StyledText> options;
    QList<bool> isTicked;
    for (const QuizLine &line : std::as_const(written.options)) {
        options.append(line.body());
        isTicked.append(!line.isVerbatim && takeMark(options.last(), !written.answer));
    }
    if (!isTicked.contains(false))
        std::ranges::transform(written.options, options.begin(), &QuizLine::body);
    QList<int> right = markedOptions(written.options, isTicked);
    if (!written.answer && right.isEmpty() && !written.options.isEmpty())
        takeAnswerFromPrompt(written);
    Question question{.number = written.number, .category = written.category};
    if (written.answer && !truth) {
        QStringList texts;
        std::ranges::transform(options, std::back_inserter(texts), &StyledText::plain);
        const QString answer = written.answer->plain();
        question.answer = takeAnswer(written, texts);
        const bool namesMore = namesSecondOption(answer, written.options, texts);
        right =
            question.answer && !namesMore ? QList{*question.answer} : optionsListed(answer, written.options);
        if (right.size() != 1)
            question.answer.reset();
        if (right.size() > 1)
            question.kind = QuestionKind::Several;
    }

    builder.setLevel(question, written.level, place);
    const std::optional<QString> whyDraft =
        fillQuestion(question, {written.prompt, options, written.explanation}, right, place, builder);
    for (int option = 0; option < written.options.size(); ++option) {
        if (written.options[option].option != option) {
            builder.warn(place, TextQuestions::tr(
                                    "question %1 skips or repeats the label of an option. Check its answer.")
                                    .arg(builder.numberOf(question)));
            break;
        }
    }

    if (whyDraft)
        builder.addDraft(std::move(question), *whyDraft, place);
    else if (truth)
        builder.addTrueOrFalse(std::move(question), *truth, place);
    else if (question.answer)
        builder.add(std::move(question), place);
    else if (written.answer && right.size() < 2)
        builder.addWithBadAnswer(std::move(question), written.answer->plain(), place);
    else
        builder.addWithMarks(std::move(question), right, place);
}

} // namespace hotseat
