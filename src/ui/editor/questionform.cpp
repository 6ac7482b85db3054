#include "ui/editor/questionform.h"
#include "ui_questionform.h"

#include "editing/editorwording.h"
#include "editing/kindchange.h"
#include "formats/sizelimits.h"
#include "typeset/typesetter.h"
#include "ui/desk/deskicon.h"
#include "ui/widgets/announce.h"

#include <QClipboard>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QShortcut>

namespace hotseat {

namespace {

/// The parts of the answer follow these.
enum Field {
    Kind = QuestionForm::wholeStep + 1,
    Prompt,
    Level,
    Category,
    Explanation,
    PictureText,
    SoundText,
    Seconds,
    AnswerParts
};

/// On a low screen, the fields need the rest.
constexpr int previewPercent = 32;

auto answerOf(const Question &question)
{
    return std::tie(question.kind, question.options, question.answer, question.answers, question.terms,
                    question.accepted, question.ignoresAccents, question.value, question.tolerance,
                    question.unit);
}

} // namespace

QuestionForm::QuestionForm(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::QuestionForm>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->prompt);
    for (const QuestionKind kind : allKinds)
        m_ui->kind->addItem(kindName(kind), static_cast<int>(kind));
    for (const auto &[name, level] : EditorWording::levelChoices())
        m_ui->level->addItem(name, level);
    m_ui->category->setCompleter(nullptr);
    m_ui->seconds->setMaximum(longestClock);
    m_ui->choosePicture->setIcon(deskIcon(Glyph::Landscape));
    m_ui->chooseSound->setIcon(deskIcon(Glyph::Loudspeaker));
    for (QWidget *field : QWidgetList{m_ui->kind, m_ui->level, m_ui->category, m_ui->seconds}) {
        field->setFocusPolicy(Qt::StrongFocus);
        field->installEventFilter(this);
    }
    for (int option = 0; option < 9; ++option) {
        new QShortcut(QKeyCombination(Qt::ControlModifier, Qt::Key(Qt::Key_1 + option)), this,
                      [this, option] { m_ui->options->markRight(option); });
    }
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *now) { followFocus(now); });
    connectTexts();
    connectAnswer();
    connectSettings();
}

// Its fields lose the focus as they go.
QuestionForm::~QuestionForm()
{
    disconnect(qApp, nullptr, this, nullptr);
}

void QuestionForm::setUp(Typesetter *typesetter, Soundtrack *soundtrack)
{
    m_typesetter = typesetter;
    m_ui->preview->setTypesetter(typesetter);
    m_ui->formatBar->setTypesetter(typesetter);
    m_ui->formatBar->serve(m_ui->prompt);
    m_ui->prompt->setTypesetter(typesetter);
    m_ui->explanation->setTypesetter(typesetter);
    m_ui->sound->setSoundtrack(soundtrack);
    m_ui->options->setUp(typesetter, m_ui->sound->lastTabStop());
    if (typesetter)
        connect(typesetter, &Typesetter::progressed, this, &QuestionForm::showAdvice);
    setQuestion({});
}

// Only the field that was edited is read back, so that the others stay exactly as they were imported.
void QuestionForm::connectTexts()
{
    const auto bindText = [this](ContentField *field, Field id, Content Question::*part) {
        connect(field, &ContentField::edited, this, [this, field, id, part] {
            edit(id, [&](Question &question) { question.*part = field->content(); });
        });
    };
    bindText(m_ui->prompt, Prompt, &Question::prompt);
    bindText(m_ui->explanation, Explanation, &Question::explanation);
    connect(m_ui->prompt, &ContentField::entered, this, &QuestionForm::focusAnswer);
    connect(m_ui->explanation, &ContentField::entered, this, &QuestionForm::finish);

    const auto bindAttachment = [this](AttachmentField *field, Field id, Attachment Question::*part) {
        const auto take = [field, part](Question &question) { question.*part = field->attachment(); };
        connect(field, &AttachmentField::replaced, this, [this, take] { edit(wholeStep, take); });
        connect(field, &AttachmentField::described, this, [this, id, take] { edit(id, take); });
        connect(field, &AttachmentField::entered, this, &QuestionForm::focusAnswer);
    };
    bindAttachment(m_ui->picture, PictureText, &Question::picture);
    bindAttachment(m_ui->sound, SoundText, &Question::sound);
    connect(m_ui->choosePicture, &QAbstractButton::clicked, this, &QuestionForm::choosePicture);
    connect(m_ui->chooseSound, &QAbstractButton::clicked, this, &QuestionForm::chooseSound);
}

