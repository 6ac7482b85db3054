#pragma once

#include "core/unicodescripts.h"
#include "formats/table/sheet.h"

namespace hotseat {

/// The ways in which a teacher makes the right option stand out, as bits.
namespace mark {
constexpr char highlight = 0x01;
constexpr char shade = 0x02;
constexpr char colour = 0x04;
constexpr char bold = 0x08;
constexpr char underline = 0x10;
} // namespace mark

/// Whether 0xRRGGBB is neither black, white nor grey.
bool isColourful(unsigned rgb);

/// From "superscript" or "subscript".
Script scriptNamed(QStringView position);

struct TextStyle {
    char marks = 0;
    Script script = Script::Normal;

    void set(char mark, bool isOn) { marks = static_cast<char>(isOn ? marks | mark : marks & ~mark); }
};

/// Joins runs of text, with raised and lowered ones as "x²" and "H₂O", or as "x^(π)" where Unicode has none.
class ScriptedText
{
public:
    void append(QStringView text, TextStyle style = {});
    /// The text so far, and the marks of each of its characters. Leaves this empty.
    std::pair<QString, QByteArray> take();
    bool endsInSpace() const;

private:
    void flush();

    QString m_text;
    QByteArray m_marks;
    QString m_run; ///< Raised or lowered text, which may go on in the next run.
    TextStyle m_runStyle;
};

/// A line that holds text or a picture.
struct TextLine {
    QString text;
    QByteArray marks; ///< One for each character, or none at all.
    int number = 0;   ///< Of its line or paragraph, from 1.
    bool followsBlank = false;
    bool isHeading = false;
    QList<Media> media;
    bool sharesRow = false; ///< It is in the same row of a table as the line before.
};

/// A text as lines. The text of its tables is among the lines too.
struct Document {
    QList<TextLine> lines;
    QList<Sheet> tables;
    Place::Unit unit = Place::Unit::Paragraph;
};

/// Makes a Document of the runs, paragraphs and tables of a Word file or a web page.
class DocumentBuilder
{
public:
    explicit DocumentBuilder(BankBuilder &builder);

    void addText(QStringView text, TextStyle style = {});
    void addMedia(Media media);
    /// True at the start of a line, too.
    bool endsInSpace() const { return m_text.endsInSpace(); }
    void markAsHeading() { m_line.isHeading = true; }
    void breakLine();
    /// An empty paragraph counts as a blank line only if `evenIfEmpty`.
    void endParagraph(bool evenIfEmpty);

    void beginTable();
    void beginRow();
    void beginCell();
    void setColumnSpan(int columns);
    void endTable();

    Document take();

private:
    bool endLine();

    BankBuilder &m_builder;
    Document m_document;
    ScriptedText m_text;
    TextLine m_line;
    int m_paragraph = 1;
    bool m_paragraphHasLines = false;
    bool m_rowHasText = false;
    int m_openTables = 0;
    int m_cellsToSkip = 0;
    qint64 m_cells = 0;
    qint64 m_characters = 0;
};

/// The label of item `number` (from 1) of a list whose first label is `style`, such as 1, a, A, i or а.
QString listLabel(int number, QChar style);

} // namespace hotseat
