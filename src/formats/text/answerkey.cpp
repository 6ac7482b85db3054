#include "formats/text/answerkey.h"

#include "formats/plaintext.h"
#include "formats/text/linekinds.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Kind = QuizLine::Kind;

bool isKeyLetter(QStringView text)
{
    constexpr int mostOptions = 8;
    return (text.size() == 1 && labelIndex(text[0]).value_or(mostOptions) < mostOptions)
           || truthOf(text).has_value() || (!text[0].isDigit() && namesSeveralOptions(text));
}

/// "1-5 BCADA  6-10 …"
QList<KeyEntry> rangesIn(const QString &text)
{
    static const QRegularExpression range(
        uR"((\d{1,4}) ?[-–—~～]{1,2} ?(\d{1,4})[:：.]?\s*+((?:[A-H][\s\x{A0},]*+){2,20}+))"_s);
    QList<KeyEntry> entries;
    for (const QRegularExpressionMatch &match : range.globalMatch(text)) {
        const QString letters = labelsListedIn(match.capturedView(3));
        int number = match.capturedView(1).toInt();
        if (match.capturedView(2).toInt() - number + 1 != letters.size())
            return {};
        for (const QChar letter : letters)
            entries.append({number++, StyledText::of(letter)});
    }
    return entries;
}

/// The entries of a line such as "1. B  2. C  3-A"; none when it has any other text.
QList<KeyEntry> entriesIn(const QString &text)
{
    static const QRegularExpression entry(
        uR"(\G[\s,;|，；]*+(?:\p{L}{1,8}\.? ?)?(\d{1,5}+) ?[.):=–．、：|-]?\s*+\(?)"
        uR"(([A-Ha-h](?:, ?[A-Ha-h](?![\p{L}\d]))++|\p{L}{1,12}+|[√×✓✗]|\d++(?:\.\d++)?)\)?\.?)"_s);
    QList<KeyEntry> entries;
    qsizetype end = 0;
    qsizetype others = 0;
    for (const QRegularExpressionMatch &match : entry.globalMatch(text)) {
        others += isKeyLetter(match.capturedView(2)) ? 0 : 1;
        entries.append({match.capturedView(1).toInt(), StyledText::of(match.captured(2))});
        end = match.capturedEnd();
    }
    const bool isAll = std::ranges::none_of(QStringView(text).sliced(end),
                                            [](QChar character) { return character.isLetterOrNumber(); });
    // Answers in words or numbers may stand among the letters.
    const bool countsByOne =
        std::ranges::adjacent_find(
            entries, [](const KeyEntry &one, const KeyEntry &next) { return next.number != one.number + 1; })
        == entries.end();
    const bool isKey = isAll && end > 0 && (others == 0 || (countsByOne && 2 * others <= entries.size()));
    return isKey ? entries : rangesIn(text);
}

/// The cells of a row that is typed as one line, without the words that head it.
QStringList cellsIn(const QString &text)
{
    static const QRegularExpression gap(uR"([\s|.:]++)"_s);
    QStringList cells = text.left(1000).split(gap, Qt::SkipEmptyParts);
    for (int words = 0; words < 2 && cells.size() > 2 && !wholeNumber(cells[0]) && !isKeyLetter(cells[0]);
         ++words)
        cells.removeFirst();
    return cells;
}

bool isKeyNumber(const QString &cell)
{
    return wholeNumber(cell).has_value();
}

} // namespace

bool holdsKey(const QuizLine &line)
{
    return entriesIn(line.text).size() > 1;
}

