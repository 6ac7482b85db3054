#pragma once

#include "ui/look/theme.h"

#include <QFont>
#include <QSize>

#include <chrono>

class QWidget;

namespace hotseat {

/// Every size in the show's forms and painting code is given for a window of this size.
constexpr QSize designSize(1600, 900);

/// The first frames of a change are its slowest, so work on other threads waits for this long.
constexpr std::chrono::milliseconds afterFirstFrames(50);

/// How the show is drawn in one window: its colours, its scale and how much it moves.
struct Look {
    Theme theme = Theme::studio();
    double scale = 1;
    double motion = 1; ///< Multiplies every animation's length; 0 for none.

    /// The look of the nearest LookSource that the widget stands on.
    static const Look &of(const QWidget *widget);
    static constexpr QLatin1StringView ownTypeface{"Inter"};
    /// Our own if it is installed, and else the system's. The first call lists all fonts, on any thread.
    static QString typeface();

    double px(double designPixels) const { return designPixels * scale; }
    int whole(double designPixels) const { return qRound(px(designPixels)); }
    QFont font(double designPixels, QFont::Weight weight = QFont::Medium) const;
};

/// A widget that gives its look to all that stands on it.
class LookSource
{
public:
    virtual ~LookSource() = default;
    virtual const Look &look() const = 0;
};

} // namespace hotseat
