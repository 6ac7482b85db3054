#pragma once

#include "formats/format.h"

#include <QHash>
#include <QJsonValue>

namespace hotseat {

/// Parsed JSON that still knows on which line each element of its outer arrays began.
class JsonDocument
{
public:
    /// Tells the builder when the text is not JSON or is over a limit.
    JsonDocument(const Source &source, BankBuilder &builder);

    const QJsonValue &root() const { return m_root; }
    using Visit = std::function<void(const QJsonObject &, const Place &, qsizetype index)>;
    /// Visits the objects of the list at a path such as "/games/2/questions", where "" is the root. Anything
    /// else in the list is reported.
    void forEachObject(const QString &path, const QJsonArray &list, BankBuilder &builder,
                       const Visit &visit) const;

private:
    void outline(QByteArrayView json, BankBuilder &builder);

    QJsonValue m_root;
    QHash<QByteArray, QList<int>> m_lines;
};

bool looksLikeJson(const Source &source);

/// A string, number or boolean as a person would read it; empty for anything else.
QString textOf(const QJsonValue &value);

} // namespace hotseat
