#pragma once

#include "formats/format.h"

namespace hotseat {

Format giftFormat();
Format moodleXmlFormat();

MaybeError writeGift(const Bank &bank, const ByteSink &sink);
MaybeError writeMoodleXml(const Bank &bank, const ByteSink &sink);

} // namespace hotseat
