#include "ui/editor/questionform.h"
#include "ui_questionform.h"

#include "editing/editorwording.h"
#include "formats/bankfile.h"
#include "formats/pictures.h"
#include "formats/sizelimits.h"
#include "ui/widgets/announce.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QImageReader>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QShortcut>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// The options follow these.
enum Field { Prompt, Level, Category, Explanation, PictureData, AltText, Answer };

QByteArray asPng(const QImage &image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace

QuestionForm::QuestionForm(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::QuestionForm>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->prompt);
    for (const auto &[name, level] : EditorWording::levelChoices())
        m_ui->level->addItem(name, level);
    m_ui->category->setCompleter(nullptr);
    m_ui->prompt->setAcceptDrops(false);
    m_ui->explanation->setAcceptDrops(false);
    for (QWidget *field : findChildren<QWidget *>())
        field->installEventFilter(this);
    m_ui->options->installEventFilter(this);
    for (int option = 0; option < 9; ++option) {
        new QShortcut(QKeyCombination(Qt::ControlModifier, Qt::Key(Qt::Key_1 + option)), this,
                      [this, option] { m_ui->options->markRight(option); });
    }
    connectFields();
    setQuestion({});
}

QuestionForm::~QuestionForm() = default;

void QuestionForm::connectFields()
{
    connect(m_ui->prompt, &QPlainTextEdit::textChanged, this, [this] { take(Prompt); });
    connect(m_ui->options, &OptionFields::edited, this, [this](int option) { take(Answer + 1 + option); });
    connect(m_ui->level, &QComboBox::activated, this, [this] { take(Level); });
    connect(m_ui->category, &QComboBox::currentTextChanged, this, [this] { take(Category); });
    connect(m_ui->explanation, &QPlainTextEdit::textChanged, this, [this] { take(Explanation); });
    connect(m_ui->altText, &QLineEdit::textEdited, this, [this] { take(AltText); });
    connect(m_ui->choosePicture, &QAbstractButton::clicked, this, &QuestionForm::choosePicture);
    connect(m_ui->removePicture, &QAbstractButton::clicked, this, [this] { setPicture({}); });
    connect(m_ui->options, &OptionFields::finished, this, [this] {
        if (m_question.isPlayable() && isEditable())
            Q_EMIT finished();
        else
            announce(m_ui->advice, m_ui->advice->text());
    });
}

void QuestionForm::setQuestion(const std::optional<Question> &question)
{
    const QScopedValueRollback filling(m_isFilling, true);
    m_pictureJob.cancel();
    setEnabled(question.has_value());
    m_question = question.value_or(Question());
    m_ui->prompt->setPlainText(m_question.prompt.plain());
    m_ui->options->setOptions(plainTexts(m_question.options), m_question.answer);
    m_ui->level->setCurrentIndex(m_ui->level->findData(m_question.level.value_or(0)));
    m_ui->category->setEditText(m_question.category);
    m_ui->explanation->setPlainText(m_question.explanation.plain());
    m_ui->preview->setQuestion(m_question);
    showPicture();
    setFlaws({});
}

void QuestionForm::updateQuestion(const Question &question)
{
    if (question == m_question)
        return;
    const QScopedValueRollback filling(m_isFilling, true);
    const Question shown = std::exchange(m_question, question);
    if (question.prompt != shown.prompt.plain())
        m_ui->prompt->setPlainText(question.prompt.plain());
    if (question.options != shown.options || question.answer != shown.answer)
        m_ui->options->setOptions(plainTexts(question.options), question.answer);
    if (question.level != shown.level)
        m_ui->level->setCurrentIndex(m_ui->level->findData(question.level.value_or(0)));
    if (question.category != shown.category)
        m_ui->category->setEditText(question.category);
    if (question.explanation != shown.explanation.plain())
        m_ui->explanation->setPlainText(question.explanation.plain());
    if (question.picture != shown.picture)
        showPicture();
    m_ui->preview->setQuestion(question);
}

void QuestionForm::setFlaws(Flaws flaws)
{
    m_ui->advice->setText(flaws ? EditorWording::advice(m_question, flaws) : QString());
    m_ui->advice->setVisible(flaws != Flaws());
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
    m_isReadOnly = isReadOnly;
    m_ui->prompt->setReadOnly(isReadOnly);
    m_ui->options->setReadOnly(isReadOnly);
    m_ui->explanation->setReadOnly(isReadOnly);
    m_ui->level->setDisabled(isReadOnly);
    m_ui->category->setDisabled(isReadOnly);
    m_ui->pictureRow->setDisabled(isReadOnly);
}