void QuestionForm::connectAnswer()
{
    connect(m_ui->kind, &QComboBox::activated, this,
            [this] { changeKind(static_cast<QuestionKind>(m_ui->kind->currentData().toInt())); });
    const auto takeOptions = [this](Question &question) { m_ui->options->writeTo(question); };
    connect(m_ui->options, &OptionFields::typed, this,
            [this, takeOptions](int row) { edit(AnswerParts + row, takeOptions); });
    connect(m_ui->options, &OptionFields::changed, this,
            [this, takeOptions] { edit(wholeStep, takeOptions); });
    connect(m_ui->options, &OptionFields::finished, this, &QuestionForm::finish);
    connect(m_ui->addOption, &QAbstractButton::clicked, this, &QuestionForm::addOption);
    connect(m_ui->typedAnswer, &TypedAnswerFields::edited, this, [this](TypedAnswerFields::Part part) {
        edit(AnswerParts + static_cast<int>(part),
             [&](Question &question) { m_ui->typedAnswer->writeTo(question, part); });
        m_ui->typedAnswer->explain(m_question);
    });
    connect(m_ui->typedAnswer, &TypedAnswerFields::finished, this, &QuestionForm::finish);
}

void QuestionForm::connectSettings()
{
    const auto ifAny = [](int number) { return number > 0 ? std::optional(number) : std::nullopt; };
    connect(m_ui->level, &QComboBox::activated, this, [this, ifAny] {
        edit(Level, [&](Question &question) { question.level = ifAny(m_ui->level->currentData().toInt()); });
    });
    connect(m_ui->category, &QComboBox::currentTextChanged, this, [this](const QString &text) {
        edit(Category,
             [&](Question &question) { question.category = text.trimmed().left(limits::textLength); });
    });
    connect(m_ui->seconds, &QSpinBox::valueChanged, this, [this, ifAny](int seconds) {
        edit(Seconds, [&](Question &question) { question.seconds = ifAny(seconds); });
    });
    connect(m_ui->keepsOrder, &QAbstractButton::clicked, this, [this](bool isChecked) {
        edit(wholeStep, [&](Question &question) { question.keepsOrder = isChecked; });
    });
}

void QuestionForm::followFocus(QWidget *focus)
{
    if (!isAncestorOf(focus))
        return;
    focus->installEventFilter(this);
    if (auto *field = qobject_cast<ContentField *>(focus))
        m_ui->formatBar->serve(field);
    // A row that has just been added has no place yet.
    QTimer::singleShot(0, focus, [this, focus] { m_ui->scroller->ensureWidgetVisible(focus, 0, 12); });
}

void QuestionForm::setQuestion(const std::optional<Question> &question)
{
    const QScopedValueRollback filling(m_isFilling, true);
    setEnabled(question.has_value());
    m_question = question.value_or(Question());
    m_beforeKindChanges.reset();
    m_ui->prompt->setContent(m_question.prompt);
    m_ui->explanation->setContent(m_question.explanation);
    m_ui->picture->setAttachment(m_question.picture);
    m_ui->sound->setAttachment(m_question.sound);
    showAnswer();
    showSettings();
    m_ui->preview->setQuestion(m_question);
    setFlaws({});
}

void QuestionForm::updateQuestion(const Question &question)
{
    if (question == m_question)
        return;
    const QScopedValueRollback filling(m_isFilling, true);
    const Question shown = std::exchange(m_question, question);
    m_beforeKindChanges.reset();
    if (question.prompt != shown.prompt)
        m_ui->prompt->setContent(question.prompt);
    if (question.explanation != shown.explanation)
        m_ui->explanation->setContent(question.explanation);
    if (question.picture != shown.picture)
        m_ui->picture->setAttachment(question.picture);
    if (question.sound != shown.sound)
        m_ui->sound->setAttachment(question.sound);
    if (answerOf(question) != answerOf(shown))
        showAnswer();
    showSettings();
    m_ui->preview->setQuestion(question);
}

void QuestionForm::showAnswer()
{
    const QuestionKind kind = m_question.kind;
    m_ui->kind->setCurrentIndex(m_ui->kind->findData(static_cast<int>(kind)));
    m_ui->options->setQuestion(m_question);
    m_ui->typedAnswer->setQuestion(m_question);
    m_ui->options->setVisible(!isTyped(kind));
    m_ui->optionTools->setVisible(!isTyped(kind));
    m_ui->typedAnswer->setVisible(isTyped(kind));
    m_ui->addOption->setText(kind == QuestionKind::Match ? tr("+ Pair") : tr("+ Option"));
    m_ui->hint->setText(EditorWording::hint(kind));
    m_ui->keepsOrder->setVisible(kind == QuestionKind::Choice || kind == QuestionKind::Several);
}

