#include "teaching/homework/scormpackage.h"

#include "formats/markup/ziparchive.h"

#include <QXmlStreamWriter>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr auto launchedPart = "index.html"_L1;
/// The schema allows 200 characters, and many courses keep 100.
constexpr int longestManifestTitle = 100;

QString manifestTitle(const Homework &homework)
{
    QString title = homework.title.left(longestManifestTitle);
    title.removeIf([](QChar character) {
        return character.category() == QChar::Other_Control || character.isNonCharacter();
    });
    return title.isValidUtf16() ? title : title.chopped(1);
}

QByteArray manifestOf(const Homework &homework)
{
    const QString adl = u"http://www.adlnet.org/xsd/adlcp_rootv1p2"_s;
    QByteArray manifest;
    QXmlStreamWriter xml(&manifest);
    const auto open = [&xml](const QString &element,
                             const QList<std::pair<QString, QString>> &attributes = {}) {
        xml.writeStartElement(element);
        for (const auto &[name, value] : attributes)
            xml.writeAttribute(name, value);
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    open(u"manifest"_s, {{u"identifier"_s, "hotseat-"_L1 + homework.id}, {u"version"_s, u"1"_s}});
    xml.writeDefaultNamespace(u"http://www.imsproject.org/xsd/imscp_rootv1p1p2"_s);
    xml.writeNamespace(adl, u"adlcp"_s);

    open(u"metadata"_s);
    xml.writeTextElement(u"schema"_s, u"ADL SCORM"_s);
    xml.writeTextElement(u"schemaversion"_s, u"1.2"_s);
    xml.writeEndElement();

    open(u"organizations"_s, {{u"default"_s, u"homework"_s}});
    open(u"organization"_s, {{u"identifier"_s, u"homework"_s}});
    xml.writeTextElement(u"title"_s, manifestTitle(homework));
    open(u"item"_s, {{u"identifier"_s, u"ladder"_s}, {u"identifierref"_s, u"page"_s}});
    xml.writeTextElement(u"title"_s, manifestTitle(homework));
    xml.writeEndElement();
    xml.writeEndElement();
    xml.writeEndElement();

    open(u"resources"_s);
    open(u"resource"_s,
         {{u"identifier"_s, u"page"_s}, {u"type"_s, u"webcontent"_s}, {u"href"_s, launchedPart}});
    xml.writeAttribute(adl, u"scormtype"_s, u"sco"_s);
    open(u"file"_s, {{u"href"_s, launchedPart}});
    xml.writeEndDocument();
    return manifest;
}

} // namespace

Result<QByteArray> scormPackage(const Homework &homework, const QByteArray &page)
{
    const QByteArray bytes =
        hotseatZip()->write({{u"imsmanifest.xml"_s, manifestOf(homework)}, {launchedPart, page}});
    if (bytes.isEmpty())
        return Error{Homework::tr("The zip could not be made. Close other programs to free some memory.")};
    return bytes;
}

QByteArray pageInScormPackage(const QByteArray &zip, qint64 mostBytes)
{
    const ZipArchive archive(zip);
    return archive.failure() ? QByteArray() : archive.opening(launchedPart, mostBytes);
}

} // namespace hotseat
