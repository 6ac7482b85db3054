#pragma once

#include "editing/importsession.h"
#include "editing/previewmodels.h"

#include <QDialog>

namespace Ui {
class ImportDialog;
}

namespace hotseat {

class Typesetter;

/// Shows what a file would bring and what is wrong with it, and lets the user correct how it is read.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    /// With no library path, the file is only to be played, and the result is options().
    ImportDialog(const ImportSource &source, const QString &libraryPath, const QList<BankRecord> &banks,
                 std::optional<BankKey> destination, Typesetter *typesetter, QWidget *parent);
    ~ImportDialog() override;

    const ReadOptions &options() const { return m_session.source().options; }
    Change change() const;

private:
    void fillChoices();
    void connectChoices();
    void connectViews();
    void reread(const std::function<void(ReadOptions &)> &correct);
    void keyDrafts();
    void finish();
    void showPreview();
    bool triesLikeliestChoice(const ReadFailure &failure);
    void showLayout(const ReadResult &read);
    void showPairChoices(const ReadResult &read);
    void showQuestions(const ImportPreview &preview);
    void selectQuestion(int question);
    void showOutcome(const ImportPreview &preview);
    void showBusy(bool isBusy);

    std::unique_ptr<Ui::ImportDialog> m_ui;
    Typesetter *m_typesetter;
    ImportSession m_session;
    IncomingQuestionsModel m_questions;
    ProblemListModel m_problems;
    QList<WhenChanged> m_whenChanged;
    QString m_encodingNote;
    bool m_mayBePairs = false;
};

} // namespace hotseat
