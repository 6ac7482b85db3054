#pragma once

#include <QHash>
#include <QString>

#include <vector>

namespace hotseat {

/// An element of an equation, from XML or from HTML. Names are in lower case, without their prefixes.
struct MarkupNode {
    QString name; ///< Empty for text.
    QHash<QString, QString> attributes;
    QString text;
    std::vector<MarkupNode> children;

    /// The first child of this name, or else an empty node.
    const MarkupNode &operator[](QStringView wanted) const;
    bool exists() const { return !name.isEmpty(); }
    /// All the text inside it.
    QString allText() const;
};

/// Makes a tree of tags, which need not be balanced.
class MarkupTreeBuilder
{
public:
    void open(QStringView name, const QHash<QString, QString> &attributes);
    void close(QStringView name);
    void addText(QStringView text);
    /// Whether the first element has ended.
    bool isComplete() const { return m_open.size() == 1; }
    /// The first element; an empty node when it is larger or deeper than any question can be.
    MarkupNode take();

private:
    bool spend(qsizetype size);
    void closeInnermost();

    std::vector<MarkupNode> m_open{MarkupNode()};
    qsizetype m_size = 0;
    bool m_isOverLimit = false;
};

} // namespace hotseat
