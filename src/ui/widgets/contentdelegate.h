#pragma once

#include "typeset/typesettext.h"

#include <QStyledItemDelegate>

class QAbstractItemView;

namespace hotseat {

class Typesetter;

/// Paints the emphasis and maths of the cells whose contentRole gives a Content, and others as usual.
/// What a row is too low for is cut to one line and scaled down, or else shows as its plain reading.
class ContentDelegate : public QStyledItemDelegate
{
public:
    /// Without a typesetter, formulas show as their plain reading. The view owns the delegate.
    ContentDelegate(Typesetter *typesetter, QAbstractItemView *view);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    TypesetText textOf(const QModelIndex &index) const;
    QRect textBox(const QStyleOptionViewItem &cell) const;

    Typesetter *m_typesetter;
    QAbstractItemView *m_view;
    mutable bool m_awaitsFormulas = false;
};

} // namespace hotseat
