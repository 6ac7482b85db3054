#pragma once

#include "storage/banksource.h"

class QWidget;

namespace hotseat {

/// When a choice of encoding or columns would settle this failure, offers that with a live preview.
/// `corrected` gets the file with the user's choices.
bool offerToCorrect(QWidget *parent, const BankSource &file, const ReadFailure &failure,
                    const std::function<void(const BankSource &)> &corrected);

} // namespace hotseat
