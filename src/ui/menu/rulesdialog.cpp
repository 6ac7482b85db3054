#include "ui/menu/rulesdialog.h"
#include "ui_rulesdialog.h"

#include "play/wording.h"
#include "storage/builtins.h"
#include "ui/dialogs/prompts.h"

namespace hotseat {

RulesDialog::RulesDialog(const DataFolder &folder, const QString &startId, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::RulesDialog>())
    , m_book(folder)
{
    m_ui->setupUi(this);
    m_ui->ladder->setModel(&m_ladder);
    m_ui->ladder->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    m_ui->ladder->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_ui->ladder->horizontalHeader()->setSectionResizeMode(LadderModel::PrizeColumn, QHeaderView::Stretch);
    for (QComboBox *outcome : {m_ui->wrongAnswer, m_ui->timeOut})
        outcome->addItems(
            {tr("Out, with the last safe haven"), tr("Out, with the prize so far"), tr("Play goes on")});
    QWidget *before = m_ui->walkAway;
    for (int kind = 0; kind < lifelineKinds; ++kind) {
        m_lifelines.append(new QCheckBox(Wording::name(static_cast<Lifeline>(kind)), this));
        m_ui->lifelines->addWidget(m_lifelines.last(), kind / 2, kind % 2);
        setTabOrder(std::exchange(before, m_lifelines.last()), m_lifelines.last());
    }
    // As in a spreadsheet, Enter goes on to the next row.
    connect(m_ui->ladder->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
            [table = m_ui->ladder](QWidget *, QAbstractItemDelegate::EndEditHint hint) {
                const QModelIndex next = table->currentIndex().siblingAtRow(table->currentIndex().row() + 1);
                if (hint == QAbstractItemDelegate::SubmitModelCache && next.isValid())
                    table->setCurrentIndex(next);
            });
    connect(m_ui->start, &QComboBox::activated, this, &RulesDialog::load);
    connect(m_ui->rungs, &QSpinBox::valueChanged, &m_ladder, &LadderModel::setHeight);
    connect(m_ui->prizeKind, &QComboBox::activated, this, [this](int kind) {
        m_ladder.setPrizeKind(static_cast<PrizeKind>(kind));
        enableFields();
    });
    connect(m_ui->clock, &QAbstractButton::clicked, this, &RulesDialog::enableFields);
    connect(m_ui->remove, &QAbstractButton::clicked, this, &RulesDialog::askToDelete);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &RulesDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Save and use"));
    list(startId);
    m_ui->name->setFocus();
}

RulesDialog::~RulesDialog() = default;

void RulesDialog::list(const QString &chosenId)
{
    QStringList problems;
    m_sets = builtInRules() + m_book.own(&problems);
    m_ui->start->clear();
    for (const Rules &rules : std::as_const(m_sets))
        m_ui->start->addItem(builtInRules(rules.id) ? tr("New, from %1").arg(rules.name) : rules.name,
                             rules.id);
    m_ui->start->setCurrentIndex(std::max(0, m_ui->start->findData(chosenId)));
    load();
    if (!problems.isEmpty())
        m_ui->note->setText(problems.join(u'\n'));
}

const Rules &RulesDialog::start() const
{
    return m_sets[m_ui->start->currentIndex()];
}

void RulesDialog::load()
{
    const Rules &rules = start();
    const QString path = m_book.pathOf(rules);
    m_ladder.load(rules);
    m_ui->name->setText(path.isEmpty() ? tr("Our rules") : rules.name);
    m_ui->name->selectAll();
    m_ui->rungs->setValue(rules.ladder.height());
    m_ui->prizeKind->setCurrentIndex(static_cast<int>(rules.prizeKind));
    m_ui->currency->setEditText(rules.currency);
    m_ui->draw->setCurrentIndex(static_cast<int>(rules.draw));
    m_ui->wrongAnswer->setCurrentIndex(static_cast<int>(rules.onWrongAnswer));
    m_ui->clock->setChecked(!rules.seconds.isEmpty());
    m_ui->timeOut->setCurrentIndex(static_cast<int>(rules.onTimeOut));
    m_ui->walkAway->setChecked(rules.mayWalkAway);
    m_ui->otherKinds->setChecked(rules.kinds != QuestionKind::Choice);
    for (int kind = 0; kind < lifelineKinds; ++kind)
        m_lifelines[kind]->setChecked(rules.lifelines.contains(static_cast<Lifeline>(kind)));
    m_ui->remove->setEnabled(!path.isEmpty());
    m_ui->note->setText(
        path.isEmpty()
            ? tr("Your rules get a Hall of Fame of their own.")
            : tr("Kept in %1. Other prizes start a new Hall of Fame.").arg(QDir::toNativeSeparators(path)));
    enableFields();
}

void RulesDialog::enableFields()
{
    m_ui->currency->setEnabled(m_ui->prizeKind->currentIndex() == static_cast<int>(PrizeKind::Currency));
    m_ui->timeOut->setEnabled(m_ui->clock->isChecked());
    m_ui->ladder->setColumnHidden(LadderModel::SecondsColumn, !m_ui->clock->isChecked());
}

Rules RulesDialog::edited() const
{
    Rules rules = start();
    m_ladder.store(rules);
    if (const QString name = m_ui->name->text().simplified(); !name.isEmpty())
        rules.name = name;
    rules.currency = m_ui->currency->currentText().simplified();
    rules.draw = static_cast<Draw>(m_ui->draw->currentIndex());
    rules.onWrongAnswer = static_cast<WrongAnswer>(m_ui->wrongAnswer->currentIndex());
    rules.onTimeOut = static_cast<WrongAnswer>(m_ui->timeOut->currentIndex());
    rules.mayWalkAway = m_ui->walkAway->isChecked();
    // A file may list just some kinds, which stay as long as the box does.
    if (m_ui->otherKinds->isChecked() == (rules.kinds == QuestionKind::Choice))
        rules.kinds = m_ui->otherKinds->isChecked() ? everyKind : QuestionKind::Choice;
    rules.suggestedBank.clear();
    if (!m_ui->clock->isChecked())
        rules.seconds.clear();
    rules.lifelines.clear();
    for (int kind = 0; kind < lifelineKinds; ++kind) {
        if (m_lifelines[kind]->isChecked())
            rules.lifelines.append(static_cast<Lifeline>(kind));
    }
    return rules;
}

void RulesDialog::accept()
{
    // A cell that is still being typed in gives up its text with the focus.
    m_ui->buttons->button(QDialogButtonBox::Ok)->setFocus();
    const Result<Rules> saved = m_book.save(edited());
    if (!saved) {
        tell(this, tr("These rules were not saved"), saved.error().message);
        return;
    }
    m_saved = *saved;
    QDialog::accept();
}

void RulesDialog::askToDelete()
{
    const auto remove = [this] {
        if (const MaybeError error = m_book.remove(start()))
            tell(this, windowTitle(), error->message);
        list({});
    };
    ask(this, windowTitle(), tr("Delete the rule set “%1”?").arg(start().name), {{tr("Delete"), remove}});
}

} // namespace hotseat
