#pragma once

#include "core/content.h"

#include <QHash>

#include <memory>

namespace hotseat {

struct Formula;

/// The role under which an item model gives a cell's Content, beside its plain reading in Qt::DisplayRole.
constexpr int contentRole = Qt::UserRole + 1000;

/// Content with those of its formulas that were ready: all that is needed to paint it. Cheap to copy.
class TypesetText
{
public:
    /// By their LaTeX.
    using Formulas = QHash<QString, std::shared_ptr<const Formula>>;

    /// What to show for a span. That is text for a formula that is not ready (its plain reading) or has an
    /// error (its source, as code).
    struct Piece {
        QString text;
        Emphases look;
        std::shared_ptr<const Formula> formula; ///< Null for text.

        bool operator==(const Piece &other) const
        {
            return text == other.text && look == other.look && !formula == !other.formula;
        }
    };

    TypesetText() = default;
    TypesetText(QString plain)
        : m_content(std::move(plain))
    {
    }
    explicit TypesetText(Content content, const Formulas &formulas = {});

    const Content &content() const { return m_content; }
    const QString &plain() const { return m_content.plain(); }
    bool isEmpty() const { return m_content.isEmpty(); }
    /// No formula is still to come.
    bool isComplete() const { return m_isComplete; }
    /// One for each formula that cannot be set.
    const QStringList &errors() const { return m_errors; }
    QList<Piece> pieces() const;

    bool operator==(const TypesetText &) const = default;

private:
    Content m_content;
    QList<Piece> m_pieces; ///< Empty for plain text.
    QStringList m_errors;
    bool m_isComplete = true;
};

size_t qHash(const TypesetText &text, size_t seed = 0);

} // namespace hotseat
