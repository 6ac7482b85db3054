// One program under many names: fuzz-gift feeds the GIFT reader, fuzz-any all that readBank() recognises.

#include "formats/bankfile.h"
#include "formats/containerfiles.h"
#include "formats/format.h"
#include "formats/markup/ziparchive.h"
#include "formats/pdf/pdflines.h"
#include "formats/table/numberformat.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;
using namespace hotseat;

namespace {

void require(bool condition, const char *what)
{
    if (!condition)
        qFatal("%s", what);
}

void check(const ReadResult &result)
{
    const QList<Question> &questions = result.bank.questions;
    for (const Question &question : questions)
        require(question.answer.has_value() == question.isPlayable(), "An answer that cannot be played");
    for (const Problem &problem : result.problems)
        require(problem.question < questions.size() && !problem.message.isEmpty(),
                "A problem that points nowhere");
}

/// Mutations would never get past a zip's checksums, so the input is its XML parts, between form feeds.
QByteArray archiveOf(const QString &reader, const QByteArray &input)
{
    const QByteArrayList parts = input.split('\f');
    if (reader == u"xlsx")
        return test::xlsx(parts[0], {{"xl/strings.xml", parts.value(1, "<a/>")},
                                     {"xl/styles.xml", parts.value(2, "<a/>")}});
    if (reader == u"docx")
        return test::docx(parts[0], {{"word/numbering.xml", parts.value(1, "<a/>")},
                                     {"word/styles.xml", parts.value(2, "<a/>")}});
    if (reader == u"odt")
        return test::odt(parts.value(1), parts[0]);
    if (reader == u"pptx")
        return test::pptx({parts[0], parts[0]}, parts.value(1), {{"ppt/layout.xml", parts.value(2, "<a/>")}});
    return test::ods(input);
}

/// Poppler parses a PDF, so the input is what that finds: "left top width size text" for each piece of a
/// page.
QList<PdfPage> pagesOf(const QString &input)
{
    QList<PdfPage> pages;
    for (const QString &written : input.split(u'\f')) {
        pages.append({QSize(1200, 1600)});
        for (const QString &line : written.split(u'\n')) {
            const auto number = [&](int field) { return int(line.section(u' ', field, field).toShort()); };
            const QString text = line.section(u' ', 4);
            const int size = std::max(1, number(3));
            if (!text.trimmed().isEmpty())
                pages.last().pieces.append(
                    {QRect(number(0), number(1), number(2), size).normalized(), StyledText::of(text), size});
        }
    }
    return pages;
}

void feed(const QString &reader, const QByteArray &input)
{
    if (reader == u"any")
        return check(readBank(input));
    if (reader == u"xls")
        return check(
            readBank(input.startsWith("\xD0") ? input : test::compoundFile(u"Workbook"_s, input.left(4096))));
    if (reader == u"pdf") {
        linesOfPages(pagesOf(QString::fromUtf8(input)));
        return;
    }
    if (reader == u"numbers") {
        const QString text = QString::fromUtf8(input);
        formattedNumber(text.section(u' ', 0, 0).toDouble(), text.section(u' ', 1), Epoch::Of1900,
                        QLocale::c());
        return;
    }
    std::optional<ZipArchive> archive;
    Source source;
    if (reader == u"pairs" || reader == u"anki")
        source.options.pairs = input.size() % 2 == 0 ? PairStyle::Choice : PairStyle::Text;
    if (reader == u"xlsx" || reader == u"docx" || reader == u"ods" || reader == u"odt" || reader == u"pptx")
        source.archive = &archive.emplace(archiveOf(reader, input));
    else
        source.text = QString::fromUtf8(input);
    for (const Format &format : allFormats()) {
        if (format.id != reader)
            continue;
        BankBuilder builder;
        format.read(source, builder);
        check(builder.take());
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    static const QString reader =
        QFileInfo(QFileInfo(u"/proc/self/exe"_s).symLinkTarget()).fileName().section(u'-', 1);
    feed(reader, QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
