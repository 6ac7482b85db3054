#pragma once

#include "formats/sizelimits.h"

#include <QHash>
#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace hotseat {

/// A small element, such as an equation or a slide, from XML or from HTML. Names are in lower case, without
/// their prefixes.
struct MarkupNode {
    QString name; ///< Empty for text.
    QHash<QString, QString> attributes;
    QString text;
    std::vector<MarkupNode> children;

    /// The first child of this name, or else an empty node.
    const MarkupNode &operator[](QStringView wanted) const;
    /// The same at any depth.
    const MarkupNode &first(QStringView wanted) const;
    /// The elements of this name at any depth, but not those inside them.
    QList<const MarkupNode *> all(QStringView wanted) const;
    QString attribute(QStringView key) const { return attributes.value(key.toString()); }
    bool exists() const { return !name.isEmpty(); }
    /// All the text inside it.
    QString allText() const;
    /// All that is inside it, with tags. Where `replacement` has a text for an element, that stands for it.
    QString
    innerHtml(const std::function<std::optional<QString>(const MarkupNode &)> &replacement = {}) const;
};

/// Makes a tree of tags, which need not be balanced.
class MarkupTreeBuilder
{
public:
    explicit MarkupTreeBuilder(qsizetype largest = limits::equationSize)
        : m_largest(largest)
    {
    }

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
    qsizetype m_largest;
    qsizetype m_nodes = 0;
    qsizetype m_size = 0;
    bool m_isOverLimit = false;
};

} // namespace hotseat
