#include "core/questionjson.h"

#include "core/contentmarkup.h"
#include "core/jsonlists.h"
#include "core/optionorder.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Source = std::shared_ptr<const MediaSource>;

std::optional<int> optionalInt(const QJsonValue &json)
{
    return json.isDouble() ? std::optional(json.toInt()) : std::nullopt;
}

QJsonValue attachmentJson(const Attachment &attachment, MediaForm form)
{
    if (attachment == Attachment())
        return {};
    QJsonObject json{{u"alt"_s, attachment.altText}};
    if (!attachment.isEmpty() && form == MediaForm::Inline)
        json.insert("data"_L1, QString::fromLatin1(attachment.file.load().toBase64()));
    else if (!attachment.isEmpty())
        json.insert("hash"_L1, QString::fromLatin1(attachment.file.hash()));
    return json;
}

Attachment attachmentFrom(const QJsonValue &json, const Source &media)
{
    if (!json.isObject())
        return {};
    const QByteArray hash = json["hash"_L1].toString().toLatin1();
    return {hash.isEmpty() ? MediaFile(QByteArray::fromBase64(json["data"_L1].toString().toLatin1()))
                           : MediaFile(hash, media),
            json["alt"_L1].toString()};
}

/// The three lists that describe some options. The last two are null when no option has any.
struct OptionLists {
    QJsonValue plain;
    QJsonValue rich;
    QJsonValue pictures;
};

OptionLists listsOf(const QList<Option> &options, MediaForm form)
{
    OptionLists lists{QJsonArray::fromStringList(plainTexts(options))};
    if (std::ranges::any_of(options, &Content::isRich, &Option::text)) {
        QJsonArray rich;
        for (const Option &option : options)
            rich.append(markupOf(option.text.spans()));
        lists.rich = rich;
    }
    if (!std::ranges::all_of(options, &Picture::isEmpty, &Option::picture)) {
        QJsonArray pictures;
        for (const Option &option : options)
            pictures.append(attachmentJson(option.picture, form));
        lists.pictures = pictures;
    }
    return lists;
}

Content contentFrom(const QJsonValue &plain, const QJsonValue &rich)
{
    const Content content(plain.toString(), rich.toString());
    const bool saysMore = content.isRich() && std::ranges::any_of(content.spans(), [](const Span &span) {
                              return span.isFormula || span.look;
                          });
    return saysMore ? content : content.plain();
}

QList<Option> optionsFrom(const OptionLists &lists, const Source &media)
{
    const QJsonArray plain = lists.plain.toArray();
    QList<Option> options;
    options.reserve(plain.size());
    for (qsizetype index = 0; index < plain.size(); ++index)
        options.append(
            {contentFrom(plain[index], lists.rich[index]), attachmentFrom(lists.pictures[index], media)});
    return options;
}

/// [a, b, c, d] as [[a, b], [c, d]].
QJsonValue inPairs(const QJsonValue &list)
{
    QJsonArray pairs;
    for (qsizetype index = 0; index < list.toArray().size(); index += 2)
        pairs.append(QJsonArray{list[index], list[index + 1]});
    return list.isNull() ? list : pairs;
}

QJsonValue unpaired(const QJsonValue &pairs)
{
    QJsonArray list;
    for (const auto &pair : pairs.toArray())
        list << pair[0] << pair[1];
    return list;
}

std::optional<int> optionLettered(const QJsonValue &letter, const Question &question)
{
    const QString text = letter.toString();
    const int option = text.size() == 1 ? text[0].unicode() - u'A' : -1;
    return option >= 0 && option < question.options.size() ? std::optional(option) : std::nullopt;
}

/// Collects keys, and leaves out those that have nothing to say.
struct Writer {
    void add(QLatin1StringView key, const QJsonValue &value)
    {
        if (!value.isNull())
            json.insert(key, value);
    }
    void addText(QLatin1StringView key, const QString &text)
    {
        if (!text.isEmpty())
            json.insert(key, text);
    }

    QJsonObject json;
};

/// Gives the options that are still to be written under their own key.
QList<Option> writeAnswer(Writer &out, Writer &rich, const Question &question, MediaForm form)
{
    switch (question.kind) {
    case QuestionKind::Choice:
        out.add("answer"_L1, question.answer ? optionLetter(*question.answer) : QJsonValue());
        return question.options;
    case QuestionKind::Several: {
        QJsonArray letters;
        for (const int option : question.answers)
            letters.append(optionLetter(option));
        out.add("answers"_L1, letters);
        return question.options;
    }
    case QuestionKind::Order:
        return asWritten(question).options;
    case QuestionKind::Match: {
        const QList<Option> partners = asWritten(question).options;
        QList<Option> sides;
        for (qsizetype term = 0; term < question.terms.size(); ++term)
            sides << question.terms[term] << partners.value(term);
        const OptionLists pairs = listsOf(sides, form);
        out.add("pairs"_L1, inPairs(pairs.plain));
        rich.add("pairs"_L1, inPairs(pairs.rich));
        out.add("pairPictures"_L1, inPairs(pairs.pictures));
        return partners.mid(question.terms.size());
    }
    case QuestionKind::Text:
        out.add("accepted"_L1, QJsonArray::fromStringList(question.accepted));
        out.add("ignoreAccents"_L1, question.ignoresAccents ? true : QJsonValue());
        return {};
    case QuestionKind::Number:
        out.json.insert("value"_L1, question.value ? *question.value : QJsonValue());
        out.add("tolerance"_L1, question.tolerance);
        out.addText("unit"_L1, question.unit);
        return {};
    case QuestionKind::Poll:
        return question.options;
    }
    Q_UNREACHABLE();
}

