#include "formats/markup/markupnode.h"

#include "formats/sizelimits.h"

namespace hotseat {

namespace {

QString localName(QStringView name)
{
    return name.sliced(name.indexOf(u':') + 1).toString().toLower();
}

} // namespace

const MarkupNode &MarkupNode::operator[](QStringView wanted) const
{
    static const MarkupNode none;
    const auto found =
        std::ranges::find_if(children, [&](const MarkupNode &child) { return child.name == wanted; });
    return found == children.end() ? none : *found;
}

QString MarkupNode::allText() const
{
    QString all = text;
    for (const MarkupNode &child : children)
        all += child.allText();
    return all;
}

bool MarkupTreeBuilder::spend(qsizetype size)
{
    m_size += size;
    m_isOverLimit |= m_size > 2 * limits::textLength || std::ssize(m_open) > limits::nesting;
    return !m_isOverLimit;
}

void MarkupTreeBuilder::open(QStringView name, const QHash<QString, QString> &attributes)
{
    if (!spend(1))
        return;
    m_open.push_back({localName(name)});
    for (auto attribute = attributes.begin(); attribute != attributes.end(); ++attribute)
        m_open.back().attributes.insert(localName(attribute.key()), *attribute);
}

void MarkupTreeBuilder::close(QStringView name)
{
    const QString wanted = localName(name);
    for (size_t level = m_open.size() - 1; level > 0; --level) {
        if (m_open[level].name != wanted)
            continue;
        while (m_open.size() > level)
            closeInnermost();
        return;
    }
}

void MarkupTreeBuilder::closeInnermost()
{
    m_open[m_open.size() - 2].children.push_back(std::move(m_open.back()));
    m_open.pop_back();
}

void MarkupTreeBuilder::addText(QStringView text)
{
    if (!text.isEmpty() && spend(text.trimmed().size() + 1))
        m_open.back().children.push_back({.text = text.toString()});
}

MarkupNode MarkupTreeBuilder::take()
{
    while (!isComplete())
        closeInnermost();
    return m_isOverLimit || m_open[0].children.empty() ? MarkupNode() : std::move(m_open[0].children[0]);
}

} // namespace hotseat
