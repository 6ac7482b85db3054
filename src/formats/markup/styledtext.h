#pragma once

#include "core/unicodescripts.h"
#include "formats/bankbuilder.h"

#include <array>

namespace hotseat {

/// The looks of a document's text, as bits.
namespace standout {
constexpr char highlight = 0x01;
constexpr char shade = 0x02;
constexpr char colour = 0x04;
constexpr char bold = 0x08;
constexpr char underline = 0x10;
constexpr char italic = 0x20;
constexpr char code = 0x40;
constexpr char all = 0x7F;
/// The ways in which a teacher makes the right option stand out, the strongest first.
constexpr std::array ofAnswers{highlight, shade, colour, bold, underline};
} // namespace standout

/// Whether 0xRRGGBB is neither black, white nor grey.
bool isColourful(unsigned rgb);
/// The same for a place in Excel's old palette.
bool isColourOfPalette(int index);
/// Whether a font, or the first of a list of them, is one that people use for code.
bool isCodeFont(QStringView family);
/// From "superscript" or "subscript".
Script scriptNamed(QStringView position);

struct TextStyle {
    char marks = 0;
    Script script = Script::Normal;

    void set(char mark, bool isOn) { marks = static_cast<char>(isOn ? marks | mark : marks & ~mark); }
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
    QByteArray marks; ///< Of each character; those past its end have none.
    QList<Inset> insets;

    static StyledText of(const QString &plain);

    void append(QStringView more, TextStyle style = {});
    void append(const StyledText &more);
    void append(Inset inset, char insetMarks = 0);
    void addMarks(char added);
    void removeMarks(char removed);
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
    char marksAt(qsizetype at) const { return at < marks.size() ? marks[at] : '\0'; }
    /// The marks that most characters in this range have.
    char marksIn(qsizetype from, qsizetype to) const;
    /// How many of its letters and digits have a mark.
    Extent extentOf(char mark) const;

    /// Without its pictures, and with every look that a question can have.
    Content content() const;
    QString plain() const { return insets.isEmpty() ? text : content().plain(); }
    QList<Media> media() const;
};

} // namespace hotseat
