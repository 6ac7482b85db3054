#include "formats/markup/html.h"

#include "core/entities.h"
#include "formats/sizelimits.h"

#include <QColor>
#include <QRegularExpression>
#include <QUrl>

using namespace Qt::StringLiterals;

// QTextDocument would read whole pages, but it needs a GUI application for fonts, which the command line
// lacks, and it has no bound on its time.

namespace hotseat {

namespace {

struct Tag {
    QString name;
    bool isEnd = false;
    QList<std::pair<QStringView, QStringView>> attributes;

    QString attribute(QStringView wanted) const
    {
        for (const auto &[key, value] : attributes) {
            if (key.compare(wanted, Qt::CaseInsensitive) == 0)
                return withEntitiesDecoded(value);
        }
        return {};
    }
};

struct Element {
    QString name;
    TextStyle style;
    bool keepsSpaces = false;
    QChar listStyle; ///< As for listLabel(); null for bullets.
    int items = 0;
};

bool isOneOf(const QString &name, QStringView names)
{
    return names.contains(QString(u' ' + name + u' '));
}

bool isBlock(const QString &name)
{
    return isOneOf(name,
                   u" p div li ul ol dl dt dd pre blockquote h1 h2 h3 h4 h5 h6 hr caption section article "
                   u"figure figcaption header footer ");
}

bool namesColour(const QString &value)
{
    static const QRegularExpression rgb(uR"(^rgba?\(\s*(\d{1,3})\D+(\d{1,3})\D+(\d{1,3}))"_s);
    const QRegularExpressionMatch match = rgb.match(value);
    const auto part = [&](int index) { return std::min(255, match.capturedView(index).toInt()); };
    const QColor colour = match.hasMatch() ? QColor(part(1), part(2), part(3)) : QColor::fromString(value);
    return colour.isValid() && isColourful(colour.rgb());
}

void applyProperty(Element &element, const QString &property, const QString &value)
{
    TextStyle &style = element.style;
    if (property == u"font-weight")
        style.set(mark::bold, value.startsWith(u"bold") || value.toInt() >= 600);
    else if (property == u"mso-highlight")
        style.set(mark::highlight, true);
    else if (property == u"background" || property == u"background-color")
        style.set(mark::shade, namesColour(value));
    else if (property == u"color")
        style.set(mark::colour, namesColour(value));
    else if (property.startsWith(u"text-decoration") && value.contains(u"underline"))
        style.set(mark::underline, true);
    else if (property == u"vertical-align" && (value == u"super" || value == u"sub"))
        style.script = value == u"super" ? Script::Super : Script::Sub;
    else if (property == u"white-space")
        element.keepsSpaces = value.startsWith(u"pre");
    else if (property.startsWith(u"list-style") && (value.contains(u"-alpha") || value.contains(u"-latin")))
        element.listStyle = value.contains(u"upper") ? u'A' : u'a';
    else if (property.startsWith(u"list-style") && value.contains(u"-roman"))
        element.listStyle = value.contains(u"upper") ? u'I' : u'i';
}

Element elementFor(const Tag &tag, const Element &parent)
{
    Element element{tag.name, parent.style, parent.keepsSpaces || tag.name == u"pre"};
    if (tag.name == u"b" || tag.name == u"strong") {
        element.style.set(mark::bold, true);
    } else if (tag.name == u"mark") {
        element.style.set(mark::highlight, true);
    } else if (tag.name == u"u") {
        element.style.set(mark::underline, true);
    } else if (tag.name == u"sup" || tag.name == u"sub") {
        element.style.script = tag.name == u"sup" ? Script::Super : Script::Sub;
    } else if (tag.name == u"font" && !tag.attribute(u"color").isEmpty()) {
        applyProperty(element, u"color"_s, tag.attribute(u"color"));
    } else if (tag.name == u"ol") {
        element.listStyle = QString(tag.attribute(u"type") + u'1').front();
        element.items = std::clamp(tag.attribute(u"start").toInt(), 1, limits::items) - 1;
    } else if (tag.name == u"li") {
        element.listStyle = parent.listStyle;
    }
    for (const QString &declaration : tag.attribute(u"style").toLower().split(u';', Qt::SkipEmptyParts))
        applyProperty(element, declaration.section(u':', 0, 0).trimmed(),
                      declaration.section(u':', 1).trimmed());
    return element;
}

Media mediaAt(const QString &address, const QString &altText)
{
    if (!address.startsWith(u"data:", Qt::CaseInsensitive))
        return {QUrl::fromPercentEncoding(address.toUtf8()), {{}, altText}};
    const qsizetype comma = address.indexOf(u',');
    return {address.left(comma),
            {MediaFile(QByteArray::fromBase64(QStringView(address).mid(comma + 1).toLatin1())), altText}};
}

class Parser
{
public:
    Parser(QStringView html, BankBuilder &builder)
        : m_html(html)
        , m_builder(builder)
        , m_document(builder)
    {
    }

