#include "formats/text/answerkey.h"

#include "formats/plaintext.h"
#include "formats/text/keyentries.h"
#include "formats/text/keytable.h"
#include "formats/text/linekinds.h"
#include "formats/text/lookahead.h"
#include "formats/vocabulary.h"

#include <QHash>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Kind = QuizLine::Kind;

class KeyFinder
{
public:
    explicit KeyFinder(QuizLines &lines)
        : m_lines(lines)
    {
    }

    void find()
    {
        for (qsizetype at = 0; at < m_lines.size(); ++at) {
            const QuizLine &line = m_lines[at];
            if (line.kind == Kind::Option || line.isVerbatim) {
                close();
                m_questionsSinceAnswer += line.option == 0 && !m_isNumbered ? 1 : 0;
            } else if (const std::optional<qsizetype> last = readKeyAt(at)) {
                markHeadingsAbove(at);
                for (qsizetype each = at; each <= *last; ++each) {
                    m_lines[each].kind = Kind::Key;
                    m_lines[each].startsQuestion = false;
                }
                m_lastEntry = line.answers.isEmpty() ? -1 : at;
                m_questionsSinceAnswer = 0;
                m_isOpen = true;
                at = *last;
            } else {
                passOver(at);
            }
        }
    }

private:
    void close()
    {
        m_isOpen = false;
        m_table = {};
        m_lastEntry = -1;
    }

    void passOver(qsizetype at)
    {
        QuizLine &line = m_lines[at];
        if (line.kind == Kind::AnswersHeading) {
            m_isOpen = true;
        } else if (line.kind == Kind::Answer) {
            m_questionsSinceAnswer = 0;
        } else if (line.startsQuestion) {
            close();
            m_isNumbered = true;
            ++m_questionsSinceAnswer;
            ++m_waiting[line.questionNumber.value_or(0)];
        } else if (explainsEntry(at)) {
            StyledText &explanation = m_lines[m_lastEntry].answers.last().explanation;
            explanation.append(explanation.text.isEmpty() ? u"" : u"\n");
            explanation.append(line.body());
            line.kind = Kind::Key;
        }
    }

    /// A reason says so, or stands between entries that count on.
    bool explainsEntry(qsizetype at) const
    {
        constexpr qsizetype longest = 12;
        if (m_lastEntry < 0 || kindAt(m_lines, at - 1) != Kind::Key
            || m_lines[m_lastEntry].answers.size() > 1)
            return false;
        const GivenAnswer &entry = m_lines[m_lastEntry].answers[0];
        if (kindAt(m_lines, at) == Kind::Explanation)
            return true;
        if (kindAt(m_lines, at) != Kind::Text || looksLikeHeading(m_lines[at]))
            return false;
        for (qsizetype next = at + 1;
             next < std::min(m_lines.size(), at + longest) && kindAt(m_lines, next) != Kind::Option; ++next) {
            if (m_lines[next].startsQuestion)
                return entry.number && m_lines[next].questionNumber == *entry.number + 1
                       && !leadsToOptions(m_lines, next);
        }
        return m_lines[at].number == m_lines[at - 1].number || m_lines[at - 1].text.trimmed().endsWith(u':');
    }

    static bool looksLikeHeading(const QuizLine &line)
    {
        return line.isHeading || line.isBold() || line.text.trimmed().endsWith(u':');
    }

    /// What stands just above a key names it, or its variant, in whatever words.
    void markHeadingsAbove(qsizetype at)
    {
        constexpr qsizetype longest = 60;
        constexpr qsizetype mostLines = 3;
        for (qsizetype above = at - 1; above >= std::max<qsizetype>(0, at - mostLines); --above) {
            QuizLine &line = m_lines[above];
            if (line.kind == Kind::AnswersHeading || line.kind == Kind::Decoration)
                continue;
            const QStringView text = QStringView(line.text).trimmed();
            if (line.kind != Kind::Text || line.startsQuestion || line.asks() || !line.insets.isEmpty()
                || text.size() > longest || text.front().isLower()
                || (above > 0 && m_lines[above - 1].startsQuestion))
                return;
            line.kind = Kind::Decoration;
        }
    }

