#include "formats/text/answermarks.h"

#include "formats/text/habits.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Trait = AnswerMarks::Trait;
/// The options that have each trait.
using Holders = QMap<Trait, QList<int>>;

/// A tick or "(correct)".
QRegularExpressionMatch tickIn(const QString &text)
{
    static const QRegularExpression tick(uR"(^[✓✔✅☑]\x{FE0F}?\s*+(?=.)|(?<=\S)\s*+\(?[✓✔✅☑]\x{FE0F}?\)?$)"_s);
    static const QRegularExpression remark(
        uR"((?<=\S)\s*+(?:[(\[（]([^()\[\]]{1,24})[)\]）]|(?:<-+|←|✅|✓|(?<=\s)[-–—] ) ?(.{1,24}))$)"_s);
    const QRegularExpressionMatch match = remark.match(text);
    const QStringView words = match.capturedView(match.lastCapturedIndex());
    const Heading heading = match.hasMatch() ? headingOf(words) : Heading();
    const bool saysCorrect =
        heading.isExact && (heading.kind == Heading::Kind::Correct || heading.kind == Heading::Kind::Answer)
        && !QStringList{u"right"_s, u"true"_s, u"good"_s, u"key"_s, u"solution"_s}.contains(
            words, Qt::CaseInsensitive);
    return saysCorrect ? match : tick.match(text);
}

QRegularExpressionMatch starIn(const QString &text)
{
    static const QRegularExpression star(uR"(^\*(?!\*)\s*+(?=[^*]+$)|(?<=[^\s*])\s*+(?:\*{1,3}|\(\*\))$)"_s);
    return star.match(text);
}

QRegularExpressionMatch crossIn(const QString &text)
{
    static const QRegularExpression cross(uR"(^[❌✗✘]\s*+(?=.)|(?<=\S)\s*+[❌✗✘]$)"_s);
    return cross.match(text);
}

