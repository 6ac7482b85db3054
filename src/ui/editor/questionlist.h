#pragma once

#include "editing/questiontablemodel.h"

#include <QWidget>

namespace Ui {
class QuestionList;
}

namespace hotseat {

class Typesetter;

/// The table of questions with its search and filters. It keeps the selection through every change.
class QuestionList : public QWidget
{
    Q_OBJECT

public:
    explicit QuestionList(QWidget *parent = nullptr);
    ~QuestionList() override;

    void setDocument(BankDocument &document, Typesetter *typesetter);
    const QuestionTableModel &model() const { return *m_model; }
    /// See QuestionTableModel::setTicked().
    void setTicked(const QuestionTableModel::Test &isTicked) { m_model->setTicked(isTicked); }
    /// For the table's context menu; their shortcuts then work only while it has the focus.
    void addTableActions(const QList<QAction *> &actions);

    /// From the top.
    const QList<QuestionKey> &selection() const { return m_selection; }
    std::optional<QuestionKey> current() const;
    /// Selects these, once the bank is loaded, and drops the filters if they hide them all.
    void reveal(const QList<QuestionKey> &keys);
    void showLevel(int level);
    void setCategories(const QStringList &categories);
    /// Back to all questions, in the bank's order.
    void showAll();
    void sortBy(int column);
    void focusSearch();
    /// Whether the keys go to a search that has begun.
    bool isBeingSearched() const;

Q_SIGNALS:
    void selectionChanged();
    void draggedTo(int row);
    void activated();
    void searchLeft();
    /// The button of an empty bank.
    void firstQuestionChosen();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitColumns();
    void applyFilter();
    void clearFilters();
    void noteSelection();
    void restoreSelection();
    void showIfEmpty();
    void select(const QList<int> &rows);

    std::unique_ptr<Ui::QuestionList> m_ui;
    BankDocument *m_document = nullptr;
    std::unique_ptr<QuestionTableModel> m_model;
    QList<QuestionKey> m_selection;
    QList<QuestionKey> m_toReveal;
    int m_lastRow = 0;
};

} // namespace hotseat
