#pragma once

#include "formats/bankbuilder.h"

#include <QJsonObject>

namespace hotseat {

/// Adds a question of our own bank file. People write these by hand, so every value is checked, and may be
/// of a looser type than the one that we write.
void addBankQuestion(const QJsonObject &json, const Place &place, BankBuilder &builder);

/// The first version of the bank file that can hold it.
int bankVersionFor(const Question &question);

} // namespace hotseat
