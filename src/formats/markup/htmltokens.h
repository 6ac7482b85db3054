#pragma once

#include <QList>
#include <QString>

namespace hotseat {

struct HtmlToken {
    /// A declaration is "<!…>" or "<?…>", which includes Word's "<![if …]>".
    enum class Kind { Text, Start, End, Comment, Declaration };

    Kind kind = Kind::Text;
    QStringView source; ///< All of it but a comment's signs, with entities as written.
    QString name;       ///< A tag's, in lower case.
    QList<std::pair<QStringView, QStringView>> attributes;

    QString attribute(QStringView wanted) const;
    bool closesItself() const { return source.endsWith(u"/>"); }
};

/// Cuts any text into tags and what is between them.
class HtmlTokens
{
public:
    explicit HtmlTokens(QStringView html)
        : m_html(html)
    {
    }

    bool atEnd() const { return m_at >= m_html.size(); }
    qsizetype position() const { return m_at; }
    HtmlToken next();
    /// The text before `end`, in which nothing is a tag. Moves past both.
    QStringView takeUpTo(QStringView end);
    /// Moves to the end of the element that has just started.
    void skipElement(const QString &name);

private:
    QChar peek() const { return atEnd() ? QChar(u'>') : m_html[m_at]; }
    template <typename Predicate>
    QStringView takeWhile(Predicate belongs);
    HtmlToken readTag();

    QStringView m_html;
    qsizetype m_at = 0;
};

} // namespace hotseat
