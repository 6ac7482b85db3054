#include "formats/moodle/moodleformats.h"

#include "core/optionorder.h"
#include "formats/markup/xmlreader.h"
#include "formats/moodle/moodletext.h"
#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/vocabulary.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QXmlStreamWriter>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

struct MoodleXml {
    Q_DECLARE_TR_FUNCTIONS(MoodleXml)
};

/// Without the characters that XML forbids, which pasted text brings along.
QString legalInXml(QString text)
{
    for (QChar &character : text) {
        const char16_t code = character.unicode();
        if ((code < u' ' && code != u'\n' && code != u'\r' && code != u'\t') || code >= 0xFFFE)
            character = u' ';
    }
    return text;
}

/// Each <question> element is parsed alone, so that damage to one does not sink the others.
QStringView nextQuestion(QStringView text, qsizetype &at, BankBuilder &builder)
{
    int depth = 0;
    qsizetype start = -1;
    const auto skipPast = [&](QStringView end) {
        const qsizetype found = text.indexOf(end, at);
        at = found < 0 ? at + 1 : found + end.size();
        return found >= 0;
    };
    while ((at = text.indexOf(u'<', at)) >= 0) {
        const QStringView rest = text.sliced(at);
        if (rest.startsWith(u"<!--") || rest.startsWith(u"<![CDATA[")) {
            const qsizetype opening = at;
            if (!skipPast(rest[2] == u'-' ? u"-->" : u"]]>")) {
                start = start < 0 ? opening : start;
                break;
            }
        } else if (rest.startsWith(u"<question") && rest.size() > 9
                   && (rest[9].isSpace() || rest[9] == u'>')) {
            if (start >= 0)
                return text.sliced(start, at - start);
            start = at++;
        } else if (start >= 0 && rest.startsWith(u"</question>")) {
            skipPast(u">");
            return text.sliced(start, at - start);
        } else {
            const auto *end = std::find_if(rest.begin() + 1, rest.end(), [](QChar character) {
                return character == u'<' || character == u'>';
            });
            const bool opens = rest.size() > 1 && rest[1].isLetter() && end[-1] != u'/';
            depth += opens ? 1 : rest.startsWith(u"</") ? -1 : 0;
            if (depth > limits::nesting) {
                builder.fail(overLimit(Limit::Nesting));
                return {};
            }
            ++at;
        }
    }
    at = text.size();
    return start < 0 ? QStringView() : text.sliced(start);
}

struct Item {
    QString type;
    QString name;
    MoodleText prompt;
    QString explanation;
    QString category;
    QList<MoodleAnswer> answers;
    std::optional<int> level;
    bool takesOneAnswer = true;
};

class ItemParser
{
public:
    ItemParser(const QString &element, BankBuilder &builder)
        : m_xml(element, builder)
        , m_builder(builder)
    {
    }

    Item parse()
    {
        Item item;
        QString format = u"html"_s;
        if (m_xml.nextElement())
            item.type = m_xml.attribute(u"type").toLower();
        while (m_xml.nextElement(1)) {
            if (m_xml.is(u"questiontext")) {
                format = formatOr(format);
                const QList<Media> earlier = item.prompt.media;
                item.prompt = readField(format).text;
                item.prompt.media += earlier;
            } else if (m_xml.is(u"answer") && item.answers.size() <= limits::options) {
                const double percent = m_xml.attribute(u"fraction").toDouble();
                item.answers.append(readField(formatOr(format)));
                item.answers.last().percent += percent;
            } else if (m_xml.is(u"name")) {
                item.name = readField(u"plain"_s).text.text;
            } else if (m_xml.is(u"category")) {
                item.category = readField(u"plain"_s).text.text;
            } else if (m_xml.is(u"generalfeedback")) {
                item.explanation = readField(formatOr(format)).text.text;
            } else if (m_xml.is(u"single")) {
                const QString value = m_xml.readText().trimmed();
                item.takesOneAnswer = value != u"false" && value != u"0";
            } else if (m_xml.is(u"image_base64")) {
                if (const QByteArray data = QByteArray::fromBase64(m_xml.readText().toLatin1());
                    !data.isEmpty())
                    item.prompt.media.append({u"image_base64"_s, {MediaFile(data), {}}});
            } else if (m_xml.is(u"tag")) {
                if (const std::optional<int> level = levelFromTag(m_xml.readText().trimmed()))
                    item.level = level;
            } else if (!m_xml.is(u"tags")) {
                m_xml.skipElement();
            }
        }
        return item;
    }

