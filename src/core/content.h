#pragma once

#include "core/span.h"

#include <QStringList>

namespace hotseat {

/// Text with a little emphasis and maths. It always has a plain reading that means the same, for search,
/// speech and plain formats.
class Content
{
public:
    Content() = default;
    /// Plain text is never searched for markup.
    Content(QString plain)
        : m_plain(std::move(plain))
    {
    }
    /// As it was stored. The two are taken to agree.
    Content(QString plain, QString markup);

    static Content fromSpans(const QList<Span> &spans);
    /// Knows <b> <i> <u> <sub> <sup> <code> <br>, entities, and LaTeX between \( and \). All else is text.
    static Content fromMarkup(QStringView markup);

    const QString &plain() const { return m_plain; }
    /// Empty when the plain text says all.
    const QString &markup() const { return m_markup; }
    bool isRich() const { return !m_markup.isEmpty(); }
    bool isEmpty() const { return m_plain.isEmpty(); }
    bool isBlank() const { return QStringView(m_plain).trimmed().isEmpty(); }
    QList<Span> spans() const;
    /// The LaTeX of each.
    QStringList formulas() const;

    /// With `content` in place of the placeholder, such as "%2", of a translated pattern.
    static Content filledIn(const QString &pattern, QStringView placeholder, const Content &content);
    /// Leaves out the empty ones.
    static Content joined(const QList<Content> &parts, const QString &separator);

    bool operator==(const Content &) const = default;

private:
    QString m_plain;
    QString m_markup;
};

size_t qHash(const Content &content, size_t seed = 0);

} // namespace hotseat
