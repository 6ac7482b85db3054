#include "formats/text/textreader.h"

#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/text/answerkey.h"
#include "formats/text/textanswers.h"
#include "formats/text/textchecks.h"

#include <QRegularExpression>

#include <map>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Kind = QuizLine::Kind;
using Role = SourceLine::Role;
using Lines = QList<const QuizLine *>;

/// Text that was only wrapped goes on after a space; lists and code keep their lines.
void appendLine(StyledText &text, const StyledText &line)
{
    const QStringView words = QStringView(line.text).trimmed();
    if (!line.hasWords() || !text.hasWords())
        return text.append(line.trimmed());
    const bool isWrapped = words[0].isLower() && !line.text[0].isSpace() && !labelAt(line.text)
                           && (text.text.back().isLetter() || text.text.back() == u',');
    text.append(isWrapped ? u" " : u"\n");
    text.append(line.mid(0, words.end() - line.text.constData()));
}

bool isBold(const QuizLine &line)
{
    return (line.look() & standout::bold) != 0;
}

/// A heading by its style, or by its words, as in "Part II: Rivers".
bool isHeading(const QuizLine &line)
{
    static const QRegularExpression part(
        uR"(^\s*+(?i:part(?:e|ie)?|section|chapter|unit|round|teil|kapitel|chapitre|часть|phần) )"
        uR"((?:[IVX]++|\d++|[A-H])\s?(?:[:.–—-][^?]{0,60})?$)"_s);
    return line.isHeading || part.match(line.text).hasMatch();
}

/// What became of a line.
struct Use {
    Role role = Role::Unused;
    qsizetype item = -1; ///< Among the questions and stray texts.
};

class Reader
{
    Q_DECLARE_TR_FUNCTIONS(TextReader)

public:
    Reader(const QuizLines &lines, Place::Unit unit, BankBuilder &builder)
        : m_lines(lines)
        , m_unit(unit)
        , m_builder(builder)
        , m_key(lines)
        , m_uses(lines.size())
    {
        m_isNumbered = 2 * std::ranges::count(lines, true, &QuizLine::startsQuestion)
                       > std::ranges::count(lines, 0, &QuizLine::option);
    }

    void gather()
    {
        for (m_at = 0; m_at < m_lines.size() && m_builder.keepGoing(m_at, 2 * m_lines.size()); ++m_at) {
            readLine(m_lines[m_at]);
            if (m_questions.size() > limits::items)
                m_builder.fail(overLimit(Limit::Items));
        }
        settlePending(m_pending.size());
        for (TextQuestion &question : m_questions)
            std::ranges::stable_sort(question.options, {}, &QuizLine::option);
        compareWithNeighbours(m_questions);
    }

    void handOn(const ReadOptions &options)
    {
        TextAnswers answers(m_questions, options, m_builder);
        const qsizetype count = m_questions.size();
        for (qsizetype item = 0; item < count && m_builder.keepGoing(count + item, 2 * count); ++item) {
            const qsizetype place = m_builder.bank().questions.size();
            for (const qsizetype right : answers.add(std::move(m_questions[item])))
                m_uses[right].role = Role::RightOption;
            m_placesInBank.append(m_builder.bank().questions.size() > place ? static_cast<int>(place) : -1);
        }
        if (const auto aside = std::ranges::find(m_lines, Kind::Aside, &QuizLine::kind);
            aside != m_lines.end()) {
            m_builder.leaveOut(
                placeOf(*aside),
                tr("%1 lines such as \"%2\" come with the questions and are no part of them. They were left "
                   "out.")
                    .arg(QString::number(std::ranges::count(m_lines, Kind::Aside, &QuizLine::kind)),
                         excerpt(aside->plain().trimmed())));
        }
        m_builder.dropNumbersIfRepeated();
    }

    QList<SourceLine> source() const
    {
        QList<SourceLine> source;
        for (const QuizLine &line : m_lines) {
            const Use &use = m_uses[line.position];
            const int question = m_placesInBank.value(use.item, -1);
            const bool isLeftOut = use.item >= 0 && question < 0;
            source.append(
                {line.plain().trimmed(), line.number, isLeftOut ? Role::Unused : use.role, question});
        }
        return source;
    }

private:
    Kind kindAt(qsizetype at) const { return at < m_lines.size() ? m_lines[at].kind : Kind::Decoration; }
    TextQuestion &current() { return m_questions.last(); }
    /// Whether nothing but its own parts has come since the last question.
    bool isAtQuestion() const { return m_isOpen && m_pending.isEmpty(); }

    /// Notes that a line is a part of the last question.
    void use(const QuizLine &line, Role role) { m_uses[line.position] = {role, m_questions.size() - 1}; }
    void useAsHeading(const QuizLine &line) { m_uses[line.position] = {Role::Heading}; }

