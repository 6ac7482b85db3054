#pragma once

#include "core/rules.h"
#include "storage/playerbook.h"

#include <QWidget>

namespace Ui {
class PlayersPage;
}

namespace hotseat {

class ShowSheet;

/// One player at a time: their best prizes and badges, and how they do in each category.
class PlayersPage : public QWidget
{
    Q_OBJECT

public:
    PlayersPage(const DataFolder &folder, ShowSheet &sheet, QWidget *parent = nullptr);
    ~PlayersPage() override;

Q_SIGNALS:
    void backChosen();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void list();
    QWidget *firstControl() const;
    void showPlayer();
    void askToForget();

    std::unique_ptr<Ui::PlayersPage> m_ui;
    PlayerBook m_book;
    QList<Rules> m_ruleSets;
    ShowSheet &m_sheet;
};

} // namespace hotseat
