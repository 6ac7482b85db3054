#include "editing/questiontablemodel.h"

#include "editing/editorwording.h"
#include "editing/questionmime.h"
#include "typeset/typesettext.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr int longestCell = 300;

QBitArray asBits(const QList<QuestionKey> &keys)
{
    QBitArray bits(keys.isEmpty() ? 0 : std::ranges::max(keys) + 1);
    for (const QuestionKey key : keys)
        bits.setBit(key);
    return bits;
}

} // namespace

QuestionTableModel::QuestionTableModel(BankDocument &document)
    : m_document(document)
{
    connect(&document, &BankDocument::aboutToRearrange, this, &QuestionTableModel::beginResetModel);
    connect(&document, &BankDocument::rearranged, this, &QuestionTableModel::rearrange);
    connect(&document, &BankDocument::searchable, this, &QuestionTableModel::search);
    connect(&document, &BankDocument::readable, this, [this] {
        if (!m_rows.empty())
            Q_EMIT dataChanged(index(0, PromptColumn), index(rowCount() - 1, AnswerColumn));
    });
    connect(&document, &BankDocument::edited, this, [this](const QList<QuestionKey> &keys) {
        if (m_searching.isRunning())
            search();
        for (const QuestionKey edited : keys)
            m_texts.remove(edited);
        repaint(keys);
    });
    connect(&document, &BankDocument::flawsChanged, this, &QuestionTableModel::repaint);
}

Content QuestionTableModel::forCell(const Content &content)
{
    const QString line = content.plain().left(longestCell).simplified();
    return content.isRich() && content.plain().size() <= longestCell ? Content(line, content.markup()) : line;
}

// Cell by cell, because a view answers a range by repainting all of itself.
void QuestionTableModel::repaint(const QList<QuestionKey> &keys)
{
    for (const int row : rowsOf(keys)) {
        for (int column = 0; column < ColumnCount; ++column)
            Q_EMIT dataChanged(index(row, column), index(row, column));
    }
}

void QuestionTableModel::rearrange()
{
    m_texts.clear();
    search();
    sortByText();
    arrangeOrder();
    arrangeRows();
    endResetModel();
}

void QuestionTableModel::setFilter(const QuestionFilter &filter)
{
    const QuestionFilter before = std::exchange(m_filter, filter);
    if (before == filter)
        return;
    if (before.words != filter.words)
        search();
    if (isSearching())
        return;
    beginResetModel();
    arrangeRows();
    endResetModel();
}

void QuestionTableModel::setTicked(const Test &isTicked)
{
    m_isTicked = isTicked;
    if (!m_rows.empty())
        Q_EMIT dataChanged(index(0, NumberColumn), index(rowCount() - 1, NumberColumn));
}

void QuestionTableModel::sort(int column, Qt::SortOrder order)
{
    if (column == m_sortColumn && (order == m_sortOrder || column < 0))
        return;
    m_sortColumn = column;
    m_sortOrder = order;
    beginResetModel();
    m_textRanks.clear();
    sortByText();
    arrangeOrder();
    arrangeRows();
    endResetModel();
}

void QuestionTableModel::search()
{
    m_searching.cancel();
    if (!hasWordsToFind()) {
        m_matches.reset();
        return;
    }
    if (!m_document.searchIndex())
        return;
    m_searching.start([index = *m_document.searchIndex(),
                       words = m_filter.words](const Progress &) { return index.find(words); },
                      [this](const QBitArray &matches) {
                          beginResetModel();
                          m_matches = matches;
                          arrangeRows();
                          endResetModel();
                      });
}

void QuestionTableModel::sortByText()
{
    m_sorting.cancel();
    if ((m_sortColumn != PromptColumn && m_sortColumn != AnswerColumn) || !m_document.isLoaded())
        return;
    const TextOrder order = m_sortColumn == PromptColumn ? TextOrder::Prompt : TextOrder::Answer;
    m_sorting.start(
        [where = m_document.location(), order](const Progress &progress) {
            return Library::with(where.libraryPath, [&](Library &library) {
                return library.sorted(where.bank, order, progress);
            });
        },
        [this](const Result<QList<QuestionKey>> &keys) {
            if (!keys && isLibraryInUse(keys.error())) {
                sortByText();
                return;
            }
            if (!keys) {
                Q_EMIT m_document.failed(keys.error().message);
                return;
            }
            beginResetModel();
            m_textRanks.clear();
            for (int rank = 0; const QuestionKey key : *keys)
                m_textRanks.insert(key, rank++);
            arrangeOrder();
            arrangeRows();
            endResetModel();
        });
}

