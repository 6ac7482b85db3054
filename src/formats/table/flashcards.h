#pragma once

#include "formats/format.h"
#include "formats/markup/document.h"

namespace hotseat {

/// Anki's text export, whose first lines, such as "#html:true", say how to read the rest.
Format ankiFormat();
/// A pair on each line, as Quizlet exports them: with tabs, or because the user has said so.
Format pairsFormat();
/// The same with any other separator, which is tried when no other format fits.
Format loosePairsFormat();

/// Cuts each line in two, at the signs that most of them have. It has no rows when there are no such signs.
Sheet pairsInLines(const QList<TextLine> &written, Place::Unit unit);

} // namespace hotseat
