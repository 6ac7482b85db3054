#include "teaching/homework/homeworkdata.h"

#include "controllers/phones/phonejson.h"
#include "controllers/phones/webpage.h"
#include "core/jsonlists.h"
#include "core/questionjson.h"
#include "play/questionpacker.h"
#include "play/wording.h"
#include "storage/library/libraryerrors.h"
#include "typeset/typesetter.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr qsizetype megabyte = 1'000'000;

/// With the small pictures that the page shows, and without the place of its bank on the teacher's computer.
Question asPacked(Question question, const ShownQuestion &shown)
{
    question.origin.clear();
    question.picture = shown.picture;
    for (qsizetype option = 0; option < question.options.size(); ++option)
        question.options[option].picture = shown.options[option].picture;
    for (qsizetype term = 0; term < question.terms.size(); ++term)
        question.terms[term].picture = shown.terms[term].picture;
    return question;
}

QJsonObject itemOf(const Question &question, const QuestionPacker::Pack &pack, int index, int count)
{
    const WrittenScreen written = writeScreen({.kind = SharedScreen::Kind::Revealed,
                                               .heading = Wording::question(index + 1, count),
                                               .question = pack.question,
                                               .solution = pack.solutionOf({.question = question})},
                                              QString::number(index));
    QJsonObject pictures;
    for (const auto &[path, file] : written.pictures.asKeyValueRange())
        pictures[QString::fromLatin1(path)] = QString::fromLatin1(file.hash());
    QJsonObject item{{u"screen"_s, QJsonDocument::fromJson(written.json).object()},
                     {u"formulas"_s, QJsonDocument::fromJson(written.formulas).array()},
                     {u"pictures"_s, pictures},
                     {u"question"_s, toJson(question, MediaForm::ByHash)}};
    if (const QJsonObject key = HomeworkData::keyOf(question); !key.isEmpty())
        item[u"key"] = key;
    return item;
}

} // namespace

Result<HomeworkData> HomeworkData::of(const Homework &homework, qsizetype mostBytes, const Progress &progress)
{
    Typesetter typesetter;
    const auto count = static_cast<int>(homework.questions.size());
    QJsonArray items;
    QJsonObject media;
    QStringList losses;
    qsizetype size = megabyte; // For the page around it.
    for (int index = 0; index < count; ++index) {
        if (progress.isCancelled())
            return cancellation();
        const QuestionPacker::Pack pack = QuestionPacker::packAndWait(homework.questions[index], typesetter);
        const Question question = asPacked(homework.questions[index], pack.question);
        const QJsonObject item = itemOf(question, pack, index, count);
        items.append(item);
        // Each "<" is written as an escape of six characters.
        const QByteArray written = QJsonDocument(item).toJson(QJsonDocument::Compact);
        size += written.size() + 5 * written.count('<');
        for (const Attachment &attachment : question.attachments()) {
            const QString hash = QString::fromLatin1(attachment.file.hash());
            if (media.contains(hash))
                continue;
            if (const QByteArray bytes = attachment.file.load(); !bytes.isEmpty()) {
                const QString url = u"data:%1;base64,%2"_s.arg(QLatin1StringView(mediaTypeOf(bytes)),
                                                               QLatin1StringView(bytes.toBase64()));
                media[hash] = url;
                size += url.size();
            } else {
                losses.append(tr("Question %L1 lacks a picture or sound whose file is lost.").arg(index + 1));
            }
        }
        if (size > mostBytes)
            return Error{
                tr("A homework file holds at most %L1 MB, which question %L2 passes. Use fewer pictures, "
                   "or shorter sounds.")
                    .arg(mostBytes / megabyte)
                    .arg(index + 1)};
        progress.report(double(index + 1) / count);
    }

    const Rules rules = homework.rules();
    QJsonArray prizes;
    QJsonArray cheers;
    for (int rung = 0; rung <= rules.ladder.height(); ++rung) {
        prizes.append(rules.prizeTextAt(rung));
        cheers.append(Wording::cheer(rung));
    }
    return HomeworkData{{{u"version"_s, version},
                         {u"id"_s, homework.id},
                         {u"title"_s, homework.title},
                         {u"language"_s, homework.language},
                         {u"prizes"_s, prizes},
                         {u"cheers"_s, cheers},
                         {u"items"_s, items},
                         {u"media"_s, media}},
                        losses};
}

Result<Homework> HomeworkData::read(const QJsonObject &json)
{
    if (json[u"version"].toInt() > version)
        return Error{tr("This homework was made by a newer Hot Seat. Install the newest version.")};
    Homework homework{json[u"id"].toString(), json[u"title"].toString(), json[u"language"].toString()};
    QHash<QByteArray, MediaFile> files;
    const QJsonObject media = json[u"media"].toObject();
    for (auto entry = media.begin(); entry != media.end(); ++entry)
        files[entry.key().toLatin1()] =
            MediaFile(QByteArray::fromBase64(entry->toString().section(u',', 1).toLatin1()));
    for (const auto &item : json[u"items"].toArray()) {
        Question question = questionFromJson(item[u"question"].toObject());
        for (Attachment *attachment : question.attachmentSlots())
            attachment->file = files.value(attachment->file.hash(), attachment->file);
        homework.questions.append(question);
    }
    if (homework.id.isEmpty() || homework.questions.isEmpty() || homework.questions.size() > longestQuiz
        || !std::ranges::all_of(homework.questions, &Question::canBeAsked))
        return Error{tr("This homework file is damaged. Use the copy that you sent to the class.")};
    return homework;
}

QJsonObject HomeworkData::keyOf(const Question &question)
{
    QJsonObject key{{u"kind"_s, kindKey(question.kind)}};
    QList<int> twins;
    switch (question.kind) {
    case QuestionKind::Order:
    case QuestionKind::Match:
        for (const Option &option : question.options)
            twins.append(static_cast<int>(question.options.indexOf(option)));
        key[u"twins"] = toJson(twins);
        [[fallthrough]];
    case QuestionKind::Choice:
    case QuestionKind::Several:
        key[u"right"] = toJson(question.rightOptions());
        return key;
    case QuestionKind::Text:
        key[u"accepted"] = QJsonArray::fromStringList(question.accepted);
        key[u"ignoresAccents"] = question.ignoresAccents;
        return key;
    case QuestionKind::Number:
        key[u"value"] = question.value.value_or(0);
        key[u"tolerance"] = question.tolerance;
        key[u"unit"] = question.unit;
        return key;
    case QuestionKind::Poll:
        return {};
    }
    Q_UNREACHABLE();
}

} // namespace hotseat
