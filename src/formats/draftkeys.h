#pragma once

#include "formats/readresult.h"

namespace hotseat {

/// A question whose right options the user can give, or has given.
struct KeyableDraft {
    int question = 0; ///< Position in the bank.
    DraftName name;
};

/// The drafts that lack nothing but their key, and the questions that got theirs from `given`.
QList<KeyableDraft> keyableDrafts(const Bank &bank, const DraftKeys &given);

/// With these as its right options, of which there may be none. Other kinds come back as they are.
Question withKey(Question question, QList<int> rightOptions);

/// Gives the drafts their keys, and withdraws the reports that they had none.
void applyKeys(ReadResult &read, const DraftKeys &keys);

} // namespace hotseat
