#pragma once

#include "core/backgroundjob.h"
#include "teaching/reports/reportexport.h"

#include <QWidget>

namespace Ui {
class ReportWindow;
}

namespace hotseat {

class GameRunner;
struct LessonReport;
struct ShowContext;

/// One lesson: how the class did, corrections, exports, and what to do about the questions that it missed.
/// It is a window of its own, and reads and writes off the GUI thread.
class ReportWindow : public QWidget
{
    Q_OBJECT

public:
    ReportWindow(const ShowContext &context, GameRunner &runner);
    ~ReportWindow() override;

    /// Comes to the front, and reads this lesson afresh, or else the newest.
    void showLesson(const QString &id = {});
    /// Exports the lesson on show, as the Export menu does once a file is chosen.
    void exportTo(ReportFormat format, const QString &path);

Q_SIGNALS:
    void playMissedRequested(const hotseat::Lesson &lesson);
    /// One was corrected, deleted, or set as homework.
    void lessonsChanged();

private:
    void connectActions();
    void addExport(const QString &text, ReportFormat format, const QString &filter);
    void loadLesson(const QString &id);
    void showReport(const LessonReport &report);
    /// The quiz's round for the chosen row; -1 for none.
    int chosenRound() const;
    void showRound();
    void correct(const QuizEvent &event);
    void keepMissed();
    void erase(const QString &id);
    /// Says `success`, or else what went wrong.
    void conclude(const MaybeError &error, const QString &success);
    void updateButtons();

    std::unique_ptr<Ui::ReportWindow> m_ui;
    const ShowContext &m_context;
    GameRunner &m_runner;
    std::optional<Lesson> m_lesson;
    qsizetype m_missed = 0;
    BackgroundJob m_reading;
    BackgroundJob m_exporting;
    BackgroundJob m_writing;
};

} // namespace hotseat
