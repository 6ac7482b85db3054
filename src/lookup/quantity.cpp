#include "lookup/quantity.h"

#include "lookup/language.h"

#include <algorithm>
#include <array>
#include <cmath>

using namespace Qt::StringLiterals;

namespace hotseat::lookup {

namespace {

/// One without a dimension scales the number.
struct Unit {
    QStringView spellings; ///< The first is its stem. A final "s" is allowed on each.
    Dimension dimension;
    double size;
    double zero = 0;
};

constexpr double foot = 0.3048;
constexpr double mile = 5280 * foot;

constexpr std::array units{
    Unit{u"thousand tausend mille mil ألف آلاف", Dimension::None, 1e3},
    Unit{u"million millionen mio millón millones مليون ملايين", Dimension::None, 1e6},
    Unit{u"billion bn milliard milliarde milliarden mrd مليار", Dimension::None, 1e9},
    Unit{u"mm millimetre millimeter milímetro ملم", Dimension::Length, 0.001},
    Unit{u"cm centimetre centimeter zentimeter centímetro سم", Dimension::Length, 0.01},
    Unit{u"m metre meter metern metro م متر مترا أمتار", Dimension::Length, 1},
    Unit{u"km kilometre kilometer kilometern kilómetro كم كيلومتر كيلومترا", Dimension::Length, 1000},
    Unit{u"inch inches zoll pouce pulgada", Dimension::Length, foot / 12},
    Unit{u"ft foot feet fuß pied pie قدم", Dimension::Length, foot},
    Unit{u"yd yard", Dimension::Length, 3 * foot},
    Unit{u"mi mile meile meilen milla ميل", Dimension::Length, mile},
    Unit{u"m2 sqm quadratmeter م2", Dimension::Area, 1},
    Unit{u"km2 sqkm quadratkilometer كم2", Dimension::Area, 1e6},
    Unit{u"ft2 sqft", Dimension::Area, (foot * foot)},
    Unit{u"mi2 sqmi", Dimension::Area, (mile * mile)},
    Unit{u"ha hectare hektar hectárea هكتار", Dimension::Area, 1e4},
    Unit{u"acre", Dimension::Area, (mile * mile) / 640},
    Unit{u"g gram gramm gramme gramo غرام", Dimension::Mass, 0.001},
    Unit{u"kg kilogram kilogramm kilogramme kilogramo كغ كيلوغرام", Dimension::Mass, 1},
    Unit{u"t tonne tonnen tonelada طن", Dimension::Mass, 1000},
    Unit{u"oz ounce", Dimension::Mass, 0.45359237 / 16},
    Unit{u"lb pound", Dimension::Mass, 0.45359237},
    Unit{u"c celsius", Dimension::Temperature, 1},
    Unit{u"f fahrenheit", Dimension::Temperature, 5.0 / 9, 32},
    Unit{u"sec second sekunde sekunden seconde segundo ثانية", Dimension::Time, 1},
    Unit{u"min minute minuten minuto دقيقة دقائق", Dimension::Time, 60},
    Unit{u"h hr hour stunde stunden heure hora ساعة ساعات", Dimension::Time, 3600},
};

const Unit *unitSpelt(const QString &spelling)
{
    static const QHash<QString, const Unit *> bySpelling = [] {
        QHash<QString, const Unit *> table;
        for (const Unit &unit : units) {
            for (const QString &name : folded(unit.spellings).split(u' '))
                table.insert(name, &unit);
        }
        return table;
    }();
    const Unit *unit = bySpelling.value(spelling);
    return !unit && spelling.size() > 2 && spelling.endsWith(u's') ? bySpelling.value(spelling.chopped(1))
                                                                   : unit;
}

QString symbolOf(const Unit &unit)
{
    return unit.spellings.toString().section(u' ', 0, 0);
}

bool meansSquare(const QString &spelling)
{
    static const QStringList spellings{u"square"_s, u"sq"_s, u"carres"_s, u"cuadrados"_s, u"مربع"_s};
    return spellings.contains(spelling);
}

/// Half of the last digit that counts. Zeros at the end do not, except in a year or a small number.
double marginOf(const QString &digits, bool standsAlone)
{
    if (const qsizetype point = digits.indexOf(u'.'); point >= 0)
        return 0.5 * std::pow(10.0, double(point + 1 - digits.size()));
    double margin = 0.5;
    if (standsAlone && digits.size() <= 4)
        return margin;
    for (qsizetype digit = digits.size() - 1; digit > 0 && digits[digit] == u'0'; --digit)
        margin *= 10;
    return margin;
}

Quantity quantityAt(const QString &text, QList<Word> &words, int position)
{
    const auto spelling = [&](int index) {
        constexpr int widestGap = 2; // "50 °C"
        const bool follows = index < words.size() && words[index].start - words[index - 1].end <= widestGap
                             && words[index].sentence == words[position].sentence;
        return follows ? folded(words[index].in(text)) : QString();
    };
    Quantity quantity{.first = position, .last = position};
    double scale = 1;
    for (const Unit *unit = unitSpelt(spelling(position + 1)); unit && unit->dimension == Dimension::None;
         unit = unitSpelt(spelling(quantity.last + 1))) {
        scale *= unit->size;
        ++quantity.last;
    }
    const QString next = spelling(quantity.last + 1);
    const bool isSquareFirst = meansSquare(next);
    const int unitWord = quantity.last + (isSquareFirst || next.startsWith("degre"_L1) ? 2 : 1);
    // "In" is a unit only where no place or year can follow it.
    const bool isInches = next == "in"_L1 && spelling(unitWord + 1).isEmpty();
    if (const Unit *unit = unitSpelt(isInches ? u"inch"_s : spelling(unitWord))) {
        const Unit *square = unitSpelt(symbolOf(*unit) + u'2');
        if (square && (isSquareFirst || meansSquare(spelling(unitWord + 1))))
            unit = square;
        const Word symbol = wordWithStem(symbolOf(*unit));
        Word &word = words[unitWord];
        std::tie(word.stem, word.root, word.form) = std::tie(symbol.stem, symbol.root, symbol.form);
        if (isSquareFirst)
            words[unitWord - 1].isFiller = true;
        quantity.last = unitWord;
        quantity.dimension = unit->dimension;
        quantity.unitSize = unit->size;
        quantity.unitZero = unit->zero;
    }
    const QString &digits = words[position].stem;
    const qsizetype start = words[position].start;
    const bool isNegative = start > 0 && QStringView(u"-−").contains(text[start - 1])
                            && (start == 1 || !text[start - 2].isLetterOrNumber());
    quantity.number = digits.toDouble() * (isNegative ? -scale : scale);
    quantity.margin = scale * marginOf(digits, quantity.last == position);
    return quantity;
}

} // namespace

QList<Quantity> readQuantities(const QString &text, QList<Word> &words)
{
    QList<Quantity> quantities;
    for (int position = 0; const Word &word : words) {
        if (word.isNumber && word.stem.back().isDigit()) {
            const Quantity next = quantityAt(text, words, position);
            // "5 ft 11 in" is one length; "5 ft (1.5 m)" says one twice.
            Quantity *last = quantities.isEmpty() ? nullptr : &quantities.last();
            if (last && last->last + 1 == position && words[last->last].end + 1 == word.start
                && next.dimension != Dimension::None && next.dimension == last->dimension
                && next.number * next.unitSize < last->unitSize) {
                last->number += next.number * next.unitSize / last->unitSize;
                last->margin = next.margin * next.unitSize / last->unitSize;
                last->last = next.last;
            } else {
                quantities.append(next);
            }
        }
        ++position;
    }
    return quantities;
}

Agreement compare(const Quantity &found, const Quantity &option)
{
    constexpr double widestRounding = 0.03; // As a share of the number.
    constexpr double roundingError = 1e-9;
    const bool haveUnits = found.dimension != Dimension::None && option.dimension != Dimension::None;
    if (haveUnits && found.dimension != option.dimension)
        return Agreement::None;
    const double ratio = haveUnits ? found.unitSize / option.unitSize : 1;
    const double number =
        haveUnits ? (found.number - found.unitZero) * ratio + option.unitZero : found.number;
    const double difference = std::abs(number - option.number);
    const double size = std::abs(option.number);
    if (difference <= roundingError * size)
        return Agreement::Exact;
    const double margin = std::min(std::max(option.margin, found.margin * ratio), widestRounding * size);
    return difference <= margin ? Agreement::Rounded : Agreement::None;
}

} // namespace hotseat::lookup
