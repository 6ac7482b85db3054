#pragma once

#include "core/content.h"

#include <QTextCharFormat>

class QTextCursor;

namespace hotseat {

// Spans in a document that is being edited. A formula is one character there, an object of this type.
constexpr int editableFormula = QTextFormat::UserObject + 2;

/// For text that is typed with this look.
QTextCharFormat editableFormat(Emphases look);
/// The look of this format and, if it is a formula's, its LaTeX.
Span spanOf(const QTextFormat &format);

/// In place of the selection.
void insertSpans(QTextCursor &cursor, const QList<Span> &spans);
QList<Span> selectedSpans(const QTextCursor &cursor);
/// Without the spaces and line breaks at either end.
QList<Span> trimmed(QList<Span> spans);
/// Takes the emphasis off if all the spans have it, and else puts it on all of them.
QList<Span> toggled(QList<Span> spans, Emphasis emphasis);

} // namespace hotseat
