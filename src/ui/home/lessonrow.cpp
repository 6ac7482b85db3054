#include "ui/home/lessonrow.h"
#include "ui_lessonrow.h"

#include "core/percentages.h"
#include "storage/results/lessonsummary.h"
#include "ui/desk/deskicon.h"

using namespace Qt::StringLiterals;

namespace hotseat {

LessonRow::LessonRow(const LessonSummary &lesson, Replay replay, QWidget *parent)
    : QWidget(parent)
{
    Ui::LessonRow ui{};
    ui.setupUi(this);
    const bool isHomework = lesson.mode == ClassMode::Homework;
    const int pupils = lesson.pupilsThere();
    QStringList facts{lesson.info.className, dayOf(lesson.info.started),
                      isHomework ? tr("Homework, %Ln handed in", nullptr, pupils)
                                 : tr("%Ln pupil(s)", nullptr, pupils)};
    facts.removeAll(QString());
    ui.lessonTitle->setText(lesson.info.title);
    // The class's name must not decide which way the line reads.
    ui.facts->setText((isRightToLeft() ? u"\u200f"_s : QString()) + facts.join(u"  ·  "_s));
    if (const std::optional<double> share = lesson.shareRight())
        ui.share->setText(tr("%L1% right").arg(wholePercent(*share)));
    ui.badge->setPixmap(
        deskIcon(isHomework ? Glyph::Homework : Glyph::Stage).pixmap({24, 24}, devicePixelRatioF()));

    const QString name = u"%1, %2"_s.arg(lesson.info.title, facts.join(u", "_s));
    ui.replay->setIcon(deskIcon(Glyph::Play));
    ui.replay->setAccessibleName(tr("Play again: %1").arg(name));
    ui.replay->setVisible(replay == Replay::Offered);
    ui.report->setIcon(deskIcon(Glyph::Chart));
    ui.report->setAccessibleName(tr("Report: %1").arg(name));
    connect(ui.replay, &QAbstractButton::clicked, this, &LessonRow::replayChosen);
    connect(ui.report, &QAbstractButton::clicked, this, &LessonRow::reportChosen);
}

QString LessonRow::dayOf(const QDateTime &moment)
{
    const QDate day = moment.toLocalTime().date();
    const qint64 daysAgo = day.daysTo(QDate::currentDate());
    if (daysAgo == 0)
        return tr("Today");
    return daysAgo == 1 ? tr("Yesterday") : QLocale().toString(day, QLocale::LongFormat);
}

} // namespace hotseat
