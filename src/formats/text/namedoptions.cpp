#include "formats/text/namedoptions.h"

#include "formats/plaintext.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

std::optional<int> optionLabelled(QChar symbol, const QuizLines &options)
{
    const auto same = [&](const QuizLine &line) { return line.label.symbol.toLower() == symbol.toLower(); };
    if (const auto count = std::ranges::count_if(options, same); count > 0)
        return count == 1
                   ? std::optional(static_cast<int>(std::ranges::find_if(options, same) - options.begin()))
                   : std::nullopt;
    if (symbol.isDigit())
        return std::nullopt;
    const bool areLatin = options[0].label.symbol.script() == QChar::Script_Latin;
    const std::optional<int> index = labelIndex(symbol, areLatin ? Cyrillic::ForLatin : Cyrillic::InOwnOrder);
    const auto found = std::ranges::find(options, index.value_or(-1), &QuizLine::option);
    return found != options.end() ? std::optional(static_cast<int>(found - options.begin())) : std::nullopt;
}

/// Whether an answer such as "A & C" or "A) Ice, C) Snow" goes on to a second option.
bool namesSecondOption(const QString &answer, const QuizLines &options, const QStringList &texts)
{
    static const QRegularExpression next(
        uR"(^(?:[,;&+/]|(?:and|und|et|y) )?\s*\(?([\p{L}\d])(?:[).](?:\s|$)|$|\s*[,;&+/]|\s+and ))"_s);
    const std::optional<Label> label = labelAt(answer);
    const std::optional<int> first = label ? optionLabelled(label->symbol, options) : std::nullopt;
    if (!first || findOption(texts, answer))
        return false;
    QString rest = answer.sliced(label->textStart);
    if (rest.startsWith(texts[*first], Qt::CaseInsensitive))
        rest = rest.sliced(texts[*first].size());
    const QRegularExpressionMatch match = next.match(rest.trimmed());
    return match.hasMatch() && optionLabelled(match.capturedView(1)[0], options).value_or(*first) != *first;
}

/// The options of an answer such as "A, C"; none unless it is such a list of their labels.
QList<int> optionsListed(const QString &answer, const QuizLines &options)
{
    QList<int> listed;
    for (const QChar label : namesSeveralOptions(answer) ? labelsListedIn(answer) : QString()) {
        const std::optional<int> option = optionLabelled(label, options);
        if (!option || listed.contains(*option))
            return {};
        listed.append(*option);
    }
    std::ranges::sort(listed);
    return listed;
}

/// "A and C – because…"
NamedOptions listedWithReason(const StyledText &answer, const QuizLines &options)
{
    static const QRegularExpression dash(uR"( [-–—] |: )"_s);
    const QRegularExpressionMatch match = dash.match(answer.text);
    if (!match.hasMatch())
        return {};
    return {optionsListed(answer.text.first(match.capturedStart()), options),
            answer.mid(match.capturedEnd())};
}

/// Quotes and the punctuation at the end are no part of either text.
std::optional<int> optionWorded(const QStringList &texts, const QString &answer)
{
    static const QRegularExpression around(uR"(^[\s"“„«'‘*_]++|[\s"”“»'’*_.;,。；]++$)"_s);
    if (const std::optional<int> found = findOption(texts, answer))
        return found;
    QStringList bare = texts;
    for (QString &text : bare)
        text.remove(around);
    const QString wanted = QString(answer).remove(around);
    return bare.count(wanted) > 1 ? std::nullopt : findOption(bare, wanted);
}

/// Without "Option", "The right answer is" or "are correct" around its labels.
StyledText withoutFillers(StyledText answer)
{
    static const QRegularExpression fields(uR"(^\S\K\s++[A-Z]{3,}:.*)"_s);
    static const QRegularExpression before(
        uR"(^(?:\p{L}{2,}+[:,]? ){1,6}(?=[(\[]?[\p{L}\d](?:[.):,\]\s]|$)))"_s);
    static const QRegularExpression after(uR"((?<![\p{L}\d])[\p{L}\d]\)?\K(?: \p{L}{2,}+){1,4}+\.?$)"_s);
    static const QRegularExpression stars(uR"(^\*\*(.+)\*\*$)"_s);
    // Test banks go on with "PTS: 1  REF: p. 7".
    if (const QRegularExpressionMatch match = fields.match(answer.text); match.hasMatch())
        answer = answer.mid(0, match.capturedStart());
    if (const QRegularExpressionMatch match = stars.match(answer.text); match.hasMatch())
        answer = answer.mid(2, match.capturedLength(1));
    const QString words = before.match(answer.text).captured();
    if (const Heading heading = headingOf(words);
        heading.hasWord
        && (heading.isExact
                ? heading.kind != Heading::Kind::WrongOption
                : heading.kind == Heading::Kind::Correct || heading.kind == Heading::Kind::Answer))
        answer = answer.mid(words.size());
    if (const QRegularExpressionMatch match = after.match(answer.text);
        match.hasMatch() && headingOf(match.capturedView()).announcesAnswer())
        answer = answer.mid(0, match.capturedStart());
    return answer.trimmed();
}

