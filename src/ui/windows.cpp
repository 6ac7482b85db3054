#include "ui/windows.h"

#include "storage/builtins.h"
#include "storage/rulebook.h"
#include "ui/editor/editorwindow.h"

namespace hotseat {

Windows::Windows(const ShowContext &context)
    : m_context(context)
    , m_show(context)
{
    connect(&m_show, &ShowWindow::editorRequested, this, &Windows::edit);
}

Windows::~Windows()
{
    delete m_rehearsal;
    delete m_editor;
}

EditorWindow *Windows::editor() const
{
    return m_editor;
}

void Windows::edit(const std::optional<BankSource> &bank)
{
    m_editor = new EditorWindow(m_context);
    m_editor->setAttribute(Qt::WA_DeleteOnClose);
    m_editor->setWindowIcon(m_show.windowIcon());
    connect(m_editor, &EditorWindow::closed, this, [this] {
        if (m_rehearsal)
            m_rehearsal->close();
        m_show.show();
        m_show.showMenu();
    });
    connect(m_editor, &EditorWindow::playChosen, this, [this](const BankSource &chosen) {
        if (m_editor->close())
            m_show.showNewGame({}, chosen);
    });
    connect(m_editor, &EditorWindow::rehearsalChosen, this, &Windows::rehearse);
    if (Soundtrack *soundtrack = m_context.soundtrack)
        soundtrack->setBed(Bed::None);
    m_editor->show();
    m_show.hide();
    if (bank)
        m_editor->openBank(*bank);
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
