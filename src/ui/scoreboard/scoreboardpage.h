#pragma once

#include "play/halloffamemodel.h"

#include <QWidget>

#include <memory>

namespace Ui {
class ScoreboardPage;
}

namespace hotseat {

class ShowSheet;
class ShowButton;

/// The hall of fame, a tab for each rule set.
class ScoreboardPage : public QWidget
{
    Q_OBJECT

public:
    ScoreboardPage(const DataFolder &folder, QList<Rules> ruleSets, ShowSheet &sheet,
                   QWidget *parent = nullptr);
    ~ScoreboardPage() override;

    /// Opens at this rule set's tab, with its new entries highlighted.
    void open(const QString &rulesId, const QList<FameEntry> &newEntries = {});

Q_SIGNALS:
    void backChosen();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void showTab(qsizetype tab);
    void updateButtons();
    void askToRemove();
    void askToClear();
    void report(const MaybeError &error);

    std::unique_ptr<Ui::ScoreboardPage> m_ui;
    ShowSheet &m_sheet;
    HallOfFameModel m_model;
    QList<Rules> m_ruleSets;
    QList<ShowButton *> m_tabs;
    qsizetype m_tab = 0;
    QString m_newEntriesRules;
    QList<FameEntry> m_newEntries;
};

} // namespace hotseat
