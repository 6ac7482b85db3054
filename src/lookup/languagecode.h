#pragma once

#include <QString>

namespace hotseat::lookup {

/// "pt" for "pt-BR"; "en" for anything that is not a language code.
QString primaryLanguage(const QString &code);

} // namespace hotseat::lookup