void QuestionTableModel::arrangeOrder()
{
    const QList<QuestionSummary> &summaries = m_document.summaries();
    m_order.clear();
    for (int index = 0; const QuestionSummary &question : summaries)
        m_order.emplace_back(index++, question.key);
    if (m_sortColumn < 0)
        return;
    QHash<QString, int> categoryRanks;
    for (int rank = 0;
         const QString &category : m_sortColumn == CategoryColumn ? m_document.categories() : QStringList())
        categoryRanks.insert(category, ++rank);
    std::vector<int> ranks;
    ranks.reserve(summaries.size());
    for (const QuestionSummary &question : summaries) {
        const int rank = m_sortColumn == NumberColumn     ? question.number
                         : m_sortColumn == KindColumn     ? static_cast<int>(question.kind)
                         : m_sortColumn == LevelColumn    ? question.level
                         : m_sortColumn == CategoryColumn ? categoryRanks.value(question.category)
                                                          : m_textRanks.value(question.key);
        ranks.push_back(m_sortOrder == Qt::AscendingOrder ? rank : -rank);
    }
    std::ranges::stable_sort(m_order, {}, [&ranks](const auto &placed) { return ranks[placed.first]; });
}

void QuestionTableModel::arrangeRows()
{
    const QList<QuestionSummary> &summaries = m_document.summaries();
    const bool asksOnlyForWords = m_filter == QuestionFilter{m_filter.words};
    const auto passes = [this](const QuestionSummary &question) {
        return question.level >= m_filter.lowestLevel && question.level <= m_filter.highestLevel
               && (!m_filter.flaws || question.flaws & m_filter.flaws)
               && (!m_filter.category || question.category == *m_filter.category);
    };
    m_rows.clear();
    for (const auto &[index, key] : m_order) {
        if ((!m_matches || (key < m_matches->size() && m_matches->testBit(key)))
            && (asksOnlyForWords || passes(summaries[index])))
            m_rows.push_back(index);
    }
}

QList<int> QuestionTableModel::rowsOf(const QList<QuestionKey> &keys) const
{
    const QBitArray wanted = asBits(keys);
    QList<int> rows;
    for (int row = 0; row < rowCount() && rows.size() < keys.size(); ++row) {
        if (key(row) < wanted.size() && wanted.testBit(key(row)))
            rows.append(row);
    }
    return rows;
}

int QuestionTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int QuestionTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

Content QuestionTableModel::cell(int row, int column) const
{
    const QuestionSummary &question = summary(row);
    if (column == NumberColumn)
        return QString::number(question.number) + (m_isTicked && m_isTicked(question) ? u" ✓"_s : QString());
    if (column == KindColumn)
        return EditorWording::shortName(question.kind);
    if (column == LevelColumn)
        return EditorWording::level(question.level);
    if (column == CategoryColumn)
        return question.category;
    if (!m_texts.contains(question.key)) {
        const Result<Question> text = m_document.question(question.key);
        if (!text)
            return isLibraryInUse(text.error()) ? u"…"_s : text.error().message;
        m_texts.insert(question.key, new std::pair(forCell(text->prompt), forCell(text->answerText())));
    }
    return column == PromptColumn ? m_texts[question.key]->first : m_texts[question.key]->second;
}

QVariant QuestionTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Flaws flaws = index.column() == PromptColumn ? summary(index.row()).flaws : Flaws();
    if (role == Qt::DisplayRole)
        return cell(index.row(), index.column()).plain();
    if (role == contentRole)
        return QVariant::fromValue(cell(index.row(), index.column()));
    if (role == FlawsRole)
        return flaws.toInt();
    if (flaws && (role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole))
        return EditorWording::names(flaws);
    return {};
}

QVariant QuestionTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    //: "No." is short for number.
    return QStringList{tr("No."), tr("Question"), tr("Answer"), tr("Kind"), tr("Level"), tr("Category")}
        .value(section);
}

Qt::ItemFlags QuestionTableModel::flags(const QModelIndex &index) const
{
    if (index.isValid())
        return QAbstractTableModel::flags(index) | Qt::ItemIsDragEnabled;
    return isInBankOrder() && m_document.isEditable() ? Qt::ItemIsDropEnabled : Qt::NoItemFlags;
}

QStringList QuestionTableModel::mimeTypes() const
{
    return {QuestionMime::selectionType()};
}

// Inside the window, a drag works whether or not it carries its questions.
QMimeData *QuestionTableModel::mimeData(const QModelIndexList &indexes) const
{
    QMap<int, QuestionKey> keysByRow;
    for (const QModelIndex &dragged : indexes)
        keysByRow.insert(dragged.row(), key(dragged.row()));
    const Result<QList<Question>> questions =
        keysByRow.size() <= QuestionMime::mostQuestions ? m_document.questions(keysByRow.values()) : Error();
    auto *carried = new QuestionMime(questions ? *questions : QList<Question>());
    carried->setData(QuestionMime::selectionType(), {});
    return carried;
}

bool QuestionTableModel::dropMimeData(const QMimeData *, Qt::DropAction, int row, int, const QModelIndex &)
{
    Q_EMIT draggedTo(row < 0 ? rowCount() : row);
    return false;
}

} // namespace hotseat
