#include "editing/kindchange.h"

#include "core/typedanswers.h"

#include <numeric>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// What the kinds have in common: a list, some of which may be right.
struct Items {
    QList<Option> all;
    QList<int> right;

    QStringList rightTexts() const
    {
        QStringList texts;
        for (const int item : right)
            texts.append(all.value(item).wording().plain().simplified());
        texts.removeAll(QString());
        return texts;
    }
};

Items allRight(const QStringList &texts)
{
    Items items{optionsOf(texts), QList<int>(texts.size())};
    std::iota(items.right.begin(), items.right.end(), 0);
    return items;
}

Items itemsOf(const Question &question)
{
    switch (question.kind) {
    case QuestionKind::Choice:
    case QuestionKind::Several:
        return {question.options, question.rightOptions()};
    case QuestionKind::Order:
    case QuestionKind::Poll:
        return {question.options};
    case QuestionKind::Match:
        return {question.terms};
    case QuestionKind::Text:
        return allRight(question.accepted);
    case QuestionKind::Number:
        if (!question.value)
            return {};
        return allRight({Content::joined({numberAsTyped(*question.value), question.unit}, u" "_s).plain()});
    }
    Q_UNREACHABLE();
}

Question withoutAnswer(Question question)
{
    question.options = question.terms = {};
    question.answer.reset();
    question.answers.clear();
    question.accepted.clear();
    question.ignoresAccents = false;
    question.value.reset();
    question.tolerance = 0;
    question.unit.clear();
    return question;
}

/// Of "12", or of "12 cm".
void takeNumber(Question &question, const QString &text)
{
    question.value = typedNumber(text);
    const qsizetype space = text.lastIndexOf(u' ');
    if (question.value || space < 0)
        return;
    question.value = typedNumber(text.first(space));
    if (question.value)
        question.unit = text.sliced(space + 1);
}

} // namespace

Question withKind(const Question &question, QuestionKind kind)
{
    if (kind == question.kind)
        return question;
    const Items items = itemsOf(question);
    Question changed = withoutAnswer(question);
    changed.kind = kind;
    switch (kind) {
    case QuestionKind::Choice:
        // Other spellings of a typed answer would be wrong options that are right.
        changed.options = isTyped(question.kind) ? items.all.mid(0, 1) : items.all;
        if (items.right.size() == 1 || (isTyped(question.kind) && !items.right.isEmpty()))
            changed.answer = items.right.first();
        break;
    case QuestionKind::Several:
        changed.options = items.all;
        changed.answers = items.right;
        break;
    case QuestionKind::Order:
    case QuestionKind::Poll:
        changed.options = items.all;
        break;
    case QuestionKind::Match:
        changed.terms = items.all;
        changed.options.resize(items.all.size());
        break;
    case QuestionKind::Text:
        changed.accepted = items.rightTexts();
        break;
    case QuestionKind::Number:
        takeNumber(changed, items.rightTexts().value(0));
        break;
    }
    return changed;
}

QString numberAsTyped(double number)
{
    constexpr int exactDigits = 15;
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const QString local = locale.toString(number, 'g', exactDigits);
    return typedNumber(local) ? local : QString::number(number, 'g', exactDigits);
}

} // namespace hotseat
