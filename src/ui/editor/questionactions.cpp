#include "ui/editor/questionactions.h"
#include "ui_editorwindow.h"

#include "core/level.h"
#include "editing/editorwording.h"
#include "editing/libraryeditor.h"
#include "editing/questionmime.h"
#include "ui/dialogs/prompts.h"

#include <QInputDialog>

namespace hotseat {

namespace {

QInputDialog *inputDialog(QWidget *parent, const QAction *action, const QString &label)
{
    auto *dialog = new QInputDialog(parent->window());
    dialog->setWindowTitle(action->iconText());
    dialog->setLabelText(label);
    return dialog;
}

} // namespace

QuestionActions::QuestionActions(Ui::EditorWindow &ui, LibraryEditor &library, BankDocument &document)
    : m_ui(ui)
    , m_library(library)
    , m_document(document)
    , m_form(*ui.form, library, document)
{
    connect(ui.newQuestion, &QAction::triggered, this, &QuestionActions::insert);
    connect(ui.questions, &QuestionList::firstQuestionChosen, ui.newQuestion, &QAction::trigger);
    connect(ui.duplicate, &QAction::triggered, this, &QuestionActions::duplicate);
    connect(ui.remove, &QAction::triggered, this, &QuestionActions::remove);
    connect(ui.moveUp, &QAction::triggered, this, [this] { move(-1); });
    connect(ui.moveDown, &QAction::triggered, this, [this] { move(1); });
    connect(ui.setLevel, &QAction::triggered, this, &QuestionActions::askForLevel);
    connect(ui.setCategory, &QAction::triggered, this, &QuestionActions::askForCategory);
    connect(ui.goTo, &QAction::triggered, this, &QuestionActions::askForNumber);
    connect(ui.find, &QAction::triggered, ui.questions, &QuestionList::focusSearch);
    connect(ui.addPicture, &QAction::triggered, ui.form, &QuestionForm::choosePicture);
    connect(ui.addSound, &QAction::triggered, ui.form, &QuestionForm::chooseSound);
    connect(ui.changeKind, &QAction::triggered, ui.form, &QuestionForm::chooseKind);
    connect(ui.addOption, &QAction::triggered, ui.form, &QuestionForm::addOption);
    connect(ui.questions, &QuestionList::draggedTo, this, &QuestionActions::moveTo);
    connect(ui.readiness, &ReadinessStrip::levelChosen, ui.questions, &QuestionList::showLevel);
    connect(ui.readiness, &ReadinessStrip::questionChosen, this, [this](QuestionKey key) {
        m_ui.questions->reveal({key});
        m_ui.form->setFocus();
    });
    for (int column = -1; column < QuestionTableModel::ColumnCount; ++column) {
        const QString name =
            ui.questions->model().headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        ui.sortMenu->addAction(column < 0 ? tr("The bank’s order") : name, this,
                               [this, column] { m_ui.questions->sortBy(column); });
    }
    // In a text field, Ctrl+I is italic.
    ui.addPicture->setShortcuts({ui.addPicture->shortcut(), QKeyCombination(Qt::ControlModifier, Qt::Key_I)});
    ui.formatMenu->addActions(ui.form->formatActions());
    ui.questions->addTableActions({ui.newQuestion, ui.cut, ui.copy, ui.paste, ui.addToQuiz, ui.moveToBank,
                                   ui.duplicate, ui.remove, ui.moveUp, ui.moveDown, ui.setLevel,
                                   ui.setCategory});
    connect(&library.writes(), &WriteQueue::stateChanged, this, &QuestionActions::enableActions);
    connectForm();
    showSelection();
}

void QuestionActions::connectForm()
{
    // The form does not flicker through the first hit of every key.
    m_pauseInSearch.setSingleShot(true);
    m_pauseInSearch.setInterval(std::chrono::milliseconds(200));
    m_pauseInSearch.callOnTimeout(this, &QuestionActions::showSelection);
    connect(m_ui.questions, &QuestionList::selectionChanged, this, [this] {
        if (m_ui.questions->isBeingSearched()) {
            m_pauseInSearch.start();
            enableActions();
        } else {
            showSelection();
        }
    });
    connect(m_ui.questions, &QuestionList::searchLeft, this, [this] {
        if (m_pauseInSearch.isActive())
            showSelection();
    });
    connect(m_ui.questions, &QuestionList::activated, m_ui.form, qOverload<>(&QWidget::setFocus));
    connect(m_ui.form, &QuestionForm::finished, this, [this] {
        insertBlank([this, typed = m_ui.questions->current()] {
            if (m_ui.questions->current() != typed)
                m_unusedBlank = m_ui.questions->current();
        });
    });
    connect(&m_library, &LibraryEditor::changed, this, [this] { m_unusedBlank.reset(); });
    connect(&m_library, &LibraryEditor::changedElsewhere, this, [this] { m_unusedBlank.reset(); });
    connect(m_ui.form, &QuestionForm::edited, this, [this] { m_unusedBlank.reset(); });
    connect(&m_library, &LibraryEditor::reopened, this, [this] { m_unusedBlank.reset(); });
    connect(
        m_ui.questions, &QuestionList::selectionChanged, this,
        [this] {
            if (m_ui.questions->current() != m_unusedBlank)
                dropUnusedBlank();
        },
        Qt::QueuedConnection);
    const auto follow = [this] {
        m_areCategoriesStale = true;
        if (m_library.isTyping())
            m_form.show(m_ui.questions->current());
        else
            showSelection();
    };
    connect(&m_document, &BankDocument::edited, this, follow);
    connect(&m_document, &BankDocument::rearranged, this, [this] {
        m_areCategoriesStale = true;
        showSelection();
    });
}

void QuestionActions::dropUnusedBlank()
{
    if (std::exchange(m_unusedBlank, std::nullopt))
        m_library.retract();
}

void QuestionActions::showSelection()
{
    m_pauseInSearch.stop();
    if (std::exchange(m_areCategoriesStale, false)) {
        const QStringList categories = m_document.categories();
        m_ui.form->setCategories(categories);
        QTimer::singleShot(0, this, [this, categories] { m_ui.questions->setCategories(categories); });
    }
    m_form.show(m_ui.questions->current());
    enableActions();
}

void QuestionActions::enableActions()
{
    const std::optional<QuestionKey> key = m_ui.questions->current();
    // Each change is worked out from the list as it is, so the last one must have reached it.
    const bool canEdit =
        m_document.isEditable() && !m_library.writes().isBusy() && !m_ui.questions->selection().isEmpty();
    for (QAction *action : {m_ui.remove, m_ui.moveUp, m_ui.moveDown, m_ui.setLevel, m_ui.setCategory})
        action->setEnabled(canEdit);
    m_ui.duplicate->setEnabled(canEdit && m_ui.questions->selection().size() <= QuestionMime::mostQuestions);
    for (QAction *action : {m_ui.changeKind, m_ui.addOption, m_ui.addPicture, m_ui.addSound})
        action->setEnabled(canEdit && key);
    m_ui.formatMenu->setEnabled(canEdit && key);
}

BankEdits QuestionActions::edits() const
{
    return {m_document.record(), m_document.summaries()};
}

void QuestionActions::insertBlank(const std::function<void()> &inserted)
{
    // A run of typed questions usually shares its kind, level and category.
    const Question &before = m_ui.form->question();
    Question question{.level = before.level, .category = before.category, .kind = before.kind};
    if (m_document.record().source.isDataTxt() && !question.level)
        question.level = level::medium;
    insertAfterSelection(tr("New question"), {question}, [this, inserted] {
        m_ui.form->setFocus();
        if (inserted)
            inserted();
    });
}

void QuestionActions::duplicate()
{
    QList<Question> copies;
    for (const QuestionKey key : m_ui.questions->selection()) {
        const Result<Question> question = m_document.question(key);
        if (!question) {
            Q_EMIT m_document.failed(question.error().message);
            return;
        }
        copies.append(m_library.writes().withTyping(key, *question));
        copies.last().id.clear();
    }
    insertAfterSelection(tr("Duplicate"), copies);
}

void QuestionActions::insertAfterSelection(const QString &name, const QList<Question> &questions,
                                           const std::function<void()> &inserted)
{
    if (!m_document.isEditable())
        return;
    const QList<QuestionKey> &selection = m_ui.questions->selection();
    const qsizetype index =
        selection.isEmpty() ? m_document.summaries().size() : m_document.indexOf(selection.last()) + 1;
    m_library.apply(name, edits().insert(index, questions), [this, inserted](const Change &opposite) {
        m_ui.questions->reveal(addedBy(opposite));
        if (inserted)
            inserted();
    });
}

void QuestionActions::remove()
{
    const QList<QuestionKey> keys = m_ui.questions->selection();
    const QString name = tr("Remove %Ln question(s)", nullptr, static_cast<int>(keys.size()));
    m_library.apply(name, edits().remove(keys), [this](const Change &) {
        m_ui.statusBar->showMessage(tr("Removed. Undo brings it back."), 6000);
    });
}

void QuestionActions::move(int step)
{
    m_ui.questions->showAll();
    const QList<QuestionKey> &keys = m_ui.questions->selection();
    const qsizetype index =
        step < 0 ? m_document.indexOf(keys.first()) - 1 : m_document.indexOf(keys.last()) + 2;
    if (index >= 0 && index <= m_document.summaries().size())
        moveTo(index);
}

void QuestionActions::moveTo(qsizetype index)
{
    m_library.apply(tr("Move"), edits().move(m_ui.questions->selection(), index));
}

void QuestionActions::askForLevel()
{
    QInputDialog *dialog = inputDialog(m_ui.questions, m_ui.setLevel, tr("Level of the selected questions:"));
    QStringList names;
    for (const auto &choice : EditorWording::levelChoices())
        names.append(choice.first);
    dialog->setComboBoxItems(names);
    present(dialog, [this, dialog, names] {
        const int level = EditorWording::levelChoices().at(names.indexOf(dialog->textValue())).second;
        m_library.apply(tr("Set level"), edits().setLevel(m_ui.questions->selection(),
                                                          level > 0 ? std::optional(level) : std::nullopt));
    });
}

void QuestionActions::askForCategory()
{
    const auto set = [this](const QString &category) {
        m_library.apply(tr("Set category"),
                        edits().setCategory(m_ui.questions->selection(), category.trimmed()));
    };
    askForText(m_ui.questions->window(), m_ui.setCategory->iconText(),
               tr("Category of the selected questions:"), m_ui.form->question().category, set,
               m_document.categories());
}

void QuestionActions::askForNumber()
{
    QInputDialog *dialog = inputDialog(m_ui.questions, m_ui.goTo, tr("Number of the question:"));
    dialog->setIntRange(0, std::numeric_limits<int>::max());
    dialog->setIntValue(m_ui.form->question().number.value_or(1));
    present(dialog, [this, dialog] {
        const QList<QuestionSummary> &all = m_document.summaries();
        const auto found = std::ranges::find(all, dialog->intValue(), &QuestionSummary::number);
        if (found == all.end()) {
            tell(m_ui.questions, m_ui.goTo->iconText(),
                 tr("This bank has no question %1.").arg(dialog->intValue()));
            return;
        }
        m_ui.questions->reveal({found->key});
        m_ui.form->setFocus();
    });
}

} // namespace hotseat
