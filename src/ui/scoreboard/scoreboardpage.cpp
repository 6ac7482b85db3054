#include "ui/scoreboard/scoreboardpage.h"
#include "ui_scoreboardpage.h"

#include "play/wording.h"
#include "ui/widgets/showsheet.h"

#include <QKeyEvent>
#include <QShortcut>

namespace hotseat {

ScoreboardPage::ScoreboardPage(const DataFolder &folder, QList<Rules> ruleSets, ShowSheet &sheet,
                               QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ScoreboardPage>())
    , m_sheet(sheet)
    , m_model(folder)
    , m_ruleSets(std::move(ruleSets))
{
    m_ui->setupUi(this);
    m_ui->entries->setModel(&m_model);
    m_ui->entries->setEmptyText(tr("Nobody yet. The seat is waiting for you."));
    for (const Rules &rules : std::as_const(m_ruleSets)) {
        auto *tab = new ShowButton(m_ui->tabs);
        tab->setKind(ShowButton::Tab);
        tab->setLabel(rules.name);
        tab->setCheckable(true);
        tab->setAutoExclusive(true);
        connect(tab, &QAbstractButton::clicked, this, [this, index = m_tabs.size()] { showTab(index); });
        m_ui->tabRow->addWidget(tab);
        m_tabs.append(tab);
    }
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right}) {
        const auto step = [this, key] {
            const bool isForward = (key == Qt::Key_Right) == isLeftToRight();
            showTab((m_tab + (isForward ? 1 : m_tabs.size() - 1)) % m_tabs.size());
        };
        new QShortcut(key, this, step, Qt::WidgetWithChildrenShortcut);
    }

    connect(&m_model, &QAbstractItemModel::modelReset, this, &ScoreboardPage::updateButtons);
    connect(m_ui->entries->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ScoreboardPage::updateButtons);
    connect(m_ui->back, &QAbstractButton::clicked, this, &ScoreboardPage::backChosen);
    connect(m_ui->remove, &QAbstractButton::clicked, this, &ScoreboardPage::askToRemove);
    connect(m_ui->clear, &QAbstractButton::clicked, this, &ScoreboardPage::askToClear);
    connect(m_ui->problems, &QAbstractButton::clicked, this, [this] {
        m_sheet.open({.title = tr("What could not be read"), .details = m_model.problems().join(u"\n\n")});
    });
    setFocusProxy(m_ui->back);
}

ScoreboardPage::~ScoreboardPage() = default;

void ScoreboardPage::open(const QString &rulesId, const QList<FameEntry> &newEntries)
{
    m_newEntriesRules = rulesId;
    m_newEntries = newEntries;
    const auto found = std::ranges::find(std::as_const(m_ruleSets), rulesId, &Rules::id);
    showTab(found == m_ruleSets.cend() ? 0 : found - m_ruleSets.cbegin());
}

void ScoreboardPage::showTab(qsizetype tab)
{
    m_tab = tab;
    m_tabs[tab]->setChecked(true);
    const Rules &rules = m_ruleSets[tab];
    m_model.load(rules, rules.id == m_newEntriesRules ? m_newEntries : QList<FameEntry>());
}

void ScoreboardPage::updateButtons()
{
    const QStringList &problems = m_model.problems();
    m_ui->problem->setText(problems.value(0));
    m_ui->problem->setVisible(!problems.isEmpty());
    m_ui->problems->setLabel(tr("%n problem(s)", nullptr, static_cast<int>(problems.size())));
    m_ui->problems->setVisible(problems.size() > 1);
    m_ui->remove->setEnabled(m_ui->entries->currentIndex().isValid());
    m_ui->clear->setEnabled(m_model.rowCount() > 0);
}

void ScoreboardPage::askToRemove()
{
    const QModelIndex current = m_ui->entries->currentIndex();
    if (!current.isValid())
        return;
    const FameEntry entry = m_model.entry(current.row());
    m_sheet.open({.title = tr("Remove this entry?"),
                  .text = tr("%1, with %2").arg(entry.name, Wording::prize(m_ruleSets[m_tab], entry.prize)),
                  .actions = {{tr("Remove"), [this, entry] { report(m_model.removeEntry(entry)); }},
                              {tr("Keep it")}}});
}

void ScoreboardPage::askToClear()
{
    m_sheet.open(
        {.title = tr("Clear this list?"),
         .text = tr("All entries for %1 will be gone for good.").arg(m_ruleSets[m_tab].name),
         .actions = {{tr("Keep them")}, {tr("Clear the list"), [this] { report(m_model.clear()); }}}});
}

void ScoreboardPage::report(const MaybeError &error)
{
    m_ui->back->setFocus();
    if (error)
        m_sheet.open({.title = tr("The list was not changed"), .text = error->message});
}

void ScoreboardPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        Q_EMIT backChosen();
    else if (event->key() == Qt::Key_Delete)
        askToRemove();
}

} // namespace hotseat
