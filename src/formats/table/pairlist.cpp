#include "formats/table/pairlist.h"

#include "core/chance.h"
#include "core/response.h"
#include "formats/markup/styledquestion.h"
#include "formats/plaintext.h"
#include "formats/vocabulary.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

struct PairList {
    Q_DECLARE_TR_FUNCTIONS(PairList)
};

struct Card {
    StyledText front;
    StyledText back;
    QString category;
    Place place;
};

/// Where a sheet has the sides of its cards.
struct CardColumns {
    qsizetype front = 0;
    qsizetype back = 1;
    qsizetype category = -1;
    bool hasOthers = false;
};

/// The columns that most rows fill, without one that only counts the rows.
QList<qsizetype> columnsInUse(const Sheet &sheet)
{
    QList<qsizetype> filled;
    QList<qsizetype> numbers;
    for (const Row &row : sheet.rows) {
        filled.resize(std::max(filled.size(), row.cells.size()));
        numbers.resize(filled.size());
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            const QStringView cell = row.at(column);
            filled[column] += cell.isEmpty() ? 0 : 1;
            numbers[column] += itemNumber(cell) ? 1 : 0;
        }
    }
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < filled.size(); ++column) {
        if (filled[column] * 2 > sheet.rows.size())
            columns.append(column);
    }
    if (columns.size() > 2 && numbers[columns[0]] + 1 >= filled[columns[0]])
        columns.removeFirst();
    return columns;
}

CardColumns cardColumnsOf(const Sheet &sheet, const QList<ColumnRole> &roles)
{
    if (roles.contains(ColumnRole::Prompt) && roles.contains(ColumnRole::Answer)) {
        return {roles.indexOf(ColumnRole::Prompt), roles.indexOf(ColumnRole::Answer),
                roles.indexOf(ColumnRole::Category)};
    }
    const QList<qsizetype> used = columnsInUse(sheet);
    CardColumns columns{used.value(0)};
    columns.back = used.value(1, columns.front + 1);
    columns.hasOthers =
        std::ranges::any_of(sheet.rows, [&](const Row &row) { return row.cells.size() > columns.back + 1; });
    return columns;
}

bool namesLanguage(QStringView cell)
{
    for (int language = QLocale::C + 1; language <= QLocale::LastLanguage; ++language) {
        const QLocale locale(static_cast<QLocale::Language>(language));
        if (cell.compare(QLocale::languageToString(locale.language()), Qt::CaseInsensitive) == 0
            || cell.compare(locale.nativeLanguageName(), Qt::CaseInsensitive) == 0)
            return true;
    }
    return false;
}

bool namesSideOfCard(QStringView cell)
{
    static const QRegularExpression side(
        u"^(term|definition|word|translation|meaning|front|back|begriff|wort|übersetzung|bedeutung|"
        u"vorderseite|"
        u"rückseite|terme|définition|mot|traduction|término|definición|palabra|traducción|термин|определение|"
        u"слово|перевод)s?$"_s,
        QRegularExpression::CaseInsensitiveOption);
    const Heading heading = headingOf(cell);
    return (heading.isExact && heading.hasWord && heading.kind != Heading::Kind::Unknown)
           || side.match(cell.toString()).hasMatch() || namesLanguage(cell);
}

void collectCards(const Sheet &sheet, const QString &name, const ReadOptions &options, QList<Card> &cards,
                  BankBuilder &builder)
{
    const CardColumns columns = cardColumnsOf(sheet, options.columns);
    if (columns.hasOthers) {
        builder.warnOfFile(PairList::tr("Columns %1 and %2 were read as the pairs. The others were left out.")
                               .arg(columns.front + 1)
                               .arg(columns.back + 1));
    }
    bool isFirst = true;
    for (const Row &row : sheet.rows) {
        const Card card{row.styledAt(columns.front),
                        row.styledAt(columns.back),
                        row.cells.value(columns.category),
                        {row.line, sheet.unit, name}};
        if (card.front.text.isEmpty() || card.back.text.isEmpty()) {
            builder.leaveOut(
                card.place,
                PairList::tr("\"%1\" has no partner. It was left out.").arg(excerpt(row.cells.join(u' '))));
        } else if (!std::exchange(isFirst, false)
                   || !options.hasHeader.value_or(
                       sheet.hasOurHeader
                       || (namesSideOfCard(card.front.text) && namesSideOfCard(card.back.text)))) {
            cards.append(card);
        } else if (!options.hasHeader && !sheet.hasOurHeader) {
            builder.warnOfFile(PairList::tr("The row that starts with \"%1\" was read as a header.")
                                   .arg(excerpt(card.front.text)));
        }
    }
}

/// Asks each card, and knows the others: they give wrong options, and further answers to the same prompt.
class CardAsker
{
public:
    CardAsker(const QList<Card> &cards, BankBuilder &builder)
        : m_cards(cards)
        , m_builder(builder)
    {
        QSet<QString> seen;
        for (qsizetype index = 0; index < cards.size(); ++index) {
            const QString back = keyOf(cards[index].back);
            m_backsByFront[keyOf(cards[index].front)].insert(back, index);
            if (!seen.contains(back))
                m_backs.append({back, index});
            seen.insert(back);
        }
    }

