#include "ui/import/importdialog.h"
#include "ui_importdialog.h"

#include "storage/banksource.h"
#include "ui/dialogs/prompts.h"
#include "ui/import/changesdialog.h"
#include "ui/import/keydialog.h"
#include "ui/import/questiondelegate.h"
#include "ui/widgets/announce.h"

#include <QFileInfo>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace hotseat {

ImportDialog::ImportDialog(const ImportSource &source, const QString &libraryPath,
                           const QList<BankRecord> &banks, std::optional<BankKey> destination,
                           Typesetter *typesetter, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ImportDialog>())
    , m_typesetter(typesetter)
    , m_session(source, libraryPath, destination)
{
    m_ui->setupUi(this);
    resize(size().boundedTo(parent->window()->size() - QSize(24, 48)));
    const QString name = QFileInfo(source.path).fileName();
    setWindowTitle(name.isEmpty() ? tr("Paste questions") : name);
    m_ui->target->setVisible(!libraryPath.isEmpty());
    m_ui->buttons->button(QDialogButtonBox::Ok)
        ->setText(libraryPath.isEmpty() ? tr("Use these questions") : tr("Import"));
    m_ui->questions->setModel(&m_questions);
    m_ui->questions->setItemDelegate(new QuestionDelegate(typesetter, m_ui->questions));
    m_ui->questions->horizontalHeader()->setSectionResizeMode(IncomingQuestionsModel::PromptColumn,
                                                              QHeaderView::Stretch);
    m_ui->questions->setColumnWidth(IncomingQuestionsModel::AnswerColumn, width() / 6);
    m_ui->questions->setColumnWidth(IncomingQuestionsModel::OthersColumn, width() / 6);
    m_ui->questions->setColumnWidth(IncomingQuestionsModel::LevelColumn, width() / 14);
    m_ui->columns->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 4 / 3);
    m_ui->problems->setModel(&m_problems);
    m_ui->destination->addItem(tr("A new bank"), BankKey());
    for (const BankRecord &bank : banks)
        m_ui->destination->addItem(bank.title, bank.key);
    fillChoices();
    connectChoices();
    connectViews();
    m_ui->panes->setSizes({width() * 45 / 100, width() * 55 / 100});
    showLayout({});
    m_ui->keyDrafts->hide();
    m_ui->problems->hide();
    m_ui->questions->setFocus();
    m_session.refresh();
}

ImportDialog::~ImportDialog() = default;

void ImportDialog::fillChoices()
{
    m_ui->encoding->addItem(u"UTF-8"_s, QString());
    for (const EncodingChoice &choice : encodingChoices())
        m_ui->encoding->addItem(u"%1 (%2)"_s.arg(choice.description, choice.name), choice.name);
    if (m_ui->encoding->findData(options().encoding, Qt::UserRole, Qt::MatchFixedString) < 0)
        m_ui->encoding->addItem(options().encoding, options().encoding);
    for (const auto &[name, separator] :
         {std::pair{tr("Comma"), u','}, {tr("Semicolon"), u';'}, {tr("Tab"), u'\t'}, {tr("Bar"), u'|'}})
        m_ui->separator->addItem(name, QChar(separator));
    m_ui->answerStyle->addItems({tr("A letter"), tr("A number, from 1"), tr("A number, from 0"),
                                 tr("The option’s text"), tr("Always the first option")});
    m_ui->pairStyle->addItems(
        {tr("Questions with options"), tr("A list, asked as choices"), tr("A list, with typed answers")});
    m_ui->direction->addItems({QString(), QString()});
}

void ImportDialog::connectChoices()
{
    connect(m_ui->encoding, &QComboBox::activated, this, [this] {
        reread([this](ReadOptions &read) { read.encoding = m_ui->encoding->currentData().toString(); });
    });
    connect(m_ui->separator, &QComboBox::activated, this, [this] {
        reread([this](ReadOptions &read) {
            // What was said of the old columns means nothing for the new ones.
            read.separator = m_ui->separator->currentData().toChar();
            read.hasHeader.reset();
            read.columns.clear();
            read.answerStyle.reset();
        });
    });
    connect(m_ui->hasHeader, &QAbstractButton::clicked, this, [this](bool hasHeader) {
        reread([hasHeader](ReadOptions &read) { read.hasHeader = hasHeader; });
    });
    connect(m_ui->columns, &ColumnTable::rolesChosen, this,
            [this] { reread([this](ReadOptions &read) { read.columns = m_ui->columns->roles(); }); });
    connect(m_ui->answerStyle, &QComboBox::activated, this, [this](int style) {
        reread([style](ReadOptions &read) { read.answerStyle = static_cast<AnswerStyle>(style); });
    });
    connect(m_ui->destination, &QComboBox::activated, this,
            [this] { m_session.setDestination(m_ui->destination->currentData().toLongLong()); });
    connect(m_ui->pairStyle, &QComboBox::activated, this, [this](int item) {
        reread([item](ReadOptions &read) {
            read.pairs = item > 0 ? std::optional(static_cast<PairStyle>(item - 1)) : std::nullopt;
        });
    });
    connect(m_ui->direction, &QComboBox::activated, this,
            [this](int asked) { reread([asked](ReadOptions &read) { read.reversesPairs = asked == 1; }); });
    connect(m_ui->source, &SourcePane::examplesChanged, this, [this](const QList<LineExample> &examples) {
        reread([&examples](ReadOptions &read) { read.examples = examples; });
    });
    connect(m_ui->keyDrafts, &QAbstractButton::clicked, this, &ImportDialog::keyDrafts);
}

