#pragma once

#include "formats/readresult.h"

#include <QAbstractTableModel>

namespace hotseat {

/// The questions that an import would bring.
class IncomingQuestionsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column {
        PromptColumn,
        KindColumn,
        AnswerColumn,
        OthersColumn,
        LevelColumn,
        CategoryColumn,
        ColumnCount
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setQuestions(const QList<Question> &questions);
    /// Whether any question has something to say in it.
    bool isUsed(Column column) const;
    bool hasFormulas() const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static Content textAt(const Question &question, int column);

    QList<Question> m_questions;
};

/// What did not arrive as written, each with its place.
class ProblemListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setProblems(const QList<Problem> &problems);
    const Problem &problem(int row) const { return m_problems[row]; }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

private:
    QList<Problem> m_problems;
};

} // namespace hotseat