    const XmlReader &xml() const { return m_xml; }

private:
    QString formatOr(const QString &inherited) const
    {
        const QString format = m_xml.attribute(u"format");
        return format.isEmpty() ? inherited : format;
    }

    /// An element with a <text>, and perhaps files and feedback.
    MoodleAnswer readField(const QString &format)
    {
        MoodleAnswer field;
        QHash<QString, QByteArray> files;
        for (const int depth = m_xml.depth(); m_xml.nextElement(depth);) {
            if (m_xml.is(u"text")) {
                field.text = fromMoodleText(m_xml.readText(), format, m_builder);
            } else if (m_xml.is(u"file")) {
                const QString name = m_xml.attribute(u"name");
                files.insert(name, QByteArray::fromBase64(m_xml.readText().toLatin1()));
            } else if (m_xml.is(u"feedback")) {
                field.feedback = readField(formatOr(format)).text.text;
            } else if (m_xml.is(u"fraction")) {
                field.percent = 100 * m_xml.readText().toDouble();
            }
        }
        static const QRegularExpression picture(uR"(\.(png|jpe?g|gif|bmp|webp|tiff?)$)"_s,
                                                QRegularExpression::CaseInsensitiveOption);
        for (Media &media : field.text.media) {
            if (!media.name.startsWith(u"@@PLUGINFILE@@"))
                continue;
            media.name = media.name.section(u'?', 0, 0).section(u'/', -1);
            if (picture.match(media.name).hasMatch() || !media.name.contains(u'.'))
                media.picture.file = MediaFile(files.value(media.name));
        }
        return field;
    }

    XmlReader m_xml;
    BankBuilder &m_builder;
};

void add(const Item &item, const QString &category, const Place &place, BankBuilder &builder)
{
    constexpr std::pair<QStringView, UnplayableKind> kinds[] = {
        {u"essay", UnplayableKind::Essay},         {u"matching", UnplayableKind::Matching},
        {u"match", UnplayableKind::Matching},      {u"shortanswer", UnplayableKind::ShortAnswer},
        {u"numerical", UnplayableKind::Numerical}, {u"description", UnplayableKind::Description}};
    Question question{.prompt = item.prompt.text.isEmpty() ? item.name : item.prompt.text,
                      .level = item.level,
                      .category = category,
                      .explanation = item.explanation};
    if (item.type == u"truefalse") {
        const auto right =
            std::ranges::find_if(item.answers, [](const MoodleAnswer &answer) { return answer.percent > 0; });
        if (const std::optional<bool> truth =
                right != item.answers.end() ? truthOf(right->text.text) : std::nullopt) {
            builder.attachMedia(question, item.prompt.media, place);
            builder.addTrueOrFalse(std::move(question), *truth, place);
            return;
        }
    }
    if (item.type == u"multichoice" || item.type == u"truefalse" || item.type == u"multichoiceset") {
        return addMoodleChoice(std::move(question), item.prompt.media, item.answers,
                               item.takesOneAnswer && item.type != u"multichoiceset", place, builder);
    }
    for (const auto &[name, kind] : kinds) {
        if (item.type == name)
            return builder.leaveOutKind(kind, question.prompt.plain(), place);
    }
    builder.leaveOutKind(item.type, question.prompt.plain(), place);
}

void read(const Source &source, BankBuilder &builder)
{
    const QStringView text = source.text;
    QString category;
    Place place{1};
    const QChar *counted = text.begin();
    for (qsizetype at = 0; at < text.size() && builder.keepGoing(at, text.size());) {
        const QStringView element = nextQuestion(text, at, builder);
        if (element.isEmpty())
            break;
        place.line += countLines({std::exchange(counted, element.begin()), element.begin()}) - 1;
        ItemParser parser(legalInXml(element.toString()), builder);
        const Item item = parser.parse();
        if (const QString error = parser.xml().error(); !error.isEmpty()) {
            builder.leaveOut(
                {place.line + parser.xml().line() - 1},
                MoodleXml::tr("the XML of the question that starts on line %1 is damaged (%2), so it was "
                              "left out. Mend it, or export the bank again.")
                    .arg(QString::number(place.line), error));
        } else if (item.type == u"category") {
            category = categoryFromPath(item.category);
        } else {
            add(item, category, place, builder);
        }
    }
}