void QuestionForm::showSettings()
{
    m_ui->level->setCurrentIndex(m_ui->level->findData(m_question.level.value_or(0)));
    if (m_ui->category->currentText().trimmed() != m_question.category)
        m_ui->category->setEditText(m_question.category);
    m_ui->seconds->setValue(m_question.seconds.value_or(0));
    m_ui->keepsOrder->setChecked(m_question.keepsOrder);
}

void QuestionForm::setFlaws(Flaws flaws)
{
    m_flaws = flaws;
    showAdvice();
}

void QuestionForm::showAdvice()
{
    const QString problem = formulaProblem();
    m_ui->advice->setText(problem.isEmpty() ? EditorWording::advice(m_question, m_flaws) : problem);
    m_ui->advice->setVisible(!m_ui->advice->text().isEmpty());
}

QString QuestionForm::formulaProblem() const
{
    for (const Content &content : m_question.contents()) {
        if (const QStringList errors = setWith(m_typesetter, content).errors(); !errors.isEmpty())
            return tr("The formula in red shows as its source. %1").arg(errors.first());
    }
    return {};
}

void QuestionForm::setCategories(const QStringList &categories)
{
    const QScopedValueRollback filling(m_isFilling, true);
    m_ui->category->clear();
    m_ui->category->addItems(categories);
    m_ui->category->setEditText(m_question.category);
}

void QuestionForm::setReadOnly(bool isReadOnly)
{
    if (std::exchange(m_isReadOnly, isReadOnly) == isReadOnly)
        return;
    m_ui->prompt->setReadOnly(isReadOnly);
    m_ui->picture->setReadOnly(isReadOnly);
    m_ui->sound->setReadOnly(isReadOnly);
    m_ui->options->setReadOnly(isReadOnly);
    m_ui->typedAnswer->setReadOnly(isReadOnly);
    m_ui->explanation->setReadOnly(isReadOnly);
    for (QWidget *part : {m_ui->tools, m_ui->optionTools, m_ui->settings})
        part->setDisabled(isReadOnly);
}

QList<QAction *> QuestionForm::formatActions() const
{
    return m_ui->formatBar->actions();
}

void QuestionForm::edit(int field, const std::function<void(Question &)> &change)
{
    if (m_isFilling)
        return;
    const Question before = m_question;
    change(m_question);
    if (m_question == before)
        return;
    if (field != Kind)
        m_beforeKindChanges.reset();
    m_ui->preview->setQuestion(m_question);
    Q_EMIT edited(field, before);
}

void QuestionForm::changeKind(QuestionKind kind)
{
    if (!m_beforeKindChanges)
        m_beforeKindChanges = m_question;
    edit(Kind, [&](Question &question) { question = withKind(*m_beforeKindChanges, kind); });
    showAnswer();
}

void QuestionForm::focusAnswer()
{
    if (isTyped(m_question.kind))
        m_ui->typedAnswer->focusFirst();
    else
        m_ui->options->focusFirst();
}

void QuestionForm::finish()
{
    if (m_question.isPlayable() && isEditable())
        Q_EMIT finished();
    else
        announce(m_ui->advice, m_ui->advice->text());
}

void QuestionForm::addOption()
{
    if (isEditable() && !isTyped(m_question.kind))
        m_ui->options->addOption();
}

void QuestionForm::choosePicture()
{
    m_ui->picture->choose();
}

void QuestionForm::chooseSound()
{
    m_ui->sound->choose();
}

void QuestionForm::chooseKind()
{
    m_ui->kind->showPopup();
}

bool QuestionForm::takeMedia(const QMimeData &offered, const QWidget *target)
{
    PictureField *ofOption = m_ui->options->pictureFor(target);
    return isEditable()
           && (m_ui->sound->take(offered) || (ofOption ? ofOption : m_ui->picture)->take(offered));
}

bool QuestionForm::eventFilter(QObject *watched, QEvent *event)
{
    const auto *widget = static_cast<QWidget *>(watched);
    // Scrolling the form must not change a list that passes under the pointer.
    if (event->type() == QEvent::Wheel && !widget->hasFocus()
        && !qobject_cast<QAbstractScrollArea *>(watched)) {
        event->ignore();
        return true;
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    // Undo is the window's, so that there is one history and not one for each field.
    if (event->type() == QEvent::ShortcutOverride)
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    const QMimeData *copied =
        key->matches(QKeySequence::Paste) ? QGuiApplication::clipboard()->mimeData() : nullptr;
    return copied && takeMedia(*copied, widget);
}

void QuestionForm::resizeEvent(QResizeEvent *event)
{
    m_ui->preview->fitInto({width(), height() * previewPercent / 100});
    QWidget::resizeEvent(event);
}

} // namespace hotseat
