#include "play/laddermodel.h"

#include <QLocale>

namespace hotseat {

namespace {

constexpr int longestWords = 60;

/// Takes "1,000", "1 000" and "1000" alike, but not "1.5", which is no whole number in any language.
std::optional<Money> wholeNumber(const QString &typed)
{
    static const QRegularExpression shape(
        QStringLiteral(R"(^\D*?(\d+|\d{1,3}([^\d\p{L}]\d{2,3})*[^\d\p{L}]\d{3})\D*$)"),
        QRegularExpression::UseUnicodePropertiesOption);
    const QString digits = shape.match(typed).captured(1);
    Money number = 0;
    for (const QChar digit : digits) {
        if (digit.isDigit() && number <= highestPrize)
            number = 10 * number + digit.digitValue();
    }
    return number > 0 && number <= highestPrize && !typed.contains(u'-') ? std::optional(number)
                                                                         : std::nullopt;
}

} // namespace

void LadderModel::load(const Rules &rules)
{
    beginResetModel();
    m_rungs.clear();
    for (int rung = 1; rung <= rules.ladder.height(); ++rung) {
        m_rungs.append({rules.ladder.prize(rung), rules.prizeWords.value(rung - 1),
                        rules.ladder.isSafeHaven(rung), rules.seconds.value(rung - 1, Rung().seconds)});
    }
    m_height = rules.ladder.height();
    m_kind = rules.prizeKind;
    endResetModel();
}

void LadderModel::store(Rules &rules) const
{
    rules.ladder = {};
    rules.prizeWords.clear();
    rules.seconds.clear();
    rules.prizeKind = m_kind;
    for (int number = 1; const Rung &rung : m_rungs.first(m_height)) {
        rules.ladder.prizes.append(m_kind == PrizeKind::Words ? number : rung.prize);
        if (m_kind == PrizeKind::Words)
            rules.prizeWords.append(rung.words);
        if (rung.isSafe)
            rules.ladder.safeHavens.append(number);
        rules.seconds.append(rung.seconds);
        ++number;
    }
}

void LadderModel::setHeight(int rungs)
{
    beginResetModel();
    while (m_rungs.size() < rungs)
        m_rungs.append(
            {.prize = std::min(2 * m_rungs.last().prize, highestPrize), .seconds = m_rungs.last().seconds});
    m_height = rungs;
    endResetModel();
}

void LadderModel::setPrizeKind(PrizeKind kind)
{
    beginResetModel();
    m_kind = kind;
    endResetModel();
}

int LadderModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_height;
}

int LadderModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LadderModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Rung &rung = m_rungs[index.row()];
    if (index.column() == SafeColumn)
        return role == Qt::CheckStateRole ? QVariant(rung.isSafe ? Qt::Checked : Qt::Unchecked) : QVariant();
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    if (index.column() == SecondsColumn)
        return rung.seconds;
    return m_kind == PrizeKind::Words ? rung.words : QLocale().toString(rung.prize);
}

bool LadderModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!index.isValid() || role != (index.column() == SafeColumn ? Qt::CheckStateRole : Qt::EditRole))
        return false;
    Rung &rung = m_rungs[index.row()];
    if (index.column() == SafeColumn)
        rung.isSafe = value.toInt() == Qt::Checked;
    else if (index.column() == SecondsColumn)
        rung.seconds = std::clamp(value.toInt(), 1, longestClock);
    else if (m_kind == PrizeKind::Words)
        rung.words = value.toString().simplified().left(longestWords);
    else // A prize of 0 is refused when the rules are saved, with a message that names the rung.
        rung.prize = wholeNumber(value.toString()).value_or(0);
    Q_EMIT dataChanged(index, index);
    return true;
}

QVariant LadderModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return QAbstractTableModel::headerData(section, orientation, role);
    return QStringList{tr("Prize"), tr("Safe haven"), tr("Seconds")}.value(section);
}

Qt::ItemFlags LadderModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    return QAbstractTableModel::flags(index)
           | (index.column() == SafeColumn ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

} // namespace hotseat