/// A label, and then perhaps the option's text or a reason. A text that is another option's contradicts it.
NamedOptions namedByLabel(StyledText answer, const QuizLines &options, const QStringList &texts)
{
    static const QRegularExpression comma(uR"(^\S\K,(?= ))"_s);
    static const QRegularExpression lead(uR"(^[\s.,:;()–—-]*+(?:(\p{L}{4,14}+)[:：]\s*+)?)"_s);
    answer.append(u" ");
    const bool hasComma = answer.text.contains(comma);
    answer.text.replace(comma, u"."_s);
    const std::optional<Label> label = labelAt(answer.text);
    const std::optional<int> byLabel = label ? optionLabelled(label->symbol, options) : std::nullopt;
    if (!byLabel)
        return {};
    StyledText reason = answer.mid(label->textStart).trimmed();
    const QString rest = reason.plain();
    const bool isInBrackets = rest.startsWith(u'(') && rest.endsWith(u')');
    if (const std::optional<int> byText =
            optionWorded(texts, isInBrackets ? rest.sliced(1, rest.size() - 2) : rest))
        return texts[*byText] == texts[*byLabel] ? NamedOptions{{*byLabel}} : NamedOptions();
    const bool repeatsText = reason.text.startsWith(texts[*byLabel]);
    const QRegularExpressionMatch start =
        lead.match(reason.text.sliced(repeatsText ? texts[*byLabel].size() : 0));
    const bool explains = headingOf(start.capturedView(1)).is(Heading::Kind::Explanation);
    const bool isSentence =
        (label->punctuation == u' ' || hasComma) && !rest.isEmpty() && rest[0].isLetterOrNumber();
    if (isSentence && !repeatsText && !explains)
        return {};
    if (explains)
        reason = reason.mid((repeatsText ? texts[*byLabel].size() : 0) + start.capturedEnd());
    else if (reason.text.startsWith(u"- ") || reason.text.startsWith(u"– "))
        reason.remove(0, 2);
    return {{*byLabel}, explains || reason.text.count(u' ') >= 3 ? reason : StyledText()};
}

/// "Paris (B)", or "Paris. It lies on the Seine."
NamedOptions namedByText(const StyledText &answer, const QuizLines &options, const QStringList &texts)
{
    static const QRegularExpression labelled(uR"(^(.+?)\s*+\(([\p{L}\d])\)\.?$)"_s);
    static const QRegularExpression reasoned(
        uR"(^(.{2,200}?)(?:\. (?=\p{Lu})| [-–—] | (?=\())(?=\S+ \S+ ))"_s);
    if (const QRegularExpressionMatch match = labelled.match(answer.plain()); match.hasMatch()) {
        const std::optional<int> byText = optionWorded(texts, match.captured(1));
        return byText && byText == optionLabelled(match.capturedView(2)[0], options) ? NamedOptions{{*byText}}
                                                                                     : NamedOptions();
    }
    const QRegularExpressionMatch match = reasoned.match(answer.text);
    const std::optional<int> byText =
        match.hasMatch() ? optionWorded(texts, match.captured(1)) : std::nullopt;
    return byText ? NamedOptions{{*byText}, answer.mid(match.capturedEnd())} : NamedOptions();
}

/// "T" or "√", for options that say true and false in other words.
std::optional<int> optionOfTruth(const QStringList &texts, const QString &answer)
{
    const std::optional<bool> truth = truthOf(answer);
    if (!truth || texts.size() != 2 || !truthOf(texts[0]) || truthOf(texts[1]) != !*truthOf(texts[0]))
        return std::nullopt;
    return truthOf(texts[0]) == truth ? 0 : 1;
}

} // namespace

NamedOptions optionsNamedBy(const StyledText &answer, const QuizLines &options, const QStringList &texts)
{
    const QString whole = answer.plain();
    std::optional<int> found = whole.size() == 1 ? optionLabelled(whole[0], options) : std::nullopt;
    found = found ? found : optionWorded(texts, whole);
    found = found ? found : optionOfTruth(texts, whole);
    if (found)
        return {{*found}};

    const StyledText core = withoutFillers(answer);
    const QString text = core.plain();
    if (const std::optional<int> position = wholeNumber(text); position >= 1 && position <= options.size()
                                                               && text != whole
                                                               && headingOf(whole).is(Heading::Kind::Option))
        return {{*position - 1}};
    // In "a) 2 A" and "C. B", what follows the label is that option's text.
    const std::optional<Label> label = labelAt(text);
    const std::optional<int> first = label ? optionLabelled(label->symbol, options) : std::nullopt;
    if (first && label->punctuation != u' ' && optionWorded(texts, text.sliced(label->textStart)) == first)
        return {{*first}};
    if (const QList<int> listed = optionsListed(text, options); !listed.isEmpty())
        return {listed};
    if (const NamedOptions listed = listedWithReason(core, options); !listed.options.isEmpty())
        return listed;
    const bool isOneKind = std::ranges::none_of(text, [](QChar each) { return each.isDigit(); })
                           || std::ranges::none_of(text, [](QChar each) { return each.isLetter(); });
    if (namesSecondOption(text, options, texts) || (isOneKind && namesSeveralOptions(text)))
        return {};
    const NamedOptions named = namedByLabel(core, options, texts);
    return named.options.isEmpty() ? namedByText(answer, options, texts) : named;
}

} // namespace hotseat
