#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <optional>

namespace hotseat {

/// What stands in a prompt where a word is missing.
constexpr QLatin1StringView gapMark("_____");
/// It cannot be seen, and keeps the text after it from being taken for a label or a sign.
constexpr QChar wordJoiner(0x2060);

/// The lines of a text without their ends, which may be LF, CRLF or CR in any mixture.
QList<QStringView> splitLines(QStringView text);
/// The number, from 1, of the line that `text` ends on.
int countLines(QStringView text);

bool isBlank(QStringView text);
/// Turns each line break, with the spaces around it, into one space.
QString onOneLine(const QString &text);
/// The start of a text, short enough to quote in a message.
QString excerpt(QStringView text);

/// Where `sign` first stands without a backslash before it; -1 for nowhere.
qsizetype findUnescaped(QStringView text, QStringView sign, qsizetype from = 0);

/// The characters from `at` on that belong together. `at` moves past them.
template <typename Belongs>
QStringView takeWhile(QStringView text, qsizetype &at, Belongs belongs)
{
    const qsizetype start = at;
    while (at < text.size() && belongs(text[at]))
        ++at;
    return text.sliced(start, at - start);
}

/// A pattern whose \w, \d and \s know every script.
QRegularExpression unicodePattern(const QString &pattern);

/// A form in which letter case, spacing, the style of quotes and the coding of accents make no difference.
QString comparable(QStringView text);
/// The option with this text: exactly, or else the only one that is comparable() to it.
std::optional<int> findOption(const QStringList &options, QStringView text);
/// 0 for "A", "a", "a)" or "(A)".
std::optional<int> indexOfLetter(QStringView text);
/// The value of up to nine digits of any script, also when a spreadsheet added ".0".
std::optional<int> wholeNumber(QStringView text);
/// The same with or without a full stop after it, as in a numbered list.
std::optional<int> itemNumber(QStringView text);

/// The fewest digits that give this number back.
QString shortestFigure(double number);

/// From "1" to "15", or a word such as "Easy".
std::optional<int> levelFromText(QStringView text);

} // namespace hotseat
