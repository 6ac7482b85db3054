#include "core/questionkind.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace hotseat {

QLatin1StringView kindKey(QuestionKind kind)
{
    switch (kind) {
    case QuestionKind::Choice:
        return "choice"_L1;
    case QuestionKind::Several:
        return "several"_L1;
    case QuestionKind::Order:
        return "order"_L1;
    case QuestionKind::Match:
        return "match"_L1;
    case QuestionKind::Text:
        return "text"_L1;
    case QuestionKind::Number:
        return "number"_L1;
    case QuestionKind::Poll:
        return "poll"_L1;
    }
    Q_UNREACHABLE();
}

std::optional<QuestionKind> kindOfKey(QStringView key)
{
    for (const QuestionKind kind : allKinds) {
        if (key.trimmed().compare(kindKey(kind), Qt::CaseInsensitive) == 0)
            return kind;
    }
    return std::nullopt;
}

QString kindName(QuestionKind kind)
{
    switch (kind) {
    case QuestionKind::Choice:
        return QCoreApplication::translate("QuestionKind", "One right answer");
    case QuestionKind::Several:
        return QCoreApplication::translate("QuestionKind", "Several right answers");
    case QuestionKind::Order:
        return QCoreApplication::translate("QuestionKind", "Put in order");
    case QuestionKind::Match:
        return QCoreApplication::translate("QuestionKind", "Match the pairs");
    case QuestionKind::Text:
        return QCoreApplication::translate("QuestionKind", "Type the answer");
    case QuestionKind::Number:
        return QCoreApplication::translate("QuestionKind", "Number");
    case QuestionKind::Poll:
        return QCoreApplication::translate("QuestionKind", "Poll");
    }
    Q_UNREACHABLE();
}

bool isTyped(QuestionKind kind)
{
    return kind == QuestionKind::Text || kind == QuestionKind::Number;
}

bool takesOnePick(QuestionKind kind)
{
    return kind == QuestionKind::Choice || kind == QuestionKind::Poll;
}

} // namespace hotseat
