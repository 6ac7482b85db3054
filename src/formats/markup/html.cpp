#include "formats/markup/html.h"

#include "formats/equations/eqfield.h"
#include "formats/equations/mathml.h"
#include "formats/equations/omml.h"
#include "formats/markup/htmlelement.h"
#include "formats/sizelimits.h"

#include <QRegularExpression>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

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

class Parser : public HtmlEvents
{
public:
    Parser(QStringView html, BankBuilder &builder)
        : m_html(html)
        , m_builder(builder)
        , m_document(builder)
    {
    }

    Document parse()
    {
        walkHtml(m_html, *this);
        endEquation();
        return m_document.take();
    }

private:
    bool keepGoing(qint64 done, qint64 total) override
    {
        // A question's own text is one step of a longer job, which does the reporting.
        const bool isLong = m_html.size() > limits::textLength * 50;
        return isLong && !m_field ? m_builder.keepGoing(done, total) : !m_builder.hasFailed();
    }

    void start(const HtmlTag &tag) override
    {
        if (++m_depth > limits::openTags)
            m_builder.fail(overLimit(Limit::Nesting));
        // An equation that is never closed ends with its paragraph.
        if (isBlock(tag.name))
            endEquation();
        if (tag.name == HtmlTag::condition)
            return stepCondition(tag.attribute(u"test"));
        if (isSkipping())
            return;
        if (!m_equation && (tag.name == u"m:omath" || tag.name == u"math" || tag.name.endsWith(u":math"))) {
            m_equation.emplace();
            m_equationDepth = m_depth;
        }
        if (m_equation)
            m_equation->open(tag.name, tag.attributes);
        else if (!m_field && !openStandIn(tag))
            open(tag);
    }

    void end(const QString &name) override
    {
        if (m_depth == m_skippedDepth) {
            m_skippedDepth = 0;
            endScript();
        } else if (m_equation && m_depth == m_equationDepth) {
            endEquation();
        } else if (m_equation) {
            m_equation->close(name);
        } else if (!m_field && !isSkipping()) {
            close(name);
        }
        while (m_open.last().depth >= m_depth && m_open.size() > 1)
            m_open.removeLast();
        --m_depth;
    }

    void text(const QString &characters) override
    {
        if (m_script)
            *m_script += characters;
        else if (m_equation)
            m_equation->addText(characters);
        else if (m_field)
            *m_field += characters;
        else if (!isSkipping())
            addText(characters);
    }

    /// Word hides its equations and fields from browsers.
    void comment(const QString &content) override
    {
        const bool isField = content.startsWith(u"[if supportFields]");
        if ((!isField && !content.startsWith(u"[if gte msEquation")) || m_field || m_equation || isSkipping())
            return;
        const int depth = m_depth;
        m_field.emplace();
        const QStringView hidden = QStringView(content).left(content.lastIndexOf(u"<![endif]"));
        walkHtml(hidden.sliced(hidden.indexOf(u'>') + 1), *this);
        endEquation();
        m_depth = depth;
        const QString instruction = *std::exchange(m_field, std::nullopt);
        if (const std::optional<QString> latex = isField ? latexOfField(instruction) : std::nullopt)
            putEquation({*latex});
    }

    bool isSkipping() const { return m_skippedDepth > 0 || m_skippedConditions > 0; }

    /// Skips the picture that Word gives browsers in place of an equation.
    void stepCondition(const QString &test)
    {
        if (m_skippedConditions > 0)
            m_skippedConditions += test == u"endif" ? -1 : 1;
        else if (test == u"if !msEquation" && m_followsEquation)
            m_skippedConditions = 1;
    }

    void endEquation()
    {
        if (!m_equation)
            return;
        const MarkupNode tree = std::exchange(m_equation, std::nullopt)->take();
        if (tree.exists())
            return putEquation(tree.name == u"omath" ? equationOfOmml(tree) : Equation{latexOfMathMl(tree)});
        putLabel();
        m_document.addLostEquation();
    }

