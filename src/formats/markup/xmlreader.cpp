#include "formats/markup/xmlreader.h"

#include "core/entities.h"
#include "formats/markup/ziparchive.h"
#include "formats/sizelimits.h"

namespace hotseat {

namespace {

class HtmlEntities : public QXmlStreamEntityResolver
{
    QString resolveUndeclaredEntity(const QString &name) override
    {
        // The result is parsed again, so an unknown name must not come back as a reference.
        return withEntitiesDecoded(QString(u'&' + name + u';')).toHtmlEscaped();
    }
};

} // namespace

/// Ends the input inside a token that is too long: QXmlStreamReader would hold all of it in memory.
class XmlReader::Meter : public QIODevice
{
public:
    explicit Meter(std::unique_ptr<QIODevice> part)
        : m_part(std::move(part))
        , m_size(m_part->bytesAvailable())
    {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }
    qint64 total() const { return m_size; }
    qint64 done() const { return m_done; }
    void beginToken() { m_tokenStart = m_done; }
    bool isOverLimit() const { return m_done - m_tokenStart > limits::xmlTokenBytes; }

private:
    qint64 readData(char *data, qint64 wanted) override
    {
        const qint64 count = isOverLimit() ? 0 : std::max<qint64>(0, m_part->read(data, wanted));
        m_done += count;
        return count;
    }
    qint64 writeData(const char *, qint64) override { return -1; }

    std::unique_ptr<QIODevice> m_part;
    qint64 m_size;
    qint64 m_done = 0;
    qint64 m_tokenStart = 0;
};

XmlReader::XmlReader(const ZipArchive &archive, const QString &part, BankBuilder &builder)
    : m_builder(builder)
{
    std::unique_ptr<QIODevice> device = archive.open(part, builder);
    m_isMissing = !device;
    if (device) {
        m_part = std::make_unique<Meter>(std::move(device));
        m_xml.setDevice(m_part.get());
    }
}

XmlReader::XmlReader(const QString &text, BankBuilder &builder)
    : m_builder(builder)
    , m_entities(std::make_unique<HtmlEntities>())
    , m_xml(text)
{
    m_xml.setEntityResolver(m_entities.get());
}

XmlReader::~XmlReader() = default;

bool XmlReader::next(int depth)
{
    if (m_isMissing || m_depth < depth || m_xml.atEnd() || m_builder.hasFailed())
        return false;
    if (m_part) {
        m_part->beginToken();
        m_builder.keepGoing(m_part->done(), m_part->total());
    }
    switch (m_xml.readNext()) {
    case QXmlStreamReader::StartElement:
        if (++m_depth > limits::nesting)
            m_builder.fail(overLimit(Limit::Nesting));
        break;
    case QXmlStreamReader::EndElement:
        --m_depth;
        break;
    case QXmlStreamReader::DTD:
        // No office program declares entities, and they can make a small file endless.
        if (!m_xml.entityDeclarations().isEmpty())
            m_builder.fail(damagedArchive());
        break;
    case QXmlStreamReader::Invalid:
        if (m_part)
            m_builder.fail(m_part->isOverLimit() ? overLimit(Limit::UnpackedSize) : damagedArchive());
        return false;
    default:
        break;
    }
    return m_depth >= depth && !m_builder.hasFailed();
}

bool XmlReader::nextElement(int depth)
{
    while (next(depth)) {
        if (isStart())
            return true;
    }
    return false;
}

QString XmlReader::attribute(QStringView name) const
{
    const QXmlStreamAttributes attributes = m_xml.attributes();
    for (const QXmlStreamAttribute &attribute : attributes) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

QHash<QString, QString> XmlReader::attributes() const
{
    QHash<QString, QString> all;
    for (const QXmlStreamAttribute &attribute : m_xml.attributes())
        all.insert(attribute.name().toString(), attribute.value().toString());
    return all;
}

QString XmlReader::linkId() const
{
    for (const QXmlStreamAttribute &attribute : m_xml.attributes()) {
        if (attribute.name() == u"id" && !attribute.prefix().isEmpty())
            return attribute.value().toString();
    }
    return {};
}

MarkupNode XmlReader::readTree(qsizetype largest)
{
    MarkupTreeBuilder tree(largest);
    tree.open(name(), attributes());
    for (const int element = m_depth; next(element);) {
        if (isStart())
            tree.open(name(), attributes());
        else if (isEnd())
            tree.close(name());
        else
            tree.addText(characters());
    }
    return tree.take();
}

QString XmlReader::readText()
{
    QString text;
    for (const int element = m_depth; next(element);) {
        text += characters();
        if (m_part && text.size() > limits::xmlTokenBytes)
            m_builder.fail(overLimit(Limit::UnpackedSize));
    }
    return text;
}

void XmlReader::skipElement()
{
    for (const int element = m_depth; next(element);) {
    }
}

} // namespace hotseat
