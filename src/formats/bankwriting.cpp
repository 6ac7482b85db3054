#include "formats/bankfile.h"

#include "formats/datatxtdocument.h"
#include "formats/format.h"

#include <algorithm>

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

bool hasLineBreak(const QString &text)
{
    return text.contains(u'\n') || text.contains(u'\r');
}

bool uses(const Question &question, Feature feature)
{
    switch (feature) {
    case Feature::Pictures:
        return !question.picture.isEmpty();
    case Feature::Levels:
        return question.level.has_value();
    case Feature::Categories:
        return !question.category.isEmpty();
    case Feature::Explanations:
        return !question.explanation.isEmpty();
    case Feature::Drafts:
        return !question.isPlayable();
    case Feature::LineBreaks:
        return hasLineBreak(question.prompt.plain())
               || std::ranges::any_of(plainTexts(question.options), hasLineBreak);
    }
    Q_UNREACHABLE();
}

QString lossOf(Feature feature, int count)
{
    switch (feature) {
    case Feature::Pictures:
        return BankWriting::tr("%n picture(s) will be left out.", nullptr, count);
    case Feature::Levels:
        return BankWriting::tr("The level of %n question(s) will be left out.", nullptr, count);
    case Feature::Categories:
        return BankWriting::tr("The category of %n question(s) will be left out.", nullptr, count);
    case Feature::Explanations:
        return BankWriting::tr("%n explanation(s) will be left out.", nullptr, count);
    case Feature::Drafts:
        return BankWriting::tr("%n draft(s) will be left out.", nullptr, count);
    case Feature::LineBreaks:
        return BankWriting::tr("Line breaks in %n question(s) will become spaces.", nullptr, count);
    }
    Q_UNREACHABLE();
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

QStringList lossesOnWriting(const Bank &bank, const QString &formatId)
{
    const Features lacks = writableFormat(formatId).value_or(Format()).lacks;
    QStringList losses;
    for (const Feature feature : {Feature::Drafts, Feature::Pictures, Feature::Levels, Feature::Categories,
                                  Feature::Explanations, Feature::LineBreaks}) {
        if (!lacks.testFlag(feature))
            continue;
        const auto count = std::ranges::count_if(
            bank.questions, [&](const Question &question) { return uses(question, feature); });
        if (count > 0)
            losses.append(lossOf(feature, static_cast<int>(count)));
    }
    return losses;
}

MaybeError streamBank(const Bank &bank, const QString &formatId, const OriginalFile &original,
                      const ByteSink &sink)
{
    if (formatId == original.formatId && isRewrittenInPlace(formatId)) {
        const Result<QByteArray> bytes = rewriteDataTxt(original.bytes, original.encoding, bank.questions);
        return bytes ? sink(*bytes) : bytes.error();
    }
    const std::optional<Format> format = writableFormat(formatId);
    if (!format) {
        QStringList ids;
        for (const WritableFormat &known : writableFormats())
            ids.append(known.id);
        return Error{BankWriting::tr("\"%1\" is not a format that can be written. Choose one of: %2.")
                         .arg(formatId, ids.join(u", "))};
    }
    Bank held = bank;
    if (format->lacks.testFlag(Feature::Drafts))
        held.questions.removeIf([](const Question &question) { return !question.isPlayable(); });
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
