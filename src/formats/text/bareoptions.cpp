#include "formats/text/bareoptions.h"

#include "formats/plaintext.h"
#include "formats/text/keyentries.h"

#include <map>

namespace hotseat {

namespace {

using Kind = QuizLine::Kind;
using PromptTest = std::function<bool(qsizetype)>;

/// Where prompts and options are all items of one list, its count means nothing.
Label automaticLabel(const QuizLine &line)
{
    return {{}, {}, line.listLevel ? line.text.left(16).indexOf(u'\t') + 1 : 0};
}

class BareFinder
{
public:
    BareFinder(const QuizLines &lines, const QList<bool> &isTaken)
        : m_lines(lines)
        , m_isTaken(isTaken)
    {
    }

    OptionRuns runsBelow(const PromptTest &isPrompt) const
    {
        constexpr qsizetype longestTitle = 12;
        OptionRuns runs;
        for (qsizetype at = 0; at < m_lines.size(); ++at) {
            if (m_lines[at].kind != Kind::Text || m_lines[at].isVerbatim || (at > 0 && !isPrompt(at)))
                continue;
            const qsizetype prompt = at;
            OptionRun run;
            bool isFree = true;
            for (; at + 1 < m_lines.size() && isInBody(at + 1, isPrompt); ++at) {
                isFree &= !m_isTaken[at + 1];
                if (m_lines[at + 1].kind == Kind::Text)
                    run.append({at + 1, automaticLabel(m_lines[at + 1])});
            }
            // What stands before the first prompt is a title, unless it is as long as several questions.
            if (isFree && !isPrompt(prompt) && run.size() > longestTitle)
                runs.append(run);
            if (!isFree || !isPrompt(prompt))
                continue;
            dropRestOfPrompt(run, m_lines[prompt]);
            dropWhatFollows(run);
            if (run.size() > 1)
                runs.append(run);
        }
        dropCaptions(runs);
        return evenedOut(runs);
    }

private:
    const QuizLine &lineOf(const OptionLine &option) const { return m_lines[option.line]; }

    bool isInBody(qsizetype at, const PromptTest &isPrompt) const
    {
        const QuizLine &line = m_lines[at];
        return line.kind == Kind::Decoration
               || (line.isOpenText() && !isPrompt(at) && !line.startsPage && !holdsKey(line));
    }

    void dropRestOfPrompt(OptionRun &run, const QuizLine &prompt) const
    {
        if (run.isEmpty())
            return;
        qsizetype first = prompt.body().hasWords() ? 0 : 1;
        const QuizLine &last = lineOf(run.last());
        for (qsizetype at = 0; at + 2 < run.size(); ++at) {
            const QuizLine &line = lineOf(run[at]);
            if ((line.leadsOn() && !last.leadsOn() && !last.text.startsWith(u'_'))
                || (at == first && !line.hasWords() && last.hasWords()))
                first = at + 1;
        }
        run.remove(0, first);
    }

    /// A heading, text that stands apart, or the answer as a letter or as the right option once more.
    void dropWhatFollows(OptionRun &run) const
    {
        constexpr qsizetype mostOptions = 6;
        for (qsizetype at = 2; at < run.size(); ++at) {
            const QuizLine &line = lineOf(run[at]);
            const QuizLine &second = lineOf(run[1]);
            const bool isSpaced = second.followsBlank
                                  || (run.size() > 3 && lineOf(run[2]).followsBlank
                                      && lineOf(run[3]).followsBlank && lineOf(run.last()).followsBlank);
            const bool isRuled = m_lines[run[at].line - 1].kind == Kind::Decoration;
            const bool isApart = (line.followsBlank && !isSpaced) || (line.isHeading && !isRuled);
            const auto repeats = [&](const OptionLine &each) {
                return line.insets.isEmpty() && lineOf(each).text == line.text;
            };
            // A longer run is several questions, which may well share an option.
            const bool isAnswer = at + 1 == run.size() && at <= mostOptions
                                  && ((indexOfLetter(line.text) && !indexOfLetter(second.text))
                                      || std::any_of(run.begin(), run.begin() + at, repeats));
            if (isApart || isAnswer)
                run.resize(at);
        }
    }