    /// The last line of the part of a key that starts at this one. Its answers go to the first.
    std::optional<qsizetype> readKeyAt(qsizetype at)
    {
        QuizLine &line = m_lines[at];
        const bool mayBeKey =
            line.kind == Kind::Text || line.kind == Kind::Answer || line.kind == Kind::AnswersHeading;
        qsizetype last = at;
        while (line.column >= 0 && !line.sharesRow && last + 1 < m_lines.size()
               && m_lines[last + 1].sharesRow)
            ++last;
        const bool isPrompt = kindAt(m_lines, last + 1) == Kind::Option && m_lines[last + 1].option == 0
                              && line.startsQuestion && !holdsKey(line);
        const auto row = std::span(m_lines.constData() + at, static_cast<size_t>(last - at + 1));
        if (!mayBeKey || isPrompt || std::ranges::count(row, Kind::Option, &QuizLine::kind) > 0)
            return std::nullopt;
        const bool isRow = last > at;
        if (!m_isOpen && line.kind != Kind::Answer && !opensKey(at) && !(isRow && opensKey(at + 1)))
            return std::nullopt;
        std::optional<QList<GivenAnswer>> entries = isRow ? readRow(row) : std::nullopt;
        if (!entries) {
            last = at;
            entries = line.kind == Kind::Answer ? readAnswerLine(line) : readLine(line, last);
        }
        if (!entries)
            return std::nullopt;
        for (const GivenAnswer &entry : std::as_const(*entries))
            --m_waiting[entry.number.value_or(0)];
        line.answers = *entries;
        return last;
    }

    bool opensKey(qsizetype at) const
    {
        const QuizLine &line = m_lines[at];
        if (line.kind != Kind::Text || m_questionsSinceAnswer == 0)
            return false;
        return startsKey(m_lines, at) || (announcedAnswer(line) && isWaiting(announcedAnswer(line)->number));
    }

    bool isWaiting(std::optional<int> number) const
    {
        return number && (!m_isNumbered || m_waiting.value(*number) > 0);
    }

    /// "7. Answer: B" or "Answer 7: B"
    static std::optional<GivenAnswer> announcedAnswer(const QuizLine &line)
    {
        static const QRegularExpression counted(
            uR"(^\s*+([\p{L} ]{1,20}?)\.? ?(\d{1,4}+)\s?[.:：)-]\s*+(?=\S))"_s);
        if (line.questionNumber) {
            QuizLine rest{{line.body()}};
            noteField(rest);
            return rest.kind == Kind::Answer ? std::optional(GivenAnswer{line.questionNumber, rest.body()})
                                             : std::nullopt;
        }
        const QRegularExpressionMatch match = counted.match(line.text);
        if (!match.hasMatch() || !headingOf(match.capturedView(1)).announcesAnswer())
            return std::nullopt;
        return GivenAnswer{wholeNumber(match.capturedView(2)), line.mid(match.capturedEnd()).trimmed()};
    }

    std::optional<QList<GivenAnswer>> readRow(std::span<const QuizLine> row)
    {
        QStringList cells;
        for (const QuizLine &line : row) {
            if (!entriesIn(line.text).isEmpty() && !line.text.contains(u'\t'))
                return std::nullopt;
            if (line.column >= 0 && line.column < cells.size()) {
                cells.last() += u' ' + line.plain().trimmed();
                continue;
            }
            cells.resize(std::max<qsizetype>(line.column, cells.size()));
            for (const QString &cell : line.plain().split(u'\t', Qt::SkipEmptyParts))
                cells.append(cell.trimmed());
        }
        return cells.size() > 1 ? m_table.read(cells) : std::nullopt;
    }