    void endScript()
    {
        if (!m_script)
            return;
        if (const QString latex = *std::exchange(m_script, std::nullopt); !m_followsEquation)
            putEquation({latex});
        m_followsEquation = false;
    }

    /// Pages carry a formula twice: for the eye, and as MathML or LaTeX.
    bool openStandIn(const HtmlTag &tag)
    {
        const QString kind = tag.attribute(u"class");
        if (tag.name == u"script" && tag.attribute(u"type").startsWith(u"math/tex")) {
            m_script.emplace();
            m_skippedDepth = m_depth;
        } else if (tag.name == u"img" && (kind.contains(u"texrender") || kind.contains(u"equation_image"))) {
            const QString latex = tag.attribute(u"data-equation-content");
            putEquation({latex.isEmpty() ? tag.attribute(u"alt") : latex});
        } else if (kind == u"katex-html" || tag.name == u"mjx-math"
                   || (tag.name == u"nobr" && tag.attribute(u"aria-hidden") == u"true")) {
            m_skippedDepth = m_depth;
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

    void open(const HtmlTag &tag)
    {
        const QString &name = tag.name;
        if (isOneOf(name, u" style script title xml ")) {
            m_skippedDepth = m_depth;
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

        if (name == u"table")
            m_document.beginTable();
        else if (name == u"tr")
            m_document.beginRow();
        else if (name == u"td" || name == u"th")
            m_document.beginCell();
        else if (isBlock(name))
            m_document.endParagraph();
        if (const int columns = tag.attribute(u"colspan").toInt(); columns > 1)
            m_document.setColumnSpan(columns);
        if (isOneOf(name, u" h1 h2 h3 h4 h5 h6 "))
            m_document.markAsHeading();

        HtmlElement element = elementFor(tag, m_open.last());
        element.depth = m_depth;
        if (name == u"li")
            m_label = element.listStyle.isNull()
                          ? u"• "_s
                          : listLabel(++m_open.last().items, element.listStyle) + u". "_s;
        m_open.append(element);
    }

    void close(const QString &name)
    {
        if (name == u"table")
            m_document.endTable();
        else if (name == u"p")
            m_document.endParagraphOrBlank();
        else if (isBlock(name))
            m_document.endParagraph();
        if (name == u"li")
            m_label.clear();
    }

    QStringView m_html;
    BankBuilder &m_builder;
    DocumentBuilder m_document;
    QList<HtmlElement> m_open{HtmlElement()};
    int m_depth = 0;
    int m_skippedDepth = 0; ///< Of the element whose content is not shown.
    int m_skippedConditions = 0;
    std::optional<MarkupTreeBuilder> m_equation;
    int m_equationDepth = 0;
    std::optional<QString> m_script; ///< The LaTeX so far of one that MathJax reads.
    std::optional<QString> m_field;  ///< The text so far of one of Word's comments.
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
    static const QRegularExpression structure(
        uR"(^<(!doctype )?html|</(html|body|table|tr|p|div|li)>|<br\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QString copy = text.toString();
    return start.match(copy).hasMatch() && structure.match(copy).hasMatch();
}

Document parseHtml(QStringView html, BankBuilder &builder)
{
    return Parser(html, builder).parse();
}

StyledText styledTextOfHtml(QStringView html, BankBuilder &builder)
{
    StyledText text;
    bool hasWords = false;
    for (const TextLine &line : parseHtml(html, builder).lines) {
        if (line.hasWords() && std::exchange(hasWords, true))
            text.append(line.sharesRow ? u" | " : line.followsBlank ? u"\n\n" : u"\n");
        text.append(line.mid(0, QStringView(line.text).trimmed().end() - line.text.constData()));
    }
    return text;
}

HtmlContent contentOfHtml(QStringView html, BankBuilder &builder)
{
    const StyledText text = styledTextOfHtml(html, builder);
    return {text.trimmed().content(), text.media()};
}

HtmlContent contentOfHtml(QStringView html)
{
    BankBuilder builder;
    const HtmlContent content = contentOfHtml(html, builder);
    return builder.hasFailed() ? HtmlContent() : content;
}

} // namespace hotseat
