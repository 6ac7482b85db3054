#include "formats/qti/qtiitem.h"

#include "formats/sizelimits.h"

namespace hotseat {

void QtiItem::setOptions(const QList<std::pair<QString, QString>> &idsAndTexts, const QStringList &rightIds)
{
    QStringList ids;
    // One option over the limit is enough for the question to be refused.
    for (const auto &[id, text] : idsAndTexts.mid(0, limits::options + 1)) {
        ids.append(id);
        options.append(text);
    }
    for (const QString &id : rightIds) {
        if (const int option = static_cast<int>(ids.indexOf(id)); option >= 0 && !right.contains(option))
            right.append(option);
    }
    if (kind != QuestionKind::Order)
        return;
    // Without a whole order it is a choice with no answer, and so a draft.
    if (right.size() == options.size())
        std::ranges::transform(right, options.begin(),
                               [&](int option) { return idsAndTexts[option].second; });
    else
        kind = QuestionKind::Choice;
    right.clear();
}

void QtiItem::setPairs(const QList<std::pair<QString, QString>> &pairs, const QStringList &candidates)
{
    kind = QuestionKind::Match;
    for (const auto &[term, partner] : pairs.mid(0, limits::options + 1)) {
        terms.append(term);
        options.append(partner);
    }
    for (const QString &candidate : candidates.mid(0, limits::options + 1)) {
        if (!options.contains(candidate))
            options.append(candidate);
    }
}

void QtiItem::setRange(double lowest, double highest)
{
    constexpr int digits = 12; // Fewer than a double has, so that 3.15 - 3.13 is 0.02.
    const double middle = value.isEmpty() ? (lowest + highest) / 2 : value.toDouble();
    value = QString::number(middle, 'g', digits);
    tolerance = QString::number(std::max(highest - middle, middle - lowest), 'g', digits / 2);
}

} // namespace hotseat
