#pragma once

#include <QIcon>

namespace hotseat {

enum class Glyph {
    Add,
    Archive,
    Back,
    Camera,
    Card,
    Chart,
    Check,
    ClockFace,
    Close,
    Copy,
    Cut,
    Down,
    Edit,
    Export,
    Eye,
    Home,
    Homework,
    Import,
    Merge,
    Next,
    Paste,
    Pause,
    People,
    Person,
    Phone,
    Landscape,
    Play,
    Print,
    Questions,
    Quiz,
    Redo,
    Remove,
    Search,
    Shuffle,
    Loudspeaker,
    Stage,
    Undo,
    Up,
    Warning,
};

/// A line drawing, sharp at any size. On a button, DeskStyle gives it the colour of the text.
QIcon deskIcon(Glyph glyph);
void drawGlyph(QPainter &painter, Glyph glyph, const QRectF &box, const QColor &colour);

} // namespace hotseat
