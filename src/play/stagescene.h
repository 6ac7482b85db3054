#pragma once

#include "core/rules.h"
#include "core/turn.h"

#include <array>

namespace hotseat {

/// The stage has places for this many options even when a question has fewer.
constexpr int usualOptions = 4;

enum class OptionState { Empty, Open, Selected, LockedIn, Right, Wrong, Passed };

struct OptionScene {
    QString text;
    OptionState state = OptionState::Empty;
};

struct LifelineScene {
    Lifeline lifeline = Lifeline::FiftyFifty;
    bool isUsed = false;
    bool isOnOffer = false;
};

struct LadderScene {
    QStringList prizes;
    QList<int> safeHavens;
    int reached = 0;
    int lit = 0; ///< The rung that is played for or was just won; 0 for none.

    bool operator==(const LadderScene &) const = default;
};

enum class Mood { Neutral, Right, Wrong, Celebration };

/// The host's words above the question.
struct MessageScene {
    QString eyebrow;
    QString headline;
    QString body;
    Mood mood = Mood::Neutral;
    bool isFramed = false;
    bool isFinale = false; ///< The top prize has been won.
    bool isCount = false;  ///< The headline changes with every vote.
};

struct AudienceScene {
    QList<int> percentages; ///< Empty while the vote is on.
    QList<int> optionsLeft;
    QString source;
    QString text;
    QString note;
    QString url; ///< Where the note leads.
};

struct FriendScene {
    int character = 0;
    QString caller;
    QString speech;
    std::optional<Confidence> confidence;
};

/// A value under its caption; empty for none.
struct FigureScene {
    QString caption;
    QString value;
    bool isCount = false; ///< It changes with every vote.
};

/// What a scene shows beside its game.
struct Surroundings {
    QString invitation; ///< How phones join.
    QString fault;      ///< Why the game is not being saved.
    int bankProblems = 0;
};

/// Everything that the stage shows at one moment, ready to paint. The stage knows no rule.
struct StageScene {
    QString player;
    QString progress;
    QString invitation;
    int tier = 0;
    QList<LifelineScene> lifelines;
    LadderScene ladder;

    std::optional<MessageScene> message;
    std::optional<AudienceScene> audience;
    std::optional<FriendScene> phoneCall;
    std::optional<int> friendChoice; ///< The friend on offer, while one is being chosen.
    Picture picture;

    QString prompt;
    std::array<OptionScene, optionSlots> options;
    /// The lengths of the prompt and the longest option, and how many options there are, known before any is
    /// shown.
    int promptLength = 0;
    int optionLength = 0;
    int optionCount = 0;

    QString notice;
    FigureScene purse;
    FigureScene fallback;
    QString secondaryKey;
    QString secondaryAction; ///< Empty for no button.
    QString primaryAction;
    bool isPrimaryReady = false;

    /// What a screen reader or read-aloud should say when this text changes.
    QString announcement;
};

} // namespace hotseat
