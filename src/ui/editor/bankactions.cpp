#include "ui/editor/bankactions.h"
#include "ui_bankdialog.h"
#include "ui_editorwindow.h"

#include "editing/bankedits.h"
#include "editing/libraryeditor.h"
#include "storage/builtins.h"
#include "storage/library/importplan.h"
#include "teaching/leveladvice.h"
#include "ui/dialogs/prompts.h"

#include <QScopedValueRollback>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

void listLanguages(QComboBox &box, const QString &chosen)
{
    QMap<QString, QString> codesByName;
    for (const QLocale &locale :
         QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
        const QString code = QLocale::languageToCode(locale.language());
        if (code.size() == 2)
            codesByName[u"%1 (%2)"_s.arg(QLocale::languageToString(locale.language()), code)] = code;
    }
    for (const auto &[name, code] : codesByName.asKeyValueRange())
        box.addItem(name, code);
    if (!chosen.isEmpty() && box.findData(chosen) < 0)
        box.addItem(chosen, chosen);
    box.setCurrentIndex(std::max(0, box.findData(chosen)));
}

void editBank(QWidget *parent, const QString &title, const BankRecord &bank,
              const std::function<void(const BankRecord &)> &done)
{
    auto *dialog = new QDialog(parent);
    Ui::BankDialog ui{};
    ui.setupUi(dialog);
    QObject::connect(ui.buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(ui.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setWindowTitle(title);
    ui.title->setText(bank.title);
    ui.title->selectAll();
    listLanguages(*ui.language, bank.language);
    present(dialog, [ui, bank, done] {
        BankRecord edited = bank;
        if (const QString typed = ui.title->text().simplified(); !typed.isEmpty())
            edited.title = typed;
        edited.language = ui.language->currentData().toString();
        done(edited);
    });
}

} // namespace

BankActions::BankActions(Ui::EditorWindow &ui, LibraryEditor &library, BankDocument &document)
    : m_ui(ui)
    , m_library(library)
    , m_document(document)
{
    ui.banks->setModel(&m_banks);
    ui.banks->addActions({ui.newBank, ui.copyBank, ui.bankProperties, ui.removeBank});
    connect(ui.banks->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &rows) {
                if (!m_isListing && !rows.isEmpty())
                    open(m_banks.source(rows.first().top()).key());
            });
    connect(&m_banks, &BankListModel::questionsDropped, this, &BankActions::questionsDropped);
    connect(ui.renumber, &QAction::triggered, this, &BankActions::renumber);
    connect(ui.newBank, &QAction::triggered, this, &BankActions::create);
    connect(ui.copyBank, &QAction::triggered, this, &BankActions::copy);
    connect(ui.bankProperties, &QAction::triggered, this, &BankActions::describe);
    connect(ui.removeBank, &QAction::triggered, this, &BankActions::remove);
    connect(ui.suggestLevels, &QAction::triggered, this, &BankActions::suggestLevelsFromResults);
    connect(ui.restore, &QAction::triggered, this, &BankActions::chooseBackup);
    showProgressOf(m_reading, ui.questions, tr("Reading…"), [this] { m_reading.cancel(); });
}

void BankActions::list()
{
    {
        const QScopedValueRollback listing(m_isListing, true);
        m_banks.setBanks(m_library.banks());
    }
    if (m_document.source() && (m_library.fault() || !open(m_document.source()->key())))
        m_document.close();
}

bool BankActions::open(const QString &sourceKey)
{
    const QModelIndex index = m_banks.find(sourceKey);
    if (!index.isValid())
        return false;
    const QScopedValueRollback listing(m_isListing, true);
    m_ui.banks->setCurrentIndex(index);
    if (!m_document.source() || m_document.source()->key() != sourceKey) {
        m_document.open(m_banks.source(index.row()));
        m_ui.questions->showAll();
    }
    return true;
}

