#include "formats/datatxt/datatxtparser.h"

#include "formats/plaintext.h"

#include <algorithm>

namespace hotseat {

namespace {

constexpr qsizetype longestWrap = 12;
constexpr qsizetype longestBody = 60;
constexpr qsizetype usualOptions = 4;

bool isRule(QStringView line)
{
    line = line.trimmed();
    return line.size() >= 5 && std::ranges::all_of(line, [](QChar character) { return character == u'-'; });
}

bool isStarred(QStringView line)
{
    return line.trimmed().startsWith(u'*');
}

/// The digits of "#0001 prompt"; empty for any other line.
QStringView headingDigits(QStringView line)
{
    line = line.trimmed();
    if (!line.startsWith(u'#'))
        return {};
    line = line.sliced(1).trimmed();
    return {line.begin(), std::ranges::find_if(line, [](QChar character) { return !character.isDigit(); })};
}

bool isHeading(QStringView line)
{
    return !headingDigits(line).isEmpty();
}

/// What follows "Answer:", when the line starts so.
std::optional<QStringView> labelledAnswer(QStringView line)
{
    constexpr QStringView label = u"answer";
    line = line.trimmed();
    if (!line.startsWith(label, Qt::CaseInsensitive) || !line.sliced(label.size()).trimmed().startsWith(u':'))
        return std::nullopt;
    return line.sliced(line.indexOf(u':') + 1).trimmed();
}

QString optionText(QStringView line)
{
    return line.trimmed().sliced(isStarred(line) ? 1 : 0).trimmed().toString();
}

/// A line that is not blank.
struct Line {
    QStringView text;
    int number = 0;
    bool followsBlank = false;
};

class Parser
{
public:
    Parser(QStringView text, BankBuilder &builder)
        : m_text(text)
        , m_builder(builder)
    {
        int number = 0;
        for (const QStringView line : splitLines(text)) {
            ++number;
            if (!isBlank(line))
                m_lines.append({line, number, m_lines.isEmpty() || m_lines.last().number != number - 1});
        }
    }

    bool hasQuestion() const { return nextQuestion(0) < m_lines.size(); }

    DataTxtOutline parse()
    {
        qsizetype start = nextQuestion(0);
        reportLostQuestion(0, start);
        while (start < m_lines.size() && m_builder.keepGoing(start, m_lines.size()))
            start = readQuestion(start);
        return m_outline;
    }

private:
    QStringView at(qsizetype index) const { return m_lines.value(index).text; }

    /// The rule under the prompt that starts at `first`, or 0.
    qsizetype closingRule(qsizetype first) const
    {
        for (qsizetype index = first + 1; index < std::min(first + longestWrap, m_lines.size()); ++index) {
            if (isRule(at(index))) {
                const bool opensNext = isHeading(at(index + 1)) && m_lines[index].followsBlank;
                return opensNext && !m_lines[index + 1].followsBlank ? 0 : index;
            }
            if (labelledAnswer(at(index)))
                break;
        }
        return 0;
    }

    bool startsQuestion(qsizetype index) const
    {
        if (isHeading(at(index)))
            return isStarred(at(index + 1)) || (isRule(at(index + 1)) && !isHeading(at(index + 2)));
        if (!isRule(at(index)))
            return false;
        if (isHeading(at(index + 1)))
            return true;
        // Without a number, only its options and answer tell a question from a section of the header.
        const qsizetype rule = closingRule(index + 1);
        if (rule == 0 || !isStarred(at(rule + 1)))
            return false;
        QStringList options;
        qsizetype next = rule + 1;
        for (; isStarred(at(next)) && next < rule + longestBody; ++next)
            options.append(optionText(at(next)));
        return labelledAnswer(at(next)) || findOption(options, at(next));
    }

    qsizetype nextQuestion(qsizetype from) const
    {
        while (from < m_lines.size() && !startsQuestion(from))
            ++from;
        return from;
    }

    /// The line in [first, end) that gives the answer, or `end`.
    qsizetype answerLine(qsizetype first, qsizetype end) const
    {
        const qsizetype last = std::min(end, first + longestBody);
        for (qsizetype index = first; index < last; ++index) {
            if (labelledAnswer(at(index)))
                return index;
        }
        QStringList above;
        qsizetype firstApart = end;
        for (qsizetype index = first; index < last; ++index) {
            const bool isApart = index > first && m_lines[index].followsBlank;
            const bool mayBeAnswer =
                isApart || (!isStarred(at(index)) && (isStarred(at(first)) || index == end - 1));
            if (mayBeAnswer && findOption(above, at(index)))
                return index;
            if (isApart && !isStarred(at(index)))
                firstApart = std::min(firstApart, index);
            above.append(optionText(at(index)));
        }
        return firstApart;
    }

    QStringList options(qsizetype first, qsizetype end) const
    {
        qsizetype stars = 0;
        for (qsizetype index = first; index < end; ++index)
            stars += isStarred(at(index)) ? 1 : 0;
        QStringList found;
        for (qsizetype index = first; index < end; ++index) {
            // Among four starred options, a line without a star is the rest of a wrapped one.
            if (stars >= usualOptions && !found.isEmpty() && !isStarred(at(index)))
                found.last() += u' ' + optionText(at(index));
            else
                found.append(optionText(at(index)));
        }
        return found;
    }

