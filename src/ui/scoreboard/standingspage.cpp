#include "ui/scoreboard/standingspage.h"
#include "ui_standingspage.h"

#include "play/ceremonywriter.h"
#include "ui/stage/stagekeys.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/confetti.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace hotseat {

StandingsPage::StandingsPage(const ResultScene &result, Typesetter *typesetter, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::StandingsPage>())
{
    m_ui->setupUi(this);
    m_ui->standings->setModel(&m_standings);
    // A list would take the rematch's key for a search.
    m_ui->review->installEventFilter(this);
    m_ui->review->setTypesetter(typesetter);
    m_ui->review->setModel(&m_review);
    connect(m_ui->playAgain, &QAbstractButton::clicked, this, &StandingsPage::playAgainChosen);
    connect(m_ui->hallOfFame, &QAbstractButton::clicked, this, &StandingsPage::hallOfFameChosen);
    connect(m_ui->report, &QAbstractButton::clicked, this, &StandingsPage::reportChosen);
    connect(m_ui->menu, &QAbstractButton::clicked, this, &StandingsPage::menuChosen);
    connect(m_ui->awardsTab, &QAbstractButton::toggled, this, &StandingsPage::showDetails);
    m_confetti = new Confetti(this);
    setResult(result);
    const std::array buttons{m_ui->playAgain, m_ui->hallOfFame, m_ui->report};
    ShowButton *leader = buttons.at(static_cast<size_t>(result.lead));
    setFocusProxy(leader);
    for (ShowButton *button : buttons)
        button->setKind(button == leader ? ShowButton::Primary : ShowButton::Plain);
    QStringList spoken{result.headline};
    for (const Honour &honour : result.honours)
        spoken.append(CeremonyWriter::spoken(honour));
    announce(this, (spoken << result.caption.text).join(u'\n').trimmed());
}

StandingsPage::~StandingsPage() = default;

void StandingsPage::setResult(const ResultScene &result)
{
    m_standings.setRows(result.rows);
    m_ui->standings->updateGeometry();
    m_review.setItems(result.review);
    m_honoured = static_cast<int>(result.honours.size());
    m_isCelebrated = result.isWon && m_honoured > 0;
    m_ui->standings->setVisible(!result.rows.isEmpty() && m_honoured == 0);
    m_ui->trophy->setVisible(m_honoured == 0);
    m_ui->steps->setHonours(result.honours);
    m_ui->honours->setHonours(result.honours);
    m_ui->sideScores->setSeats(result.sideScores, SofaView::Place::Across);
    m_ui->caption->setCaption(result.caption);
    m_ui->panels->setStretch(0, m_honoured > 0 ? 2 : 3);
    m_ui->panels->setStretch(1, m_ui->honours->columns() > 1 ? 5 : 3);
    if (m_honoured > 0)
        m_ui->playAgain->setLabel(m_honoured > 1 ? tr("Rematch") : tr("Play again"), u"R"_s);
    showDetails();
    m_ui->trophy->setWon(result.isWon);
    m_ui->eyebrow->setText(result.fault.isEmpty() ? tr("The result") : result.fault);
    m_ui->eyebrow->setVoice(result.fault.isEmpty() ? FittedLabel::Eyebrow : FittedLabel::Prize);
    m_ui->headline->setText(result.headline);
    m_ui->summary->setText(result.summary);
    m_ui->hallOfFame->setVisible(result.hasHallOfFame);
    m_ui->report->setVisible(result.isInClassroom);
    if (result.isInClassroom)
        m_ui->menu->setLabel(tr("Classroom"), tr("Esc"));
    else if (result.isAtHome)
        m_ui->menu->setLabel(tr("Who’s playing?"), tr("Esc"));
}

void StandingsPage::setTips(const QList<ButtonTip> &tips)
{
    m_ui->legend->setTips(tips);
}

/// One player's card leaves room for the questions. Several cards share the room with them by tabs.
void StandingsPage::showDetails()
{
    const bool hasTabs = m_honoured > 1;
    const bool isOnAwards = m_ui->awardsTab->isChecked();
    m_ui->tabs->setVisible(hasTabs);
    m_ui->honours->setVisible(m_honoured > 0 && isOnAwards);
    m_ui->reviewPanel->setVisible(!hasTabs || !isOnAwards);
    m_ui->details->setStretchFactor(m_ui->honours, hasTabs ? 1 : 0);
}

void StandingsPage::showEvent(QShowEvent *)
{
    m_confetti->setGeometry(m_ui->steps->geometry());
    if (m_isCelebrated)
        m_confetti->burst(1);
}

bool StandingsPage::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || stageKey(*static_cast<QKeyEvent *>(event)) != Qt::Key_R)
        return false;
    keyPressEvent(static_cast<QKeyEvent *>(event));
    return true;
}

void StandingsPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        Q_EMIT menuChosen();
    else if (m_honoured > 0 && stageKey(*event) == Qt::Key_R && !event->isAutoRepeat())
        Q_EMIT playAgainChosen();
}

} // namespace hotseat
