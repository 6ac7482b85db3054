#include "formats/text/partedoptions.h"

#include "formats/plaintext.h"
#include "formats/text/optionruns.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Kind = QuizLine::Kind;

/// A line's options, as the edges of each.
struct Parting {
    qsizetype line = 0;
    QList<qsizetype> edges;
    qsizetype promptEnd = 0;  ///< 0 where the line is nothing but options.
    qsizetype restStart = -1; ///< Where the prompt goes on after them.

    qsizetype size() const { return edges.size() / 2; }
};

QList<qsizetype> edgesBetween(const QString &text, qsizetype from, qsizetype to,
                              const QRegularExpression &separator)
{
    constexpr qsizetype longest = 1000;
    QList<qsizetype> edges;
    const auto add = [&](qsizetype start, qsizetype end) {
        const QStringView option = QStringView(text).sliced(start, end - start).trimmed();
        if (!option.isEmpty())
            edges << option.begin() - text.constData() << option.end() - text.constData();
    };
    if (to - from > longest)
        return {};
    for (const QRegularExpressionMatch &match : separator.globalMatch(text.first(to), from)) {
        add(from, match.capturedStart());
        from = match.capturedEnd();
    }
    add(from, to);
    return edges;
}

bool isPrompt(const QuizLine &line)
{
    return line.kind == Kind::Text && !line.isVerbatim && (line.startsQuestion || line.leadsOn());
}

/// A bullet or a letter before one option. Boxes before several are no such thing.
bool isOneOption(const QuizLine &line)
{
    const std::optional<Label> sign = signAt(line.text);
    return line.listLevel || letterAt(line.text)
           || (sign && QStringView(u"-*+–").contains(line.text.trimmed().front())
               && sign->textStart > sign->signEnd);
}

/// Of "Options:"; 0 for none.
qsizetype lengthOfCaption(const QuizLine &line)
{
    const qsizetype colon = QStringView(line.text).left(20).indexOf(u':');
    const Heading heading = colon > 2 ? headingOf(QStringView(line.text).first(colon)) : Heading();
    return heading.is(Heading::Kind::Option) && !heading.letter && !heading.number ? colon + 1 : 0;
}

/// Where the options start, if the line is all that stands between a prompt and its answer or the next
/// prompt.
std::optional<qsizetype> startBelowPrompt(const QuizLines &lines, qsizetype at)
{
    const QuizLine &line = lines[at];
    if (at == 0 || lines[at - 1].kind != Kind::Text || !line.isOpenText() || isPrompt(line))
        return std::nullopt;
    const QuizLine *next = at + 1 < lines.size() ? &lines[at + 1] : nullptr;
    const bool isAnswered =
        next && next->text.size() < line.text.size() && line.text.contains(next->text.trimmed());
    const bool isLast =
        !next || next->kind != Kind::Text || isPrompt(*next) || next->isHeading || next->followsBlank;
    const bool isAlone = isAnswered || (isLast && isPrompt(lines[at - 1]));
    return isAlone && !isOneOption(line) ? std::optional(lengthOfCaption(line)) : std::nullopt;
}

QList<Parting> partingsBelowPrompts(const QuizLines &lines, const QRegularExpression &separator)
{
    QList<Parting> partings;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (const std::optional<qsizetype> start = startBelowPrompt(lines, at))
            partings.append({at, edgesBetween(lines[at].text, *start, lines[at].text.size(), separator)});
    }
    return partings;
}

/// Bars are seldom a part of a sentence, so the line above them is a prompt whatever it looks like.
QList<Parting> partingsByBars(const QuizLines &lines)
{
    static const QRegularExpression bars = unicodePattern(uR"(\s\|++\s)"_s);
    const auto hasBars = [&](qsizetype at) { return at < lines.size() && lines[at].text.contains(u'|'); };
    QList<Parting> partings;
    for (qsizetype at = 1; at < lines.size(); ++at) {
        const QuizLine &line = lines[at];
        if (hasBars(at) && !hasBars(at - 1) && !hasBars(at + 1) && lines[at - 1].kind == Kind::Text
            && line.isOpenText() && !line.startsQuestion && !isOneOption(line))
            partings.append({at, edgesBetween(line.text, lengthOfCaption(line), line.text.size(), bars)});
    }
    return partings;
}

