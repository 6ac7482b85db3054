#pragma once

#include "lookup/statement.h"

#include <QStringList>

namespace hotseat::lookup {

/// A call of a template, read by the shape of its arguments. Names differ from wiki to wiki and are never
/// looked at.
class WikiTemplate
{
public:
    /// The text between the braces, with inner links and templates already replaced.
    explicit WikiTemplate(const QString &call);

    /// True when it is made of named fields, as an infobox is.
    bool hasFields() const;
    bool isCitation() const;
    bool hasArguments() const { return !m_values.isEmpty() || !m_fields.isEmpty(); }

    /// A row for each field, or for a few that belong together.
    QList<Row> rowsByField() const;
    /// A short call is one record, such as a player of a squad. A long one is read by field.
    QList<Row> rowsOfRecord() const;

    /// The date or measurement that it holds, or nothing.
    QString figure() const;
    /// What it most likely shows inside a sentence.
    QString text() const;

private:
    QString m_name;
    QStringList m_values; ///< The unnamed arguments.
    Row m_fields;
};

} // namespace hotseat::lookup
