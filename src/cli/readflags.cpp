#include "cli/readflags.h"

#include "cli/console.h"
#include "formats/bankfile.h"

using namespace Qt::StringLiterals;

namespace hotseat::cli {

namespace {

struct ReadFlags {
    Q_DECLARE_TR_FUNCTIONS(ReadFlags)
};

/// The words that a flag takes, and what each means.
template <typename T>
using Words = QList<std::pair<QString, T>>;

Words<ColumnRole> columnWords()
{
    return {{u"number"_s, ColumnRole::Number},     {u"prompt"_s, ColumnRole::Prompt},
            {u"option"_s, ColumnRole::Option},     {u"right"_s, ColumnRole::RightOption},
            {u"answer"_s, ColumnRole::Answer},     {u"level"_s, ColumnRole::Level},
            {u"category"_s, ColumnRole::Category}, {u"explanation"_s, ColumnRole::Explanation},
            {u"ignore"_s, ColumnRole::Ignore}};
}

Words<AnswerStyle> answerWords()
{
    return {{u"letter"_s, AnswerStyle::Letter},
            {u"from-1"_s, AnswerStyle::NumberFromOne},
            {u"from-0"_s, AnswerStyle::NumberFromZero},
            {u"text"_s, AnswerStyle::Text},
            {u"first"_s, AnswerStyle::FirstOption}};
}

Words<PairStyle> pairWords()
{
    return {{u"choice"_s, PairStyle::Choice}, {u"text"_s, PairStyle::Text}};
}

Words<QChar> separatorWords()
{
    return {{u"comma"_s, u','}, {u"semicolon"_s, u';'}, {u"tab"_s, u'\t'}, {u"pipe"_s, u'|'}};
}

template <typename T>
QString listOf(const Words<T> &words)
{
    QStringList names;
    for (const auto &[name, meaning] : words)
        names.append(name);
    return names.join(u", ");
}

template <typename T>
Result<T> meaningOf(const Words<T> &words, const QString &flag, const QString &given)
{
    for (const auto &[name, meaning] : words) {
        if (name.compare(given.trimmed(), Qt::CaseInsensitive) == 0)
            return meaning;
    }
    return Error{
        ReadFlags::tr("--%1 does not take \"%2\". Choose from: %3.").arg(flag, given, listOf(words))};
}

Result<QChar> separatorFrom(const QString &given)
{
    if (given == u"\\t")
        return QChar(u'\t');
    if (given.size() == 1 && given[0].unicode() < 0x80 && !u"\"\r\n"_s.contains(given))
        return given[0];
    return meaningOf(separatorWords(), u"separator"_s, given);
}

Result<ReadOptions> readOptionsFrom(const QCommandLineParser &parser)
{
    ReadOptions options{.encoding = parser.value(u"encoding"_s)};
    if (parser.isSet(u"header"_s) && parser.isSet(u"no-header"_s))
        return Error{ReadFlags::tr("Give either --header or --no-header, not both.")};
    if (parser.isSet(u"header"_s) || parser.isSet(u"no-header"_s))
        options.hasHeader = parser.isSet(u"header"_s);
    if (parser.isSet(u"separator"_s)) {
        const Result<QChar> separator = separatorFrom(parser.value(u"separator"_s));
        if (!separator)
            return separator.error();
        options.separator = *separator;
    }
    if (parser.isSet(u"answers"_s)) {
        const Result<AnswerStyle> style = meaningOf(answerWords(), u"answers"_s, parser.value(u"answers"_s));
        if (!style)
            return style.error();
        options.answerStyle = *style;
    }
    if (parser.isSet(u"pairs"_s)) {
        const Result<PairStyle> style = meaningOf(pairWords(), u"pairs"_s, parser.value(u"pairs"_s));
        if (!style)
            return style.error();
        options.pairs = *style;
    }
    options.reversesPairs = parser.isSet(u"reverse"_s);
    if (options.reversesPairs && !options.pairs)
        return Error{ReadFlags::tr("--reverse goes with --pairs.")};
    if (parser.isSet(u"columns"_s)) {
        for (const QString &word : parser.value(u"columns"_s).split(u',')) {
            const Result<ColumnRole> role = meaningOf(columnWords(), u"columns"_s, word);
            if (!role)
                return role.error();
            options.columns.append(*role);
        }
    }
    return options;
}

/// The flag that would settle the failure, as a sentence; empty when none would.
QString remedy(const ReadResult &result)
{
    switch (result.failure->cause) {
    case ReadFailure::Cause::NeedsEncoding:
        return ReadFlags::tr("Use --encoding NAME.");
    case ReadFailure::Cause::NeedsColumns:
        return ReadFlags::tr(
            "Use --columns, as in --columns prompt,option,option,option,option,answer, and if "
            "need be --separator, --header or --no-header.");
    case ReadFailure::Cause::NeedsPairStyle:
        return ReadFlags::tr("Use --pairs choice or --pairs text, and --reverse to ask the second column.");
    case ReadFailure::Cause::NeedsAnswerStyle: {
        if (result.table && result.table->answerStyles == QList{AnswerStyle::FirstOption})
            return ReadFlags::tr("Only if it is always the first, use --answers first.");
        QStringList flags;
        for (const auto &[name, style] : answerWords()) {
            if (result.table && result.table->answerStyles.contains(style))
                flags.append(u"--answers "_s + name);
        }
        return ReadFlags::tr("Use %1.").arg(flags.join(ReadFlags::tr(" or ")));
    }
    default:
        return {};
    }
}

} // namespace

void addReadFlags(QCommandLineParser &parser)
{
    parser.addOptions({
        {u"encoding"_s, ReadFlags::tr("The file's encoding when it is not UTF-8, such as windows-1252."),
         u"NAME"_s},
        {u"separator"_s,
         ReadFlags::tr("What separates a table's cells: one character, or %1.").arg(listOf(separatorWords())),
         u"CHAR"_s},
        {u"header"_s, ReadFlags::tr("The table has a header row.")},
        {u"no-header"_s, ReadFlags::tr("The table has no header row.")},
        {u"columns"_s,
         ReadFlags::tr("What each column holds, separated by commas: %1.").arg(listOf(columnWords())),
         u"LIST"_s},
        {u"answers"_s, ReadFlags::tr("How the table names the right option: %1.").arg(listOf(answerWords())),
         u"STYLE"_s},
        {u"pairs"_s,
         ReadFlags::tr("Read a two-column list as questions of this kind: %1.").arg(listOf(pairWords())),
         u"KIND"_s},
        {u"reverse"_s, ReadFlags::tr("With --pairs, ask the second column and answer with the first.")},
    });
}

std::optional<ReadResult> readAndReport(const QString &path, const QCommandLineParser &parser)
{
    const Result<ReadOptions> options = readOptionsFrom(parser);
    if (!options) {
        printProblem(options.error().message);
        return std::nullopt;
    }
    ReadResult result = readBankFile(path, *options);
    if (result.failure) {
        printProblem(path, result.failure->line,
                     u"%1 %2"_s.arg(result.failure->message, remedy(result)).trimmed());
        return std::nullopt;
    }
    for (const Problem &problem : std::as_const(result.problems)) {
        printProblem(path, problem.page > 0 ? problem.page : problem.line,
                     problem.sheet.isEmpty()
                         ? problem.message
                         : ReadFlags::tr("sheet %1: %2").arg(problem.sheet, problem.message));
    }
    if (result.bank.questions.isEmpty() && !result.problems.isEmpty()) {
        printProblem(path, 0, ReadFlags::tr("The file has no questions that Hot Seat can play."));
        return std::nullopt;
    }
    return result;
}

} // namespace hotseat::cli
