#include "lookup/splitter.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace hotseat::lookup {

namespace {

bool isApostrophe(QChar character)
{
    return character == u'\'' || character == u'’';
}

bool isUnspaced(QChar character)
{
    if (character.unicode() < 0xe00 || character.isDigit())
        return false;
    switch (character.script()) {
    case QChar::Script_Han:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
    case QChar::Script_Thai:
    case QChar::Script_Lao:
    case QChar::Script_Khmer:
    case QChar::Script_Myanmar:
        return true;
    default:
        return character == u'ー';
    }
}

bool isWordCharacter(QChar character)
{
    return character.isLetterOrNumber() || character.isMark();
}

/// Walks through a text once, and notes its words and where its sentences end.
class Splitter
{
public:
    Splitter(const QString &text, const Language &language)
        : m_text(text)
        , m_characters(text.constData())
        , m_size(int(text.size()))
        , m_language(language)
    {
    }

    QList<Word> split()
    {
        for (int position = 0; position < m_size;) {
            const QChar character = at(position);
            if (character == u' ') {
                ++position;
            } else if (character == u'%' || character == u'٪') {
                add(wordWithStem(u"percent"_s), position, position + 1);
                ++position;
            } else if (!isWordCharacter(character)) {
                m_sentence += endsSentence(position++) ? 1 : 0;
            } else if (character.isDigit()) {
                const std::optional<int> endOfDate = addDate(position);
                position = endOfDate ? *endOfDate : addNumber(position);
            } else {
                position = isUnspaced(character) ? addUnspaced(position) : addSpaced(position);
            }
        }
        return m_words;
    }

private:
    QChar at(int position) const
    {
        return position >= 0 && position < m_size ? m_characters[position] : u' ';
    }

    bool endsSentence(int position) const
    {
        if (QStringView(u"。！？।؟").contains(at(position)))
            return true;
        if (!QStringView(u".!?").contains(at(position)))
            return false;
        const int gap = QStringView(u"\"”»)").contains(at(position + 1)) ? position + 2 : position + 1;
        // Extracts sometimes lose the space between two sentences.
        const bool isGlued = at(gap).isUpper() && (at(gap + 1).isLower() || at(gap + 1).isSpace());
        if (!isGlued && (!at(gap).isSpace() || at(gap + 1).isLower()))
            return false;
        if (m_words.isEmpty() || m_words.last().end != position)
            return true;
        // "St. Helens", "T. S. Eliot", "c. 1500"
        const QStringView last = m_words.last().in(m_text);
        const bool isAbbreviation = (last.size() == 1 && last.front().isLetter())
                                    || (last.size() == 2 && last.front().isUpper() && last.back().isLower());
        return !isAbbreviation;
    }

    void add(Word word, int start, int end)
    {
        word.start = start;
        word.end = end;
        word.sentence = m_sentence;
        m_words.append(std::move(word));
    }

    bool separatesThousands(int position) const
    {
        const QStringView separators = m_language.isEnglish() ? u",\u00a0\u202f" : u",. \u00a0\u202f'’٬";
        return at(position + 1).isDigit() && at(position + 2).isDigit() && at(position + 3).isDigit()
               && !at(position + 4).isDigit() && separators.contains(at(position));
    }

    bool isDecimalPoint(int position) const
    {
        return QStringView(m_language.isEnglish() ? u"." : u".,٫").contains(at(position))
               && at(position + 1).isDigit();
    }

    /// "1945-02-06" and "6.2.1945" become the three words of "6 February 1945".
    std::optional<int> addDate(int start)
    {
        constexpr int longestDate = 11;
        static const QRegularExpression pattern(
            uR"(^(?|(\d{4})-(\d\d)-(\d\d)|(\d\d?)[./](\d\d?)[./](\d{4}))(?!\d))"_s);
        const QRegularExpressionMatch match = pattern.match(m_text.mid(start, longestDate));
        const int month = match.capturedView(2).toInt();
        if (month < 1 || month > 12)
            return {};
        for (int part = 1; part <= 3; ++part) {
            const QString letters =
                part == 2 ? m_language.monthName(month) : QString::number(match.capturedView(part).toInt());
            add(m_language.wordFor(letters), start + int(match.capturedStart(part)),
                start + int(match.capturedEnd(part)));
        }
        return start + int(match.capturedEnd());
    }

    /// Every way to write a number gives the same stem. A unit that follows without a space is another word.
    int addNumber(int start)
    {
        QString digits;
        bool hasPoint = false;
        int end = start;
        for (int run = 0;; ++end) {
            if (at(end).isDigit()) {
                digits += QChar(u'0' + at(end).digitValue());
                ++run;
            } else if (!hasPoint && run <= 3 && digits != u"0" && separatesThousands(end)) {
                run = 0;
            } else if (!hasPoint && isDecimalPoint(end)) {
                digits += u'.';
                hasPoint = true;
            } else {
                break;
            }
        }
        while (hasPoint && (digits.endsWith(u'0') || digits.endsWith(u'.'))) {
            hasPoint = !digits.endsWith(u'.');
            digits.chop(1);
        }
        static const QStringList ordinalEndings{u"st"_s, u"nd"_s, u"rd"_s, u"th"_s};
        if (m_language.isEnglish() && at(end).isLetter()) {
            if (!at(end + 2).isLetter() && ordinalEndings.contains(m_text.mid(end, 2))) {
                digits += "th"_L1;
                end += 2;
            } else if (at(end) == u's' && !at(end + 1).isLetter()) {
                digits += at(end++); // A decade.
            }
        }
        add(wordWithStem(digits), start, end);
        return end;
    }

    int addSpaced(int start)
    {
        int end = start;
        bool hasApostrophe = false;
        for (;; ++end) {
            const QChar character = at(end);
            if (isWordCharacter(character) && !isUnspaced(character))
                continue;
            // English keeps "isn't" whole; French must split "l'Italie".
            if (!m_language.isEnglish() || !isApostrophe(character) || !at(end + 1).isLetter())
                break;
            hasApostrophe = true;
        }
        QString letters = m_text.sliced(start, end - start);
        if (hasApostrophe) {
            if (isApostrophe(at(end - 2)) && at(end - 1) == u's')
                letters.chop(1);
            letters.removeIf(isApostrophe);
        }
        if (const Word &word = m_language.wordFor(letters); !word.stem.isEmpty())
            add(word, start, end);
        return end;
    }

    /// A Han character has a meaning of its own. Letters of the other scripts are taken in overlapping pairs.
    int addUnspaced(int start)
    {
        const QChar::Script script = at(start).script();
        const auto continuesRun = [&](int position) {
            return script != QChar::Script_Han && isUnspaced(at(position)) && isWordCharacter(at(position))
                   && (at(position).script() == script || at(position) == u'ー');
        };
        int runEnd = start + 1;
        while (continuesRun(runEnd))
            ++runEnd;
        const int length = std::min(2, runEnd - start);
        for (int position = start; position + length <= runEnd; ++position) {
            Word word = wordWithStem(m_text.sliced(position, length));
            word.isFiller = script == QChar::Script_Hiragana;
            word.isUnspaced = true;
            add(word, position, position + length);
        }
        return runEnd;
    }

    const QString &m_text;
    const QChar *m_characters;
    int m_size;
    const Language &m_language;
    QList<Word> m_words;
    int m_sentence = 0;
};

} // namespace

QList<Word> splitWords(const QString &text, const Language &language)
{
    return Splitter(text, language).split();
}

} // namespace hotseat::lookup
