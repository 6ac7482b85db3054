#include "ui/classroom/seatingdialog.h"
#include "ui_classesdialog.h"
#include "ui_seatingdialog.h"

#include "storage/classes/olderclasses.h"
#include "teaching/attendance.h"
#include "ui/classes/classespage.h"
#include "ui/dialogs/prompts.h"
#include "ui/look/windowsize.h"

namespace hotseat {

SeatingDialog::SeatingDialog(const ShowContext &context, Attendance &attendance, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::SeatingDialog>())
    , m_context(context)
    , m_attendance(attendance)
    , m_keeper(context.folder)
    , m_wanted(attendance.classId())
{
    m_ui->setupUi(this);
    // Until the classes are read, OK would send the present one away.
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->edit, &QAbstractButton::clicked, this, &SeatingDialog::editClasses);
    connect(&m_keeper, &ClassKeeper::changed, this, &SeatingDialog::listClasses);
    connect(&m_keeper, &ClassKeeper::failed, this, [this](const QString &message) {
        m_ui->note->setText(message);
        listClasses();
    });
    m_keeper.run(adoptOlderClasses);
}

SeatingDialog::~SeatingDialog() = default;

ClassList SeatingDialog::list() const
{
    const ClassList *chosen = m_keeper.classes().classWithId(m_ui->classes->currentData().toString());
    return chosen ? *chosen : ClassList();
}

int SeatingDialog::teams() const
{
    return m_ui->teams->value();
}

void SeatingDialog::listClasses()
{
    m_ui->classes->clear();
    m_ui->classes->addItem(tr("No class: pupils type a name"));
    for (const ClassList &list : m_keeper.classes().lists()) {
        if (!list.isArchived || list.id == m_attendance.classId())
            m_ui->classes->addItem(list.name, list.id);
    }
    m_ui->classes->setCurrentIndex(std::max(0, m_ui->classes->findData(m_wanted)));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(true);
}

void SeatingDialog::editClasses()
{
    auto *frame = new QDialog(this);
    auto *page = new ClassesPage(m_context, frame);
    Ui::ClassesDialog ui{};
    ui.setupUi(frame);
    ui.column->insertWidget(0, page, 1);
    // Enter on a pupil edits them, and must not press a button as well.
    for (QPushButton *button : frame->findChildren<QPushButton *>())
        button->setAutoDefault(false);
    frame->setWindowTitle(page->windowTitle());
    resizeWithinScreen(*frame, frame->size());
    page->showClass(list().id);

    connect(ui.closing, &QDialogButtonBox::rejected, frame, &QDialog::reject);
    connect(page, &ClassesPage::aboutToErase, &m_attendance, &Attendance::release);
    connect(page, &ClassesPage::changed, &m_attendance, &Attendance::followClassBook);
    connect(frame, &QDialog::finished, this, [this, page] {
        m_wanted = page->classId();
        m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    });
    // Only a page that is gone has saved or deleted all that it was asked to.
    connect(
        page, &QObject::destroyed, this,
        [this] {
            m_keeper.reread();
            m_attendance.followClassBook();
        },
        Qt::QueuedConnection);
    present(frame);
}

} // namespace hotseat
