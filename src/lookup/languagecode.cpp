#include "lookup/languagecode.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat::lookup {

QString primaryLanguage(const QString &code)
{
    static const QRegularExpression tag(uR"(\A([a-z]{2,3})([-_][a-z0-9]{2,8})*\z)"_s);
    const QRegularExpressionMatch match = tag.match(code.trimmed().toLower());
    return match.hasMatch() ? match.captured(1) : u"en"_s;
}

} // namespace hotseat::lookup