    void explain(const QuizLine &line, const StyledText &text)
    {
        appendLine(current().explanation, text);
        use(line, Role::Explanation);
    }

    void answer(const QuizLine &line, const StyledText &text)
    {
        current().answer = text;
        use(line, Role::Answer);
    }

    void wrapOption(const QuizLine &line)
    {
        appendLine(current().options.last(), line.trimmed());
        use(line, Role::Option);
    }

    void readLine(const QuizLine &line)
    {
        switch (line.kind) {
        case Kind::Option:
            return readOption(line);
        case Kind::Answer:
            return readKey(line) ? void() : readAnswer(line);
        case Kind::AnswersHeading:
            useAsHeading(line);
            if (kindAt(m_at + 1) == Kind::Option)
                return;
            settlePending(m_pending.size());
            m_key.open();
            m_isExplaining = false;
            return;
        case Kind::Explanation:
            if (!isAtQuestion())
                return m_pending.append(&line);
            m_isExplaining = true;
            return explain(line, line.body());
        case Kind::Level:
            (isAtQuestion() && !line.followsBlank ? current().level : m_level) = line.body().plain();
            return useAsHeading(line);
        case Kind::Category:
            (isAtQuestion() && !line.followsBlank ? current().category : m_category) = line.body().plain();
            return useAsHeading(line);
        case Kind::Decoration:
            m_isExplaining = false;
            return useAsHeading(line);
        case Kind::Aside:
            return;
        case Kind::Text:
            return readText(line);
        }
    }

    void readText(const QuizLine &line)
    {
        const bool isPrompt = kindAt(m_at + 1) == Kind::Option && m_lines[m_at + 1].option == 0;
        if (!isPrompt && readKey(line))
            return;
        const StyledText text = line.trimmed();
        const bool lacksAnswer = isAtQuestion() && !current().answer && !line.startsQuestion;
        // A label may have a cell or a paragraph to itself.
        if (lacksAnswer && !isPrompt && !current().options.isEmpty()
            && current().options.last().body().text.isEmpty())
            return wrapOption(line);
        if (lacksAnswer && !isPrompt
            && (indexOfLetter(text.text) || repeatsOption(text) || isBelowItsHeading())) {
            m_key.close();
            return answer(line, text);
        }
        m_isExplaining &= !isPrompt && !line.startsQuestion && !line.isHeading && isAtQuestion()
                          && (!line.followsBlank || current().explanation.text.isEmpty() || m_isNumbered);
        if (m_isExplaining && !isHeading(line))
            explain(line, text);
        else
            m_pending.append(&line);
    }

    bool repeatsOption(const StyledText &text)
    {
        return text.insets.isEmpty() && std::ranges::any_of(current().options, [&](const QuizLine &option) {
                   return text.text == option.body().text || text.text == option.text.trimmed();
               });
    }

    /// "Answer:", with the answer on the next line.
    bool isBelowItsHeading() const
    {
        return m_lines[m_at - 1].kind == Kind::AnswersHeading && m_lines[m_at - 2].kind == Kind::Option
               && labelAt(m_lines[m_at].text).has_value();
    }

    bool readKey(const QuizLine &line)
    {
        const std::optional<QList<KeyEntry>> entries = m_hasQuestion ? m_key.read(line) : std::nullopt;
        if (!entries)
            return false;
        settlePending(m_pending.size());
        m_key.open();
        m_isOpen = false;
        m_uses[line.position] = {Role::Answer};
        for (const auto &[number, text] : *entries) {
            // Where sections count from 1 again, so does the key.
            const auto found = m_unanswered.lower_bound(number);
            if (found == m_unanswered.end() || found->first != number) {
                m_questions.append({.place = placeOf(line),
                                    .prompt = StyledText::of(u"%1. %2"_s.arg(number).arg(text.plain())),
                                    .isStrayText = true});
                continue;
            }
            TextQuestion &question = m_questions[found->second];
            question.answer = question.answer.value_or(text);
            m_unanswered.erase(found);
        }
        return true;
    }

    void readOption(const QuizLine &line)
    {
        constexpr qsizetype usualOptions = 4;
        if (line.option == 0 || !m_isOpen) {
            const bool hasEarlyAnswer = isAtQuestion() && current().options.isEmpty() && current().answer;
            if (!hasEarlyAnswer)
                beginQuestion(line);
        } else {
            continueOption();
        }
        current().options.reserve(usualOptions);
        current().options.append(line);
        use(line, Role::Option);
        m_isExplaining = false;
    }

    void continueOption()
    {
        for (const QuizLine *line : std::exchange(m_pending, {}))
            wrapOption(*line);
    }

