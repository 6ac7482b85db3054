#pragma once

#include "teaching/attendance.h"
#include "teaching/hostdesk.h"
#include "teaching/rostermodel.h"

namespace Ui {
class HostWindow;
}

namespace hotseat {

/// The half of the host's window that lists the class, and renames, merges and removes pupils.
class RosterPanel : public QObject
{
    Q_OBJECT

public:
    RosterPanel(const Ui::HostWindow &ui, GameRunner &runner, Attendance &attendance);

    void refresh(HostDesk::Privacy privacy);
    const RosterModel &model() const { return m_model; }

private:
    HostDesk desk() const { return HostDesk(m_runner.game()); }
    int row() const;
    void enableButtons();
    void rename();
    void merge();
    void remove();

    const Ui::HostWindow &m_ui;
    GameRunner &m_runner;
    Attendance &m_attendance;
    RosterModel m_model;
};

} // namespace hotseat
