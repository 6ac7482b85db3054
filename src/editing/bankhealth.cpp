#include "editing/bankhealth.h"

#include "editing/bankdocument.h"
#include "editing/editorwording.h"

#include <numeric>

namespace hotseat {

BankHealth::BankHealth(BankDocument &document)
    : m_document(document)
{
    connect(&document, &BankDocument::rearranged, this, &BankHealth::count);
    connect(&document, &BankDocument::edited, this, &BankHealth::count);
}

void BankHealth::count()
{
    LevelCounts counts{};
    QList<Flawed> flawed;
    for (const QuestionSummary &summary : m_document.summaries()) {
        if (summary.flaws)
            flawed.append({summary.key, summary.number, summary.flaws});
        if (!(summary.flaws & (Flaw::Draft | Flaw::Duplicate)))
            ++counts.at(level::isValid(summary.level) ? summary.level : 0);
    }
    m_levelCounts = counts;
    if (flawed != m_flawed) {
        beginResetModel();
        m_flawed = flawed;
        endResetModel();
    }
    Q_EMIT changed();
}

int BankHealth::dealable() const
{
    return std::accumulate(m_levelCounts.begin(), m_levelCounts.end(), 0);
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
