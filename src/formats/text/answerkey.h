#pragma once

#include "formats/text/quizline.h"

namespace hotseat {

struct KeyEntry {
    int number = 0;
    StyledText answer;
};

/// Whether a line has several entries of a key, such as "1. B  2. C  3-A".
bool holdsKey(const QuizLine &line);
/// Whether a key starts at this line, as its entries show by themselves.
bool startsKey(const QuizLines &lines, qsizetype at);

/// Reads a list or a table of answers, with or without a heading above it.
class AnswerKey
{
public:
    explicit AnswerKey(const QuizLines &lines);

    /// None for a line that is no part of a key. A part may have no entries, like a table's row of numbers.
    std::optional<QList<KeyEntry>> read(const QuizLine &line);

    bool isOpen() const { return m_isOpen; }
    void open() { m_isOpen = true; }
    void close();

private:
    std::optional<QList<KeyEntry>> readCells(const QString &text);
    bool leadsToOptions(qsizetype from) const;

    const QuizLines &m_lines;
    QList<int> m_numbers; ///< Of a table, which wait for their answers.
    bool m_isOpen = false;
};

} // namespace hotseat
