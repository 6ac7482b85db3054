#include "storage/library/merging.h"

#include "core/questionjson.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

template <typename T>
void carryOver(T &target, const T &before, const T &after)
{
    if (before != after)
        target = after;
}

QJsonObject withoutPicture(Question question)
{
    question.picture = {};
    return toJson(question);
}

} // namespace

// By its JSON keys, so that a field which is added to a question cannot be forgotten here.
Question withEdit(Question target, const Question &before, const Question &after)
{
    if (target == before)
        return after;
    const QJsonObject old = withoutPicture(before);
    const QJsonObject edited = withoutPicture(after);
    QStringList changed = old.keys() + edited.keys();
    changed.removeIf([&](const QString &key) { return old[key] == edited[key]; });
    if (before.options != after.options || before.answer != after.answer)
        changed += {u"options"_s, u"answer"_s};

    QJsonObject json = withoutPicture(target);
    for (const QString &key : std::as_const(changed))
        json.insert(key, edited[key]);
    carryOver(target.picture, before.picture, after.picture);
    Question merged = questionFromJson(json);
    merged.picture = std::move(target.picture);
    return merged;
}

BankRecord withEdit(BankRecord target, const BankRecord &before, const BankRecord &after)
{
    carryOver(target.title, before.title, after.title);
    carryOver(target.language, before.language, after.language);
    carryOver(target.isRemoved, before.isRemoved, after.isRemoved);
    carryOver(target.source, before.source, after.source);
    return target;
}

// Two edits clash when it matters which of them comes last.
bool editsClash(const Question &stored, const Question &before, const Question &after)
{
    return stored != before && withEdit(stored, before, after) != withEdit(after, before, stored);
}

bool editsClash(const BankRecord &stored, const BankRecord &before, const BankRecord &after)
{
    // The note of the source file is nobody's work, so there the last one is right.
    const BankRecord ours = withEdit(stored, before, after);
    const BankRecord theirs = withEdit(after, before, stored);
    return ours.title != theirs.title || ours.language != theirs.language;
}

} // namespace hotseat
