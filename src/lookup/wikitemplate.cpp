#include "lookup/wikitemplate.h"

#include <QDate>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace hotseat::lookup {

namespace {

constexpr int mostFieldsOfRecord = 10;

/// True for a file, a size, a colour or a style.
bool isLayout(const QString &value)
{
    static const QRegularExpression layout(
        uR"(\.(svg|png|jpe?g|gif|tiff?|og[agv]|webm)$|^\d++ ?(px|em)$|^#[0-9a-f]{3,6}$|^[a-z-]++:[^ /])"_s,
        QRegularExpression::CaseInsensitiveOption);
    return value.contains(layout);
}

bool isFigure(const QString &value)
{
    static const QRegularExpression number(uR"(^[-−+]?\p{Nd}[\p{Nd}.,+/ ]*+$)"_s);
    return value.contains(number);
}

/// The items of a list become one line.
QString asOneLine(QString value)
{
    static const QRegularExpression bullet(uR"(\n[*#]++ *+)"_s);
    static const QRegularExpression firstBullet(uR"(^[*#]++ )"_s);
    value = value.trimmed();
    return (value.contains(u'\n') ? value.replace(bullet, u", "_s) : value).remove(firstBullet).simplified();
}

/// "birth place" for "birth_place" and "birthPlace".
QString asLabel(QString key)
{
    static const QRegularExpression gap(uR"([_-]|(?<=\p{Ll})(?=\p{Lu}))"_s);
    return key.replace(gap, u" "_s).simplified();
}

/// The 2 of "leader name2" and of "Taxon2 Rang", but not of "area km2".
const QRegularExpression &fieldNumber()
{
    static const QRegularExpression number(uR"((?<=\p{L}{3}|\p{L} )\d{1,2}(?= |$))"_s);
    return number;
}

/// Fields belong together when they have the same number, when one adds to the other's name ("census" and
/// "census year"), and when their names differ in one of two words ("leader title" and "leader name").
bool belongTogether(const Row &row, const Cell &next)
{
    const QString &label = row.first().label;
    const QString number = fieldNumber().match(label).captured();
    if (row.size() == mostFieldsOfRecord || number != fieldNumber().match(next.label).captured())
        return false;
    if (!number.isEmpty() || next.label.startsWith(label + u' '))
        return true;
    const QStringList one = label.split(u' ');
    const QStringList other = next.label.split(u' ');
    const bool isCaption = std::ranges::none_of(row.first().value, [](QChar c) { return c.isDigit(); });
    return isCaption && row.size() == 1 && one.size() == 2 && other.size() == 2
           && (one[0] == other[0] || one[1] == other[1]);
}

/// The first three values as a date in ISO 8601, whether the year comes first or last.
QString asDate(const QStringList &values)
{
    constexpr int yearDigits = 3;
    if (values.size() < 3)
        return {};
    const int year = values[0].size() >= yearDigits ? 0 : 2;
    if (values[year].size() < yearDigits)
        return {};
    return QDate(values[year].toInt(), values[1].toInt(), values[2 - year].toInt()).toString(Qt::ISODate);
}

/// Numbers and words in turn: "12 km", "3 to 5 m", "6 ft 2 in", "15 mai 1955". What follows them says how to
/// convert or round.
QString asMeasurement(const QStringList &values)
{
    qsizetype count = 0;
    while (count < values.size() && isFigure(values[count]) == (count % 2 == 0))
        ++count;
    const bool endsWithPrecision = count > 1 && count % 2 == 1 && values[count - 1].size() <= 2;
    return values.first(endsWithPrecision ? count - 1 : count).join(u' ');
}

QString asFraction(const QStringList &values)
{
    const auto isSmall = [](const QString &value) { return value.size() <= 2 && value.toInt() > 0; };
    if (values.size() < 2 || values.size() > 3 || !std::ranges::all_of(values, isSmall))
        return {};
    return values.first(values.size() - 1).join(u' ') + u'/' + values.last();
}

} // namespace

WikiTemplate::WikiTemplate(const QString &call)
{
    constexpr int longestKey = 60;
    QStringList arguments = call.split(u'|');
    m_name = arguments.takeFirst().trimmed();
    // A function of the wiki itself, such as {{formatnum:1250}}.
    if (const QString argument = m_name.section(u':', 1).trimmed(); isFigure(argument))
        arguments.prepend(argument);
    for (const QString &argument : std::as_const(arguments)) {
        const qsizetype equals = argument.left(longestKey).indexOf(u'=');
        const QString value = asOneLine(argument.sliced(equals + 1));
        if (value.isEmpty() || isLayout(value))
            continue;
        const QString key = argument.first(std::max<qsizetype>(equals, 0)).trimmed();
        if (key.isEmpty() || key.toInt() > 0)
            m_values.append(value);
        else
            m_fields.append({asLabel(key), value});
    }
}

bool WikiTemplate::hasFields() const
{
    return m_fields.size() >= 2 + 3 * m_values.size();
}

bool WikiTemplate::isCitation() const
{
    static const QStringList identifiers{u"url"_s, u"isbn"_s, u"issn"_s, u"doi"_s, u"oclc"_s};
    return std::ranges::any_of(
        m_fields, [](const Cell &field) { return identifiers.contains(field.label, Qt::CaseInsensitive); });
}

QList<Row> WikiTemplate::rowsByField() const
{
    QList<Row> rows;
    for (const Cell &field : m_fields) {
        if (rows.isEmpty() || !belongTogether(rows.last(), field))
            rows.emplace_back();
        rows.last().append(field);
    }
    for (Row &row : rows) {
        for (Cell &cell : row)
            cell.label = cell.label.remove(fieldNumber()).simplified();
    }
    return rows;
}

QList<Row> WikiTemplate::rowsOfRecord() const
{
    return m_fields.size() <= mostFieldsOfRecord ? QList<Row>{m_fields} : rowsByField();
}

QString WikiTemplate::figure() const
{
    if (m_values.isEmpty()) {
        // {{height|ft=5|in=11}}
        constexpr int longestUnit = 2;
        QStringList parts;
        for (const Cell &field : m_fields) {
            if (field.label.size() <= longestUnit && !field.label.startsWith(u'p') && isFigure(field.value))
                parts.append(field.value + u' ' + field.label);
        }
        return parts.join(u' ');
    }
    if (const QString date = asDate(m_values); !date.isEmpty())
        return date;
    if (const QString fraction = asFraction(m_values); !fraction.isEmpty())
        return fraction;
    return asMeasurement(m_values);
}

QString WikiTemplate::text() const
{
    if (const QString shown = figure(); !shown.isEmpty())
        return shown;
    // A name such as "USA" or "1er" is what the template shows.
    static const QRegularExpression showsItself(uR"(^(\p{Lu}{2,4}|\d++\p{L}*+)$)"_s);
    if (m_values.isEmpty())
        return m_name.contains(showsItself) ? m_name : QString();

    static const QRegularExpression languageCode(uR"(^[a-z]{2,3}(-\w++)?$)"_s);
    const QStringList shown = m_values.mid(m_values.size() > 1 && m_values.first().contains(languageCode));
    // The parts of a chemical formula or a pronunciation.
    if (std::ranges::all_of(shown, [](const QString &value) { return value.size() <= 2; }))
        return shown.join(QString());
    return shown.join(shown.size() > 2 ? u", "_s : u" "_s);
}

} // namespace hotseat::lookup
