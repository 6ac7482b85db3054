#pragma once

#include "storage/results/lessonsummary.h"
#include "teaching/lesson.h"

#include <QCoreApplication>
#include <QVariant>

namespace hotseat {

struct ReportCell {
    enum class Mark { None, Right, Wrong, Absent };

    /// Plain text, a count (int), a share from 0 to 1 (double), a QDateTime, or nothing.
    QVariant value;
    Mark mark = Mark::None;
    /// The text with its emphasis and maths; empty when it has none.
    Content rich;

    static ReportCell of(const Content &content);
    /// Marked as wrong where it reads as less than `missedBelow`.
    static ReportCell ofShare(std::optional<double> share);

    bool isText() const { return value.typeId() == QMetaType::QString; }
    bool isShare() const { return value.typeId() == QMetaType::Double; }
    bool isDate() const { return value.typeId() == QMetaType::QDateTime; }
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

    /// For a view, which shows as many columns as there are headers.
    ReportTable mainPart() const { return {title, headers.mid(0, mainColumns), rows, mainColumns}; }
};

/// One question or lesson in a chart.
struct ChartPoint {
    QString label;   ///< On the axis.
    QString wording; ///< In full.
    std::optional<double> share;
    std::optional<double> reference; ///< The class's share, beside a pupil's.
    bool isAbsent = false;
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

    static QString name(const LessonInfo &info);
    /// The name with the class.
    static QString title(const LessonInfo &info);
    static QString name(ClassMode mode);
    static QString date(const LessonInfo &info);
    /// "9 Mar"
    static QString day(const LessonInfo &info);
    static QString absent();
    /// How many questions and answers there were.
    static QString tally(const Lesson &lesson);
    /// A row for each of Lesson::reportedRounds(), and after the main columns each option with its count.
    /// A lesson with other kinds than choice also has columns for the kind and for all wrong answers.
    static ReportTable questions(const Lesson &lesson);
    /// One for each row of questions().
    static QList<ChartPoint> points(const ReportTable &questions);
    /// A row for each pupil and team, and after the main columns their answer to each question.
    static ReportTable pupils(const Lesson &lesson);
    /// A row for each of answersTo() one question.
    static ReportTable answers(const Round &round);
    /// The same for all counted questions that are no choice, each row with its question's number and prompt.
    static ReportTable answersGiven(const Lesson &lesson);
    /// "B: Nile", "C A B: ant → cat → horse", or what was typed.
    static Content wording(const Question &question, const Response &response);

private:
    static QList<ReportCell> mainCells(const Round &round, int number);
    /// "B: Nile (40%)"
    static Content withFigure(const Content &answer, const ReportCell &figure);
};

} // namespace hotseat
