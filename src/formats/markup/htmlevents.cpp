#include "formats/markup/htmlevents.h"

#include "core/entities.h"

#include <QRegularExpression>

#include <libxml/HTMLparser.h>

#include <exception>
#include <memory>

using namespace Qt::StringLiterals;

// QTextDocument would read whole pages, but it needs a GUI application for fonts, which the command line
// lacks, and it has no bound on its time.

namespace hotseat {

namespace {

// libxml2 knows only the entities of HTML 4, and its versions differ on a "<" that starts no tag. So it sees
// noncharacters in place of both signs.
constexpr QChar hiddenAmpersand(0xFDD0);
constexpr QChar hiddenLessThan(0xFDD1);

QByteArray preparedForParser(QStringView html)
{
    static const QRegularExpression condition(uR"(<!\[(if [^\]<>"]{1,100}+|endif)\]>)"_s);
    // The parser compares each attribute with all before it, so hundreds of them make no tag.
    static const QRegularExpression noTag(
        uR"(<(?![a-zA-Z!?]|/[a-zA-Z])|<(?=(?:(?:[^\s<>"']++|"[^"<]*+"|'[^'<]*+')*+\s++){250}))"_s);
    QString text = html.toString();
    text.replace(u'&', hiddenAmpersand).replace(QChar::Null, u' ');
    if (text.contains(u"<!["))
        text.replace(condition, uR"(<%1 test="\1"/>)"_s.arg(HtmlTag::condition));
    // Outside a body, the parser would put loose text into paragraphs of its own.
    return "<html><body>" + text.replace(noTag, hiddenLessThan).toUtf8();
}

QString asWritten(const xmlChar *utf8, int size = -1)
{
    return QString::fromUtf8(reinterpret_cast<const char *>(utf8), size)
        .replace(hiddenAmpersand, u'&')
        .replace(hiddenLessThan, u'<');
}

class HtmlWalk
{
public:
    HtmlWalk(QStringView html, HtmlEvents &events)
        : m_bytes(preparedForParser(html))
        , m_tags(m_bytes.count('<'))
        , m_events(events)
    {
    }

    void run()
    {
        [[maybe_unused]] static const bool isReady = (xmlInitParser(), true);
        const std::unique_ptr<htmlParserCtxt, void (*)(htmlParserCtxtPtr)> parser(htmlNewParserCtxt(),
                                                                                  htmlFreeParserCtxt);
        if (!parser)
            throw std::bad_alloc();
        parser->_private = this;
        *parser->sax = handlers();
        htmlCtxtReadMemory(parser.get(), m_bytes.constData(), static_cast<int>(m_bytes.size()), nullptr,
                           "UTF-8",
                           HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET
                               | HTML_PARSE_IGNORE_ENC | int{XML_PARSE_HUGE});
        if (m_exception)
            std::rethrow_exception(m_exception);
        endText();
    }

private:
    /// No exception may pass through the parser, which is written in C.
    template <typename Step>
    static void take(void *context, Step step)
    {
        auto *parser = static_cast<htmlParserCtxt *>(context);
        HtmlWalk &walk = *static_cast<HtmlWalk *>(parser->_private);
        try {
            if (!walk.m_isStopped)
                step(walk);
        } catch (...) {
            walk.m_exception = std::current_exception();
            walk.m_isStopped = true;
        }
        if (walk.m_isStopped)
            xmlStopParser(parser);
    }

    static htmlSAXHandler handlers()
    {
        htmlSAXHandler sax{};
        sax.startElement = [](void *context, const xmlChar *name, const xmlChar **attributes) {
            take(context, [&](HtmlWalk &walk) {
                HtmlTag tag{asWritten(name)};
                for (const xmlChar **entry = attributes; entry && *entry; entry += 2)
                    tag.attributes.insert(asWritten(entry[0]), withEntitiesDecoded(asWritten(entry[1])));
                walk.endText();
                walk.m_events.start(tag);
                walk.countTag();
            });
        };
        sax.endElement = [](void *context, const xmlChar *name) {
            take(context, [&](HtmlWalk &walk) {
                walk.endText();
                walk.m_events.end(asWritten(name));
                walk.countTag();
            });
        };
        sax.characters = [](void *context, const xmlChar *utf8, int size) {
            take(context, [&](HtmlWalk &walk) { walk.m_text += asWritten(utf8, size); });
        };
        sax.ignorableWhitespace = sax.characters;
        sax.cdataBlock = [](void *context, const xmlChar *utf8, int size) {
            take(context, [&](HtmlWalk &walk) { walk.m_events.text(asWritten(utf8, size)); });
        };
        sax.comment = [](void *context, const xmlChar *utf8) {
            take(context, [&](HtmlWalk &walk) {
                walk.endText();
                walk.m_events.comment(asWritten(utf8));
            });
        };
        return sax;
    }

    /// Text comes in pieces, which may end inside an entity.
    void endText()
    {
        if (!m_text.isEmpty())
            m_events.text(withEntitiesDecoded(std::exchange(m_text, {})));
    }

    void countTag() { m_isStopped = !m_events.keepGoing(++m_tagsDone, m_tags); }

    QByteArray m_bytes;
    qint64 m_tags;
    qint64 m_tagsDone = 0;
    HtmlEvents &m_events;
    QString m_text;
    bool m_isStopped = false;
    std::exception_ptr m_exception;
};

} // namespace

void walkHtml(QStringView html, HtmlEvents &events)
{
    HtmlWalk(html, events).run();
}

} // namespace hotseat
