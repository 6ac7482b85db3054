#include "formats/table/columnguess.h"

#include "formats/plaintext.h"
#include "formats/vocabulary.h"

#include <QSet>

#include <map>

namespace hotseat {

namespace {

constexpr qsizetype usualOptions = 4;
constexpr qsizetype widestGuess = 24;

/// What a column's cells are like. All but `length` and `kinds` are shares of those that are filled.
struct Profile {
    double length = 0;
    double numbers = 0;
    double levels = 0;
    double questions = 0;
    double sentences = 0;
    double codes = 0; ///< Such as "Q17" or "geo-004".
    double lists = 0; ///< Such as "Rome|Paris|Oslo".
    double words = 0;
    double distinct = 0;
    qsizetype kinds = 0;
    bool isSorted = true;

    bool isEmpty() const { return kinds == 0; }
    bool isNumeric() const { return numbers >= 0.8; }
    bool isLevel() const { return levels >= 0.8 && (kinds > 1 || !isNumeric()); }
};

Profile profileOf(const QList<Row> &sample, qsizetype column)
{
    Profile profile;
    QSet<QStringView> seen;
    double filled = 0;
    int previous = 0;
    for (const Row &row : sample) {
        const QStringView cell = row.at(column);
        if (cell.isEmpty())
            continue;
        ++filled;
        seen.insert(cell);
        const std::optional<int> number = itemNumber(cell);
        profile.length += static_cast<double>(cell.size());
        profile.numbers += number ? 1 : 0;
        profile.levels += levelFromText(cell) ? 1 : 0;
        profile.questions += QStringView(u"?？؟:").contains(cell.back()) ? 1 : 0;
        profile.sentences += cell.size() > 30 || (cell.size() > 8 && cell[0].script() == QChar::Script_Han)
                                     || cell.count(u' ') > 1
                                 ? 1
                                 : 0;
        profile.codes += cell.front().isLetter() && cell.back().isDigit() && !cell.contains(u' ') ? 1 : 0;
        profile.lists += cell.contains(u'|') || cell.contains(u'\n') || cell.count(u',') > 1 ? 1 : 0;
        profile.words +=
            std::ranges::any_of(cell, [](QChar part) { return part.isLetterOrNumber(); }) ? 1 : 0;
        if (number)
            profile.isSorted &= std::exchange(previous, *number) <= *number;
    }
    profile.kinds = seen.size();
    profile.distinct = static_cast<double>(seen.size());
    for (double *sum :
         {&profile.length, &profile.numbers, &profile.levels, &profile.questions, &profile.sentences,
          &profile.codes, &profile.lists, &profile.words, &profile.distinct})
        *sum /= std::max(filled, 1.0);
    return profile;
}

class Guesser
{
public:
    explicit Guesser(const QList<Row> &sample)
        : m_sample(sample)
        , m_width(usualWidth(sample))
    {
        QList<Row> usual = sample;
        usual.removeIf([&](const Row &row) { return row.cells.size() != m_width; });
        QList<qsizetype> columns;
        for (qsizetype column = 0; column < std::min(m_width, widestGuess); ++column) {
            m_profiles.append(profileOf(usual, column));
            if (column < m_width - 2)
                columns.append(column);
        }
        m_prompt = guessPromptColumn(usual, columns);
    }

    QList<ColumnRole> guess() const
    {
        if (m_prompt < 0)
            return {};
        QList<ColumnRole> best = rolesWithAnswerIn(-1);
        double bestScore = 0;
        for (qsizetype column = 0; column < m_profiles.size(); ++column) {
            const QList<ColumnRole> roles = rolesWithAnswerIn(column);
            if (const double score = scoreOf(roles, column); score > bestScore) {
                best = roles;
                bestScore = score;
            }
        }
        if (!best.isEmpty())
            nameTheRest(best);
        return best;
    }

private:
    /// Whether a column after some options is something else: a time, a level, an explanation.
    bool endsOptions(qsizetype column, qsizetype first) const
    {
        const Profile &profile = m_profiles[column];
        const Profile &model = m_profiles[first];
        if (profile.isEmpty())
            return true;
        // In a few rows, an option may be a number or "Normal" by chance.
        const bool differs =
            profile.isNumeric() ? model.numbers < 0.5 : profile.levels >= 0.8 && model.levels < 0.5;
        if (differs && (m_sample.size() > 2 || column - first >= usualOptions))
            return true;
        const bool repeats = m_sample.size() >= 6 && profile.distinct < 0.4 && model.distinct > 0.8;
        return column - first >= usualOptions && (repeats || profile.length > 3 * model.length + 10);
    }

