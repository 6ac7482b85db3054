#include "formats/questiontidying.h"

#include "formats/sizelimits.h"

#include <algorithm>

namespace hotseat {

namespace {

void removeControls(QString &text)
{
    const auto isControl = [](QChar character) {
        return character < u' ' && character != u'\n' && character != u'\t' && character != u'\r';
    };
    if (std::ranges::any_of(std::as_const(text), isControl))
        text.replace(u'\v', u'\n').removeIf(isControl);
}

QString trimmed(QString text)
{
    removeControls(text);
    return std::move(text).trimmed();
}

QList<Span> trimmed(QList<Span> spans)
{
    const auto isBlank = [](const Span &span) { return QStringView(span.text).trimmed().isEmpty(); };
    for (Span &span : spans)
        removeControls(span.text);
    while (!spans.isEmpty() && isBlank(spans.last()))
        spans.removeLast();
    spans.erase(spans.begin(), std::ranges::find_if_not(spans, isBlank));
    if (spans.isEmpty())
        return spans;
    QString &first = spans.first().text;
    first.remove(0, QStringView(first).trimmed().begin() - first.constData());
    QString &last = spans.last().text;
    last.truncate(QStringView(last).trimmed().end() - last.constData());
    return spans;
}

// The plain text may be the author's own reading, so it is not made anew.
void trim(Content &content)
{
    QString markup = content.markup();
    if (content.isRich() && markup.size() <= limits::markupLength) {
        const QList<Span> spans = content.spans();
        if (const QList<Span> kept = trimmed(spans); kept != spans)
            markup = Content::fromSpans(kept).markup();
    }
    content = {trimmed(content.plain()), markup};
}

bool isTooLong(const Content &text)
{
    return text.plain().size() > limits::textLength || text.markup().size() > limits::markupLength;
}

bool isTooLongOption(const Option &option)
{
    return isTooLong(option.text) || isTooLong(option.picture.altText);
}

/// A pair with one blank side stays, as work in progress.
bool dropBlankPairs(Question &question)
{
    const qsizetype before = question.options.size();
    for (qsizetype index = before - 1; index >= 0; --index) {
        if (!question.options[index].isBlank() || !question.terms.value(index).isBlank())
            continue;
        question.options.removeAt(index);
        if (index < question.terms.size())
            question.terms.removeAt(index);
    }
    return question.options.size() < before;
}

} // namespace

void trimTexts(Question &question)
{
    question.category = trimmed(std::move(question.category));
    question.unit = trimmed(std::move(question.unit));
    trim(question.prompt);
    trim(question.explanation);
    for (QList<Option> *list : {&question.options, &question.terms}) {
        for (Option &option : *list)
            trim(option.text);
    }
    for (QString &accepted : question.accepted)
        accepted = trimmed(std::move(accepted));
    question.accepted.removeAll(QString());
    question.accepted.removeDuplicates();
}

bool isOverLimits(const Question &question)
{
    return std::max(question.options.size(), question.terms.size()) > limits::options
           || question.accepted.size() > limits::acceptedAnswers || isTooLong(question.prompt)
           || isTooLong(question.explanation) || isTooLong(question.category) || isTooLong(question.unit)
           || isTooLong(question.picture.altText) || isTooLong(question.sound.altText)
           || std::ranges::any_of(question.accepted, isTooLong)
           || std::ranges::any_of(question.options, isTooLongOption)
           || std::ranges::any_of(question.terms, isTooLongOption);
}

bool dropBlankOptions(Question &question)
{
    if (question.kind == QuestionKind::Match)
        return dropBlankPairs(question);
    const QList<Option> &options = question.options;
    const auto isBlank = [&](int option) { return options.value(option).isBlank(); };
    const auto moveUp = [&](int &option) {
        option -= static_cast<int>(std::ranges::count_if(options.first(option), &Option::isBlank));
    };
    if (question.answer && isBlank(*question.answer))
        question.answer.reset();
    if (std::ranges::any_of(std::as_const(question.answers), isBlank))
        question.answers.clear();
    if (std::ranges::none_of(options, &Option::isBlank))
        return false;
    if (question.answer)
        moveUp(*question.answer);
    std::ranges::for_each(question.answers, moveUp);
    question.options.removeIf([](const Option &option) { return option.isBlank(); });
    return true;
}

} // namespace hotseat
