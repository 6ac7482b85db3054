#pragma once

#include "editing/changedquestionsmodel.h"

#include <QDialog>

namespace Ui {
class ChangesDialog;
}

namespace hotseat {

class Typesetter;

/// Shows each question that an import would replace beside its new version, and lets the user refuse any.
class ChangesDialog : public QDialog
{
    Q_OBJECT

public:
    /// At least one question has changed.
    ChangesDialog(const QList<ImportPlan::Changed> &changed, Typesetter *typesetter, QWidget *parent);
    ~ChangesDialog() override;

    const QList<WhenChanged> &choices() const { return m_pairs.choices(); }

private:
    int currentRow() const;
    void showPair();
    void showTally();

    std::unique_ptr<Ui::ChangesDialog> m_ui;
    ChangedQuestionsModel m_pairs;
};

} // namespace hotseat
