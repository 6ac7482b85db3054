#include "core/latexreading.h"

#include "core/chemistryreading.h"
#include "core/formulaterms.h"
#include "core/latexsymbols.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Role = Term::Role;

/// Anything deeper is left as its source, which keeps the stack small and the time linear.
constexpr int deepestNesting = 40;

/// Whether `name` is among the words of `names`, which has a space before and after each.
bool isAmong(QStringView name, QStringView names)
{
    return !name.trimmed().isEmpty() && names.contains(QString(u' ' + name.toString() + u' '));
}

Term call(QStringView function, const QString &argument)
{
    return {.text = u"%1(%2)"_s.arg(function, argument), .startsWithName = true};
}

Term accented(QStringView accent, const Terms &base)
{
    constexpr std::pair<QStringView, char16_t> marks[] = {
        {u"hat", 0x302},   {u"bar", 0x304},   {u"dot", 0x307},   {u"ddot", 0x308},  {u"tilde", 0x303},
        {u"acute", 0x301}, {u"grave", 0x300}, {u"check", 0x30C}, {u"breve", 0x306}, {u"mathring", 0x30A}};
    const QString text = lineOf(base);
    const QStringView name =
        accent == u"overline" ? u"bar" : accent.sliced(accent.startsWith(u"wide") ? 4 : 0);
    const bool isDigits = base.size() == 1 && base[0].role == Role::Number && !base[0].hasScripts();
    if (isDigits && (name == u"dot" || name == u"bar"))
        return {text, name == u"dot" ? Role::Dotted : Role::Overlined};
    if (name == u"hat" && text.size() == 3 && text.isUpper())
        return {u'∠' + text};
    for (const auto &[known, mark] : marks) {
        if (name == known && text.size() == 1)
            return {text + mark};
    }
    return call(name == u"overrightarrow" ? u"vec" : name, text);
}

/// A note above or below something, such as a reaction's conditions on its arrow.
Terms annotated(Terms base, const Terms &note, Script position)
{
    const QString text = lineOf(note);
    if (text.isEmpty())
        return base;
    if (base.size() == 1 && base[0].role == Role::Relation)
        base[0].text += u'[' + text + u']';
    else if (text == u"⌢" || text == u"frown")
        return {call(u"arc", lineOf(base))};
    else if (text == u"→")
        return {call(u"vec", lineOf(base))};
    else if (base.size() == 1 && base[0].role == Role::Function)
        addScript(base, note, position);
    else
        return {{u"(%1)[%2]"_s.arg(lineOf(base), text)}};
    return base;
}

class Reader
{
public:
    Reader(QStringView latex, int depth)
        : m_latex(latex)
        , m_depth(depth)
    {
    }

    Terms read()
    {
        if (m_depth > deepestNesting)
            return {{m_latex.toString(), Role::Words}};
        while (m_at < m_latex.size())
            readNext();
        if (m_numerator)
            return {m_infix == u"over" ? fractionOf(*m_numerator, m_terms) : choice(*m_numerator, m_terms)};
        return m_terms;
    }

private:
    /// A \left or an environment that is open.
    struct Bracket {
        QString closing;
        bool hasColumns = false;
    };

    static Term choice(const Terms &all, const Terms &some)
    {
        return call(u"C", lineOf(all) + u", "_s + lineOf(some));
    }

    QChar peek() const { return m_at < m_latex.size() ? m_latex[m_at] : QChar(); }
    Terms termsOf(QStringView latex) const { return Reader(latex, m_depth + 1).read(); }
    Terms argument() { return termsOf(takeArgument()); }
    Role lastRole() const { return m_terms.isEmpty() ? Role::Separator : m_terms.last().role; }
    void addSpace() { m_terms.append({{}, Role::Space}); }

    void skipSpaces()
    {
        while (peek().isSpace())
            ++m_at;
    }

    /// The name after a backslash.
    QStringView takeName()
    {
        const qsizetype start = m_at;
        while (peek().isLetter() && peek().unicode() < 0x80)
            ++m_at;
        if (m_at == start && m_at < m_latex.size())
            ++m_at;
        return m_latex.sliced(start, m_at - start);
    }

