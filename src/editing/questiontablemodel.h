#pragma once

#include "editing/bankdocument.h"

#include <QAbstractTableModel>
#include <QBitArray>
#include <QCache>

namespace hotseat {

struct QuestionFilter {
    QString words;
    std::optional<QString> category;
    int lowestLevel = 0; ///< 0 stands for no level.
    int highestLevel = std::numeric_limits<quint8>::max();
    Flaws flaws; ///< Any of these; none lets every question through.

    bool operator==(const QuestionFilter &) const = default;
};

/// The open bank as a table, filtered and sorted. It reads only the rows that are looked at.
/// A row stays where it is while it is edited.
class QuestionTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column {
        NumberColumn,
        PromptColumn,
        AnswerColumn,
        KindColumn,
        LevelColumn,
        CategoryColumn,
        ColumnCount
    };
    enum Role { FlawsRole = Qt::UserRole };
    using Test = std::function<bool(const QuestionSummary &)>;

    explicit QuestionTableModel(BankDocument &document);

    /// Short, and on one line.
    static Content forCell(const Content &content);

    void setFilter(const QuestionFilter &filter);
    /// Puts a tick beside the numbers of some questions. Call it again when they change.
    void setTicked(const Test &isTicked);
    /// A column of -1 is the bank's own order.
    void sort(int column, Qt::SortOrder order) override;
    bool isInBankOrder() const { return m_sortColumn < 0 && m_filter == QuestionFilter(); }
    /// Whether a search or a sort has yet to reach the rows.
    bool isBusy() const { return isSearching() || m_sorting.isRunning(); }

    QuestionKey key(int row) const { return summary(row).key; }
    /// The rows of those of these questions that are listed, from the top.
    QList<int> rowsOf(const QList<QuestionKey> &keys) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    Qt::DropActions supportedDragActions() const override { return Qt::MoveAction | Qt::CopyAction; }
    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

Q_SIGNALS:
    /// The selected rows were dragged in front of this one.
    void draggedTo(int row);

private:
    const QuestionSummary &summary(int row) const { return m_document.summaries()[m_rows[row]]; }
    bool hasWordsToFind() const { return !m_filter.words.trimmed().isEmpty() && m_document.isLoaded(); }
    bool isSearching() const
    {
        return m_searching.isRunning() || (hasWordsToFind() && !m_document.searchIndex());
    }
    Content cell(int row, int column) const;
    void repaint(const QList<QuestionKey> &keys);
    void rearrange();
    void search();
    void sortByText();
    void arrangeOrder();
    void arrangeRows();

    BankDocument &m_document;
    QuestionFilter m_filter;
    Test m_isTicked;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    std::optional<QBitArray> m_matches; ///< By key.
    QHash<QuestionKey, int> m_textRanks;
    /// The index and key of all summaries, sorted. With the key here, a search need not visit them.
    std::vector<std::pair<int, QuestionKey>> m_order;
    std::vector<int> m_rows; ///< Those of m_order that pass the filter.
    mutable QCache<QuestionKey, std::pair<Content, Content>> m_texts{500};
    BackgroundJob m_searching;
    BackgroundJob m_sorting;
};

} // namespace hotseat
