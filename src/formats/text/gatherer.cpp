#include "formats/text/gatherer.h"

#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/text/lookahead.h"
#include "formats/text/promptlines.h"

namespace hotseat {

namespace {

using Kind = QuizLine::Kind;
using Role = SourceLine::Role;
using Standing = TextQuestion::Standing;

class Gatherer
{
public:
    Gatherer(const QuizLines &lines, Place::Unit unit)
        : m_lines(lines)
        , m_unit(unit)
        , m_uses(lines.size())
        , m_numbering(numberingOf(lines))
    {
    }

    Gathered gather(BankBuilder &builder)
    {
        for (m_at = 0; m_at < m_lines.size() && builder.keepGoing(m_at, 2 * m_lines.size()); ++m_at) {
            readLine(m_lines[m_at]);
            if (m_questions.size() + m_key.size() > limits::items)
                builder.fail(overLimit(Limit::Items));
        }
        settlePending(m_pending.size());
        for (TextQuestion &question : m_questions)
            std::ranges::stable_sort(question.options, {}, &QuizLine::option);
        return {std::move(m_questions), m_key, m_uses};
    }

private:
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
            return readAnswer(line);
        case Kind::Key:
            return readKey(line);
        case Kind::AnswersHeading:
            useAsHeading(line);
            if (kindAt(m_lines, m_at + 1) == Kind::Option)
                return;
            settlePending(m_pending.size());
            m_isExplaining = false;
            return;
        case Kind::Explanation:
            if (!m_pending.isEmpty() && !m_pending.last()->answers.isEmpty()
                && kindAt(m_lines, m_at + 1) != Kind::Option)
                settlePending(m_pending.size());
            if (!isAtQuestion())
                return m_pending.append(&line);
            m_isExplaining = true;
            return explain(line, line.body());
        case Kind::Level:
            return readLevel(line);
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
        const bool isPrompt = kindAt(m_lines, m_at + 1) == Kind::Option && m_lines[m_at + 1].option == 0;
        const StyledText text = line.trimmed();
        const bool lacksAnswer = isAtQuestion() && !current().answer && !line.startsQuestion;
        // A label may have a cell or a paragraph to itself.
        if (lacksAnswer && !isPrompt && !current().options.isEmpty()
            && current().options.last().body().text.isEmpty())
            return wrapOption(line);
        if (lacksAnswer && !isPrompt && (indexOfLetter(text.text) || repeatsOption(text)))
            return answer(line, text);
        if (m_isExplaining && isAtQuestion() && line.questionNumber == m_steps + 1
            && isStepOfExplanation(m_lines, m_at, m_numbering.last)) {
            m_steps = *line.questionNumber;
            return explain(line, text);
        }
        m_isExplaining &=
            !isPrompt && !line.startsQuestion && !line.isHeading && isAtQuestion()
            && (!line.followsBlank || current().explanation.text.isEmpty() || m_numbering.isUsed);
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

    void readKey(const QuizLine &line)
    {
        settlePending(m_pending.size());
        m_isOpen = false;
        m_uses[line.position] = {Role::Answer};
        for (const GivenAnswer &entry : line.answers)
            m_key.append({entry, placeOf(line), m_questions.size()});
    }

    /// One that stands apart from any question holds for all that follow, and so is told only once if it is
    /// none.
    void readLevel(const QuizLine &line)
    {
        const QString level = line.body().plain();
        if (isAtQuestion() && !line.followsBlank)
            current().level = level;
        else if (levelFromText(level))
            m_level = level;
        else
            return m_pending.append(&line);
        useAsHeading(line);
    }

    void readOption(const QuizLine &line)
    {
        constexpr qsizetype usualOptions = 4;
        // An explanation may go through the options in turn.
        if (m_isExplaining && isAtQuestion() && current().answer && !current().options.isEmpty())
            return explain(line, line);
        if (line.option == 0 || !m_isOpen || current().options.isEmpty()) {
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
        // A statement that has its answer may still be followed by the correction.
        if (!m_pending.isEmpty() && !m_pending.last()->answers.isEmpty())
            settlePending(m_pending.size());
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
            if (current().prompt.text.isEmpty() && current().options.size() < 2) {
                current().standing = Standing::StrayText;
                current().prompt = current().options[0];
            }
        } else if (isAtQuestion() && indexOfLetter(line.body().plain())
                   && current().answer.value_or(StyledText()).plain().count(u' ') > 2) {
            // "Solution: …" came first, and was the reasoning.
            appendLine(current().explanation, *current().answer);
            answer(line, line.body());
        } else if (isAtQuestion() && !indexOfLetter(line.body().plain())) {
            m_isExplaining = true;
            explain(line, line.body());
        } else if (m_pending.isEmpty()) {
            m_questions.append({.place = placeOf(line), .prompt = line, .standing = Standing::StrayText});
        } else {
            beginQuestion(line);
            answer(line, line.body());
        }
    }