void redeal(Question &question, const QList<int> &places)
{
    const QList<int> written = question.allOptions();
    if (!std::ranges::is_permutation(places, written))
        return;
    const QList<Option> options = question.options;
    for (const int option : written)
        question.options[places[option]] = options[option];
    question.dealtPlaces = places;
}

void readAnswer(Question &question, const QJsonObject &json, const Source &media)
{
    switch (question.kind) {
    case QuestionKind::Choice:
        question.answer = optionLettered(json["answer"_L1], question);
        break;
    case QuestionKind::Several:
        for (int option = 0; option < question.options.size(); ++option) {
            if (json["answers"_L1].toArray().contains(optionLetter(option)))
                question.answers.append(option);
        }
        break;
    case QuestionKind::Match: {
        const QList<Option> sides =
            optionsFrom({unpaired(json["pairs"_L1]), unpaired(json["rich"_L1]["pairs"_L1]),
                         unpaired(json["pairPictures"_L1])},
                        media);
        QList<Option> partners;
        for (qsizetype side = 0; side < sides.size(); ++side)
            (side % 2 ? partners : question.terms).append(sides[side]);
        // A file may list one side as its options too, which are then no decoys.
        if (!json.contains("dealtPlaces"_L1)
            && (question.options == question.terms || question.options == partners))
            question.options.clear();
        question.options = partners + question.options;
        [[fallthrough]];
    }
    case QuestionKind::Order:
        redeal(question, numbersFromJson(json["dealtPlaces"_L1]));
        break;
    case QuestionKind::Text:
        question.options.clear();
        question.accepted = json["accepted"_L1].toVariant().toStringList();
        question.ignoresAccents = json["ignoreAccents"_L1].toBool();
        break;
    case QuestionKind::Number:
        question.options.clear();
        if (json["value"_L1].isDouble())
            question.value = json["value"_L1].toDouble();
        question.tolerance = std::abs(json["tolerance"_L1].toDouble());
        question.unit = json["unit"_L1].toString();
        break;
    case QuestionKind::Poll:
        break;
    }
}

} // namespace

// The usual keys come in the alphabet's order, in which a QJsonObject takes them quickest.
QJsonObject toJson(const Question &question, MediaForm media)
{
    Writer out;
    Writer rich;
    out.json.insert("answer"_L1, QJsonValue());
    const OptionLists options = listsOf(writeAnswer(out, rich, question, media), media);
    out.addText("category"_L1, question.category);
    if (!question.dealtPlaces.isEmpty())
        out.add("dealtPlaces"_L1, toJson(question.dealtPlaces));
    out.addText("explanation"_L1, question.explanation.plain());
    out.addText("id"_L1, question.id);
    if (question.kind != QuestionKind::Choice)
        out.add("kind"_L1, kindKey(question.kind));
    out.json.insert("level"_L1, question.level ? *question.level : QJsonValue());
    out.add("number"_L1, question.number ? *question.number : QJsonValue());
    out.add("optionPictures"_L1, options.pictures);
    out.add("options"_L1, options.plain);
    // A bank's key means nothing outside its data folder.
    out.addText("origin"_L1, media == MediaForm::ByHash ? question.origin : QString());
    out.add("picture"_L1, attachmentJson(question.picture, media));
    out.add("prompt"_L1, question.prompt.plain());
    rich.addText("explanation"_L1, question.explanation.markup());
    rich.add("options"_L1, options.rich);
    rich.addText("prompt"_L1, question.prompt.markup());
    if (!rich.json.isEmpty())
        out.add("rich"_L1, rich.json);
    out.add("seconds"_L1, question.seconds ? *question.seconds : QJsonValue());
    out.add("shuffle"_L1, question.keepsOrder ? false : QJsonValue());
    out.add("sound"_L1, attachmentJson(question.sound, media));
    return out.json;
}

Question questionFromJson(const QJsonObject &json, const Source &media)
{
    const QJsonValue rich = json["rich"_L1];
    Question question{
        .id = json["id"_L1].toString(),
        .number = optionalInt(json["number"_L1]),
        .prompt = contentFrom(json["prompt"_L1], rich["prompt"_L1]),
        .options = optionsFrom({json["options"_L1], rich["options"_L1], json["optionPictures"_L1]}, media),
        .level = optionalInt(json["level"_L1]),
        .category = json["category"_L1].toString(),
        .explanation = contentFrom(json["explanation"_L1], rich["explanation"_L1]),
        .picture = attachmentFrom(json["picture"_L1], media),
        .sound = attachmentFrom(json["sound"_L1], media),
        .seconds = optionalInt(json["seconds"_L1]),
        .keepsOrder = !json["shuffle"_L1].toBool(true),
        .kind = kindOfKey(json["kind"_L1].toString()).value_or(QuestionKind::Choice),
        .origin = json["origin"_L1].toString()};
    readAnswer(question, json, media);
    return question;
}

QJsonArray toJson(const QList<Question> &questions, MediaForm media)
{
    QJsonArray json;
    for (const Question &question : questions)
        json.append(toJson(question, media));
    return json;
}

QList<Question> questionsFromJson(const QJsonValue &json, const Source &media)
{
    QList<Question> questions;
    for (const auto &question : json.toArray())
        questions.append(questionFromJson(question.toObject(), media));
    return questions;
}

} // namespace hotseat
