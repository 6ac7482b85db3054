#include "editing/sourcelinemodel.h"

#include "typeset/tooltip.h"

#include <QColor>
#include <QFont>

namespace hotseat {

QString SourceLineModel::nameOf(SourceLine::Role role)
{
    switch (role) {
    case SourceLine::Role::Prompt:
        return tr("Question");
    case SourceLine::Role::Option:
        return tr("Option");
    case SourceLine::Role::RightOption:
        return tr("✓ Right");
    case SourceLine::Role::Answer:
        return tr("✓ Answer");
    case SourceLine::Role::Explanation:
        return tr("Explanation");
    case SourceLine::Role::Heading:
        return tr("Heading");
    case SourceLine::Role::Unused:
        return tr("✗ Not used");
    }
    Q_UNREACHABLE();
}

void SourceLineModel::setLines(const QList<SourceLine> &lines)
{
    beginResetModel();
    m_lines = lines;
    endResetModel();
}

int SourceLineModel::unusedCount() const
{
    return static_cast<int>(std::ranges::count(m_lines, SourceLine::Role::Unused, &SourceLine::role));
}

int SourceLineModel::rowAt(QList<SourceLine>::const_iterator line) const
{
    return line == m_lines.cend() ? -1 : static_cast<int>(line - m_lines.cbegin());
}

int SourceLineModel::firstRowOfQuestion(int question) const
{
    return question < 0 ? -1 : rowAt(std::ranges::find(m_lines, question, &SourceLine::question));
}

int SourceLineModel::firstRowFromLine(int line) const
{
    return rowAt(std::ranges::find_if(m_lines, [line](const SourceLine &each) { return each.line >= line; }));
}

int SourceLineModel::nextUnusedRow(int row) const
{
    for (int step = 1; step <= rowCount(); ++step) {
        const int next = (row + step) % rowCount();
        if (isUnused(next) && !isUnused(next - 1))
            return next;
    }
    return -1;
}

int SourceLineModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

int SourceLineModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant SourceLineModel::data(const QModelIndex &index, int role) const
{
    constexpr qsizetype longestShown = 1000;
    if (!index.isValid())
        return {};
    const SourceLine &line = m_lines[index.row()];
    const auto text = [&] {
        return index.column() == RoleColumn ? nameOf(line.role) : line.text.left(longestShown).simplified();
    };
    switch (role) {
    case Qt::DisplayRole:
        return text();
    case Qt::ToolTipRole:
        return asToolTip(text());
    case Qt::FontRole: {
        QFont font;
        font.setBold(line.role == SourceLine::Role::Prompt);
        font.setItalic(isUnused(index.row()));
        return font;
    }
    case Qt::BackgroundRole:
        return isUnused(index.row()) ? QColor(0xfff3cd) : QVariant();
    case Qt::ForegroundRole:
        return isUnused(index.row()) ? QColor(0x4d3a00) : QVariant();
    default:
        return {};
    }
}

QVariant SourceLineModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return line(section).line;
    return section == RoleColumn ? tr("Read as") : tr("In the file");
}

} // namespace hotseat
