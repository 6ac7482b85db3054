#include "formats/text/textreader.h"

#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/text/textquestion.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

#include <map>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Kind = QuizLine::Kind;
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
    return (line.marksIn(line.textStart, line.text.size()) & standout::bold) != 0;
}

/// A heading by its style, or by its words, as in "Part II: Rivers".
bool isHeading(const QuizLine &line)
{
    static const QRegularExpression part(
        uR"(^\s*+(?i:part(?:e|ie)?|section|chapter|unit|round|teil|kapitel|chapitre|часть|phần) )"
        uR"((?:[IVX]++|\d++|[A-H])\s?(?:[:.–—-][^?]{0,60})?$)"_s);
    return line.isHeading || part.match(line.text).hasMatch();
}

/// The entries of a line such as "1. B  2. C  3-A"; none when it has any other text.
QList<std::pair<int, QString>> keyEntries(const QString &text)
{
    static const QRegularExpression entry(
        uR"(\G[\s,;|]*+(?:Q\.?)?(\d{1,5}) ?[.):=–-]?\s*+\(?(\p{L})\)?\.?(?![\p{L}\d]))"_s);
    QList<std::pair<int, QString>> entries;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : entry.globalMatch(text)) {
        if (labelIndex(match.capturedView(2)[0]).value_or(limits::options) >= 8
            && !truthOf(match.capturedView(2)))
            return {};
        entries.append({match.capturedView(1).toInt(), match.captured(2)});
        end = match.capturedEnd();
    }
    const bool isAll = std::ranges::none_of(QStringView(text).sliced(end),
                                            [](QChar character) { return character.isLetterOrNumber(); });
    return isAll ? entries : QList<std::pair<int, QString>>();
}

class Reader
{
public:
    Reader(const QList<QuizLine> &lines, Place::Unit unit, BankBuilder &builder)
        : m_lines(lines)
        , m_unit(unit)
        , m_builder(builder)
    {
        m_isNumbered = 2 * std::ranges::count(lines, true, &QuizLine::startsQuestion)
                       > std::ranges::count(lines, 0, &QuizLine::option);
    }

    void read()
    {
        for (m_at = 0; m_at < m_lines.size() && m_builder.keepGoing(m_at, 2 * m_lines.size()); ++m_at) {
            readLine(m_lines[m_at]);
            if (m_questions.size() > limits::items)
                m_builder.fail(overLimit(Limit::Items));
        }
        settlePending(m_pending.size());
        for (qsizetype index = 0; index < m_questions.size()
                                  && m_builder.keepGoing(m_questions.size() + index, 2 * m_questions.size());
             ++index)
            addTextQuestion(std::move(m_questions[index]), m_builder);
        m_builder.dropNumbersIfRepeated();
    }

private:
    Kind kindAt(qsizetype at) const { return at < m_lines.size() ? m_lines[at].kind : Kind::Decoration; }
    TextQuestion &current() { return m_questions.last(); }
    /// Whether nothing but its own parts has come since the last question.
    bool isAtQuestion() const { return m_isOpen && m_pending.isEmpty(); }

