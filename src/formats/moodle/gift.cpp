#include "formats/moodle/moodleformats.h"

#include "formats/moodle/moodletext.h"
#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

struct Gift {
    Q_DECLARE_TR_FUNCTIONS(Gift)
};

constexpr QStringView specials = u"\\:#={}~";

/// Where `wanted` first stands without a backslash before it; -1 for nowhere.
qsizetype find(QStringView text, QStringView wanted, qsizetype from = 0)
{
    for (qsizetype at = from; at < text.size(); ++at) {
        if (text[at] == u'\\')
            ++at;
        else if (text[at] == wanted[0] && text.sliced(at).startsWith(wanted))
            return at;
    }
    return -1;
}

/// Cuts `text` at `mark`, and gives what followed it.
QStringView cutAt(QStringView &text, QStringView mark)
{
    const qsizetype at = find(text, mark);
    if (at < 0)
        return {};
    const QStringView rest = text.sliced(at + mark.size());
    text.truncate(at);
    return rest;
}

QString unescaped(QStringView text)
{
    QString result;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar next = at + 1 < text.size() ? text[at + 1] : QChar();
        const bool isEscape = text[at] == u'\\' && (next == u'n' || specials.contains(next));
        result += !isEscape ? text[at] : next == u'n' ? QChar(u'\n') : next;
        at += isEscape ? 1 : 0;
    }
    return result;
}

QString escaped(const QString &text)
{
    QString result;
    for (const QStringView line : splitLines(text)) {
        for (const QChar character : line) {
            if (specials.contains(character))
                result += u'\\';
            result += character;
        }
        result += u"\\n";
    }
    return result.chopped(2);
}

/// Takes "[html]" or the like off the start of a text.
QStringView takeFormat(QStringView &text, QStringView inherited)
{
    text = text.trimmed();
    for (const QStringView prefix : {u"[html]", u"[plain]", u"[markdown]", u"[moodle]"}) {
        if (text.startsWith(prefix)) {
            text = text.sliced(prefix.size());
            return prefix.sliced(1, prefix.size() - 2);
        }
    }
    return inherited;
}

/// The answers between the braces, each with its "=" or "~".
QList<QStringView> splitAnswers(QStringView block)
{
    // Where each answer has its own line, people do not escape the "=" of "2 + 2 = 4", though Moodle would.
    QList<qsizetype> all;
    QList<qsizetype> leading;
    bool startsLine = true;
    for (qsizetype at = 0; at < block.size(); ++at) {
        const QChar character = block[at];
        const bool isMark =
            character == u'~'
            || (character == u'=' && (all.isEmpty() || all.last() != at - 1 || block[at - 1] != u'~'));
        if (isMark)
            all.append(at);
        if (isMark && startsLine)
            leading.append(at);
        startsLine = character == u'\n' || (startsLine && character.isSpace());
        at += character == u'\\' ? 1 : 0;
    }
    const auto count = [&](const QList<qsizetype> &marks, char16_t mark) {
        return std::ranges::count_if(marks, [&](qsizetype at) { return block[at] == mark; });
    };
    const bool isByLine =
        count(leading, u'=') > 0 && count(leading, u'~') > 0 && count(leading, u'~') == count(all, u'~');
    const QList<qsizetype> &starts = isByLine ? leading : all;
    QList<QStringView> answers;
    for (qsizetype index = 0; index < starts.size(); ++index)
        answers.append(block.sliced(starts[index], starts.value(index + 1, block.size()) - starts[index]));
    return answers;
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
        const QList<QStringView> lines = splitLines(text);
        for (int index = 0; index < lines.size() && m_builder.keepGoing(index, lines.size()); ++index) {
            const QStringView line = lines[index].trimmed();
            const bool followsBlank = index > 0 && isBlank(lines[index - 1]);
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
                addLine(line, index + 1);
        }
        finishItem();
    }

