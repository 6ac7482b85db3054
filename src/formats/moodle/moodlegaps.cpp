#include "formats/moodle/moodlegaps.h"

#include "core/entities.h"
#include "formats/moodle/giftsyntax.h"
#include "formats/plaintext.h"
#include "formats/sizelimits.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// From "a~=b#Well done~%50%c".
QList<MoodleAnswer> clozeAnswers(const QString &list, MoodleText::Format format)
{
    static const QRegularExpression separator(uR"((?<![\\&])~)"_s);
    static const QRegularExpression feedbackMark(uR"((?<![\\&])#)"_s);
    static const QRegularExpression escape(uR"(\\([}#~]))"_s);
    QList<MoodleAnswer> answers;
    for (const QString &written :
         list.split(separator, Qt::SkipEmptyParts).mid(0, limits::acceptedAnswers + 1)) {
        QStringView rest = QStringView(written).trimmed();
        const bool isRight = rest.startsWith(u'=');
        rest = rest.mid(isRight ? 1 : 0);
        const double percent = gift::takeWeight(rest).value_or(isRight ? 100 : 0);
        QStringList parts = rest.toString().split(feedbackMark).replaceInStrings(escape, uR"(\1)"_s);
        // A typed answer is compared as it is, so the editor's entities must go.
        const QString text = parts.takeFirst();
        answers.append({{format == MoodleText::Format::Plain ? withEntitiesDecoded(text) : text, format},
                        percent,
                        {parts.join(u'#')}});
    }
    return answers;
}

/// "{1:SHORTANSWER:=Nile}".
bool resolveCloze(MoodleItem &item)
{
    static const QRegularExpression opening(uR"(\{\d*+:([A-Z_]++):)"_s);
    static const QRegularExpression typed(u"^(?:SHORTANSWER|SA|MW)(_C|C)?$"_s);
    const QString source = item.prompt.source;
    const QRegularExpressionMatch match = opening.match(source);
    const qsizetype end = match.hasMatch() ? findUnescaped(source, u"}", match.capturedEnd()) : -1;
    if (end < 0)
        return true;
    if (opening.match(source, end).hasMatch())
        return false;
    const QString type = match.captured(1);
    if (const QRegularExpressionMatch text = typed.match(type); text.hasMatch()) {
        item.type = u"shortanswer"_s;
        item.heedsCase = text.hasCaptured(1);
    } else if (type == u"NUMERICAL" || type == u"NM") {
        item.type = u"numerical"_s;
    } else if (type.startsWith(u"MULTICHOICE") || type.startsWith(u"MC")) {
        item.type = u"multichoice"_s;
    } else if (type.startsWith(u"MULTIRESPONSE") || type.startsWith(u"MR")) {
        item.type = u"multichoiceset"_s;
    } else {
        return true;
    }
    item.answers =
        clozeAnswers(source.sliced(match.capturedEnd(), end - match.capturedEnd()),
                     item.type.startsWith(u"multi") ? MoodleText::Format::Auto : MoodleText::Format::Plain);
    for (MoodleAnswer &answer : item.answers)
        answer.text.files = item.prompt.files;
    item.prompt.source.replace(match.capturedStart(), end + 1 - match.capturedStart(), gapMark);
    item.shuffles.reset();
    return true;
}

/// "[[2]]" is a gap for the second word. One gap makes a choice; several are numbered, and matched.
bool resolveMissingWords(MoodleItem &item)
{
    static const QRegularExpression gap(uR"(\[\[(\d{1,3})\]\])"_s);
    QList<QRegularExpressionMatch> gaps;
    QList<int> right;
    QList<int> groups;
    for (const QRegularExpressionMatch &match : gap.globalMatch(item.prompt.source)) {
        const int word = match.capturedView(1).toInt() - 1;
        if (word < 0 || word >= item.answers.size())
            continue;
        if (gaps.size() == limits::options)
            return false;
        gaps.append(match);
        right.append(word);
        groups.append(item.answers[word].group);
    }
    const bool isChoice = gaps.size() < 2;
    QList<MoodleAnswer> answers;
    for (qsizetype index = gaps.size() - 1; index >= 0; --index) {
        const QString label = u"(%1)"_s.arg(index + 1);
        item.prompt.source.replace(gaps[index].capturedStart(), gaps[index].capturedLength(),
                                   isChoice ? QString(gapMark) : QString(label + u' ' + gapMark));
        if (!isChoice)
            answers.prepend({.text = item.answers[right[index]].text, .term = {label}});
    }
    for (int word = 0; word < item.answers.size(); ++word) {
        if (gaps.isEmpty() || groups.contains(item.answers[word].group))
            answers.append({item.answers[word].text, right.contains(word) ? 100.0 : 0.0});
    }
    item.type = isChoice ? u"multichoice"_s : u"matching"_s;
    item.answers = answers;
    // Not shuffling is Moodle's default for these, and the right word is mostly the first.
    item.shuffles.reset();
    return true;
}

} // namespace

bool resolveGaps(MoodleItem &item)
{
    if (item.type == u"cloze" || item.type == u"multianswer")
        return resolveCloze(item);
    if (item.type == u"gapselect" || item.type == u"ddwtos")
        return resolveMissingWords(item);
    return true;
}

} // namespace hotseat
