#pragma once

#include "core/backgroundjob.h"
#include "core/bank.h"
#include "teaching/reports/reportexport.h"

#include <QStandardItemModel>
#include <QWidget>

namespace Ui {
class ReportWindow;
}

namespace hotseat {

class DataFolder;

/// Past lessons: how the class did, exports, and deleting pupils' data. It is a window of its own, and
/// reads and writes off the GUI thread.
class ReportWindow : public QWidget
{
    Q_OBJECT

public:
    explicit ReportWindow(const DataFolder &folder, QWidget *parent = nullptr);
    ~ReportWindow() override;

    /// Reads the lessons afresh and selects this one, or else the newest. Call it whenever you show the
    /// window.
    void showLesson(LessonKey key = 0);
    /// Exports the lesson on show, as the Export menu does once a file is chosen.
    void exportTo(ReportFormat format, const QString &path);

Q_SIGNALS:
    /// The bank may be shorter than a ladder. `bankKey` is the lesson's, to store the new lesson under.
    void playMissedRequested(const hotseat::Bank &bank, const QString &bankKey);
    /// All pupils' data was deleted. Whoever keeps their names elsewhere, as in a saved game, should follow.
    void everythingErased();

private:
    struct Contents;

    void addExport(const QString &text, ReportFormat format, const QString &filter);
    void setLessons(const QList<LessonInfo> &lessons, LessonKey selected);
    void loadLesson(LessonKey key);
    void setContents(const Contents &contents);
    void showRound(int index);
    void confirm(const QString &question, std::optional<LessonKey> lesson);
    /// Without a lesson, everything.
    void erase(std::optional<LessonKey> lesson);
    void showError(const Error &error);
    void updateButtons();

    std::unique_ptr<Ui::ReportWindow> m_ui;
    QString m_path;
    QStandardItemModel m_lessons;
    std::optional<Lesson> m_lesson;
    Bank m_missed;
    BackgroundJob m_reading;
    BackgroundJob m_exporting;
    BackgroundJob m_erasing;
};

} // namespace hotseat
