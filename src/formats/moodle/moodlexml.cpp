#include "formats/moodle/moodleformats.h"

#include "formats/markup/xmlreader.h"
#include "formats/moodle/moodlekinds.h"
#include "formats/moodle/moodlelabels.h"
#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/vocabulary.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

struct MoodleXml {
    Q_DECLARE_TR_FUNCTIONS(MoodleXml)
};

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

class ItemParser
{
public:
    ItemParser(const QString &element, BankBuilder &builder)
        : m_xml(element, builder)
    {
    }

    MoodleItem parse()
    {
        MoodleItem item{.prompt = {.format = MoodleText::Format::Html}};
        if (m_xml.nextElement())
            item.type = m_xml.attribute(u"type").toLower();
        while (m_xml.nextElement(1)) {
            const bool isAnswer = m_xml.is(u"answer") || m_xml.is(u"subquestion") || m_xml.is(u"selectoption")
                                  || m_xml.is(u"dragbox");
            if (isAnswer && item.answers.size() <= limits::acceptedAnswers)
                item.answers.append(readAnswer(item.prompt.format));
            else if (m_xml.is(u"questiontext"))
                item.prompt = readField(item.prompt.format).text;
            else if (m_xml.is(u"generalfeedback"))
                item.explanation = readField(item.prompt.format).text;
            else if (m_xml.is(u"name"))
                item.name = m_xml.readText().trimmed();
            else if (m_xml.is(u"category"))
                item.category = m_xml.readText();
            else if (m_xml.is(u"tag"))
                item.tags.append(m_xml.readText().trimmed());
            else if (m_xml.is(u"single"))
                item.takesOneAnswer = readFlag() != false;
            else if (m_xml.is(u"shuffleanswers"))
                item.shuffles = readFlag();
            else if (m_xml.is(u"usecase"))
                item.heedsCase = readFlag() == true;
            else if (m_xml.is(u"unit"))
                readUnit(item);
            else if (m_xml.is(u"image_base64"))
                readOldPicture(item);
            else if (!m_xml.is(u"tags") && !m_xml.is(u"units"))
                m_xml.skipElement();
        }
        return item;
    }

    const XmlReader &xml() const { return m_xml; }

private:
    std::optional<bool> readFlag()
    {
        const QString value = m_xml.readText().trimmed();
        return value == u"0" || value == u"1" ? value == u"1" : truthOf(value);
    }

    QByteArray readFile() { return QByteArray::fromBase64(m_xml.readText().toLatin1()); }

    void readOldPicture(MoodleItem &item)
    {
        if (const QByteArray bytes = readFile(); !bytes.isEmpty())
            item.media.append({u"image_base64"_s, {MediaFile(bytes), {}}});
    }

    /// The answer is in the unit whose multiplier is 1.
    void readUnit(MoodleItem &item)
    {
        QString name;
        double multiplier = 1;
        for (const int depth = m_xml.depth(); m_xml.nextElement(depth);) {
            if (m_xml.is(u"unit_name"))
                name = m_xml.readText().trimmed();
            else if (m_xml.is(u"multiplier"))
                multiplier = m_xml.readText().toDouble();
        }
        if (multiplier == 1 && item.unit.isEmpty())
            item.unit = name;
        else
            item.hasOtherUnits |= !name.isEmpty();
    }

    MoodleAnswer readAnswer(MoodleText::Format inherited)
    {
        const bool isWord = m_xml.is(u"selectoption") || m_xml.is(u"dragbox");
        const bool isPair = m_xml.is(u"subquestion");
        MoodleAnswer answer = readField(isWord ? MoodleText::Format::Auto : inherited);
        // A subquestion's own text is the term, and the <answer> in it is the partner.
        if (isPair)
            std::swap(answer.text, answer.term);
        return answer;
    }

    /// An element with a <text>, and perhaps files and feedback.
    MoodleAnswer readField(MoodleText::Format inherited)
    {
        const QString format = m_xml.attribute(u"format");
        MoodleAnswer field{{.format = format.isEmpty() ? inherited : moodleFormatNamed(format)},
                           m_xml.attribute(u"fraction").replace(u',', u'.').toDouble()};
        for (const int depth = m_xml.depth(); m_xml.nextElement(depth);) {
            if (m_xml.is(u"text")) {
                field.text.source = m_xml.readText();
            } else if (m_xml.is(u"file")) {
                const QString name = m_xml.attribute(u"name");
                field.text.files.insert(name, readFile());
            } else if (m_xml.is(u"feedback")) {
                field.feedback = readField(field.text.format).text;
            } else if (m_xml.is(u"answer")) {
                field.term = readField(MoodleText::Format::Auto).text;
            } else if (m_xml.is(u"fraction")) {
                field.percent += 100 * m_xml.readText().toDouble();
            } else if (m_xml.is(u"tolerance")) {
                field.tolerance = m_xml.readText();
            } else if (m_xml.is(u"group")) {
                field.group = m_xml.readText().toInt();
            }
        }
        return field;
    }

    XmlReader m_xml;
};

void readMoodleXml(const Source &source, BankBuilder &builder)
{
    const QStringView text = source.text;
    // Counting is much quicker than reading up to the limit.
    if (text.count(u"<question ") + text.count(u"<question>") > limits::items)
        return builder.fail(overLimit(Limit::Items));
    QString category;
    Place place{1};
    const QChar *counted = text.begin();
    for (qsizetype at = 0; at < text.size() && builder.keepGoing(at, text.size());) {
        const QStringView element = nextQuestion(text, at, builder);
        if (element.isEmpty())
            break;
        place.line += countLines({std::exchange(counted, element.begin()), element.begin()}) - 1;
        ItemParser parser(legalInXml(element.toString()), builder);
        MoodleItem item = parser.parse();
        if (const QString error = parser.xml().error(); !error.isEmpty()) {
            builder.leaveOut(
                {place.line + parser.xml().line() - 1},
                MoodleXml::tr("the XML of the question that starts on line %1 is damaged (%2), so it was "
                              "left out. Mend it, or export the bank again.")
                    .arg(QString::number(place.line), error));
        } else if (item.type == u"category") {
            category = categoryFromPath(item.category);
        } else {
            item.category = category;
            addMoodleItem(std::move(item), place, builder);
        }
    }
}

bool isMoodleXml(const Source &source)
{
    static const QRegularExpression root(uR"(<quiz[\s>]|<question\s+type)"_s);
    return source.opening().startsWith(u'<') && root.match(source.opening().toString()).hasMatch();
}

} // namespace

Format moodleXmlFormat()
{
    return {u"moodle-xml"_s,
            isMoodleXml,
            readMoodleXml,
            writeMoodleXml,
            MoodleXml::tr("Moodle XML"),
            u"xml"_s,
            Feature::Drafts | Feature::PartnerLooks | Feature::WordlessPartners};
}

} // namespace hotseat