void ImportDialog::connectViews()
{
    connect(m_ui->source, &SourcePane::lineSelected, this,
            [this] { selectQuestion(m_ui->source->question()); });
    connect(m_ui->questions->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) { m_ui->source->showQuestion(index.row()); });
    const auto showProblem = [this](const QModelIndex &index) {
        if (!index.isValid())
            return;
        const Problem &problem = m_problems.problem(index.row());
        if (problem.line > 0)
            m_ui->source->showLine(problem.line);
        selectQuestion(problem.question);
    };
    connect(m_ui->problems, &QAbstractItemView::clicked, this, showProblem);
    connect(m_ui->problems->selectionModel(), &QItemSelectionModel::currentRowChanged, this, showProblem);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &ImportDialog::finish);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_session, &BackgroundJob::started, this, [this] { showBusy(true); });
    connect(&m_session, &BackgroundJob::progressed, m_ui->progress, &QProgressBar::setValue);
    connect(&m_session, &ImportSession::previewed, this, &ImportDialog::showPreview);
}

void ImportDialog::reread(const std::function<void(ReadOptions &)> &correct)
{
    ReadOptions corrected = options();
    correct(corrected);
    m_session.setOptions(corrected);
}

void ImportDialog::keyDrafts()
{
    const ImportPreview &preview = m_session.preview();
    auto *dialog = new KeyDialog(preview.read.bank.questions, preview.drafts, options().keys,
                                 m_ui->questions->currentIndex().row(), m_typesetter, this);
    connect(dialog, &QDialog::finished, this, [this, dialog] {
        m_ui->questions->setFocus();
        if (dialog->keys() != options().keys)
            reread([dialog](ReadOptions &read) { read.keys = dialog->keys(); });
    });
    present(dialog);
}

void ImportDialog::finish()
{
    const std::optional<ImportPlan> &plan = m_session.preview().plan;
    if (!plan || plan->changedCount() == 0) {
        accept();
        return;
    }
    auto *dialog = new ChangesDialog(plan->changed(), m_typesetter, this);
    present(dialog, [this, dialog] {
        m_whenChanged = dialog->choices();
        accept();
    });
}

void ImportDialog::showBusy(bool isBusy)
{
    m_ui->keyDrafts->setEnabled(!isBusy);
    m_ui->progress->setValue(0);
    m_ui->progress->setVisible(isBusy);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
}

void ImportDialog::showPreview()
{
    const ImportPreview &preview = m_session.preview();
    const ReadResult &read = preview.read;
    if (read.failure && triesLikeliestChoice(*read.failure))
        return;
    showBusy(false);
    showLayout(read);
    showQuestions(preview);
    m_problems.setProblems(read.problems);
    m_ui->problems->setVisible(!read.problems.isEmpty());
    showOutcome(preview);
}

// The first time only: after that the choice is the user's.
bool ImportDialog::triesLikeliestChoice(const ReadFailure &failure)
{
    if (failure.cause == ReadFailure::Cause::NeedsPairStyle && !std::exchange(m_mayBePairs, true)) {
        reread([](ReadOptions &read) { read.pairs = PairStyle::Choice; });
        return true;
    }
    if (failure.cause != ReadFailure::Cause::NeedsEncoding || !m_encodingNote.isEmpty())
        return false;
    m_encodingNote = tr("This file is not in UTF-8. If letters look wrong below, choose another encoding.");
    if (!options().encoding.isEmpty())
        return false;
    reread([](ReadOptions &read) { read.encoding = usualEncoding(QLocale()); });
    return true;
}

void ImportDialog::showLayout(const ReadResult &read)
{
    m_ui->encodingChoice->setVisible(read.isText && !m_session.source().path.isEmpty());
    m_ui->encoding->setCurrentIndex(
        m_ui->encoding->findData(options().encoding, Qt::UserRole, Qt::MatchFixedString));
    const TableLayout table = read.table.value_or(TableLayout());
    m_ui->answerStyleChoice->setVisible(read.table && !options().pairs);
    m_ui->columns->setVisible(read.table && !options().pairs);
    m_ui->separatorChoice->setVisible(table.separator.has_value());
    m_ui->separator->setCurrentIndex(m_ui->separator->findData(table.separator.value_or(u',')));
    m_ui->hasHeader->setChecked(table.hasHeader);
    m_ui->columns->setTable(table);
    m_ui->answerStyle->setCurrentIndex(
        table.answerStyles.size() == 1 ? static_cast<int>(table.answerStyles.first()) : -1);
    if (table.answerStyles.size() > 1)
        m_ui->answerStyle->setFocus();
    showPairChoices(read);
    m_ui->source->setVisible(!read.source.isEmpty());
    m_ui->source->setSource(read.source, options().examples);
}