    QStringView takeUpTo(QChar closing)
    {
        const qsizetype start = m_at;
        for (int depth = 0; m_at < m_latex.size() && (depth > 0 || peek() != closing); ++m_at) {
            depth += peek() == u'{' ? 1 : peek() == u'}' ? -1 : 0;
            m_at += peek() == u'\\' ? 1 : 0;
        }
        const QStringView inside = m_latex.mid(start, m_at - start);
        m_at = std::min(m_at + 1, m_latex.size());
        return inside;
    }

    /// The inside of a group, or else one command or character.
    QStringView takeArgument()
    {
        skipSpaces();
        const qsizetype start = m_at;
        const QChar first = peek();
        m_at = std::min(m_at + (first.isHighSurrogate() ? 2 : 1), m_latex.size());
        if (first == u'{')
            return takeUpTo(u'}');
        if (first == u'\\') {
            // People write x^\frac{1}{2} and x_\text{max}.
            const QStringView name = takeName();
            for (int count = name.endsWith(u"frac")                        ? 2
                             : isAmong(name, u" sqrt text mathrm mathbf ") ? 1
                                                                           : 0;
                 count > 0 && (peek() == u'{' || peek().isLetterOrNumber()); --count)
                takeArgument();
        }
        return m_latex.sliced(start, m_at - start);
    }

    QStringView takeOption()
    {
        skipSpaces();
        if (peek() != u'[')
            return {};
        ++m_at;
        return takeUpTo(u']');
    }

    void add(const Term &term)
    {
        const bool followsNumber = lastRole() == Role::Number && !m_terms.last().hasScripts();
        if (followsNumber && term.role == Role::Number && !term.hasScripts())
            m_terms.last().text += term.text;
        else
            m_terms.append(term);
    }

    void add(const Terms &terms)
    {
        for (const Term &term : terms)
            add(term);
    }

    void addSymbol(QChar symbol)
    {
        Term term = termOfSymbol(symbol);
        if (symbol == u'|' || symbol == u'‖') {
            const bool closes = m_openBars > 0 && lastRole() != Role::Open && lastRole() != Role::Sum;
            term.role = closes ? Role::Close : Role::Open;
            m_openBars += closes ? -1 : 1;
        } else if (symbol == u'.' || symbol == u',') {
            const QStringView rest = m_latex.sliced(m_at);
            const bool leadsDigits = peek().isDigit() || rest.startsWith(u"\\dot{")
                                     || rest.startsWith(u"\\dot ") || rest.startsWith(u"\\overline")
                                     || rest.startsWith(u"\\bar");
            if (lastRole() == Role::Number ? symbol == u'.' || leadsDigits : symbol == u'.' && leadsDigits)
                term.role = Role::Number;
        }
        add(term);
    }

    void endCell()
    {
        while (lastRole() == Role::Space)
            m_terms.removeLast();
        skipSpaces();
        const bool linesUp = roleOfSymbol(peek()) == SymbolRole::Relation;
        if (!m_open.isEmpty() && m_open.last().hasColumns && lastRole() != Role::Separator && !linesUp)
            add(termOfSymbol(u','));
    }

    void readNext()
    {
        const QChar character = m_latex[m_at++];
        if (character == u'\\') {
            const QStringView name = takeName();
            if (!readSymbol(name) && !readStructure(name) && !readStyle(name) && !readBracket(name))
                m_terms.append(peek() == u'{' ? call(name, lineOf(argument()))
                                              : Term{name.toString(), Role::Function});
        } else if (character == u'{') {
            const QStringView group = takeUpTo(u'}');
            if (group.isEmpty())
                m_terms.append(Term());
            else
                add(group == u"," ? Terms{{u","_s, Role::Number}} : termsOf(group));
        } else if (character == u'^' || character == u'_') {
            addScript(m_terms, argument(), character == u'^' ? Script::Super : Script::Sub);
        } else if (character == u'&') {
            endCell();
        } else if (character == u'~') {
            addSpace();
        } else if (!character.isSpace() && character != u'}') {
            addSymbol(character == u'\'' ? QChar(u'′') : character);
        }
    }

