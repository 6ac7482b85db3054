#include "formats/moodle/moodleformats.h"

#include "formats/moodle/giftsyntax.h"
#include "formats/moodle/moodlekinds.h"
#include "formats/moodle/moodlelabels.h"
#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

struct Gift {
    Q_DECLARE_TR_FUNCTIONS(Gift)
};

using namespace gift;

/// Takes "[html]" or the like off the start of a text.
MoodleText textOf(QStringView text, MoodleText::Format inherited)
{
    text = text.trimmed();
    for (const QStringView prefix : {u"[html]", u"[plain]", u"[markdown]", u"[moodle]"}) {
        if (text.startsWith(prefix))
            return {unescaped(text.sliced(prefix.size())), moodleFormatNamed(prefix.sliced(1).chopped(1))};
    }
    return {unescaped(text), inherited};
}

/// Answers with their weights and feedback. One without a mark is wrong among options, and otherwise right.
void readMarkedAnswers(MoodleItem &item, QStringView block)
{
    const bool hasOptions = item.type == u"multichoice";
    item.takesOneAnswer = false;
    for (QStringView text : splitAnswers(block).mid(0, limits::acceptedAnswers + 1)) {
        const bool isWrong = text.startsWith(u'~');
        text = text.sliced(isWrong ? 1 : 0);
        const bool isRight = text.startsWith(u'=');
        text = text.sliced(isRight ? 1 : 0);
        item.takesOneAnswer |= isRight;
        const double percent = takeWeight(text).value_or(isRight || (!isWrong && !hasOptions) ? 100 : 0);
        const QStringView feedback = cutAt(text, u"#");
        item.answers.append(
            {textOf(text, item.prompt.format), percent, textOf(feedback, item.prompt.format)});
    }
}

void readPairs(MoodleItem &item, QStringView block)
{
    for (QStringView term : splitAnswers(block).mid(0, limits::acceptedAnswers + 1)) {
        term = term.sliced(term.startsWith(u'=') ? 1 : 0);
        const QStringView partner = cutAt(term, u"->");
        item.answers.append({.text = {unescaped(partner)}, .term = textOf(term, item.prompt.format)});
    }
}

/// "{>4 ALL VERTICAL" and then a line for each item.
void readOrder(MoodleItem &item, QStringView block)
{
    static const QRegularExpression settings(uR"(^>[\dA-Z_ ]*+(?:none|abc|iii)?$)"_s);
    QList<QStringView> lines = splitLines(block).mid(0, limits::acceptedAnswers + 2);
    lines[0] = settings.match(lines[0].toString()).hasMatch() ? QStringView() : lines[0].sliced(1);
    for (const QStringView line : std::as_const(lines)) {
        if (!isBlank(line))
            item.answers.append({.text = {unescaped(line)}});
    }
}

/// Tells the type as Moodle does, from the marks between the braces.
void readAnswers(MoodleItem &item, QStringView block)
{
    QStringView word = block;
    cutAt(word, u"#");
    if (block.isEmpty()) {
        item.type = u"essay"_s;
    } else if (block.startsWith(u'>') && block.contains(u'\n')) {
        item.type = u"ordering"_s;
        readOrder(item, block);
    } else if (block.startsWith(u'#')) {
        item.type = u"numerical"_s;
        readMarkedAnswers(item, block.sliced(1));
    } else if (truthOf(word)) {
        item.type = u"truefalse"_s;
        item.answers.append({{word.toString()}, 100});
    } else if (findUnescaped(block, u"~") < 0 && block.startsWith(u'=') && block.contains(u"->")) {
        item.type = u"matching"_s;
        readPairs(item, block);
    } else {
        item.type = findUnescaped(block, u"~") < 0 ? u"shortanswer"_s : u"multichoice"_s;
        readMarkedAnswers(item, block);
    }
}

class Reader
{
public:
    explicit Reader(BankBuilder &builder)
        : m_builder(builder)
    {
    }

