#include "formats/table/numberformat.h"

#include <QDate>
#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// A piece of a format code: text to show, or a code such as "yyyy", "[h]" or "#,##0.00".
struct Token {
    QString text;
    bool isLiteral = false;

    bool is(char16_t letter) const { return !isLiteral && text.startsWith(QChar(letter)); }
};

using Tokens = QList<Token>;

/// The code's sections: for positive numbers, negative ones and zero.
QList<Tokens> sectionsOf(const QString &code)
{
    static const QRegularExpression piece(
        uR"re("(?<quoted>[^"]*)"|\\(?<escaped>.)|\[\$(?<currency>[^\]-]*)[^\]]*\]|(?<space>_.)|)re"
        uR"re((?<code>general|am/pm|a/p|\[(?:h+|m+|s+)\]|y+|m+|d+|h+|s+(?:\.0+)?|[#0?]+ +[#0?]+/[#?\d]+|[#0?]+/[#?\d]+|)re"
        uR"re(\.?[#0?][#0?,.]*(?:e[+-]0+)?|[%@;])|\[[^\]]*\]|\*.|(?<other>.))re"_s,
        QRegularExpression::CaseInsensitiveOption);
    QList<Tokens> sections(1);
    for (const QRegularExpressionMatch &match : piece.globalMatch(code.left(255))) {
        const QString found = match.captured(u"code").toLower();
        if (found == u";")
            sections.append(Tokens());
        else if (!found.isEmpty())
            sections.last().append({found, false});
        else if (match.capturedLength(u"space") > 0)
            sections.last().append({u" "_s, true});
        else
            sections.last().append({match.captured(u"quoted") + match.captured(u"escaped")
                                        + match.captured(u"currency") + match.captured(u"other"),
                                    true});
    }
    return sections;
}

QString general(double value, const QLocale &locale)
{
    constexpr double longestWhole = 1e15;
    if (value == std::trunc(value) && std::abs(value) < longestWhole)
        return QString::number(static_cast<qint64>(value));
    const bool isPlain = std::abs(value) >= 1e-9 && std::abs(value) < longestWhole;
    const double rounded = QString::number(value, 'g', std::abs(value) < 1e6 ? 10 : 15).toDouble();
    return QString::number(rounded, isPlain ? 'f' : 'E', QLocale::FloatingPointShortest)
        .replace(u'.', locale.decimalPoint());
}

QString padded(qint64 value, qsizetype digits)
{
    return QString::number(value).rightJustified(digits, u'0');
}

