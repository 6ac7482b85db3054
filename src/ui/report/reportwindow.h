#pragma once

#include "core/backgroundjob.h"
#include "storage/games/gamestore.h"
#include "teaching/reports/reportexport.h"

#include <QStandardItemModel>
#include <QWidget>

namespace Ui {
class ReportWindow;
}

namespace hotseat {

class Attendance;
class GameRunner;

/// Past lessons: how the class did, corrections, exports, and deleting pupils' data. It is a window of its
/// own, and reads and writes off the GUI thread.
class ReportWindow : public QWidget
{
    Q_OBJECT

public:
    ReportWindow(GameStore store, GameRunner &runner, Attendance &attendance, Typesetter *typesetter);
    ~ReportWindow() override;

    /// Reads the lessons afresh and selects this one, or else the newest. Call it whenever you show the
    /// window.
    void showLesson(const QString &id = {});
    /// Exports the lesson on show, as the Export menu does once a file is chosen.
    void exportTo(ReportFormat format, const QString &path);

Q_SIGNALS:
    void playMissedRequested(const hotseat::Lesson &lesson);

private:
    struct Contents;

    void addExport(const QString &text, ReportFormat format, const QString &filter);
    void setLessons(GameStore::Listing listing, const QString &selected);
    void loadLesson(const QString &id);
    void setContents(const Contents &contents);
    /// The quiz's round for the chosen row; -1 for none.
    int chosenRound() const;
    void showRound();
    void correct(const QuizEvent &event);
    void confirm(const QString &question, const QString &lesson);
    /// Without a lesson, everything.
    void erase(const QString &lesson);
    void showError(const Error &error);
    void updateButtons();

    std::unique_ptr<Ui::ReportWindow> m_ui;
    GameStore m_store;
    GameRunner &m_runner;
    Attendance &m_attendance;
    Typesetter *m_typesetter;
    QStandardItemModel m_lessons;
    std::optional<Lesson> m_lesson;
    qsizetype m_missed = 0;
    BackgroundJob m_reading;
    BackgroundJob m_exporting;
    BackgroundJob m_erasing;
};

} // namespace hotseat