    bool readSymbol(QStringView name)
    {
        if (const std::optional<QChar> symbol = symbolOfCommand(name)) {
            addSymbol(*symbol);
        } else if (name == u"\\" || name == u"cr" || name == u"newline") {
            if (peek() == u'[')
                takeOption();
            if (lastRole() == Role::Separator && !m_terms.isEmpty())
                m_terms.removeLast();
            add(termOfSymbol(u';'));
        } else if (name.trimmed().isEmpty()
                   || isAmong(name, u" , ; : > quad qquad enspace thinspace space ")) {
            addSpace();
        } else if (name.size() == 1 && !name[0].isLetter()) {
            if (name != u"!")
                addSymbol(name == u"|" ? QChar(u'‖') : name[0]);
        } else if (isLatexFunction(name) || name == u"operatorname") {
            m_at += peek() == u'*' ? 1 : 0;
            add({isLatexFunction(name) ? name.toString() : lineOf(argument()), Role::Function});
        } else if (name == u"not") {
            add({QString(lineOf(argument()) + u'\u0338').normalized(QString::NormalizationForm_C),
                 Role::Relation});
        } else if (name == u"bmod" || name == u"mod") {
            add({u"mod"_s, Role::Product});
        } else if (name == u"pmod") {
            add({u" (mod %1)"_s.arg(lineOf(argument())), Role::Words});
        } else {
            return false;
        }
        return true;
    }

    bool readStructure(QStringView name)
    {
        if (isAmong(name, u" frac dfrac tfrac cfrac sfrac nicefrac binom dbinom tbinom ")) {
            const Terms above = argument();
            add(name.endsWith(u"frac") ? fractionOf(above, argument()) : choice(above, argument()));
        } else if ((name == u"over" || name == u"choose") && !m_numerator) {
            m_numerator = std::exchange(m_terms, {});
            m_infix = name;
        } else if (name == u"sqrt") {
            const Terms degree = termsOf(takeOption());
            add(rootOf(argument(), degree));
        } else if (isAmong(
                       name,
                       u" hat widehat bar overline dot ddot dddot tilde widetilde acute grave check breve "
                       u"mathring vec overrightarrow ")) {
            add(accented(name, argument()));
        } else if (isAmong(name, u" overset underset stackrel ")) {
            const Terms note = argument();
            add(annotated(argument(), note, name == u"underset" ? Script::Sub : Script::Super));
        } else if (name == u"overbrace" || name == u"underbrace") {
            const Terms base = argument();
            skipSpaces();
            const bool hasNote = peek() == (name == u"overbrace" ? u'^' : u'_');
            m_at += hasNote ? 1 : 0;
            add(annotated(base, hasNote ? argument() : Terms(), Script::Super));
        } else if (name == u"xrightarrow" || name == u"xleftarrow") {
            const Terms below = termsOf(takeOption());
            const Terms arrow{termOfSymbol(*symbolOfCommand(name.sliced(1)))};
            add(annotated(annotated(arrow, argument(), Script::Super), below, Script::Sub));
        } else if (name == u"ce" || name == u"pu") {
            add(termsOf(name == u"ce" ? latexOfChemistry(takeArgument()) : latexOfQuantity(takeArgument())));
        } else if (isAmong(name, u" boxed fbox underline ")) {
            const Terms inside = argument();
            const bool isGap =
                std::ranges::all_of(inside, [](const Term &term) { return term.text.trimmed().isEmpty(); });
            add(isGap ? Terms{{name == u"underline" ? u"___"_s : u"□"_s}} : inside);
        } else {
            return false;
        }
        return true;
    }