bool startsKey(const QuizLines &lines, qsizetype at)
{
    constexpr qsizetype longestRow = 30;
    const auto isEntry = [&](qsizetype index) {
        return index < lines.size() && lines[index].kind == Kind::Text
               && !entriesIn(lines[index].text).isEmpty();
    };
    if (holdsKey(lines[at]) || (isEntry(at) && isEntry(at + 1)))
        return true;
    // "1. B) Nile"
    const auto isLabelled = [&](qsizetype index) {
        const std::optional<Label> label =
            index < lines.size() && lines[index].kind == Kind::Text && lines[index].questionNumber
                ? labelAt(lines[index].body().text)
                : std::nullopt;
        return label && label->isPunctuatedLetter();
    };
    if (isLabelled(at) && isLabelled(at + 1))
        return true;
    // A table has its numbers and its letters in cells of their own.
    qsizetype numbers = 0;
    qsizetype letters = 0;
    for (qsizetype index = at;
         index < std::min(lines.size(), at + longestRow) && lines[index].kind != Kind::Option; ++index) {
        const QStringList cells = cellsIn(lines[index].text);
        const auto moreNumbers = std::ranges::count_if(cells, isKeyNumber);
        const auto moreLetters = std::ranges::count_if(cells, isKeyLetter);
        const bool headsRow = numbers > 2 && letters == 0 && !lines[index].sharesRow && cells.size() < 3;
        if ((moreNumbers + moreLetters < cells.size() && !headsRow) || numbers + moreNumbers == 0)
            break;
        numbers += moreNumbers;
        letters += moreLetters;
    }
    return numbers > 2 && letters > 2;
}

AnswerKey::AnswerKey(const QuizLines &lines)
    : m_lines(lines)
{
}

void AnswerKey::close()
{
    m_isOpen = false;
    m_numbers.clear();
}

/// Whether options come before the next numbered line, which makes this one a question.
bool AnswerKey::leadsToOptions(qsizetype from) const
{
    constexpr qsizetype longestPrompt = 40;
    for (qsizetype at = from + 1; at < std::min(m_lines.size(), from + longestPrompt); ++at) {
        if (m_lines[at].kind == Kind::Option || m_lines[at].startsQuestion)
            return m_lines[at].kind == Kind::Option;
    }
    return false;
}

std::optional<QList<KeyEntry>> AnswerKey::readCells(const QString &text)
{
    const QStringList cells = cellsIn(text);
    QList<KeyEntry> entries;
    if (std::ranges::all_of(cells, isKeyNumber)) {
        for (const QString &cell : cells)
            m_numbers.append(*wholeNumber(cell));
    } else if (cells.size() <= m_numbers.size() && std::ranges::all_of(cells, isKeyLetter)) {
        for (const QString &cell : cells)
            entries.append({m_numbers.takeFirst(), StyledText::of(cell)});
    } else {
        return std::nullopt;
    }
    return entries;
}

std::optional<QList<KeyEntry>> AnswerKey::read(const QuizLine &line)
{
    if (line.kind == Kind::Answer) {
        const QString text = line.body().plain();
        if (const QList<KeyEntry> entries = entriesIn(text); entries.size() > 1)
            return entries;
        return m_numbers.isEmpty() ? std::nullopt : readCells(text);
    }
    if (!m_isOpen && !startsKey(m_lines, line.position))
        return std::nullopt;
    const QString text = line.plain().trimmed();
    if (const QList<KeyEntry> entries = entriesIn(text); !entries.isEmpty())
        return entries;
    if (line.questionNumber && line.body().hasWords()) {
        QuizLine rest{{line.body()}};
        noteField(rest);
        if (leadsToOptions(line.position))
            return std::nullopt;
        return QList<KeyEntry>{{*line.questionNumber, rest.kind == Kind::Answer ? rest.body() : line.body()}};
    }
    if (line.startsQuestion && leadsToOptions(line.position))
        return std::nullopt;
    if (const auto entries = readCells(text))
        return entries;
    const Heading heading = headingOf(text);
    const bool headsColumn = heading.isExact && heading.kind != Heading::Kind::Unknown && heading.hasWord;
    return headsColumn ? std::optional(QList<KeyEntry>()) : std::nullopt;
}

} // namespace hotseat
