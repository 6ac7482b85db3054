#pragma once

#include "storage/banksource.h"

class QWidget;

namespace hotseat {

class Typesetter;

/// Gets a file with the user's choices.
using CorrectedFile = std::function<void(const BankSource &)>;

/// Opens the live preview of a file that is to be played, where the user can correct it and key its drafts.
void openToCorrect(QWidget *parent, Typesetter *typesetter, const BankSource &file,
                   const CorrectedFile &corrected);
/// The same, but only when one choice there would settle this failure.
bool offerToCorrect(QWidget *parent, Typesetter *typesetter, const BankSource &file,
                    const ReadFailure &failure, const CorrectedFile &corrected);

} // namespace hotseat