    void readAnswer(const QuizLine &line)
    {
        const bool lacksAnswer = m_isOpen && !current().answer && !current().options.isEmpty();
        const bool isWrap =
            std::ranges::none_of(m_pending, [](const QuizLine *pending) { return pending->startsQuestion; })
            && (m_pending.isEmpty() || !m_pending[0]->followsBlank || indexOfLetter(line.body().plain()));
        if (lacksAnswer && isWrap) {
            // Text that stands apart between the options and the answer can only explain them.
            if (!m_pending.isEmpty() && m_pending[0]->followsBlank) {
                for (const QuizLine *pending : std::exchange(m_pending, {}))
                    explain(*pending, *pending);
            }
            continueOption();
            answer(line, line.body());
            current().isStrayText = current().prompt.text.isEmpty() && current().options.size() < 2;
            if (current().isStrayText)
                current().prompt = current().options[0];
        } else if (isAtQuestion() && indexOfLetter(line.body().plain())
                   && current().answer.value_or(StyledText()).plain().count(u' ') > 2) {
            // "Solution: …" came first, and was the reasoning.
            appendLine(current().explanation, *current().answer);
            answer(line, line.body());
        } else if (isAtQuestion() && !indexOfLetter(line.body().plain())) {
            m_isExplaining = true;
            explain(line, line.body());
        } else if (m_pending.isEmpty()) {
            m_questions.append({.place = placeOf(line), .prompt = line, .isStrayText = true});
        } else {
            beginQuestion(line);
            answer(line, line.body());
        }
    }

    /// Which of the waiting lines is the first of the prompt.
    qsizetype promptStart() const
    {
        qsizetype start = m_pending.size() - 1;
        for (qsizetype at = start; at >= 0; --at) {
            if (m_pending[at]->saysQuestion && (m_isNumbered || !m_pending[at]->isVerbatim))
                return at;
        }
        const auto numberedBefore = [&](qsizetype at) {
            --at;
            while (at >= 0 && !m_pending[at]->startsQuestion)
                --at;
            return at;
        };
        if (const qsizetype last = m_isNumbered ? numberedBefore(m_pending.size()) : -1; last >= 0) {
            // A list that counts from 1 below a numbered line is a part of that line's prompt.
            qsizetype first = last;
            for (qsizetype at = numberedBefore(last);
                 at >= 0 && m_pending[first]->questionNumber > 1
                 && m_pending[at]->questionNumber == *m_pending[first]->questionNumber - 1;
                 at = numberedBefore(at))
                first = at;
            const qsizetype owner = numberedBefore(first);
            return first != last && m_pending[first]->questionNumber == 1 && owner >= 0 ? owner : last;
        }
        while (start > 0 && (!m_pending[start]->followsBlank || !m_pending[start]->hasWords())
               && !m_pending[start - 1]->isHeading && !m_pending[start]->startsPage
               && m_pending[start - 1]->position + 1 == m_pending[start]->position
               && (!isBold(*m_pending[start - 1]) || isBold(*m_pending[start])))
            --start;
        return std::max<qsizetype>(start, 0);
    }

    void beginQuestion(const QuizLine &after)
    {
        const qsizetype start = promptStart();
        if (!m_pending.isEmpty())
            m_promptsAreBold = isBold(*m_pending[start]);
        settlePending(start);
        m_questions.append(questionFrom(m_pending, after));
        for (const QuizLine *line : std::exchange(m_pending, {}))
            use(*line, Role::Prompt);
        m_isOpen = m_hasQuestion = true;
        m_isExplaining = false;
        m_key.close();
        noteForKey();
    }

    void noteForKey()
    {
        m_lastNumber = current().number.value_or(m_lastNumber + 1);
        m_unanswered.emplace(m_lastNumber, m_questions.size() - 1);
    }

    TextQuestion questionFrom(const Lines &lines, const QuizLine &after) const
    {
        static const QRegularExpression answerFirst(uR"(^\s*+[_(（]++\s*+([A-H])\s*+[_)）]++\s*+\d)"_s);
        TextQuestion question{
            .place = placeOf(*lines.value(0, &after)), .level = m_level, .category = m_category};
        for (const QuizLine *line : lines) {
            const bool dropsNumber =
                line == lines[0] && line->startsQuestion && (m_isNumbered || line->saysQuestion)
                && (!line->isVerbatim
                    || (m_isNumbered && (lines.size() > 1 || !line->body().text.isEmpty())));
            if (dropsNumber)
                question.number = line->questionNumber;
            // "( B ) 7. …"
            if (const QRegularExpressionMatch match =
                    dropsNumber ? answerFirst.match(line->text) : QRegularExpressionMatch();
                match.hasMatch())
                question.answer = StyledText::of(match.captured(1));
            const qsizetype bullet = line == lines[0] && line->text.startsWith(u"•\t") ? 2 : 0;
            appendLine(question.prompt, dropsNumber ? line->body() : line->mid(bullet));
        }
        // The Aiken writer's shield for a prompt that looks like an option.
        if (question.prompt.text.startsWith(QChar(0x2060)))
            question.prompt.remove(0, 1);
        return question;
    }

