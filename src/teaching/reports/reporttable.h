#pragma once

#include "teaching/lesson.h"

#include <QCoreApplication>
#include <QVariant>

namespace hotseat {

struct ReportCell {
    enum class Mark { None, Right, Wrong };

    /// Plain text, a count (int), a share from 0 to 1 (double), or nothing.
    QVariant value;
    Mark mark = Mark::None;

    bool isText() const { return value.typeId() == QMetaType::QString; }
    bool isShare() const { return value.typeId() == QMetaType::Double; }
    /// As the user's language writes it.
    QString text() const;
};

/// One table of a report. The window and every export show these, so they cannot disagree.
struct ReportTable {
    QString title;
    QStringList headers;
    QList<QList<ReportCell>> rows;
    /// The columns that fit on a page; the rest is detail for spreadsheets.
    int mainColumns = 0;
};

/// A lesson in words and tables.
class Report
{
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    enum QuestionColumn {
        NumberColumn,
        PromptColumn,
        ShareColumn,
        AnswersColumn,
        RightColumn,
        TemptingColumn
    };

    static QString title(const LessonInfo &info);
    static QString date(const LessonInfo &info);
    static QString summary(const Lesson &lesson);
    /// A row for each of Lesson::reportedRounds(), and after the main columns each option with its count.
    static ReportTable questions(const Lesson &lesson);
    /// A row for each pupil and team, and after the main columns their letter for each question.
    static ReportTable pupils(const Lesson &lesson);
    /// A row for each option of one question.
    static ReportTable options(const Round &round);
};

} // namespace hotseat
