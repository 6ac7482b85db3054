#include "formats/markup/htmltokens.h"

#include "core/entities.h"
#include "formats/sizelimits.h"

namespace hotseat {

namespace {

using Kind = HtmlToken::Kind;

bool startsTag(QStringView text)
{
    const QStringView first = text.mid(text.startsWith(u"</") ? 2 : 1, 1);
    return text.startsWith(u'<') && !first.isEmpty() && first[0].unicode() < 0x80 && first[0].isLetter();
}

} // namespace

QString HtmlToken::attribute(QStringView wanted) const
{
    for (const auto &[key, value] : attributes) {
        if (key.compare(wanted, Qt::CaseInsensitive) == 0)
            return withEntitiesDecoded(value);
    }
    return {};
}

HtmlToken HtmlTokens::next()
{
    const QStringView rest = m_html.sliced(m_at);
    if (rest.startsWith(u"<!--"))
        return {Kind::Comment, takeUpTo(u"-->").mid(4)};
    if (rest.startsWith(u"<!") || rest.startsWith(u"<?"))
        return {Kind::Declaration, takeUpTo(u">")};
    if (startsTag(rest))
        return readTag();
    const QStringView text = rest.left(rest.indexOf(u'<', 1));
    m_at += text.size();
    return {Kind::Text, text};
}

QStringView HtmlTokens::takeUpTo(QStringView end)
{
    const QStringView rest = m_html.sliced(m_at);
    const qsizetype found = rest.indexOf(end, 0, Qt::CaseInsensitive);
    m_at += found < 0 ? rest.size() : found + end.size();
    return rest.left(found);
}

void HtmlTokens::skipElement(const QString &name)
{
    for (int depth = 1; depth > 0 && !atEnd();) {
        if (const HtmlToken token = next(); token.name == name && !token.closesItself())
            depth += token.kind == Kind::Start ? 1 : -1;
    }
}

template <typename Predicate>
QStringView HtmlTokens::takeWhile(Predicate belongs)
{
    const qsizetype start = m_at;
    while (m_at < m_html.size() && belongs(m_html[m_at]))
        ++m_at;
    return m_html.sliced(start, m_at - start);
}

HtmlToken HtmlTokens::readTag()
{
    const auto isSpace = [](QChar character) { return character.isSpace(); };
    const auto inValue = [](QChar character) { return !character.isSpace() && character != u'>'; };
    const auto inName = [&](QChar character) {
        return inValue(character) && character != u'=' && character != u'/';
    };
    const qsizetype start = m_at;
    const bool isEnd = m_html[m_at + 1] == u'/';
    HtmlToken tag{isEnd ? Kind::End : Kind::Start};
    m_at += isEnd ? 2 : 1;
    tag.name = takeWhile(inName).toString().toLower();
    while (peek() != u'>') {
        takeWhile([](QChar character) { return character.isSpace() || character == u'/'; });
        const QStringView key = takeWhile(inName);
        takeWhile(isSpace);
        if (peek() != u'=')
            continue;
        ++m_at;
        takeWhile(isSpace);
        const QChar quote = peek();
        const int quotes = quote == u'"' || quote == u'\'' ? 1 : 0;
        m_at += quotes;
        const QStringView value =
            quotes ? takeWhile([&](QChar character) { return character != quote; }) : takeWhile(inValue);
        m_at = std::min(m_at + quotes, m_html.size());
        if (tag.attributes.size() < limits::nesting)
            tag.attributes.append({key, value});
    }
    m_at = std::min(m_at + 1, m_html.size());
    tag.source = m_html.sliced(start, m_at - start);
    return tag;
}

} // namespace hotseat
