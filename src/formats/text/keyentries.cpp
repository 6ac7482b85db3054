#include "formats/text/keyentries.h"

#include "formats/plaintext.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Kind = QuizLine::Kind;

/// "1-5 BCADA  6-10 …"
QList<GivenAnswer> rangesIn(const QString &text)
{
    static const QRegularExpression range = unicodePattern(
        uR"((\d{1,4}) ?[-–—~～]{1,2} ?(\d{1,4})[:：.)）、]?\s*+((?:[(（]?[A-HT√×✓✗对错][\s,，、)）]*+){2,40}+|(?:[a-e][\s,]*+){2,40}+(?!\p{L})))"_s);
    static const QRegularExpression gap = unicodePattern(uR"([\s,，、()（）]++)"_s);
    QList<GivenAnswer> entries;
    for (const QRegularExpressionMatch &match : range.globalMatch(text)) {
        int number = match.capturedView(1).toInt();
        const int count = match.capturedView(2).toInt() - number + 1;
        QStringList answers = match.captured(3).split(gap, Qt::SkipEmptyParts);
        if (answers.size() != count)
            answers = answers.join(QString()).split(QString(), Qt::SkipEmptyParts);
        if (answers.size() != count)
            return {};
        for (const QString &answer : std::as_const(answers))
            entries.append({number++, StyledText::of(answer)});
    }
    return entries;
}

QList<GivenAnswer> listedEntriesIn(const QString &text, KeyTrust trust)
{
    static const QRegularExpression entry = unicodePattern(
        uR"(\G[\s,;|，；、•*-]*+(?:\p{L}{1,9}\.? ?)?\(?(\d{1,5}+)\s?((?:[.):=–—．、：）|→⇒>-]\s?){0,2}+)\s*+[(（]?)"
        uR"(([A-Ha-hА-Еа-е](?:, ?[A-Ha-hА-Еа-е](?![\p{L}\d]))++|\p{L}{1,12}+|[√×✓✗?]|\d++(?:\.\d++)?)[)）]?\.?)"_s);
    QList<GivenAnswer> entries;
    qsizetype end = 0;
    qsizetype others = 0;
    for (const QRegularExpressionMatch &match : entry.globalMatch(text)) {
        const QStringView answer = match.capturedView(3);
        const bool isPosition =
            trust == KeyTrust::BelowHeading && answer.size() == 1 && match.capturedLength(2) > 0;
        others += isKeyAnswer(answer) || isPosition ? 0 : 1;
        entries.append({match.capturedView(1).toInt(), StyledText::of(answer.toString())});
        end = match.capturedEnd();
    }
    const bool isAll = std::ranges::none_of(QStringView(text).sliced(end),
                                            [](QChar character) { return character.isLetterOrNumber(); });
    // Answers in words or numbers may stand among the letters.
    const bool countsByOne = std::ranges::adjacent_find(entries,
                                                        [](const GivenAnswer &one, const GivenAnswer &next) {
                                                            return next.number != *one.number + 1;
                                                        })
                             == entries.end();
    return isAll && (others == 0 || (countsByOne && 2 * others <= entries.size())) ? entries
                                                                                   : QList<GivenAnswer>();
}

bool isKeyNumber(const QString &cell)
{
    return wholeNumber(cell).has_value();
}

} // namespace

bool isKeyAnswer(QStringView text)
{
    constexpr int mostOptions = 8;
    text = text.trimmed();
    return (text.size() == 1 && labelIndex(text[0]).value_or(mostOptions) < mostOptions)
           || truthOf(text).has_value()
           || (text.size() > 1 && !text[0].isDigit() && namesSeveralOptions(text));
}

bool writesTruth(QStringView text)
{
    return truthOf(text).has_value() && (text.size() > 1 || !text[0].isLower());
}

bool holdsLetterList(const QString &text)
{
    static const QRegularExpression list(
        uR"(^\s*+(?:(?:[A-Ha-hА-Еа-е](?:[\s,;.-]++|$)){4,}+|[A-E]{5,}+(?:\s++[A-E]++)*+\s*+)$)"_s);
    if (!text.contains(list))
        return false;
    QString letters = labelsListedIn(text);
    std::ranges::sort(letters);
    return std::ranges::adjacent_find(letters) != letters.end();
}

QList<GivenAnswer> entriesIn(const QString &text, KeyTrust trust)
{
    static const QRegularExpression variant(uR"(^[^:：]{1,30}+[:：]|^\D{1,20}+\d\d?\.(?=\s*+\d))"_s);
    if (std::ranges::none_of(text, [](QChar each) { return each.isDigit(); }))
        return {};
    if (const QList<GivenAnswer> entries = listedEntriesIn(text, trust); !entries.isEmpty())
        return entries;
    if (const QRegularExpressionMatch match = variant.match(text);
        match.hasMatch() && trust == KeyTrust::BelowHeading) {
        if (const QList<GivenAnswer> entries = listedEntriesIn(text.sliced(match.capturedEnd()), trust);
            entries.size() > 2)
            return entries;
    }
    return rangesIn(text);
}

QStringList typedCellsIn(const QString &text)
{
    static const QRegularExpression gap(uR"([\s|.:]++)"_s);
    QStringList cells = text.left(1000).split(gap, Qt::SkipEmptyParts);
    for (int words = 0; words < 2 && cells.size() > 2 && !wholeNumber(cells[0]) && !isKeyAnswer(cells[0]);
         ++words)
        cells.removeFirst();
    return cells;
}

bool holdsKey(const QuizLine &line)
{
    return entriesIn(line.text).size() > 1;
}

bool startsKey(const QuizLines &lines, qsizetype at)
{
    constexpr qsizetype longestRow = 30;
    const auto isEntry = [&](qsizetype index) {
        return kindAt(lines, index) == Kind::Text && !entriesIn(lines[index].text).isEmpty();
    };
    if (holdsKey(lines[at]) || (isEntry(at) && isEntry(at + 1)))
        return true;
    // "1. B) Nile"
    const auto isLabelled = [&](qsizetype index) {
        return kindAt(lines, index) == Kind::Text && lines[index].questionNumber
               && letterAt(lines[index].body().text);
    };
    if (isLabelled(at) && isLabelled(at + 1))
        return true;
    // A table has its numbers and its letters in cells of their own.
    qsizetype numbers = 0;
    qsizetype letters = 0;
    for (qsizetype index = at;
         index < std::min(lines.size(), at + longestRow) && lines[index].kind != Kind::Option; ++index) {
        const QStringList cells = typedCellsIn(lines[index].text);
        const auto moreNumbers = std::ranges::count_if(cells, isKeyNumber);
        const auto moreLetters = std::ranges::count_if(cells, isKeyAnswer);
        const bool headsRow = numbers > 2 && letters == 0 && !lines[index].sharesRow && cells.size() < 3;
        if ((moreNumbers + moreLetters < cells.size() && !headsRow) || numbers + moreNumbers == 0)
            break;
        numbers += moreNumbers;
        letters += moreLetters;
    }
    return numbers > 2 && letters > 2;
}

} // namespace hotseat