QList<Parting> partingsInBrackets(const QuizLines &lines, const QRegularExpression &separator)
{
    static const QRegularExpression brackets(uR"(\s*+[(\[（]([^()\[\]（）]{3,200}+)[)\]）])"_s);
    QList<Parting> partings;
    for (const QuizLine &line : lines) {
        const qsizetype next = line.position + 1;
        const bool goesOn =
            kindAt(lines, next) == Kind::Text && !lines[next].startsQuestion && !lines[next].isHeading;
        if (line.kind != Kind::Text || !line.startsQuestion || line.isVerbatim || goesOn)
            continue;
        QList<Parting> own;
        for (const QRegularExpressionMatch &match : brackets.globalMatch(line.text, line.textStart)) {
            const Parting parting{
                line.position,
                edgesBetween(line.text, match.capturedStart(1), match.capturedEnd(1), separator),
                match.capturedStart(), match.capturedEnd()};
            if (parting.size() > 1)
                own.append(parting);
        }
        if (own.size() == 1)
            partings.append(own[0]);
    }
    return partings;
}

/// "Ice floats. (True / False)" or "T  F", at the end of a prompt or below it.
QList<Parting> partingsOfTruths(const QuizLines &lines)
{
    static const QRegularExpression pair = unicodePattern(
        uR"((?:^|[\s_.…]*?(?<=[\s.?_…]))[\s(\[☐□○]*+([☒☑]? ?(\p{L}{1,12}+))(?:\s*+[/|,–-]\s*+|\s++(?:or|ou|oder|o|или)\s++|\s++)[☐□○]?\s*+([☒☑]? ?(\p{L}{1,12}+))[\s)\].?]*+$)"_s);
    QList<Parting> partings;
    for (const QuizLine &line : lines) {
        const qsizetype at = line.position;
        const bool followsPrompt = at > 0 && lines[at - 1].kind == Kind::Text && lines[at - 1].startsQuestion;
        if (line.kind != Kind::Text || line.isVerbatim || line.isHeading
            || !(line.startsQuestion || followsPrompt)
            || (at + 1 < lines.size() && !lines[at + 1].startsQuestion && lines[at + 1].kind == Kind::Text
                && !lines[at + 1].isHeading
                && (!lines[at + 1].followsBlank || labelAt(lines[at + 1].text) || signAt(lines[at + 1].text)
                    || verdictOf(lines[at + 1].text))))
            continue;
        const QRegularExpressionMatch match =
            pair.match(line.text, std::max(line.textStart, line.text.size() - 50));
        if (truthOf(match.capturedView(2)) != true || truthOf(match.capturedView(4)) != false)
            continue;
        const qsizetype end =
            match.capturedStart() + (line.text.sliced(match.capturedStart()).startsWith(u'.') ? 1 : 0);
        if (line.startsQuestion ? end > line.textStart + 8 : end == 0)
            partings.append(
                {at,
                 {match.capturedStart(1), match.capturedEnd(1), match.capturedStart(3), match.capturedEnd(3)},
                 end});
    }
    return partings;
}

/// Sentences have commas too, but not the same number each time.
bool isHabit(const QuizLines &lines, QList<Parting> &partings, qsizetype prompts, qsizetype fewestOptions)
{
    constexpr qsizetype mostOptions = 8;
    partings.removeIf([](const Parting &each) { return each.size() < 2 || each.size() > mostOptions; });
    std::array<qsizetype, mostOptions + 1> sizes{};
    for (const Parting &each : std::as_const(partings))
        ++sizes[static_cast<size_t>(each.size())];
    const qsizetype usual = *std::max_element(sizes.begin() + fewestOptions, sizes.end());
    const auto captioned = std::ranges::count_if(
        partings, [&](const Parting &each) { return lengthOfCaption(lines[each.line]) > 0; });
    return 2 * captioned > prompts || (usual >= 3 && 2 * usual > partings.size() && 2 * usual > prompts);
}

