#include "ui/windows.h"

#include "storage/builtins.h"
#include "storage/rulebook.h"
#include "ui/data/datapage.h"
#include "ui/dialogs/prompts.h"
#include "ui/editor/editorwindow.h"
#include "ui/editor/fileactions.h"
#include "ui/home/homewindow.h"

namespace hotseat {

Windows::Windows(const ShowContext &context, const std::optional<DataPlace> &place)
    : m_context(context)
    , m_place(place.value_or(DataPlace(context.folder.path())))
    , m_show(context)
{
    connect(&m_show, &ShowWindow::editorRequested, this, &Windows::edit);
    connect(&m_show, &ShowWindow::homeRequested, this, &Windows::openHome);
    connect(&m_show, &ShowWindow::dataRequested, this, [this] {
        openHome();
        m_home->showData();
    });
    connect(&m_show, &ShowWindow::lessonEnded, this, [this] {
        if (m_home)
            putInFront(m_home);
    });
}

Windows::~Windows()
{
    delete m_rehearsal;
    delete m_editor;
    delete m_home;
}

EditorWindow *Windows::editor() const
{
    return m_editor;
}

HomeWindow *Windows::home() const
{
    return m_home;
}

void Windows::showData(const Result<QString> &outcome)
{
    openHome();
    m_home->showData().report(outcome);
}

void Windows::openHome()
{
    // It stays hidden when a lesson gives way to a game night.
    delete m_home;
    m_home = new HomeWindow(m_show.context(), m_show.runner(), m_place);
    m_home->setAttribute(Qt::WA_DeleteOnClose);
    connect(m_home, &HomeWindow::closed, this, &Windows::returnToShow);
    connect(m_home, &HomeWindow::lessonChosen, this, &Windows::teach);
    connect(m_home, &HomeWindow::dataChangeChosen, this, &Windows::changeData);
    connect(m_home, &HomeWindow::editorChosen, this, [this] { edit({}); });
    connect(m_home, &HomeWindow::importChosen, this, [this] {
        edit({});
        m_editor->files().chooseFiles();
    });
    putInFront(m_home);
}

void Windows::changeData(const DataChange &change)
{
    const auto goOn = [this, change] { Q_EMIT dataChangeChosen(change); };
    if (const MaybeError unsaved = m_show.runner().unsaved())
        ask(m_home, tr("Answers would be lost"), unsaved->message, {{tr("Go on without them"), goOn}});
    else
        goOn();
}

void Windows::teach(const LessonChoice &choice)
{
    m_show.show();
    m_home->hide();
    m_show.beginLesson(choice);
}

void Windows::edit(const std::optional<BankSource> &bank)
{
    m_editor = new EditorWindow(m_context, m_pastEdits);
    m_editor->setAttribute(Qt::WA_DeleteOnClose);
    m_editor->setWindowIcon(m_show.windowIcon());
    connect(m_editor, &EditorWindow::closed, this, [this] {
        if (m_rehearsal)
            m_rehearsal->close();
        if (m_home)
            putInFront(m_home);
        else
            returnToShow();
    });
    connect(m_editor, &EditorWindow::playChosen, this, [this](const BankSource &chosen) {
        if (m_editor->close() && (!m_home || m_home->close()))
            m_show.showNewGame({}, chosen);
    });
    connect(m_editor, &EditorWindow::rehearsalChosen, this, &Windows::rehearse);
    putInFront(m_editor);
    if (bank)
        m_editor->openBank(*bank);
}

void Windows::putInFront(QWidget *window)
{
    if (Soundtrack *soundtrack = m_context.soundtrack)
        soundtrack->setBed(Bed::None);
    window->show();
    m_show.hide();
    if (m_home && m_home != window)
        m_home->hide();
}

void Windows::returnToShow()
{
    m_show.show();
    m_show.showMenu();
}

void Windows::rehearse(const BankSource &bank, const QString &questionId)
{
    if (m_rehearsal)
        m_rehearsal->close();
    m_rehearsal = new ShowWindow(m_show.context());
    m_rehearsal->setAttribute(Qt::WA_DeleteOnClose);
    m_rehearsal->show();
    const QString lastRules = m_context.settings.get(setting::lastRules);
    m_rehearsal->rehearse(Rulebook(m_context.folder).withId(lastRules).value_or(builtInRules().first()), bank,
                          questionId);
}

} // namespace hotseat
