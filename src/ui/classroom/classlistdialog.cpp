#include "ui/classroom/classlistdialog.h"
#include "ui_classlistdialog.h"

namespace hotseat {

ClassListDialog::ClassListDialog(const ClassBook &book, const QString &className, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ClassListDialog>())
{
    m_ui->setupUi(this);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->names, &QPlainTextEdit::textChanged, this, [this] {
        const PastedNames pasted = parseClassList(m_ui->names->toPlainText());
        m_ui->notes->setText(
            (QStringList(tr("%Ln pupil(s)", nullptr, static_cast<int>(pasted.names.size()))) + pasted.notes)
                .join(u' '));
    });
    connect(m_ui->className, &QComboBox::currentIndexChanged, this, [this] {
        if (m_ui->className->currentData().isValid())
            m_ui->names->setPlainText(m_ui->className->currentData().toString());
    });
    m_reading.start([book](const Progress &) { return book.lists(); },
                    [this, className](const Result<QList<ClassList>> &lists) {
                        if (lists)
                            offer(*lists, className);
                        else
                            m_ui->notes->setText(lists.error().message);
                    });
}

ClassListDialog::~ClassListDialog() = default;

void ClassListDialog::offer(const QList<ClassList> &lists, const QString &className)
{
    for (const ClassList &kept : lists)
        m_ui->className->addItem(kept.name, kept.pupils.join(u'\n'));
    if (const int present = m_ui->className->findText(className); present >= 0)
        m_ui->className->setCurrentIndex(present);
}

ClassList ClassListDialog::list() const
{
    const QString name = m_ui->className->currentText().simplified();
    return {name.isEmpty() ? tr("The class") : name, parseClassList(m_ui->names->toPlainText()).names};
}

int ClassListDialog::teams() const
{
    return m_ui->teams->value();
}

} // namespace hotseat
