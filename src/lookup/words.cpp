#include "lookup/words.h"

#include <algorithm>

namespace hotseat::lookup {

namespace {

constexpr int rootLetters = 4;

QStringView withoutOrdinalEnding(QStringView number)
{
    return number.chopped(number.endsWith(u"th") ? 2 : 0);
}

} // namespace

bool Word::isSuperlative() const
{
    if (isCapitalised)
        return false;
    const bool isLookalike =
        stem == u"forest" || stem == u"interest" || stem == u"priest" || stem == u"harvest";
    return stem == u"1th" || stem == u"most" || (stem.size() > 5 && stem.endsWith(u"est") && !isLookalike);
}

bool Word::isNaming() const
{
    return stem == u"call" || stem == u"known" || stem == u"name" || stem == u"term" || stem == u"refer";
}

Word wordWithStem(const QString &stem)
{
    const bool isNumber = !stem.isEmpty() && stem.front().isDigit();
    const QStringView root = isNumber ? withoutOrdinalEnding(stem) : QStringView(stem).left(rootLetters);
    return {.stem = stem, .root = int(qHash(root) % Word::rootCount), .isNumber = isNumber};
}

bool areAkin(const QString &stem, const QString &other)
{
    constexpr int longestEnding = 4;
    if (stem.front().isDigit())
        return withoutOrdinalEnding(stem) == withoutOrdinalEnding(other);
    const qsizetype shared = std::ranges::mismatch(stem, other).in1 - stem.begin();
    return shared >= rootLetters && shared >= std::min(stem.size(), other.size()) - 1
           && shared >= std::max(stem.size(), other.size()) - longestEnding;
}

} // namespace hotseat::lookup
