#include "formats/markup/markupnode.h"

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

const MarkupNode &MarkupNode::first(QStringView wanted) const
{
    for (const MarkupNode &child : children) {
        if (const MarkupNode &found = child.name == wanted ? child : child.first(wanted); found.exists())
            return found;
    }
    return (*this)[wanted];
}

QList<const MarkupNode *> MarkupNode::all(QStringView wanted) const
{
    QList<const MarkupNode *> found;
    for (const MarkupNode &child : children) {
        if (child.name == wanted)
            found.append(&child);
        else
            found += child.all(wanted);
    }
    return found;
}

QString
MarkupNode::innerHtml(const std::function<std::optional<QString>(const MarkupNode &)> &replacement) const
{
    QString html;
    for (const MarkupNode &child : children) {
        if (!child.exists()) {
            html += child.text.toHtmlEscaped();
        } else if (const std::optional<QString> other = replacement ? replacement(child) : std::nullopt) {
            html += *other;
        } else {
            html += u'<' + child.name;
            for (auto entry = child.attributes.begin(); entry != child.attributes.end(); ++entry)
                html += QStringLiteral(" %1=\"%2\"").arg(entry.key(), entry->toHtmlEscaped());
            html += QStringLiteral(">%1</%2>").arg(child.innerHtml(replacement), child.name);
        }
    }
    return html;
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
    m_isOverLimit |=
        m_size > m_largest || ++m_nodes > limits::treeNodes || std::ssize(m_open) > limits::nesting;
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
