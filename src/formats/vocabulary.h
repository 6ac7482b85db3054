#pragma once

#include <QString>

#include <optional>

namespace hotseat {

/// What a column's heading, or the label before a colon, says that its text is.
struct Heading {
    enum class Kind {
        Unknown,
        Number,
        Prompt,
        NumberedPrompt, ///< "Question 7", which starts a question and heads no column.
        Option,
        WrongOption,
        Answer,  ///< Just "Answer": the right one, or one of several.
        Correct, ///< "Correct answer", "Key".
        Level,
        Category,
        Explanation,
        Type,
        Media,
        Time,
        Points,
    };

    Kind kind = Kind::Unknown;
    std::optional<int> letter; ///< 1 for "Option B".
    std::optional<int> number; ///< 2 for "Option 2".
    bool hasWord = false;      ///< False for a bare "B" or "2".
    bool isExact = false;      ///< Whether every word of it is known.

    bool is(Kind wanted) const { return isExact && kind == wanted; }
    bool announcesAnswer() const { return is(Kind::Answer) || is(Kind::Correct); }
};

/// Understands the usual words of some forty languages, in any letter case, with or without accents.
Heading headingOf(QStringView text);

/// Cyrillic В is the third letter, but some writers mean A to E by А, В, С, Д and Е.
enum class Cyrillic { InOwnOrder, ForLatin };

/// 0 for the first letter of an alphabet that options are labelled in: A, а, α, أ, ก, ① and others.
std::optional<int> labelIndex(QChar label, Cyrillic cyrillic = Cyrillic::InOwnOrder);

/// Whether an answer is a list such as "1,3", "A and C" or "ABD".
bool namesSeveralOptions(QStringView answer);
/// The letters or digits of such a list.
QString labelsListedIn(QStringView answer);

/// The meaning of "True", "faux", "Richtig" and the like.
std::optional<bool> truthOf(QStringView text);
/// The same, and also of "correct" and "wrong".
std::optional<bool> verdictOf(QStringView text);

bool endsLikeQuestion(QStringView text);

} // namespace hotseat
