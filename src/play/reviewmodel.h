#pragma once

#include "play/resultscene.h"

#include <QAbstractListModel>

namespace hotseat {

class ReviewModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// The display role is the item's text.
    enum Role { HeadingRole = Qt::UserRole, AnswerRole, ExplanationRole, MoodRole };

    using QAbstractListModel::QAbstractListModel;

    void setItems(const QList<ReviewItem> &items);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

private:
    QList<ReviewItem> m_items;
};

} // namespace hotseat