QList<Parting> habitualPartings(const QuizLines &lines)
{
    // A box or a bullet starts its option, and goes with it.
    static const std::pair<QRegularExpression, qsizetype> separators[] = {
        {QRegularExpression(uR"((?=[☐☑☒□■○●◯•]|[(\[] ?[ xX] ?[)\]]))"_s), 2},
        {QRegularExpression(uR"(\|++)"_s), 2},
        {QRegularExpression(uR"(\s/\s)"_s), 2},
        {QRegularExpression(uR"(\t|[\s\x{A0}\x{3000}]{3,}+)"_s), 2},
        {QRegularExpression(uR"([;；])"_s), 3},
        {QRegularExpression(uR"(\s[-–—]\s)"_s), 3},
        {QRegularExpression(uR"(/)"_s), 3},
        {QRegularExpression(uR"(,(?!\d)|[，、،])"_s), 3}};
    const auto numbered = std::ranges::count(lines, true, &QuizLine::startsQuestion);
    const qsizetype prompts = numbered > 2 ? numbered : std::ranges::count_if(lines, isPrompt);
    if (prompts == 0 || 2 * letteredRuns(lines).size() > prompts)
        return {};
    if (QList<Parting> barred = partingsByBars(lines); isHabit(lines, barred, prompts, 2))
        return barred;
    for (const auto &[separator, fewestOptions] : separators) {
        if (QList<Parting> below = partingsBelowPrompts(lines, separator);
            isHabit(lines, below, prompts, fewestOptions))
            return below;
        const bool isSlash = separator.pattern().contains(u'/');
        if (QList<Parting> inside = partingsInBrackets(lines, separator);
            isHabit(lines, inside, prompts, isSlash ? 2 : fewestOptions))
            return inside;
    }
    return {};
}

void appendParted(const QuizLine &line, const Parting &parting, QuizLines &lines)
{
    if (parting.promptEnd > 0) {
        lines.append(line.piece(0, parting.promptEnd));
        const StyledText rest = parting.restStart < 0 ? StyledText() : line.mid(parting.restStart);
        const bool leavesGap =
            !isBlank(rest.text) && !line.text.contains(u"__") && !line.text.contains(u"...");
        if (leavesGap)
            lines.last().append(QString(u' ' + gapMark));
        lines.last().append(rest);
    }
    QuizLines options;
    for (qsizetype edge = 0; edge < parting.edges.size(); edge += 2)
        options.append(line.piece(parting.edges[edge], parting.edges[edge + 1]));
    int place = 0;
    const bool areLabelled = std::ranges::all_of(options, [&](const QuizLine &option) {
        const std::optional<Label> label = labelAt(option.text);
        return label && label->symbol.isLetter() && label->mayBe(place++);
    });
    for (int index = 0; index < options.size(); ++index) {
        QuizLine &option = options[index];
        const std::optional<Label> sign = signAt(option.text);
        const bool isBox = sign && QStringView(u"☐☑☒□■○●◯•([").contains(option.text[0]);
        option.makeOption(areLabelled ? *labelAt(option.text) : isBox ? *sign : Label(), index);
        lines.append(option);
    }
}

void part(QuizLines &lines, const QList<Parting> &partings)
{
    if (partings.isEmpty())
        return;
    QuizLines parted;
    auto next = partings.begin();
    for (const QuizLine &line : std::as_const(lines)) {
        if (next != partings.end() && next->line == line.position)
            appendParted(line, *next++, parted);
        else
            parted.append(line);
    }
    lines = parted;
    renumber(lines);
}

} // namespace

void learnPartedOptions(QuizLines &lines)
{
    part(lines, partingsOfTruths(lines));
    part(lines, habitualPartings(lines));
}

} // namespace hotseat
