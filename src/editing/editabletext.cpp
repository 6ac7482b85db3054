#include "editing/editabletext.h"

#include "typeset/textstyle.h"

#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

enum Property { LookProperty = QTextFormat::UserProperty + 20, LatexProperty };

void appendFragment(QList<Span> &spans, QString text, const QTextCharFormat &format)
{
    const Span span = spanOf(format);
    if (span.isFormula)
        spans += QList<Span>(text.size(), span); // Equal formulas side by side share a fragment.
    else if (!text.isEmpty())
        spans.append({text.replace(QChar::LineSeparator, u'\n'), span.look});
}

bool isSpace(const Span &span)
{
    return !span.isFormula && QStringView(span.text).trimmed().isEmpty();
}

} // namespace

QTextCharFormat editableFormat(Emphases look)
{
    QTextCharFormat format = formatOf(look, QFont());
    format.setProperty(LookProperty, static_cast<int>(look.toInt()));
    return format;
}

Span spanOf(const QTextFormat &format)
{
    return {format.stringProperty(LatexProperty), Emphases::fromInt(format.intProperty(LookProperty)),
            format.objectType() == editableFormula};
}

void insertSpans(QTextCursor &cursor, const QList<Span> &spans)
{
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    for (Span span : spans) {
        QTextCharFormat format = editableFormat(span.look);
        if (span.isFormula) {
            format.setObjectType(editableFormula);
            format.setProperty(LatexProperty, span.text);
            // Only an object that is centred on the line gets room below the baseline.
            format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
            span.text = QChar::ObjectReplacementCharacter;
        }
        cursor.insertText(span.text.replace("\r\n"_L1, "\n"_L1).replace(u'\n', QChar::LineSeparator), format);
    }
    cursor.endEditBlock();
}

QList<Span> selectedSpans(const QTextCursor &cursor)
{
    const int start = cursor.selectionStart();
    const int end = cursor.selectionEnd();
    QList<Span> spans;
    for (QTextBlock block = cursor.document()->findBlock(start); block.isValid() && block.position() <= end;
         block = block.next()) {
        if (block.position() > start)
            spans.append({u"\n"_s});
        for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
            const QTextFragment fragment = piece.fragment();
            const int from = std::clamp(start - fragment.position(), 0, fragment.length());
            const int to = std::clamp(end - fragment.position(), 0, fragment.length());
            appendFragment(spans, fragment.text().sliced(from, to - from), fragment.charFormat());
        }
    }
    return spans;
}

QList<Span> trimmed(QList<Span> spans)
{
    while (!spans.isEmpty() && isSpace(spans.first()))
        spans.removeFirst();
    while (!spans.isEmpty() && isSpace(spans.last()))
        spans.removeLast();
    if (spans.isEmpty())
        return spans;
    while (!spans.first().isFormula && spans.first().text.front().isSpace())
        spans.first().text.remove(0, 1);
    while (!spans.last().isFormula && spans.last().text.back().isSpace())
        spans.last().text.chop(1);
    return spans;
}

QList<Span> toggled(QList<Span> spans, Emphasis emphasis)
{
    const bool allHaveIt =
        std::ranges::all_of(spans, [emphasis](const Span &span) { return span.look.testFlag(emphasis); });
    for (Span &span : spans) {
        if (emphasis == Emphasis::Sub || emphasis == Emphasis::Sup)
            span.look &= ~(Emphasis::Sub | Emphasis::Sup);
        span.look.setFlag(emphasis, !allHaveIt);
    }
    return spans;
}

} // namespace hotseat
