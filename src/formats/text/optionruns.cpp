#include "formats/text/optionruns.h"

#include "formats/sizelimits.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Kind = QuizLine::Kind;

/// "Option B:" is a label too.
std::optional<Label> wordedLabel(const QString &text)
{
    static const QRegularExpression worded(
        uR"(^\s*+(\p{L}{3,14}?)[ _]?((?<=[ _])[a-h]|[A-H])\s?([:.)\t–-])\s*+)"_s);
    const QRegularExpressionMatch match = worded.match(text);
    const Heading heading = match.hasMatch() ? headingOf(match.capturedView(1)) : Heading();
    if (!heading.is(Heading::Kind::Option) && !heading.is(Heading::Kind::Answer))
        return std::nullopt;
    return Label{match.capturedView(2)[0], match.capturedView(3)[0], match.capturedEnd()};
}

/// Whether a line between two options only goes on with the first, or is its feedback.
bool isWrapped(const QuizLines &lines, qsizetype at)
{
    const QuizLine &line = lines[at];
    const QStringView text = QStringView(line.text).trimmed();
    const bool isSameParagraph = line.number == lines[at - 1].number && lines[at - 1].listLevel;
    return line.kind == Kind::Explanation
           || (line.isOpenText() && !line.followsBlank && !line.startsQuestion && !line.leadsOn()
               && (text.front().isLower() || text == StyledText::insetSign || isSameParagraph));
}

/// The labels of one kind, by line.
class Labels
{
public:
    template <typename LabelOf>
    Labels(const QuizLines &lines, LabelOf labelOf)
    {
        m_labels.reserve(lines.size());
        for (const QuizLine &line : lines)
            m_labels.append(line.isOpenText() && !line.text.isEmpty() ? labelOf(line) : std::nullopt);
    }

    std::optional<Label> operator[](qsizetype at) const { return m_labels.value(at); }
    bool has(qsizetype at, int index) const { return (*this)[at] && m_labels[at]->mayBe(index); }

private:
    QList<std::optional<Label>> m_labels;
};

/// Neighbouring lines with labels, as far as each `goesOn` from those before.
template <typename GoesOn>
OptionRuns adjacentRuns(const QuizLines &lines, const Labels &labels, GoesOn goesOn)
{
    constexpr qsizetype longestWrap = 3;
    OptionRuns runs;
    for (qsizetype start = 1; start < lines.size(); ++start) {
        OptionRun run;
        for (qsizetype at = start; at < lines.size(); ++at) {
            if (labels[at] && goesOn(run, at))
                run.append({at, *labels[at], static_cast<int>(run.size())});
            else if (labels[at] || run.isEmpty() || at > run.last().line + longestWrap
                     || !isWrapped(lines, at))
                break;
        }
        if (run.size() > 1) {
            start = run.last().line;
            runs.append(run);
        }
    }
    return runs;
}

/// In a list that has its prompts among its items, these are the ones that ask.
bool isPromptInList(const QuizLines &lines, qsizetype at)
{
    return lines[at].asks() && !lines[at - 1].asks() && at + 2 < lines.size() && !lines[at + 1].asks()
           && !lines[at + 1].followsBlank && lines[at + 1].depth() == lines[at].depth()
           && signAt(lines[at + 1].text).has_value();
}

class LetterFinder
{
public:
    explicit LetterFinder(const QuizLines &lines)
        : m_lines(lines)
        , m_labels(lines, [](const QuizLine &line) {
            const std::optional<Label> label = labelAt(line.text);
            return !label ? wordedLabel(line.text) : label->symbol.isDigit() ? std::nullopt : label;
        })
    {
    }

    OptionRuns runs() const
    {
        OptionRuns runs;
        for (qsizetype at = 0; at < m_lines.size(); ++at) {
            const OptionRun run = runFrom(at);
            const bool isLoneOption = run.size() == 1 && run[0].label.punctuation != u' ' && isAnswer(at + 1);
            if (run.size() < 2 && !isLoneOption)
                continue;
            if (!runs.isEmpty() && listsStatements(runs.last(), run))
                runs.removeLast();
            runs.append(run);
            at = run.last().line;
        }
        return runs;
    }

private:
    bool isAnswer(qsizetype at) const { return kindAt(m_lines, at) == Kind::Answer; }

