#include "ui/editor/questionlist.h"
#include "ui_questionlist.h"

#include "core/level.h"
#include "editing/editorwording.h"
#include "ui/import/questiondelegate.h"

namespace hotseat {

QuestionList::QuestionList(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::QuestionList>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->table);

    const QuestionFilter all;
    m_ui->levelFilter->addItem(tr("All levels"), QPoint(all.lowestLevel, all.highestLevel));
    for (int index = 0; const auto &[name, level] : EditorWording::levelChoices()) {
        const int reach = index >= 1 && index <= 3 ? level::perTier / 2 : 0;
        m_ui->levelFilter->addItem(name, QPoint(level - reach, level + reach));
        ++index;
    }
    m_ui->flawFilter->addItem(tr("All questions"), 0);
    m_ui->flawFilter->addItem(tr("With a problem"), (~Flaws()).toInt());
    for (const Flaw flaw : allFlaws)
        m_ui->flawFilter->addItem(EditorWording::name(flaw), Flaws(flaw).toInt());
    setCategories({});

    connect(m_ui->search, &QLineEdit::textChanged, this, &QuestionList::applyFilter);
    connect(m_ui->search, &QLineEdit::editingFinished, this, &QuestionList::searchLeft);
    connect(m_ui->search, &QLineEdit::returnPressed, m_ui->table, qOverload<>(&QWidget::setFocus));
    for (const QComboBox *filter : {m_ui->categoryFilter, m_ui->levelFilter, m_ui->flawFilter})
        connect(filter, &QComboBox::activated, this, &QuestionList::applyFilter);
    connect(m_ui->table, &QAbstractItemView::activated, this, &QuestionList::activated);
    connect(m_ui->empty, &EmptyState::actionChosen, this, [this] {
        if (m_document->summaries().isEmpty())
            Q_EMIT firstQuestionChosen();
        else
            clearFilters();
    });
}

QuestionList::~QuestionList() = default;

void QuestionList::setDocument(BankDocument &document, Typesetter *typesetter)
{
    m_ui->table->setItemDelegate(new QuestionDelegate(typesetter, m_ui->table));
    m_document = &document;
    m_model = std::make_unique<QuestionTableModel>(document);
    m_ui->table->setModel(m_model.get());
    m_ui->table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 7 / 4);
    QHeaderView *header = m_ui->table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSectionResizeMode(QuestionTableModel::PromptColumn, QHeaderView::Stretch);
    for (int column = 0; const int digits : {7, 0, 13, 8, 9, 11})
        header->resizeSection(column++, digits * fontMetrics().horizontalAdvance(u'0'));
    const int levelWidth =
        fontMetrics().horizontalAdvance(EditorWording::level(level::highest - 1) + QLatin1StringView("00"));
    header->resizeSection(QuestionTableModel::LevelColumn,
                          std::max(levelWidth, header->sectionSize(QuestionTableModel::LevelColumn)));
    m_ui->table->setSortingEnabled(true);
    connect(m_ui->table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &QuestionList::noteSelection);
    connect(m_model.get(), &QAbstractItemModel::modelReset, this, &QuestionList::restoreSelection);
    connect(m_model.get(), &QuestionTableModel::draggedTo, this, &QuestionList::draggedTo,
            Qt::QueuedConnection);
    connect(&document, &BankDocument::rearranged, this, &QuestionList::fitColumns);
    connect(&document, &BankDocument::edited, this, &QuestionList::fitColumns);
}

// A narrow table has no categories. Kinds are shown where a bank has any, there in the place of levels.
void QuestionList::fitColumns()
{
    constexpr int digitsForAll = 80;
    if (!m_document)
        return;
    const bool hasKinds = std::ranges::any_of(m_document->summaries(), [](const QuestionSummary &question) {
        return question.kind != QuestionKind::Choice;
    });
    const bool isCrowded = width() < digitsForAll * fontMetrics().horizontalAdvance(u'0');
    m_ui->table->setColumnHidden(QuestionTableModel::KindColumn, !hasKinds);
    m_ui->table->setColumnHidden(QuestionTableModel::LevelColumn, isCrowded && hasKinds);
    m_ui->table->setColumnHidden(QuestionTableModel::CategoryColumn, isCrowded);
}

void QuestionList::resizeEvent(QResizeEvent *event)
{
    fitColumns();
    QWidget::resizeEvent(event);
}

void QuestionList::addTableActions(const QList<QAction *> &actions)
{
    m_ui->table->addActions(actions);
}

std::optional<QuestionKey> QuestionList::current() const
{
    return m_selection.size() == 1 ? std::optional(m_selection.first()) : std::nullopt;
}

void QuestionList::reveal(const QList<QuestionKey> &keys)
{
    m_toReveal = keys;
    if (!m_document->isLoaded() || keys.isEmpty())
        return;
    m_toReveal.clear();
    if (m_model->isBusy() || (m_model->rowsOf(keys).isEmpty() && m_document->indexOf(keys.first()) >= 0))
        clearFilters();
    if (const QList<int> rows = m_model->rowsOf(keys); !rows.isEmpty())
        select(rows);
}

