#pragma once

#include "storage/banksource.h"
#include "storage/playerbook.h"

#include <QWidget>

#include <memory>

namespace Ui {
class PlayerRow;
}

namespace hotseat {

/// One row for each player of a new game.
class PlayerList : public QWidget
{
    Q_OBJECT

public:
    explicit PlayerList(QWidget *parent = nullptr);
    ~PlayerList() override;

    /// A row as it is remembered.
    struct Entry {
        QString name;
        QString bankKey; ///< Empty for the game's own bank.
        int extraSeconds = 0;
        std::optional<Avatar> avatar; ///< With none, the row shows the one that goes with its name.

        Player player() const { return {name, extraSeconds != noClock, std::max(0, extraSeconds), avatar}; }
    };
    static constexpr int noClock = -1;

    /// Call this before setEntries().
    void setChoices(const QList<BankSource> &banks, const PlayerBook &book);
    /// There is always at least one row.
    void setEntries(const QList<Entry> &entries);
    /// A name may be empty.
    QList<Entry> entries() const;
    /// What the player of this row is called when nobody types a name.
    static QString standInName(qsizetype row);
    void setHasClock(bool hasClock);
    /// A lesson has none.
    void setHasAvatars(bool hasAvatars);
    bool isFull() const;
    void addPlayer();

Q_SIGNALS:
    void changed();

private:
    struct Row {
        QWidget *widget;
        std::shared_ptr<Ui::PlayerRow> ui;
        std::optional<Avatar> picked;
    };

    void setRowCount(qsizetype count);
    Entry entryAt(qsizetype index) const;
    void setEntry(qsizetype index, const Entry &entry);
    void removeRow(qsizetype index);
    void pickAvatar(qsizetype index);
    void showAvatars();

    QList<Row> m_rows; ///< All eight; those past m_count are hidden.
    qsizetype m_count = 0;
    std::optional<PlayerBook> m_book;
};

} // namespace hotseat
