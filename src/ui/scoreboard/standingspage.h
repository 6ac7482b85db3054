#pragma once

#include "play/rankingmodel.h"
#include "play/reviewmodel.h"

#include <QWidget>

#include <memory>

namespace Ui {
class StandingsPage;
}

namespace hotseat {

class ClassGame;
class ShowButton;

/// The end of a game: who won what, and every question again.
class StandingsPage : public QWidget
{
    Q_OBJECT

public:
    explicit StandingsPage(QWidget *parent = nullptr);
    ~StandingsPage() override;

    void setGame(const Game &game, const QList<int> &enteredPlayers);

    /// After setGame(): offers the report and, when everyone played, shows the leaders instead.
    void setClassGame(const ClassGame &game);

Q_SIGNALS:
    void reportChosen();
    void playAgainChosen();
    void hallOfFameChosen();
    void menuChosen();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// Makes a button the gold one, which Enter presses.
    void leadWith(ShowButton *leader);

    std::unique_ptr<Ui::StandingsPage> m_ui;
    RankingModel m_standings;
    ReviewModel m_review;
};

} // namespace hotseat
