#include "ui/quizzes/ruledialog.h"
#include "ui_ruledialog.h"

#include "core/chance.h"
#include "core/rules.h"
#include "editing/editorwording.h"
#include "editing/questiontablemodel.h"
#include "editing/quizdocument.h"
#include "play/showcontext.h"
#include "storage/classes/classbook.h"
#include "ui/desk/deskicon.h"
#include "ui/import/questiondelegate.h"
#include "ui/widgets/announce.h"

#include <QRandomGenerator>

namespace hotseat {

RuleDialog::RuleDialog(const ShowContext &context, const QuizDocument &quiz, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::RuleDialog>())
    , m_folder(context.folder)
    , m_quiz(quiz.quiz())
    , m_banks(quiz.banks())
    , m_seed(QRandomGenerator::global()->generate())
{
    m_ui->setupUi(this);
    m_ui->add->setIcon(deskIcon(Glyph::Add));
    m_ui->pickOthers->setIcon(deskIcon(Glyph::Shuffle));
    m_ui->picked->setItemDelegate(new QuestionDelegate(context.typesetter, m_ui->picked));
    m_ui->count->setMaximum(longestQuiz);
    listChoices();
    for (const QComboBox *source : {m_ui->bank, m_ui->missedBy, m_ui->period})
        connect(source, &QComboBox::currentIndexChanged, this, &RuleDialog::fillPool);
    for (const QComboBox *filter : {m_ui->category, m_ui->level})
        connect(filter, &QComboBox::currentIndexChanged, this, &RuleDialog::pick);
    // Enter reports the same number again, and must find the questions still picked.
    connect(m_ui->count, &QSpinBox::valueChanged, this,
            [this, last = m_ui->count->value()](int count) mutable {
                if (std::exchange(last, count) != count)
                    pick();
            });
    connect(m_ui->words, &QLineEdit::textChanged, this, &RuleDialog::pick);
    connect(m_ui->pickOthers, &QAbstractButton::clicked, this, [this] {
        ++m_seed;
        pick();
    });
    connect(m_ui->add, &QAbstractButton::clicked, this, &QDialog::accept);
    connect(m_ui->cancel, &QAbstractButton::clicked, this, &QDialog::reject);
    m_ui->count->setFocus();
    m_ui->count->selectAll();
    fillPool();
}

RuleDialog::~RuleDialog() = default;

void RuleDialog::listChoices()
{
    m_ui->bank->addItem(tr("Any bank"));
    for (const BankSource &bank : std::as_const(m_banks))
        m_ui->bank->addItem(bank.title, bank.key());
    m_ui->category->addItem(tr("Any category"));
    m_ui->level->addItem(tr("Any level"), QPoint(0, level::highest));
    for (const int middle : {level::easy, level::medium, level::hard})
        m_ui->level->addItem(EditorWording::level(middle),
                             QPoint(middle - level::perTier / 2, middle + level::perTier / 2));
    m_ui->missedBy->addItem(tr("Missed or not"));
    const Result<QList<ClassList>> classes = ClassBook(m_folder).lists();
    for (const ClassList &list : classes ? *classes : QList<ClassList>()) {
        if (!list.isArchived)
            m_ui->missedBy->addItem(list.name, list.id);
    }
    m_ui->missedBy->setEnabled(m_ui->missedBy->count() > 1);
    m_ui->missedBy->setToolTip(classes ? tr("Questions that most of a class got wrong in a lesson.")
                                       : classes.error().message);
    const QDate today = QDate::currentDate();
    m_ui->period->addItem(tr("In the last week"), today.addDays(-7));
    m_ui->period->addItem(tr("In the last month"), today.addMonths(-1));
    m_ui->period->addItem(tr("In the last three months"), today.addMonths(-3));
    m_ui->period->addItem(tr("In the last year"), today.addYears(-1));
    m_ui->period->setCurrentIndex(1);
}

void RuleDialog::fillPool()
{
    const QString classId = m_ui->missedBy->currentData().toString();
    const QString bankKey = m_ui->bank->currentData().toString();
    QList<BankSource> banks = m_banks;
    banks.removeIf([&bankKey](const BankSource &bank) {
        return bankKey.isEmpty() ? bank.isForeign() : bank.key() != bankKey;
    });
    m_ui->period->setEnabled(!classId.isEmpty());
    m_ui->add->setEnabled(false);
    m_ui->verdict->setText(tr("Looking…"));
    m_picking.cancel();
    m_filling.start(
        [folder = m_folder, classId, since = m_ui->period->currentData().toDate().startOfDay(), bankKey,
         banks](const Progress &progress) {
            return classId.isEmpty() ? QuestionPool::inBanks(folder, banks, progress)
                                     : QuestionPool::missedBy(folder, classId, since, bankKey, progress);
        },
        [this](QuestionPool pool) { takePool(std::move(pool)); });
}

void RuleDialog::takePool(QuestionPool pool)
{
    m_pool = std::move(pool);
    const QSignalBlocker quiet(m_ui->category);
    const QString chosen = m_ui->category->currentData().toString();
    QStringList categories = m_pool.categories();
    // It stays chosen, so that the rule does not widen unasked.
    if (!chosen.isEmpty() && !categories.contains(chosen))
        categories.prepend(chosen);
    m_ui->category->clear();
    m_ui->category->addItem(tr("Any category"));
    for (const QString &category : std::as_const(categories))
        m_ui->category->addItem(category, category);
    m_ui->category->setCurrentIndex(static_cast<int>(categories.indexOf(chosen)) + 1);
    pick();
}

void RuleDialog::pick()
{
    if (m_filling.isRunning())
        return;
    const QPoint levels = m_ui->level->currentData().toPoint();
    const PickRule rule{m_ui->count->value(), m_ui->category->currentData().toString(), m_ui->words->text(),
                        levels.x(), levels.y()};
    m_picked.clear();
    m_ui->add->setEnabled(false);
    m_picking.start([pool = m_pool, rule, quiz = m_quiz, chance = Chance(m_seed)](
                        const Progress &) mutable { return pool.pick(rule, quiz, chance); },
                    [this](const QuestionPool::Pick &result) { showPick(result); });
}

void RuleDialog::showPick(const QuestionPool::Pick &result)
{
    m_picked = result.questions;
    const int found = static_cast<int>(m_picked.size());
    const int wanted = m_ui->count->value();
    m_ui->picked->clear();
    for (const Question &question : std::as_const(m_picked)) {
        const Content line = QuestionTableModel::forCell(question.prompt);
        (new QListWidgetItem(line.plain(), m_ui->picked))->setData(contentRole, QVariant::fromValue(line));
    }
    m_ui->verdict->setText(
        found == 0 ? tr("No question fits this rule.")
        : found < wanted
            ? tr("Only %Ln question(s) of the %L1 that you asked for.", nullptr, found).arg(wanted)
            : tr("%L1 of %Ln question(s) that fit", nullptr, result.fitting).arg(found));
    QStringList details = m_pool.problems.mid(0, 2);
    if (found < wanted)
        details.append(tr("Loosen the rule to find more."));
    if (result.alreadyHeld > 0)
        details.append(tr("The quiz already has %Ln more that fit.", nullptr, result.alreadyHeld));
    m_ui->detail->setText(details.join(u' '));
    m_ui->add->setText(tr("Add %Ln question(s)", nullptr, found));
    m_ui->add->setEnabled(found > 0);
    m_ui->pickOthers->setEnabled(result.fitting > found);
    announce(m_ui->verdict, m_ui->verdict->text());
}

} // namespace hotseat