bool recognises(const Source &source)
{
    static const QRegularExpression root(uR"(<quiz[\s>]|<question\s+type)"_s);
    return source.opening().startsWith(u'<') && root.match(source.opening().toString()).hasMatch();
}

void writeField(QXmlStreamWriter &xml, const QString &name, const QString &text, const QString &format = {})
{
    xml.writeStartElement(name);
    if (!format.isEmpty())
        xml.writeAttribute(u"format"_s, format);
    xml.writeTextElement(u"text"_s, legalInXml(text));
    xml.writeEndElement();
}

void writePrompt(QXmlStreamWriter &xml, const Question &question)
{
    if (question.picture.isEmpty())
        return writeField(xml, u"questiontext"_s, question.prompt.plain(), u"plain_text"_s);
    const QString file =
        question.picture.file.load().startsWith("\x89PNG") ? u"picture.png"_s : u"picture.jpg"_s;
    xml.writeStartElement(u"questiontext"_s);
    xml.writeAttribute(u"format"_s, u"html"_s);
    xml.writeTextElement(
        u"text"_s,
        legalInXml(
            uR"(<p style="white-space: pre-wrap">%1</p><p><img src="@@PLUGINFILE@@/%2" alt="%3"></p>)"_s.arg(
                question.prompt.plain().toHtmlEscaped(), file, question.picture.altText.toHtmlEscaped())));
    xml.writeStartElement(u"file"_s);
    xml.writeAttribute(u"name"_s, file);
    xml.writeAttribute(u"path"_s, u"/"_s);
    xml.writeAttribute(u"encoding"_s, u"base64"_s);
    xml.writeCharacters(QString::fromLatin1(question.picture.file.load().toBase64()));
    xml.writeEndElement();
    xml.writeEndElement();
}

void writeQuestion(QXmlStreamWriter &xml, const Question &question)
{
    xml.writeAttribute(u"type"_s, u"multichoice"_s);
    writeField(xml, u"name"_s, excerpt(question.prompt.plain()));
    writePrompt(xml, question);
    writeField(xml, u"generalfeedback"_s, question.explanation.plain(), u"plain_text"_s);
    xml.writeTextElement(u"defaultgrade"_s, u"1"_s);
    xml.writeTextElement(u"single"_s, u"true"_s);
    xml.writeTextElement(u"shuffleanswers"_s,
                         optionsReferToEachOther(plainTexts(question.options)) ? u"false"_s : u"true"_s);
    xml.writeTextElement(u"answernumbering"_s, u"ABCD"_s);
    for (int option = 0; option < question.options.size(); ++option) {
        xml.writeStartElement(u"answer"_s);
        xml.writeAttribute(u"fraction"_s, option == question.answer ? u"100"_s : u"0"_s);
        xml.writeAttribute(u"format"_s, u"plain_text"_s);
        xml.writeTextElement(u"text"_s, legalInXml(question.options[option].text.plain()));

        xml.writeEndElement();
    }
    if (question.level) {
        xml.writeStartElement(u"tags"_s);
        writeField(xml, u"tag"_s, tagOfLevel(*question.level));
        xml.writeEndElement();
    }
}

MaybeError write(const Bank &bank, const ByteSink &sink)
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
            writeField(xml, u"category"_s, pathOfCategory(category));
            xml.writeEndElement();
        }
        xml.writeStartElement(u"question"_s);
        writeQuestion(xml, question);
        xml.writeEndElement();
        piece.reset();
        if (const MaybeError error = sink(std::exchange(piece.buffer(), {})))
            return error;
    }
    xml.writeEndDocument();
    return sink(piece.data());
}

} // namespace

Format moodleXmlFormat()
{
    return {u"moodle-xml"_s, recognises, read, write, MoodleXml::tr("Moodle XML"), u"xml"_s, Feature::Drafts};
}

} // namespace hotseat
