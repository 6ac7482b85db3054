#pragma once

#include "editing/importsession.h"
#include "editing/previewmodels.h"

#include <QDialog>

namespace Ui {
class ImportDialog;
}

namespace hotseat {

/// Shows what a file would bring and what is wrong with it, and lets the user correct how it is read.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    /// With no library path, the file is only to be played, and the result is options().
    ImportDialog(const ImportSource &source, const QString &libraryPath, const QList<BankRecord> &banks,
                 std::optional<BankKey> destination, QWidget *parent);
    ~ImportDialog() override;

    const ReadOptions &options() const { return m_session.source().options; }
    Change change() const;

private:
    void fillChoices();
    void connectChoices();
    void reread(const std::function<void(ReadOptions &)> &correct);
    void showPreview();
    void showLayout(const ReadResult &read);
    void showOutcome(const ImportPreview &preview);
    void showBusy(bool isBusy);

    std::unique_ptr<Ui::ImportDialog> m_ui;
    ImportSession m_session;
    IncomingQuestionsModel m_questions;
    ProblemListModel m_problems;
    QString m_encodingNote;
};

} // namespace hotseat