// Only the field that was edited is read back, so that the others stay exactly as they were imported.
void QuestionForm::take(int field)
{
    if (m_isFilling)
        return;
    const auto limited = [](const QString &text) { return text.trimmed().left(limits::textLength); };
    const Question before = m_question;
    const int level = m_ui->level->currentData().toInt();
    if (field == Prompt) {
        m_question.prompt = limited(m_ui->prompt->toPlainText());
    } else if (field == Level) {
        m_question.level = level > 0 ? std::optional(level) : std::nullopt;
    } else if (field == Category) {
        m_question.category = limited(m_ui->category->currentText());
    } else if (field == Explanation) {
        m_question.explanation = limited(m_ui->explanation->toPlainText());
    } else if (field == AltText) {
        m_question.picture.altText = limited(m_ui->altText->text());
    } else if (field >= Answer) {
        m_question.options = optionsOf(m_ui->options->options());
        m_question.answer = m_ui->options->answer();
    }
    if (m_question == before)
        return;
    m_ui->preview->setQuestion(m_question);
    Q_EMIT edited(field, before);
}

void QuestionForm::setPicture(const Picture &picture)
{
    const Question before = m_question;
    m_question.picture = picture;
    showPicture();
    m_ui->preview->setQuestion(m_question);
    Q_EMIT edited(PictureData, before);
}

void QuestionForm::showPicture()
{
    const bool hasPicture = !m_question.picture.isEmpty();
    m_ui->altText->setText(m_question.picture.altText);
    m_ui->altText->setVisible(hasPicture);
    m_ui->removePicture->setVisible(hasPicture);
    m_ui->pictureHint->setVisible(!hasPicture);
}

void QuestionForm::addOption()
{
    if (isEditable())
        m_ui->options->addOption();
    for (QWidget *field : m_ui->options->findChildren<QWidget *>())
        field->installEventFilter(this);
}

void QuestionForm::choosePicture()
{
    if (!isEditable())
        return;
    const QString patterns = QString::fromLatin1("*." + QImageReader::supportedImageFormats().join(" *."));
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Choose a picture"), {}, tr("Pictures (%1)").arg(patterns));
    if (!path.isEmpty())
        loadPicture([path] { return readFileBytes(path); });
}

bool QuestionForm::takePicture(const QMimeData &offered)
{
    if (!isEditable())
        return false;
    const QString path = offered.urls().value(0).toLocalFile();
    if (!path.isEmpty() && !QImageReader::imageFormat(path).isEmpty()) {
        loadPicture([path] { return readFileBytes(path); });
        return true;
    }
    // Word and spreadsheets offer a picture of copied text as well.
    if (!offered.hasImage() || (!offered.text().trimmed().isEmpty() && !offered.hasUrls()))
        return false;
    loadPicture([image = offered.imageData().value<QImage>()] { return Result<QByteArray>(asPng(image)); });
    return true;
}

void QuestionForm::loadPicture(const std::function<Result<QByteArray>()> &read)
{
    m_pictureJob.start(
        [read](const Progress &) {
            const Result<QByteArray> bytes = read();
            return bytes ? normalisedPicture(*bytes) : bytes;
        },
        [this](const Result<QByteArray> &picture) {
            if (!picture) {
                Q_EMIT failed(picture.error().message);
                return;
            }
            setPicture({MediaFile(*picture), m_question.picture.altText});
            m_ui->altText->setFocus();
        });
}

bool QuestionForm::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    // Undo is the window's, so that there is one history and not one for each field.
    if (event->type() == QEvent::ShortcutOverride)
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    if (key->matches(QKeySequence::Paste) && QGuiApplication::clipboard()->mimeData())
        return takePicture(*QGuiApplication::clipboard()->mimeData());
    const bool isEnter = (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)
                         && !key->modifiers().testFlag(Qt::ShiftModifier);
    if (isEnter && watched == m_ui->prompt)
        m_ui->options->setFocus(Qt::TabFocusReason);
    else if (isEnter && watched == m_ui->explanation)
        Q_EMIT m_ui->options->finished();
    else
        return false;
    return true;
}

} // namespace hotseat
