#include "formats/qti/qti.h"

#include "formats/markup/html.h"
#include "formats/markup/xmlreader.h"
#include "formats/markup/ziparchive.h"
#include "formats/qti/qtiitem.h"
#include "formats/sizelimits.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

struct Qti {
    Q_DECLARE_TR_FUNCTIONS(Qti)
};

bool opensWith(const QString &xml, const QRegularExpression &roots)
{
    static const QRegularExpression firstTag(
        uR"(^(?:[\s\x{FEFF}]++|<\?[^>]*+>|<!--[\s\S]*?-->|<![^>]*+>)*+<(?:\w+:)?(\w+))"_s);
    return firstTag.match(xml).captured(1).contains(roots);
}

bool holdsItems(const QString &xml)
{
    static const QRegularExpression roots(u"^(questestinterop|assessmentItem)$"_s);
    return opensWith(xml, roots);
}

constexpr qint64 lengthOfOpening = 4'000;

QString openingOf(const ZipArchive &archive, const QString &part)
{
    static const QRegularExpression name(uR"(\.(xml|dat|qti)$)"_s, QRegularExpression::CaseInsensitiveOption);
    return part.contains(name) ? QString::fromUtf8(archive.opening(part, lengthOfOpening)) : QString();
}

QString besidePart(const QString &part, const QString &address)
{
    return QDir::cleanPath(part.left(part.lastIndexOf(u'/') + 1) + address);
}

/// The parts with questions: in the order of the tests that use them, then of the manifest, then the rest.
QStringList partsWithItems(const ZipArchive &archive, BankBuilder &builder)
{
    static const QRegularExpression lists(u"^(assessmentTest|manifest)$"_s);
    QStringList used;
    QStringList listed;
    QStringList found;
    for (const QString &part : archive.parts()) {
        const QString opening = openingOf(archive, part);
        if (holdsItems(opening))
            found.append(part);
        if (!opensWith(opening, lists))
            continue;
        for (XmlReader xml(archive, part, builder);
             xml.nextElement() && used.size() + listed.size() < limits::items;) {
            if (xml.is(u"assessmentItemRef") || xml.is(u"file"))
                (xml.is(u"file") ? listed : used).append(besidePart(part, xml.attribute(u"href")));
        }
    }
    const QSet<QString> wanted(found.cbegin(), found.cend());
    QStringList parts = used + listed + found;
    parts.removeIf([&](const QString &part) { return !wanted.contains(part); });
    parts.removeDuplicates();
    return parts;
}

class QtiReader
{
public:
    QtiReader(const ZipArchive *archive, BankBuilder &builder)
        : m_archive(archive)
        , m_builder(builder)
    {
        for (const QString &part : archive ? archive->parts() : QStringList())
            m_partsByKey.insert(keyOfFile(part), part);
    }

    void read(XmlReader &xml, const QString &part)
    {
        m_part = part;
        while (xml.nextElement() && (m_archive || m_builder.keepWaiting())) {
            if (xml.is(u"assessment") && m_builder.bank().title.isEmpty())
                m_builder.bank().title = xml.attribute(u"title");
            if (!xml.is(u"item") && !xml.is(u"assessmentItem"))
                continue;
            m_place = m_archive ? Place{m_place.line + 1, Place::Unit::Item} : Place{xml.line()};
            const MarkupNode node = xml.readTree(limits::xmlTokenBytes);
            if (!xml.error().isEmpty())
                break;
            if (!node.exists()) {
                m_builder.leaveOut(m_place, Qti::tr("the question is too large, so it was left out."));
                continue;
            }
            const QtiItem item = node.name == u"item" ? itemOfQti1(node) : itemOfQti2(node);
            // The export of a Canvas course has each quiz twice.
            const size_t key =
                qHashMulti(0, node.attribute(u"ident"), item.prompt, item.options, item.accepted, item.value);
            if (m_partsByItem.value(key, part) == part) {
                m_partsByItem.insert(key, part);
                add(item);
            }
        }
        if (!xml.error().isEmpty())
            m_builder.leaveOut(
                {xml.line()}, Qti::tr("the XML is damaged (%1), so the rest was left out.").arg(xml.error()));
    }

private:
    /// Each program has its own way to write an address. Blackboard goes by a number in the file's name.
    static QString keyOfFile(const QString &address)
    {
        static const QRegularExpression number(uR"(xid-\d+_\d+(?!.*(/|\.xml$)))"_s);
        const QRegularExpressionMatch match = number.match(address);
        return match.hasMatch() ? match.captured() : address.section(u'/', -1).toLower();
    }