    void read(QStringView text)
    {
        m_lines = splitLines(text);
        for (int index = 0; index < m_lines.size() && m_builder.keepGoing(index, m_lines.size()); ++index) {
            const QStringView line = m_lines[index].trimmed();
            const bool followsBlank = index > 0 && isBlank(m_lines[index - 1]);
            if (line.isEmpty())
                continue;
            const bool isCategory = line.startsWith(u"$CATEGORY:", Qt::CaseInsensitive);
            // Real files have blank lines inside braces and before them, and none between questions.
            const bool goesOn =
                m_isInBraces ? QStringView(u"=~}#").contains(line[0]) : !m_hasAnswers && line[0] == u'{';
            if (isCategory || (followsBlank && !goesOn)
                || (line.startsWith(u"::") && (m_hasAnswers || m_isInBraces)))
                finishItem();
            if (isCategory)
                m_category = categoryFromPath(line.sliced(line.indexOf(u':') + 1).toString());
            else if (line.startsWith(u"//"))
                readComment(line);
            else
                addLine(withFormulasEscaped(line), index + 1);
        }
        finishItem();
    }

private:
    void readComment(QStringView line)
    {
        for (const QStringView part : line.tokenize(u'[')) {
            const QStringView note = part.left(part.indexOf(u']'));
            if (note.startsWith(u"tag:"))
                m_tags.append(note.sliced(4).trimmed().toString());
            else if (note.startsWith(u"unit:"))
                m_unit = QUrl::fromPercentEncoding(note.sliced(5).toUtf8());
        }
    }

    void addLine(QStringView line, int number)
    {
        static const QRegularExpression block(uR"(^(?![=~#]).*(?<!\\)\{\s*+(?:[=~]|$))"_s);
        const bool isAnswer = line.startsWith(u'~') || line.startsWith(u'=');
        const bool hasText = m_item.size() > m_closed;
        if (isAnswer && !m_isInBraces && hasText && findUnescaped(line, u"{") < 0 && isClosedBelow(number))
            return addLine(QString(u'{' + line.toString()), number);
        const bool opensAgain = m_isInBraces
                                    ? line.contains(u'{') && block.match(startOf(line, 2000)).hasMatch()
                                    : m_hasAnswers && findUnescaped(line, u"{") >= 0;
        if (opensAgain && m_closed > 0) {
            // A second pair of braces: the lines since the first one are a question of their own.
            const QString rest = m_item.sliced(m_closed).trimmed();
            const int start = number - static_cast<int>(rest.isEmpty() ? 0 : countLines(rest));
            m_item.truncate(m_closed);
            finishItem();
            m_item = rest;
            m_place = {start};
        }
        if (m_item.isEmpty())
            m_place = {number};
        else
            m_item += u'\n';
        m_item += line;
        m_isInBraces |= findUnescaped(line, u"{") >= 0;
        if (m_isInBraces && findUnescaped(line, u"}") >= 0) {
            m_isInBraces = false;
            m_hasAnswers = true;
            m_closed = m_item.size();
        } else if (m_isInBraces && isAnswer) {
            m_closed = m_item.size();
        }
    }

    /// Whether the answers from this line on end in a brace, so that only the opening one is missing.
    bool isClosedBelow(int number) const
    {
        for (const QStringView written : m_lines.mid(number - 1, 2 * limits::options)) {
            const QStringView line = written.trimmed();
            if (line.isEmpty() || !QStringView(u"=~}/").contains(line[0]) || findUnescaped(line, u"{") >= 0)
                return false;
            if (line.endsWith(u'}') && findUnescaped(line, u"}") >= 0)
                return true;
        }
        return false;
    }

    void finishItem()
    {
        if (m_item.isEmpty())
            return;
        readItem(m_item);
        m_item.clear();
        m_tags.clear();
        m_unit.clear();
        m_isInBraces = m_hasAnswers = false;
        m_closed = 0;
    }

    /// Stray marks after the braces, and the end tags of a paragraph, leave no gap.
    bool leavesGap(QStringView after)
    {
        const bool hasWords = std::ranges::any_of(after, [](QChar each) { return each.isLetterOrNumber(); });
        return (hasWords || after.trimmed() == u".")
               && !contentOfHtml(unescaped(after), m_builder).content.isBlank();
    }

