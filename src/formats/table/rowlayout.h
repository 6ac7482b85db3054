#pragma once

#include "formats/table/sheet.h"
#include "formats/vocabulary.h"

namespace hotseat {

/// What the cells of a row say, in one style of answer.
struct RowReading {
    QStringList options;      ///< Blank ones included, since answers go by position.
    QList<StyledText> styled; ///< The same with their looks; empty when they can have none.
    QStringView answerCell;
    std::optional<int> answer;
    qsizetype extraOptions = 0; ///< How many more the row has than its neighbours; negative for fewer.
};

/// What each column of a table holds.
class RowLayout
{
public:
    RowLayout() = default;
    /// `width` is the number of cells in a usual row. Options go from left to right, or in `optionOrder`.
    RowLayout(QList<ColumnRole> roles, qsizetype width, const QList<qsizetype> &optionOrder = {});

    /// If most of these rows have "A. ", "B. " and so on in their options' cells, those are no part of the
    /// options.
    void noteLabels(const QList<Row> &sample);

    const QList<ColumnRole> &roles() const { return m_roles; }
    qsizetype width() const { return m_width; }
    bool has(ColumnRole role) const { return m_roles.contains(role); }
    qsizetype optionCount() const { return m_options.size(); }

    /// A row with more or fewer options than usual has its later cells moved by `extraOptions`.
    QString cell(const Row &row, ColumnRole role, qsizetype extraOptions = 0) const;
    StyledText styledCell(const Row &row, ColumnRole role, qsizetype extraOptions = 0) const;
    /// The pictures of a row that are in none of its texts.
    QList<Media> looseMedia(const Row &row) const;
    /// The one option whose cell is filled, coloured, bold or underlined.
    std::optional<int> optionByLook(const Row &row) const;
    RowReading read(const Row &row, AnswerStyle style) const;
    /// How many rows have an answer in this style. Gives up with 0 after more than `misses` that do not.
    qsizetype countAnswers(Rows rows, AnswerStyle style, qsizetype misses) const;

    bool hasOptionList = false; ///< One cell holds several options.
    Cyrillic cyrillic = Cyrillic::InOwnOrder;

private:
    qsizetype columnOf(ColumnRole role, qsizetype extraOptions) const;
    RowReading readMoved(const Row &row, AnswerStyle style, qsizetype extraOptions) const;

    QList<ColumnRole> m_roles;
    qsizetype m_width = 0;
    QList<qsizetype> m_options;
    qsizetype m_answer = -1;
    qsizetype m_right = -1; ///< Among the options.
    bool m_hasLabels = false;
};

/// The styles in which an answer column can name an option.
constexpr AnswerStyle namingStyles[] = {AnswerStyle::Letter, AnswerStyle::NumberFromOne,
                                        AnswerStyle::NumberFromZero, AnswerStyle::Text};

/// "a|b|c", a line for each, or a list as programs print it.
QList<StyledText> splitOptions(StyledText cell);

/// Where an option has the star at one of its ends, or the "+" or "#" before its first word; -1 for none.
qsizetype starPosition(const QString &option);

/// The one option that has such a mark.
std::optional<int> starredOption(const QStringList &options);

} // namespace hotseat