    /// Lines of code or of feedback may stand between options, but nothing that belongs after them.
    bool endsRun(const OptionRun &run, qsizetype at) const
    {
        const QuizLine &line = m_lines[at];
        const bool startsBare = run[0].label.punctuation == u' ';
        const bool mayBeBetween =
            line.kind == Kind::Text || line.kind == Kind::Decoration
            || (line.kind == Kind::Explanation && m_labels.has(at + 1, run.last().index + 1));
        if (line.isVerbatim || !mayBeBetween || line.saysQuestion || run.size() > limits::options
            || (startsBare && at > run.last().line + 1 && line.followsBlank))
            return true;
        if (m_labels[at])
            return m_labels.has(at, 0) && (m_labels[at]->punctuation != u' ' || startsBare);
        const std::optional<int> ownNumber =
            run[0].line > 0 ? m_lines[run[0].line - 1].questionNumber : std::nullopt;
        if (ownNumber && line.questionNumber == *ownNumber + 1
            && (line.leadsOn() || (run.size() == 1 && *ownNumber > 2)))
            return true;
        return line.startsQuestion && (line.followsBlank || run.size() > 1)
               && !m_labels.has(at + 1, run.last().index + 1);
    }

    /// A letter typed twice or left out, or options in columns.
    bool isOutOfTurn(const OptionRun &run, qsizetype at) const
    {
        constexpr int mostInColumns = 8;
        const Label label = *m_labels[at];
        const auto twin = std::ranges::find(run, *label.index(), &OptionLine::index);
        const bool isInColumns = m_lines[at].sharesRow || m_lines[run.last().line].sharesRow;
        if (label.punctuation == u' ')
            return false;
        if (twin == run.end() && isInColumns && *label.index() < mostInColumns)
            return true;
        // The right option, once more.
        if (twin != run.end()
            && m_lines[at].text.sliced(label.textStart).trimmed()
                   == m_lines[twin->line].text.sliced(twin->label.textStart).trimmed())
            return false;
        return at == run.last().line + 1 && label.punctuation == run.last().label.punctuation
               && *label.index() <= run.size() + 1 && (run.size() < 5 || *label.index() > 2)
               && (run.size() > 1 || *label.index() == 2);
    }

    OptionRun runFrom(qsizetype start) const
    {
        constexpr qsizetype longestWrap = 10;
        if (!m_labels.has(start, 0))
            return {};
        OptionRun run{{start, *m_labels[start], 0}};
        for (qsizetype at = start + 1;
             at < std::min(m_lines.size(), run.last().line + longestWrap) && !endsRun(run, at); ++at) {
            if (!m_labels[at])
                continue;
            const Label label = *m_labels[at];
            const int expected = run.last().index + 1;
            const bool isBare = label.punctuation == u' ';
            const bool isPrompt = run.size() > 1 && m_labels.has(at + 1, 0)
                                  && m_labels[at + 1]->punctuation == run[0].label.punctuation
                                  && (m_lines[at].followsBlank || m_lines[at].asks());
            // Past D, a lone letter is more likely a word.
            const bool isLast = expected < 4 && run.size() > 1
                                && (at + 1 == m_lines.size() || m_lines[at + 1].questionNumber > 1);
            const bool lostItsDot = label.symbol.isUpper() == run[0].label.symbol.isUpper()
                                    && at == run.last().line + 1
                                    && (m_labels.has(at + 1, expected + 1) || isAnswer(at + 1) || isLast);
            const bool fits = run[0].label.punctuation == u' '
                                  ? isBare && label.symbol.isUpper() == run[0].label.symbol.isUpper()
                                  : !isBare || lostItsDot;
            if (!isPrompt && fits && (label.mayBe(expected) || isOutOfTurn(run, at)))
                run.append({at, label, label.mayBe(expected) ? expected : *label.index()});
        }
        return run;
    }

