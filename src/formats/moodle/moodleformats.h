#pragma once

#include "formats/format.h"

namespace hotseat {

/// GIFT that starts with a title or a category, and so is no table, however many semicolons it has.
Format titledGiftFormat();
Format giftFormat();
Format moodleXmlFormat();

MaybeError writeGift(const Bank &bank, const ByteSink &sink);
MaybeError writeMoodleXml(const Bank &bank, const ByteSink &sink);

} // namespace hotseat
