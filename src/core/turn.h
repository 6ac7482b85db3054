#pragma once

#include "core/events.h"

namespace hotseat {

enum class Verdict { Right, Wrong, TimedOut, WalkedAway, Unmarked };

/// One question put to one player, and all that happened to it.
struct Turn {
    int player = 0;
    int questionNumber = 1; ///< On that player's ladder, from 1.
    Question question;
    QList<int> removed;
    std::optional<AudienceVoted> audience;
    std::optional<FriendAdvised> advice;
    std::optional<std::chrono::milliseconds> timeLeft; ///< At the last stop; none without a clock.
    QList<Question> switchedOut;
    bool wasHelped = false; ///< A lifeline was spent on it.
    bool hasDoubleDip = false;
    std::optional<Response> forgivenGuess;
    std::optional<Response> lockedIn;
    std::optional<Verdict> verdict; ///< None while the question is open.

    /// All that have been on the stage in this turn.
    QList<Question> questionsShown() const { return switchedOut + QList{question}; }

    /// The options that can still be chosen.
    QList<int> optionsLeft() const
    {
        QList<int> left = question.allOptions();
        left.removeIf([this](int option) {
            return removed.contains(option) || forgivenGuess == Response(Pick{option});
        });
        return left;
    }

    bool operator==(const Turn &) const = default;
};

} // namespace hotseat
