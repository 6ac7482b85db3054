#include "formats/table/csvcell.h"

#include <QRegularExpression>

#include <csv.h>

using namespace Qt::StringLiterals;

namespace hotseat {

QByteArray csvCell(QString text, CsvQuotes quotes)
{
    // Quotes alone do not keep a spreadsheet from running a formula.
    static const QRegularExpression number(uR"(^-\d+([.,]\d+)?\z)"_s);
    if (startsLikeFormula(text) && !number.match(text).hasMatch())
        text.prepend(u'\'');
    // Semicolons and tabs are quoted too: where Excel splits at them, a formula could start after one.
    const auto needsQuotes = [](char byte) { return QByteArrayView("\",;\t\r\n").contains(byte); };
    QByteArray bytes = text.toUtf8();
    if (quotes == CsvQuotes::WhereNeeded && std::ranges::none_of(bytes, needsQuotes))
        return bytes;
    QByteArray quoted(2 * bytes.size() + 2, Qt::Uninitialized);
    quoted.truncate(
        qsizetype(csv_write(quoted.data(), size_t(quoted.size()), bytes.constData(), size_t(bytes.size()))));
    return quoted;
}

bool startsLikeFormula(QStringView text)
{
    while (text.startsWith(u'\''))
        text = text.sliced(1);
    if (text.startsWith(u'\t') || text.startsWith(u'\r'))
        return true;
    text = text.trimmed();
    return !text.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(text.front());
}

} // namespace hotseat
