#include "formats/bankfile.h"

#include "formats/datatxt/datatxtdocument.h"
#include "formats/format.h"

#include <QFileInfo>

namespace hotseat {

namespace {

struct BankWriting {
    Q_DECLARE_TR_FUNCTIONS(BankWriting)
};

std::optional<Format> writableFormat(const QString &id)
{
    for (const Format &format : allFormats()) {
        if (format.write && format.id == id)
            return format;
    }
    return std::nullopt;
}

/// Passes a file on, and notes its question if it cannot be loaded.
class WatchedFile : public MediaSource
{
public:
    WatchedFile(MediaFile file, int question, std::optional<int> &lostIn)
        : m_file(std::move(file))
        , m_question(question)
        , m_lostIn(lostIn)
    {
    }

    QByteArray load(const QByteArray &) const override
    {
        const QByteArray bytes = m_file.load();
        if (bytes.isEmpty())
            m_lostIn = m_question;
        return bytes;
    }

private:
    MediaFile m_file;
    int m_question;
    std::optional<int> &m_lostIn;
};

MaybeError writeWith(StreamWriter write, Bank bank, const ByteSink &sink)
{
    std::optional<int> lostIn;
    for (int position = 1; Question & question : bank.questions) {
        for (Attachment *slot : question.attachmentSlots())
            slot->file = {slot->file.hash(), std::make_shared<WatchedFile>(
                                                 slot->file, question.number.value_or(position), lostIn)};
        ++position;
    }
    return write(bank, [&](const QByteArray &piece) -> MaybeError {
        if (!lostIn)
            return sink(piece);
        return Error{
            BankWriting::tr("A picture or sound of question %1 is damaged or cannot be read, so the bank "
                            "was not written. Replace or remove it, and try again.")
                .arg(*lostIn)};
    });
}

MaybeError writeWith(WholeWriter write, const Bank &bank, const ByteSink &sink)
{
    const Result<QByteArray> bytes = write(bank);
    return bytes ? sink(*bytes) : bytes.error();
}

} // namespace

QList<WritableFormat> writableFormats()
{
    QList<WritableFormat> writable;
    for (const Format &format : allFormats()) {
        if (format.write)
            writable.append({format.id, format.name, format.extension});
    }
    return writable;
}

QString formatIdByEnding(const QString &path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    for (const WritableFormat &format : writableFormats()) {
        if (ending == format.extension || ending == format.id)
            return format.id;
    }
    return ending == ownBankEnding ? QStringLiteral("json") : QString();
}

QStringList lossesOnWriting(const Bank &bank, const QString &formatId)
{
    return lossesOf(bank, writableFormat(formatId).value_or(Format()).lacks);
}

MaybeError streamBank(const Bank &bank, const QString &formatId, const OriginalFile &original,
                      const ByteSink &sink)
{
    const std::optional<Format> format = writableFormat(formatId);
    if (!format) {
        QStringList ids;
        for (const WritableFormat &known : writableFormats())
            ids.append(known.id);
        return Error{BankWriting::tr("\"%1\" is not a format that can be written. Choose one of: %2.")
                         .arg(formatId, ids.join(u", "))};
    }
    const Bank held = withoutLostQuestions(bank, format->lacks);
    if (formatId == original.formatId && isRewrittenInPlace(formatId)) {
        const Result<QByteArray> bytes = rewriteDataTxt(original.bytes, original.encoding, held.questions);
        return bytes ? sink(*bytes) : bytes.error();
    }
    return std::visit([&](auto write) { return writeWith(write, held, sink); }, *format->write);
}

bool isRewrittenInPlace(const QString &formatId)
{
    return formatId == u"data-txt";
}

Result<QByteArray> writeBank(const Bank &bank, const QString &formatId, const OriginalFile &original)
{
    QByteArray bytes;
    const MaybeError error = streamBank(bank, formatId, original, [&bytes](const QByteArray &piece) {
        bytes += piece;
        return MaybeError();
    });
    return error ? *error : Result(bytes);
}

} // namespace hotseat
