#include "formats/text/typedformats.h"

#include "formats/json/jsonformats.h"
#include "formats/moodle/moodleformats.h"
#include "formats/table/tableformats.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// One line for each paragraph, so that the places in messages hold.
Source sourceOfParagraphs(const Document &document, const ReadOptions &options)
{
    Source source{.options = options};
    int paragraph = 1;
    for (const TextLine &line : document.lines) {
        const int breaks = line.number - std::exchange(paragraph, line.number);
        source.text += QString(std::max(source.text.isEmpty() ? 0 : 1, breaks), u'\n') + line.plain();
    }
    return source;
}

bool readIfRecognised(const Format &format, const Source &source, const Document &document,
                      BankBuilder &builder)
{
    if (!format.recognises(source))
        return false;
    format.read(source, builder);
    for (const TextLine &line : document.lines) {
        for (const Media &media : line.media())
            builder.leaveOutText(media.name, {line.number, document.unit});
    }
    return true;
}

} // namespace

bool readAsGift(const Document &document, const ReadOptions &options, BankBuilder &builder)
{
    static const QRegularExpression number(uR"(^\s*+\d{1,5}[.)](?!\d)\s*+)"_s);
    const auto opensBlock = [](const TextLine &line) { return line.text.contains(u'{'); };
    if (std::ranges::none_of(document.lines, opensBlock))
        return false;
    Source source{.options = options};
    int paragraph = 1;
    for (const TextLine &line : document.lines) {
        const int breaks = std::max(0, line.number - std::exchange(paragraph, line.number));
        const bool isComment = line.text.startsWith(u"//");
        source.text += (breaks > 0  ? u"\n//"_s.repeated(breaks - 1) + u'\n'
                        : isComment ? u"\n"_s
                                    : u" "_s)
                       + line.plain().remove(number);
    }
    return readIfRecognised(giftFormat(), source, document, builder);
}

bool readAsJson(const Document &document, const ReadOptions &options, BankBuilder &builder)
{
    static const QRegularExpression start(uR"(^\s*+(?:\[\s*+\{\s*+"|\{\s*+"))"_s);
    const QString first = document.lines.value(0).text.trimmed();
    if (!first.startsWith(u'[') && !first.startsWith(u'{'))
        return false;
    Source source = sourceOfParagraphs(document, options);
    source.text.replace(QChar::Nbsp, u' ');
    if (!source.text.contains(u'"'))
        source.text.replace(u'“', u'"').replace(u'”', u'"');
    return source.text.contains(start) && readIfRecognised(otherJsonFormat(), source, document, builder);
}

bool readAsCsv(const Document &document, const ReadOptions &options, BankBuilder &builder)
{
    return document.tables.isEmpty()
           && readIfRecognised(csvFormat(), sourceOfParagraphs(document, options), document, builder);
}

} // namespace hotseat
