#pragma once

#include <QScreen>
#include <QWidget>

namespace hotseat {

/// About what a frame and a title bar add to a window.
constexpr QSize windowFrame(8, 32);

/// Gives a window this size, or as much of it as its screen has beside a frame and a title bar.
inline void resizeWithinScreen(QWidget &window, const QSize &wanted)
{
    window.resize(wanted.boundedTo(window.screen()->availableSize() - windowFrame));
}

inline void centreOn(QWidget &window, const QScreen &screen)
{
    window.move(screen.availableGeometry().center() - QRect({}, window.size() + windowFrame).center());
}

} // namespace hotseat
