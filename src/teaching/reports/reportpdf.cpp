#include "teaching/reports/reportpdf.h"

#include "core/papersize.h"
#include "core/percentages.h"
#include "teaching/reports/reportcolours.h"
#include "typeset/textdocument.h"
#include "typeset/typesetter.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// Of the page's width, what a cell's padding and borders take.
constexpr int paddingPercent = 2;

QTextCharFormat lettering(double points, QFont::Weight weight = QFont::Normal)
{
    QTextCharFormat format;
    format.setFontPointSize(points);
    format.setFontWeight(weight);
    format.setForeground(Qt::black);
    return format;
}

void insertBar(QTextCursor &cursor, const ReportCell &cell)
{
    const int percent = wholePercent(cell.value.toDouble());
    const QString name = u"bar-%1-%2"_s.arg(percent).arg(int(cell.mark));
    QImage bar(100, 16, QImage::Format_RGB32);
    bar.fill(QColor(0xe4e4e4));
    QPainter(&bar).fillRect(0, 0, percent, bar.height(), QColor(barColour(cell.mark)));
    cursor.document()->addResource(QTextDocument::ImageResource, QUrl(name), bar);
    QTextImageFormat image;
    image.setName(name);
    image.setWidth(50);
    image.setHeight(8);
    cursor.insertImage(image);
    cursor.insertText(u"\u00a0"_s, lettering(9));
}

// Text goes in through the cursor and never as HTML, so nothing that a user typed can be markup.
void insertTable(QTextCursor &cursor, const ReportTable &table, const QList<int> &percentWidths,
                 QTextFormat::PageBreakFlags pageBreak, Typesetter *typesetter, const Progress &progress)
{
    QTextBlockFormat heading;
    heading.setTopMargin(14);
    heading.setBottomMargin(6);
    heading.setPageBreakPolicy(pageBreak);
    cursor.insertBlock(heading);
    cursor.insertText(table.title, lettering(12, QFont::Bold));

    QTextTableFormat format;
    format.setHeaderRowCount(1);
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(QColor(0xbbbbbb));
    format.setCellPadding(3);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    QList<QTextLength> widths;
    for (const int percent : percentWidths)
        widths.append(QTextLength(QTextLength::PercentageLength, percent));
    format.setColumnWidthConstraints(widths);

    const QTextTable *grid = cursor.insertTable(int(table.rows.size()) + 1, table.mainColumns, format);
    for (int row = 0; row < grid->rows() && !progress.isCancelled(); ++row) {
        for (int column = 0; column < table.mainColumns; ++column) {
            QTextCursor inCell = grid->cellAt(row, column).firstCursorPosition();
            const ReportCell cell = row ? table.rows[row - 1][column] : ReportCell{table.headers[column]};
            if (cell.isShare())
                insertBar(inCell, cell);
            inCell.setCharFormat(lettering(9, row ? QFont::Normal : QFont::Bold));
            if (cell.rich.isEmpty())
                inCell.insertText(cell.text().simplified());
            else
                insertTypeset(inCell, typesetter ? typesetter->setAndWait(cell.rich) : TypesetText(cell.rich),
                              (percentWidths[column] - paddingPercent) / 100.0);
        }
    }
    cursor.movePosition(QTextCursor::End);
}

/// A spreadsheet wants the question in every row; on paper, its first row will do.
ReportTable withQuestionsOnce(ReportTable answers)
{
    QVariant number;
    for (QList<ReportCell> &row : answers.rows) {
        if (std::exchange(number, row[Report::NumberColumn].value) == row[Report::NumberColumn].value)
            row[Report::NumberColumn] = row[Report::PromptColumn] = {};
    }
    return answers;
}

} // namespace

QByteArray reportPdf(const Lesson &lesson, Typesetter *typesetter, const Progress &progress)
{
    QTextDocument document;
    document.setUndoRedoEnabled(false);
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    cursor.insertText(Report::title(lesson.info), lettering(16, QFont::Bold));
    cursor.insertBlock();
    cursor.insertText(Report::date(lesson.info) + u". "_s + Report::tally(lesson), lettering(10));
    insertTable(cursor, Report::questions(lesson), {6, 27, 16, 11, 20, 20}, QTextFormat::PageBreak_Auto,
                typesetter, progress);
    if (const ReportTable answers = Report::answersGiven(lesson); !answers.rows.isEmpty())
        insertTable(cursor, withQuestionsOnce(answers), {6, 27, 40, 16, 11}, QTextFormat::PageBreak_Auto,
                    typesetter, progress);
    progress.report(0.2);
    // On pages of their own, so that the questions can be handed round without names.
    if (const ReportTable pupils = Report::pupils(lesson); !pupils.rows.isEmpty()) {
        const QList<int> withTeams{30, 18, 18, 10, 10, 14};
        const QList<int> withoutTeams{48, 18, 10, 10, 14};
        insertTable(cursor, pupils, pupils.mainColumns == withTeams.size() ? withTeams : withoutTeams,
                    QTextFormat::PageBreak_AlwaysBefore, typesetter, progress);
    }
    cursor.endEditBlock();
    progress.report(0.5);
    if (progress.isCancelled())
        return {};

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(Report::title(lesson.info));
    writer.setCreator(u"Hot Seat"_s);
    writer.setPageSize(QPageSize(usesLetterPaper() ? QPageSize::Letter : QPageSize::A4));
    // QTextDocument adds margins and page numbers of its own.
    writer.setPageMargins({});
    document.print(&writer);
    return buffer.data();
}

} // namespace hotseat
