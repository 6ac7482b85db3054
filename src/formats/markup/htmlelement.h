#pragma once

#include "formats/markup/htmlevents.h"
#include "formats/markup/styledtext.h"

namespace hotseat {

/// An open element, with the look that its tag and its style attribute give it.
struct HtmlElement {
    QString name;
    TextStyle style;
    bool keepsSpaces = false;
    QChar listStyle; ///< As for listLabel(); null for bullets.
    int items = 0;
    int depth = 0;
};

HtmlElement elementFor(const HtmlTag &tag, const HtmlElement &parent);

} // namespace hotseat