    /// A line that heads nearly every run is a caption, such as "Choose one".
    void dropCaptions(OptionRuns &runs) const
    {
        if (runs.size() < 5)
            return;
        const QString caption = lineOf(runs[runs.size() / 2][0]).text;
        const auto hasCaption = [&](const OptionRun &run) {
            return run.size() > 3 && lineOf(run[0]).text == caption;
        };
        if (caption.contains(StyledText::insetSign)
            || 5 * std::ranges::count_if(runs, hasCaption) < 4 * runs.size())
            return;
        // The same options for each question are a scale.
        if (lineOf(runs.first()[1]).text == lineOf(runs.last()[1]).text)
            return;
        for (OptionRun &run : runs)
            run.remove(0, hasCaption(run) ? 1 : 0);
    }

    /// Brings runs to the usual size where a prompt was missed, or a bold heading follows the options.
    OptionRuns evenedOut(const OptionRuns &runs) const
    {
        const qsizetype usual = usualSize(runs);

        const auto standsOut = [&](const OptionLine &each) { return lineOf(each).look() != 0; };
        OptionRuns even;
        for (OptionRun run : runs) {
            if (run.size() == usual + 1 && lineOf(run.last()).isBold()
                && std::ranges::count_if(run, standsOut) == 2)
                run.removeLast();
            const qsizetype size = usual > 2 && run.size() % (usual + 1) == usual ? usual : run.size();
            for (qsizetype from = 0; from < run.size(); from += size + 1) {
                even.append(run.mid(from, size));
                for (int index = 0; OptionLine & option : even.last())
                    option.index = index++;
            }
        }
        return even;
    }

    const QuizLines &m_lines;
    const QList<bool> &m_isTaken;
};

/// The first sign of the commonest rule, such as "====" between options beside "++++" between questions.
QChar commonestRule(const QuizLines &lines)
{
    std::map<QChar, qsizetype> counts{{QChar(), 0}};
    for (const QuizLine &line : lines) {
        if (line.kind == Kind::Decoration)
            ++counts[line.text.trimmed().front()];
    }
    return std::ranges::max_element(counts, {}, [](const auto &each) { return each.second; })->first;
}

} // namespace

qsizetype usualSize(const OptionRuns &runs)
{
    std::map<qsizetype, qsizetype> counts{{0, 0}};
    for (const OptionRun &run : runs)
        ++counts[run.size()];
    return std::ranges::max_element(counts, {}, [](const auto &each) { return each.second; })->first;
}

QList<OptionRuns> bareRuns(const QuizLines &lines, const QList<bool> &isTaken)
{
    const QChar rule = commonestRule(lines);
    const auto followsRule = [&](qsizetype at) { return at > 0 && lines[at - 1].kind == Kind::Decoration; };
    const PromptTest tests[] = {
        [&](qsizetype at) { return lines[at].startsQuestion; },
        [&](qsizetype at) { return lines[at].leadsOn(); },
        [&](qsizetype at) {
            return at == 0 || lines[at].followsBlank || lines[at].startsPage || lines[at].isHeading
                   || followsRule(at);
        },
        [&](qsizetype at) { return lines[at].isBold(); },

        [&](qsizetype at) { return at + 1 < lines.size() && lines[at + 1].depth() > lines[at].depth(); },
        [&](qsizetype at) { return !followsRule(at) || lines[at - 1].text.trimmed().front() != rule; },
    };
    const BareFinder finder(lines, isTaken);
    QList<OptionRuns> readings;
    for (const PromptTest &isPrompt : tests)
        readings.append(
            finder.runsBelow([&](qsizetype at) { return lines[at].saysQuestion || isPrompt(at); }));
    // Between two answers, the first line is the prompt.
    OptionRuns answered = finder.runsBelow([&](qsizetype at) {
        return at == 0 || lines[at].saysQuestion || lines[at - 1].kind == Kind::Answer;
    });
    answered.removeIf(
        [&](const OptionRun &run) { return lines.value(run.last().line + 1).kind != Kind::Answer; });
    return readings << answered;
}

} // namespace hotseat