    void readLine(const QuizLine &line)
    {
        switch (line.kind) {
        case Kind::Option:
            return readOption(line);
        case Kind::Answer:
            if (keyEntries(line.body().plain()).size() > 1 && readKey({{line.body(), line.number}}))
                return;
            return readAnswer(line);
        case Kind::AnswersHeading:
            if (kindAt(m_at + 1) == Kind::Option)
                return;
            settlePending(m_pending.size());
            m_isInKey = true;
            m_isExplaining = false;
            return;
        case Kind::Explanation:
            if (!isAtQuestion())
                return m_pending.append(&line);
            m_isExplaining = true;
            return appendLine(current().explanation, line.body());
        case Kind::Level:
            (isAtQuestion() && !line.followsBlank ? current().level : m_level) = line.body().plain();
            return;
        case Kind::Category:
            (isAtQuestion() && !line.followsBlank ? current().category : m_category) = line.body().plain();
            return;
        case Kind::Decoration:
            m_isExplaining = false;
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
        if (isAtQuestion() && !current().answer && fillsOption(text))
            return current().options.last().append(text);
        if (!isPrompt && isAtQuestion() && !current().answer && indexOfLetter(text.text)) {
            current().answer = text;
            m_isInKey = false;
            return;
        }
        m_isExplaining &= !isPrompt && !line.startsQuestion && !line.isHeading && isAtQuestion()
                          && (!line.followsBlank || current().explanation.text.isEmpty());
        if (m_isExplaining)
            appendLine(current().explanation, text);
        else
            m_pending.append(&line);
    }

    /// A picture or an equation often stands in a paragraph of its own, below a bare label.
    bool fillsOption(const StyledText &text)
    {
        return text.text == StyledText::insetSign && !current().options.isEmpty()
               && current().options.last().body().text.isEmpty();
    }

    /// Whether options come before the next numbered line, which makes this one a question.
    bool leadsToOptions() const
    {
        constexpr qsizetype longestPrompt = 40;
        for (qsizetype at = m_at + 1; at < std::min(m_lines.size(), m_at + longestPrompt); ++at) {
            if (m_lines[at].kind == Kind::Option || m_lines[at].startsQuestion)
                return m_lines[at].kind == Kind::Option;
        }
        return false;
    }

    /// Reads a line of an answer key, with or without a heading above it.
    bool readKey(const QuizLine &line)
    {
        if (m_questions.isEmpty())
            return false;
        const QString text = line.plain().trimmed();
        QList<std::pair<int, QString>> entries = keyEntries(text);
        if (entries.size() == 1 && !m_isInKey
            && (m_at + 1 == m_lines.size() || keyEntries(m_lines[m_at + 1].plain()).isEmpty()))
            return false;
        if (entries.isEmpty() && m_isInKey) {
            // A key in a table has its numbers and its letters in cells of their own.
            if (const std::optional<int> number = wholeNumber(text)) {
                m_keyNumbers.append(*number);
                return true;
            }
            QuizLine rest{{line.body()}};
            noteField(rest);
            if (indexOfLetter(text) && !m_keyNumbers.isEmpty())
                entries.append({m_keyNumbers.takeFirst(), text});
            else if (line.questionNumber && !leadsToOptions())
                entries.append(
                    {*line.questionNumber, rest.kind == Kind::Answer ? rest.body().plain() : rest.plain()});
            else if (const Heading heading = headingOf(text); heading.isExact
                                                              && heading.kind != Heading::Kind::Unknown
                                                              && heading.hasWord && !line.startsQuestion)
                return true;
        }
        if (entries.isEmpty())
            return false;
        settlePending(m_pending.size());
        m_isInKey = true;
        m_isOpen = false;
        for (const auto &[number, answer] : std::as_const(entries)) {
            // Where sections count from 1 again, so does the key.
            const auto found = m_unanswered.lower_bound(number);
            if (found == m_unanswered.end() || found->first != number) {
                m_questions.append({.place = placeOf(line),
                                    .prompt = StyledText::of(u"%1. %2"_s.arg(number).arg(answer)),
                                    .isStrayText = true});
                continue;
            }
            TextQuestion &question = m_questions[found->second];
            question.answer = question.answer.value_or(StyledText::of(answer));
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
    }

    void continueOption()
    {
        for (const QuizLine *line : std::exchange(m_pending, {}))
            appendLine(current().options.last(), line->trimmed());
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
                    appendLine(current().explanation, *pending);
            }
            continueOption();
            current().answer = line.body();
            current().isStrayText = current().prompt.text.isEmpty() && current().options.size() < 2;
            if (current().isStrayText)
                current().prompt = current().options[0];
        } else if (isAtQuestion() && indexOfLetter(line.body().plain())
                   && current().answer.value_or(StyledText()).plain().count(u' ') > 2) {
            // "Solution: …" came first, and was the reasoning.
            appendLine(current().explanation, *std::exchange(current().answer, line.body()));
        } else if (isAtQuestion() && !indexOfLetter(line.body().plain())) {
            m_isExplaining = true;
            appendLine(current().explanation, line.body());
        } else if (m_pending.isEmpty()) {
            m_questions.append({.place = placeOf(line), .prompt = line, .isStrayText = true});
        } else {
            beginQuestion(line);
            current().answer = line.body();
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
               && !m_pending[start - 1]->isHeading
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
        m_pending.clear();
        m_isOpen = m_hasQuestion = true;
        m_isInKey = m_isExplaining = false;
        m_keyNumbers.clear();
        noteForKey();
    }

    void noteForKey()
    {
        m_lastNumber = current().number.value_or(m_lastNumber + 1);
        m_unanswered.emplace(m_lastNumber, m_questions.size() - 1);
    }

    TextQuestion questionFrom(const Lines &lines, const QuizLine &after) const
    {
        TextQuestion question{
            .place = placeOf(*lines.value(0, &after)), .level = m_level, .category = m_category};
        for (const QuizLine *line : lines) {
            const bool dropsNumber =
                line == lines[0] && line->startsQuestion && (m_isNumbered || line->saysQuestion)
                && (!line->isVerbatim
                    || (m_isNumbered && (lines.size() > 1 || !line->body().text.isEmpty())));
            if (dropsNumber)
                question.number = line->questionNumber;
            appendLine(question.prompt, dropsNumber ? line->body() : line->mid(0));
        }
        // The Aiken writer's shield for a prompt that looks like an option.
        if (question.prompt.text.startsWith(QChar(0x2060)))
            question.prompt.remove(0, 1);
        return question;
    }

    /// Disposes of waiting lines that are no prompt: the rest of an option, headings, and stray text.
    void settlePending(qsizetype count)
    {
        const Lines lines = m_pending.first(count);
        m_pending.remove(0, count);
        qsizetype at = 0;
        const bool mayWrap =
            m_isOpen && !current().answer && !current().options.isEmpty() && m_unit == Place::Unit::Line;
        for (; mayWrap && at < count && !lines[at]->followsBlank && !lines[at]->startsQuestion
               && !isHeading(*lines[at]);
             ++at)
            appendLine(current().options.last(), lines[at]->trimmed());
        while (at < count) {
            const QuizLine &line = *lines[at];
            const bool isSkipped =
                !line.saysQuestion && line.media().isEmpty()
                && (isHeading(line) || (isBold(line) && !(line.startsQuestion && m_promptsAreBold)));
            qsizetype end = at + 1;
            while (!isSkipped && end < count && !lines[end]->followsBlank && !lines[end]->startsQuestion
                   && !lines[end]->isHeading)
                ++end;
            TextQuestion question = questionFrom(lines.sliced(at, end - at), line);
            at = end;
            const QList<Media> media = question.prompt.media();
            const bool isTitle = !m_hasQuestion && !line.startsQuestion
                                 && !question.prompt.text.contains(u'?') && media.isEmpty();
            if (isSkipped || isTitle)
                continue;
            question.isStrayText = !line.startsQuestion || !m_isNumbered || m_isInKey;
            if (question.isStrayText && !question.prompt.hasWords() && !media.isEmpty())
                question.prompt = StyledText::of(media[0].name);
            m_questions.append(question);
            m_isOpen = false;
            if (!question.isStrayText)
                noteForKey();
        }
    }

    Place placeOf(const QuizLine &line) const { return {line.number, m_unit}; }

    const QList<QuizLine> &m_lines;
    Place::Unit m_unit;
    BankBuilder &m_builder;
    qsizetype m_at = 0;

    QList<TextQuestion> m_questions;
    Lines m_pending; ///< Text since the last question, of which the end will be the next prompt.
    QString m_level;
    QString m_category;
    std::multimap<int, qsizetype> m_unanswered; ///< Questions by number, for the key.
    QList<int> m_keyNumbers;
    int m_lastNumber = 0;
    bool m_isNumbered = false;
    bool m_hasQuestion = false;
    bool m_isOpen = false; ///< Whether the last of m_questions may get more parts.
    bool m_isExplaining = false;
    bool m_isInKey = false;
    bool m_promptsAreBold = false;
};

} // namespace

bool holdsQuestions(const QList<QuizLine> &lines)
{
    return std::ranges::any_of(lines, [](const QuizLine &line) {
        return line.option > 0 || (line.kind == Kind::Answer && truthOf(line.body().plain()).has_value());
    });
}

void readQuizLines(const QList<QuizLine> &lines, Place::Unit unit, BankBuilder &builder)
{
    Reader(lines, unit, builder).read();
}

} // namespace hotseat