void ImportDialog::showPairChoices(const ReadResult &read)
{
    const std::optional<PairStyle> style = options().pairs;
    const bool hasTwoColumns = read.table && read.table->firstRows.value(0).size() == 2;
    m_mayBePairs = m_mayBePairs || style || hasTwoColumns || !read.firstPairs.isEmpty();
    m_ui->pairStyleChoice->setVisible(m_mayBePairs);
    m_ui->pairStyle->setCurrentIndex(style ? static_cast<int>(*style) + 1 : 0);
    m_ui->directionChoice->setVisible(style && !read.firstPairs.isEmpty());
    const auto side = [&](int column) {
        return fontMetrics().elidedText(read.firstPairs.value(0).value(column).simplified(), Qt::ElideRight,
                                        fontMetrics().height() * 6);
    };
    for (const int asked : {0, 1})
        m_ui->direction->setItemText(asked, tr("%1 → %2").arg(side(asked), side(1 - asked)));
    m_ui->direction->setCurrentIndex(options().reversesPairs ? 1 : 0);
}

void ImportDialog::showQuestions(const ImportPreview &preview)
{
    using enum IncomingQuestionsModel::Column;
    QTableView *table = m_ui->questions;
    const int top = table->verticalScrollBar()->value();
    m_questions.setQuestions(preview.read.bank.questions);
    table->verticalHeader()->setDefaultSectionSize(fontMetrics().height()
                                                   * (m_questions.hasFormulas() ? 5 : 3) / 2);
    table->verticalScrollBar()->setValue(top);
    selectQuestion(m_ui->source->question());
    // Beside the source there is room for little more than a question and its answer.
    const bool isNarrow = !preview.read.source.isEmpty();
    for (const auto column : {KindColumn, LevelColumn, CategoryColumn})
        table->setColumnHidden(column, !m_questions.isUsed(column) || (isNarrow && column != KindColumn));
    table->setColumnHidden(OthersColumn, isNarrow || !m_questions.isUsed(OthersColumn));
    table->resizeColumnToContents(KindColumn);

    const auto unkeyed = std::ranges::count_if(
        preview.drafts, [this](const KeyableDraft &draft) { return !options().keys.contains(draft.name); });
    m_ui->drafts->setText(unkeyed > 0 ? tr("%Ln draft(s) with no answer", nullptr, static_cast<int>(unkeyed))
                          : preview.drafts.isEmpty() ? tr("What will come in")
                                                     : tr("No answer is missing now"));
    m_ui->keyDrafts->setVisible(!preview.drafts.isEmpty());
    // The two tables begin level with each other, with or without that button.
    m_ui->drafts->setMinimumHeight(m_ui->keyDrafts->sizeHint().height());
    m_ui->drafts->setVisible(isNarrow || !preview.drafts.isEmpty());
}

void ImportDialog::selectQuestion(int question)
{
    m_ui->questions->setCurrentIndex(m_questions.index(question, 0));
}

void ImportDialog::showOutcome(const ImportPreview &preview)
{
    const ReadResult &read = preview.read;
    const auto count = [](qsizetype number) { return static_cast<int>(number); };
    QStringList sentences;
    if (read.failure) {
        sentences.append(describe(windowTitle(), *read.failure));
    } else {
        sentences.append(tr("%Ln question(s) found.", nullptr, count(read.bank.questions.size())));
        if (!read.problems.isEmpty())
            sentences.append(tr("%Ln problem(s), listed below.", nullptr, count(read.problems.size())));
        if (preview.plan && preview.destination != 0) {
            sentences.append(tr("New: %L1. Changed: %L2. Already in the bank: %L3.")
                                 .arg(preview.plan->newCount())
                                 .arg(preview.plan->changedCount())
                                 .arg(preview.plan->unchangedCount()));
            if (const int missing = count(preview.plan->missingCount()); missing > 0)
                sentences.append(
                    tr("%Ln question(s) that the file no longer has will stay.", nullptr, missing));
        }
        if (!m_encodingNote.isEmpty())
            sentences.append(m_encodingNote);
    }
    m_ui->summary->setText(sentences.join(u' '));
    announce(m_ui->summary, m_ui->summary->text());
    m_ui->destination->setCurrentIndex(std::max(0, m_ui->destination->findData(preview.destination)));
    m_ui->title->setVisible(preview.destination == 0);
    if (!m_ui->title->isModified())
        m_ui->title->setText(read.bank.title);
    if (preview.plan)
        m_ui->buttons->button(QDialogButtonBox::Ok)
            ->setText(preview.plan->changedCount() > 0 ? tr("Review the changes…") : tr("Import"));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(!read.failure && !read.bank.questions.isEmpty());
}

Change ImportDialog::change() const
{
    ImportPlan plan = *m_session.preview().plan;
    if (const QString title = m_ui->title->text().simplified();
        m_session.preview().destination == 0 && !title.isEmpty())
        plan.setTitle(title);
    return plan.change(m_whenChanged);
}

} // namespace hotseat
