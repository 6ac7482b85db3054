#include "lookup/wikitext.h"

#include "core/entities.h"
#include "lookup/wikitable.h"
#include "lookup/wikitemplate.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat::lookup {

namespace {

// Real pages nest a few levels. The limit keeps the work linear on any input.
constexpr int deepestNesting = 12;
// Headings and spanning cells are repeated in every row, so a table can say far more than its source.
constexpr qsizetype mostCharactersOfPage = 600'000;

// A line that starts with the first of these stands for a row of a template. No page can hold them.
constexpr QChar cellMark = u'\x1e';
constexpr QChar valueMark = u'\x1f';

QString decoded(const QString &text)
{
    return withEntitiesDecoded(text).replace(QChar::Nbsp, u' ').replace(u'\u2009', u' ');
}

/// Drops comments, and the elements whose content is not prose. One that is never closed runs to the end.
QString withoutAsides(const QString &source)
{
    static const QRegularExpression opening(
        uR"(<!--|<(ref|gallery|math|timeline|imagemap|score|syntaxhighlight|script|style)\b[^<>]*>)"_s,
        QRegularExpression::CaseInsensitiveOption);
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : opening.globalMatch(source)) {
        if (match.capturedStart() < copied)
            continue;
        text += source.sliced(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        if (match.captured(1) == "math"_L1)
            text += u'…';
        if (match.captured().endsWith("/>"_L1))
            continue;
        const QString closing = match.captured(1).isEmpty() ? u"-->"_s : u"</%1>"_s.arg(match.captured(1));
        const qsizetype end = source.indexOf(closing, copied, Qt::CaseInsensitive);
        copied = end < 0 ? source.size() : end + closing.size();
    }
    return text + source.sliced(copied);
}

QString linkText(const QString &link)
{
    // A prefix such as "File:" or "Category:" differs by language, but unlike a title's colon has no space.
    static const QRegularExpression prefixed(uR"(^[^|:]+:\S)"_s);
    return link.contains(prefixed) ? QString() : link.section(u'|', -1);
}

QString withoutStyling(QString text)
{
    static const QRegularExpression externalLink(uR"(\[(?:https?:)?//[^\s\[\]]*+ ?([^\[\]\n]*+)\])"_s);
    static const QRegularExpression lineBreak(uR"(</?(br|li|p|div)\b[^<>\n]*+>)"_s);
    static const QRegularExpression markup(
        uR"(<span[^<>]{0,80}display: ?none[^<>]*+>[^<>]*+|</?[a-zA-Z][^<>\n]*+>|'{2,}|__[A-Z]++__|[\x1e\x1f])"_s);
    return text.replace(externalLink, u"\\1"_s).replace(lineBreak, u" "_s).remove(markup);
}

/// Replaces templates and links, the innermost first.
class BracketResolver
{
public:
    explicit BracketResolver(const QString &source)
        : m_source(source)
        , m_firstHeading(source.indexOf("\n=="_L1))
    {
    }

    QString resolve()
    {
        static const QRegularExpression bracket(uR"(\{\{|\}\}|\[\[|\]\])"_s);
        for (const QRegularExpressionMatch &match : bracket.globalMatch(m_source)) {
            m_text += QStringView(m_source).sliced(m_position, match.capturedStart() - m_position);
            m_position = match.capturedEnd();
            const QChar sign = m_source[m_position - 1];
            if ((sign == u'{' || sign == u'[') && m_open.size() < deepestNesting)
                m_open.append({sign == u'{' ? u'}' : u']', m_text.size()});
            else if (!m_open.isEmpty() && sign == m_open.last().closer)
                close();
        }
        m_text += QStringView(m_source).sliced(m_position);
        return m_text + m_rowLines;
    }

private:
    struct Bracket {
        QChar closer;
        qsizetype start = 0; ///< Where its content begins in the text so far.
    };

    void close()
    {
        const Bracket bracket = m_open.takeLast();
        const QString content = m_text.sliced(bracket.start);
        m_text.chop(content.size());
        m_text += bracket.closer == u']' ? linkText(content) : templateText(content);
        if (m_open.isEmpty() && !m_rowLines.isEmpty())
            m_text += std::exchange(m_rowLines, {}) + u'\n';
    }

    /// Counted back from the end of the text so far.
    QChar before(int steps) const { return m_text.size() >= steps ? m_text[m_text.size() - steps] : u'\n'; }
    QChar after() const { return m_position < m_source.size() ? m_source[m_position] : u'\n'; }

    /// A footnote or a remark to editors clings to the word or the punctuation before it.
    bool clings() const
    {
        const bool followsOpeningQuote = before(1) == u'"' && before(2).isSpace();
        return before(1).isLetterOrNumber()
               || (QStringView(u".,;\")”»،。").contains(before(1)) && !followsOpeningQuote);
    }

