#include "formats/moodle/moodleformats.h"

#include "formats/moodle/giftsyntax.h"
#include "formats/moodle/moodleitem.h"
#include "formats/moodle/moodlelabels.h"
#include "formats/plaintext.h"
#include "formats/sizelimits.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using enum MoodleText::Format;

/// A prefix also keeps a text's own "%50%" or "[html]" from being read as one.
QString giftText(const MoodleText &text, MoodleText::Format inherited)
{
    const QString source = text.source.trimmed();
    const bool needsPrefix = text.format != inherited || source.startsWith(u'%') || source.startsWith(u'[');
    const QLatin1StringView prefix = text.format == Html ? "[html]"_L1 : "[plain]"_L1;
    return (needsPrefix && !source.isEmpty() ? prefix : ""_L1) + gift::escaped(source);
}

/// Moodle undoes no escapes in an order's lines, so entities stand in for them.
QString giftOrderLine(const QString &html)
{
    QString line;
    QChar before;
    for (const QChar character : html) {
        const bool isSpecial = QStringView(u"{}\n\r").contains(character)
                               || (before == u'#' && character == u'#')
                               || (before == u'\\' && QStringView(u"\\n:#=~").contains(character));
        line += isSpecial ? u"&#%1;"_s.arg(int(character.unicode())) : QString(character);
        before = isSpecial ? QChar() : character;
    }
    return line;
}

QString giftAnswer(const MoodleItem &item, const MoodleAnswer &answer)
{
    const MoodleText::Format format = item.prompt.format;
    if (item.type == u"ordering")
        return giftOrderLine(answer.text.source);
    if (item.type == u"matching")
        return u'=' + giftText(answer.term, format) + " -> "_L1 + gift::escaped(answer.text.source);
    if (item.type == u"numerical")
        return u'=' + answer.text.source + u':' + answer.tolerance;
    // An arrow would make it a matching question. With a wildcard in it, it still fits itself.
    if (item.type == u"shortanswer")
        return u'=' + giftText(answer.text, format).replace("->"_L1, "-*>"_L1);
    // Without any "~" it would be a short answer, and without any "=" it takes several.
    const bool isFirstRight =
        answer.percent == 100 && (&answer == item.answers.data() || item.answers[0].percent == 0);
    const QString mark = item.takesOneAnswer && isFirstRight ? u"="_s
                         : answer.percent == 0               ? u"~"_s
                                               : "~%"_L1 + shortestFigure(answer.percent) + u'%';
    return mark + giftText(answer.text, format);
}

QString giftItem(const MoodleItem &item)
{
    QString notes;
    for (const QString &tag : item.tags)
        notes += " [tag:"_L1 + tag + u']';
    if (!item.unit.isEmpty())
        notes += " [unit:"_L1 + QLatin1StringView(item.unit.toUtf8().toPercentEncoding("/^ ")) + u']';
    QString text = notes.isEmpty() ? QString() : "//"_L1 + notes + u'\n';
    text += "::"_L1 + item.name + "::"_L1 + giftText(item.prompt, Auto) + " {"_L1;
    if (item.type == u"numerical")
        text += u'#';
    else if (item.type == u"ordering")
        text += u">%1 ALL VERTICAL ALL_OR_NOTHING"_s.arg(item.answers.size());
    if (item.type == u"truefalse") {
        text += item.answers[0].percent > 0 ? "TRUE"_L1 : "FALSE"_L1;
    } else {
        for (const MoodleAnswer &answer : item.answers)
            text += "\n\t"_L1 + giftAnswer(item, answer);
    }
    if (!item.explanation.source.isEmpty() && item.type != u"ordering")
        text += "\n\t####"_L1 + giftText(item.explanation, Auto);
    return text + "\n}\n\n"_L1;
}

} // namespace

MaybeError writeGift(const Bank &bank, const ByteSink &sink)
{
    QString category;
    int position = 0;
    qint64 size = 0;
    for (const Question &question : bank.questions) {
        QByteArray bytes;
        if (std::exchange(category, question.category) != question.category)
            bytes = "$CATEGORY: " + pathOfCategory(category).toUtf8() + "\n\n";
        ++position;
        MoodleItem item = moodleItemOf(question, MoodleMedia::InText);
        item.name = u"Q%1"_s.arg(question.number.value_or(position));
        bytes += giftItem(item).toUtf8();
        size += bytes.size();
        if (size > limits::fileBytes) {
            return Error{
                QCoreApplication::translate("Gift", "As GIFT the bank would be larger than %1 MiB, and could "
                                                    "not be read again. Export it as Moodle XML.")
                    .arg(limits::fileBytes / limits::mebibyte)};
        }
        if (const MaybeError error = sink(bytes))
            return error;
    }
    return {};
}

} // namespace hotseat
