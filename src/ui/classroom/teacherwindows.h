#pragma once

#include "ui/classroom/hostwindow.h"
#include "ui/report/reportwindow.h"

namespace hotseat {

/// The host's and the report windows, and which screen each window is on.
class TeacherWindows : public QObject
{
    Q_OBJECT

public:
    TeacherWindows(const ShowContext &context, GameRunner &runner, Attendance &attendance, QWidget &stage);
    ~TeacherWindows() override;

    HostWindow &hostWindow() { return m_hostWindow; }
    ReportWindow *reportWindow() const { return m_reports.get(); }

    void showHost();
    void showReports();
    /// With two screens, puts the stage on the second and the host's window on the first.
    void placeWindows();

Q_SIGNALS:
    void gameChosen(const hotseat::GamePlan &plan);

private:
    const ShowContext &m_context;
    GameRunner &m_runner;
    Attendance &m_attendance;
    QWidget &m_stage;
    HostWindow m_hostWindow;
    std::unique_ptr<ReportWindow> m_reports;
    bool m_isOnProjector = false;
};

} // namespace hotseat