    /// "a) … b) …" inside a prompt, before the real "A. … B. …".
    bool listsStatements(const OptionRun &earlier, const OptionRun &later) const
    {
        const qsizetype gap = later[0].line - earlier.last().line - 1;
        if (earlier[0].label.symbol.isUpper() == later[0].label.symbol.isUpper() || gap > 1)
            return false;
        const QuizLine &between = m_lines[later[0].line - 1];
        return gap == 0
               || (between.kind == Kind::Text && !between.startsQuestion && earlier[0].line > 0
                   && m_lines[earlier[0].line - 1].startsQuestion);
    }

    const QuizLines &m_lines;
    Labels m_labels;
};

} // namespace

OptionRuns letteredRuns(const QuizLines &lines)
{
    return LetterFinder(lines).runs();
}

OptionRuns numberedRuns(const QuizLines &lines)
{
    const Labels labels(lines, [](const QuizLine &line) {
        const std::optional<Label> label = labelAt(line.text);
        return label && label->symbol.isDigit() && label->punctuation != u' ' ? label : std::nullopt;
    });
    return adjacentRuns(lines, labels, [&](const OptionRun &run, qsizetype at) {
        // After "3) …", a "4) …" is the next question if a "1)" follows it.
        return labels.has(at, static_cast<int>(run.size()))
               && (run.isEmpty()
                   || (!labels.has(at + 1, 0) && labels[at]->punctuation == run[0].label.punctuation));
    });
}

OptionRuns signedRuns(const QuizLines &lines)
{
    // "-5" is a number, except in a text that also has "-five".
    qsizetype wordsOverNumbers = 0;
    const auto touched = [](const QuizLine &line, const std::optional<Label> &sign) {
        return sign && sign->signEnd == sign->textStart && sign->textStart < line.text.size()
                   ? line.text[sign->textStart]
                   : QChar();
    };
    for (const QuizLine &line : lines) {
        const QChar first = line.isOpenText() ? touched(line, signAt(line.text)) : QChar();
        wordsOverNumbers += first.isLetter() ? 1 : first.isDigit() ? -1 : 0;
    }
    const Labels labels(lines, [&](const QuizLine &line) {
        const std::optional<Label> sign = signAt(line.text);
        return touched(line, sign).isDigit() && wordsOverNumbers <= 0 ? std::nullopt : sign;
    });
    const auto isBox = [&](qsizetype at) { return lines[at].text[labels[at]->signEnd - 1] == u']'; };
    return adjacentRuns(lines, labels, [&](const OptionRun &run, qsizetype at) {
        constexpr int sloppiness = 6;
        return !isPromptInList(lines, at)
               && (run.isEmpty()
                   || (std::abs(lines[at].depth() - lines[run[0].line].depth()) <= sloppiness
                       && isBox(at) == isBox(run[0].line)));
    });
}

OptionRuns listedRuns(const QuizLines &lines)
{
    const Labels labels(lines, [](const QuizLine &line) {
        const qsizetype tab = line.listLevel ? line.text.left(16).indexOf(u'\t') : -1;
        return tab > 0 ? std::optional(labelAt(line.text).value_or(Label{{}, u' ', tab + 1})) : std::nullopt;
    });
    const auto style = [&](qsizetype at) {
        return std::pair(lines[at].listLevel, lines[at].text[0].category());
    };
    return adjacentRuns(lines, labels, [&](const OptionRun &run, qsizetype at) {
        const bool hasItems = labels[at + 1] && lines[at + 1].listLevel > lines[at].listLevel;
        const bool startsAgain = labels.has(at, 0) || labels.has(at + 1, 0);
        return !hasItems && !isPromptInList(lines, at)
               && (run.isEmpty() || (style(at) == style(run[0].line) && !startsAgain));
    });
}

} // namespace hotseat