    HtmlContent contentOf(const QString &html)
    {
        HtmlContent text = contentOfHtml(html, m_builder);
        for (Media &media : text.media) {
            if (!m_archive || !media.picture.isEmpty() || media.name.contains(u"://"))
                continue;
            const QString address = media.name.section(u'?', 0, 0);
            const QString inFolder = address.section(u"$/"_s, -1);
            QStringList candidates{besidePart(m_part, address), inFolder, u"web_resources/"_s + inFolder};
            // Of two files with one name, either could be the wrong picture.
            if (m_partsByKey.count(keyOfFile(address)) == 1)
                candidates.append(m_partsByKey.value(keyOfFile(address)));
            const auto part = std::ranges::find_if(
                candidates, [&](const QString &name) { return m_archive->contains(name); });
            if (part != candidates.end())
                media = m_archive->media(*part, media.picture.altText, m_builder);
        }
        return text;
    }

    QList<Option> optionsFrom(const QStringList &texts, const Question &question)
    {
        QList<Option> options;
        for (const QString &html : texts) {
            const HtmlContent text = contentOf(html);
            options.append(text.content);
            m_builder.attachMedia(options.last(), question, text.media, m_place);
        }
        return options;
    }

    void add(const QtiItem &item)
    {
        const HtmlContent prompt = contentOf(item.prompt);
        if (item.unplayable) {
            std::visit(
                [&](const auto &kind) { m_builder.leaveOutKind(kind, prompt.content.plain(), m_place); },
                *item.unplayable);
            return;
        }
        const HtmlContent explanation = contentOf(item.explanation);
        Question question{.prompt = prompt.content,
                          .explanation = explanation.content,
                          .kind = item.kind,
                          .accepted = item.accepted};
        question.accepted.removeDuplicates();
        m_builder.attachMedia(question, prompt.media, m_place);
        question.options = optionsFrom(item.options, question);
        question.terms = optionsFrom(item.terms, question);
        for (const Media &media : explanation.media)
            m_builder.reportMedia(question, media.name, m_place);
        if (item.kind == QuestionKind::Number)
            m_builder.addWithNumber(std::move(question), item.value, item.tolerance, m_place);
        else
            m_builder.addWithMarks(std::move(question), item.right, m_place);
    }

    const ZipArchive *m_archive;
    BankBuilder &m_builder;
    QMultiHash<QString, QString> m_partsByKey;
    QHash<size_t, QString> m_partsByItem;
    QString m_part;
    Place m_place;
};

bool isQti(const Source &source)
{
    if (!source.archive)
        return holdsItems(source.text.left(lengthOfOpening));
    return std::ranges::any_of(source.archive->parts(), [&](const QString &part) {
        return holdsItems(openingOf(*source.archive, part));
    });
}

void readQti(const Source &source, BankBuilder &builder)
{
    QtiReader reader(source.archive, builder);
    if (!source.archive) {
        XmlReader xml(source.text, builder);
        return reader.read(xml, {});
    }
    builder.beginStage(0, 0);
    const QStringList parts = partsWithItems(*source.archive, builder);
    const auto count = double(parts.size());
    for (qsizetype index = 0; index < parts.size() && !builder.hasFailed(); ++index) {
        builder.beginStage(double(index) / count, double(index + 1) / count);
        XmlReader xml(*source.archive, parts[index], builder);
        reader.read(xml, parts[index]);
    }
}

} // namespace

Format qtiFormat()
{
    return {u"qti"_s, isQti, readQti};
}

} // namespace hotseat