    void beginQuestion(const QuizLine &after)
    {
        m_numbering.next = numberAhead(m_lines, m_at);
        const qsizetype start = promptStart(m_pending, m_numbering);
        if (!m_pending.isEmpty())
            m_promptsAreBold = m_pending[start]->isBold();
        settlePending(start);
        addItem(std::exchange(m_pending, {}), after);
        noteNumber();
        m_isOpen = m_hasQuestion = true;
        m_steps = 0;
        m_isExplaining = false;
    }

    void addItem(const LineList &lines, const QuizLine &after)
    {
        m_questions.append(questionOfLines(lines, m_numbering));
        current().place = placeOf(*lines.value(0, &after));
        current().level = m_level;
        current().category = m_category;
        for (const QuizLine *line : lines)
            use(*line, Role::Prompt);
    }

    void noteNumber() { m_numbering.last = current().number.value_or(m_numbering.last + 1); }

    /// Whether a line below the last option is the rest of it.
    bool mayWrap(const QuizLine &line)
    {
        if (!m_isOpen || current().answer || current().options.isEmpty() || line.followsBlank
            || line.startsQuestion || line.startsPage || isHeading(line)
            || headsSection(m_lines, line.position) || m_lines[line.position - 1].kind == Kind::Aside)
            return false;
        // Paragraphs wrap by themselves, so there only a line break or a small letter goes on.
        return m_unit == Place::Unit::Line || line.number == m_lines[line.position - 1].number
               || (line.text.trimmed().front().isLower() && !line.listLevel && !labelAt(line.text));
    }

    /// Disposes of waiting lines that are no prompt: the rest of an option, headings, and stray text.
    void settlePending(qsizetype count)
    {
        const LineList lines = m_pending.first(count);
        m_pending.remove(0, count);
        qsizetype at = 0;
        for (; at < count && mayWrap(*lines[at]); ++at)
            wrapOption(*lines[at]);
        while (at < count) {
            const QuizLine &line = *lines[at];
            const bool isInSequence = line.questionNumber == m_numbering.last + 1 && m_hasQuestion;
            const bool standsOut =
                (isHeading(line) && !isInSequence)
                || (line.isBold() && !(line.startsQuestion && (m_promptsAreBold || isInSequence)));
            qsizetype end = at + 1;
            while (!standsOut && end < count && !lines[end]->followsBlank && !lines[end]->startsQuestion
                   && !lines[end]->isHeading && lines[end - 1]->answerLength == 0
                   && !headsSection(m_lines, lines[end]->position))
                ++end;
            const LineList block = lines.sliced(at, end - at);
            at = end;
            const bool isTitleOfAll =
                m_questions.isEmpty() && line.isHeading && !line.questionNumber && line.position == 0;
            if (isTitleOfAll
                || ((standsOut || headsSection(m_lines, line.position)
                     || (!m_hasQuestion && !line.startsQuestion))
                    && mayBeTitle(block))) {
                for (const QuizLine *each : block)
                    useAsHeading(*each);
            } else {
                addWithoutOptions(block);
            }
        }
    }

    void addWithoutOptions(const LineList &lines)
    {
        const QuizLine &first = *lines[0];
        addItem(lines, first);
        TextQuestion &question = current();
        const bool isQuestion = first.startsQuestion && (m_numbering.isUsed || question.answer)
                                && !question.prompt.text.isEmpty();
        if (isQuestion) {
            noteNumber();
        } else {
            question.standing = Standing::StrayText;
            const QList<Media> media = question.prompt.media();
            if (!question.prompt.hasWords())
                question.prompt = StyledText::of(media.isEmpty() ? first.plain() : media[0].name);
        }
        m_isOpen = isQuestion && question.answer;
        m_hasQuestion |= m_isOpen;
    }

    Place placeOf(const QuizLine &line) const { return {line.number, m_unit}; }

    const QuizLines &m_lines;
    Place::Unit m_unit;
    QList<KeyEntry> m_key;
    QList<LineUse> m_uses;
    qsizetype m_at = 0;

    QList<TextQuestion> m_questions;
    LineList m_pending; ///< Text since the last question, of which the end will be the next prompt.
    QString m_level;
    QString m_category;
    Numbering m_numbering;
    int m_steps = 0; ///< Of the last explanation.
    bool m_hasQuestion = false;
    bool m_isOpen = false; ///< Whether the last of m_questions may get more parts.
    bool m_isExplaining = false;
    bool m_promptsAreBold = false;
};

} // namespace

Gathered gather(const QuizLines &lines, Place::Unit unit, BankBuilder &builder)
{
    return Gatherer(lines, unit).gather(builder);
}

} // namespace hotseat
