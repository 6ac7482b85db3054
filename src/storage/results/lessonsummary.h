#pragma once

#include "core/scores.h"
#include "storage/games/gamelog.h"

namespace hotseat {

/// The class missed a question if a smaller share than this got it right.
constexpr double missedBelow = 0.6;

/// So many right out of so many.
struct Marks {
    int right = 0;
    int outOf = 0;

    /// From 0 to 1. None is not zero: nothing was asked.
    std::optional<double> share() const
    {
        return outOf > 0 ? std::optional(double(right) / outOf) : std::nullopt;
    }
    void add(RoundResult result)
    {
        right += result == RoundResult::Right ? 1 : 0;
        outOf += result == RoundResult::NotAsked ? 0 : 1;
    }
    Marks &operator+=(const Marks &more)
    {
        right += more.right;
        outOf += more.outOf;
        return *this;
    }

    bool operator==(const Marks &) const = default;
};

/// Of the shares that there are.
template <typename Things, typename ShareOf>
std::optional<double> meanOf(const Things &things, ShareOf shareOf)
{
    double sum = 0;
    int count = 0;
    for (const auto &thing : things) {
        if (const std::optional<double> share = std::invoke(shareOf, thing)) {
            sum += *share;
            ++count;
        }
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

/// What a lesson came to, small enough to keep a year of them at hand. It all follows from the log.
struct LessonSummary {
    /// A question that is scored: revealed, not struck, and no poll.
    struct Item {
        int round = 0; ///< Where the log's quiz has the whole question.
        QString id;    ///< Question::stableId()
        QString bank;  ///< Its key.
        QString category;
        Marks votes; ///< Out of the answers given, hands included.

        bool wasMissed() const { return votes.share().value_or(1) < missedBelow; }
        bool operator==(const Item &) const = default;
    };
    struct Seat {
        /// Only `id`, `name` and `pupil`.
        Participant who;
        /// False for somebody who was absent. One who was there may still have no marks of their own.
        bool wasThere = false;
        QList<RoundResult> results; ///< One for each of `questions`.

        Marks marks() const;
        bool operator==(const Seat &) const = default;
    };
    struct Team {
        QString name;
        Marks marks;

        bool operator==(const Team &) const = default;
    };

    QString id;
    LessonInfo info;
    ClassMode mode = ClassMode::Everyone;
    QList<Item> questions;
    QList<Seat> seats; ///< In order of arrival.
    QList<Team> teams;
    /// Nobody has answered, and no question has been played to its end. A homework never is.
    bool isBlank = false;

    static LessonSummary of(const QString &id, const LessonInfo &info, ClassMode mode, const Quiz &quiz);

    /// The mean of the pupils' shares or, where nobody answered by name, the share of all answers.
    std::optional<double> shareRight() const;
    /// Where nobody answered by name, as with a show of hands, nothing says who was away.
    bool knowsWhoWasThere() const { return mode == ClassMode::Homework || pupilsThere() > 0; }
    int pupilsThere() const { return int(std::ranges::count_if(seats, &Seat::wasThere)); }

    bool operator==(const LessonSummary &) const = default;
};

} // namespace hotseat
