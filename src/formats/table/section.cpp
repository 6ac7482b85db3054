#include "formats/table/section.h"

#include "formats/vocabulary.h"

namespace hotseat {

bool Section::isUsable() const
{
    if (!layout.has(ColumnRole::Prompt))
        return false;
    if (layout.optionCount() >= 2 || hasTypedAnswers)
        return true;
    return std::ranges::any_of(topOf(rows), [&](const Row &row) {
        const RowReading reading = layout.read(row, AnswerStyle::FirstOption);
        return reading.options.size() >= 2 || truthOf(reading.answerCell).has_value();
    });
}

} // namespace hotseat
