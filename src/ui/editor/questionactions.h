#pragma once

#include "editing/bankedits.h"

#include <QObject>

namespace Ui {
class EditorWindow;
}

namespace hotseat {

class BankDocument;
class LibraryEditor;

/// What the Question menu does, and the tie between the selected question and the form.
class QuestionActions : public QObject
{
    Q_OBJECT

public:
    QuestionActions(Ui::EditorWindow &ui, LibraryEditor &library, BankDocument &document);

    void insert();
    /// Enter after the last option begins another question. This takes it back, if it is still untouched.
    void dropUnusedBlank();

private:
    void connectForm();
    void showSelection();
    void showFlaws();
    void duplicate();
    void remove();
    void move(int step);
    void moveTo(qsizetype index);
    void askForLevel();
    void askForCategory();
    void askForNumber();
    void insertAfterSelection(const QString &name, const QList<Question> &questions);
    BankEdits edits() const;

    Ui::EditorWindow &m_ui;
    LibraryEditor &m_library;
    BankDocument &m_document;
    std::optional<QuestionKey> m_unusedBlank;
    bool m_isSavingForm = false;
    bool m_areCategoriesStale = false;
};

} // namespace hotseat
