#pragma once

#include "typeset/typesettext.h"

class QTextCursor;

namespace hotseat {

/// Inserts the text in the cursor's format, which it leaves as it was. Formulas are drawn and printed as
/// vectors, and one that is wider than `share` of the page's width shrinks: give less for a table's cell.
/// Works on any thread that owns the document.
void insertTypeset(QTextCursor &cursor, const TypesetText &text, qreal share = 0.9);

} // namespace hotseat
