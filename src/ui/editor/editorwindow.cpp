#include "ui/editor/editorwindow.h"
#include "ui_editorwindow.h"

#include "editing/formulacheck.h"
#include "editing/questionmime.h"
#include "editing/transfers.h"
#include "play/showcontext.h"
#include "storage/rulebook.h"
#include "ui/dialogs/prompts.h"
#include "ui/editor/bankactions.h"
#include "ui/editor/editordress.h"
#include "ui/editor/fileactions.h"
#include "ui/editor/printdialog.h"
#include "ui/editor/questionactions.h"
#include "ui/editor/transferactions.h"
#include "ui/look/windowsize.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/droppedfiles.h"

#include <QClipboard>

using namespace Qt::StringLiterals;

namespace hotseat {

EditorWindow::EditorWindow(const ShowContext &context, PastEdits &past)
    : m_ui(std::make_unique<Ui::EditorWindow>())
    , m_settings(context.settings)
    , m_past(past)
    , m_library(Library::pathIn(context.folder))
    , m_document(m_library.path())
    , m_typeAhead(*this)
{
    // The last bank loads in the background while the window is being built.
    m_library.open();
    m_library.takeUpHistory(past);
    for (const BankRecord &bank : m_library.banks()) {
        if (const BankSource source = BankSource::inLibrary(bank);
            source.key() == m_settings.get(setting::editorBank))
            m_document.open(source);
    }
    m_ui->setupUi(this);
    if (!restoreGeometry(m_settings.get(setting::editorGeometry)))
        resizeWithinScreen(*this, {1360, 800});
    m_ui->panes->setSizes({width() * 15 / 100, width() * 85 / 100});
    m_ui->workPanes->setSizes({width() * 56 / 100, width() * 44 / 100});
    m_waitingNote =
        new QLabel(tr("The library is in use. Your changes will be saved as soon as it is free."));
    m_ui->statusBar->addPermanentWidget(m_waitingNote);
    // Whatever reads the bank must find the last keys in it.
    for (const QAction *action :
         {m_ui->save, m_ui->exportBank, m_ui->copyBank, m_ui->printBank, m_ui->rehearse})
        connect(action, &QAction::triggered, &m_library.writes(), &WriteQueue::flush);
    m_ui->form->setUp(context.typesetter, context.soundtrack);
    m_ui->questions->setDocument(m_document, context.typesetter);
    m_ui->readiness->setDocument(m_document, Rulebook(context.folder).all());
    m_questions = std::make_unique<QuestionActions>(*m_ui, m_library, m_document);
    m_banks = std::make_unique<BankActions>(*m_ui, m_library, m_document);
    m_files = std::make_unique<FileActions>(*m_ui, m_library, m_document, context.typesetter);
    m_transfers = std::make_unique<TransferActions>(*m_ui, m_library, m_document);
    if (context.typesetter)
        m_formulaCheck = std::make_unique<FormulaCheck>(m_document, *context.typesetter);
    dressEditor(*m_ui);
    m_ui->welcome->describe(
        Glyph::Questions, tr("Bring your own questions"),
        tr("Drop a file here: Excel, Word, CSV, plain text, Moodle, or a sheet made for Kahoot, Quizizz, "
           "Blooket or Gimkit. You see what will come in before anything is added."));
    connectLibrary();
    connectActions();

    showLibrary();
    refreshHistory();
}

EditorWindow::~EditorWindow()
{
    // The views go first, because they read the document.
    m_transfers.reset();
    m_files.reset();
    m_banks.reset();
    m_questions.reset();
    delete centralWidget();
}

void EditorWindow::connectLibrary()
{
    connect(&m_library, &LibraryEditor::changed, this, [this](const Change &opposite) {
        if (opposite.record)
            m_banks->list();
        m_document.follow(opposite);
    });
    connect(&m_library, &LibraryEditor::revisited, this, [this](const Change &opposite) {
        if (m_banks->open(opposite.bank))
            m_ui->questions->reveal(touchedBy(opposite));
    });
    connect(&m_library, &LibraryEditor::reopened, this, [this] {
        m_document.close();
        showLibrary();
    });
    connect(&m_library, &LibraryEditor::changedElsewhere, this, [this] {
        m_banks->list();
        if (m_document.source() && m_document.source()->libraryKey() != 0)
            m_document.reload();
    });
    connect(&m_library, &LibraryEditor::typingRefused, &m_typeAhead, &TypeAhead::discard);
    connect(&m_library, &LibraryEditor::failed, &m_typeAhead, &TypeAhead::discard);
    connect(&m_library.history(), &EditHistory::changed, this, &EditorWindow::refreshHistory);
    connect(&m_library, &LibraryEditor::failed, this, &EditorWindow::report);
    connect(&m_document, &BankDocument::failed, this, &EditorWindow::report);
    connect(&m_document, &BankDocument::rearranged, this, &EditorWindow::refresh);
    connect(&m_document, &BankDocument::edited, this, &EditorWindow::refresh);
    connect(&m_document, &BankDocument::loading, this, &EditorWindow::refreshWaiting);
    connect(&m_document, &BankDocument::locked, this, [this] {
        m_ui->statusBar->showMessage(tr("Waiting for another program that is using the library…"), 1000);
    });
    connect(&m_library.writes(), &WriteQueue::stateChanged, this, &EditorWindow::refresh);
    showProgressOf(m_library.writes().job(), this, tr("Changing the library…"),
                   [this] { m_library.writes().job().interrupt(); });
    connect(m_banks.get(), &BankActions::created, m_questions.get(), &QuestionActions::insert,
            Qt::QueuedConnection);
    connect(m_banks.get(), &BankActions::questionsDropped, m_transfers.get(), &TransferActions::dropOn);
    connect(m_files.get(), &FileActions::imported, this, [this](BankKey bank) { m_banks->open(bank); });
}

void EditorWindow::connectActions()
{
    m_ui->redo->setShortcuts(QKeySequence::listFromString(u"Ctrl+Shift+Z; Ctrl+Y"_s));
    connect(m_ui->undo, &QAction::triggered, &m_library, &LibraryEditor::undo);
    connect(m_ui->redo, &QAction::triggered, &m_library, &LibraryEditor::redo);
    connect(m_ui->paste, &QAction::triggered, this, [this] {
        if (const QMimeData *copied = QGuiApplication::clipboard()->mimeData())
            take(*copied);
    });
    connect(m_ui->printBank, &QAction::triggered, this, &EditorWindow::print);
    connect(m_ui->backToMenu, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->play, &QAction::triggered, this, [this] { Q_EMIT playChosen(*m_document.source()); });
    connect(m_ui->rehearse, &QAction::triggered, this,
            [this] { Q_EMIT rehearsalChosen(*m_document.source(), m_ui->form->question().id); });
    const std::pair<QAbstractButton *, QAction *> buttons[] = {{m_ui->welcomeOpen, m_ui->open},
                                                               {m_ui->welcomePaste, m_ui->paste},
                                                               {m_ui->welcomeNew, m_ui->newBank},
                                                               {m_ui->faultRestore, m_ui->restore},
                                                               {m_ui->makeCopy, m_ui->copyBank}};
    for (const auto &[button, action] : buttons) {
        button->setIcon(action->icon());
        connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
    }
}

void EditorWindow::take(const QMimeData &offered)
{
    if (offered.hasFormat(QuestionMime::type()))
        m_transfers->paste(offered);
    else
        m_files->take(offered);
}

void EditorWindow::showLibrary()
{
    m_banks->list();
    if (!m_library.fault() && !std::exchange(m_hasOpened, true)) {
        m_banks->open(m_settings.get(setting::editorBank));
        // The backup waits until the bank is on screen, since they would compete for the disk.
        QTimer::singleShot(1000, &m_library, &LibraryEditor::backUp);
    }
    if (const std::optional<BankSource> bank = std::exchange(m_bankToOpen, std::nullopt))
        openBank(*bank);
    refresh();
}

void EditorWindow::openBank(const BankSource &bank)
{
    if (m_library.isOpening())
        m_bankToOpen = bank;
    else if (bank.kind == BankSource::Kind::File)
        m_files->import({{bank.location, {}, bank.options}});
    else if (!m_library.fault())
        m_banks->open(bank.key());
}

void EditorWindow::refresh()
{
    const bool isUsable = !m_library.fault() && !m_library.writes().isBusy();
    const bool isAllSaved = !m_library.writes().isWaitingForLock();
    const bool isLoaded = isUsable && m_document.isLoaded();
    const bool isEditable = isUsable && m_document.isEditable();
    m_ui->pages->setCurrentWidget(m_library.fault()     ? m_ui->faultPage
                                  : m_document.source() ? m_ui->workPage
                                                        : m_ui->welcomePage);
    m_ui->fault->setText(m_library.fault().value_or(Error()).message);
    m_ui->faultRestore->setVisible(!m_library.isOpening());
    m_ui->restore->setEnabled(!m_library.isOpening());
    if (!isUsable && m_ui->workPage->isEnabled())
        m_focusBeforeWait = focusWidget();
    m_ui->banks->setEnabled(isUsable);
    m_ui->workPage->setEnabled(isUsable);
    if (isUsable && m_focusBeforeWait)
        std::exchange(m_focusBeforeWait, nullptr)->setFocus();
    m_ui->builtInNote->setVisible(m_document.isLoaded() && !m_document.isEditable());
    for (QAction *action : {m_ui->open, m_ui->paste, m_ui->newBank})
        action->setEnabled(isUsable);
    for (QAction *action : {m_ui->find, m_ui->goTo})
        action->setEnabled(isLoaded);
    for (QAction *action : {m_ui->copyBank, m_ui->exportBank})
        action->setEnabled(isLoaded && isAllSaved);
    for (QAction *action : {m_ui->printBank, m_ui->rehearse, m_ui->play})
        action->setEnabled(isLoaded && isAllSaved && !m_document.summaries().isEmpty());
    for (QAction *action :
         {m_ui->newQuestion, m_ui->bankProperties, m_ui->renumber, m_ui->suggestLevels, m_ui->removeBank})
        action->setEnabled(isEditable);
    m_ui->save->setEnabled(isEditable && isAllSaved);
    refreshWaiting();

    const BankRecord &bank = m_document.record();
    const QString file = QFileInfo(bank.source.path).fileName();
    m_ui->save->setText(canSaveBackTo(bank.source) ? tr("&Save to %1").arg(asLabel(file)) : tr("&Save"));
    // "[*]" in a title is a placeholder to Qt, unless it is doubled.
    setWindowTitle(bank.title.isEmpty()
                       ? tr("Manage Questions – Hot Seat")
                       : tr("%1 – Hot Seat").arg(QString(bank.title).replace("[*]"_L1, "[*][*]"_L1)));
}

void EditorWindow::refreshWaiting()
{
    const bool isWaiting = m_library.writes().isWaitingForLock();
    if (isWaiting && m_waitingNote->isHidden())
        announce(m_waitingNote, m_waitingNote->text());
    m_waitingNote->setVisible(isWaiting);
    m_typeAhead.setHolding(m_library.writes().isBusy() || m_document.isReloading());
}

void EditorWindow::refreshHistory()
{
    const QString undo = m_library.history().name(EditHistory::Direction::Undo);
    const QString redo = m_library.history().name(EditHistory::Direction::Redo);
    m_ui->undo->setEnabled(!undo.isEmpty());
    m_ui->undo->setText(undo.isEmpty() ? tr("&Undo") : tr("&Undo: %1").arg(undo));
    m_ui->redo->setEnabled(!redo.isEmpty());
    m_ui->redo->setText(redo.isEmpty() ? tr("&Redo") : tr("&Redo: %1").arg(redo));
}

void EditorWindow::report(const QString &message)
{
    if (message == cancellation().message)
        m_ui->statusBar->showMessage(message, 6000);
    else
        tell(this, tr("That did not work"), message);
}

void EditorWindow::print()
{
    const QuestionTableModel &table = m_ui->questions->model();
    QList<QuestionKey> listed;
    for (int row = 0; row < table.rowCount(); ++row)
        listed.append(table.key(row));
    const QString title = m_document.record().title;
    const auto loaderOf = [&](const QList<QuestionKey> &keys) {
        return [where = m_document.location(), title, keys](const Progress &progress) -> Result<Bank> {
            const Result<QList<Question>> questions = Library::with(where.libraryPath, [&](Library &library) {
                return transfers::read(library, keys, progress);
            });
            if (!questions)
                return questions.error();
            return Bank{.title = title, .questions = *questions};
        };
    };
    QList<PrintDialog::Range> ranges{
        {tr("The %Ln question(s) in the table", nullptr, table.rowCount()), loaderOf(listed)}};
    if (const QList<QuestionKey> &selected = m_ui->questions->selection(); !selected.isEmpty())
        ranges.insert(selected.size() > 1 ? 0 : 1,
                      {tr("The %Ln selected question(s)", nullptr, static_cast<int>(selected.size())),
                       loaderOf(selected)});
    present(new PrintDialog(title, ranges, this),
            [this] { m_ui->statusBar->showMessage(tr("The pages are ready."), 6000); });
}

void EditorWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_library.catchUp();
    QMainWindow::changeEvent(event);
}

