#include "formats/text/textformats.h"

#include "formats/markup/html.h"
#include "formats/table/tableformats.h"
#include "formats/text/documentreader.h"
#include "formats/text/markdown.h"
#include "formats/text/stackedlines.h"
#include "formats/text/textreader.h"

using namespace Qt::StringLiterals;

namespace hotseat {

Format numberedTextFormat()
{
    return {u"text"_s,
            [](const Source &source) {
                BankBuilder unused;
                const OptionBasis basis =
                    recognise(markdownLines(source.opening()), source.options, unused).basis;
                return basis
                           >= (source.options.columns.isEmpty() ? OptionBasis::Marking : OptionBasis::Labels)
                       || !source.options.examples.isEmpty()
                       || (basis != OptionBasis::Nothing && !stackedPeriod(literalLines(source.opening())));
            },
            [](const Source &source, BankBuilder &builder) { readLines(source, markdownLines, builder); }};
}

Format stackedTextFormat()
{
    return {u"text"_s,
            [](const Source &source) {
                return stackedPeriod(literalLines(source.opening())) && !source.options.separator
                       && !looseCsvFormat().recognises({source.text});
            },
            [](const Source &source, BankBuilder &builder) {
                if (isWithinProseLimit(source.text, builder))
                    readStacked(literalLines(source.text), Place::Unit::Line, source.options, builder);
            }};
}

Format unrecognisedTextFormat()
{
    return {u"text"_s, [](const Source &source) { return !source.archive && source.options.listsSource; },
            numberedTextFormat().read};
}

Format htmlFormat()
{
    return {u"html"_s, [](const Source &source) { return looksLikeHtml(source.opening()); },
            [](const Source &source, BankBuilder &builder) {
                builder.beginStage(0, stage::hasLines);
                // Windows' clipboard puts a few lines of its own before the first tag.
                const QStringView html = QStringView(source.text).mid(source.text.indexOf(u'<'));
                readDocument(parseHtml(html, builder), source.options, builder);
            }};
}

} // namespace hotseat
