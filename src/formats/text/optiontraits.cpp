#include "formats/text/optiontraits.h"

#include "formats/plaintext.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

#include <numeric>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// What is said at the end of an option, in brackets, after a sign or in capitals.
QRegularExpressionMatch remarkIn(const QString &text)
{
    static const QRegularExpression remark(
        uR"((?<=\S)\s*+(?:[(\[（]([^()\[\]]{1,24})[)\]）]|(?:<-+|[-=]++>|←|✅|✓|→|//|(?<=\s)[-–—=] ) ?(.{1,24})|(?<=\p{Ll} |\d )(\p{Lu}{5,}(?: \p{Lu}+)?))\.?$)"_s);
    return remark.match(text, std::max<qsizetype>(0, text.size() - 60));
}

Heading headingOfRemark(const QRegularExpressionMatch &match)
{
    const QStringView words = match.capturedView(match.lastCapturedIndex());
    // These are also what an option may be about.
    const bool isAmbiguous =
        QStringList{u"right"_s, u"true"_s, u"good"_s, u"key"_s, u"solution"_s, u"false"_s, u"bad"_s}.contains(
            words, Qt::CaseInsensitive);
    return match.hasMatch() && !isAmbiguous ? headingOf(words) : Heading();
}

/// A tick or "(correct)".
QRegularExpressionMatch tickIn(const QString &text)
{
    static const QRegularExpression tick(
        uR"(^(?:[✓✔✅☑☒]\x{FE0F}?|\(\s++[xX]\s*+\)|_++[xX✓]_++)\s*+(?=.)|(?<=\S)\s*+\(?[✓✔✅☑☒]\x{FE0F}?\)?$|(?<=\S)\s*+[✓✔✅]\x{FE0F}?(?=\s))"_s);
    const QRegularExpressionMatch match = remarkIn(text);
    return headingOfRemark(match).announcesAnswer() ? match : tick.match(text);
}

QRegularExpressionMatch starIn(const QString &text)
{
    static const QRegularExpression star(uR"(^\*(?!\*)\s*+(?=[^*]+$)|(?<=[^\s*])\s*+(?:\*{1,3}|\(\*\))$)"_s);
    return star.match(text);
}

/// Signs or a word in brackets at the end, but no punctuation. Group 1 is without the spaces.
QRegularExpressionMatch suffixIn(const QString &text)
{
    static const QRegularExpression suffix(
        uR"((?<=\S)\s*+([(\[（][^()\[\]]{1,20}+[)\]）]|[;|] ?[01]|(?:[:;|,=] ?|(?<=\t))(?i:true|false)|[^\p{L}\p{M}\p{N}\s\x{FFFC}.,;:?…"'”»’)\]}%°。；，）]{1,6}+|(?<=\s)(?:\p{Lu}|x|OK)|(?<=\t|\s\s\s)\p{Ll}{2,12}+)[.;]?$)"_s);
    return suffix.match(text, std::max<qsizetype>(0, text.size() - 60));
}

void cut(StyledText &text, const QRegularExpressionMatch &match)
{
    if (match.hasMatch())
        text.remove(match.capturedStart(), match.capturedLength());
}

/// "__Nile__" has the same at its start.
void cutSuffix(StyledText &text)
{
    const QRegularExpressionMatch suffix = suffixIn(text.text);
    const QString mark = suffix.captured(1);
    cut(text, suffix);
    if (text.text.size() > mark.size() && text.text.startsWith(mark) && !mark[0].isLetter())
        text.remove(0, mark.size());
}

void addLooks(const QuizLines &options, Holders &holders)
{
    using Extent = StyledText::Extent;
    Standouts present = 0;
    for (const QuizLine &line : options)
        present = std::accumulate(line.marks.begin(), line.marks.end(), present, std::bit_or<Standouts>());
    if (present == 0)
        return;
    QList<StyledText> bodies;
    QList<Standouts> wholeLooks;
    for (int option = 0; const QuizLine &line : options) {
        bodies.append(line.body());
        wholeLooks.append(line.look());
        if ((wholeLooks.last() & standout::strike) != 0)
            holders[{Trait::Kind::Struck}].append(option);
        ++option;
    }
    for (int place = 0; place <= std::ssize(standout::ofAnswers); ++place) {
        const Standouts look = Trait{Trait::Kind::Look, 2 * place}.mark();
        if ((present & look) == 0)
            continue;
        QList<Extent> extents;
        for (const StyledText &body : std::as_const(bodies))
            extents.append(body.extentOf(look));
        for (int option = 0; option < options.size(); ++option) {
            const QuizLine &line = options[option];
            if (extents[option] != Extent::None)
                holders[{Trait::Kind::PartLook, 2 * place}].append(option);
            if (look == standout::italic)
                continue;
            // Where options have a part underlined, as in a test of sounds, a long part marks no answer.
            if ((wholeLooks[option] & look) != 0
                && (extents[option] != Extent::Part || extents.count(Extent::Part) == 1))
                holders[{Trait::Kind::Look, 2 * place}].append(option);
            // Often only the letter is marked, without its dot.
            const qsizetype symbol = std::max<qsizetype>(0, line.text.indexOf(line.label.symbol));
            if (line.textStart > 0 && (line.marksAt(symbol) & look) != 0)
                holders[{Trait::Kind::Look, 2 * place + 1}].append(option);
        }
    }
}

} // namespace