    bool readStyle(QStringView name)
    {
        if (isAmong(name, u" text textrm textbf textit textsf texttt textnormal mbox hbox emph ")) {
            add({wordsOf(takeArgument()), Role::Words});
        } else if (name == u"mathbb") {
            const QStringView letters = takeArgument().trimmed();
            const bool isSet = isAmong(letters, u" R N Z Q C ");
            add(isSet ? Terms{{*symbolOfCommand(letters)}} : termsOf(letters));
        } else if (name.startsWith(u"math")
                   || isAmong(name, u" boldsymbol bm pmb smash rlap llap substack ")) {
            add(argument());
        } else if (isAmong(name, u" phantom hphantom hspace ")) {
            takeArgument();
            addSpace();
        } else if (isAmong(name, u" color textcolor vphantom label require ")) {
            takeArgument();
        } else {
            return isAmong(
                name,
                u" displaystyle textstyle scriptstyle limits nolimits rm bf it sf tt cal hline nonumber "
                u"tiny small normalsize large Large LARGE huge Huge strut middle big Big bigg Bigg "
                u"bigl bigr Bigl Bigr biggl biggr Biggl Biggr ");
        }
        return true;
    }

    bool readBracket(QStringView name)
    {
        if (name == u"left") {
            const QString opening = takeDelimiter();
            m_terms.append({opening, Role::Open});
            m_open.append({opening == u"{" ? u"}"_s : opening == u"[" ? u"]"_s : QString()});
        } else if (name == u"begin") {
            beginEnvironment(takeArgument());
        } else if (name == u"right" || name == u"end") {
            const QString given = takeDelimiter();
            const QString written = name == u"right" ? given : QString();
            const QString implied = m_open.isEmpty() ? QString() : m_open.takeLast().closing;
            if (!m_terms.isEmpty() && m_terms.last().text == u";")
                m_terms.removeLast();
            m_terms.append({written.isEmpty() ? implied : written, Role::Close});
        } else {
            return false;
        }
        return true;
    }

    QString takeDelimiter() { return lineOf(argument()).remove(u'.'); }

    void beginEnvironment(QStringView name)
    {
        constexpr std::pair<QStringView, QStringView> brackets[] = {
            {u"pmatrix", u"()"}, {u"bmatrix", u"[]"}, {u"Bmatrix", u"{}"}, {u"vmatrix", u"||"},
            {u"Vmatrix", u"‖‖"}, {u"cases", u"{}"},   {u"dcases", u"{}"}};
        const auto found = std::ranges::find(brackets, name, &std::pair<QStringView, QStringView>::first);
        const QStringView pair = found == std::end(brackets) ? QStringView() : found->second;
        // The columns of "rcl" only line up equations.
        const bool isArray = name == u"array" && !takeArgument().startsWith(u"rc");
        m_terms.append({pair.left(1).toString(), Role::Open});
        m_open.append({pair.right(1).toString(), isArray || !pair.isEmpty() || name.endsWith(u"matrix")});
    }

    /// The inside of \text, which may hold maths again.
    QString wordsOf(QStringView text) const
    {
        Reader reader(text, m_depth + 1);
        QString words;
        while (reader.m_at < text.size()) {
            const QChar character = text[reader.m_at++];
            if (character == u'$') {
                words += lineOf(termsOf(reader.takeUpTo(u'$')));
            } else if (character == u'\\') {
                const QStringView name = reader.takeName();
                if (const std::optional<QChar> symbol = symbolOfCommand(name))
                    words += *symbol;
                else if (!name.startsWith(u"text"))
                    words += isAmong(name, u" , ; quad qquad ") ? u" " : name;
            } else if (character != u'{' && character != u'}') {
                words += character == u'~' || character.isSpace() ? QChar(u' ') : character;
            }
        }
        return words;
    }

    QStringView m_latex;
    int m_depth;
    qsizetype m_at = 0;
    Terms m_terms;
    QList<Bracket> m_open;
    int m_openBars = 0;
    std::optional<Terms> m_numerator; ///< What stood before \over or \choose.
    QStringView m_infix;
};

} // namespace

QString latexReading(QStringView latex, QStringView before, QStringView after)
{
    const QString line = lineOf(Reader(latex, 0).read(), before, after);
    return line.isEmpty() ? u" "_s : line;
}

} // namespace hotseat