void BankActions::create()
{
    const BankRecord blank{.title = tr("My questions"), .language = usersLanguage()};
    editBank(m_ui.banks->window(), m_ui.newBank->iconText(), blank, [this](const BankRecord &bank) {
        m_library.apply(tr("New bank"), {.record = bank}, [this](const Change &opposite) {
            open(opposite.bank);
            connect(&m_document, &BankDocument::rearranged, this, &BankActions::created,
                    Qt::SingleShotConnection);
        });
    });
}

void BankActions::copy()
{
    m_reading.start(
        [where = m_document.location(),
         title = tr("%1 (copy)").arg(m_document.record().title)](const Progress &progress) {
            return Library::with(where.libraryPath, [&](Library &library) -> Result<Change> {
                Result<Bank> bank = library.load(where.bank, progress);
                if (!bank)
                    return bank.error();
                bank->title = title;
                return ImportPlan(*bank, {}).change();
            });
        },
        [this](const Result<Change> &change) {
            if (change)
                m_library.apply(tr("Make a copy"), *change,
                                [this](const Change &opposite) { open(opposite.bank); });
            else
                Q_EMIT m_library.failed(change.error().message);
        });
}

void BankActions::describe()
{
    editBank(m_ui.banks->window(), m_ui.bankProperties->iconText(), m_document.record(),
             [this, before = m_document.record()](const BankRecord &bank) {
                 m_library.apply(tr("Change title or language"),
                                 {.bank = bank.key, .record = bank, .recordBefore = before});
             });
}

void BankActions::renumber()
{
    const Change change = BankEdits(m_document.record(), m_document.summaries()).renumber();
    if (change.size() > 0)
        m_library.apply(tr("Renumber"), change);
    else
        m_ui.statusBar->showMessage(tr("The numbers already run from 1."), 6000);
}

void BankActions::remove()
{
    BankRecord bank = m_document.record();
    bank.isRemoved = true;
    m_library.apply(tr("Remove bank"),
                    {.bank = bank.key, .record = bank, .recordBefore = m_document.record()},
                    [this, title = bank.title](const Change &) {
                        m_ui.statusBar->showMessage(tr("“%1” was removed. Undo brings it back.").arg(title));
                    });
}

void BankActions::suggestLevelsFromResults()
{
    m_reading.start([folder = DataFolder::holding(m_library.path()), bank = *m_document.source()](
                        const Progress &progress) { return LevelAdvice::of(folder, bank, progress); },
                    [this](const Result<LevelAdvice> &advice) {
                        const QString title = m_ui.suggestLevels->iconText();
                        if (!advice)
                            Q_EMIT m_library.failed(advice.error().message);
                        else if (advice->change.fields.isEmpty())
                            tell(m_ui.banks, title, advice->summary);
                        else
                            ask(m_ui.banks, title, advice->summary,
                                {{tr("Set these levels"), [this, title, change = advice->change] {
                                      m_library.apply(title, change);
                                  }}});
                    });
}

void BankActions::chooseBackup()
{
    const QList<Backup> backups = Backups(m_library.path()).list();
    QStringList choices;
    for (const Backup &backup : backups) {
        const QString time = QLocale().toString(backup.time.toLocalTime(), QLocale::ShortFormat);
        choices.append(
            u"%1. %2"_s.arg(QLocale().toString(choices.size() + 1),
                            backup.precedesRestore ? tr("%1, just before a restore").arg(time) : time));
    }
    if (m_library.fault())
        choices.append(tr("No backup: start an empty library"));
    if (choices.isEmpty()) {
        tell(m_ui.banks, m_ui.restore->iconText(),
             tr("There is no backup yet. One is made every ten minutes while you edit."));
        return;
    }
    chooseFrom(m_ui.banks, tr("Restore"),
               tr("All your banks go back to how they were then, for everyone who uses this "
                  "library.\nThe present library is kept among the backups."),
               choices, [this, backups](int index) {
                   m_library.restore(index < backups.size() ? std::optional(backups[index]) : std::nullopt);
               });
}

} // namespace hotseat
