#include "teaching/gradebook/marksmodel.h"

#include "teaching/gradebook/gradetables.h"
#include "typeset/tooltip.h"

using namespace Qt::StringLiterals;

namespace hotseat {

void MarksModel::setGradebook(const Gradebook &book, Order order)
{
    beginResetModel();
    m_book = book;
    if (order != Order::ByName) {
        // Those who have no marks come last either way.
        std::ranges::stable_sort(m_book.pupils, {}, [order](const PupilRecord &pupil) {
            const std::optional<double> average = pupil.average();
            return std::pair(!average, average.value_or(0) * (order == Order::LowestFirst ? 1 : -1));
        });
    }
    endResetModel();
}

const PupilRecord *MarksModel::pupilAt(int row) const
{
    return row > 0 && row < rowCount() ? &m_book.pupils[row - 1] : nullptr;
}

const LessonSummary *MarksModel::lessonAt(int column) const
{
    return column > 0 && column < columnCount() ? &m_book.lessons[m_book.lessons.size() - column] : nullptr;
}

int MarksModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_book.pupils.size()) + 1;
}

int MarksModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_book.lessons.size()) + 1;
}

QVariant MarksModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const PupilRecord *pupil = pupilAt(index.row());
    const LessonSummary *lesson = lessonAt(index.column());
    const Attempt *attempt =
        pupil && lesson ? &pupil->attempts[m_book.lessons.size() - index.column()] : nullptr;
    const auto cell = [&] {
        return attempt ? GradeTables::cell(*attempt, lesson->mode)
                       : ReportCell::ofShare(pupil    ? pupil->average()
                                             : lesson ? lesson->shareRight()
                                                      : m_book.average());
    };
    const auto wording = [&] {
        return QStringList{headerData(index.row(), Qt::Vertical).toString(),
                           headerData(index.column(), Qt::Horizontal).toString(),
                           attempt ? GradeTables::wording(*attempt, lesson->mode) : cell().text()}
            .join(u'\n');
    };
    switch (role) {
    case Qt::DisplayRole:
        return cell().text();
    case Qt::AccessibleTextRole:
        return wording();
    case Qt::ToolTipRole:
        return asToolTip(wording());
    case ShareRole:
        return cell().isShare() ? cell().value : QVariant();
    case AbsentRole:
        return attempt && attempt->state == Attempt::State::Absent;
    default:
        return {};
    }
}

QVariant MarksModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    QString text;
    if (orientation == Qt::Vertical) {
        text = pupilAt(section) ? GradeTables::name(*pupilAt(section)) : GradeTables::tr("Class average");
    } else if (const LessonSummary *lesson = lessonAt(section)) {
        text = u"%1, %2, %3"_s.arg(Report::name(lesson->info), Report::name(lesson->mode),
                                   Report::date(lesson->info));
    } else {
        text = GradeTables::tr("Average");
    }
    return role == Qt::ToolTipRole ? asToolTip(text) : text;
}

} // namespace hotseat
