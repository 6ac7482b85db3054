#include "formats/moodle/moodleformats.h"

#include "core/optionreferences.h"
#include "formats/moodle/giftsyntax.h"
#include "formats/moodle/moodleitem.h"
#include "formats/moodle/moodlelabels.h"
#include "formats/plaintext.h"
#include "formats/sizelimits.h"

#include <QBuffer>
#include <QLocale>
#include <QXmlStreamWriter>

#include <cmath>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using enum MoodleText::Format;

QString figure(double number)
{
    return QString::number(number, 'g', QLocale::FloatingPointShortest);
}

/// Moodle takes only the percentages of its own list, which from an eleventh down has just 10 and 5.
double shareOfMarks(qsizetype index, qsizetype count)
{
    if (count > 10 && count <= 20)
        return index < 20 - count ? 10 : 5;
    return std::round(100 * 1e5 / double(count)) / 1e5;
}

/// In a poll every option earns the marks. A wrong tick takes them all away, as it does here.
double percentOf(const Question &question, int option)
{
    if (question.kind != QuestionKind::Several)
        return question.kind == QuestionKind::Poll || option == question.answer ? 100 : 0;
    const qsizetype index = question.answers.indexOf(option);
    return index < 0 ? -100 : shareOfMarks(index, question.answers.size());
}

void addOptions(MoodleItem &item, const Question &question, MoodleMedia media)
{
    if (question.kind == QuestionKind::Choice && !question.keepsOrder
        && question.options == optionsOf({BankBuilder::tr("True"), BankBuilder::tr("False")})) {
        item.type = u"truefalse"_s;
        item.answers = {{{u"true"_s}, percentOf(question, 0)}, {{u"false"_s}, percentOf(question, 1)}};
        return;
    }
    item.type = u"multichoice"_s;
    item.takesOneAnswer = takesOnePick(question.kind);
    item.shuffles = !question.keepsOrder && !optionsReferToEachOther(plainTexts(question.options));
    for (int index = 0; index < question.options.size(); ++index) {
        const Option &option = question.options[index];
        item.answers.append({toMoodleText(option.text, media, option.picture), percentOf(question, index)});
    }
}

MoodleItem itemOf(const Question &question, MoodleMedia media)
{
    MoodleItem item{.prompt = toMoodleText(question.prompt, media, question.picture, question.sound),
                    .explanation = toMoodleText(question.explanation, media),
                    .tags = tagsOf(question)};
    switch (question.kind) {
    case QuestionKind::Choice:
    case QuestionKind::Several:
    case QuestionKind::Poll:
        addOptions(item, question, media);
        break;
    case QuestionKind::Order:
        // In a paragraph, an item is never taken for a setting, nor "0" for none.
        item.type = u"ordering"_s;
        for (const Option &option : question.options)
            item.answers.append(
                {toMoodleHtml(option.text, media, option.picture), double(item.answers.size() + 1)});
        break;
    case QuestionKind::Match:
        item.type = u"matching"_s;
        for (qsizetype index = 0; index < question.options.size(); ++index) {
            // GIFT has no escape for its arrow, but HTML has.
            const Option term = question.terms.value(index);
            const auto write = term.text.plain().contains(u"->") ? toMoodleHtml : toMoodleText;
            item.answers.append({.text = {toMoodleListEntry(question.options[index].text)},
                                 .term = write(term.text, media, term.picture, {})});
        }
        break;
    case QuestionKind::Text:
        item.type = u"shortanswer"_s;
        for (QString accepted : question.accepted)
            item.answers.append({{accepted.replace(u'*', "\\*"_L1), item.prompt.format}, 100});
        break;
    case QuestionKind::Number:
        item.type = u"numerical"_s;
        item.unit = question.unit;
        item.answers.append(
            {.text = {figure(*question.value)}, .percent = 100, .tolerance = figure(question.tolerance)});
        break;
    }
    return item;
}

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
                                                             : "~%"_L1 + figure(answer.percent) + u'%';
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

/// Leaves the element open.
void startField(QXmlStreamWriter &xml, const QString &name, const MoodleText &text,
                const QXmlStreamAttributes &attributes = {})
{
    xml.writeStartElement(name);
    xml.writeAttributes(attributes);
    if (text.format != Auto)
        xml.writeAttribute(u"format"_s, text.format == Html ? u"html"_s : u"plain_text"_s);
    xml.writeTextElement(u"text"_s, legalInXml(text.source));
    for (const auto &[file, bytes] : text.files.asKeyValueRange()) {
        xml.writeStartElement(u"file"_s);
        xml.writeAttribute(u"name"_s, file);
        xml.writeAttribute(u"path"_s, u"/"_s);
        xml.writeAttribute(u"encoding"_s, u"base64"_s);
        xml.writeCharacters(QString::fromLatin1(bytes.toBase64()));
        xml.writeEndElement();
    }
}

