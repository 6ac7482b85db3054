#include "formats/equations/eqfield.h"

#include "formats/equations/latexwriting.h"
#include "formats/plaintext.h"
#include "formats/sizelimits.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// A switch with its options and arguments, such as \b\lc\{(…).
struct Switch {
    QChar name;
    QHash<QString, QString> options;
    QStringView inside;
    QList<QStringView> arguments;

    bool has(QStringView option) const { return options.contains(option.toString()); }
    QChar sign(QStringView option) const
    {
        return QString(options.value(option.toString()).trimmed() + QChar()).front();
    }
};

class FieldConverter
{
public:
    /// The separator of lists follows the author's region. Where it is a semicolon, a comma is decimal.
    explicit FieldConverter(QStringView field)
        : m_hasSemicolons(field.contains(u';'))
    {
    }

    QString latexOf(QStringView text, int depth) const
    {
        QString latex;
        QString characters;
        for (qsizetype at = 0; at < text.size();) {
            const QChar next = at + 1 < text.size() ? text[at + 1] : QChar();
            if (text[at] != u'\\' || !next.isLetter() || depth > limits::nesting) {
                at += text[at] == u'\\' && !next.isNull() ? 1 : 0;
                characters += text[at++];
                continue;
            }
            latex::append(latex, latex::ofCharacters(std::exchange(characters, {})));
            latex::append(latex, latexOf(takeSwitch(text, at), depth + 1));
        }
        latex::append(latex, latex::ofCharacters(characters));
        return latex::trimmed(latex);
    }

private:
    Switch takeSwitch(QStringView text, qsizetype &at) const
    {
        Switch found{text[at + 1].toLower()};
        at += 2;
        // "\s\up(a)\do(b)" goes on without its \s.
        if (const QStringView name = text.mid(at - 1, 2); name == u"up" || name == u"do") {
            found.name = u's';
            at -= 2;
        }

        const auto isSpace = [](QChar each) { return each.isSpace(); };
        for (takeWhile(text, at, isSpace); text.mid(at).startsWith(u'\\'); takeWhile(text, at, isSpace)) {
            const QString option = text.mid(at + 1, 2).toString().toLower();
            at = std::min(at + 3, text.size());
            const bool takesSign = option.endsWith(u'c') && option != u"ac";
            const QStringView value = takesSign ? text.mid(at, text.mid(at).startsWith(u'\\') ? 2 : 0)
                                                : takeWhile(text, at, [](QChar each) {
                                                      return each.isDigit() || each == u' ' || each == u'-';
                                                  });
            at += takesSign ? value.size() : 0;
            found.options.insert(option, value.mid(takesSign ? 1 : 0).toString());
        }
        if (text.mid(at).startsWith(u'('))
            takeArguments(text, at, found);
        return found;
    }

    void takeArguments(QStringView text, qsizetype &at, Switch &found) const
    {
        const qsizetype start = ++at;
        QList<qsizetype> commas;
        QList<qsizetype> semicolons;
        for (int depth = 0; at < text.size() && (depth > 0 || text[at] != u')'); ++at) {
            depth += text[at] == u'(' ? 1 : text[at] == u')' ? -1 : 0;
            if (depth == 0 && (text[at] == u',' || text[at] == u';'))
                (text[at] == u',' ? commas : semicolons).append(at);
            at += text[at] == u'\\' ? 1 : 0;
        }
        const qsizetype end = std::min(at, text.size());
        at = std::min(end + 1, text.size());
        found.inside = text.sliced(start, end - start);
        const bool mayBeAlone = found.name == u'r' || found.name == u's';
        QList<qsizetype> cuts =
            !semicolons.isEmpty() || (m_hasSemicolons && mayBeAlone) ? semicolons : commas;
        cuts.append(end);
        qsizetype from = start;
        for (const qsizetype cut : std::as_const(cuts)) {
            found.arguments.append(text.sliced(from, cut - from));
            from = cut + 1;
        }
    }

    QString latexOf(const Switch &found, int depth) const
    {
        if (found.name == u'b')
            return bracketed(found, latexOf(found.inside, depth));
        if (found.name == u'x')
            return bordered(found, latexOf(found.inside, depth));
        if (found.name == u'o')
            return overstruck(found, depth);
        QStringList parts;
        for (const QStringView argument : found.arguments)
            parts.append(latexOf(argument, depth));
        switch (found.name.unicode()) {
        case u'f':
            return latex::fraction(parts.value(0), parts.mid(1).join(u"{,}"));
        case u'r':
            return parts.size() > 1 ? latex::root(parts.mid(1).join(u"{,}"), parts[0])
                                    : latex::root(parts.value(0), {});
        case u's':
            if (parts.size() > 1)
                return latex::scripts(parts[1], parts[0]);
            if (found.has(u"ai") || found.has(u"di"))
                return parts.value(0);
            return found.has(u"do") ? latex::scripts(parts.value(0), {}) : latex::scripts({}, parts.value(0));
        case u'a':
            return array(parts, found.options.value(u"co"_s).trimmed().toInt());
        case u'i':
            return integral(found, parts);
        case u'd':
            return found.has(u"li") ? u"\\underline{\\qquad}"_s : found.has(u"fo") ? u"\\ "_s : QString();
        default:
            return parts.join(u',');
        }
    }

