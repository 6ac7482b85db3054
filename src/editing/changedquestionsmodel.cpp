#include "editing/changedquestionsmodel.h"

#include "editing/questionparts.h"
#include "typeset/typesettext.h"

using namespace Qt::StringLiterals;

namespace hotseat {

ChangedQuestionsModel::ChangedQuestionsModel(QList<ImportPlan::Changed> changed)
    : m_changed(std::move(changed))
    , m_choices(m_changed.size(), WhenChanged::Update)
{
}

void ChangedQuestionsModel::choose(int firstRow, int lastRow, WhenChanged choice)
{
    std::fill(m_choices.begin() + firstRow, m_choices.begin() + lastRow + 1, choice);
    Q_EMIT dataChanged(index(firstRow, ChoiceColumn), index(lastRow, ChoiceColumn));
}

int ChangedQuestionsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_changed.size());
}

int ChangedQuestionsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ChangedQuestionsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != contentRole))
        return {};
    const Content text = cell(index.row(), index.column());
    return role == contentRole ? QVariant::fromValue(text) : text.plain().simplified();
}

Content ChangedQuestionsModel::cell(int row, int column) const
{
    if (column == PromptColumn)
        return pair(row).before.prompt;
    if (column == ChoiceColumn)
        return QStringList{tr("Replace"), tr("Keep the old one"), tr("Keep both")}.value(
            static_cast<int>(m_choices[row]));
    QStringList names;
    for (const QList<QuestionPart> &parts : partsSideBySide({pair(row).before, pair(row).after})) {
        if (const QuestionPart &old = parts.first(); old != parts.last())
            names.append(old.option < 0 ? old.name : tr("Option %1").arg(old.name));
    }
    // A sheet shows a sound by its description alone, so two may look the same.
    return names.isEmpty() ? tr("Sound") : names.join(u", "_s);
}

QVariant ChangedQuestionsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return QAbstractTableModel::headerData(section, orientation, role);
    return QStringList{tr("Question in the bank"), tr("What differs"), tr("What to do")}.value(section);
}

} // namespace hotseat
