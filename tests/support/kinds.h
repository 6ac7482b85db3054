#pragma once

#include "core/bank.h"

namespace hotseat::test {

/// A small question of each kind.
inline Question ofKind(QuestionKind kind)
{
    const auto options = [](const char *list) { return optionsOf(QString::fromUtf8(list).split(u'|')); };
    Question question{
        .id = kindKey(kind), .prompt = QStringLiteral("A question: %1?").arg(kindKey(kind)), .kind = kind};
    switch (kind) {
    case QuestionKind::Choice:
        question.options = options("Niger|Nile|Congo");
        question.answer = 1;
        break;
    case QuestionKind::Several:
        question.options = options("2|3|4|5");
        question.answers = {0, 2};
        break;
    case QuestionKind::Order:
        question.options = options("ant|cat|horse");
        break;
    case QuestionKind::Match:
        question.terms = options("dog|cat|horse");
        question.options = options("Hund|Katze|Pferd|Maus");
        break;
    case QuestionKind::Text:
        question.accepted = {QStringLiteral("São Tomé"), QStringLiteral("l'île")};
        break;
    case QuestionKind::Number:
        question.value = 3.14;
        question.tolerance = 0.01;
        question.unit = QStringLiteral("m/s²");
        break;
    case QuestionKind::Poll:
        question.options = options("Yes|No");
        break;
    }
    return question;
}

} // namespace hotseat::test