    static QString bracketed(const Switch &found, const QString &inside)
    {
        if (found.has(u"lc") || found.has(u"rc"))
            return latex::bracketed(found.sign(u"lc"), inside, found.sign(u"rc"));
        const QChar opening = found.has(u"bc") ? found.sign(u"bc") : QChar(u'(');
        if (opening == u'<')
            return latex::bracketed(u'⟨', inside, u'⟩');
        return latex::bracketed(opening, inside, opening.mirroredChar());
    }

    static QString bordered(const Switch &found, QString inside)
    {
        if (found.options.isEmpty() || found.options.size() == 4)
            return latex::command(u"boxed", inside.isEmpty() ? u"\\phantom{0}"_s : inside);
        if (found.has(u"to"))
            inside = latex::command(u"overline", inside);
        if (found.has(u"bo"))
            inside = latex::command(u"underline", inside);
        if (!found.has(u"le") && !found.has(u"ri"))
            return inside;
        return latex::bracketed(found.has(u"le") ? u'|' : u'\0', inside, found.has(u"ri") ? u'|' : u'\0');
    }

    static QString array(const QStringList &cells, int columns)
    {
        if (cells.size() == 1)
            return cells[0];
        QList<QStringList> rows;
        columns = std::max(columns, 1);
        for (qsizetype start = 0; start < cells.size(); start += columns)
            rows.append(cells.mid(start, columns));
        return latex::matrix(rows);
    }

    static QString integral(const Switch &found, const QStringList &parts)
    {
        const QChar own = found.has(u"fc") ? found.sign(u"fc") : found.sign(u"vc");
        QString latex = found.has(u"su")   ? u"\\sum"_s
                        : found.has(u"pr") ? u"\\prod"_s
                        : own.isNull()     ? u"\\int"_s
                                           : latex::command(u"mathop", latex::ofCharacters(QString(own)));
        latex += latex::scripts(parts.value(0), parts.value(1));
        latex::append(latex, parts.mid(2).join(u','));
        return latex;
    }

    /// Things printed over each other make accents, notes, and an index below an exponent.
    QString overstruck(const Switch &found, int depth) const
    {
        QStringList bases;
        QStringView above;
        QStringView below;
        for (QStringView argument : found.arguments) {
            argument = argument.trimmed();
            qsizetype end = 0;
            const Switch inner =
                argument.startsWith(u"\\s", Qt::CaseInsensitive) ? takeSwitch(argument, end) : Switch();
            if (end > 0 && end == argument.size())
                (inner.has(u"do") ? below : above) = inner.inside;
            else if (argument.size() == 1 && QStringView(u"¯‾^˙~→").contains(argument[0])
                     && found.arguments.size() == 2 && !bases.isEmpty())
                above = argument;
            else if (!argument.isEmpty())
                bases.append(latexOf(argument, depth));
        }
        if (bases.isEmpty() && (found.has(u"al") || found.has(u"ar")))
            return latex::scripted({}, latexOf(below, depth), latexOf(above, depth));
        if (bases.isEmpty())
            bases.append(latexOf(std::exchange(below, {}), depth));
        if (bases.size() == 2 && bases[1] == u"/")
            return u"\\not "_s + bases[0];
        QString latex = bases.size() == 2 ? latex::scripted({}, bases[1], bases[0]) : bases.join(u"\\ ");
        for (const auto &[note, position] :
             {std::pair(below, Script::Sub), std::pair(above, Script::Super)}) {
            const QString accent =
                note.size() == 1 ? latex::accented(latex, note[0] == u'·' ? QChar(u'˙') : note[0], position)
                                 : QString();
            latex = accent.isEmpty() ? latex::annotated(latex, latexOf(note, depth), position) : accent;
        }
        return latex;
    }

    bool m_hasSemicolons;
};

} // namespace

std::optional<QString> latexOfField(QStringView instruction)
{
    static const QRegularExpression keyword(uR"(^\s*+EQ(?=[\s\\]))"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression generalSwitch(uR"(\\\*\s*+(?:"[^"]*+"|\w++))"_s);
    QString field = instruction.toString();
    if (!field.contains(keyword))
        return std::nullopt;
    field.remove(keyword).remove(generalSwitch);
    return FieldConverter(field).latexOf(field, 0);
}

QString fieldTextIn(const QString &text, Script script)
{
    const bool hasSyntax =
        std::ranges::any_of(text, [](QChar each) { return QStringView(u"\\(),;").contains(each); });
    if (script == Script::Normal || hasSyntax || text.trimmed().isEmpty())
        return text;
    return (script == Script::Super ? u"\\s\\up(%1)"_s : u"\\s\\do(%1)"_s).arg(text);
}

} // namespace hotseat
