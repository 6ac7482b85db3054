#pragma once

#include "core/ladder.h"
#include "core/questionkind.h"

#include <QStringList>

#include <chrono>
#include <optional>

namespace hotseat {

enum class Lifeline { FiftyFifty, AskTheAudience, PhoneAFriend, SwitchTheQuestion, DoubleDip };
constexpr int lifelineKinds = 5;

enum class PrizeKind { Currency, Points, Words };

enum class Draw {
    Rising, ///< At random, the difficulty rising with the ladder.
    Random, ///< At random from the whole bank.
    Blocks, ///< In the bank's order: one ladder's worth for the first player, the next for the second.
};

enum class WrongAnswer { DropToSafeHaven, KeepPurse, PlayOn };

constexpr int maxPlayers = 8;
constexpr int smallestParty = 2;
constexpr int largestParty = 12;
/// Of a rule set.
constexpr int maxRungs = 20;
/// A quiz has a rung for each of its questions.
constexpr int longestQuiz = 300;
constexpr Money highestPrize = 999'999'999'999;
constexpr int longestClock = 3600;

/// A rule set. It is data: no code asks for its id to decide how to play.
struct Rules {
    QString id;
    QString name;
    Draw draw = Draw::Rising;
    Ladder ladder;
    PrizeKind prizeKind = PrizeKind::Currency;
    QString currency;
    QStringList prizeWords; ///< One for each rung, when prizes are words. The ladder then only ranks them.
    WrongAnswer onWrongAnswer = WrongAnswer::DropToSafeHaven;
    WrongAnswer onTimeOut = WrongAnswer::DropToSafeHaven;
    bool mayWalkAway = false;
    QList<int> seconds; ///< One for each question, or empty for no clock.
    QList<Lifeline> lifelines;
    QString hallOfFameFile; ///< Empty when results are not entered.
    QString suggestedBank;
    QuestionKinds kinds = QuestionKind::Choice; ///< Those that are dealt.
    /// All answer each question at once and nobody is out: a wrong answer costs rungs, and not the game.
    bool isParty = false;

    /// What the player leaves with if the next answer is wrong.
    Money fallbackPrize(int rightAnswers) const { return prizeAfter(onWrongAnswer, rightAnswers); }
    Money prizeAfter(WrongAnswer outcome, int rightAnswers) const;
    int rungAfter(WrongAnswer outcome, int rung) const;
    /// Questions count from 1. A question's own time counts only where there is a clock.
    std::optional<std::chrono::milliseconds> timeLimit(int questionNumber,
                                                       std::optional<int> ownSeconds = {}) const;
    /// The level that suits this question of the ladder.
    int levelFor(int questionNumber) const;
    /// The lowest rungs only. Such a game stays out of the hall of fame.
    Rules shortenedTo(int rungs) const;
    /// For a quiz of so many questions, of any kind: a ladder to a million, and the clock spread over it.
    Rules fittedTo(int questions) const;
    /// "$1,000", "500 points" or "No homework", in the user's number format.
    QString prizeText(Money prize) const;
    QString prizeTextAt(int rung) const { return prizeText(ladder.prize(rung)); }

    bool operator==(const Rules &) const = default;
};

} // namespace hotseat