    QList<ColumnRole> rolesWithAnswerIn(qsizetype answer) const
    {
        const qsizetype end = answer > m_prompt + 1 ? answer : m_profiles.size();
        qsizetype first = std::max(m_prompt, answer == m_prompt + 1 ? answer : 0) + 1;
        const auto isBetween = [&](const Profile &profile, const Profile &next) {
            return profile.isEmpty() || (profile.isNumeric() && next.numbers < 0.5 && m_sample.size() > 2);
        };
        while (first + 1 < end && isBetween(m_profiles[first], m_profiles[first + 1]))
            ++first;
        QList<ColumnRole> roles(m_width, ColumnRole::Ignore);
        roles[m_prompt] = ColumnRole::Prompt;
        for (qsizetype column = first; column < end && !endsOptions(column, first); ++column)
            roles[column] = ColumnRole::Option;
        const qsizetype options = roles.count(ColumnRole::Option);
        const bool isList = options == 1 && answer >= 0 && m_profiles[first].lists >= 0.8;
        if (answer == m_prompt || (options < 2 && !isList))
            return {};
        if (answer >= 0)
            roles[answer] = ColumnRole::Answer;
        return roles;
    }

    /// 0 when the column does not name options.
    double scoreOf(const QList<ColumnRole> &roles, qsizetype answer) const
    {
        if (roles.isEmpty())
            return 0;
        const RowLayout layout(roles, m_width);

        const Profile &profile = m_profiles[answer];
        double best = 0;
        for (const AnswerStyle style : namingStyles) {
            const qsizetype count = layout.countAnswers(rowsOf(m_sample), style, m_sample.size() / 2);
            if (count == 0)
                continue;
            // Levels and the numbers of the questions are small numbers too, but tend to come in order.
            const bool isNumber = style == AnswerStyle::NumberFromOne || style == AnswerStyle::NumberFromZero;
            if (isNumber && answer < m_prompt && profile.isSorted)
                continue;
            const double doubt = !isNumber ? 0 : profile.isSorted && m_sample.size() >= 6 ? 0.3 : 0.1;
            best = std::max(best, static_cast<double>(count) / static_cast<double>(m_sample.size()) - doubt
                                      + (layout.optionCount() == usualOptions ? 0.05 : 0)
                                      - (answer < m_prompt ? 0.02 : 0));
        }
        return best;
    }

    void nameTheRest(QList<ColumnRole> &roles) const
    {
        qsizetype level = -1;
        for (qsizetype column = 0; column < m_profiles.size(); ++column) {
            const Profile &profile = m_profiles[column];
            if (roles[column] != ColumnRole::Ignore || profile.isEmpty())
                continue;
            ColumnRole role = ColumnRole::Ignore;
            if (column < m_prompt && profile.isNumeric() && profile.distinct == 1)
                role = ColumnRole::Number;
            else if (profile.isLevel())
                level = level < 0 || profile.kinds > m_profiles[level].kinds ? column : level;
            else if (!profile.isNumeric() && profile.codes < 0.8 && profile.length > 1 && profile.words > 0.5)
                role = profile.sentences > 0.6 && profile.distinct > 0.6 && column > m_prompt
                           ? ColumnRole::Explanation
                           : ColumnRole::Category;
            if (!roles.contains(role))
                roles[column] = role;
        }
        if (level >= 0)
            roles[level] = ColumnRole::Level;
    }

