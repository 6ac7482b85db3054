#include "editing/bankhealth.h"

#include "editing/bankdocument.h"
#include "editing/editorwording.h"

namespace hotseat {

namespace {

qsizetype indexOf(QuestionKind kind)
{
    return std::ranges::find(allKinds, kind) - std::begin(allKinds);
}

} // namespace

BankHealth::BankHealth(BankDocument &document)
    : m_document(document)
{
    connect(&document, &BankDocument::rearranged, this, &BankHealth::count);
    connect(&document, &BankDocument::edited, this, &BankHealth::count);
    connect(&document, &BankDocument::flawsChanged, this, &BankHealth::count);
}

void BankHealth::count()
{
    if (m_document.hasOnlyTop())
        return;
    LevelCounts counts{};
    m_kindCounts = {};
    QList<Flawed> flawed;
    for (const QuestionSummary &summary : m_document.summaries()) {
        if (summary.flaws)
            flawed.append({summary.key, summary.number, summary.flaws});
        if (summary.flaws & (Flaw::Draft | Flaw::Duplicate))
            continue;
        ++counts.at(level::isValid(summary.level) ? summary.level : 0);
        ++m_kindCounts.at(indexOf(summary.kind));
    }
    m_levelCounts = counts;
    if (flawed != m_flawed) {
        beginResetModel();
        m_flawed = flawed;
        endResetModel();
    }
    Q_EMIT changed();
}

int BankHealth::dealable(QuestionKinds kinds) const
{
    int count = 0;
    for (const QuestionKind kind : allKinds)
        count += kinds.testFlag(kind) ? m_kindCounts.at(indexOf(kind)) : 0;
    return count;
}

int BankHealth::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_flawed.size());
}

QVariant BankHealth::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const Flawed &question = m_flawed[index.row()];
    return tr("No. %1: %2").arg(QString::number(question.number), EditorWording::names(question.flaws));
}

} // namespace hotseat
