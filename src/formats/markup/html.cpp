#include "formats/markup/html.h"

#include "core/entities.h"
#include "formats/equations/eqfield.h"
#include "formats/equations/mathml.h"
#include "formats/equations/omml.h"
#include "formats/markup/htmlelement.h"
#include "formats/sizelimits.h"

#include <QRegularExpression>
#include <QUrl>

using namespace Qt::StringLiterals;

// QTextDocument would read whole pages, but it needs a GUI application for fonts, which the command line
// lacks, and it has no bound on its time.

namespace hotseat {

namespace {

using Kind = HtmlToken::Kind;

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

Media mediaAt(const QString &address, const QString &altText)
{
    if (!address.startsWith(u"data:", Qt::CaseInsensitive))
        return {QUrl::fromPercentEncoding(address.toUtf8()), {{}, altText}};
    const qsizetype comma = address.indexOf(u',');
    return {address.left(comma),
            {MediaFile(QByteArray::fromBase64(QStringView(address).mid(comma + 1).toLatin1())), altText}};
}

/// Reads the element that has just started. One that is never closed ends with its paragraph.
MarkupNode readTree(const HtmlToken &start, HtmlTokens &tokens)
{
    MarkupTreeBuilder tree;
    for (HtmlToken token = start; !isBlock(token.name); token = tokens.next()) {
        if (token.kind == Kind::Start) {
            QHash<QString, QString> attributes;
            for (const auto &[key, value] : std::as_const(token.attributes))
                attributes.insert(key.toString(), withEntitiesDecoded(value));
            tree.open(token.name, attributes);
        }
        if (token.kind == Kind::End || (token.kind == Kind::Start && token.closesItself()))
            tree.close(token.name);
        else if (token.kind == Kind::Text)
            tree.addText(withEntitiesDecoded(token.source));
        if (tree.isComplete() || tokens.atEnd() || (token.kind == Kind::End && token.name == start.name))
            break;
    }
    return tree.take();
}

class Parser
{
public:
    Parser(QStringView html, BankBuilder &builder)
        : m_tokens(html)
        , m_size(html.size())
        , m_builder(builder)
        , m_document(builder)
    {
    }

    Document parse(bool reportsProgress)
    {
        while (
            !m_tokens.atEnd()
            && (reportsProgress ? m_builder.keepGoing(m_tokens.position(), m_size) : !m_builder.hasFailed()))
            read(m_tokens.next());
        return m_document.take();
    }

private:
    void read(const HtmlToken &token)
    {
        switch (token.kind) {
        case Kind::Text:
            return addText(withEntitiesDecoded(token.source));
        case Kind::Start:
            if (!openEquation(token, m_tokens) && !openStandIn(token))
                open(token);
            return;
        case Kind::End:
            return close(token.name);
        case Kind::Comment:
            return readComment(token.source);
        case Kind::Declaration:
            if (token.source == u"<![if !msEquation]" && m_followsEquation)
                skipCondition();
            return;
        }
    }

    /// Word hides its equations and fields from browsers.
    void readComment(QStringView comment)
    {
        const bool isField = comment.startsWith(u"[if supportFields]");
        if (!isField && !comment.startsWith(u"[if gte msEquation"))
            return;
        QString instruction;
        for (HtmlTokens tokens(comment.sliced(comment.indexOf(u'>') + 1)); !tokens.atEnd();) {
            const HtmlToken token = tokens.next();
            if (token.kind == Kind::Start)
                openEquation(token, tokens);
            else if (token.kind == Kind::Text)
                instruction += withEntitiesDecoded(token.source);
        }
        if (const std::optional<QString> latex = isField ? latexOfField(instruction) : std::nullopt)
            putEquation({*latex});
    }

    /// Skips the picture that Word gives browsers in place of an equation.
    void skipCondition()
    {
        for (int depth = 1; depth > 0 && !m_tokens.atEnd();) {
            if (const HtmlToken token = m_tokens.next(); token.kind == Kind::Declaration)
                depth += token.source.startsWith(u"<![endif") ? -1 : 1;
        }
    }

