#include "formats/pdf/pdf.h"

#include "formats/pdf/pdflines.h"
#include "formats/pdf/poppler.h"
#include "formats/sizelimits.h"
#include "formats/text/documentreader.h"

#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

struct Pdf {
    Q_DECLARE_TR_FUNCTIONS(Pdf)
};

bool hasText(const PdfPage &page)
{
    return std::ranges::any_of(page.pieces,
                               [](const PdfPiece &piece) { return piece.pictureFile.isEmpty(); });
}

Media pictureIn(const QDir &folder, const QString &name)
{
    QFile file(folder.filePath(name));
    // One byte over the limit is enough for the picture to be refused for its size.
    const qint64 size = std::min(file.size(), limits::pictureFileBytes + 1);
    return {name, {MediaFile(file.open(QIODevice::ReadOnly) ? file.read(size) : QByteArray()), {}}};
}

void readPdf(const Source &source, BankBuilder &builder)
{
    const QTemporaryDir temporary;
    if (!temporary.isValid())
        return builder.fail(noTemporaryFile());
    const QDir folder(temporary.path());
    builder.beginStage(0, stage::hasLines);
    const QList<PdfPage> pages = pagesOfPdf(source.binary, folder, builder);
    if (builder.hasFailed() || std::ranges::none_of(pages, hasText)) {
        return builder.fail(
            {ReadFailure::Cause::NotABank, 0,
             Pdf::tr("The PDF has no text, only pictures of it, as a scan has. Run it through text "
                     "recognition (OCR) first, or use the file that it was printed from.")});
    }
    DocumentBuilder document(builder);
    int page = -1;
    for (const PdfLine &line : linesOfPages(pages)) {
        if (line.followsGap)
            document.breakLine();
        for (; page < line.page; ++page)
            document.beginPage(Place::Unit::Page);
        document.setIndent(line.indent);
        if (!line.pictureFile.isEmpty())
            document.addMedia(pictureIn(folder, line.pictureFile));
        document.addLines(line.text);
        document.endParagraph();
    }
    readDocument(document.take(), source.options, builder);
    for (int index = 0; index < pages.size() && !builder.isEmpty(); ++index) {
        if (!hasText(pages[index]) && !pages[index].pieces.isEmpty())
            builder.leaveOut({index + 1, Place::Unit::Page},
                             Pdf::tr("the page is only a picture, so any questions on it were left out."));
    }
}

} // namespace

Format pdfFormat()
{
    return {u"pdf"_s, [](const Source &source) { return source.binary.startsWith(pdfSign); }, readPdf};
}

} // namespace hotseat