/// Signs or a word in brackets at the end, but no punctuation. Group 1 is without the spaces.
QRegularExpressionMatch suffixIn(const QString &text)
{
    static const QRegularExpression suffix(
        uR"((?<=\S)\s*+([(\[（][^()\[\]]{1,20}+[)\]）]|[^\p{L}\p{M}\p{N}\s\x{FFFC}.,;:?…"'”»’)\]}%°。；，）]{1,6}+)[.;]?$)"_s);
    return suffix.match(text, std::max<qsizetype>(0, text.size() - 60));
}

void cut(StyledText &text, const QRegularExpressionMatch &match)
{
    if (match.hasMatch())
        text.remove(match.capturedStart(), match.capturedLength());
}

void addLooks(const QuizLines &options, Holders &holders)
{
    using Extent = StyledText::Extent;
    constexpr std::array looks{standout::highlight, standout::shade,     standout::colour,
                               standout::bold,      standout::underline, standout::italic};
    if (std::ranges::all_of(options, [](const QuizLine &line) { return line.marks.isEmpty(); }))
        return;
    QList<StyledText> bodies;
    QByteArray wholeLooks;
    for (const QuizLine &line : options) {
        bodies.append(line.body());
        wholeLooks.append(line.look());
    }
    for (int place = 0; place < std::ssize(looks); ++place) {
        const char look = looks[place];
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

/// The traits that some of the options have and others lack.
Holders traitsOf(const TextQuestion &question)
{
    Holders holders;
    if (question.options.size() < 2 || question.options[0].isVerbatim)
        return holders;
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
        note(!question.answer && text.contains(u'*') && starIn(text).hasMatch(), Trait::Kind::StarredText);
        if (const std::optional<Label> prefix = signAt(text))
            note(prefix->textStart < text.size(), Trait::Kind::Prefix, text.first(prefix->signEnd));
        if (const QRegularExpressionMatch suffix = suffixIn(text); suffix.hasMatch())
            note(true, Trait::Kind::Suffix, suffix.captured(1));
    }
    addLooks(question.options, holders);
    holders.removeIf([&](const Holders::iterator &each) { return each->size() == question.options.size(); });
    return holders;
}

bool isKnown(const Trait &trait)
{
    return trait.kind <= Trait::Kind::Look;
}

/// Takes a mark off the options that have it, and its counterpart off all the others, as with "(+)" and
/// "(-)".
void removeMark(QList<StyledText> &options, const Trait &trait, const Holders &holders)
{
    const QList<int> marked = holders.value(trait);
    for (auto each = holders.begin(); each != holders.end() && !marked.isEmpty(); ++each) {
        const bool isCounterpart =
            each.key().kind == trait.kind && each->size() + marked.size() == options.size();
        for (const int option : each.key() == trait || isCounterpart ? *each : QList<int>()) {
            StyledText &text = options[option];
            if (trait.kind == Trait::Kind::Tick)
                cut(text, tickIn(text.text));
            else if (trait.kind == Trait::Kind::StarredText)
                cut(text, starIn(text.text));
            else if (trait.kind == Trait::Kind::Suffix && suffixIn(text.text).captured(1) == each.key().text)
                cut(text, suffixIn(text.text));
            else if (trait.kind == Trait::Kind::Prefix && text.text.startsWith(each.key().text))
                text = text.mid(each.key().text.size()).trimmed();
        }
    }
}

} // namespace

AnswerMarks::AnswerMarks(const QList<TextQuestion> &questions, const ReadOptions &options)
{
    for (const TextQuestion &question : questions) {
        m_questions += question.options.size() > 1 ? 1 : 0;
        const Holders holders = traitsOf(question);
        for (auto each = holders.begin(); each != holders.end(); ++each) {
            // "[True]" may stand at several options, and "[False]" is no mark even where it stands at one.
            const QString &sign = each.key().text;
            const std::optional<bool> truth =
                sign.size() > 2 ? truthOf(sign.sliced(1, sign.size() - 2)) : std::nullopt;
            if (isKnown(each.key()) || (truth.value_or(each->size() == 1) && !question.answer))
                ++m_counts[each.key()];
        }
    }
    for (const LineExample &example : options.examples) {
        if (example.role == LineExample::Role::RightOption)
            follow(example, questions);
    }
    const qsizetype most = m_counts.isEmpty() ? 0 : *std::ranges::max_element(std::as_const(m_counts));
    for (auto each = m_counts.cbegin(); each != m_counts.cend(); ++each) {
        const bool isHabit =
            isKnown(each.key()) ? 2 * *each > most : *each > 1 && 5 * *each > 3 * m_questions;
        if (isHabit)
            m_order.append(each.key());
    }
    if (options.answerStyle == AnswerStyle::FirstOption)
        m_order.append({Trait::Kind::First});
}

/// Of the things that set the example apart, the one that does so in most questions is the mark.
void AnswerMarks::follow(const LineExample &example, const QList<TextQuestion> &questions)
{
    for (const TextQuestion &question : questions) {
        const auto line = std::ranges::find_if(
            question.options, [&](const QuizLine &each) { return isExample(each, example); });
        if (line == question.options.end())
            continue;
        const int option = static_cast<int>(line - question.options.begin());
        const Holders holders = traitsOf(question);
        std::optional<Trait> best;
        for (auto each = holders.begin(); each != holders.end(); ++each) {
            if (each->contains(option) && m_counts.value(each.key()) > (best ? m_counts[*best] : 1))
                best = each.key();
        }
        // Only in a text that gives no answers at all can "the first" be what the user means.
        const bool hasNoAnswers = std::ranges::none_of(m_counts.keys(), isKnown)
                                  && std::ranges::none_of(questions, [](const TextQuestion &each) {
                                         return each.answer.has_value();
                                     });
        if (best || (option == 0 && hasNoAnswers))
            m_order.append(best.value_or(Trait{Trait::Kind::First}));
        m_pointedAt.append(line->position);
        return;
    }
}

AnswerMarks::Marked AnswerMarks::of(const TextQuestion &question) const
{
    constexpr qsizetype enoughToCompare = 8;
    Marked marked;
    std::ranges::transform(question.options, std::back_inserter(marked.options), &QuizLine::body);
    Holders holders = traitsOf(question);
    if (takesFirst() && !question.options.isEmpty() && !question.answer)
        holders[{Trait::Kind::First}] = {0};
    QList<Trait> order = m_order;
    std::ranges::copy_if(holders.keys(), std::back_inserter(order), isKnown);
    const auto used =
        std::ranges::find_if(order, [&](const Trait &trait) { return holders.contains(trait); });
    if (used != order.end()) {
        marked.right = holders[*used];
        marked.isUsual = m_questions > 2 && 2 * m_counts.value(*used) > m_questions;
        marked.isRare = used->kind == Trait::Kind::Look && !m_order.isEmpty()
                        && m_questions >= enoughToCompare && 8 * m_counts.value(*used) <= m_questions;
        for (auto each = holders.cbegin(); each != holders.cend(); ++each) {
            if (each.key().kind == Trait::Kind::Tick || (*each == marked.right && order.contains(each.key())))
                removeMark(marked.options, each.key(), holders);
        }
        for (StyledText &option : marked.options)
            cut(option, crossIn(option.text));
    }
    for (int option = 0; option < question.options.size(); ++option) {
        if (m_pointedAt.contains(question.options[option].position) && !marked.right.contains(option))
            marked = {marked.options, {option}, true};
    }
    return marked;
}

} // namespace hotseat