    void askAsChoice(const Card &card)
    {
        constexpr qsizetype wrongOptions = 3;
        constexpr qsizetype mostTries = 50;
        const QMap<QString, qsizetype> rightOnes = m_backsByFront.value(keyOf(card.front));
        StyledQuestion texts{card.front};
        // Each try moves an untried answer to the front, so none comes twice.
        for (qsizetype tried = 0;
             tried < std::min(m_backs.size(), mostTries) && texts.options.size() < wrongOptions; ++tried) {
            m_backs.swapItemsAt(tried, tried + m_chance.below(m_backs.size() - tried));
            if (!rightOnes.contains(m_backs[tried].first))
                texts.options.append(m_cards[m_backs[tried].second].back);
        }
        Question question{.answer = m_chance.below(texts.options.size() + 1), .category = card.category};
        texts.options.insert(*question.answer, card.back);
        const std::optional<QString> whyDraft =
            fillQuestion(question, texts, {*question.answer}, card.place, m_builder);
        add(std::move(question), whyDraft, card);
    }

    void askToType(const Card &card)
    {
        constexpr qsizetype mostPartners = 20;
        Question question{.category = card.category, .kind = QuestionKind::Text};
        const std::optional<QString> whyDraft =
            fillQuestion(question, {card.front}, {}, card.place, m_builder);
        question.accepted = waysToType(card.back);
        for (const qsizetype other : m_backsByFront.value(keyOf(card.front))) {
            if (question.accepted.size() >= mostPartners)
                break;
            question.accepted += waysToType(m_cards[other].back);
        }
        question.accepted.removeDuplicates();
        for (const Media &media : card.back.media())
            m_builder.reportMedia(question, media.name, card.place);
        const auto isTooLong = [](const QString &answer) { return answer.size() > longestTypedResponse; };
        if (!question.accepted.isEmpty() && std::ranges::all_of(question.accepted, isTooLong)) {
            m_builder.warn(card.place,
                           PairList::tr("question %1's answer is too long to type. Read the list as "
                                        "choices, or the other way round.")
                               .arg(m_builder.numberOf(question)));
        }
        add(std::move(question), whyDraft, card);
    }

private:
    void add(Question question, const std::optional<QString> &whyDraft, const Card &card)
    {
        if (whyDraft)
            m_builder.addDraft(std::move(question), *whyDraft, card.place);
        else
            m_builder.add(std::move(question), card.place);
    }

    static QString keyOf(const StyledText &side)
    {
        QString key = comparable(side.plain());
        for (const Media &media : side.media())
            key += u'\n' + media.name;
        return key;
    }

    /// "to go; to walk" is right as a whole, and so is each part.
    static QStringList waysToType(const StyledText &side)
    {
        static const QRegularExpression between(uR"(; | / )"_s);
        const QString whole = side.plain().simplified();
        return whole.isEmpty() ? QStringList()
                               : QStringList(whole) + whole.split(between, Qt::SkipEmptyParts);
    }

    const QList<Card> &m_cards;
    BankBuilder &m_builder;
    Chance m_chance{1};                           ///< The same list always gives the same questions.
    QList<std::pair<QString, qsizetype>> m_backs; ///< Each different one, with its first card.
    QHash<QString, QMap<QString, qsizetype>> m_backsByFront;
};

} // namespace

bool isPairList(const QList<Sheet> &sheets)
{
    qsizetype rows = 0;
    qsizetype pairs = 0;
    for (const Sheet &sheet : sheets) {
        const QList<qsizetype> columns = columnsInUse(sheet);
        rows += sheet.rows.size();
        if (columns.size() == 2) {
            pairs += std::ranges::count_if(sheet.rows, [&](const Row &row) {
                return !row.at(columns[0]).isEmpty() && !row.at(columns[1]).isEmpty();
            });
        }
    }
    return pairs >= 3 && pairs * 4 >= rows * 3;
}

void readPairs(const QList<Sheet> &sheets, const ReadOptions &options, BankBuilder &builder)
{
    constexpr qsizetype shownPairs = 20;
    QList<Card> cards;
    const auto filled =
        std::ranges::count_if(sheets, [](const Sheet &sheet) { return !sheet.rows.isEmpty(); });
    for (const Sheet &sheet : sheets)
        collectCards(sheet, filled > 1 ? sheet.name : QString(), options, cards, builder);
    if (cards.isEmpty()) {
        return builder.fail({ReadFailure::Cause::NotABank, 0,
                             PairList::tr("No pairs were found. Write one on each line, with a tab or a dash "
                                          "between its two sides.")});
    }
    QList<QStringList> firstPairs;
    for (const Card &card : cards.mid(0, shownPairs))
        firstPairs.append({card.front.plain(), card.back.plain()});
    builder.setFirstPairs(firstPairs);
    if (!options.pairs) {
        return builder.fail(
            {ReadFailure::Cause::NeedsPairStyle, 0,
             PairList::tr("This is a list of pairs, such as \"%1\" and \"%2\". Say whether to "
                          "ask them as choices or as typed answers.")
                 .arg(excerpt(firstPairs[0][0]), excerpt(firstPairs[0][1]))});
    }
    if (options.reversesPairs) {
        for (Card &card : cards)
            std::swap(card.front, card.back);
    }
    builder.beginStage(stage::hasRows, 1);
    CardAsker asker(cards, builder);
    for (qsizetype index = 0; index < cards.size() && builder.keepGoing(index, cards.size()); ++index) {
        if (options.pairs == PairStyle::Choice)
            asker.askAsChoice(cards[index]);
        else
            asker.askToType(cards[index]);
    }
}

} // namespace hotseat