QString fraction(double value, const QString &code)
{
    const QString under = code.section(u'/', 1);
    const bool isFixed = under.toInt() > 0;
    const int largest =
        isFixed ? under.toInt() : static_cast<int>(std::pow(10, std::min<qsizetype>(under.size(), 3))) - 1;
    qint64 denominator = isFixed ? std::min(largest, 10'000) : 1;
    const auto error = [&](qint64 parts) {
        return std::abs(value - std::round(value * double(parts)) / double(parts));
    };
    for (int parts = 2; !isFixed && parts <= largest; ++parts) {
        if (error(parts) < error(denominator) - 1e-12)
            denominator = parts;
    }
    qint64 numerator = std::llround(value * double(denominator));
    const qint64 whole = code.contains(u' ') ? numerator / denominator : 0;
    numerator -= whole * denominator;
    if (numerator == 0)
        return QString::number(whole);
    return (whole > 0 ? QString::number(whole) + u' ' : QString())
           + u"%1/%2"_s.arg(numerator).arg(denominator);
}

QString decimal(double value, QString code, const QLocale &locale)
{
    QString exponent;
    if (const qsizetype at = code.indexOf(u'e'); at >= 0) {
        const int places = static_cast<int>(code.first(at).section(u'.', 1).size());
        const QStringList parts = QString::number(value, 'e', places).split(u'e');
        const int power = parts.value(1).toInt();
        exponent = (power < 0              ? u"E-"_s
                    : code[at + 1] == u'+' ? u"E+"_s
                                           : u"E"_s)
                   + padded(std::abs(power), code.size() - at - 2);
        value = parts[0].toDouble();
        code.truncate(at);
    }
    for (; code.endsWith(u','); code.chop(1))
        value /= 1000;
    const QString before = code.section(u'.', 0, 0);
    const QString after = code.section(u'.', 1);
    // Excel rounds 2.5 and 1.005 up, as their decimal digits say.
    const QString digits = QString::number(value * (1 + 1e-15), 'f', static_cast<int>(after.size()));
    QString whole = digits.section(u'.', 0, 0);
    QString part = digits.section(u'.', 1);
    while (part.size() > after.count(u'0') && part.endsWith(u'0'))
        part.chop(1);
    whole = (whole == u"0" ? QString() : whole).rightJustified(before.count(u'0'), u'0');
    for (qsizetype at = whole.size() - 3; before.contains(u',') && at > 0; at -= 3)
        whole.insert(at, locale.groupSeparator());
    return whole + (part.isEmpty() ? QString() : locale.decimalPoint() + part) + exponent;
}

QString asNumber(double value, const Tokens &tokens, const QLocale &locale)
{
    const auto isDigits = [](const Token &token) {
        return token.is(u'0') || token.is(u'#') || token.is(u'?') || token.is(u'.');
    };
    for (const Token &token : tokens)
        value *= token.is(u'%') ? 100 : 1;
    // In "000-0000" the digits fill the groups from the right.
    QString digits = std::ranges::count_if(tokens, isDigits) > 1 ? QString::number(value, 'f', 0) : QString();
    const bool isSpread = !digits.isEmpty();
    const auto first = std::ranges::find_if(tokens, isDigits) - tokens.begin();
    QString text;
    for (qsizetype index = tokens.size() - 1; index >= 0; --index) {
        const Token &token = tokens[index];
        if (token.is(u'g') || token.is(u'@')) {
            text.prepend(general(value, locale));
        } else if (!isDigits(token)) {
            text.prepend(token.text);
        } else if (isSpread) {
            const QString group = index == first ? digits : digits.right(token.text.size());
            digits.chop(group.size());
            text.prepend(group.rightJustified(token.text.count(u'0'), u'0'));
        } else {
            text.prepend(token.text.contains(u'/') ? fraction(value, token.text)
                                                   : decimal(value, token.text, locale));
        }
    }
    return text;
}

/// "m" is minutes after hours or before seconds, and otherwise the month.
bool meansMinutes(const Tokens &tokens, qsizetype index)
{
    const auto neighbour = [&](qsizetype step) {
        qsizetype at = index + step;
        while (tokens.value(at).isLiteral)
            at += step;
        return tokens.value(at).text;
    };
    return tokens[index].text.size() <= 2 && (neighbour(-1).contains(u'h') || neighbour(1).startsWith(u's'));
}

QString asDate(double value, const Tokens &tokens, Epoch epoch, const QLocale &locale)
{
    constexpr qint64 day = 86'400;
    const bool showsFractions = std::ranges::any_of(
        tokens, [](const Token &token) { return token.is(u's') && token.text.contains(u'.'); });
    const qint64 milliseconds = std::llround(value * day * 1000);
    const qint64 seconds = (milliseconds + (showsFractions ? 0 : 500)) / 1000;
    // Excel counts a 29 February 1900 that never was.
    const QDate date = (epoch == Epoch::Of1904 ? QDate(1904, 1, 1) : QDate(1899, 12, value < 61 ? 31 : 30))
                           .addDays(seconds / day);
    const qint64 hour = seconds % day / 3600;
    const bool hasAmPm = std::ranges::any_of(tokens, [](const Token &token) { return token.is(u'a'); });

    QString text;
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        const Token &token = tokens[index];
        const qsizetype size = token.text.size();
        const auto names = size == 4 ? QLocale::LongFormat : QLocale::ShortFormat;
        if (token.is(u'y'))
            text += size > 2 ? padded(date.year(), 4) : padded(date.year() % 100, 2);
        else if (token.is(u'm') && meansMinutes(tokens, index))
            text += padded(seconds / 60 % 60, size);
        else if (token.is(u'm'))
            text += size > 2 ? locale.monthName(date.month(), names) : padded(date.month(), size);
        else if (token.is(u'd'))
            text += size > 2 ? locale.dayName(date.dayOfWeek(), names) : padded(date.day(), size);
        else if (token.is(u'h'))
            text += padded(hasAmPm ? (hour + 11) % 12 + 1 : hour, size);
        else if (token.is(u's'))
            text += padded(seconds % 60, token.text.count(u's'))
                    + (showsFractions ? locale.decimalPoint()
                                            + padded(milliseconds % 1000, 3).left(token.text.count(u'0'))
                                      : QString());
        else if (token.is(u'['))
            text += padded(seconds
                               / (token.text[1] == u'h'   ? 3600
                                  : token.text[1] == u'm' ? 60
                                                          : 1),
                           size - 2);
        else if (token.is(u'a'))
            text += (hour < 12 ? u"AM"_s : u"PM"_s).left(size / 2);
        else if (!token.is(u'@'))
            text += token.text;
    }
    return text;
}

} // namespace