    void readItem(QStringView text)
    {
        MoodleItem item{.type = u"description"_s, .category = m_category, .tags = m_tags, .unit = m_unit};
        if (text.startsWith(u"::") && findUnescaped(text, u"::", 2) >= 0) {
            QStringView title = text.sliced(2);
            text = cutAt(title, u"::");
            item.name = unescaped(title).trimmed();
        }
        const qsizetype opening = findUnescaped(text, u"{");
        // Moodle's cloze is no part of GIFT, but people mix the two.
        static const QRegularExpression cloze(uR"(^\{\d*:[A-Z_]{2,}:)"_s);
        if (opening >= 0 && cloze.match(startOf(text.sliced(opening), 30)).hasMatch()) {
            item.type = u"cloze"_s;
            item.prompt = textOf(text, MoodleText::Format::Auto);
            return addMoodleItem(std::move(item), m_place, m_builder);
        }
        const bool hasBraces = opening >= 0;
        QStringView block = cutAt(text, u"{");
        const bool isClosed = findUnescaped(block, u"}") >= 0;
        const QStringView after = cutAt(block, u"}");
        // A picture may follow the braces, too.
        const QString rest = leavesGap(after)       ? QString(gapMark + after.toString())
                             : after.contains(u'<') ? after.toString()
                                                    : QString();
        item.prompt = textOf(QString(text.toString() + rest), MoodleText::Format::Auto);

        const auto prompt = [&] { return fromMoodleText(item.prompt, m_builder).content.plain(); };
        if (hasBraces && !isClosed) {
            return m_builder.leaveOut(
                m_place, Gift::tr("\"%1\" has no } after its answers, so it was left out. Add one.")
                             .arg(excerpt(prompt())));
        }
        if (findUnescaped(after, u"{") >= 0)
            return m_builder.leaveOutKind(UnplayableKind::SeveralGaps, prompt(), m_place);
        if (hasBraces) {
            item.explanation = textOf(cutAt(block, u"####"), item.prompt.format);
            readAnswers(item, block.trimmed());
        }
        addMoodleItem(std::move(item), m_place, m_builder);
    }

    BankBuilder &m_builder;
    QList<QStringView> m_lines;
    QString m_category;
    QStringList m_tags;
    QString m_unit;
    QString m_item;
    Place m_place;
    qsizetype m_closed = 0; ///< The end in m_item of the last line of its answers.
    bool m_isInBraces = false;
    bool m_hasAnswers = false;
};

bool recognises(const Source &source)
{
    // LaTeX writes \vec{F} and code writes {}, so answer blocks must outnumber lettered options.
    static const QRegularExpression block(
        uR"((*ANYCRLF)(?<!\\)\{\s*+(?:[=~]|#\s*[=\d-]|>[\dA-Z_ ]*+$|(?:T|F|TRUE|FALSE)\s*+(?:#|\}\W*$))|^::.{1,300}?::)"_s,
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression option(uR"((*ANYCRLF)^[ \t]*\(?[Bb][.)])"_s,
                                           QRegularExpression::MultilineOption);
    const QString opening = source.opening().toString();
    const auto count = [&](const QRegularExpression &pattern) {
        int matches = 0;
        for (QRegularExpressionMatchIterator next = pattern.globalMatch(opening); next.hasNext(); next.next())
            ++matches;
        return matches;
    };
    return source.text.contains(u'{') && count(block) > count(option);
}

void read(const Source &source, BankBuilder &builder)
{
    Reader(builder).read(source.text);
}

} // namespace

Format titledGiftFormat()
{
    const auto isTitled = [](const Source &source) {
        static const QRegularExpression start(uR"(^(?:\s*+//.*+)*+\s*+(?:::.{1,300}?::|\$CATEGORY:))"_s);
        return start.match(startOf(source.opening(), 5000)).hasMatch() && recognises(source);
    };
    return {u"gift"_s, isTitled, read};
}

Format giftFormat()
{
    return {u"gift"_s,
            recognises,
            read,
            writeGift,
            Gift::tr("Moodle GIFT"),
            u"txt"_s, // Moodle takes no other.
            Feature::Drafts | Feature::PartnerLooks | Feature::WordlessPartners | Feature::OrderExplanations};
}

} // namespace hotseat