private:
    void readComment(QStringView line)
    {
        for (const QStringView part : line.tokenize(u'[')) {
            if (const auto level = part.startsWith(u"tag:")
                                       ? levelFromTag(part.left(part.indexOf(u']')).sliced(4))
                                       : std::nullopt)
                m_level = level;
        }
    }

    void addLine(QStringView line, int number)
    {
        if (m_hasAnswers && !m_isInBraces && find(line, u"{") >= 0 && m_closed > 0) {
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
        m_isInBraces |= find(line, u"{") >= 0;
        if (m_isInBraces && find(line, u"}") >= 0) {
            m_isInBraces = false;
            m_hasAnswers = true;
            m_closed = m_item.size();
        }
    }

    void finishItem()
    {
        if (m_item.isEmpty())
            return;
        readItem(m_item);
        m_item.clear();
        m_level.reset();
        m_isInBraces = m_hasAnswers = false;
        m_closed = 0;
    }

    MoodleText textOf(QStringView text, QStringView inherited)
    {
        const QStringView format = takeFormat(text, inherited);
        return fromMoodleText(unescaped(text), format, m_builder);
    }

    void readItem(QStringView item)
    {
        QStringView title;
        if (item.startsWith(u"::") && find(item, u"::", 2) >= 0) {
            title = item.sliced(2);
            item = cutAt(title, u"::");
        }
        const QStringView format = takeFormat(item, u"moodle");
        const bool hasBraces = find(item, u"{") >= 0;
        QStringView block = cutAt(item, u"{");
        const bool isClosed = find(block, u"}") >= 0;
        const QStringView after = cutAt(block, u"}");
        const bool isGap =
            std::ranges::any_of(after, [](QChar character) { return character.isLetterOrNumber(); })
            || after.trimmed() == u".";
        // Stray marks after the braces, and the end tags of a paragraph, leave no gap.
        const bool hasWordsAfter =
            isGap && !textOf(QString(u"[html]"_s + after.toString() + u"</p>"_s), format).text.isEmpty();
        MoodleText prompt = fromMoodleText(
            unescaped(item) + (hasWordsAfter ? u"_____"_s + unescaped(after) : QString()), format, m_builder);
        if (prompt.text.isEmpty())
            prompt.text = unescaped(title).trimmed();

        if (!hasBraces)
            return m_builder.leaveOutKind(UnplayableKind::Description, prompt.text, m_place);
        if (!isClosed || block.size() > limits::options * limits::textLength) {
            return m_builder.leaveOut(
                m_place, Gift::tr("\"%1\" has no } after its answers, so it was left out. Add one.")
                             .arg(excerpt(prompt.text)));
        }
        if (find(after, u"{") >= 0)
            return m_builder.leaveOutKind(Gift::tr("several gaps"), prompt.text, m_place);
        Question question{.prompt = prompt.text, .level = m_level, .category = m_category};
        question.explanation = textOf(cutAt(block, u"####"), format).text;
        readAnswers(std::move(question), prompt.media, block.trimmed(), format);
    }

    void readAnswers(Question question, const QList<Media> &media, QStringView block, QStringView format)
    {
        if (block.isEmpty() || block.startsWith(u'#'))
            return m_builder.leaveOutKind(block.isEmpty() ? UnplayableKind::Essay : UnplayableKind::Numerical,
                                          question.prompt.plain(), m_place);
        QStringView word = block;
        cutAt(word, u"#");
        if (const std::optional<bool> truth = truthOf(word)) {
            m_builder.attachMedia(question, media, m_place);
            m_builder.addTrueOrFalse(std::move(question), *truth, m_place);
            return;
        }
        if (find(block, u"~") < 0)
            return m_builder.leaveOutKind(block.contains(u"->") ? UnplayableKind::Matching
                                                                : UnplayableKind::ShortAnswer,
                                          question.prompt.plain(), m_place);

        static const QRegularExpression weight(uR"(^\s*%(-?\d{1,3}(?:[.,]\d+)?)%)"_s);
        QList<MoodleAnswer> answers;
        bool takesOneAnswer = false;
        QList<QStringView> parts = splitAnswers(block);
        // Moodle takes text before the first mark for a wrong answer.
        const QString unmarked =
            u'~' + QStringView(block.begin(), parts.isEmpty() ? block.end() : parts[0].begin()).toString();
        if (!isBlank(QStringView(unmarked).sliced(1)))
            parts.prepend(unmarked);
        for (QStringView text : std::as_const(parts)) {
            const bool isRight = text.startsWith(u'=') || text.startsWith(u"~=");
            text = text.sliced(text.startsWith(u"~=") ? 2 : 1);
            const QRegularExpressionMatch match = weight.match(text.left(20).toString());
            text = text.sliced(match.capturedLength());
            const QStringView feedback = cutAt(text, u"#");
            takesOneAnswer |= isRight;
            answers.append({textOf(text, format),
                            match.hasMatch() ? match.captured(1).replace(u',', u'.').toDouble()
                            : isRight        ? 100
                                             : 0,
                            textOf(feedback, format).text});
        }
        addMoodleChoice(std::move(question), media, answers, takesOneAnswer, m_place, m_builder);
    }

    BankBuilder &m_builder;
    QString m_category;
    std::optional<int> m_level;
    QString m_item;
    Place m_place;
    qsizetype m_closed = 0; ///< The end in m_item of the line with the closing brace.
    bool m_isInBraces = false;
    bool m_hasAnswers = false;
};

bool recognises(const Source &source)
{
    // LaTeX writes \vec{F} and code writes {}, so answer blocks must outnumber lettered options.
    static const QRegularExpression block(
        uR"((*ANYCRLF)(?<!\\)\{\s*+(?:[=~]|#\s*[=\d-]|(?:T|F|TRUE|FALSE)\s*+(?:#|\}\W*$))|^::.{1,300}?::)"_s,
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
    return opening.contains(u'{') && count(block) > count(option);
}

Result<QByteArray> write(const Bank &bank)
{
    // "[plain]" also keeps a text's own "%50%" or "[html]" from being read as a prefix.
    const auto plain = [](const QString &text) { return u"[plain]"_s + escaped(text); };
    QString text;
    QString category;
    int position = 0;
    for (const Question &question : bank.questions) {
        if (std::exchange(category, question.category) != question.category)
            text += u"$CATEGORY: "_s + pathOfCategory(category) + u"\n\n"_s;
        if (question.level)
            text += u"// [tag:%1]\n"_s.arg(tagOfLevel(*question.level));
        ++position;
        text +=
            u"::Q%1::"_s.arg(question.number.value_or(position)) + plain(question.prompt.plain()) + u" {\n"_s;
        for (int index = 0; index < question.options.size(); ++index) {
            const QString option = question.options[index].text.plain().trimmed();
            const bool needsPrefix = option.startsWith(u'%') || option.startsWith(u'[');
            text += (index == question.answer ? u"\t="_s : u"\t~"_s)
                    + (needsPrefix ? plain(option) : escaped(option)) + u'\n';
        }
        if (!question.explanation.isEmpty())
            text += u"\t####"_s + plain(question.explanation.plain()) + u'\n';
        text += u"}\n\n";
    }
    return text.toUtf8();
}

} // namespace

Format giftFormat()
{
    return {u"gift"_s,
            recognises,
            [](const Source &source, BankBuilder &builder) { Reader(builder).read(source.text); },
            write,
            Gift::tr("Moodle GIFT"),
            u"gift"_s,
            Feature::Pictures | Feature::Drafts};
}

} // namespace hotseat
