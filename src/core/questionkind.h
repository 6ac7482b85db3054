#pragma once

#include <QFlags>
#include <QString>

#include <optional>

namespace hotseat {

/// The values are bits, so that a rule set can hold several. They are stored in the library's index.
enum class QuestionKind : quint8 {
    Choice = 0x01,
    Several = 0x02,
    Order = 0x04,
    Match = 0x08,
    Text = 0x10,
    Number = 0x20,
    Poll = 0x40,
};
Q_DECLARE_FLAGS(QuestionKinds, QuestionKind)
Q_DECLARE_OPERATORS_FOR_FLAGS(QuestionKinds)

constexpr QuestionKind allKinds[] = {QuestionKind::Choice, QuestionKind::Several, QuestionKind::Order,
                                     QuestionKind::Match,  QuestionKind::Text,    QuestionKind::Number,
                                     QuestionKind::Poll};
constexpr QuestionKinds everyKind = QuestionKinds::fromInt(0x7f);

/// As files and phones spell it, such as "several".
QLatin1StringView kindKey(QuestionKind kind);
std::optional<QuestionKind> kindOfKey(QStringView key);
/// For people: "Several right answers".
QString kindName(QuestionKind kind);

/// Whether it is answered by typing, and so has no options.
bool isTyped(QuestionKind kind);
/// Whether it is answered with one option.
bool takesOnePick(QuestionKind kind);

} // namespace hotseat
