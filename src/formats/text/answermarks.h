#pragma once

#include "formats/text/textquestion.h"

#include <QMap>

namespace hotseat {

/// Learns from all the questions of a text what sets a right option apart from its siblings.
class AnswerMarks
{
public:
    /// Something that an option has or lacks.
    struct Trait {
        /// Those up to Look mean "right" to everybody, the surest first. The rest must be a habit of the
        /// text.
        enum class Kind {
            Tick,
            StarredLabel,
            StarredText,
            Look,
            PartLook,
            Heading,
            Sign,
            Prefix,
            Suffix,
            First
        };

        Kind kind = Kind::Tick;
        int look = 0; ///< Twice the place among the looks, and one more where only the label has it.
        QString text;

        bool operator==(const Trait &) const = default;
        bool operator<(const Trait &other) const
        {
            return std::tie(kind, look, text) < std::tie(other.kind, other.look, other.text);
        }
    };

    struct Marked {
        QList<StyledText> options; ///< Without their labels and marks.
        QList<int> right;
        bool isUsual = false; ///< Most questions are marked in this way.
        bool isRare = false;  ///< By a look that few others have, and so may be chance.
    };

    AnswerMarks(const QList<TextQuestion> &questions, const ReadOptions &options);

    Marked of(const TextQuestion &question) const;
    /// Whether the first option is right because the user has said so.
    bool takesFirst() const { return m_order.contains({Trait::Kind::First}); }

private:
    void follow(const LineExample &example, const QList<TextQuestion> &questions);

    QMap<Trait, qsizetype> m_counts; ///< The questions in which each sets options apart.
    QList<Trait> m_order; ///< The user's examples and then the text's habits, which come before others.
    QList<qsizetype> m_pointedAt; ///< Positions of the lines that the user has called right.
    qsizetype m_questions = 0;
};

} // namespace hotseat
