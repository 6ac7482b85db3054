#include "formats/table/sectionreader.h"

#include "formats/markup/styledquestion.h"
#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/table/answerplan.h"

#include "formats/table/rowkinds.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

Rows firstRowsOf(const Section &section)
{
    constexpr size_t enough = 200;
    return topOf(section.rows, enough);
}

QRegularExpressionMatch numberBefore(const QString &prompt)
{
    static const QRegularExpression number(uR"(^(\d{1,6}+)[.)、．](?!\d)\s*+(?=\S))"_s);
    return number.match(prompt);
}

/// Whether the prompts count on, as those do that were pasted from a numbered text.
bool numbersPrompts(const Section &section)
{
    qsizetype steps = 0;
    int last = -1;
    for (const Row &row : firstRowsOf(section)) {
        const int number = numberBefore(section.layout.cell(row, ColumnRole::Prompt)).capturedView(1).toInt();
        steps += number > 1 && number == last + 1 ? 1 : 0;
        last = number;
    }
    return steps > 1 && 2 * steps > std::ssize(firstRowsOf(section));
}

/// The initial of "yes", where the rows that have no options are answered by that letter and N.
QString initialOfYes(const Section &section)
{
    QSet<QString> answers;
    for (const Row &row : firstRowsOf(section)) {
        const RowReading reading = section.layout.read(row, AnswerStyle::FirstOption);
        if (reading.options.join(QString()).isEmpty() && !reading.answerCell.isEmpty())
            answers.insert(reading.answerCell.toString());
    }
    const QString other = answers.remove(u"N"_s) && answers.size() == 1 ? *answers.cbegin() : QString();
    return other.size() == 1 && QStringView(u"YJSOT").contains(other) ? other : QString();
}

class SectionReader
{
    Q_DECLARE_TR_FUNCTIONS(TableReader)

public:
    SectionReader(const Section &section, SectionStyle style, const QString &sheetName, BankBuilder &builder)
        : m_section(section)
        , m_layout(section.layout)
        , m_style(style.style)
        , m_isStyleGiven(style.isGiven)
        , m_usesLooks(!m_style && !usesStars(section) && usesLooks(section))

        , m_numbersPrompts(numbersPrompts(section))
        , m_initialOfYes(initialOfYes(section))
        , m_builder(builder)
        , m_place{0, section.sheet->unit, sheetName}
    {
    }

    void read(qint64 &done, qint64 total)
    {
        for (const QString &guess : m_section.guesses)
            m_builder.warnOfFile(guess);
        if (m_usesLooks)
            m_builder.warnOfFile(tr("No column says which option is right, so it is the one "
                                    "that stands out by its colour or its type."));
        for (const Row &row : m_section.above) {
            m_place.line = row.line;
            if (row.filledCells() >= 4 || std::ranges::any_of(row.cells, endsLikeQuestion))
                m_builder.leaveOutText(row.cells.join(u' '), m_place);
        }
        for (const Row &row : m_section.rows) {
            if (!m_builder.keepGoing(done++, total))
                return;
            m_place.line = row.line;
            readRow(row);
        }
    }

private:
    RowReading readingOf(const Row &row) const
    {
        RowReading reading = m_layout.read(row, m_style.value_or(AnswerStyle::FirstOption));
        if (!m_style) {
            reading.answer = m_usesLooks ? m_layout.optionByLook(row) : starredOption(reading.options);
        } else if (!reading.answer && !m_isStyleGiven && !wholeNumber(reading.answerCell)) {
            // A letter or a text among other answers can mean only one thing. A number could mean three.
            for (const AnswerStyle other : {AnswerStyle::Text, AnswerStyle::Letter}) {
                if (RowReading second = m_layout.read(row, other); second.answer)
                    return second;
            }
        }
        return reading;
    }

    std::optional<bool> truthOfAnswer(QStringView answer) const
    {
        const bool isInitial = !m_initialOfYes.isEmpty() && (answer == m_initialOfYes || answer == u"N");
        return isInitial ? std::optional(answer == m_initialOfYes) : truthOf(answer);
    }

    StyledQuestion textsOf(const Row &row, const RowReading &reading) const
    {
        StyledQuestion texts{m_layout.styledCell(row, ColumnRole::Prompt, reading.extraOptions),
                             reading.styled,
                             m_layout.styledCell(row, ColumnRole::Explanation, reading.extraOptions)};
        if (texts.prompt.marks.isEmpty())
            texts.prompt.text.replace(u"%[NL]%"_s, u"\n"_s);
        for (const Media &media : m_layout.looseMedia(row))
            texts.prompt.append(Inset{.media = media});
        if (texts.options.isEmpty())
            std::ranges::transform(reading.options, std::back_inserter(texts.options), StyledText::of);
        if (!m_style && !m_usesLooks && reading.answer) {
            StyledText &option = texts.options[*reading.answer];
            if (const qsizetype star = starPosition(option.text); star >= 0)
                option.remove(star, 1);
        }

        // An unused option at the end is no fault.
        while (!texts.options.isEmpty() && texts.options.constLast().text.isEmpty())
            texts.options.removeLast();
        return texts;
    }

