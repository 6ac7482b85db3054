#include "formats/text/taggedoptions.h"

#include "formats/sizelimits.h"
#include "formats/vocabulary.h"

#include <QHash>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Kind = QuizLine::Kind;

struct Tag {
    Heading heading;
    qsizetype end = 0;
};

std::optional<Tag> tagOf(const QuizLine &line)
{
    constexpr qsizetype longest = 28;
    const qsizetype colon = QStringView(line.text).left(longest).indexOf(u':');
    if (colon < 3 || line.isVerbatim || line.startsQuestion
        || (line.kind != Kind::Text && line.kind != Kind::Answer)
        || QStringView(line.text).sliced(colon + 1).trimmed().isEmpty())
        return std::nullopt;
    const Heading heading = headingOf(QStringView(line.text).first(colon));
    const bool isTag = heading.announcesAnswer() || heading.is(Heading::Kind::WrongOption)
                       || (heading.is(Heading::Kind::Option) && !heading.letter && !heading.number);
    return isTag ? std::optional(Tag{heading, colon + 1}) : std::nullopt;
}

/// What an "Answer:" line is in a text that has "Option:" lines.
enum class TaggedAnswer { NamesOption, IsOption };

TaggedAnswer taggedAnswerIn(const QuizLines &lines)
{
    const auto isOption = [&](qsizetype at) {
        return tagOf(lines[at]).value_or(Tag()).heading.is(Heading::Kind::Option);
    };
    int amongOptions = 0;
    for (qsizetype at = 1; at + 1 < lines.size(); ++at)
        amongOptions += lines[at].kind == Kind::Answer && isOption(at - 1) && isOption(at + 1) ? 1 : 0;
    return amongOptions > 1 ? TaggedAnswer::IsOption : TaggedAnswer::NamesOption;
}

/// The options that the tagged lines from `start` are, if any. `tags` loses those of the lines that are none.
QuizLines optionsOfTags(const QuizLines &lines, qsizetype start, QList<Tag> &tags, TaggedAnswer answer)
{
    const auto count = [&](Heading::Kind kind) {
        return std::ranges::count_if(tags, [&](const Tag &tag) { return tag.heading.kind == kind; });
    };
    const qsizetype wrong = count(Heading::Kind::WrongOption);
    if (wrong == 0 && answer == TaggedAnswer::NamesOption)
        tags.resize(count(Heading::Kind::Option));
    const QuizLine &above = lines[start - 1];
    const bool isBelowLetter = !above.startsQuestion && letterAt(above.text);
    if (tags.size() < 2 || tags.size() == wrong || above.kind != Kind::Text || isBelowLetter)
        return {};
    QuizLines options;
    for (qsizetype index = 0; index < tags.size(); ++index) {
        const QuizLine &line = lines[start + index];
        const bool isRight = tags[index].heading.announcesAnswer();
        // One line may list all the wrong ones.
        const QChar separator = line.text.contains(u';') ? u';' : u',';
        const bool isList = wrong == 1 && !isRight && line.text.count(separator) < limits::options;
        for (qsizetype from = 0; from < line.text.size();) {
            const qsizetype found = isList ? line.text.indexOf(separator + u" "_s, from) : -1;
            const qsizetype to = found < 0 ? line.text.size() : found;
            options.append(line.piece(from, to));
            options.last().makeOption({{}, u' ', from == 0 ? std::min(tags[index].end, to) : 0, isRight},
                                      static_cast<int>(options.size()) - 1);
            from = to + 2;
        }
    }
    return options;
}

bool isFlag(const QuizLine &line)
{
    static const QRegularExpression field(uR"((\p{L}{4,12}+)\??\s?[:=]\s*+\p{L}{2,8}+\s*$)"_s);
    const QRegularExpressionMatch match =
        line.text.size() < 40 ? field.match(line.text) : QRegularExpressionMatch();
    return match.hasMatch() && headingOf(match.capturedView(1)).is(Heading::Kind::Correct);
}

