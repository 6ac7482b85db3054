#include "formats/table/rowlayout.h"

#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// Of "B. " before the second option, and so on; 0 for none.
qsizetype lengthOfOwnLabel(const QString &option, int index)
{
    static const QRegularExpression label(
        uR"(^[(（]?(?|(\p{L})(?:[)）．、]\s*+|[.:]\s++|[.-](?!\p{L}\.))|(\d)(?:\)\s*+|\.\s++))(?=\S))"_s);
    const QRegularExpressionMatch match = label.match(option);
    if (!match.hasMatch())
        return 0;
    const QChar symbol = match.capturedView(1)[0];
    return (symbol.isDigit() ? symbol.digitValue() - 1 : labelIndex(symbol)) == index ? match.capturedLength()
                                                                                      : 0;
}

/// Takes their labels off the options, if all have theirs.
QList<StyledText> withoutLabels(const QList<StyledText> &options)
{
    QList<StyledText> bare;
    for (const StyledText &option : options) {
        const qsizetype label = lengthOfOwnLabel(option.text, static_cast<int>(bare.size()));
        if (label == 0)
            return options;
        bare.append(option.mid(label).trimmed());
    }
    return bare;
}

/// A picture alone is an option too.
QString plainOption(const StyledText &option)
{
    return option.hasWords() ? option.plain() : option.text;
}

/// "B", "b)", "Option B", "answer_2" or "B. Paris".
std::optional<int> labelledOption(QStringView cell, const QStringList &options, Cyrillic cyrillic)
{
    constexpr qsizetype longestLabel = 16;
    const QStringView label = cell.startsWith(u'(') || cell.startsWith(u'[') ? cell.sliced(1) : cell;
    if (label.isEmpty())
        return std::nullopt;
    const std::optional<int> index = labelIndex(label[0], cyrillic);
    if (label.size() == 1)
        return index;
    if (index && QStringView(u".):]、 ").contains(label[1]) && !options.contains(cell)) {
        const QStringView rest = label.sliced(label.sliced(1).startsWith(u" - ") ? 4 : 2).trimmed();
        if (rest.isEmpty() || findOption(options, rest) == index)
            return index;
    }
    if (cell.size() > longestLabel || !cell[0].isLetter() || options.contains(cell))
        return std::nullopt;
    const Heading heading = headingOf(cell);
    if (heading.kind != Heading::Kind::Option || !heading.hasWord || !heading.isExact)
        return std::nullopt;
    return heading.number ? std::optional(*heading.number - 1) : heading.letter;
}

bool isStarred(const QString &option)
{
    return starPosition(option) >= 0;
}

} // namespace

RowLayout::RowLayout(QList<ColumnRole> roles, qsizetype width, const QList<qsizetype> &optionOrder)
    : m_roles(std::move(roles))
    , m_width(width)
    , m_answer(m_roles.indexOf(ColumnRole::Answer))
{
    for (qsizetype column = 0; column < m_roles.size(); ++column) {
        if (m_roles[column] == ColumnRole::RightOption && m_right < 0)
            m_right = m_options.size();
        if (m_roles[column] == ColumnRole::Option || m_roles[column] == ColumnRole::RightOption)
            m_options.append(column);
    }
    if (!optionOrder.isEmpty())
        m_options = optionOrder;
    hasOptionList = m_options.size() == 1 && m_right < 0;
}

void RowLayout::noteLabels(const QList<Row> &sample)
{
    const auto labelled = std::ranges::count_if(sample, [&](const Row &row) {
        return lengthOfOwnLabel(row.cells.value(m_options.value(0, -1)), 0) > 0
               && lengthOfOwnLabel(row.cells.value(m_options.value(1, -1)), 1) > 0;
    });
    m_hasLabels = labelled > 2 && 2 * labelled > sample.size();
}

qsizetype RowLayout::columnOf(ColumnRole role, qsizetype extraOptions) const
{
    const qsizetype column = m_roles.indexOf(role);
    return column >= 0 && column >= m_answer ? column + extraOptions : column;
}

QString RowLayout::cell(const Row &row, ColumnRole role, qsizetype extraOptions) const
{
    return row.cells.value(columnOf(role, extraOptions));
}

StyledText RowLayout::styledCell(const Row &row, ColumnRole role, qsizetype extraOptions) const
{
    return row.styledAt(columnOf(role, extraOptions));
}

QList<Media> RowLayout::looseMedia(const Row &row) const
{
    QList<Media> media;
    for (qsizetype column = 0; column < row.styled.size(); ++column) {
        if (!m_options.contains(column) && column != columnOf(ColumnRole::Prompt, 0)
            && column != columnOf(ColumnRole::Explanation, 0))
            media += row.styled[column].media();
    }
    return media;
}

std::optional<int> RowLayout::optionByLook(const Row &row) const
{
    for (const Standouts mark : standout::ofAnswers) {
        const auto hasMark = [&](qsizetype column) {
            return (column >= 0 && column < row.looks.size() && (row.looks[column] & mark))
                   || row.styled.value(column).extentOf(mark) == StyledText::Extent::Whole;
        };
        if (!hasOptionList && std::ranges::count_if(m_options, hasMark) == 1)
            return static_cast<int>(std::ranges::find_if(m_options, hasMark) - m_options.begin());
    }
    return std::nullopt;
}

