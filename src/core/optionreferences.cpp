#include "core/optionreferences.h"

#include "core/question.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Mention = OptionReferences::Mention;

QRegularExpression anyCase(const QString &text)
{
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption
                                        | QRegularExpression::UseUnicodePropertiesOption);
}

// A false alarm only leaves the options in their order, so these err on the side of matching.
bool refersByWords(const QString &option)
{
    static const QRegularExpression byWords = anyCase(
        uR"(\b(all|none|both|neither|either|any|each|one|two|some)\b.*\b(above|below|these|them|those|)"
        uR"(others|previous|preceding|listed|answers|options|choices|correct|true)\b)"
        uR"(|\b(the above|the former|the latter)\b|^\W*(both|neither|all( three| four)?)\W*$)"
        uR"(|\b(alle|keine|beide)\w*\b.*\b(genannt|oben|obig|antwort|aussage|davon|richtig)\w*)"
        uR"(|\b(tou|aucun)\w*\b.*\b(réponse|ci-dessus|précédent|proposition)\w*)"
        uR"(|\b(tod[ao]s|ningun[ao]|nenhuma|ambas|tutte|nessuna)\b.*\b(anterior|acima|preceden|correct)\w*)"
        uR"(|(выше)?перечисленн|\bвсе (ответы|варианты)|\bpowyższ)"
        uR"(|\b(tất cả|cả (hai|ba))\b|ما سبق|ما ذكر|(جميع|كل) الإجابات|以上)"_s);
    return byWords.match(option).hasMatch();
}

bool looksOnlyUpwards(const QString &option)
{
    static const QRegularExpression upwards =
        anyCase(uR"(above|previous|preced|former|latter|oben|obig|genannt|ci-dessus|précédent|anterior|acima)"
                uR"(|выше|powyższ|ما سبق|以上)"_s);
    return upwards.match(option).hasMatch();
}

constexpr QStringView joiner = uR"(,|&|\+|/|\b(?:and|or|nor|und|oder|et|ou|y|o|e|i|và|и)\b|و)";

/// The first letters are taken for references in any question.
bool refersByFirstLetters(const QString &option)
{
    static const QRegularExpression byLetters = anyCase(
        uR"((^|[\s(])[A-Eأبجدабвг]\)?\s*(%1)\s*\(?[A-Eأبجدабвг]($|[\s).,+]))"
        uR"(|\b(answer|option|choice)s? \(?[A-E1-5]\b|^\W*(only [A-E]|[A-E] only)\W*$)"_s.arg(joiner));
    return byLetters.match(option).hasMatch();
}

/// Later letters and ranges are more often text ("x + y"), so they count only among more options than this.
constexpr qsizetype usualOptions = 4;

/// -1 for a sign that labels no option.
qsizetype placeOf(QChar sign)
{
    for (const QStringView labels :
         {u"abcdefghijklmnopqrstuvwxyz", u"абвгдежзик", u"أبجدهوزحطي", u"123456789"}) {
        if (const qsizetype place = labels.indexOf(sign.toLower()); place >= 0)
            return place;
    }
    return -1;
}

QList<int> placesFrom(qsizetype first, qsizetype end)
{
    QList<int> places(std::max<qsizetype>(0, end - first));
    std::iota(places.begin(), places.end(), static_cast<int>(first));
    return places;
}