void writeField(QXmlStreamWriter &xml, const QString &name, const MoodleText &text)
{
    startField(xml, name, text);
    xml.writeEndElement();
}

void writeSettings(QXmlStreamWriter &xml, const MoodleItem &item)
{
    const auto flag = [](bool isOn) { return isOn ? u"true"_s : u"false"_s; };
    if (item.type == u"multichoice") {
        xml.writeTextElement(u"single"_s, flag(item.takesOneAnswer));
        xml.writeTextElement(u"shuffleanswers"_s, flag(*item.shuffles));
        xml.writeTextElement(u"answernumbering"_s, u"ABCD"_s);
    } else if (item.type == u"matching") {
        xml.writeTextElement(u"shuffleanswers"_s, flag(true));
    } else if (item.type == u"shortanswer") {
        xml.writeTextElement(u"usecase"_s, u"0"_s);
    } else if (item.type == u"ordering") {
        xml.writeTextElement(u"layouttype"_s, u"VERTICAL"_s);
        xml.writeTextElement(u"selecttype"_s, u"ALL"_s);
        xml.writeTextElement(u"selectcount"_s, QString::number(item.answers.size()));
        xml.writeTextElement(u"gradingtype"_s, u"ALL_OR_NOTHING"_s);
    } else if (!item.unit.isEmpty()) {
        xml.writeStartElement(u"units"_s);
        xml.writeStartElement(u"unit"_s);
        xml.writeTextElement(u"multiplier"_s, u"1"_s);
        xml.writeTextElement(u"unit_name"_s, legalInXml(item.unit));
        xml.writeEndElement();
        xml.writeEndElement();
        // The unit may be typed after the number, or left out.
        xml.writeTextElement(u"unitgradingtype"_s, u"0"_s);
        xml.writeTextElement(u"showunits"_s, u"0"_s);
    }
}

void writeItem(QXmlStreamWriter &xml, const MoodleItem &item)
{
    xml.writeStartElement(u"question"_s);
    xml.writeAttribute(u"type"_s, item.type);
    writeField(xml, u"name"_s, {item.name});
    writeField(xml, u"questiontext"_s, item.prompt);
    writeField(xml, u"generalfeedback"_s, item.explanation);
    xml.writeTextElement(u"defaultgrade"_s, u"1"_s);
    writeSettings(xml, item);
    for (const MoodleAnswer &answer : item.answers) {
        if (item.type == u"matching") {
            startField(xml, u"subquestion"_s, answer.term);
            writeField(xml, u"answer"_s, answer.text);
        } else {
            QXmlStreamAttributes marks;
            marks.append(u"fraction"_s, figure(answer.percent));
            startField(xml, u"answer"_s, answer.text, marks);
            writeField(xml, u"feedback"_s, {});
        }
        if (!answer.tolerance.isEmpty())
            xml.writeTextElement(u"tolerance"_s, answer.tolerance);
        xml.writeEndElement();
    }
    if (!item.tags.isEmpty()) {
        xml.writeStartElement(u"tags"_s);
        for (const QString &tag : item.tags)
            writeField(xml, u"tag"_s, {tag});
        xml.writeEndElement();
    }
    xml.writeEndElement();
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
        MoodleItem item = itemOf(question, MoodleMedia::InText);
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

MaybeError writeMoodleXml(const Bank &bank, const ByteSink &sink)
{
    QBuffer piece;
    piece.open(QIODevice::WriteOnly);
    QXmlStreamWriter xml(&piece);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(-1);
    xml.writeStartDocument();
    xml.writeStartElement(u"quiz"_s);
    QString category;
    for (const Question &question : bank.questions) {
        if (std::exchange(category, question.category) != question.category) {
            xml.writeStartElement(u"question"_s);
            xml.writeAttribute(u"type"_s, u"category"_s);
            writeField(xml, u"category"_s, {pathOfCategory(category)});
            xml.writeEndElement();
        }
        MoodleItem item = itemOf(question, MoodleMedia::AsFiles);
        item.name = excerpt(question.prompt.plain());
        writeItem(xml, item);
        piece.reset();
        if (const MaybeError error = sink(std::exchange(piece.buffer(), {})))
            return error;
    }
    xml.writeEndDocument();
    return sink(piece.data());
}

} // namespace hotseat
