#include "ui/classroom/rosterpanel.h"
#include "ui_hostwindow.h"

#include "ui/dialogs/prompts.h"

#include <QCollator>

namespace hotseat {

RosterPanel::RosterPanel(const Ui::HostWindow &ui, GameRunner &runner, Attendance &attendance)
    : m_ui(ui)
    , m_runner(runner)
    , m_attendance(attendance)
{
    QTableView &table = *ui.roster;
    table.setModel(&m_model);
    table.horizontalHeader()->setSectionResizeMode(RosterModel::NameColumn, QHeaderView::Stretch);
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    for (int column = RosterModel::TeamColumn; column < RosterModel::ColumnCount; ++column)
        table.setColumnWidth(column, std::max(table.horizontalHeader()->sectionSizeHint(column),
                                              10 * table.fontMetrics().horizontalAdvance(u'0')));
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() * 3 / 2);
    connect(table.selectionModel(), &QItemSelectionModel::currentChanged, this, &RosterPanel::enableButtons);
    connect(ui.rename, &QAbstractButton::clicked, this, &RosterPanel::rename);
    connect(ui.merge, &QAbstractButton::clicked, this, &RosterPanel::merge);
    connect(ui.remove, &QAbstractButton::clicked, this, &RosterPanel::remove);
    connect(ui.freeSeat, &QAbstractButton::clicked, this,
            [this] { m_attendance.freeSeat(m_model.respondent(row()).participant); });
    connect(ui.enrol, &QAbstractButton::clicked, this,
            [this] { m_attendance.enrol(m_model.respondent(row()).participant); });
    connect(ui.lock, &QAbstractButton::clicked, &attendance.room(), &Room::setLocked);
}

void RosterPanel::refresh(HostDesk::Privacy privacy)
{
    const PhoneServer &phones = m_attendance.phones();
    const RunningGame *game = m_runner.game();
    const Respondent chosen = m_model.respondent(row());
    m_model.refresh(phones, game && game->log() ? game->log()->quiz() : Quiz(), desk().round());
    for (int each = 0; each < m_model.rowCount() && row() < 0; ++each) {
        if (m_model.respondent(each) == chosen)
            m_ui.roster->selectRow(each);
    }
    m_ui.roster->setColumnHidden(RosterModel::ScoreColumn, privacy == HostDesk::Privacy::Shared);
    const QMap<ParticipantId, Participant> seats = phones.roster().seats();
    m_ui.roster->setColumnHidden(RosterModel::TeamColumn,
                                 std::ranges::all_of(seats, &QString::isEmpty, &Participant::team));
    const bool hasGuest = std::ranges::any_of(seats, &QString::isEmpty, &Participant::pupil);
    m_ui.enrol->setVisible(hasGuest && !m_attendance.classId().isEmpty());
    const Admission admission = phones.admission();
    m_ui.lock->setChecked(admission.isLocked);
    m_ui.joining->setText(phones.isListening() ? tr("%1, code %2").arg(phones.shortUrl(), admission.code)
                                               : QString());
    enableButtons();
}

int RosterPanel::row() const
{
    return m_ui.roster->currentIndex().row();
}

void RosterPanel::enableButtons()
{
    const QMap<ParticipantId, Participant> seats = m_attendance.phones().roster().seats();
    const Participant chosen = seats.value(m_model.respondent(row()).participant);
    for (QWidget *button : {m_ui.rename, m_ui.freeSeat, m_ui.remove})
        button->setEnabled(chosen.id != 0);
    m_ui.merge->setEnabled(chosen.id != 0 && seats.size() > 1);
    m_ui.enrol->setEnabled(chosen.id != 0 && chosen.pupil.isEmpty());
}

void RosterPanel::rename()
{
    askForText(m_ui.roster, m_ui.roster->window()->windowTitle(), tr("New name:"), m_model.name(row()),
               [this, id = m_model.respondent(row()).participant](const QString &name) {
                   if (const MaybeError error = m_attendance.rename(id, name))
                       tell(m_ui.roster, m_ui.roster->window()->windowTitle(), error->message);
               });
}

void RosterPanel::merge()
{
    const ParticipantId from = m_model.respondent(row()).participant;
    const QString name = m_model.name(row());
    const Roster roster = m_attendance.phones().roster();
    QStringList others;
    for (const Participant &who : roster.seats()) {
        if (who.id != from)
            others.append(who.name);
    }
    std::ranges::sort(others, QCollator());
    const auto alike = std::ranges::find_if(others, [&name](const QString &other) {
        return other.startsWith(name, Qt::CaseInsensitive) || name.startsWith(other, Qt::CaseInsensitive);
    });
    const int suggested = alike == others.end() ? 0 : static_cast<int>(alike - others.begin());
    chooseFrom(
        m_ui.roster, tr("Merge"),
        tr("Who else is %1? The two become one pupil, under the name that you choose, or the one on the "
           "class’s list. Where both have answered, the first answer counts.")
            .arg(name),
        others,
        [this, from, roster, others](int index) { m_attendance.merge(from, roster.withName(others[index])); },
        suggested);
}

void RosterPanel::remove()
{
    ask(m_ui.roster, m_ui.roster->window()->windowTitle(),
        tr("Remove %1? Their answers will count in none of the games since you opened the classroom.")
            .arg(m_model.name(row())),
        {{tr("Remove"), [this, id = m_model.respondent(row()).participant] { m_attendance.remove(id); }}});
}

} // namespace hotseat
