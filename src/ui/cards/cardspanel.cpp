#include "ui/cards/cardspanel.h"
#include "ui_cardspanel.h"

#include "ui/cards/pairingdialog.h"
#include "ui/cards/printcardsdialog.h"
#include "ui/desk/deskcolours.h"
#include "ui/desk/deskicon.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/droppedfiles.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

QString rollAsHtml(const QString &status, const QList<CardRoll::Note> &notes)
{
    QStringList lines{u"<b>%1</b>"_s.arg(status.toHtmlEscaped())};
    for (auto [label, names] : notes) {
        // A line breaks between names, and not inside one.
        names.replaceInStrings(u" "_s, u"\u00a0"_s);
        lines.append(u"<span style='color: %1'>%2:</span> %3"_s.arg(
            desk::warning.name(), label.toHtmlEscaped(), names.join(u", "_s).toHtmlEscaped()));
    }
    return lines.join(u"<br>"_s);
}

} // namespace

CardsPanel::CardsPanel(Attendance &attendance, QWidget &window)
    : QWidget(&window)
    , m_ui(std::make_unique<Ui::CardsPanel>())
    , m_attendance(attendance)
{
    m_ui->setupUi(this);
    m_ui->pairPhone->setIcon(deskIcon(Glyph::Phone));
    m_ui->openPhotos->setIcon(deskIcon(Glyph::Camera));
    m_ui->printCards->setIcon(deskIcon(Glyph::Print));
    window.setAcceptDrops(true);
    window.installEventFilter(this);
    connect(m_ui->useCards, &QAbstractButton::clicked, this,
            [this](bool isChecked) { m_attendance.cards().source()->setInUse(isChecked); });
    connect(m_ui->pairPhone, &QAbstractButton::clicked, this, &CardsPanel::pair);
    connect(m_ui->openPhotos, &QAbstractButton::clicked, this, &CardsPanel::choosePhotos);
    connect(m_ui->printCards, &QAbstractButton::clicked, this, &CardsPanel::print);
    connect(&attendance.cards(), &CardDesk::changed, this, &CardsPanel::refresh);
    connect(&attendance, &Attendance::changed, this, &CardsPanel::refresh);
    refresh();
}

CardsPanel::~CardsPanel() = default;

void CardsPanel::setShared(bool isShared)
{
    m_isShared = isShared;
    if (m_pairing)
        m_pairing->setShared(isShared);
}

bool CardsPanel::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return QWidget::eventFilter(watched, event);
    auto *drop = static_cast<QDropEvent *>(event);
    const QStringList paths = localFilesIn(*drop->mimeData());
    // While it is hidden, nobody would see what became of the photo.
    if (paths.isEmpty() || isHidden())
        return false;
    acceptAsCopy(*drop);
    if (event->type() == QEvent::Drop)
        m_attendance.cards().takeFiles(m_attendance.cards().source()->roll().round, paths);
    return true;
}

void CardsPanel::refresh()
{
    const CardDesk &cards = m_attendance.cards();
    const bool isInUse = cards.source()->isInUse();
    m_ui->useCards->setChecked(isInUse);
    m_ui->cardButtons->setVisible(isInUse);
    m_ui->cardNotesView->setVisible(isInUse);
    const bool isReading = cards.waiting() > 0;
    const CardRoll roll = isInUse ? cards.source()->roll() : CardRoll();
    m_ui->cardProblem->setText(roll.problem);
    m_ui->cardProblem->setVisible(!roll.problem.isEmpty());
    m_ui->cardNotes->setText(rollAsHtml(isReading ? tr("Reading the cards…") : roll.status, roll.notes));
    m_ui->openPhotos->setEnabled(!roll.round.isEmpty());
    m_ui->printCards->setEnabled(isInUse && !holders().isEmpty());
}

QList<CardHolder> CardsPanel::holders() const
{
    QList<CardHolder> holders;
    for (const Participant &who : m_attendance.phones().roster().seats().values()) {
        if (who.card != 0)
            holders.append({who.card, who.name});
    }
    return holders;
}

void CardsPanel::pair()
{
    m_pairing = new PairingDialog(m_attendance, this);
    m_pairing->setShared(m_isShared);
    present(m_pairing);
}

void CardsPanel::choosePhotos()
{
    askForFiles(this, tr("Open photos of the cards"), tr("Photos (*.jpg *.jpeg *.png)"),
                [this, round = m_attendance.cards().source()->roll().round](const QStringList &paths) {
                    m_attendance.cards().takeFiles(round, paths);
                });
}

void CardsPanel::print()
{
    present(new PrintCardsDialog(holders(), m_attendance.className(), this));
}

} // namespace hotseat