    const QList<Row> &m_sample;
    qsizetype m_width;
    QList<Profile> m_profiles;
    qsizetype m_prompt = -1;
};

/// For rows that have a statement and then true or false, and little else.
QList<ColumnRole> columnsOfStatements(const QList<Row> &sample)
{
    constexpr qsizetype mostCells = 4;
    const qsizetype width = usualWidth(sample);
    QList<qsizetype> before;
    for (qsizetype column = 0; column < std::min(width, widestGuess); before.append(column++)) {
        const auto truths = std::ranges::count_if(sample, [&](const Row &row) {
            return row.filledCells() <= mostCells && truthOf(row.at(column)) && !truthOf(row.at(column + 1));
        });
        const qsizetype prompt =
            truths > 2 && 5 * truths > 4 * sample.size() ? guessPromptColumn(sample, before) : -1;
        if (prompt < 0 || profileOf(sample, prompt).sentences < 0.5)
            continue;
        QList<ColumnRole> roles(width, ColumnRole::Ignore);
        roles[prompt] = ColumnRole::Prompt;
        roles[column] = ColumnRole::Answer;
        if (prompt > 0 && profileOf(sample, 0).isNumeric())
            roles[0] = ColumnRole::Number;
        return roles;
    }
    return {};
}

} // namespace

bool mayHoldQuestion(const Row &row)
{
    const qsizetype cells = row.filledCells();
    return cells > 2 || (cells == 2 && row.cells.last().size() > 1 && truthOf(row.cells.last()));
}

QList<Row> sampleOf(Rows rows)
{
    constexpr size_t size = 120;
    QList<Row> sample;
    const size_t stride = rows.size() / size + 1;
    for (size_t index = 0; index < rows.size(); index += stride) {
        while (index < rows.size() && !mayHoldQuestion(rows[index]))
            ++index;
        if (index < rows.size())
            sample.append(rows[index]);
    }
    return sample;
}

qsizetype usualWidth(const QList<Row> &sample)
{
    std::map<qsizetype, int> counts{{0, 0}};
    for (const Row &row : sample)
        ++counts[row.cells.size()];
    qsizetype usual = 0;
    for (const auto &[width, count] : counts) {
        if (count >= counts[usual])
            usual = width;
    }
    return usual;
}

qsizetype guessPromptColumn(const QList<Row> &sample, const QList<qsizetype> &candidates)
{
    qsizetype best = -1;
    Profile chosen;
    for (const qsizetype column : candidates) {
        const Profile profile = profileOf(sample, column);
        if (profile.isEmpty() || profile.isNumeric() || profile.length < 2)
            continue;
        // The first text wins, unless it is a category or a code that stands before the prompt.
        const bool isLabel =
            chosen.questions < 0.2
            && (chosen.distinct < 0.6 || chosen.codes >= 0.8 || chosen.levels >= 0.8
                || (profile.length > 2 * chosen.length
                    && profile.length > 2 * profileOf(sample, column + 1).length && column <= best + 2));
        if (best < 0 || profile.questions > chosen.questions + 0.3
            || (isLabel && profile.length > chosen.length)) {
            best = column;
            chosen = profile;
        }
    }
    return best;
}

double shareOf(const QList<Row> &sample, qsizetype column, const std::function<bool(QStringView)> &holds)
{
    double filled = 0;
    double matching = 0;
    for (const Row &row : sample) {
        filled += row.at(column).isEmpty() ? 0 : 1;
        matching += !row.at(column).isEmpty() && holds(row.at(column)) ? 1 : 0;
    }
    return filled > 0 ? matching / filled : 1;
}

qsizetype bestCount(const RowLayout &layout, const QList<Row> &sample)
{
    qsizetype best = 0;
    for (const AnswerStyle style : namingStyles) {
        if (best < sample.size())
            best = std::max(best, layout.countAnswers(rowsOf(sample), style, sample.size()));
    }
    return best;
}

QList<ColumnRole> guessColumns(const QList<Row> &sample)
{
    const QList<ColumnRole> roles = Guesser(sample).guess();
    const QList<ColumnRole> ofStatements =
        roles.contains(ColumnRole::Answer) ? QList<ColumnRole>() : columnsOfStatements(sample);
    return ofStatements.isEmpty() ? roles : ofStatements;
}

} // namespace hotseat
