#pragma once

#include "core/unicodescripts.h"
#include "formats/bankbuilder.h"

#include <array>

namespace hotseat {

/// The looks of a document's text, as bits.
using Standouts = quint16;

namespace standout {
constexpr Standouts highlight = 0x001;
constexpr Standouts shade = 0x002;
constexpr Standouts colour = 0x004;
constexpr Standouts bold = 0x008;
constexpr Standouts underline = 0x010;
constexpr Standouts italic = 0x020;
constexpr Standouts code = 0x040;
constexpr Standouts strike = 0x080;
// Where every option has a colour, its hue tells them apart.
constexpr Standouts greenGround = 0x100;
constexpr Standouts greenInk = 0x200;
constexpr Standouts redInk = 0x400;
constexpr Standouts all = 0x7FF;
/// The ways in which a teacher makes the right option stand out, the strongest first.
inline constexpr std::array ofAnswers{greenGround, greenInk, highlight, shade,
                                      colour,      redInk,   bold,      underline};
} // namespace standout

/// Whether a place in Excel's old palette is neither black, white nor grey.
bool isColourOfPalette(int index);
/// Whether a font, or the first of a list of them, is one that people use for code.
bool isCodeFont(QStringView family);
/// Whether the value of one of Office's switches, such as that for bold, turns it off.
bool meansOff(QStringView value);
/// From "superscript" or "subscript".
Script scriptNamed(QStringView position);

struct TextStyle {
    Standouts marks = 0;
    Script script = Script::Normal;

    void set(Standouts mark, bool isOn)
    {
        marks = static_cast<Standouts>(isOn ? marks | mark : marks & ~mark);
    }
    /// For a highlight, a shade or the colour of the letters, as 0xRRGGBB.
    void setColour(Standouts mark, unsigned rgb);
};

/// Something in a line that a reader never looks into: a formula, an index, code or a picture.
struct Inset {
    Span span;
    QString boldLatex; ///< What a formula is while it has the mark for bold.
    std::optional<Media> media;
    bool isLostEquation = false;

    /// Stands for an equation that we cannot read.
    static Inset lostEquation();
};

/// Text as a document has it, before it is known which looks are emphasis and which mark the answer.
/// Each inset is one character, so no label or separator is ever found inside one.
struct StyledText {
    static constexpr QChar insetSign = QChar::ObjectReplacementCharacter;
    enum class Extent { None, Part, Whole };

    QString text;
    QList<Standouts> marks; ///< Of each character; those past its end have none.
    QList<Inset> insets;

    static StyledText of(const QString &plain);

    void append(QStringView more, TextStyle style = {});
    void append(const StyledText &more);
    void append(Inset inset, Standouts insetMarks = 0);
    void addMarks(Standouts added);
    void removeMarks(Standouts removed);
    void remove(qsizetype from, qsizetype count);
    /// Makes insets of the LaTeX that is typed in it, which stays text until its whole question is known.
    void setMathsApart();
    /// Takes a picture out of the way of the number or label after it.
    void moveLeadingPicture();

    /// The pieces before, between and after these rising positions.
    QList<StyledText> cutAt(const QList<qsizetype> &cuts) const;
    StyledText mid(qsizetype from, qsizetype count = -1) const;
    StyledText trimmed() const;

    bool isPlain() const { return marks.isEmpty() && insets.isEmpty(); }
    /// Whether it has anything but spaces and pictures.
    bool hasWords() const;
    Standouts marksAt(qsizetype at) const { return at < marks.size() ? marks[at] : Standouts(); }
    /// The marks that most characters in this range have.
    Standouts marksIn(qsizetype from, qsizetype to) const;
    /// How many of its letters and digits have a mark.
    Extent extentOf(Standouts mark) const;

    /// Without its pictures, and with every look that a question can have.
    Content content() const;
    QString plain() const { return insets.isEmpty() ? text : content().plain(); }
    QList<Media> media() const;
};

} // namespace hotseat