    /// Whether a line below the last option is the rest of it.
    bool mayWrap(const QuizLine &line)
    {
        if (!m_isOpen || current().answer || current().options.isEmpty() || line.followsBlank
            || line.startsQuestion || line.startsPage || isHeading(line)
            || m_lines[line.position - 1].kind == Kind::Aside)
            return false;
        // Paragraphs wrap by themselves, so there only a line break or a small letter goes on.
        return m_unit == Place::Unit::Line || line.number == m_lines[line.position - 1].number
               || (line.text.trimmed().front().isLower() && !line.listLevel && !labelAt(line.text));
    }

    /// Titles need no message, but a question or a passage that would be lost with them does.
    bool isTitle(const Lines &lines) const
    {
        constexpr qsizetype longestTitle = 160;
        return std::ranges::none_of(lines, [&](const QuizLine *line) {
            return line->saysQuestion || line->asks() || line->text.simplified().size() > longestTitle
                   || !line->media().isEmpty();
        });
    }

    /// Disposes of waiting lines that are no prompt: the rest of an option, headings, and stray text.
    void settlePending(qsizetype count)
    {
        const Lines lines = m_pending.first(count);
        m_pending.remove(0, count);
        qsizetype at = 0;
        for (; at < count && mayWrap(*lines[at]); ++at)
            wrapOption(*lines[at]);
        while (at < count) {
            const QuizLine &line = *lines[at];
            const bool isInSequence = line.questionNumber == m_lastNumber + 1 && m_hasQuestion;
            const bool standsOut =
                (isHeading(line) && !isInSequence)
                || (isBold(line) && !(line.startsQuestion && (m_promptsAreBold || isInSequence)));
            qsizetype end = at + 1;
            while (!standsOut && end < count && !lines[end]->followsBlank && !lines[end]->startsQuestion
                   && !lines[end]->isHeading)
                ++end;
            const Lines block = lines.sliced(at, end - at);
            at = end;
            if ((standsOut || (!m_hasQuestion && !line.startsQuestion)) && isTitle(block)) {
                for (const QuizLine *each : block)
                    useAsHeading(*each);
            } else {
                addWithoutOptions(block);
            }
        }
    }

    void addWithoutOptions(const Lines &lines)
    {
        const QuizLine &first = *lines[0];
        TextQuestion question = questionFrom(lines, first);
        const QList<Media> media = question.prompt.media();
        question.isStrayText =
            !first.startsQuestion || !m_isNumbered || m_key.isOpen() || question.prompt.text.isEmpty();
        if (question.isStrayText && !question.prompt.hasWords())
            question.prompt = StyledText::of(media.isEmpty() ? first.plain() : media[0].name);
        m_questions.append(question);
        for (const QuizLine *line : lines)
            use(*line, Role::Prompt);
        m_isOpen = false;
        if (!question.isStrayText)
            noteForKey();
    }

    Place placeOf(const QuizLine &line) const { return {line.number, m_unit}; }

    const QuizLines &m_lines;
    Place::Unit m_unit;
    BankBuilder &m_builder;
    AnswerKey m_key;
    QList<Use> m_uses;
    QList<int> m_placesInBank; ///< Of each of m_questions; -1 for one that was left out.
    qsizetype m_at = 0;

    QList<TextQuestion> m_questions;
    Lines m_pending; ///< Text since the last question, of which the end will be the next prompt.
    QString m_level;
    QString m_category;
    std::multimap<int, qsizetype> m_unanswered; ///< Questions by number, for the key.
    int m_lastNumber = 0;
    bool m_isNumbered = false;
    bool m_hasQuestion = false;
    bool m_isOpen = false; ///< Whether the last of m_questions may get more parts.
    bool m_isExplaining = false;
    bool m_promptsAreBold = false;
};

} // namespace

void readRecognised(const Recognition &text, Place::Unit unit, const ReadOptions &options,
                    BankBuilder &builder)
{
    Reader reader(text.lines, unit, builder);
    if (text.basis != Recognition::Basis::Nothing) {
        for (const QString &guess : text.guesses)
            builder.warnOfFile(guess);
        reader.gather();
        reader.handOn(options);
    }
    if (options.listsSource)
        builder.setSource(reader.source());
}

} // namespace hotseat
