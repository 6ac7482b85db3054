#pragma once

#include "core/bank.h"
#include "formats/problem.h"
#include "formats/readoptions.h"

namespace hotseat {

/// Why nothing could be read.
struct ReadFailure {
    enum class Cause {
        CannotOpen,
        NeedsEncoding,    ///< Not UTF-8, or not the encoding named.
        NeedsColumns,     ///< A table whose columns we cannot tell.
        NeedsAnswerStyle, ///< Two readings of the answer column fit: see TableLayout::answerStyles.
        NeedsPairStyle,   ///< It looks like a two-column list: see ReadOptions::pairs.
        NotABank,
        Damaged,
        NewerVersion,
        OverLimit,
        Cancelled,
    };

    Cause cause = Cause::NotABank;
    int line = 0;
    QString message; ///< What happened and what to do. Whoever shows it adds the file's name.
};

/// How a spreadsheet was understood, so that the user can see and correct it.
struct TableLayout {
    std::optional<QChar> separator; ///< None for xlsx and ods.
    bool hasHeader = false;
    QList<ColumnRole> columns;
    QList<AnswerStyle> answerStyles; ///< The one used, or all that fit when that is the failure.
    QList<QStringList> firstRows;    ///< The header, if any, and up to 20 rows below it.
};

/// A line of a text and what became of it. Options that share a line are one each.
struct SourceLine {
    enum class Role {
        Prompt,
        Option,
        RightOption,
        Answer, ///< Also a line of a key, which has no one question.
        Explanation,
        Heading, ///< A title, a rule, a level or a category.
        Unused,
    };

    QString text;
    int line = 0; ///< As in a Problem.
    Role role = Role::Unused;
    int question = -1; ///< Position in the bank.
};

struct ReadResult {
    Bank bank;
    QList<Problem> problems;
    std::optional<ReadFailure> failure;
    QString formatId;
    bool isText = false;              ///< Whether ReadOptions::encoding applies to this file.
    std::optional<TableLayout> table; ///< Also set beside a failure that the user can settle.
    /// The first rows of a two-column list, as written. Also set beside NeedsPairStyle.
    QList<QStringList> firstPairs;
    /// Of a file that is read as lines of text, if ReadOptions::listsSource. Also set when no question was
    /// found, so that the user can give an example.
    QList<SourceLine> source;
};

} // namespace hotseat
