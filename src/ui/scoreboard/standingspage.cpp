#include "ui/scoreboard/standingspage.h"
#include "ui_standingspage.h"

#include "core/standings.h"
#include "play/wording.h"
#include "teaching/classgame.h"
#include "ui/widgets/announce.h"

#include <QKeyEvent>

namespace hotseat {

StandingsPage::StandingsPage(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::StandingsPage>())
{
    m_ui->setupUi(this);
    m_ui->standings->setModel(&m_standings);
    m_ui->review->setModel(&m_review);
    connect(m_ui->playAgain, &QAbstractButton::clicked, this, &StandingsPage::playAgainChosen);
    connect(m_ui->hallOfFame, &QAbstractButton::clicked, this, &StandingsPage::hallOfFameChosen);
    m_ui->report->hide();
    connect(m_ui->report, &QAbstractButton::clicked, this, &StandingsPage::reportChosen);
    connect(m_ui->menu, &QAbstractButton::clicked, this, &StandingsPage::menuChosen);
}

StandingsPage::~StandingsPage() = default;

void StandingsPage::setGame(const Game &game, const QList<int> &enteredPlayers)
{
    const Rules &rules = game.rules();
    const QList<Standing> list = standings(game);
    QList<RankingModel::Row> rows;
    QStringList winners;
    for (const Standing &standing : list) {
        const QString &name = game.players()[standing.player].name;
        const bool isWinner = standing.place == 1 && standing.prize > 0;
        const QString note = enteredPlayers.contains(standing.player) ? tr("Hall of Fame") : QString();
        rows.append({standing.place, name, note, rules.prizeText(standing.prize), isWinner});
        if (isWinner)
            winners.append(name);
    }
    m_standings.setRows(rows);
    m_review.setGame(game);
    m_ui->trophy->setWon(!winners.isEmpty());

    const QString prize = Wording::prize(rules, list.first().prize);
    const QString names = QLocale().createSeparatedList(winners);
    m_ui->headline->setText(winners.isEmpty()     ? tr("No prize this time")
                            : winners.size() == 1 ? tr("%1 wins %2").arg(names, prize)
                                                  : tr("%1 each win %2").arg(names, prize));
    const auto right = std::ranges::count(game.turns(), std::optional(Verdict::Right), &Turn::verdict);
    m_ui->summary->setText(tr("Right answers: %L1 of %L2").arg(right).arg(game.turns().size()));
    m_ui->hallOfFame->setVisible(!rules.hallOfFameFile.isEmpty());
    leadWith(enteredPlayers.isEmpty() ? m_ui->playAgain : m_ui->hallOfFame);
    announce(this, m_ui->headline->text());
}

void StandingsPage::setClassGame(const ClassGame &game)
{
    m_ui->menu->setLabel(tr("Classroom"), tr("Esc"));
    m_ui->report->show();
    if (game.mode() != ClassMode::Everyone)
        return;
    QList<RankingModel::Row> rows;
    for (const ClassScore &score : topFive(game.scores())) {
        const QString prize = game.prizeText(score.right);
        const int place = !rows.isEmpty() && rows.last().prize == prize ? rows.last().place
                                                                        : static_cast<int>(rows.size()) + 1;
        rows.append({place, score.name, {}, prize, place == 1});
    }
    m_standings.setRows(rows);
    leadWith(m_ui->report);
}

void StandingsPage::leadWith(ShowButton *leader)
{
    setFocusProxy(leader);
    for (ShowButton *button : {m_ui->playAgain, m_ui->hallOfFame, m_ui->report})
        button->setKind(button == leader ? ShowButton::Primary : ShowButton::Plain);
}

void StandingsPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        Q_EMIT menuChosen();
}

} // namespace hotseat
