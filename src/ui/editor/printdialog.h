#pragma once

#include "editing/bankdocument.h"
#include "editing/paper.h"

#include <QDialog>

class QPrinter;

namespace Ui {
class PrintDialog;
}

namespace hotseat {

/// Prints a question sheet or its answer key, or saves either as a PDF.
class PrintDialog : public QDialog
{
    Q_OBJECT

public:
    /// `listed` are the questions that the table shows, and `selected` those selected in it.
    PrintDialog(BankLocation where, QString title, QList<QuestionKey> listed, QList<QuestionKey> selected,
                QWidget *parent);
    ~PrintDialog() override;

    void saveAsPdf(const QString &path);

private:
    using Output = std::function<MaybeError(const Paper &, const Progress &)>;

    void choosePrinter();
    void choosePdf();
    void run(const Output &output);

    std::unique_ptr<Ui::PrintDialog> m_ui;
    BankLocation m_where;
    QString m_title;
    QList<QuestionKey> m_listed;
    QList<QuestionKey> m_selected;
    BackgroundJob m_job;
};

} // namespace hotseat
