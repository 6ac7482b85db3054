#include "formats/moodle/moodleformats.h"

#include "formats/moodle/moodleitem.h"
#include "formats/moodle/moodlelabels.h"
#include "formats/plaintext.h"

#include <QBuffer>
#include <QXmlStreamWriter>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using enum MoodleText::Format;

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
            marks.append(u"fraction"_s, shortestFigure(answer.percent));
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
        MoodleItem item = moodleItemOf(question, MoodleMedia::AsFiles);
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
