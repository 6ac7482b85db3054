#include "core/response.h"

#include "core/overloaded.h"
#include "core/typedanswers.h"

#include <QLocale>
#include <QSet>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

QString typedIn(const Response &response)
{
    const auto *typed = std::get_if<Typed>(&response);
    return typed ? typed->text : QString();
}

bool isKey(const Question &question, const Response &response)
{
    const auto says = [&](const Response &right) {
        return normalised(question, right) == normalised(question, response);
    };
    switch (question.kind) {
    case QuestionKind::Choice:
        return question.answer && response == Response(Pick{*question.answer});
    case QuestionKind::Several:
    case QuestionKind::Order:
    case QuestionKind::Match:
        return says(responseWith(question, question.rightOptions()));
    case QuestionKind::Text:
        return std::ranges::any_of(question.accepted, [&](const QString &text) { return says(Typed{text}); });
    case QuestionKind::Number: {
        const std::optional<double> number = typedNumber(typedIn(response), question.unit);
        return number && question.value && isWithin(*number, *question.value, question.tolerance);
    }
    case QuestionKind::Poll:
        return false;
    }
    Q_UNREACHABLE();
}

} // namespace

bool fits(const Question &question, const Response &response)
{
    const QList<int> options = optionsIn(response);
    const auto isOption = [&](int option) { return option >= 0 && option < question.options.size(); };
    if (response.index() != responseWith(question, {}).index() || !std::ranges::all_of(options, isOption)
        || QSet(options.begin(), options.end()).size() != options.size())
        return false;
    return std::visit(
        Overloaded{[](const Pick &) { return true; }, [&](const Picks &) { return !options.isEmpty(); },
                   [&](const Sequence &) { return options.size() == question.rightOptions().size(); },
                   [](const Typed &typed) {
                       return !Content(typed.text).isBlank() && typed.text.size() <= longestTypedResponse;
                   }},
        response);
}

Grade mark(const Question &question, const Response &response, const QList<Response> &alsoAccepted)
{
    if (question.kind == QuestionKind::Poll)
        return Grade::Unmarked;
    const auto saysTheSame = [&](const Response &accepted) {
        return normalised(question, accepted) == normalised(question, response);
    };
    return isKey(question, response) || std::ranges::any_of(alsoAccepted, saysTheSame) ? Grade::Right
                                                                                       : Grade::Wrong;
}

Response normalised(const Question &question, const Response &response)
{
    return std::visit(
        Overloaded{[](const Pick &pick) -> Response { return pick; },
                   [](Picks picks) -> Response {
                       std::ranges::sort(picks.options);
                       return picks;
                   },
                   // Two options that look the same, such as "mammal" twice, may stand for each other.
                   [&](const Sequence &sequence) -> Response {
                       QList<int> earliest;
                       for (const int option : sequence.options) {
                           qsizetype twin = question.options.indexOf(question.options.value(option));
                           while (twin >= 0 && earliest.contains(twin))
                               twin = question.options.indexOf(question.options[twin], twin + 1);
                           earliest.append(static_cast<int>(twin));
                       }
                       return Sequence{earliest};
                   },
                   [&](const Typed &typed) -> Response {
                       const std::optional<double> number = question.kind == QuestionKind::Number
                                                                ? typedNumber(typed.text, question.unit)
                                                                : std::nullopt;
                       if (number)
                           return Typed{QString::number(*number + 0.0, 'g', 12)};
                       const QString text = comparableText(typed.text);
                       return Typed{question.ignoresAccents ? withoutAccents(text) : text};
                   }},
        response);
}

bool isNearMiss(const Question &question, const Response &response)
{
    if (!isTyped(question.kind) || isKey(question, response))
        return false;
    const QString text = typedIn(response);
    if (question.kind == QuestionKind::Number)
        return question.value && isNearNumber(text, *question.value, question.tolerance);
    return std::ranges::any_of(question.accepted,
                               [&text](const QString &accepted) { return isNearSpelling(text, accepted); });
}

QList<int> optionsIn(const Response &response)
{
    return std::visit(Overloaded{[](const Pick &pick) { return QList{pick.option}; },
                                 [](const Picks &picks) { return picks.options; },
                                 [](const Sequence &sequence) { return sequence.options; },
                                 [](const Typed &) { return QList<int>(); }},
                      response);
}

Response responseWith(const Question &question, const QList<int> &options)
{
    switch (question.kind) {
    case QuestionKind::Choice:
    case QuestionKind::Poll:
        return Pick{options.size() == 1 ? options.first() : -1};
    case QuestionKind::Several:
        return Picks{options};
    case QuestionKind::Order:
    case QuestionKind::Match:
        return Sequence{options};
    case QuestionKind::Text:
    case QuestionKind::Number:
        return Typed();
    }
    Q_UNREACHABLE();
}

std::optional<Response> keyOf(const Question &question)
{
    if (question.kind == QuestionKind::Poll || !question.isPlayable())
        return std::nullopt;
    if (question.kind == QuestionKind::Text)
        return Typed{question.accepted.first()};
    if (question.kind == QuestionKind::Number)
        return Typed{QString::number(*question.value, 'g', QLocale::FloatingPointShortest)};
    return responseWith(question, question.rightOptions());
}

QString responseLabel(const Question &question, const Response &response)
{
    if (isTyped(question.kind))
        return typedIn(response).simplified();
    const bool isSet = question.kind == QuestionKind::Several;
    QStringList letters;
    for (const int option : optionsIn(isSet ? normalised(question, response) : response))
        letters.append(
            (question.kind == QuestionKind::Match ? QString::number(letters.size() + 1) : QString())
            + optionLetter(option));
    return letters.join(isSet ? u", "_s : u" "_s);
}

Content responseText(const Question &question, const Response &response)
{
    if (isTyped(question.kind))
        return responseLabel(question, response);
    Question answered = question;
    answered.answers = answered.dealtPlaces = optionsIn(response);
    answered.answer = answered.answers.value(0, -1);
    if (question.kind == QuestionKind::Poll)
        answered.kind = QuestionKind::Choice;
    std::ranges::sort(answered.answers);
    return answered.answerText();
}

} // namespace hotseat
