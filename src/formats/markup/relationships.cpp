#include "formats/markup/relationships.h"

#include "formats/markup/xmlreader.h"
#include "formats/sizelimits.h"

#include <QDir>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace hotseat {

QHash<QString, Relationship> relationshipsOf(const ZipArchive &archive, const QString &part,
                                             BankBuilder &builder)
{
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    QHash<QString, Relationship> relationships;
    XmlReader xml(archive, folder + u"_rels/"_s + part.mid(folder.size()) + u".rels"_s, builder);
    while (xml.nextElement()) {
        if (!xml.is(u"Relationship"))
            continue;
        const QString target = QUrl::fromPercentEncoding(xml.attribute(u"Target").toUtf8());
        relationships.insert(xml.attribute(u"Id"),
                             {xml.attribute(u"Type").section(u'/', -1),
                              QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target)});
        if (relationships.size() > limits::items)
            builder.fail(overLimit(Limit::Items));
    }
    return relationships;
}

QString partOfType(const QHash<QString, Relationship> &relationships, QStringView type)
{
    for (const Relationship &relationship : relationships) {
        if (relationship.type == type)
            return relationship.part;
    }
    return {};
}

} // namespace hotseat
