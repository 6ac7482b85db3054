#include "formats/table/cellpictures.h"

namespace hotseat {

QStringList partsOfCellPictures(const ZipArchive &archive, const QHash<QString, Relationship> &workbookLinks,
                                BankBuilder &builder)
{
    const auto treeOf = [&](QStringView type) {
        XmlReader xml(archive, partOfType(workbookLinks, type), builder);
        return xml.nextElement() ? xml.readTree(limits::xmlTokenBytes) : MarkupNode();
    };
    // A cell names a record, which names a block, which names a rich value, which names a link.
    const MarkupNode metadata = treeOf(u"sheetMetadata");
    const MarkupNode richValues = treeOf(u"rdRichValue");
    const MarkupNode richLinks = treeOf(u"richValueRel");
    const QList<const MarkupNode *> blocks = metadata.all(u"rvb");
    const QList<const MarkupNode *> values = richValues.all(u"rv");
    const QList<const MarkupNode *> linkIds = richLinks.all(u"rel");
    const auto links = relationshipsOf(archive, partOfType(workbookLinks, u"richValueRel"), builder);

    const MarkupNode none;
    const auto entry = [&](const QList<const MarkupNode *> &list,
                           const QString &index) -> const MarkupNode & {
        bool isNumber = false;
        const MarkupNode *found = list.value(index.toInt(&isNumber), &none);
        return isNumber ? *found : none;
    };
    QStringList parts;
    for (const MarkupNode *record : metadata[u"valuemetadata"].all(u"rc")) {
        const MarkupNode &value = entry(values, entry(blocks, record->attribute(u"v")).attribute(u"i"));
        parts.append(links.value(entry(linkIds, value[u"v"].allText()).attribute(u"id")).part);
    }
    return parts;
}

} // namespace hotseat
