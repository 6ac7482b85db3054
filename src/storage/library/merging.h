#pragma once

#include "storage/library/records.h"

namespace hotseat {

/// `target`, with each field that differs between `before` and `after` as it is in `after`.
/// The kind, the options and the answer count as one field, and so do a picture and its description.
Question withEdit(Question target, const Question &before, const Question &after);
BankRecord withEdit(BankRecord target, const BankRecord &before, const BankRecord &after);

/// Whether `stored` and `after` each have another value for a field than `before` has, and not the same.
bool editsClash(const Question &stored, const Question &before, const Question &after);
bool editsClash(const BankRecord &stored, const BankRecord &before, const BankRecord &after);

} // namespace hotseat
