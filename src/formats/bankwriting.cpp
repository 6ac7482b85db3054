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

Result<QByteArray> writeBank(const Bank &bank, const QString &formatId)
{
    const std::optional<Format> format = writableFormat(formatId);
    if (!format) {
        QStringList ids;
        for (const WritableFormat &known : writableFormats())
            ids.append(known.id);
        return Error{BankWriting::tr("\"%1\" is not a format that can be written. Choose one of: %2.")
                         .arg(formatId, ids.join(u", "))};
    }
    if (!format->lacks.testFlag(Feature::Drafts))
        return format->write(bank);
    Bank playable = bank;
    playable.questions.removeIf([](const Question &question) { return !question.isPlayable(); });
    return format->write(playable);
}

bool isRewrittenInPlace(const QString &formatId)
{
    return formatId == u"data-txt";
}

Result<QByteArray> writeBank(const Bank &bank, const QString &formatId, const OriginalFile &original)
{
    if (formatId == original.formatId && isRewrittenInPlace(formatId))
        return rewriteDataTxt(original.bytes, original.encoding, bank.questions);
    return writeBank(bank, formatId);
}

} // namespace hotseat
