#pragma once

#include "formats/format.h"

namespace hotseat {

/// Moodle's strict form of lettered options, with "ANSWER: B".
Format aikenFormat();
/// Prompts with labelled options in any of the ways that people type them.
Format numberedTextFormat();
/// A prompt, its options and the answer on a line each, without labels.
Format stackedTextFormat();
/// Any other text, whose lines are listed so that the user can point at an example.
Format unrecognisedTextFormat();
/// A page, or what Word, a browser or a spreadsheet puts on the clipboard.
Format htmlFormat();

Format openTriviaQaFormat();

} // namespace hotseat