/// Empty unless every label in the option is that of another one.
QList<Mention> mentionsIn(const QStringList &options, qsizetype which)
{
    static const QRegularExpression opening = anyCase(
        uR"(\b(?:answer|option|choice)s? \(?(?=[\p{L}1-9]\b)|^\W*only (?=\p{L}\W*$)|^\W*(?=\p{L} only\W*$))"_s);
    static const QRegularExpression label = anyCase(uR"((?<![^\s(])\p{L}\b)"_s);
    static const QRegularExpression following = anyCase(
        uR"(\G\)?\s*(?:(?<range>[-–]|\b(?:to|through|bis|à)\b)|(?:,\s*)?(?:%1))\s*\(?(?<label>[\p{L}1-9])(?=$|[\s).,+&/]))"_s
            .arg(joiner));
    const QString &text = options[which];
    const QRegularExpressionMatch announced = opening.match(text);
    QList<Mention> mentions;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const bool isAnnounced = announced.hasMatch() && announced.capturedEnd() == at;
        if (!isAnnounced
            && !label
                    .match(text, at, QRegularExpression::NormalMatch,
                           QRegularExpression::AnchorAtOffsetMatchOption)
                    .hasMatch())
            continue;
        QRegularExpressionMatch next = following.match(text, at + 1);
        if (!isAnnounced && !next.hasMatch())
            continue;
        mentions.append({at, 1, {static_cast<int>(placeOf(text[at]))}});
        for (; next.hasMatch(); next = following.match(text, at + 1)) {
            at = next.capturedStart(u"label");
            const qsizetype place = placeOf(text[at]);
            if (Mention &last = mentions.last(); next.capturedLength(u"range") > 0)
                last = {last.start, at + 1 - last.start, placesFrom(last.options.value(0), place + 1)};
            else
                mentions.append({at, 1, {static_cast<int>(place)}});
        }
    }
    const auto isAnother = [&](int place) { return place >= 0 && place < options.size() && place != which; };
    const bool areLabels = std::ranges::all_of(mentions, [&](const Mention &mention) {
        return !mention.options.isEmpty() && std::ranges::all_of(mention.options, isAnother);
    });
    return areLabels ? mentions : QList<Mention>();
}

/// "a) Paris", "b) Rome": shuffled, these would contradict the stage's own letters.
bool carryOwnLetters(const QStringList &options)
{
    static const QRegularExpression first = anyCase(uR"(^[aаأا]\s?[.)-]\s)"_s);
    static const QRegularExpression second = anyCase(uR"(^[bбب]\s?[.)-]\s)"_s);
    return first.match(options.value(0)).hasMatch() && second.match(options.value(1)).hasMatch();
}

/// Whoever knows that the language is "C" presses C, so that option must stay in its place.
bool hasOptionNamedLikeItsKey(const QStringList &options)
{
    const auto isOneCharacter = [](const QString &option) { return option.size() == 1; };
    const qsizetype option = std::ranges::find_if(options, isOneCharacter) - options.begin();
    return std::ranges::count_if(options, isOneCharacter) == 1
           && options[option] == optionLetter(static_cast<int>(option));
}

} // namespace

QList<int> OptionReferences::all() const
{
    QList<int> options = described;
    for (const Mention &mention : mentions)
        options += mention.options;
    return options;
}

bool optionsReferToEachOther(const QStringList &options)
{
    for (qsizetype option = 0; option < options.size(); ++option) {
        if (refersByWords(options[option]) || refersByFirstLetters(options[option])
            || (options.size() > usualOptions && !mentionsIn(options, option).isEmpty()))
            return true;
    }
    return carryOwnLetters(options) || hasOptionNamedLikeItsKey(options);
}

QList<OptionReferences> referencesOf(const QStringList &options)
{
    QList<OptionReferences> references(options.size());
    QList<int> plain;
    for (int option = 0; option < options.size(); ++option) {
        OptionReferences &found = references[option];
        found.mentions = mentionsIn(options, option);
        if (found.mentions.isEmpty() && refersByWords(options[option])) {
            found.described = placesFrom(0, looksOnlyUpwards(options[option]) ? option : options.size());
            found.described.removeOne(option);
        }
        if (found.all().isEmpty())
            plain.append(option);
    }
    for (OptionReferences &found : references) {
        if (plain.size() < 2
            || std::ranges::none_of(found.all(), [&](int other) { return plain.contains(other); }))
            found = {};
    }
    return references;
}

QStringList withoutOwnLetters(QStringList options)
{
    static const QRegularExpression ownLetter = anyCase(uR"(^\p{L}\s?[.)-]\s+(?=\S))"_s);
    if (carryOwnLetters(options))
        options.replaceInStrings(ownLetter, QString());
    return options;
}

} // namespace hotseat
