#include "ui/import/importdialog.h"
#include "ui_importdialog.h"

#include "storage/banksource.h"
#include "ui/import/questiondelegate.h"
#include "ui/widgets/announce.h"

#include <QScreen>

using namespace Qt::StringLiterals;

namespace hotseat {

ImportDialog::ImportDialog(const ImportSource &source, const QString &libraryPath,
                           const QList<BankRecord> &banks, std::optional<BankKey> destination,
                           QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ImportDialog>())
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
    m_ui->questions->setItemDelegate(new QuestionDelegate(nullptr, m_ui->questions));
    m_ui->questions->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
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
    showLayout({});
    m_ui->changedRow->hide();
    m_ui->problems->hide();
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
}

void ImportDialog::connectChoices()
{
    connect(m_ui->encoding, &QComboBox::activated, this, [this] {
        reread([this](ReadOptions &read) { read.encoding = m_ui->encoding->currentData().toString(); });
    });
    connect(m_ui->separator, &QComboBox::activated, this, [this] {
        reread([this](ReadOptions &read) {
            read = {read.encoding, m_ui->separator->currentData().toChar()};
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
    connect(m_ui->problems, &QAbstractItemView::clicked, this, [this](const QModelIndex &index) {
        m_ui->questions->selectRow(m_problems.problem(index.row()).question);
    });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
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

void ImportDialog::showBusy(bool isBusy)
{
    m_ui->progress->setValue(0);
    m_ui->progress->setVisible(isBusy);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
}

void ImportDialog::showPreview()
{
    const ImportPreview &preview = m_session.preview();
    const ReadResult &read = preview.read;
    if (read.failure && read.failure->cause == ReadFailure::Cause::NeedsEncoding
        && m_encodingNote.isEmpty()) {
        m_encodingNote =
            tr("This file is not in UTF-8. If letters look wrong below, choose another encoding.");
        if (options().encoding.isEmpty()) {
            reread([](ReadOptions &corrected) { corrected.encoding = usualEncoding(QLocale()); });
            return;
        }
    }
    showBusy(false);
    showLayout(read);
    m_questions.setQuestions(read.bank.questions);
    // A bank of nothing but choices needs the room for its prompts.
    const auto isChoice = [](const Question &question) { return question.kind == QuestionKind::Choice; };
    m_ui->questions->setColumnHidden(IncomingQuestionsModel::KindColumn,
                                     std::ranges::all_of(read.bank.questions, isChoice));
    m_ui->questions->resizeColumnToContents(IncomingQuestionsModel::KindColumn);
    m_problems.setProblems(read.problems);
    m_ui->problems->setVisible(!read.problems.isEmpty());
    showOutcome(preview);
}

void ImportDialog::showLayout(const ReadResult &read)
{
    m_ui->encodingChoice->setVisible(read.isText && !m_session.source().path.isEmpty());
    m_ui->encoding->setCurrentIndex(
        m_ui->encoding->findData(options().encoding, Qt::UserRole, Qt::MatchFixedString));
    const TableLayout table = read.table.value_or(TableLayout());
    m_ui->tableChoices->setVisible(read.table.has_value());
    m_ui->columns->setVisible(read.table.has_value());
    m_ui->separatorChoice->setVisible(table.separator.has_value());
    m_ui->separator->setCurrentIndex(m_ui->separator->findData(table.separator.value_or(u',')));
    m_ui->hasHeader->setChecked(table.hasHeader);
    m_ui->columns->setTable(table);
    m_ui->answerStyle->setCurrentIndex(
        table.answerStyles.size() == 1 ? static_cast<int>(table.answerStyles.first()) : -1);
    if (table.answerStyles.size() > 1)
        m_ui->answerStyle->setFocus();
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
    m_ui->changedRow->setVisible(preview.plan && preview.plan->changedCount() > 0);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(!read.failure && !read.bank.questions.isEmpty());
}

Change ImportDialog::change() const
{
    ImportPlan plan = *m_session.preview().plan;
    if (const QString title = m_ui->title->text().simplified();
        m_session.preview().destination == 0 && !title.isEmpty())
        plan.setTitle(title);
    return plan.change(static_cast<WhenChanged>(m_ui->changed->currentIndex()));
}

} // namespace hotseat
