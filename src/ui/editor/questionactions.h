#pragma once

#include "editing/bankedits.h"
#include "ui/editor/formbinding.h"

#include <QTimer>

namespace Ui {
class EditorWindow;
}

namespace hotseat {

/// What the Question menu does to the selected questions.
class QuestionActions : public QObject
{
    Q_OBJECT

public:
    QuestionActions(Ui::EditorWindow &ui, LibraryEditor &library, BankDocument &document);

    void insert() { insertBlank({}); }
    /// Enter after the last option begins another question. This takes it back, if it is still untouched.
    void dropUnusedBlank();

private:
    void connectForm();
    void showSelection();
    void enableActions();
    void insertBlank(const std::function<void()> &inserted);
    void duplicate();
    void remove();
    void move(int step);
    void moveTo(qsizetype index);
    void askForLevel();
    void askForCategory();
    void askForNumber();
    void insertAfterSelection(const QString &name, const QList<Question> &questions,
                              const std::function<void()> &inserted = {});
    BankEdits edits() const;

    Ui::EditorWindow &m_ui;
    LibraryEditor &m_library;
    BankDocument &m_document;
    FormBinding m_form;
    QTimer m_pauseInSearch;
    std::optional<QuestionKey> m_unusedBlank;
    bool m_areCategoriesStale = false;
};

} // namespace hotseat
