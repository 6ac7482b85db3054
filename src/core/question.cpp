#include "core/question.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// FNV-1a. Derived ids are stored, so unlike qHash this must be the same everywhere and for ever.
class StableHash
{
public:
    /// Ignores letter case and spacing.
    void addText(QStringView text)
    {
        for (const QChar character : text) {
            const char16_t code = character.unicode();
            if (code > u' ' && code < 0x7f)
                add(code >= u'A' && code <= u'Z' ? code + (u'a' - u'A') : code);
            else if (!character.isSpace())
                add(character.toCaseFolded().unicode());
        }
        add(0);
    }

    void addBytes(QByteArrayView bytes)
    {
        for (const char byte : bytes)
            add(static_cast<uchar>(byte));
    }

    quint64 value() const { return m_value; }

private:
    void add(quint64 unit) { m_value = (m_value ^ unit) * 0x100000001b3ULL; }

    quint64 m_value = 0xcbf29ce484222325ULL;
};

bool hasAnswer(const Question &question)
{
    const auto isOption = [&](int option) { return option >= 0 && option < question.options.size(); };
    const QList<int> right = question.rightOptions();
    switch (question.kind) {
    case QuestionKind::Choice:
    case QuestionKind::Several:
    case QuestionKind::Order:
        return !right.isEmpty() && std::ranges::all_of(right, isOption);
    case QuestionKind::Match:
        return right.size() >= 2 && std::ranges::all_of(right, isOption)
               && std::ranges::none_of(question.terms, &Option::isBlank);
    case QuestionKind::Text:
        return !question.accepted.isEmpty() && !Content(question.accepted.first()).isBlank();
    case QuestionKind::Number:
        return question.value && std::isfinite(*question.value);
    case QuestionKind::Poll:
        return true;
    }
    Q_UNREACHABLE();
}

/// What stays the same however the options are dealt, and in every language.
void addAnswer(StableHash &hash, const Question &question)
{
    QList<Option> right;
    for (const int option : question.rightOptions())
        right.append(question.options.value(option));
    if (question.kind == QuestionKind::Poll)
        right = question.options;
    if (question.kind == QuestionKind::Several || question.kind == QuestionKind::Poll)
        std::ranges::sort(
            right, {}, [](const Option &one) { return std::tie(one.text.plain(), one.picture.file.hash()); });
    if (question.kind == QuestionKind::Text)
        right = {question.accepted.value(0)};
    if (question.kind == QuestionKind::Number)
        right = {QString::number(question.value.value_or(0))};
    if (right.isEmpty())
        hash.addText({});
    for (const Option &option : std::as_const(right)) {
        hash.addText(option.text.plain());
        hash.addBytes(option.picture.file.hash());
    }
}

quint64 hashOf(const Question &question, QByteArrayView picture)
{
    StableHash hash;
    hash.addText(question.prompt.plain());
    addAnswer(hash, question);
    hash.addBytes(picture);
    hash.addBytes(question.sound.file.hash());
    // "Which word is underlined?" can be asked twice of one sentence.
    if (question.prompt.markup().contains(u'<'))
        hash.addText(question.prompt.markup());
    return hash.value();
}

QString figure(double number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(number, 'g', 12);
}

} // namespace

QList<Option> optionsOf(const QStringList &plainTexts)
{
    return {plainTexts.begin(), plainTexts.end()};
}

QStringList plainTexts(const QList<Option> &options)
{
    QStringList texts;
    texts.reserve(options.size());
    for (const Option &option : options)
        texts.append(option.text.plain());
    return texts;
}

bool Question::isPlayable() const
{
    const bool hasOptions = options.size() >= 2 && std::ranges::none_of(options, &Option::isBlank);
    return !prompt.isBlank() && (isTyped(kind) || hasOptions) && hasAnswer(*this);
}

QList<int> Question::allOptions() const
{
    QList<int> all(options.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

QList<int> Question::wrongOptions() const
{
    QList<int> wrong = allOptions();
    for (const int right : rightOptions())
        wrong.removeOne(right);
    return wrong;
}

QList<int> Question::rightOptions() const
{
    switch (kind) {
    case QuestionKind::Choice:
        return answer ? QList{*answer} : QList<int>();
    case QuestionKind::Several:
        return answers;
    case QuestionKind::Order:
    case QuestionKind::Match: {
        QList<int> places(kind == QuestionKind::Match ? terms.size() : options.size());
        for (int written = 0; written < places.size(); ++written)
            places[written] = dealtPlaces.value(written, written);
        return places;
    }
    case QuestionKind::Text:
    case QuestionKind::Number:
    case QuestionKind::Poll:
        return {};
    }
    Q_UNREACHABLE();
}

Content Question::answerText() const
{
    QList<Content> parts;
    for (const int option : rightOptions())
        parts.append(options.value(option).wording());
    switch (kind) {
    case QuestionKind::Choice:
    case QuestionKind::Poll:
        return parts.value(0);
    case QuestionKind::Several:
        return Content::joined(parts, u"; "_s);
    case QuestionKind::Order:
        return Content::joined(parts, u" → "_s);
    case QuestionKind::Match:
        for (int term = 0; term < terms.size(); ++term)
            parts[term] = Content::joined({terms[term].wording(), parts[term]}, u" → "_s);
        return Content::joined(parts, u"; "_s);
    case QuestionKind::Text:
        return accepted.join(u" / "_s);
    case QuestionKind::Number:
        if (!value)
            return {};
        return Content::joined(
            {figure(*value), tolerance > 0 ? u"± %1"_s.arg(figure(tolerance)) : QString(), unit}, u" "_s);
    }
    Q_UNREACHABLE();
}

QList<Content> Question::contents() const
{
    QList<Content> all{prompt};
    for (const Option &option : terms + options)
        all.append(option.text);
    return all << explanation;
}

QList<Attachment> Question::attachments() const
{
    QList<Attachment> all;
    for (Question copy = *this; const Attachment *attachment : copy.attachmentSlots())
        all.append(*attachment);
    return all;
}

QList<Attachment *> Question::attachmentSlots()
{
    QList<Attachment *> all{&picture, &sound};
    for (QList<Option> *list : {&terms, &options}) {
        // Asking first spares a shared list from being copied.
        if (std::ranges::all_of(std::as_const(*list), &Picture::isEmpty, &Option::picture))
            continue;
        for (Option &option : *list)
            all.append(&option.picture);
    }
    all.removeIf([](const Attachment *attachment) { return attachment->isEmpty(); });
    return all;
}

quint64 Question::fingerprint() const
{
    return hashOf(*this, picture.file.hash());
}

// Released ids were derived from the picture's bytes, and players' histories refer to them.
QString Question::stableId() const
{
    return id.isEmpty() ? QString::number(hashOf(*this, picture.file.load()), 16) : id;
}

QString optionLetter(int index)
{
    return QChar(u'A' + index);
}

} // namespace hotseat
