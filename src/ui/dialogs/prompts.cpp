#include "ui/dialogs/prompts.h"

#include "core/backgroundjob.h"

#include <QCompleter>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QStandardPaths>
#include <QTimer>

using namespace std::chrono_literals;

namespace hotseat {

namespace {

QMessageBox *messageBox(QWidget *parent, QMessageBox::Icon icon, const QString &title, const QString &text)
{
    auto *box = new QMessageBox(icon, title, {}, QMessageBox::NoButton, parent->window());
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace

void tell(QWidget *parent, const QString &title, const QString &text)
{
    QMessageBox *box = messageBox(parent, QMessageBox::Warning, title, text);
    box->addButton(QMessageBox::Ok);
    box->open();
}

void ask(QWidget *parent, const QString &title, const QString &text, const QList<Choice> &choices)
{
    QMessageBox *box = messageBox(parent, QMessageBox::Question, title, text);
    for (const Choice &choice : choices) {
        QObject::connect(box->addButton(choice.label, QMessageBox::AcceptRole), &QAbstractButton::clicked,
                         parent, choice.run, Qt::QueuedConnection);
    }
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    box->open();
}

void chooseFrom(QWidget *parent, const QString &title, const QString &label, const QStringList &lines,
                const std::function<void(int index)> &chosen, int suggested)
{
    auto *dialog = new QInputDialog(parent->window());
    dialog->setWindowTitle(title);
    dialog->setLabelText(asLabel(label));
    auto *shownLabel = dialog->findChild<QLabel *>();
    shownLabel->setTextFormat(Qt::PlainText);
    shownLabel->setWordWrap(true);
    dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog->setComboBoxItems(lines);
    dialog->setOkButtonText(title);
    auto *list = dialog->findChild<QListView *>();
    list->setAccessibleName(label);
    list->setCurrentIndex(list->model()->index(suggested, 0));
    QObject::connect(list, &QAbstractItemView::doubleClicked, dialog, &QDialog::accept);
    present(dialog, [list, chosen] { chosen(list->currentIndex().row()); });
}

void askForText(QWidget *parent, const QString &title, const QString &label, const QString &text,
                const std::function<void(const QString &)> &entered, const QStringList &completions)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->setTextValue(text);
    auto *completer = new QCompleter(completions, dialog);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    auto *field = dialog->findChild<QLineEdit *>();
    field->setCompleter(completer);
    field->setMinimumWidth(20 * field->fontMetrics().height());
    present(dialog, [dialog, entered] { entered(dialog->textValue()); });
}

void showProgressOf(BackgroundJob &job, QWidget *parent, const QString &text,
                    const std::function<void()> &cancel)
{
    auto *patience = new QTimer(&job);
    patience->setSingleShot(true);
    patience->setInterval(400ms);
    QObject::connect(&job, &BackgroundJob::started, patience, qOverload<>(&QTimer::start));
    QObject::connect(&job, &BackgroundJob::stopped, patience, &QTimer::stop);
    patience->callOnTimeout(parent, [&job, parent, text, cancel] {
        auto *dialog = new QProgressDialog(text, QProgressDialog::tr("Cancel"), 0, 101, parent->window());
        dialog->setWindowTitle(text);
        // Queued, because a modal progress dialog handles events while it is being set.
        QObject::connect(&job, &BackgroundJob::progressed, dialog, &QProgressDialog::setValue,
                         Qt::QueuedConnection);
        QObject::connect(&job, &BackgroundJob::stopped, dialog, [dialog] {
            dialog->hide();
            dialog->deleteLater();
        });
        QObject::connect(dialog, &QProgressDialog::canceled, &job, cancel);
        dialog->open();
    });
}

void askForFile(QWidget *parent, const QString &title, const QString &filter,
                const std::function<void(const QString &)> &chosen)
{
    auto *dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    present(dialog, [dialog, chosen] { chosen(dialog->selectedFiles().constFirst()); });
}

void askForFiles(QWidget *parent, const QString &title, const QString &filter,
                 const std::function<void(const QStringList &)> &chosen)
{
    auto *dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    present(dialog, [dialog, chosen] { chosen(dialog->selectedFiles()); });
}

void askForFolder(QWidget *parent, const QString &title, const std::function<void(const QString &)> &chosen)
{
    auto *dialog = new QFileDialog(parent, title, QDir::homePath());
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    present(dialog, [dialog, chosen] { chosen(dialog->selectedFiles().constFirst()); });
}

void askWhereToSave(QWidget *parent, const QString &title, const QString &name, const QString &filter,
                    const std::function<void(const QString &)> &chosen)
{
    auto *dialog = new QFileDialog(
        parent, title, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation), filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(name).suffix());
    dialog->selectFile(name);
    present(dialog, [dialog, chosen] { chosen(dialog->selectedFiles().constFirst()); });
}

QString asLabel(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

QString asFileName(QString title)
{
    static const QRegularExpression unsafe(QStringLiteral(R"([\\/:*?"<>|.\x00-\x1f]+)"));
    return title.replace(unsafe, QStringLiteral(" ")).simplified().left(80);
}

void present(QDialog *dialog, const std::function<void()> &accepted)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog->parent(), accepted);
    dialog->open();
}

} // namespace hotseat
