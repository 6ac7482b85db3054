#include "play/reviewmodel.h"

#include "typeset/typesettext.h"

namespace hotseat {

void ReviewModel::setItems(const QList<ReviewItem> &items)
{
    beginResetModel();
    m_items = items;
    endResetModel();
}

int ReviewModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_items.size());
}

QVariant ReviewModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const ReviewItem &item = m_items[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return item.text.plain();
    case contentRole:
        return QVariant::fromValue(item.text);
    case HeadingRole:
        return QVariant::fromValue(Content(item.heading));
    case AnswerRole:
        return QVariant::fromValue(item.answer);
    case ExplanationRole:
        return QVariant::fromValue(item.explanation);
    case MoodRole:
        return static_cast<int>(item.mood);
    case Qt::AccessibleTextRole:
        return QStringList{item.heading, item.text.plain(), item.answer.plain(), item.explanation.plain()}
            .join(u'\n');
    default:
        return {};
    }
}

} // namespace hotseat
