#include "ui/import/changesdialog.h"
#include "ui_changesdialog.h"

#include "ui/import/questiondelegate.h"

namespace hotseat {

ChangesDialog::ChangesDialog(const QList<ImportPlan::Changed> &changed, Typesetter *typesetter,
                             QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ChangesDialog>())
    , m_pairs(changed)
{
    m_ui->setupUi(this);
    resize(parent->window()->size());
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Import"));
    m_ui->buttons->button(QDialogButtonBox::Cancel)->setText(tr("Back"));
    m_ui->sheet->setTypesetter(typesetter);
    m_ui->pairs->setModel(&m_pairs);
    m_ui->pairs->setItemDelegate(new QuestionDelegate(typesetter, m_ui->pairs));
    m_ui->pairs->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 2);
    m_ui->pairs->horizontalHeader()->setSectionResizeMode(ChangedQuestionsModel::PromptColumn,
                                                          QHeaderView::Stretch);
    m_ui->pairs->setColumnWidth(ChangedQuestionsModel::DifferenceColumn, width() / 4);
    m_ui->pairs->setColumnWidth(ChangedQuestionsModel::ChoiceColumn, width() / 6);

    m_ui->choices->setId(m_ui->replace, static_cast<int>(WhenChanged::Update));
    m_ui->choices->setId(m_ui->keepOld, static_cast<int>(WhenChanged::Skip));
    m_ui->choices->setId(m_ui->keepBoth, static_cast<int>(WhenChanged::Add));
    connect(m_ui->choices, &QButtonGroup::idClicked, this, [this](int choice) {
        m_pairs.choose(currentRow(), currentRow(), static_cast<WhenChanged>(choice));
    });
    // With these the focus stays in the list, so that the arrows go on to the next pair.
    for (const auto &[key, button] :
         {std::pair{Qt::Key_1, m_ui->replace}, {Qt::Key_2, m_ui->keepOld}, {Qt::Key_3, m_ui->keepBoth}})
        addAction(button->text(), QKeySequence(key), button, &QAbstractButton::click);
    connect(m_ui->forAll, &QAbstractButton::clicked, this,
            [this] { m_pairs.choose(0, m_pairs.rowCount() - 1, choices()[currentRow()]); });
    connect(m_ui->pairs->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ChangesDialog::showPair);
    connect(&m_pairs, &QAbstractItemModel::dataChanged, this, &ChangesDialog::showTally);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_ui->forAll->setVisible(changed.size() > 1);
    m_ui->pairs->selectRow(0);
    m_ui->pairs->setFocus();
    showTally();
}

ChangesDialog::~ChangesDialog() = default;

int ChangesDialog::currentRow() const
{
    return std::max(0, m_ui->pairs->currentIndex().row());
}

void ChangesDialog::showPair()
{
    const Rewrite &pair = m_pairs.pair(currentRow());
    m_ui->sheet->setQuestions({pair.before, pair.after});
    m_ui->sheet->setHorizontalHeaderLabels({tr("Old, in the bank"), tr("New, from the file")});
    m_ui->choices->button(static_cast<int>(choices()[currentRow()]))->setChecked(true);
}

void ChangesDialog::showTally()
{
    m_ui->summary->setText(tr("Changed in the file: %L1. To be replaced in the bank: %L2.")
                               .arg(m_pairs.rowCount())
                               .arg(choices().count(WhenChanged::Update)));
}

} // namespace hotseat
