#pragma once

#include "formats/bankbuilder.h"
#include "formats/markup/markupnode.h"

#include <QXmlStreamReader>

#include <memory>

namespace hotseat {

class ZipArchive;

/// QXmlStreamReader within our limits on nesting and size, which goes by names without their prefixes.
class XmlReader
{
public:
    /// Reads a part of an archive; a missing one is empty. Damage fails the whole file.
    XmlReader(const ZipArchive &archive, const QString &part, BankBuilder &builder);
    /// Reads a piece of text, in which HTML's entities are known. The caller asks error() about damage.
    XmlReader(const QString &text, BankBuilder &builder);
    ~XmlReader();
    Q_DISABLE_COPY_MOVE(XmlReader)

    /// Moves to the next token. False at the end of the element that is open at `depth`, or of the input.
    bool next(int depth = 0);
    /// The same for the next start tag, at any level.
    bool nextElement(int depth = 0);
    /// How many elements are open, the one that has just started included.
    int depth() const { return m_depth; }

    bool is(QStringView name) const { return m_xml.name() == name; }
    QStringView name() const { return m_xml.name(); }
    bool isStart() const { return m_xml.isStartElement(); }
    bool isEnd() const { return m_xml.isEndElement(); }
    /// Empty unless the token is text.
    QStringView characters() const { return m_xml.isCharacters() ? m_xml.text() : QStringView(); }
    QString attribute(QStringView name) const;
    QHash<QString, QString> attributes() const;
    /// The id of a relationship, on an element that has an id of its own as well.
    QString linkId() const;

    /// All text up to the end of the element that has just started.
    QString readText();
    /// The element that has just started; an empty node when it is too large.
    MarkupNode readTree(qsizetype largest = limits::equationSize);
    void skipElement();

    QString error() const { return m_xml.hasError() ? m_xml.errorString() : QString(); }
    int line() const { return static_cast<int>(m_xml.lineNumber()); }

private:
    class Meter;

    BankBuilder &m_builder;
    std::unique_ptr<Meter> m_part;
    std::unique_ptr<QXmlStreamEntityResolver> m_entities;
    QXmlStreamReader m_xml;
    int m_depth = 0;
    bool m_isMissing = false;
};

} // namespace hotseat