    QString templateText(const QString &content)
    {
        const WikiTemplate call(content);
        const bool startsLine = before(1) == u'\n';
        if (call.hasFields() && (startsLine || content.contains(u'\n'))) {
            if (m_firstHeading < 0 || m_position <= m_firstHeading)
                addRows(call.rowsByField());
            else if (!call.isCitation())
                addRows(call.rowsOfRecord());
            return {};
        }
        if (clings()) {
            // Between two words, one without arguments is a space or a dash.
            if (!call.hasArguments())
                return after().isLetterOrNumber() ? u" "_s : QString();
            const QString figure = call.figure();
            return figure.contains(u' ') ? u' ' + figure : QString();
        }
        // A few words on a line of their own point to another page; many are a quotation or a list.
        constexpr int longestPointer = 120;
        const QString text = call.text();
        const bool standsAlone = m_open.isEmpty() && startsLine && (after() == u'\n' || after() == u'{');
        return standsAlone && text.size() <= longestPointer ? QString() : text;
    }

    void addRows(const QList<Row> &rows)
    {
        for (const Row &row : rows) {
            m_rowLines += u'\n';
            for (const Cell &cell : row)
                m_rowLines += cellMark + cell.label + valueMark + cell.value;
        }
    }

    const QString &m_source;
    qsizetype m_firstHeading;
    qsizetype m_position = 0;
    QList<Bracket> m_open;
    QString m_text;
    QString m_rowLines; ///< They wait until the outermost bracket has closed.
};

Row markedRow(const QString &line)
{
    Row row;
    for (const QString &cell : line.split(cellMark, Qt::SkipEmptyParts))
        row.append({cell.section(valueMark, 0, 0), cell.section(valueMark, 1)});
    return row;
}

/// Sorts lines without brackets into headings, paragraphs and rows.
class LineReader
{
public:
    QList<Statement> read(const QString &text)
    {
        for (const QString &line : text.split(u'\n', Qt::SkipEmptyParts)) {
            if (m_characters < mostCharactersOfPage)
                readLine(line.startsWith(cellMark) ? line : line.trimmed());
        }
        return m_statements;
    }

private:
    void readLine(QString line)
    {
        constexpr int longestHeading = 120;
        static const QRegularExpression bullet(uR"(^[*#:;]++ *+)"_s);
        line.remove(bullet);
        if (line.startsWith(cellMark)) {
            addRow(markedRow(line), {});
        } else if (line.startsWith("=="_L1)) {
            // Templates can open and close tables, so one may seem to have no end.
            m_tables.clear();
            m_heading = decoded(line.remove(u'=')).simplified().left(longestHeading);
        } else if (line.startsWith("{|"_L1)) {
            if (m_tables.size() < deepestNesting)
                m_tables.emplace_back();
        } else if (!m_tables.isEmpty() || line.startsWith(u'|') || line.startsWith(u'!')) {
            readTableLine(line);
        } else if (const QString prose = decoded(line).simplified(); !prose.isEmpty()) {
            m_statements.append({.heading = m_heading, .prose = prose});
            m_characters += prose.size();
        }
    }

    void readTableLine(const QString &line)
    {
        if (m_tables.isEmpty())
            m_tables.emplace_back();
        const Row row = m_tables.last().read(line);
        if (!row.isEmpty())
            addRow(row, m_tables.last().caption());
        if (line.startsWith("|}"_L1))
            m_tables.removeLast();
    }

    void addRow(Row row, const QString &caption)
    {
        for (Cell &cell : row) {
            cell = {decoded(cell.label).simplified(), decoded(cell.value).simplified()};
            m_characters += cell.label.size() + cell.value.size();
        }
        m_statements.append({.heading = (m_heading + u' ' + decoded(caption)).trimmed(), .row = row});
    }

    QList<Statement> m_statements;
    QString m_heading;
    QList<WikiTable> m_tables; ///< The innermost last.
    qsizetype m_characters = 0;
};

} // namespace

QList<Statement> readWikitext(const QString &source)
{
    const QString text = withoutStyling(withoutAsides(source));
    return LineReader().read(BracketResolver(text).resolve());
}

QString snippetToPlain(const QString &html)
{
    static const QRegularExpression tag(u"<[^<>]*>"_s);
    static const QRegularExpression markup(uR"(\[\[([^\[\]|]*\|)?|\]\]|'{2,}|(?m:^\.\.\.|\.\.\.$))"_s);
    // Tags go before entities are decoded, or an escaped "<" in the text would be taken for one.
    return decoded(QString(html).remove(tag)).remove(markup);
}

} // namespace hotseat::lookup
