#pragma once

#include "play/laddermodel.h"
#include "storage/rulebook.h"

#include <QDialog>

class QCheckBox;

namespace Ui {
class RulesDialog;
}

namespace hotseat {

/// Makes a rule set of one's own from a built-in one, or changes or deletes such a set.
class RulesDialog : public QDialog
{
    Q_OBJECT

public:
    RulesDialog(const DataFolder &folder, const QString &startId, QWidget *parent);
    ~RulesDialog() override;

    /// Once the dialog was accepted.
    const Rules &saved() const { return m_saved; }
    void accept() override;

private:
    void list(const QString &chosenId);
    void load();
    void enableFields();
    Rules edited() const;
    void askToDelete();
    const Rules &start() const;

    std::unique_ptr<Ui::RulesDialog> m_ui;
    Rulebook m_book;
    QList<Rules> m_sets;
    LadderModel m_ladder;
    QList<QCheckBox *> m_lifelines;
    Rules m_saved;
};

} // namespace hotseat
