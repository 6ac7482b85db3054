#pragma once

#include "formats/equations/omml.h"
#include "formats/table/sheet.h"

namespace hotseat {

/// A line that holds text or a picture.
struct TextLine : StyledText {
    int number = 0; ///< Of its line or paragraph, from 1.
    bool followsBlank = false;
    bool isHeading = false;
    bool sharesRow = false; ///< It is in the same row of a table as the line before.
    /// From 0, for an item of an automatic list. Its label, or "•" for a bullet, starts the text.
    std::optional<int> listLevel;
    int indent = 0;          ///< In points. Spaces that were typed stay in the text.
    bool startsPage = false; ///< It is the first of its slide or page.
    int column = -1;         ///< From 0, in a table.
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
    /// Text that is already styled, whose line breaks start new lines.
    void addLines(const StyledText &text);
    void addMedia(Media media);
    /// Of the looks around it, it takes those that may mark an answer. An empty one adds nothing.
    void addEquation(const Equation &equation, TextStyle around);
    void addLostEquation();
    /// True at the start of a line, too.
    bool endsInSpace() const { return m_line.text.isEmpty() || m_line.text.back().isSpace(); }
    void markAsHeading() { m_line.isHeading = true; }
    void setListLevel(int level) { m_line.listLevel = level; }
    void setIndent(int points) { m_line.indent = points; }
    /// `unit` says whether it is a page or a slide.
    void beginPage(Place::Unit unit);
    void breakLine();
    /// Does nothing where the paragraph is empty.
    void endParagraph();
    /// An empty paragraph counts as a blank line.
    void endParagraphOrBlank();

    /// A text box interrupts the paragraph that it is anchored to. Its lines come after that paragraph's.
    void beginAside();
    void endAside();

    void beginTable();
    void beginRow();
    void beginCell();
    void setColumnSpan(int columns);
    void endTable();

    Document take();

private:
    struct Interrupted {
        TextLine line;
        qsizetype lines = 0;
        int paragraph = 0;
        bool hasLines = false;
    };

    bool spend(qsizetype characters);
    bool endLine();

    BankBuilder &m_builder;
    Document m_document;
    TextLine m_line;
    QList<Interrupted> m_interrupted;
    QList<TextLine> m_asides;
    int m_paragraph = 1;
    bool m_paragraphHasLines = false;
    bool m_rowHasText = false;
    int m_openTables = 0;
    int m_cellsToSkip = 0;
    qint64 m_cells = 0;
    qint64 m_characters = 0;
};

/// Fails the file if it has too many lines to be read as text.
bool isWithinProseLimit(QStringView text, BankBuilder &builder);

/// The label of item `number` (from 1) of a list whose first label is `style`, such as 1, a, A, i or а.
QString listLabel(int number, QChar style);

} // namespace hotseat