    Document parse(bool reportsProgress)
    {
        while (m_at < m_html.size()
               && (reportsProgress ? m_builder.keepGoing(m_at, m_html.size()) : !m_builder.hasFailed())) {
            const QStringView rest = m_html.sliced(m_at);
            if (rest.startsWith(u"<!--")) {
                skipPast(u"-->");
            } else if (rest.startsWith(u"<!") || rest.startsWith(u"<?")) {
                skipPast(u">");
            } else if (startsTag(rest)) {
                const Tag tag = readTag();
                if (tag.isEnd)
                    close(tag.name);
                else
                    open(tag);
            } else {
                const qsizetype end = rest.indexOf(u'<', 1);
                const QStringView text = end < 0 ? rest : rest.first(end);
                m_at += text.size();
                addText(withEntitiesDecoded(text));
            }
        }
        return m_document.take();
    }

private:
    static bool startsTag(QStringView text)
    {
        const QStringView first = text.mid(text.startsWith(u"</") ? 2 : 1, 1);
        return text.startsWith(u'<') && !first.isEmpty() && first[0].unicode() < 0x80 && first[0].isLetter();
    }

    void skipPast(QStringView end)
    {
        const qsizetype found = m_html.indexOf(end, m_at, Qt::CaseInsensitive);
        m_at = found < 0 ? m_html.size() : found + end.size();
    }

    QChar peek() const { return m_at < m_html.size() ? m_html[m_at] : QChar(u'>'); }

    template <typename Predicate>
    QStringView takeWhile(Predicate belongs)
    {
        const qsizetype start = m_at;
        while (m_at < m_html.size() && belongs(m_html[m_at]))
            ++m_at;
        return m_html.sliced(start, m_at - start);
    }

    Tag readTag()
    {
        const auto isSpace = [](QChar character) { return character.isSpace(); };
        const auto inValue = [](QChar character) { return !character.isSpace() && character != u'>'; };
        const auto inName = [&](QChar character) {
            return inValue(character) && character != u'=' && character != u'/';
        };
        Tag tag{.isEnd = m_html[m_at + 1] == u'/'};
        m_at += tag.isEnd ? 2 : 1;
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
        ++m_at;
        return tag;
    }

    void addText(const QString &text)
    {
        const Element &element = m_open.last();
        if (element.keepsSpaces) {
            bool isFirst = true;
            for (const QStringView line : QStringView(text).tokenize(u'\n')) {
                if (!std::exchange(isFirst, false))
                    m_document.breakLine();
                put(line.endsWith(u'\r') ? line.chopped(1) : line);
            }
            return;
        }
        bool followsSpace = m_document.endsInSpace() || !m_label.isEmpty();
        QString collapsed;
        for (const QChar character : text) {
            const bool isSpace = character.unicode() <= u' ';
            if (!isSpace || !followsSpace)
                collapsed += isSpace || character == QChar::Nbsp ? QChar(u' ') : character;
            followsSpace = isSpace;
        }
        put(collapsed);
    }

    /// An item's label waits for its text, which may be inside a paragraph of its own.
    void put(QStringView text)
    {
        if (text.isEmpty())
            return;
        m_document.addText(std::exchange(m_label, {}));
        m_document.addText(text, m_open.last().style);
    }