void QuestionList::showLevel(int level)
{
    m_ui->levelFilter->setCurrentIndex(m_ui->levelFilter->findData(QPoint(level, level)));
    applyFilter();
}

void QuestionList::setCategories(const QStringList &categories)
{
    QComboBox *filter = m_ui->categoryFilter;
    const QVariant chosen = filter->currentData();
    filter->clear();
    filter->addItem(tr("All categories"));
    filter->addItem(tr("No category"), QStringLiteral(""));
    for (const QString &category : categories)
        filter->addItem(category, category);
    filter->setCurrentIndex(chosen.isValid() ? std::max(0, filter->findData(chosen)) : 0);
    if (filter->currentData() != chosen)
        applyFilter();
}

void QuestionList::showAll()
{
    clearFilters();
    sortBy(-1);
}

void QuestionList::sortBy(int column)
{
    m_ui->table->sortByColumn(column, Qt::AscendingOrder);
}

void QuestionList::focusSearch()
{
    m_ui->search->setFocus();
    m_ui->search->selectAll();
}

bool QuestionList::isBeingSearched() const
{
    return m_ui->search->hasFocus() && !m_ui->search->text().isEmpty();
}

void QuestionList::applyFilter()
{
    const QVariant category = m_ui->categoryFilter->currentData();
    const QPoint levels = m_ui->levelFilter->currentData().toPoint();
    m_model->setFilter({m_ui->search->text(),
                        category.isValid() ? std::optional(category.toString()) : std::nullopt, levels.x(),
                        levels.y(), Flaws::fromInt(m_ui->flawFilter->currentData().toUInt())});
}

void QuestionList::clearFilters()
{
    for (QComboBox *filter : {m_ui->categoryFilter, m_ui->levelFilter, m_ui->flawFilter})
        filter->setCurrentIndex(0);
    m_ui->search->clear();
    applyFilter();
}

void QuestionList::noteSelection()
{
    QList<int> rows;
    for (const QItemSelectionRange &range : m_ui->table->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.append(row);
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    QList<QuestionKey> keys;
    for (const int row : std::as_const(rows))
        keys.append(m_model->key(row));
    m_lastRow = rows.value(0);
    if (std::exchange(m_selection, keys) != keys)
        Q_EMIT selectionChanged();
}

void QuestionList::restoreSelection()
{
    const int total = static_cast<int>(m_document->summaries().size());
    m_ui->count->setText(m_document->hasOnlyTop() ? QString()
                         : m_model->rowCount() == total
                             ? tr("%Ln question(s)", nullptr, total)
                             : tr("%L1 of %L2").arg(m_model->rowCount()).arg(total));
    showIfEmpty();
    QList<int> rows = m_model->rowsOf(m_selection);
    // When the selected question is removed, its successor takes its place.
    if (rows.isEmpty() && m_model->rowCount() > 0) {
        const bool isRemoved = !m_selection.isEmpty() && m_document->indexOf(m_selection.first()) < 0;
        rows = {isRemoved ? std::min(m_lastRow, m_model->rowCount() - 1) : 0};
    }
    select(rows);
    if (!m_toReveal.isEmpty() && m_document->isLoaded())
        QTimer::singleShot(0, this, [this] { reveal(QList(m_toReveal)); });
}

void QuestionList::showIfEmpty()
{
    const bool isEmpty = m_document->isLoaded() && m_model->rowCount() == 0 && !m_model->isBusy();
    if (isEmpty && m_document->summaries().isEmpty())
        m_ui->empty->describe(Glyph::Questions, tr("No questions yet"),
                              tr("Type one, paste some from Word or another bank, or drop a file here."),
                              m_ui->table->actions().isEmpty() ? QString() : tr("Type a question"));
    else if (isEmpty)
        m_ui->empty->describe(Glyph::Search, tr("Nothing fits"),
                              tr("No question of this bank passes the search and the filters."),
                              tr("Show all"));
    const bool takesFocusBack = !isEmpty && m_ui->empty->isAncestorOf(window()->focusWidget());
    m_ui->table->setHidden(isEmpty);
    if (takesFocusBack)
        m_ui->table->setFocus();
    m_ui->empty->setVisible(isEmpty);
}

void QuestionList::select(const QList<int> &rows)
{
    QItemSelection selection;
    for (qsizetype first = 0, last = 0; first < rows.size(); first = ++last) {
        while (rows.value(last + 1, -1) == rows[last] + 1)
            ++last;
        selection.select(m_model->index(rows[first], 0),
                         m_model->index(rows[last], m_model->columnCount() - 1));
    }
    const QModelIndex first = m_model->index(rows.value(0, -1), QuestionTableModel::PromptColumn);
    m_ui->table->selectionModel()->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
    m_ui->table->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    m_ui->table->scrollTo(first);
    noteSelection();
}

} // namespace hotseat