    /// One question's answer may look like a key too, as that of a match does.
    std::optional<QList<GivenAnswer>> readAnswerLine(const QuizLine &line)
    {
        const QString text = line.body().plain();
        if (!m_isOpen && m_questionsSinceAnswer < 2)
            return std::nullopt;
        const bool goesOnBelow = kindAt(m_lines, line.position + 1) == Kind::Text
                                 && !entriesIn(m_lines[line.position + 1].text).isEmpty();
        if (const QList<GivenAnswer> listed = entriesIn(text, KeyTrust::BelowHeading);
            listed.size() > (goesOnBelow ? 0 : 1))
            return listed;
        const std::optional<QList<GivenAnswer>> entries =
            m_isOpen && text.contains(u' ') ? m_table.read(typedCellsIn(text)) : std::nullopt;
        return entries && !entries->isEmpty() ? entries : lettersIn(text);
    }

    static std::optional<QList<GivenAnswer>> lettersIn(const QString &text)
    {
        if (!holdsLetterList(text))
            return std::nullopt;
        QList<GivenAnswer> entries;
        for (const QChar letter : labelsListedIn(text))
            entries.append({std::nullopt, StyledText::of(letter)});
        return entries;
    }

    /// `last` moves on if the answer is on the line below.
    std::optional<QList<GivenAnswer>> readLine(const QuizLine &line, qsizetype &last)
    {
        const QString text = line.plain().trimmed();
        if (const QList<GivenAnswer> entries = entriesIn(text, KeyTrust::BelowHeading); !entries.isEmpty())
            return entries;
        if (const std::optional<GivenAnswer> entry = announcedAnswer(line))
            return QList{*entry};
        if (line.startsQuestion && leadsToOptions(m_lines, line.position))
            return std::nullopt;
        // The prompt once more, with the right option below it.
        const bool hasLineBelow =
            kindAt(m_lines, last + 1) == Kind::Text && !m_lines[last + 1].startsQuestion;
        const bool isAnsweredBelow =
            hasLineBelow && ((letterAt(m_lines[last + 1].text) && !labelAt(line.body().text)) || line.asks());
        if (line.questionNumber && (kindAt(m_lines, last + 1) == Kind::Answer || isAnsweredBelow)) {
            if (!isWaiting(line.questionNumber))
                return std::nullopt;
            return QList<GivenAnswer>{{line.questionNumber, m_lines[++last].body()}};
        }
        const QStringList cells = typedCellsIn(text);
        const bool areCells = std::ranges::all_of(
            cells, [](const QString &cell) { return wholeNumber(cell) || isKeyAnswer(cell); });
        if (const std::optional<GivenAnswer> entry =
                areCells && cells.size() > 2 && text.count(u'\t') > 1 ? std::nullopt : answerInWords(line))
            return isWaiting(entry->number) || !line.leadsOn() ? std::optional(QList{*entry}) : std::nullopt;
        const std::optional<QList<GivenAnswer>> entries =
            areCells && cells.size() > (holdsLetterList(text) ? 1 : 0) ? m_table.read(cells) : std::nullopt;
        return entries ? entries : lettersIn(text);
    }

    /// "7. B) Nile" or "7 → Nile"
    static std::optional<GivenAnswer> answerInWords(const QuizLine &line)
    {
        static const QRegularExpression pointed(
            uR"(^[\s•*-]*+(\d{1,4}+)\s*+(?:[→⇒:=–—.)]|[-=]>|- )\s*+(?=\S))"_s);
        if (line.questionNumber)
            return line.body().hasWords() ? std::optional(GivenAnswer{line.questionNumber, line.body()})
                                          : std::nullopt;
        const QRegularExpressionMatch match = pointed.match(line.text);
        if (!match.hasMatch())
            return std::nullopt;
        return GivenAnswer{wholeNumber(match.capturedView(1)), line.mid(match.capturedEnd()).trimmed()};
    }

    QuizLines &m_lines;
    KeyTable m_table;
    QHash<int, int> m_waiting; ///< How many questions of each number no key has answered.
    qsizetype m_questionsSinceAnswer = 0;
    qsizetype m_lastEntry = -1;
    bool m_isNumbered = false;
    bool m_isOpen = false;
};

} // namespace

void markKeys(QuizLines &lines)
{
    KeyFinder(lines).find();
}

} // namespace hotseat
