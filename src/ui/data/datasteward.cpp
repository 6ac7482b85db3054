#include "ui/data/datasteward.h"

#include "core/backgroundjob.h"
#include "storage/keeping/datafiles.h"
#include "storage/keeping/restoring.h"
#include "storage/library/libraryerrors.h"

#include <QCheckBox>
#include <QEventLoop>
#include <QFileDialog>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace hotseat {

DataSteward::DataSteward(DataPlace place)
    : m_place(std::move(place))
{
}

MaybeError DataSteward::open()
{
    const Result<DataFolder> found = m_folder ? *m_folder : m_place.find();
    if (!found)
        return found.error();
    m_folder = *found;
    QDir().mkpath(found->path());
    Result<FolderHold> hold = openFolder(*found);
    if (!hold)
        return hold.error();
    m_hold = std::move(*hold);
    m_place.clearSpareCopies();
    return std::nullopt;
}

bool DataSteward::askAbout(const Error &error)
{
    const bool hasGone = !std::exchange(m_folder, std::nullopt);
    QMessageBox box(QMessageBox::Warning, tr("Hot Seat cannot open your data"), error.message);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(box.addButton(tr("&Try again"), QMessageBox::AcceptRole));
    QPushButton *quit = box.addButton(tr("&Quit"), QMessageBox::RejectRole);
    const QAbstractButton *find = nullptr;
    const QAbstractButton *stay = nullptr;
    if (hasGone) {
        box.setInformativeText(tr("Without it, Hot Seat uses this computer’s own folder, which may be empty. "
                                  "What you do there is not added to your data later."));
        find = box.addButton(tr("&Find the folder…"), QMessageBox::ActionRole);
        stay = box.addButton(tr("Go on &without it"), QMessageBox::ActionRole);
        box.setCheckBox(new QCheckBox(tr("&Do not look for it again"), &box));
    }
    box.setEscapeButton(quit);
    box.exec();
    MaybeError failure;
    if (find && box.clickedButton() == find) {
        const QString chosen = QFileDialog::getExistingDirectory(nullptr, tr("Find the folder"));
        failure = chosen.isEmpty() ? MaybeError() : m_place.remember(DataPlace::within(chosen));
    } else if (stay && box.clickedButton() == stay) {
        failure = box.checkBox()->isChecked() ? m_place.remember(m_place.usual()) : MaybeError();
        m_folder = failure ? std::nullopt : std::optional(m_place.usual());
    }
    return failure ? askAbout(*failure) : box.clickedButton() != quit;
}

Result<QString> DataSteward::apply(const DataChange &change)
{
    m_hold.reset();
    const DataFolder from = *m_folder;
    const DataFolder to(change.path);
    const auto restore = [from, change](const Progress &progress) -> Result<QString> {
        const bool wasEmpty = DataFiles::entriesOf(from).isEmpty();
        if (const MaybeError error = restoreData(from, change.path, QDateTime::currentDateTime(), progress))
            return *error;
        return wasEmpty ? tr("Restored.")
                        : tr("Restored. What was here before is kept, and you can put it back.");
    };
    const auto move = [from, to, place = m_place](const Progress &progress) -> Result<QString> {
        const Result<QStringList> left = place.move(from, to, progress);
        if (!left)
            return left.error();
        return left->isEmpty() ? tr("Your data has moved.")
                               : tr("Your data has moved. These could not be deleted, so please do that: %1")
                                     .arg(QLocale().createSeparatedList(*left));
    };
    switch (change.kind) {
    case DataChange::Kind::Restore:
        return withProgress(tr("Checking and restoring…"), restore);
    case DataChange::Kind::Move: {
        const Result<QString> outcome = withProgress(tr("Moving your data…"), move);
        m_folder = outcome ? to : from;
        return outcome;
    }
    case DataChange::Kind::Switch:
        if (const MaybeError error = m_place.remember(to))
            return *error;
        m_folder = to;
        return tr("Hot Seat now uses this folder. The data in %1 was left as it is.")
            .arg(QDir::toNativeSeparators(from.path()));
    }
    Q_UNREACHABLE();
}

Result<QString> DataSteward::withProgress(const QString &text,
                                          const std::function<Result<QString>(const Progress &)> &work)
{
    QProgressDialog dialog(text, QProgressDialog::tr("Cancel"), 0, 101);
    dialog.setWindowTitle(tr("Hot Seat"));
    BackgroundJob job;
    QEventLoop waiting;
    Result<QString> outcome = cancellation();
    QObject::connect(&job, &BackgroundJob::progressed, &dialog, &QProgressDialog::setValue);
    QObject::connect(&dialog, &QProgressDialog::canceled, &job, &BackgroundJob::interrupt);
    QObject::connect(&job, &BackgroundJob::stopped, &waiting, &QEventLoop::quit);
    job.start(work, [&outcome](Result<QString> result) { outcome = std::move(result); });
    dialog.show();
    waiting.exec();
    return outcome;
}

} // namespace hotseat
