#pragma once

#include "lookup/language.h"

namespace hotseat::lookup {

QList<Word> splitWords(const QString &text, const Language &language);

} // namespace hotseat::lookup
