#include "core/typedanswers.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// Letters added, lost, changed, or swapped with their neighbour.
int slipsBetween(QStringView one, QStringView other)
{
    std::vector<int> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<int> above = row;
    for (qsizetype i = 1; i <= one.size(); ++i) {
        const std::vector<int> twoAbove = std::exchange(above, row);
        row[0] = static_cast<int>(i);
        for (qsizetype j = 1; j <= other.size(); ++j) {
            row[j] =
                std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (one[i - 1] == other[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

/// With ASCII digits and signs, "½" as " 1/2" and "10⁸" as "10^8".
QString inAscii(const QString &text)
{
    static const QRegularExpression fraction(u"[¼-¾⅐-⅞]"_s);
    static const QRegularExpression power(u"[⁺⁻]?[⁰¹²³⁴-⁹]+"_s);
    QString result = text;
    for (const auto &[pattern, lead] : {std::pair(&fraction, u' '), std::pair(&power, u'^')}) {
        if (const qsizetype at = result.indexOf(*pattern); at >= 0)
            result.insert(at, lead);
    }
    result = result.normalized(QString::NormalizationForm_KC);
    result.removeIf([](QChar character) { return character.category() == QChar::Other_Format; });
    constexpr QStringView signs = u"−–—⁄٫٬،’×·*";
    constexpr QStringView plain = u"---/.','xxx";
    for (QChar &character : result) {
        if (character.isDigit())
            character = QChar(u'0' + character.digitValue());
        else if (const qsizetype sign = signs.indexOf(character); sign >= 0)
            character = plain[sign];
    }
    return result.simplified().toCaseFolded();
}

std::optional<double> decimal(QString digits)
{
    static const QRegularExpression simple(uR"(^(\d+[.,]?\d*|[.,]\d+)$)"_s);
    static const QRegularExpression grouped(uR"(^[1-9]\d{0,2}([.,' ])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$)"_s);
    const QRegularExpressionMatch groups = grouped.match(digits);
    const bool isSimple = simple.match(digits).hasMatch();
    if (groups.hasMatch() && (!isSimple || digits.endsWith("000"_L1)))
        digits.remove(groups.captured(1));
    else if (!isSimple)
        return std::nullopt;
    return digits.replace(u',', u'.').toDouble();
}

std::optional<double> bareNumber(const QString &text)
{
    static const QRegularExpression number(
        uR"(^([+-]?) ?(?:(\d+) (\d+) ?/ ?(\d+)|([\d.,' ]+?)(?: ?/ ?([\d.,]+)| ?(?:e|x ?10 ?\^) ?([+-]?\d{1,3}))?)$)"_s);
    const QRegularExpressionMatch match = number.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const auto part = [&match](int group) { return match.capturedView(group).toDouble(); };
    std::optional<double> size =
        match.hasCaptured(2) ? part(2) + part(3) / part(4) : decimal(match.captured(5));
    if (size && match.hasCaptured(6))
        *size /= decimal(match.captured(6)).value_or(0);
    if (size && match.hasCaptured(7))
        *size *= std::pow(10, part(7));
    if (!size || !std::isfinite(*size))
        return std::nullopt;
    return match.capturedView(1) == u"-" ? -*size : *size;
}

QString withoutGaps(QString unit)
{
    unit.removeIf([](QChar character) { return character == u' ' || character == u'^'; });
    return unit;
}

/// The unit may stand at either end. People type "m/s2", "m / s^2" or "m/s²".
QString withoutUnit(const QString &ascii, const QString &unit)
{
    const QString wanted = withoutGaps(inAscii(unit));
    for (qsizetype length = wanted.size(); length <= ascii.size(); ++length) {
        if (withoutGaps(ascii.right(length)) == wanted)
            return ascii.chopped(length).trimmed();
        if (withoutGaps(ascii.left(length)) == wanted)
            return ascii.mid(length).trimmed();
    }
    return ascii;
}

} // namespace

QString comparableText(const QString &text)
{
    QString result = text.normalized(QString::NormalizationForm_C).toUpper().toCaseFolded();
    // Phones' keyboards add marks of direction, and a capital "İ" folds to "i" and a dot.
    result.removeIf([](QChar character) { return character.category() == QChar::Other_Format; });
    result.replace(u"i\u0307"_s, u"i"_s).replace(u'İ', u'i').replace(u'ß', "ss"_L1);
    for (const QChar apostrophe : QStringView(u"’‘`´ʼʻ′＇"))
        result.replace(apostrophe, u'\'');
    return result.normalized(QString::NormalizationForm_C).simplified();
}

QString withoutAccents(const QString &text)
{
    QString result = text.normalized(QString::NormalizationForm_D);
    result.removeIf([](QChar character) { return character.category() == QChar::Mark_NonSpacing; });
    return result.normalized(QString::NormalizationForm_C);
}

bool isNearSpelling(const QString &typed, const QString &accepted)
{
    const auto lettersOf = [](const QString &text) {
        return withoutAccents(comparableText(text)).removeIf([](QChar character) {
            return !character.isLetterOrNumber();
        });
    };
    const QString given = lettersOf(typed);
    const QString wanted = lettersOf(accepted);
    const int allowed = wanted.size() < 4 ? 0 : wanted.size() < 8 ? 1 : 2;
    return !given.isEmpty() && std::abs(given.size() - wanted.size()) <= allowed
           && slipsBetween(given, wanted) <= allowed;
}

std::optional<double> typedNumber(const QString &text, const QString &unit)
{
    const QString ascii = inAscii(text);
    const std::optional<double> number = bareNumber(ascii);
    return number || unit.isEmpty() ? number : bareNumber(withoutUnit(ascii, unit));
}

bool isWithin(double number, double value, double tolerance)
{
    constexpr double rounding = 1e-13;
    return std::abs(number - value) <= tolerance + rounding * std::max(std::abs(value), tolerance);
}

bool isNearNumber(const QString &typed, double value, double tolerance)
{
    static const QRegularExpression words(uR"(^[^\d+\-.,]+|(?<=\d) ?[^\d.,/ ].*$)"_s);
    const QString bare = inAscii(typed).remove(words);
    const std::optional<double> number = bareNumber(bare);
    const std::optional<double> inThousands = bareNumber(QString(bare).remove(u',').remove(u'.'));
    const bool isWhole = value == std::round(value);
    return (number && isWithin(*number, value, std::max(2 * tolerance, isWhole ? 0 : std::abs(value) / 100)))
           || (inThousands && std::abs(value) >= 1000 && isWithin(*inThousands, value, tolerance));
}

} // namespace hotseat
