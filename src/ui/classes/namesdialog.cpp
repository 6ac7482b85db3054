#include "ui/classes/namesdialog.h"
#include "ui_namesdialog.h"

#include "editing/importsession.h"
#include "formats/table/tablefile.h"
#include "storage/classes/namelist.h"
#include "ui/desk/deskicon.h"
#include "ui/dialogs/prompts.h"

#include <QFileInfo>
#include <QShortcut>

namespace hotseat {

NamesDialog::NamesDialog(Classes classes, ClassList list, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::NamesDialog>())
    , m_classes(std::move(classes))
    , m_list(std::move(list))
{
    m_ui->setupUi(this);
    const bool isNew = m_list.id.isEmpty();
    if (!isNew) {
        setWindowTitle(tr("Add pupils to %1").arg(m_list.name));
        m_ui->names->setFocus();
    }
    m_ui->classField->setVisible(isNew);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(isNew ? tr("Create the class") : tr("Add"));
    m_ui->openFile->setIcon(deskIcon(Glyph::Import));
    m_ui->sheet->hide();
    m_ui->encoding->hide();
    for (const EncodingChoice &choice : encodingChoices())
        m_ui->encoding->addItem(choice.description, choice.name);
    m_ui->encoding->setCurrentIndex(m_ui->encoding->findData(usualEncoding(QLocale())));

    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &NamesDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // Enter starts the next name.
    new QShortcut(QKeySequence(QStringLiteral("Ctrl+Return")), this,
                  m_ui->buttons->button(QDialogButtonBox::Ok), &QAbstractButton::click);
    connect(m_ui->openFile, &QAbstractButton::clicked, this, &NamesDialog::chooseFile);
    connect(m_ui->names, &QPlainTextEdit::textChanged, this, &NamesDialog::refresh);
    connect(m_ui->sheet, &QComboBox::currentIndexChanged, this,
            [this] { m_ui->names->setPlainText(m_ui->sheet->currentData().toString()); });
    connect(m_ui->encoding, &QComboBox::currentIndexChanged, this,
            [this] { readFile(m_ui->encoding->currentData().toString()); });
    refresh();
}

NamesDialog::~NamesDialog() = default;

QString NamesDialog::className() const
{
    return m_list.id.isEmpty() ? cleanName(m_ui->className->text()) : m_list.name;
}

ClassBook::Change NamesDialog::change() const
{
    return [known = m_list.id, name = className(), names = m_names](Classes &classes) {
        const Result<QString> id = known.isEmpty() ? classes.addClass(name) : known;
        return id ? classes.addPupils(*id, names) : id.error();
    };
}

void NamesDialog::accept()
{
    Classes trial = m_classes;
    if (className().isEmpty()) {
        complain(tr("Give the class a name."));
        m_ui->className->setFocus();
    } else if (const MaybeError error = change()(trial)) {
        complain(error->message);
    } else {
        QDialog::accept();
    }
}

void NamesDialog::chooseFile()
{
    askForFile(this, tr("Import a class list"),
               tr("Class lists (*.xlsx *.xls *.ods *.csv *.tsv *.txt);;All files (*)"),
               [this](const QString &path) { importFile(path); });
}

void NamesDialog::importFile(const QString &path)
{
    m_path = path;
    m_ui->encoding->hide();
    readFile({});
}

void NamesDialog::readFile(const QString &encoding)
{
    m_reading.start([path = m_path,
                     encoding](const Progress &progress) { return readTableFile(path, encoding, progress); },
                    [this](const TableFile &file) { offer(file); });
}

void NamesDialog::offer(const TableFile &file)
{
    if (file.failure && file.failure->cause == ReadFailure::Cause::NeedsEncoding
        && m_ui->encoding->isHidden()) {
        m_ui->encoding->show();
        readFile(m_ui->encoding->currentData().toString());
        return;
    }
    m_fileNotes = file.notes;
    if (!m_ui->encoding->isHidden())
        m_fileNotes.prepend(tr("This file does not say how its letters are stored. Check the names, and "
                               "choose another encoding above if they look wrong."));
    m_ui->sheet->clear();
    for (const TableFile::Part &sheet : file.sheets)
        m_ui->sheet->addItem(sheet.name, sheet.text);
    m_ui->sheet->setCurrentIndex(std::max(0, m_ui->sheet->findText(className(), Qt::MatchFixedString)));
    m_ui->sheet->setVisible(file.sheets.size() > 1);
    m_ui->fileHint->setVisible(m_ui->sheet->isHidden() && m_ui->encoding->isHidden());
    if (file.failure)
        complain(tr("%1: %2").arg(QFileInfo(m_path).fileName(), file.failure->message));
    else if (className().isEmpty() && file.sheets.size() == 1)
        m_ui->className->setText(QFileInfo(m_path).completeBaseName());
}

void NamesDialog::refresh()
{
    QSet<QString> listed;
    for (const Pupil &pupil : std::as_const(m_list.pupils))
        listed.insert(nameKey(pupil.name));
    const PastedNames pasted = parseClassList(m_ui->names->toPlainText());
    m_names = pasted.names;
    QStringList notes = m_fileNotes + pasted.notes;
    if (const auto known =
            m_names.removeIf([&listed](const QString &name) { return listed.contains(nameKey(name)); }))
        notes.prepend(
            tr("%Ln name(s) are in the class already, and stay as they are. Give a namesake an initial.",
               nullptr, static_cast<int>(known)));
    m_ui->preview->clear();
    m_ui->preview->addItems(m_names);
    m_ui->count->setText(tr("%Ln pupil(s)", nullptr, static_cast<int>(m_names.size())));
    m_ui->notes->setPlainText(notes.join(u'\n'));
    m_ui->notes->setVisible(!notes.isEmpty());
    complain({});
}

void NamesDialog::complain(const QString &problem)
{
    m_ui->problem->setText(problem);
    m_ui->problem->setVisible(!problem.isEmpty());
}

} // namespace hotseat
