#include "formats/bankfile.h"

#include "formats/draftkeys.h"
#include "formats/encoding.h"
#include "formats/fileloader.h"
#include "formats/format.h"
#include "formats/markup/ziparchive.h"
#include "formats/mediaspool.h"
#include "formats/plaintext.h"
#include "formats/sizelimits.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

struct BankFile {
    Q_DECLARE_TR_FUNCTIONS(BankFile)
};

using Cause = ReadFailure::Cause;

ReadResult failed(const ReadFailure &failure)
{
    return {.failure = failure};
}

/// What goes with the bytes on their way to a reader.
struct Reading {
    const ReadOptions &options;
    Progress progress;
    std::shared_ptr<MediaSpool> spool = std::make_shared<MediaSpool>();
};

ReadResult readSource(const Source &source, const Reading &reading)
{
    BankBuilder builder(reading.progress, reading.spool);
    QString formatId;
    for (const Format &format : allFormats()) {
        if (format.recognises && format.recognises(source)) {
            formatId = format.id;
            format.read(source, builder);
            break;
        }
    }
    // Our own bank may be empty. Any other file that gives nothing at all was not understood.
    if (builder.isEmpty() && formatId != u"json") {
        builder.fail(
            {Cause::NotABank, 0,
             BankFile::tr("No questions were found. Use a spreadsheet with a question in each row, or "
                          "numbered questions with lettered options.")});
    }
    ReadResult result = builder.take();
    result.formatId = formatId;
    applyKeys(result, reading.options.keys);
    return result;
}

/// Blanks the ``` lines that a chatbot puts around a file, and comments above JSON. Lines keep their numbers.
bool blankWrapping(QString &text)
{
    static const QRegularExpression comments(uR"(^(?:\s*+(?://.*+|/\*.*\*/))++(?=\s*+(?:\{\s*"|\[\s*\{)))"_s);
    static const QRegularExpression fence(uR"(^\s*+```\w*+(?=\s))"_s);
    const QString start = text.left(2000);
    qsizetype length = comments.match(start).capturedLength();
    const QStringView whole = QStringView(text).trimmed();
    if (whole.size() > 6 && whole.endsWith(u"```") && whole.count(u"```") == 2
        && fence.match(start).hasMatch()) {
        length = fence.match(start).capturedLength();
        text.truncate(whole.end() - text.constData() - 3);
    }
    for (qsizetype at = 0; at < std::min(length, text.size()); ++at)
        text[at] = text[at].isSpace() ? text[at] : QChar(u' ');
    return length > 0;
}

ReadResult readText(const QByteArray &bytes, const Reading &reading)
{
    DecodedText decoded = decodeText(bytes, reading.options.encoding);
    if (decoded.failure)
        return failed(*decoded.failure);
    if (decoded.text.size() >= limits::lines && countLines(decoded.text) > limits::lines)
        return failed(overLimit(Limit::Lines));
    if (isBlank(decoded.text))
        return failed({Cause::NotABank, 0, BankFile::tr("The file is empty. Choose one with questions.")});
    Source source{.text = std::move(decoded.text), .options = reading.options};
    if (!blankWrapping(source.text) && decoded.encoding == "UTF-8")
        source.utf8 = QByteArrayView(bytes).sliced(decoded.byteOrderMark.size());
    return readSource(source, reading);
}

ReadResult readArchive(const QByteArray &bytes, const Reading &reading)
{
    const ZipArchive archive(bytes);
    if (archive.failure())
        return failed(*archive.failure());
    return readSource({.archive = &archive, .options = reading.options}, reading);
}

/// What to do with a kind of file that teachers have and we do not read; empty for any other.
QString adviceOnForeignFile(const QByteArray &bytes)
{
    if (bytes.startsWith("{\\rtf"))
        return BankFile::tr("RTF files cannot be read. Copy the questions and paste them, or save as .docx.");
    if (bytes.startsWith("\x89PNG") || bytes.startsWith("\xFF\xD8\xFF"))
        return BankFile::tr("This is a picture. Choose a file with questions.");
    return {};
}

ReadResult readBytes(const QByteArray &bytes, const Reading &reading)
{
    if (bytes.size() > limits::fileBytes)
        return failed(overLimit(Limit::FileSize));
    if (bytes.startsWith(zipSign))
        return readArchive(bytes, reading);
    if (bytes.startsWith(pdfSign) || bytes.startsWith(oldOfficeSign))
        return readSource({.binary = bytes, .options = reading.options}, reading);
    if (const QString advice = adviceOnForeignFile(bytes); !advice.isEmpty())
        return failed({Cause::NotABank, 0, advice});
    ReadResult result = readText(bytes, reading);
    result.isText = true;
    return result;
}

ReadResult readFile(const QString &path, Reading reading)
{
    constexpr double shareOfLifting = 0.8;
    const std::function<void(double)> report = reading.progress.report;
    FileLoader loader(
        path, reading.spool.get(),
        {[&report](double done) { report(done * shareOfLifting); }, reading.progress.isCancelled});
    const auto loaded = loader.load();
    if (const auto *failure = std::get_if<ReadFailure>(&loaded))
        return failed(*failure);
    if (loader.hasLiftedMedia())
        reading.progress.report = [&report](double done) { report(std::lerp(shareOfLifting, 1.0, done)); };
    ReadResult result = readBytes(std::get<QByteArray>(loaded), reading);
    if (result.bank.title.isEmpty())
        result.bank.title = QFileInfo(path).completeBaseName();
    return result;
}

ReadResult withinMemory(const std::function<ReadResult()> &read)
{
    try {
        return read();
    } catch (const std::bad_alloc &) {
        return failed(overLimit(Limit::Memory));
    }
}

} // namespace

Result<QByteArray> readFileBytes(const QString &path)
{
    const auto loaded = FileLoader(path).load();
    if (const auto *failure = std::get_if<ReadFailure>(&loaded))
        return Error{failure->message};
    return std::get<QByteArray>(loaded);
}

ReadResult readBankFile(const QString &path, const ReadOptions &options, const Progress &progress)
{
    return withinMemory([&] { return readFile(path, {options, progress}); });
}

ReadResult readBank(const QByteArray &bytes, const ReadOptions &options, const Progress &progress)
{
    return withinMemory([&] { return readBytes(bytes, {options, progress}); });
}

} // namespace hotseat
