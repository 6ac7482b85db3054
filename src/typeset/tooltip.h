#pragma once

#include <QString>

namespace hotseat {

/// A tool tip takes anything that looks like HTML for HTML. This shows the text as it is.
inline QString asToolTip(const QString &plain)
{
    const QString escaped = plain.toHtmlEscaped().replace(u'\n', QLatin1StringView("<br>"));
    return plain.isEmpty() ? QString() : QStringLiteral("<p>%1</p>").arg(escaped);
}

} // namespace hotseat