RowReading RowLayout::readMoved(const Row &row, AnswerStyle style, qsizetype extraOptions) const
{
    RowReading reading{.answerCell = row.at(m_answer < 0 ? -1 : m_answer + extraOptions),
                       .extraOptions = extraOptions};
    reading.options.reserve(m_options.size() + extraOptions);
    std::optional<int> index;
    for (qsizetype option = 0; option < m_options.size() + extraOptions; ++option) {
        const qsizetype column = m_options.value(option, m_answer + option - m_options.size());
        if (option == m_right)
            index = static_cast<int>(reading.options.size() + reading.styled.size());
        if (hasOptionList && option != m_right)
            reading.styled += splitOptions(row.styledAt(column));
        else if (hasOptionList || m_hasLabels || !row.styled.isEmpty())
            reading.styled.append(row.styledAt(column));
        else
            reading.options.append(row.cells.value(column));
    }
    for (int option = 0; m_hasLabels && option < reading.styled.size(); ++option)
        reading.styled[option].remove(0, lengthOfOwnLabel(reading.styled[option].text, option));
    std::ranges::transform(reading.styled, std::back_inserter(reading.options), plainOption);

    if (m_right < 0) {
        switch (style) {
        case AnswerStyle::Letter:
            index = labelledOption(reading.answerCell, reading.options, cyrillic);
            break;
        case AnswerStyle::NumberFromOne:
            index = wholeNumber(reading.answerCell).value_or(0) - 1;
            break;
        case AnswerStyle::NumberFromZero:
            index = wholeNumber(reading.answerCell);
            break;
        case AnswerStyle::Text:
            index = findOption(reading.options, reading.answerCell);
            if (!index && reading.answerCell.endsWith(u'.'))
                index = findOption(reading.options, reading.answerCell.chopped(1));
            break;
        case AnswerStyle::FirstOption:
            index = 0;
            break;
        }
    }
    if (index && !reading.options.value(*index).isEmpty())
        reading.answer = index;
    return reading;
}

RowReading RowLayout::read(const Row &row, AnswerStyle style) const
{
    RowReading usual = readMoved(row, style, 0);
    const qsizetype extra = row.cells.size() - m_width;
    if (usual.answer || extra == 0 || m_right >= 0 || m_options.size() < 2 || m_options.last() != m_answer - 1
        || m_options.size() + extra < 2 || extra > limits::options)
        return usual;
    RowReading moved = readMoved(row, style, extra);
    // Among numbers, the last option of a row that lacks its answer would pass for one.
    const bool mayBeAnOption =
        extra < 0
        && ((style != AnswerStyle::Text && wholeNumber(moved.answerCell) && wholeNumber(moved.options.last()))
            || (style == AnswerStyle::Letter && indexOfLetter(moved.options.last())));
    return moved.answer && !mayBeAnOption ? moved : usual;
}

qsizetype RowLayout::countAnswers(Rows rows, AnswerStyle style, qsizetype misses) const
{
    qsizetype count = 0;
    for (const Row &row : rows) {
        if (read(row, style).answer)
            ++count;
        else if (--misses < 0)
            return 0;
    }
    return count;
}

QList<StyledText> splitOptions(StyledText cell)
{
    static const QRegularExpression quoted(uR"re("[^"]*"|'[^']*')re"_s);
    if (cell.text.size() > limits::textLength)
        return {cell};
    cell.setMathsApart();
    QList<qsizetype> cuts;
    const bool isQuoted = cell.text.startsWith(u"[\"") || cell.text.startsWith(u"['");
    if (isQuoted) {
        for (const QRegularExpressionMatch &match : quoted.globalMatch(cell.text))
            cuts << match.capturedStart() + 1 << match.capturedEnd() - 1;
    }
    if (!isQuoted && cell.text.startsWith(u'[') && cell.text.indexOf(u']') == cell.text.size() - 1
        && cell.text.contains(u','))
        cell = cell.mid(1, cell.text.size() - 2);
    for (const QStringView separator : {u"$;$", u"\n", u"|", u";", u",", u" / "}) {
        if (isQuoted || !cell.text.contains(separator))
            continue;
        for (const QStringView option : QStringView(cell.text).tokenize(separator, Qt::SkipEmptyParts))
            cuts << option.begin() - cell.text.constData() << option.end() - cell.text.constData();
        break;
    }
    if (cuts.isEmpty())
        return {cell};
    const QList<StyledText> pieces = cell.cutAt(cuts);
    QList<StyledText> options;
    for (qsizetype piece = 1; piece < pieces.size(); piece += 2)
        options.append(pieces[piece].trimmed());
    return isQuoted ? options : withoutLabels(options);
}

qsizetype starPosition(const QString &option)
{
    if (option.size() < 2)
        return -1;
    // "+5" is a number, and "#fff" or "#include" may be what is asked about.
    const bool isSigned = QStringView(u"+#").contains(option[0]) && option[1].isUpper();
    return isSigned || option.startsWith(u'*') ? 0 : option.endsWith(u'*') ? option.size() - 1 : -1;
}

std::optional<int> starredOption(const QStringList &options)
{
    if (std::ranges::count_if(options, isStarred) != 1)
        return std::nullopt;
    return static_cast<int>(std::ranges::find_if(options, isStarred) - options.begin());
}

} // namespace hotseat
