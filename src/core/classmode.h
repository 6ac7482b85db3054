#pragma once

namespace hotseat {

/// How a class takes part in a game. The values are stored in logs.
enum class ClassMode {
    None,
    HotSeat, ///< A Game, and beside it a Quiz for the audience.
    Everyone,
    FastestFinger,
    Lobby, ///< No game: the class is only seated.
};

/// Whether players take turns in a Game.
constexpr bool goesByTurns(ClassMode mode)
{
    return mode == ClassMode::None || mode == ClassMode::HotSeat;
}

/// Whether the class's answers are kept for the reports.
constexpr bool isLesson(ClassMode mode)
{
    return mode == ClassMode::HotSeat || mode == ClassMode::Everyone;
}

} // namespace hotseat
