#pragma once

#include <QList>
#include <QMap>
#include <QString>

#include <optional>

namespace hotseat {

enum class ColumnRole {
    Ignore,
    Number,
    Prompt,
    Option,
    RightOption, ///< An option that is the right one, as in "Correct answer, Incorrect answer 1".
    Answer,      ///< Names the right option, in some AnswerStyle.
    Level,
    Category,
    Explanation,
};

enum class AnswerStyle { Letter, NumberFromOne, NumberFromZero, Text, FirstOption };

/// How a two-column list is asked: with wrong options taken from the other rows, or to be typed.
enum class PairStyle { Choice, Text };

/// What the user has said of one line of a text. It holds for all lines that are like it.
struct LineExample {
    enum class Role { StartsQuestion, RightOption };

    Role role = Role::StartsQuestion;
    int line = 0; ///< As in its SourceLine, and so is the text.
    QString text;

    bool operator==(const LineExample &) const = default;
};

/// Names a question by a hash of its wording and by how many such came before it, and so outlasts a change in
/// how the rest of the file is read.
using DraftName = std::pair<size_t, int>;
/// The right options that the user has given to drafts.
using DraftKeys = QMap<DraftName, QList<int>>;

/// What the user has said about a file. Whatever is empty is read from the file itself.
struct ReadOptions {
    QString encoding; ///< Empty for UTF-8, or what a byte-order mark names.
    std::optional<QChar> separator;
    std::optional<bool> hasHeader;
    QList<ColumnRole> columns;
    std::optional<AnswerStyle> answerStyle;
    std::optional<PairStyle> pairs; ///< Reads the file as a two-column list.
    bool reversesPairs = false;     ///< Asks the second column, and takes the first for the answer.
    QList<LineExample> examples;
    DraftKeys keys;
    bool listsSource = false; ///< Whether to fill ReadResult::source.

    bool operator==(const ReadOptions &) const = default;
};

} // namespace hotseat