    void readRow(const Row &row)
    {
        const RowReading reading = readingOf(row);
        const auto cell = [&](ColumnRole role) { return m_layout.cell(row, role, reading.extraOptions); };
        Question question;
        question.number = itemNumber(cell(ColumnRole::Number));
        question.category = cell(ColumnRole::Category);
        question.answer = reading.answer;
        StyledQuestion texts = textsOf(row, reading);
        if (m_numbersPrompts) {
            const QRegularExpressionMatch own = numberBefore(texts.prompt.text);
            question.number = question.number ? question.number : wholeNumber(own.capturedView(1));
            texts.prompt.remove(0, own.capturedLength());
        }

        QList<int> right = question.answer ? QList{*question.answer} : QList<int>();
        if (!texts.prompt.text.isEmpty() || !texts.options.isEmpty())
            question.kind = kindOfRow(row.cells.value(m_section.typeColumn), reading, m_style);
        const bool isChoice = question.kind == QuestionKind::Choice;
        if (!isChoice) {
            question.answer.reset();
            right = question.kind == QuestionKind::Several ? optionsNamedIn(reading, m_style) : QList<int>();
        }

        const std::optional<bool> truth =
            isChoice && texts.options.isEmpty() ? truthOfAnswer(reading.answerCell) : std::nullopt;
        if (isChoice && right.isEmpty() && !truth
            && isLeftOut(row, question.number, texts, reading.answerCell))
            return;
        m_builder.setLevel(question, cell(ColumnRole::Level), m_place);
        if (reading.extraOptions == 0)
            m_builder.setSeconds(question, row.at(m_section.secondsColumn), m_place);
        const std::optional<QString> whyDraft =
            fillQuestion(question, std::move(texts), right, m_place, m_builder);
        // A heading describes its column, not the picture in one of its cells.
        if (!row.styled.isEmpty() && m_section.header) {
            for (Attachment *slot : question.attachmentSlots()) {
                if (m_section.header->cells.contains(slot->altText))
                    slot->altText.clear();
            }
        }
        for (const qsizetype column : m_section.mediaColumns) {
            if (!row.at(column).isEmpty())
                m_builder.reportMedia(question, row.cells[column], m_place);
        }

        if (whyDraft)
            m_builder.addDraft(std::move(question), *whyDraft, m_place);
        else if (!isChoice)
            addRowOfKind(std::move(question), right, reading.answerCell.toString(), m_place, m_builder);
        else if (truth)
            m_builder.addTrueOrFalse(std::move(question), *truth, m_place);
        else if (m_place.unit != Place::Unit::Row
                 && row.cells.size() > std::max(m_layout.width(), m_layout.roles().size()))
            addLongRow(std::move(question), reading);
        else if (!right.isEmpty())
            m_builder.add(std::move(question), m_place);
        else
            m_builder.addWithBadAnswer(std::move(question), reading.answerCell.toString(), m_place);
    }

    /// More cells than usual are a further option, or a comma that moved the options along.
    void addLongRow(Question question, const RowReading &reading)
    {
        const QString why = tr("question %1 has more cells than the other rows. If a text in it "
                               "contains the separator, put that text in double quotes.")
                                .arg(m_builder.numberOf(question));
        const bool isComma = m_section.sheet->separator == u',';
        const bool goesByPosition = m_layout.has(ColumnRole::RightOption)
                                    || m_style == AnswerStyle::FirstOption
                                    || (reading.extraOptions > 0 && m_style != AnswerStyle::Text);
        if (!question.answer || (isComma && goesByPosition)) {
            m_builder.addDraft(std::move(question), why, m_place);
            return;
        }
        if (isComma || reading.extraOptions == 0 || m_section.header)
            m_builder.warn(m_place, why);
        m_builder.add(std::move(question), m_place);
    }

    /// Deals with a row that has no answer because it is no question, or of no kind that we can tell.
    bool isLeftOut(const Row &row, std::optional<int> number, const StyledQuestion &texts, QStringView answer)
    {
        static const QRegularExpression filler(uR"(^[\d\s.:=_-]*+$)"_s);
        static const QRegularExpression choice(uR"(choi|mc|single|multiple$|quiz|true|bool|单选|單選)"_s,
                                               QRegularExpression::CaseInsensitiveOption);
        const QString prompt = texts.prompt.plain();
        const QString type = row.cells.value(m_section.typeColumn);
        const bool isBare = texts.options.isEmpty() && answer.isEmpty();
        const QString all = row.cells.join(u' ');
        // Templates come with numbers and time limits in their unused rows.
        if (isBare && prompt.isEmpty() && filler.match(QString(all).remove(type)).hasMatch())
            return true;
        if (!type.isEmpty() && !choice.match(type).hasMatch()
            && (answer.isEmpty() || texts.options.size() < 2))
            m_builder.leaveOutKind(type, prompt, m_place);
        else if (texts.options.isEmpty() && answer.size() > limits::typedAnswer && !prompt.isEmpty())
            m_builder.leaveOutKind(UnplayableKind::Essay, prompt, m_place);
        else if (isBare && (prompt.isEmpty() || (!number && !endsLikeQuestion(prompt))))
            m_builder.leaveOutText(all, m_place);
        else
            return false;
        return true;
    }

    const Section &m_section;
    const RowLayout &m_layout;
    std::optional<AnswerStyle> m_style;
    bool m_isStyleGiven;
    bool m_usesLooks;
    bool m_numbersPrompts;
    QString m_initialOfYes;

    BankBuilder &m_builder;
    Place m_place;
};

} // namespace

void readSection(const Section &section, SectionStyle style, const QString &sheetName, qint64 &done,
                 qint64 total, BankBuilder &builder)
{
    SectionReader(section, style, sheetName, builder).read(done, total);
}

} // namespace hotseat
