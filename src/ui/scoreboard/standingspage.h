#pragma once

#include "controllers/buttons/buttonguide.h"
#include "play/rankingmodel.h"
#include "play/reviewmodel.h"

#include <QWidget>

#include <memory>

namespace Ui {
class StandingsPage;
}

namespace hotseat {

class Confetti;
class Typesetter;

/// The end of a game: who won what, and every question again.
class StandingsPage : public QWidget
{
    Q_OBJECT

public:
    StandingsPage(const ResultScene &result, Typesetter *typesetter, QWidget *parent = nullptr);
    ~StandingsPage() override;

    void setResult(const ResultScene &result);
    /// What gamepads, buzzers and key groups do here.
    void setTips(const QList<ButtonTip> &tips);

Q_SIGNALS:
    void reportChosen();
    void playAgainChosen();
    void hallOfFameChosen();
    void menuChosen();

protected:
    void showEvent(QShowEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void showDetails();

    std::unique_ptr<Ui::StandingsPage> m_ui;
    RankingModel m_standings;
    ReviewModel m_review;
    Confetti *m_confetti;
    int m_honoured = 0; ///< How many have a card. A lesson has none.
    bool m_isCelebrated = false;
};

} // namespace hotseat
