#pragma once

#include "formats/format.h"

namespace hotseat {

/// Our own format, which holds everything.
Format jsonFormat();
/// Replies and dumps of the Open Trivia Database.
Format openTriviaDbFormat();
/// `games[].questions[]`, where a question's place in its game is its level.
Format gamesJsonFormat();
/// Any other JSON with a list of questions, which is read as a table whose header is their keys.
Format otherJsonFormat();

} // namespace hotseat
