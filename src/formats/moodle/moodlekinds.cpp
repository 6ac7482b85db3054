#include "formats/moodle/moodlekinds.h"

#include "core/optionreferences.h"
#include "core/typedanswers.h"
#include "formats/moodle/moodlegaps.h"
#include "formats/moodle/moodlelabels.h"
#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

bool earnsFullMarks(const MoodleAnswer &answer)
{
    return answer.percent >= 99.9;
}

bool earnsMarks(const MoodleAnswer &answer)
{
    return answer.percent > 0;
}

std::optional<double> numberIn(QString text)
{
    bool isNumber = false;
    const double number = text.replace(u',', u'.').toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

/// With "3:0.5" and "2.5..3.5" as a value and a tolerance.
MoodleAnswer withToleranceApart(MoodleAnswer answer)
{
    constexpr int digits = 14; // Fewer than a double has, so that halving leaves no noise.
    QString &text = answer.text.source;
    const std::optional<double> low = numberIn(text.section(u".."_s, 0, 0));
    const std::optional<double> high = numberIn(text.section(u".."_s, 1));
    if (low && high) {
        const QString middle = QString::number((*low + *high) / 2, 'g', digits);
        answer.tolerance = QString::number(std::abs(*high - *low) / 2, 'g', digits - 4);
        text = middle;
    } else if (text.contains(u':')) {
        answer.tolerance = text.section(u':', 1);
        text = text.section(u':', 0, 0);
    }
    return answer;
}

/// What a short answer stands for. In it "*" is any text, and "\*" a star.
struct Spellings {
    QStringList texts;
    bool hasWildcard = false;
};

Spellings spellingsOf(QString pattern)
{
    static const QRegularExpression wildcard(uR"((?<!\\)\*)"_s);
    static const QRegularExpression outer(uR"(^[\s*]++|(?<![\\\s*])[\s*]++$)"_s);
    // The star of "2*3" or "a*b" was meant as one, and matches itself.
    static const QRegularExpression betweenWords(uR"((?<=\pL\pL)\*++|(?<![\\*])\*++(?=\pL\pL))"_s);
    pattern.replace("-*>"_L1, "->"_L1); // See writeGift().
    const bool hasWildcard = pattern.contains(wildcard);
    if (hasWildcard)
        pattern.remove(outer);
    QStringList texts{pattern};
    if (hasWildcard && pattern.contains(betweenWords))
        texts = {QString(pattern).replace(betweenWords, u" "_s).simplified(), pattern.remove(betweenWords)};
    return {texts.replaceInStrings(u"\\*", u"*"), hasWildcard};
}

class ItemReader
{
    Q_DECLARE_TR_FUNCTIONS(ItemReader)

public:
    ItemReader(MoodleItem item, Place place, BankBuilder &builder)
        : m_item(std::move(item))
        , m_place(std::move(place))
        , m_builder(builder)
    {
    }

    void add()
    {
        const bool hasKindOfGaps = resolveGaps(m_item);
        const HtmlContent prompt = fromMoodleText(m_item.prompt, m_builder);
        m_question.prompt = prompt.content.isBlank() ? Content(m_item.name) : prompt.content;
        const std::optional<QuestionKind> kind = kindOfType();
        if (!hasKindOfGaps)
            return m_builder.leaveOutKind(UnplayableKind::SeveralGaps, m_question.prompt.plain(), m_place);
        if (!kind)
            return leaveOutType();
        if (m_item.answers.size() > limits::acceptedAnswers) {
            return m_builder.leaveOut(m_place, tr("\"%1\" has more than %2 answers. It was left out.")
                                                   .arg(excerpt(m_question.prompt.plain()),
                                                        QString::number(limits::acceptedAnswers)));
        }
        m_question.kind = *kind;
        m_question.category = m_item.category;
        applyTags(m_question, m_item.tags);
        m_builder.attachMedia(m_question, prompt.media + m_item.media, m_place);
        readExplanation();

        switch (m_question.kind) {
        case QuestionKind::Choice:
            return addChoice();
        case QuestionKind::Several:
            return addSeveral();
        case QuestionKind::Order:
        case QuestionKind::Poll:
            readOptions();
            m_builder.add(finished(), m_place);
            return;
        case QuestionKind::Match:
            return addMatch();
        case QuestionKind::Text:
            return addText();
        case QuestionKind::Number:
            return addNumber();
        }
    }

private:
    QList<int> answersThat(bool (*holds)(const MoodleAnswer &)) const
    {
        QList<int> found;
        for (int index = 0; index < m_item.answers.size(); ++index) {
            if (holds(m_item.answers[index]))
                found.append(index);
        }
        return found;
    }

    /// Those with full marks or, where the author has given these to none, with any.
    QList<int> bestAnswers() const
    {
        const QList<int> full = answersThat(earnsFullMarks);
        return full.isEmpty() ? answersThat(earnsMarks) : full;
    }

    std::optional<QuestionKind> kindOfType() const
    {
        constexpr std::pair<QStringView, QuestionKind> kinds[] = {{u"truefalse", QuestionKind::Choice},
                                                                  {u"multichoiceset", QuestionKind::Several},
                                                                  {u"oumultiresponse", QuestionKind::Several},
                                                                  {u"shortanswer", QuestionKind::Text},
                                                                  {u"numerical", QuestionKind::Number},
                                                                  {u"matching", QuestionKind::Match},
                                                                  {u"match", QuestionKind::Match},
                                                                  {u"ddmatch", QuestionKind::Match},
                                                                  {u"ordering", QuestionKind::Order}};
        for (const auto &[type, kind] : kinds) {
            if (m_item.type == type)
                return kind;
        }
        if (m_item.type != u"multichoice")
            return std::nullopt;
        const qsizetype full = answersThat(earnsFullMarks).size();
        if (answersThat(earnsMarks).size() > 1 && (!m_item.takesOneAnswer || full == 0))
            return QuestionKind::Several;
        return full > 1 && full == m_item.answers.size() ? QuestionKind::Poll : QuestionKind::Choice;
    }

    void leaveOutType()
    {
        const QString &prompt = m_question.prompt.plain();
        if (m_item.type == u"essay")
            m_builder.leaveOutKind(UnplayableKind::Essay, prompt, m_place);
        else if (m_item.type == u"description")
            m_builder.leaveOutKind(UnplayableKind::Description, prompt, m_place);
        else
            m_builder.leaveOutKind(m_item.type, prompt, m_place);
    }

    /// The message has %1 for the question.
    void warn(const QString &message)
    {
        m_builder.warn(m_place, message.arg(m_builder.numberOf(m_question)));
    }

    void warnOfPartialCredit()
    {
        if (answersThat(earnsMarks).size() > bestAnswers().size())
            warn(tr("question %1 gives part of the marks for some answers. Here they count as wrong."));
    }

    void readExplanation()
    {
        HtmlContent explanation = fromMoodleText(m_item.explanation, m_builder);
        if (const QList<int> best = bestAnswers(); explanation.content.isBlank() && best.size() == 1) {
            // A feedback of a few words only praises the student.
            const HtmlContent feedback = fromMoodleText(m_item.answers[best[0]].feedback, m_builder);
            if (feedback.content.plain().count(u' ') >= 4)
                explanation.content = feedback.content;
        }
        m_question.explanation = explanation.content;
        for (const Media &media : std::as_const(explanation.media))
            m_builder.reportMedia(m_question, media.name, m_place);
    }

    Option optionOf(const MoodleText &text)
    {
        const HtmlContent read = fromMoodleText(text, m_builder);
        Option option(read.content);
        m_builder.attachMedia(option, m_question, read.media, m_place);
        return option;
    }

    void readOptions()
    {
        for (const MoodleAnswer &answer : std::as_const(m_item.answers))
            m_question.options.append(optionOf(answer.text));
    }

    Question finished()
    {
        findMoodleMaths(m_question);
        // Options that refer to each other stay in place without being told to.
        if (m_item.shuffles && m_item.type.startsWith(u"multichoice")) {
            m_question.keepsOrder =
                !*m_item.shuffles
                && (m_question.keepsOrder || !optionsReferToEachOther(plainTexts(m_question.options)));
        }
        return std::move(m_question);
    }

    void addChoice()
    {
        const QList<int> right = bestAnswers();
        if (m_item.type == u"truefalse" && right.size() == 1) {
            const Content word = fromMoodleText(m_item.answers[right[0]].text, m_builder).content;
            if (const std::optional<bool> truth = truthOf(word.plain())) {
                m_builder.addTrueOrFalse(finished(), *truth, m_place);
                return;
            }
        }
        readOptions();
        if (right.size() > 1) {
            const QString why =
                tr("question %1 takes one option, but gives full marks for more than one. Choose "
                   "one of them, or let it ask for several.")
                    .arg(m_builder.numberOf(m_question));
            m_builder.addDraft(finished(), why, m_place);
            return;
        }
        warnOfPartialCredit();
        m_builder.addWithMarks(finished(), right, m_place);
    }

    void addSeveral()
    {
        readOptions();
        if (m_item.type == u"multichoice" && m_item.takesOneAnswer)
            warn(
                tr("question %1 takes one option, but shares its marks among several. Here all of these must "
                   "be chosen."));
        m_builder.addWithMarks(finished(), answersThat(earnsMarks), m_place);
    }

    void addMatch()
    {
        QList<Option> decoys;
        for (const MoodleAnswer &answer : std::as_const(m_item.answers)) {
            const Option term = optionOf(answer.term);
            const Option partner = optionOf(answer.text);
            if (!term.isBlank()) {
                m_question.terms.append(term);
                m_question.options.append(partner);
            } else if (!partner.isBlank()) {
                decoys.append(partner);
            }
        }
        for (const Option &decoy : std::as_const(decoys)) {
            if (!m_question.options.contains(decoy))
                m_question.options.append(decoy);
        }
        m_builder.add(finished(), m_place);
    }

    void addText()
    {
        bool hasWildcard = false;
        for (const int answer : bestAnswers()) {
            const Spellings spellings = spellingsOf(m_item.answers[answer].text.source.trimmed());
            m_question.accepted += spellings.texts;
            hasWildcard |= spellings.hasWildcard;
        }
        if (hasWildcard)
            warn(tr(
                "question %1 has an answer in which * stands for any text. Here only the answer as shown is "
                "right, so add other wordings."));
        if (m_item.heedsCase)
            warn(tr("question %1 tells capital letters from small ones. Here both are accepted."));
        warnOfPartialCredit();
        m_builder.add(finished(), m_place);
    }

    void addNumber()
    {
        QList<MoodleAnswer> right;
        for (const int answer : bestAnswers())
            right.append(withToleranceApart(m_item.answers[answer]));
        const auto valueOf = [](const MoodleAnswer &answer) {
            return numberIn(answer.text.source).value_or(0);
        };
        const auto marginOf = [](const MoodleAnswer &answer) {
            return numberIn(answer.tolerance).value_or(0);
        };
        const MoodleAnswer widest = right.isEmpty() ? MoodleAnswer() : std::ranges::max(right, {}, marginOf);
        if (std::ranges::any_of(right, [&](const MoodleAnswer &answer) {
                return !isWithin(valueOf(answer), valueOf(widest), std::abs(marginOf(widest)));
            }))
            warn(tr("question %1 accepts several numbers. Here only one of them is right."));
        if (m_item.hasOtherUnits)
            warn(tr("question %1 accepts several units. Here the answer must be in the first."));
        warnOfPartialCredit();
        m_question.unit = m_item.unit;
        m_builder.addWithNumber(finished(), widest.text.source, widest.tolerance, m_place);
    }

    MoodleItem m_item;
    Place m_place;
    BankBuilder &m_builder;
    Question m_question;
};

} // namespace

void addMoodleItem(MoodleItem item, const Place &place, BankBuilder &builder)
{
    builder.takeTextsAsStored();
    builder.expectAnswersInOnePlace();
    ItemReader(std::move(item), place, builder).add();
}

} // namespace hotseat
