#pragma once

#include "editing/questiontablemodel.h"
#include "ui/widgets/contentdelegate.h"

#include <QApplication>

namespace hotseat {

/// Sets a cell's text in its own direction, and puts a warning sign in front of a question with a flaw.
class QuestionDelegate : public ContentDelegate
{
public:
    using ContentDelegate::ContentDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        ContentDelegate::initStyleOption(option, index);
        if (std::ranges::any_of(std::as_const(option->text),
                                [](QChar character) { return character.isLetter(); }))
            option->direction = option->text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight;
        if (index.data(QuestionTableModel::FlawsRole).toInt() == 0)
            return;
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->icon = QApplication::style()->standardIcon(QStyle::SP_MessageBoxWarning);
    }
};

} // namespace hotseat