    /// Reads the number and the prompt, and returns the line after them and their rule.
    qsizetype readPrompt(qsizetype heading, Question &question) const
    {
        QStringView start = at(heading);
        if (const QStringView digits = headingDigits(start); !digits.isEmpty()) {
            question.number = wholeNumber(digits);
            start = QStringView(digits.end(), start.end());
            if (start.startsWith(u'.') || start.startsWith(u':') || start.startsWith(u')'))
                start = start.sliced(1);
        }
        question.prompt = start.trimmed().toString();
        qsizetype end = closingRule(heading);
        const bool hasRule = end != 0;
        if (!hasRule) {
            end = heading + 1;
            while (end < m_lines.size() && !m_lines[end].followsBlank && !isStarred(at(end))
                   && !isRule(at(end)))
                ++end;
            if (!isStarred(at(end)))
                end = heading + 1;
        }
        for (qsizetype index = heading + 1; index < end; ++index)
            question.prompt = question.prompt.plain() + u' ' + at(index).trimmed().toString();
        return hasRule ? end + 1 : end;
    }

    /// Returns where the next question starts.
    qsizetype readQuestion(qsizetype start)
    {
        const qsizetype heading = isRule(at(start)) ? start + 1 : start;
        Question question;
        const qsizetype body = readPrompt(heading, question);
        const qsizetype next = nextQuestion(body);
        const qsizetype answerAt = answerLine(body, next);
        question.options = optionsOf(options(body, answerAt));

        qsizetype end = std::min(answerAt + 1, next);
        QString answer;
        if (answerAt < next) {
            answer = labelledAnswer(at(answerAt)).value_or(at(answerAt)).trimmed().toString();
            end = joinWrappedAnswer(answer, plainTexts(question.options), end, next);
        }
        question.answer = findAnswer(plainTexts(question.options), answer);
        if (question.answer && question.number && !std::exchange(m_hasStyle, true))
            noteStyle(start, heading, body, answerAt);

        const Place place{m_lines[heading].number};
        if (question.answer ? m_builder.add(question, place)
                            : m_builder.addWithBadAnswer(question, answer, place))
            m_outline.spans.append({at(start).begin() - m_text.begin(), at(end - 1).end() - m_text.begin()});

        if (next == m_lines.size())
            reportLostQuestion(end, next);
        else
            reportStrayText(end, next);
        return next;
    }

    qsizetype joinWrappedAnswer(QString &answer, const QStringList &choices, qsizetype from,
                                qsizetype next) const
    {
        QString joined = answer;
        qsizetype end = from;
        for (qsizetype index = from;
             index < std::min(next, from + longestWrap) && !m_lines[index].followsBlank; ++index) {
            joined += u' ' + at(index).trimmed().toString();
            if (findOption(choices, joined)) {
                answer = joined;
                end = index + 1;
            }
        }
        return end;
    }

    static std::optional<int> findAnswer(const QStringList &choices, const QString &answer)
    {
        if (const std::optional<int> found = findOption(choices, answer))
            return found;
        if (const std::optional<int> found = findOption(choices, optionText(answer)))
            return found;
        const std::optional<int> letter = indexOfLetter(answer);
        const bool lettersAreOptions = std::ranges::any_of(
            choices, [](const QString &option) { return indexOfLetter(option).has_value(); });
        return letter && *letter < choices.size() && !lettersAreOptions ? letter : std::nullopt;
    }

    void noteStyle(qsizetype start, qsizetype heading, qsizetype body, qsizetype answerAt)
    {
        const auto before = [](QStringView line, QStringView text) {
            return line.first(text.isEmpty() ? line.size() : line.lastIndexOf(text)).toString();
        };
        DataTxtStyle &style = m_outline.style;
        if (start != heading)
            style.rule = at(start).toString();
        style.indent = at(heading).first(at(heading).indexOf(u'#')).toString();
        style.digits = static_cast<int>(headingDigits(at(heading)).size());
        style.optionPrefix = before(at(body), optionText(at(body)));
        style.answerPrefix =
            before(at(answerAt), labelledAnswer(at(answerAt)).value_or(at(answerAt).trimmed()));
        const QStringView rest(at(heading).end(), m_text.end());
        style.lineEnd = rest.first(rest.startsWith(u"\r\n") ? 2 : 1).toString();
    }

    void reportStrayText(qsizetype from, qsizetype end)
    {
        while (from < end && isRule(at(from)))
            ++from;
        if (from < end)
            m_builder.leaveOutText(at(from), {m_lines[from].number});
    }

    /// The header and the footer may say anything, but an answer there is what is left of a question.
    void reportLostQuestion(qsizetype from, qsizetype end)
    {
        for (; from < end; ++from) {
            if (labelledAnswer(at(from)))
                m_builder.leaveOutText(at(from), {m_lines[from].number});
        }
    }

    QStringView m_text;
    BankBuilder &m_builder;
    QList<Line> m_lines;
    DataTxtOutline m_outline;
    bool m_hasStyle = false;
};

} // namespace

bool looksLikeDataTxt(QStringView text)
{
    const QList<QStringView> lines = splitLines(text);
    if (std::ranges::none_of(lines, isHeading))
        return false;
    BankBuilder unused;
    return Parser(text, unused).hasQuestion();
}

DataTxtOutline parseDataTxt(QStringView text, BankBuilder &builder)
{
    return Parser(text, builder).parse();
}

} // namespace hotseat
