#include "formats/text/textreader.h"

#include "formats/plaintext.h"
#include "formats/text/gatherer.h"
#include "formats/text/lookalikes.h"
#include "formats/text/textanswers.h"
#include "formats/text/textchecks.h"

namespace hotseat {

namespace {

using Role = SourceLine::Role;

struct TextReader {
    Q_DECLARE_TR_FUNCTIONS(TextReader)
};

/// Returns the place of each item in the bank; -1 for one that was left out.
QList<int> handOn(Gathered &text, const ReadOptions &options, BankBuilder &builder)
{
    TextAnswers answers(text.questions, options, builder);
    const qsizetype count = text.questions.size();
    QList<int> places;
    for (qsizetype item = 0; item < count && builder.keepGoing(count + item, 2 * count); ++item) {
        const qsizetype place = builder.bank().questions.size();
        for (const qsizetype right : answers.add(std::move(text.questions[item])))
            text.uses[right].role = Role::RightOption;
        places.append(builder.bank().questions.size() > place ? static_cast<int>(place) : -1);
    }
    return places;
}

void reportAsides(const QuizLines &lines, Place::Unit unit, BankBuilder &builder)
{
    const auto first = std::ranges::find(lines, QuizLine::Kind::Aside, &QuizLine::kind);
    if (first == lines.end())
        return;
    builder.leaveOut(
        {first->number, unit},
        TextReader::tr(
            "%1 lines such as \"%2\" come with the questions and are no part of them. They were left "
            "out.")
            .arg(QString::number(std::ranges::count(lines, QuizLine::Kind::Aside, &QuizLine::kind)),
                 excerpt(first->plain().trimmed())));
}

QList<SourceLine> sourceOf(const QuizLines &lines, const QList<LineUse> &uses, const QList<int> &places)
{
    QList<SourceLine> source;
    for (const QuizLine &line : lines) {
        const LineUse use = uses.value(line.position);
        const int question = places.value(use.item, -1);
        const bool isLeftOut = use.item >= 0 && question < 0;
        source.append({line.plain().trimmed(), line.number, isLeftOut ? Role::Unused : use.role, question});
    }
    return source;
}

} // namespace

void readRecognised(const Recognition &text, Place::Unit unit, const ReadOptions &options,
                    BankBuilder &builder)
{
    Gathered gathered;
    QList<int> places;
    if (text.basis != OptionBasis::Nothing) {
        for (const QString &guess : text.guesses)
            builder.warnOfFile(guess);
        gathered = gather(text.lines, unit, builder);
        setInstructionsAside(gathered.questions, gathered.key);
        applyKey(gathered.key, gathered.questions);
        mergeRepeats(gathered.questions);
        compareWithNeighbours(gathered.questions);
        for (LineUse &use : gathered.uses) {
            if (use.item >= 0 && gathered.questions[use.item].standing == TextQuestion::Standing::Absorbed)
                use = {Role::Heading};
        }
        places = handOn(gathered, options, builder);
        reportAsides(text.lines, unit, builder);
        builder.dropNumbersIfRepeated();
    }
    if (options.listsSource)
        builder.setSource(sourceOf(text.lines, gathered.uses, places));
}

void readLines(const Source &source, QList<TextLine> (*linesOf)(QStringView), BankBuilder &builder)
{
    if (!isWithinProseLimit(source.text, builder))
        return;
    builder.beginStage(0, stage::hasRows);
    const Recognition text = recognise(linesOf(source.text), source.options, builder);
    builder.beginStage(stage::hasRows, 1);
    readRecognised(text, Place::Unit::Line, source.options, builder);
}

} // namespace hotseat
