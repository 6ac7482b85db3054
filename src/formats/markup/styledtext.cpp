#include "formats/markup/styledtext.h"

#include "formats/plaintext.h"
#include "formats/typedmaths.h"

namespace hotseat {

namespace {

/// Whether 0xRRGGBB is neither black, white nor grey.
bool isColourful(unsigned rgb)
{
    const auto [lowest, highest] = std::minmax({rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF});
    return highest - lowest > 20;
}

Emphases lookOf(Standouts marks)
{
    return Emphases()
        .setFlag(Emphasis::Bold, (marks & standout::bold) != 0)
        .setFlag(Emphasis::Italic, (marks & standout::italic) != 0)
        .setFlag(Emphasis::Underline, (marks & standout::underline) != 0)
        .setFlag(Emphasis::Code, (marks & standout::code) != 0);
}

Span spanOfText(const QString &text, Emphases look)
{
    if (!isBlank(text))
        return {text, look};
    // Underlined space is a gap to fill in.
    const bool isGap = look.testFlag(Emphasis::Underline) && (text.size() > 2 || text.contains(u'\t'));
    return {isGap ? QString(gapMark) : text, look & Emphasis::Code};
}

Span spanOfInset(const Inset &inset, Emphases look)
{
    Span span = inset.span;
    if (!span.isFormula)
        span.look |= look;
    else if (look.testFlag(Emphasis::Bold) && !inset.boldLatex.isEmpty())
        span.text = inset.boldLatex;
    return span;
}

} // namespace

void TextStyle::setColour(Standouts mark, unsigned rgb)
{
    constexpr unsigned lead = 20;
    const unsigned red = rgb >> 16 & 0xFF;
    const unsigned green = rgb >> 8 & 0xFF;
    const unsigned blue = rgb & 0xFF;
    const bool isGreen = green > red + lead / 2 && green > blue + lead / 2 && isColourful(rgb);
    // Text that was pasted from the web has a ground that is nearly white.
    const bool isGreyShade = mark == standout::shade && green >= 0x80 && green <= 0xE0;
    set(mark, isColourful(rgb) || isGreyShade);
    if (mark == standout::colour) {
        set(standout::greenInk, isGreen);
        set(standout::redInk, red > 2 * std::max(green, blue) + lead);
    } else if (isColourful(rgb) || (marks & (standout::highlight | standout::shade)) == 0) {
        set(standout::greenGround, isGreen);
    }
}

bool isColourOfPalette(int index)
{
    constexpr int size = 64;
    constexpr std::array greys{0, 1, 8, 9, 22, 23, 55, 63};
    return index < size && std::ranges::count(greys, index) == 0;
}

bool isCodeFont(QStringView family)
{
    const QString name = family.left(family.indexOf(u',')).toString().toLower();
    return name.contains(u"courier") || name.contains(u"consol") || name.contains(u"menlo")
           || name.contains(u" code") || (name.contains(u"mono") && !name.contains(u"monotype"));
}

bool meansOff(QStringView value)
{
    return value == u"0" || value == u"false" || value == u"off" || value == u"none";
}

Script scriptNamed(QStringView position)
{
    return position == u"superscript" ? Script::Super
           : position == u"subscript" ? Script::Sub
                                      : Script::Normal;
}

Inset Inset::lostEquation()
{
    return {.span = {QCoreApplication::translate("StyledText", "[equation]")}, .isLostEquation = true};
}

StyledText StyledText::of(const QString &plain)
{
    return {plain, {}, QList<Inset>(plain.count(insetSign))};
}

void StyledText::append(QStringView more, TextStyle style)
{
    const QString core = style.script == Script::Normal ? QString() : more.trimmed().toString();
    // "®" and "*" are the same at any height.
    if (inScript(core, style.script) == core) {
        if (style.marks != 0 && !more.isEmpty()) {
            marks.resize(text.size());
            marks.insert(marks.size(), more.size(), style.marks);
        }
        text += more;
        insets.resize(insets.size() + more.count(insetSign));
        return;
    }
    const qsizetype start = more.trimmed().data() - more.data();
    const Emphases look = style.script == Script::Super ? Emphasis::Sup : Emphasis::Sub;
    append(more.first(start));
    append(Inset{{core, look}}, style.marks);
    append(more.sliced(start + core.size()));
}

void StyledText::append(const StyledText &more)
{
    if (!more.marks.isEmpty()) {
        marks.resize(text.size());
        marks += more.marks;
    }
    text += more.text;
    insets += more.insets;
}

void StyledText::append(Inset inset, Standouts insetMarks)
{
    append(QStringView(&insetSign, 1), {insetMarks});
    insets.last() = std::move(inset);
}

void StyledText::addMarks(Standouts added)
{
    marks.resize(text.size());
    for (Standouts &each : marks)
        each = static_cast<Standouts>(each | added);
}

void StyledText::removeMarks(Standouts removed)
{
    for (Standouts &each : marks)
        each = static_cast<Standouts>(each & ~removed);
}

void StyledText::remove(qsizetype from, qsizetype count)
{
    const QList<StyledText> pieces = cutAt({from, from + count});
    *this = pieces[0];
    append(pieces[2]);
}

QList<StyledText> StyledText::cutAt(const QList<qsizetype> &cuts) const
{
    QList<StyledText> pieces;
    qsizetype from = 0;
    qsizetype inset = 0;
    for (qsizetype index = 0; index <= cuts.size(); ++index) {
        const QString piece = text.mid(from, cuts.value(index, text.size()) - from);
        const qsizetype count = insets.isEmpty() ? 0 : piece.count(insetSign);
        pieces.append({piece, marks.mid(from, piece.size()), insets.mid(inset, count)});
        from += piece.size();
        inset += count;
    }
    return pieces;
}

StyledText StyledText::mid(qsizetype from, qsizetype count) const
{
    if (insets.isEmpty())
        return {text.mid(from, count), marks.mid(from, count)};
    return cutAt({from, count < 0 ? text.size() : from + count})[1];
}

StyledText StyledText::trimmed() const
{
    const QStringView core = QStringView(text).trimmed();
    return core.size() == text.size() ? *this : mid(core.data() - text.constData(), core.size());
}

void StyledText::setMathsApart()
{
    if (!mayHoldLatex(text))
        return;
    const QList<TypedFormula> formulas = typedFormulasIn(text);
    if (std::ranges::none_of(formulas, &TypedFormula::isSure))
        return;
    QList<qsizetype> cuts;
    for (const TypedFormula &formula : formulas)
        cuts << formula.start << formula.end;
    StyledText result;
    bool isFormula = true;
    for (const StyledText &piece : cutAt(cuts)) {
        isFormula = !isFormula;
        if (isFormula && piece.insets.isEmpty())
            result.append(Inset{{piece.text}}, piece.marksIn(0, piece.text.size()));
        else
            result.append(piece);
    }
    *this = result;
}

void StyledText::moveLeadingPicture()
{
    const qsizetype at = text.indexOf(insetSign);
    if (at < 0 || !insets[0].media || !isBlank(QStringView(text).first(at)) || !hasWords())
        return;
    qsizetype end = at;
    for (auto inset = insets.cbegin(); text[end].isSpace() || (text[end] == insetSign && (inset++)->media);)
        ++end;
    const QList<StyledText> pieces = cutAt({end});
    *this = pieces[1];
    append(pieces[0]);
}

bool StyledText::hasWords() const
{
    // From the end, since it is asked again whenever a text has grown.
    auto inset = insets.rbegin();
    return std::any_of(text.rbegin(), text.rend(), [&](QChar each) {
        return each == insetSign ? !(inset++)->span.text.isEmpty() : !each.isSpace();
    });
}

Standouts StyledText::marksIn(qsizetype from, qsizetype to) const
{
    Standouts found = 0;
    to = marks.isEmpty() ? 0 : std::min(to, text.size());
    int present = 0;
    for (qsizetype at = from; at < to; ++at)
        present |= marksAt(at);
    for (int bit = 1; bit <= present; bit <<= 1) {
        qsizetype balance = 0;
        for (qsizetype at = from; at < to && (present & bit) != 0; ++at) {
            const bool isMarked = (marksAt(at) & bit) != 0;
            balance += text[at].isSpace() ? 0 : isMarked ? 1 : text[at] == insetSign ? 0 : -1;
        }
        found = static_cast<Standouts>(found | (balance > 0 ? bit : 0));
    }
    return found;
}

StyledText::Extent StyledText::extentOf(Standouts mark) const
{
    qsizetype letters = 0;
    qsizetype markedLetters = 0;
    bool hasMarked = false;
    for (qsizetype at = 0; at < text.size() && !marks.isEmpty(); ++at) {
        const bool isMarked = (marksAt(at) & mark) != 0;
        hasMarked |= isMarked && !text[at].isSpace();
        letters += text[at].isLetterOrNumber() ? 1 : 0;
        markedLetters += text[at].isLetterOrNumber() && isMarked ? 1 : 0;
    }
    return !hasMarked ? Extent::None : markedLetters == letters ? Extent::Whole : Extent::Part;
}

Content StyledText::content() const
{
    if (isPlain())
        return text;
    QList<Span> spans;
    auto inset = insets.begin();
    for (qsizetype at = 0; at < text.size();) {
        const Emphases look = lookOf(marksAt(at));
        const qsizetype start = at++;
        if (text[start] != insetSign) {
            while (at < text.size() && text[at] != insetSign && lookOf(marksAt(at)) == look)
                ++at;
            spans.append(spanOfText(text.sliced(start, at - start), look));
        } else if (const Inset &next = *inset++; !next.span.text.isEmpty()) {
            spans.append(spanOfInset(next, look));
        } else if (spans.isEmpty() || spans.last().text.back().isSpace()) {
            // A picture takes the space after it along, or at the end the one before it.
            while (at < text.size() && text[at].isSpace())
                ++at;
            while (at == text.size() && !spans.isEmpty() && spans.last().text.back().isSpace()) {
                spans.last().text.chop(1);
                if (spans.last().text.isEmpty())
                    spans.removeLast();
            }
        }
    }
    return Content::fromSpans(spans);
}

QList<Media> StyledText::media() const
{
    QList<Media> found;
    for (const Inset &inset : insets) {
        if (inset.media)
            found.append(*inset.media);
    }
    return found;
}

} // namespace hotseat
