#pragma once

#include "formats/markup/document.h"

namespace hotseat {

/// Whether a text is a web page, or a piece of one from the clipboard.
bool looksLikeHtml(QStringView text);

/// The lines, tables and pictures of some HTML. Only pictures in data: addresses come with their bytes.
Document parseHtml(QStringView html, BankBuilder &builder);

} // namespace hotseat
