// Times the real windows. `windowbenchmark editor DIR` edits the first bank of the library in DIR, and
// `browse` goes through its questions. `class` and `school` fill DIR with a year of lessons, and `gradebook`
// opens it. `gradient` gives a baseline. scripts/benchmark runs them.
#include "benchmarks/timing.h"
#include "storage/translations.h"
#include "support/school.h"
#include "ui/editor/editorwindow.h"
#include "ui/editor/questionlist.h"
#include "ui/gradebook/gradebookpage.h"
#include "ui/gradebook/marksgrid.h"
#include "ui/gradebook/spanchooser.h"
#include "ui/windows.h"

#include <QPlainTextEdit>
#include <QTest>
#include <QThreadPool>
#include <QWindow>

#include <ctime>

using namespace hotseat;
using namespace hotseat::test;
using namespace Qt::StringLiterals;

namespace {

/// This thread's processor time, in milliseconds.
double processorTime()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

double wallTime()
{
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

double peakMebibytes()
{
    QFile status(u"/proc/self/status"_s);
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmHWM:") + 6).simplified().split(' ').first().toDouble() / 1024;
}

/// For each key, the milliseconds by `clock` until its effect is painted.
QList<double> typeInto(
    QWidget *field, const QByteArray &keys, double (*clock)() = processorTime,
    const std::function<bool()> &isDone = [] { return true; })
{
    QList<double> times;
    field->setFocus();
    runFor(100);
    for (const char key : keys) {
        const double start = clock();
        QTest::keyClick(field, key);
        runUntil(isDone);
        times.append(clock() - start);
        runFor(30);
    }
    return times;
}

void print(const char *what, double value, const char *unit = "ms")
{
    QTextStream(stdout) << what << ": " << QString::number(value, 'f', 2) << ' ' << unit << '\n';
}

void timeEditor(const ShowContext &context)
{
    const QByteArray sentence = "and now a few more words are typed, one key after another";
    const BankSource bank = BankSource::available(context.folder).last();
    context.settings.set(setting::editorBank, bank.key());
    Windows windows(context);
    windows.show().showMenu();
    windows.show().show();
    runFor(300);

    double start = wallTime();
    QPlainTextEdit plain;
    plain.resize(1360, 800);
    plain.show();
    runUntil([&] { return plain.windowHandle()->isExposed(); });
    print("a plain text window is painted", wallTime() - start);
    print("its median key", percentile(typeInto(&plain, sentence), 0.5));
    plain.hide();

    start = wallTime();
    Q_EMIT windows.show().editorRequested({});
    EditorWindow &editor = *windows.editor();
    const QuestionTableModel &table = editor.findChild<QuestionList *>()->model();
    runUntil([&] { return editor.windowHandle()->isExposed(); });
    print("the editor is painted", wallTime() - start);
    runUntil([&] { return table.rowCount() > 0; });
    print("questions are listed", wallTime() - start);
    runUntil([&] { return editor.document().isLoaded(); });
    print("all can be scrolled to and edited", wallTime() - start);
    runUntil([&] { return editor.document().searchIndex().has_value(); });
    print("they can be searched", wallTime() - start);
    editor.activateWindow();
    runFor(1200);
    QThreadPool::globalInstance()->waitForDone();

    const QList<double> edits = typeInto(editor.findChild<QWidget *>(u"prompt"_s), sentence);
    print("edit, median key", percentile(edits, 0.5));
    print("edit, slowest key", percentile(edits, 1));
    const QList<double> searches = typeInto(editor.findChild<QWidget *>(u"search"_s), "which river flows",
                                            wallTime, [&] { return !table.isBusy(); });
    print("search, median key", percentile(searches, 0.5));
    print("search, slowest key", percentile(searches, 1));
    print("peak memory", peakMebibytes(), "MiB");
}

void browse(const ShowContext &context)
{
    context.settings.set(setting::editorBank, BankSource::available(context.folder).last().key());
    Windows windows(context);
    windows.show().showMenu();
    windows.show().show();
    Q_EMIT windows.show().editorRequested({});
    EditorWindow &editor = *windows.editor();
    runUntil([&] { return editor.document().searchIndex().has_value(); });
    editor.activateWindow();
    auto *table = editor.findChild<QuestionList *>()->findChild<QAbstractItemView *>(u"table"_s);
    for (int row = 0; row < table->model()->rowCount(); row += 20) {
        table->setCurrentIndex(table->model()->index(row, 0));
        runFor(200);
        typeInto(editor.findChild<QWidget *>(u"prompt"_s), "ab");
    }
}

/// Prints the milliseconds until the latest class's whole year is painted.
void openGradebook(const ShowContext &context)
{
    GameRunner runner(context);
    QPlainTextEdit warmsUpFonts(u"Results"_s);
    warmsUpFonts.grab();
    QElapsedTimer wall;
    wall.start();
    GradebookPage page(context, runner);
    page.findChild<SpanChooser *>()->chooseAll();
    page.show();
    runUntil([&page] { return page.findChild<MarksGrid *>()->model()->columnCount() > 1; });
    page.repaint();
    QTextStream(stdout) << double(wall.nsecsElapsed()) / 1e6 << '\n';
}

} // namespace

int main(int argc, char *argv[])
{
    TimingApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3)
        return 2;
    installTranslations(u"en"_s);
    const DataFolder folder(arguments[2]);
    Settings settings(folder);
    const ShowContext context{.folder = folder, .settings = settings, .paceFlag = Pace::Show};
    if (arguments[1] == u"gradient")
        QTextStream(stdout) << timeGradient(application) << '\n';
    else if (arguments[1] == u"browse")
        browse(context);
    else if (arguments[1] == u"class" || arguments[1] == u"school")
        storeSchoolYear(folder, arguments[1] == u"class" ? 1 : 10, QDate::currentDate());
    else if (arguments[1] == u"gradebook")
        openGradebook(context);
    else
        timeEditor(context);
    return 0;
}
