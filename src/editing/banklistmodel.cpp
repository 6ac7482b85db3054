#include "editing/banklistmodel.h"

#include "editing/questionmime.h"

#include <QFont>

namespace hotseat {

void BankListModel::setBanks(const QList<BankRecord> &banks)
{
    beginResetModel();
    m_rows.clear();
    for (const BankRecord &bank : banks)
        m_rows.append({BankSource::inLibrary(bank)});
    QString heading;
    for (const BankSource &bank : BankSource::builtIn()) {
        const QString group = bank.isForeign() ? tr("Other languages") : tr("Built in");
        if (std::exchange(heading, group) != group)
            m_rows.append({.heading = group});
        m_rows.append({bank});
    }
    endResetModel();
}

QModelIndex BankListModel::find(const QString &sourceKey) const
{
    const auto found = std::ranges::find_if(m_rows, [&sourceKey](const Row &row) {
        return row.heading.isEmpty() && row.source.key() == sourceKey;
    });
    return found == m_rows.end() ? QModelIndex() : index(static_cast<int>(found - m_rows.begin()));
}

int BankListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant BankListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const auto &[bank, heading] = m_rows[index.row()];
    const bool isBuiltIn = heading.isEmpty() && bank.kind == BankSource::Kind::BuiltIn;
    if (role == Qt::DisplayRole)
        return heading.isEmpty() ? bank.title : heading;
    if (role == Qt::AccessibleTextRole && isBuiltIn)
        return tr("%1 (built in)").arg(bank.title);
    if (role != Qt::FontRole || isBuiltIn)
        return {};
    QFont font;
    font.setWeight(QFont::DemiBold);
    if (!heading.isEmpty()) {
        font.setCapitalization(QFont::AllUppercase);
        font.setPointSizeF(font.pointSizeF() * 0.8);
    }
    return font;
}

Qt::ItemFlags BankListModel::flags(const QModelIndex &index) const
{
    if (!index.isValid() || !m_rows[index.row()].heading.isEmpty())
        return Qt::NoItemFlags;
    const bool takesQuestions = source(index.row()).kind == BankSource::Kind::Library;
    return QAbstractListModel::flags(index) | (takesQuestions ? Qt::ItemIsDropEnabled : Qt::NoItemFlags);
}

QStringList BankListModel::mimeTypes() const
{
    return {QuestionMime::selectionType(), QuestionMime::type()};
}

// False, so that the view that the drag came from removes nothing by itself.
bool BankListModel::dropMimeData(const QMimeData *data, Qt::DropAction action, int, int,
                                 const QModelIndex &parent)
{
    if (flags(parent).testFlag(Qt::ItemIsDropEnabled))
        Q_EMIT questionsDropped(source(parent.row()), *data, action);
    return false;
}

} // namespace hotseat