QString builtInNumberFormat(int id, const QLocale &locale)
{
    constexpr std::pair<int, QStringView> codes[] = {{1, u"0"},
                                                     {2, u"0.00"},
                                                     {3, u"#,##0"},
                                                     {4, u"#,##0.00"},
                                                     {5, u"$#,##0;($#,##0)"},
                                                     {6, u"$#,##0;($#,##0)"},
                                                     {7, u"$#,##0.00;($#,##0.00)"},
                                                     {8, u"$#,##0.00;($#,##0.00)"},
                                                     {9, u"0%"},
                                                     {10, u"0.00%"},
                                                     {11, u"0.00E+00"},
                                                     {12, u"# ?/?"},
                                                     {13, u"# ?\?/??"},
                                                     {15, u"d-mmm-yy"},
                                                     {16, u"d-mmm"},
                                                     {17, u"mmm-yy"},
                                                     {18, u"h:mm AM/PM"},
                                                     {19, u"h:mm:ss AM/PM"},
                                                     {20, u"h:mm"},
                                                     {21, u"h:mm:ss"},
                                                     {37, u"#,##0;(#,##0)"},
                                                     {38, u"#,##0;(#,##0)"},
                                                     {39, u"#,##0.00;(#,##0.00)"},
                                                     {40, u"#,##0.00;(#,##0.00)"},
                                                     {45, u"mm:ss"},
                                                     {46, u"[h]:mm:ss"},
                                                     {47, u"mm:ss.0"},
                                                     {48, u"0.0E+0"}};
    for (const auto &[known, code] : codes) {
        if (id == known)
            return code.toString();
    }
    // Excel shows these in the order of the user's own country. The high ones are East Asian dates.
    const bool isDate = id == 14 || id == 22 || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
    if (!isDate)
        return {};
    static const QRegularExpression year(u"y+"_s);
    const QString date =
        locale.language() == QLocale::C
            ? u"m/d/yyyy"_s
            : locale.dateFormat(QLocale::ShortFormat).replace(year, u"yyyy"_s).replace(u'\'', u'"');
    return id == 22 ? date + u" h:mm"_s : date;
}

QString formattedNumber(double value, const QString &code, Epoch epoch, const QLocale &locale)
{
    constexpr double lastDay = 2'958'465;
    if (code.isEmpty() || code.compare(u"general", Qt::CaseInsensitive) == 0 || !(std::abs(value) < 1e14))
        return general(value, locale);
    const QList<Tokens> sections = sectionsOf(code);
    const qsizetype section = value < 0 && sections.size() > 1    ? 1
                              : value == 0 && sections.size() > 2 ? 2
                                                                  : 0;
    const Tokens &tokens = sections[section];
    const bool isDate = std::ranges::any_of(tokens, [](const Token &token) {
        return !token.isLiteral && QStringView(u"ymdhs[").contains(token.text[0]);
    });
    if (isDate)
        return value >= 0 && value <= lastDay ? asDate(value, tokens, epoch, locale) : general(value, locale);
    const QString text = asNumber(std::abs(value), tokens, locale).trimmed();
    if (text.isEmpty())
        return general(value, locale);
    return value < 0 && section == 0 ? u'-' + text : text;
}

} // namespace hotseat