    bool openEquation(const HtmlToken &start, HtmlTokens &tokens)
    {
        const bool isWords = start.name == u"m:omath";
        if (!isWords && start.name != u"math" && !start.name.endsWith(u":math"))
            return false;
        const MarkupNode tree = readTree(start, tokens);
        if (!tree.exists()) {
            putLabel();
            m_document.addLostEquation();
            return true;
        }
        putEquation(isWords ? equationOfOmml(tree) : Equation{latexOfMathMl(tree)});
        return true;
    }

    /// Pages carry a formula twice: for the eye, and as MathML or LaTeX.
    bool openStandIn(const HtmlToken &tag)
    {
        const QString kind = tag.attribute(u"class");
        if (tag.name == u"script" && tag.attribute(u"type").startsWith(u"math/tex")) {
            const QString latex = m_tokens.takeUpTo(u"</script>").toString();
            if (!std::exchange(m_followsEquation, false))
                putEquation({latex});
            m_followsEquation = false;
        } else if (tag.name == u"img" && (kind.contains(u"texrender") || kind.contains(u"equation_image"))) {
            const QString latex = tag.attribute(u"data-equation-content");
            putEquation({latex.isEmpty() ? tag.attribute(u"alt") : latex});
        } else if (kind == u"katex-html" || tag.name == u"mjx-math"
                   || (tag.name == u"nobr" && tag.attribute(u"aria-hidden") == u"true")) {
            m_tokens.skipElement(tag.name);
        } else {
            return tag.name == u"img" && kind.contains(u"mwe-math-fallback") && m_followsEquation;
        }
        return true;
    }

    void putEquation(const Equation &equation)
    {
        putLabel();
        m_document.addEquation(equation, m_open.last().style);
        m_followsEquation = true;
    }

    void addText(const QString &text)
    {
        const HtmlElement &element = m_open.last();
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
    void putLabel() { m_document.addText(std::exchange(m_label, {})); }

    void put(QStringView text)
    {
        if (text.isEmpty())
            return;
        putLabel();
        m_followsEquation &= text.trimmed().isEmpty();
        m_document.addText(text, m_open.last().style);
    }

    void open(const HtmlToken &tag)
    {
        const QString &name = tag.name;
        if (isOneOf(name, u" style script title xml ")) {
            m_tokens.takeUpTo(QString(u"</"_s + name + u'>'));
            return;
        }
        if (name == u"br")
            return m_document.breakLine();
        if (isOneOf(name, u" img audio video source iframe embed object ")) {
            if (const QString address = tag.attribute(name == u"object" ? u"data" : u"src");
                !address.isEmpty()) {
                putLabel();
                m_document.addMedia(mediaAt(address, tag.attribute(u"alt")));
            }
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

        const HtmlElement element = elementFor(tag, m_open.last());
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

    HtmlTokens m_tokens;
    qsizetype m_size;
    BankBuilder &m_builder;
    DocumentBuilder m_document;
    QList<HtmlElement> m_open{HtmlElement()};
    int m_untracked = 0; ///< Open elements that did not fit in m_open.
    QString m_label;
    bool m_followsEquation = false;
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
    StyledText text;
    bool hasWords = false;
    for (const TextLine &line : parseHtml(html, builder).lines) {
        if (line.hasWords() && std::exchange(hasWords, true))
            text.append(line.sharesRow ? u" | " : line.followsBlank ? u"\n\n" : u"\n");
        text.append(line.mid(0, QStringView(line.text).trimmed().end() - line.text.constData()));
    }
    return {text.trimmed().content(), text.media()};
}

HtmlContent contentOfHtml(QStringView html)
{
    BankBuilder builder;
    const HtmlContent content = contentOfHtml(html, builder);
    return builder.hasFailed() ? HtmlContent() : content;
}

} // namespace hotseat
