#include "ui/scoreboard/playerspage.h"
#include "ui_playerspage.h"

#include "play/wording.h"
#include "storage/rulebook.h"
#include "ui/widgets/showsheet.h"

namespace hotseat {

PlayersPage::PlayersPage(const DataFolder &folder, ShowSheet &sheet, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::PlayersPage>())
    , m_book(folder)
    , m_ruleSets(Rulebook(folder).all())
    , m_sheet(sheet)
{
    m_ui->setupUi(this);
    connect(m_ui->player, &QComboBox::activated, this, &PlayersPage::showPlayer);
    connect(m_ui->forget, &QAbstractButton::clicked, this, &PlayersPage::askToForget);
    connect(m_ui->back, &QAbstractButton::clicked, this, &PlayersPage::backChosen);
    m_ui->accuracy->hide();
    connect(m_ui->badgesTab, &QAbstractButton::toggled, m_ui->badges, &QWidget::setVisible);
    connect(m_ui->accuracyTab, &QAbstractButton::toggled, m_ui->accuracy, &QWidget::setVisible);
    list();
    setFocusProxy(firstControl());
}

PlayersPage::~PlayersPage() = default;

void PlayersPage::list()
{
    m_ui->player->clear();
    m_ui->player->addItems(m_book.names());
    const bool hasPlayers = m_ui->player->count() > 0;
    m_ui->player->setVisible(hasPlayers);
    m_ui->forget->setVisible(hasPlayers);
    showPlayer();
}

QWidget *PlayersPage::firstControl() const
{
    return m_ui->player->isHidden() ? static_cast<QWidget *>(m_ui->back) : m_ui->player;
}

void PlayersPage::showPlayer()
{
    const Result<PlayerRecord> read = m_book.record(m_ui->player->currentText());
    const PlayerRecord record = read ? *read : PlayerRecord();
    PlayerRecord::Tally total;
    for (const PlayerRecord::Tally &tally : record.categories)
        total = {total.asked + tally.asked, total.right + tally.right};
    QStringList bests;
    for (auto best = record.best.cbegin(); best != record.best.cend(); ++best) {
        // The stored words, in the language of that day, are only for rules that are gone.
        const auto rules = std::ranges::find(m_ruleSets, best.key(), &Rules::hallOfFameFile);
        bests.append(rules == m_ruleSets.end()
                         ? tr("%1: %2").arg(best->rulesName, best->prizeText)
                         : tr("%1: %2").arg(rules->name, Wording::prize(*rules, best->prize)));
    }
    m_ui->best->setText(bests.isEmpty() ? tr("None yet") : bests.join(u'\n'));
    m_ui->totals->setText(!read ? read.error().message
                          : m_ui->player->count() == 0
                              ? tr("Play a game, and your record appears here.")
                              : tr("%Ln game(s) finished", nullptr, record.games) + u'\n'
                                    + tr("Right answers: %L1 of %L2").arg(total.right).arg(total.asked));
    m_ui->accuracy->setCategories(record.categories);
    const Badges badges = record.badges();
    m_ui->badges->setBadges(badges);
    m_ui->badgesTab->setLabel(tr("Badges: %L1 of %L2").arg(badges.size()).arg(badgeKinds));
    m_ui->avatar->setAvatar(record.name.isEmpty() ? std::nullopt : std::optional(shownAvatar(record)));
}

void PlayersPage::askToForget()
{
    const QString name = m_ui->player->currentText();
    const auto forget = [this, name] {
        const MaybeError error = m_book.forget(name);
        list();
        firstControl()->setFocus();
        if (error)
            m_sheet.open({.title = tr("The record is still there"), .text = error->message});
    };
    m_sheet.open(
        {.title = tr("Forget %1?").arg(name),
         .text = tr("Their record and the questions that they have met are deleted. The Hall of Fame stays."),
         .actions = {{tr("Keep it")}, {tr("Forget"), forget}}});
}

void PlayersPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        Q_EMIT backChosen();
}

} // namespace hotseat