/// The line that most numbered questions have, if it stands out from what follows or leads to it.
QString commonCaption(const QuizLines &lines)
{
    constexpr qsizetype longest = 60;
    QHash<QString, qsizetype> counts;
    for (qsizetype at = 1; at + 2 < lines.size(); ++at) {
        const QuizLine &line = lines[at];
        const QString text = line.text.size() > longest ? QString() : line.text.trimmed();
        const bool isCaption =
            text.endsWith(u':')
            || (text.contains(u' ') && (line.look() & ~lines[at + 1].look() & standout::bold) != 0);
        if (isCaption && line.insets.isEmpty() && !line.startsQuestion && !labelAt(text)
            && (line.kind == Kind::Text || line.kind == Kind::Decoration))
            ++counts[text];
    }
    const auto commonest = std::max_element(counts.cbegin(), counts.cend());
    const auto said = std::ranges::count(lines, true, &QuizLine::saysQuestion);
    const auto questions = said > 2 ? said : std::ranges::count(lines, true, &QuizLine::startsQuestion);
    return !counts.isEmpty() && *commonest > 2 && 3 * *commonest >= 2 * questions && *commonest <= questions
               ? commonest.key()
               : QString();
}

} // namespace

void joinFlagsToOptions(QuizLines &lines)
{
    const auto truthOfFlag = [](const QuizLine &line) {
        return truthOf(QStringView(line.text).sliced(
            std::max(line.text.lastIndexOf(u':'), line.text.lastIndexOf(u'=')) + 1));
    };
    // Below a prompt, "Correct: true" is the answer.
    const auto flagsOption = [&](qsizetype at) {
        return at > 1 && isFlag(lines[at]) && !lines[at - 1].startsQuestion && !lines[at - 1].leadsOn();
    };
    qsizetype flags = 0;
    for (qsizetype at = 2; at < lines.size(); ++at)
        flags += flagsOption(at) && truthOfFlag(lines[at]) ? 1 : 0;
    const auto prompts = std::ranges::count(lines, true, &QuizLine::startsQuestion);
    if (prompts < 2 || flags < 2 * prompts)
        return;
    QuizLines joined;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (flagsOption(at))
            joined.last().append(truthOfFlag(lines[at]) == true ? u" ✓" : u" ✗");
        else
            joined.append(lines[at]);
    }
    lines = joined;
    renumber(lines);
}

void markOptionsBelowCaptions(QuizLines &lines)
{
    constexpr qsizetype mostOptions = 10;
    const QString caption = commonCaption(lines);
    for (qsizetype at = 1; at < lines.size() && !caption.isEmpty(); ++at) {
        if (!QStringView(lines[at].text).trimmed().startsWith(caption))
            continue;
        const auto first = lines.begin() + at + 1;
        const auto end = std::find_if(first, lines.end(), [](const QuizLine &line) {
            return line.kind != Kind::Text || line.startsQuestion || line.isHeading;
        });
        if (end - first < 2 || end - first > mostOptions
            || std::any_of(first, end, [](const QuizLine &line) { return hasLetter(line, 1) || line.asks(); })
            || std::all_of(end - 2, end,
                           [](const QuizLine &line) { return signAt(line.text) || labelAt(line.text); }))
            continue;
        lines[at].kind = Kind::Decoration;
        for (auto line = first; line != end; ++line)
            line->makeOption({}, static_cast<int>(line - first));
    }
}

void markTaggedOptions(QuizLines &lines)
{
    const TaggedAnswer answer = taggedAnswerIn(lines);
    QuizLines marked;
    marked.reserve(lines.size());
    for (qsizetype start = 0; start < lines.size();) {
        QList<Tag> tags;
        while (start > 0 && start + tags.size() < lines.size() && tagOf(lines[start + tags.size()]))
            tags.append(*tagOf(lines[start + tags.size()]));
        const qsizetype end = start + std::max<qsizetype>(1, tags.size());
        const QuizLines options = tags.size() > 1 ? optionsOfTags(lines, start, tags, answer) : QuizLines();
        marked += options;
        for (start += options.isEmpty() ? 0 : tags.size(); start < end; ++start)
            marked.append(lines[start]);
    }
    lines = marked;
    renumber(lines);
}

} // namespace hotseat