void EditorWindow::closeEvent(QCloseEvent *event)
{
    if (!m_library.writes().flush() && !m_abandonsWrites) {
        event->ignore();
        const auto abandon = [this] {
            m_abandonsWrites = true;
            close();
        };
        if (m_library.writes().isWaitingForLock())
            ask(this, tr("Not saved yet"),
                tr("Another program is using the library, so your last changes are not saved yet. They will "
                   "be "
                   "as soon as it is free, if this window stays open."),
                {{tr("Close and lose them"), abandon}});
        return;
    }
    m_questions->dropUnusedBlank();
    m_settings.set(setting::editorGeometry, saveGeometry());
    if (m_hasOpened)
        m_settings.set(setting::editorBank, m_document.source() ? m_document.source()->key() : QString());
    m_library.leaveHistoryIn(m_past);
    m_library.backUpOnLeaving();
    Q_EMIT closed();
}

void EditorWindow::dragEnterEvent(QDragEnterEvent *event)
{
    const QMimeData *offered = event->mimeData();
    if (offered->hasUrls() || offered->hasImage() || (offered->hasText() && !event->source()))
        acceptAsCopy(*event);
}

void EditorWindow::dropEvent(QDropEvent *event)
{
    acceptAsCopy(*event);
    if (!m_ui->form->takeMedia(*event->mimeData(), childAt(event->position().toPoint())))
        take(*event->mimeData());
}

} // namespace hotseat