    void open(const Tag &tag)
    {
        const QString &name = tag.name;
        if (isOneOf(name, u" style script title xml "))
            return skipPast(QString(u"</"_s + name + u'>'));
        if (name == u"br")
            return m_document.breakLine();
        if (isOneOf(name, u" img audio video source iframe embed object ")) {
            if (const QString address = tag.attribute(name == u"object" ? u"data" : u"src");
                !address.isEmpty())
                m_document.addMedia(mediaAt(address, tag.attribute(u"alt")));
            return;
        }
        if (name == u"a" && tag.attribute(u"href").startsWith(u"@@PLUGINFILE@@"))
            m_document.addMedia(mediaAt(tag.attribute(u"href"), {}));

        if (name == m_open.last().name && isOneOf(name, u" p li td th tr "))
            close(name);
        if (name == u"table")
            m_document.beginTable();
        else if (name == u"tr")
            m_document.beginRow();
        else if (name == u"td" || name == u"th")
            m_document.beginCell();
        else if (isBlock(name))
            m_document.endParagraph(false);
        if (const int columns = tag.attribute(u"colspan").toInt(); columns > 1)
            m_document.setColumnSpan(columns);
        if (isOneOf(name, u" h1 h2 h3 h4 h5 h6 "))
            m_document.markAsHeading();

        const Element element = elementFor(tag, m_open.last());
        if (name == u"li")
            m_label = element.listStyle.isNull()
                          ? u"• "_s
                          : listLabel(++m_open.last().items, element.listStyle) + u". "_s;
        // Sloppy pages leave many tags open. Past the limit the text is still read, without their styles.
        if (isOneOf(name, u" meta link col hr input wbr "))
            return;
        if (m_open.size() < limits::nesting)
            m_open.append(element);
        else if (m_open.size() + ++m_untracked > limits::openTags)
            m_builder.fail(overLimit(Limit::Nesting));
    }

    void close(const QString &name)
    {
        if (name == u"table")
            m_document.endTable();
        else if (isBlock(name))
            m_document.endParagraph(name == u"p");
        if (name == u"li")
            m_label.clear();
        m_untracked = std::max(0, m_untracked - 1);
        for (qsizetype index = m_open.size() - 1; index > 0; --index) {
            if (m_open[index].name == name)
                return m_open.resize(index);
        }
    }

    QStringView m_html;
    qsizetype m_at = 0;
    BankBuilder &m_builder;
    DocumentBuilder m_document;
    QList<Element> m_open{Element()};
    int m_untracked = 0; ///< Open elements that did not fit in m_open.
    QString m_label;
};

} // namespace

bool looksLikeHtml(QStringView text)
{
    static const QRegularExpression start(
        uR"(^(Version:\d[^<]{0,2000})?<(!doctype html|!--|\?xml|(html|head|meta|style|body|table|tr|p|div|ol|ul|b|)"
        uR"(span|h\d|google-sheets)\b))"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression structure(uR"(</(html|body|table|tr|p|div|li)>|<br\b)"_s,
                                              QRegularExpression::CaseInsensitiveOption);
    const QString copy = text.toString();
    return start.match(copy).hasMatch()
           && (structure.match(copy).hasMatch() || copy.startsWith(u"<html", Qt::CaseInsensitive));
}

Document parseHtml(QStringView html, BankBuilder &builder)
{
    // A question's own text is one step of a longer job, which does the reporting.
    return Parser(html, builder).parse(html.size() > limits::textLength * 50);
}

HtmlContent contentOfHtml(QStringView html, BankBuilder &builder)
{
    QString text;
    QList<Media> media;
    for (const TextLine &line : parseHtml(html, builder).lines) {
        QStringView words = line.text;
        while (!words.isEmpty() && words.back().isSpace())
            words.chop(1);
        if (!words.isEmpty() && !text.isEmpty())
            text += line.sharesRow ? u" | "_s : line.followsBlank ? u"\n\n"_s : u"\n"_s;
        text += words;
        media += line.media;
    }
    return {text.trimmed(), media};
}

HtmlContent contentOfHtml(QStringView html)
{
    BankBuilder builder;
    const HtmlContent content = contentOfHtml(html, builder);
    return builder.hasFailed() ? HtmlContent() : content;
}

} // namespace hotseat