Standouts Trait::mark() const
{
    const auto place = static_cast<size_t>(look / 2);
    if (kind != Kind::Look && kind != Kind::PartLook)
        return 0;
    return place < standout::ofAnswers.size() ? standout::ofAnswers[place] : standout::italic;
}

Holders traitsOf(const TextQuestion &question)
{
    Holders holders;
    if (question.options.size() < 2 || question.options[0].isVerbatim)
        return holders;
    int lettered = 0;
    for (int option = 0; option < question.options.size(); ++option) {
        const QuizLine &line = question.options[option];
        const QString text = line.text.sliced(line.textStart).trimmed();
        const auto note = [&](bool has, Trait::Kind kind, const QString &sign = {}) {
            if (has)
                holders[{kind, 0, sign}].append(option);
        };
        note(line.label.isStarred, Trait::Kind::StarredLabel);
        note(line.isHeading, Trait::Kind::Heading);
        note(line.label.signEnd > 0, Trait::Kind::Sign, line.text.first(line.label.signEnd).trimmed());
        note(tickIn(text).hasMatch(), Trait::Kind::Tick);
        note(text.contains(u'*') && starIn(text).hasMatch(), Trait::Kind::StarredText);
        if (const std::optional<Label> prefix = signAt(text))
            note(prefix->textStart < text.size(), Trait::Kind::Prefix, text.first(prefix->signEnd));
        const QString suffix = suffixIn(text).captured(1);
        note(!suffix.isEmpty(), Trait::Kind::Suffix, suffix);
        note(suffix == line.label.symbol.toUpper(), Trait::Kind::OwnLetter);
        lettered += indexOfLetter(suffix) ? 1 : 0;
    }
    // "Vitamin A" stands among other vitamins.
    if (lettered > 1)
        holders.remove({Trait::Kind::OwnLetter});
    addLooks(question.options, holders);
    holders.removeIf([&](const Holders::iterator &each) { return each->size() == question.options.size(); });
    return holders;
}

void removeMark(QList<StyledText> &options, const Trait &trait, const Holders &holders)
{
    const QList<int> marked = holders.value(trait);
    // Beside a tick, what all the others end in is their own, like the ">" of a tag.
    const bool standsAlone =
        std::ranges::any_of(trait.text, [](QChar each) { return QStringView(u"*✓✔✅☑√").contains(each); });
    for (auto each = holders.begin(); each != holders.end() && !marked.isEmpty(); ++each) {
        const bool isCounterpart =
            !standsAlone && each.key().kind == trait.kind && each->size() + marked.size() == options.size();
        for (const int option : each.key() == trait || isCounterpart ? *each : QList<int>()) {
            StyledText &text = options[option];
            if (trait.kind == Trait::Kind::Tick)
                cut(text, tickIn(text.text));
            else if (trait.kind == Trait::Kind::OwnLetter)
                cut(text, suffixIn(text.text));
            else if (trait.kind == Trait::Kind::StarredText)
                cut(text, starIn(text.text));
            else if (trait.kind == Trait::Kind::Suffix && suffixIn(text.text).captured(1) == each.key().text)
                cutSuffix(text);
            else if (trait.kind == Trait::Kind::Prefix && text.text.startsWith(each.key().text))
                text = text.mid(each.key().text.size()).trimmed();
        }
    }
}

void removeCross(StyledText &option)
{
    static const QRegularExpression cross(
        uR"(^(?:[❌✗✘☐]|\(\s++\)|__++(?=\s))\s*+(?=.)|(?<=\S)\s*+(?:[❌✗✘☐]|\(☐\))$)"_s);
    const QRegularExpressionMatch remark = remarkIn(option.text);
    cut(option, headingOfRemark(remark).is(Heading::Kind::WrongOption) ? remark : cross.match(option.text));
}

} // namespace hotseat
