#pragma once

#include "core/game.h"

#include <QAbstractListModel>

namespace hotseat {

/// A finished game, question by question.
class ReviewModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// The display role is the prompt.
    enum Role { HeadingRole = Qt::UserRole, AnswerRole, ExplanationRole, MoodRole };

    using QAbstractListModel::QAbstractListModel;

    void setGame(const Game &game);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

private:
    QString heading(const Turn &turn) const;

    QList<Player> m_players;
    QList<Turn> m_turns;
};

} // namespace hotseat
