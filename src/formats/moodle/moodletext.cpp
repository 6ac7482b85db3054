#include "formats/moodle/moodletext.h"

#include "core/contentmarkup.h"
#include "core/entities.h"
#include "formats/sounds.h"
#include "formats/typedmaths.h"

#include <QLocale>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using enum MoodleText::Format;

constexpr QLatin1StringView fileAddress("@@PLUGINFILE@@/");

/// A sign that starts LaTeX. Moodle does not look for it in an entity, so that is how it stays plain text.
struct Sign {
    QChar character;
    QLatin1StringView entity;
    QChar standIn; ///< A noncharacter, for while maths is being found or written.
};

constexpr Sign signs[] = {{u'\\', "&#92;"_L1, QChar(0xFDEE)}, {u'$', "&#36;"_L1, QChar(0xFDEF)}};

template <typename From, typename To>
QString withSigns(QString text, From Sign::*from, To Sign::*to)
{
    for (const Sign &sign : signs)
        text.replace(sign.*from, sign.*to);
    return text;
}

QList<Span> withStandIns(const Content &content)
{
    QList<Span> spans = content.spans();
    for (Span &span : spans) {
        if (!span.isFormula)
            span.text = withSigns(span.text, &Sign::character, &Sign::standIn);
    }
    return spans;
}

void restoreSigns(Content &content)
{
    const auto isThere = [&](const Sign &sign) { return content.plain().contains(sign.standIn); };
    if (std::ranges::none_of(signs, isThere))
        return;
    QList<Span> spans = content.spans();
    for (Span &span : spans)
        span.text = withSigns(span.text, &Sign::standIn, &Sign::character);
    content = Content::fromSpans(spans);
}

template <typename Rewrite>
QString withMatchesRewritten(const QString &text, const QRegularExpression &pattern, Rewrite rewrite)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        result += text.sliced(done, match.capturedStart() - done) + rewrite(match);
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

/// Replaces what `pattern` finds inside typed formulas, so that it is not taken for markup.
QString withFormulasShielded(const QString &text, const QRegularExpression &pattern, const QString &entity)
{
    QString result;
    qsizetype done = 0;
    for (const TypedFormula &formula : typedFormulasIn(text)) {
        if (!formula.isSure)
            continue;
        result += text.sliced(done, formula.start - done)
                  + text.sliced(formula.start, formula.end - formula.start).replace(pattern, entity);
        done = formula.end;
    }
    return result + text.sliced(done);
}

/// Code, emphasis and pictures become tags.
QString withMarkdownAsTags(QString text)
{
    static const QRegularExpression code(uR"(```\w*+\n((?:[^`]++|`(?!``))*+)```|`([^`\n]++)`)"_s);
    static const QRegularExpression star(uR"(\*)"_s);
    static const QRegularExpression emphasis(
        uR"((?<![\w*])(\*{1,3})(?=[^\s*])([^*\n]{1,500}+)(?<!\s)\1(?![\w*]))"_s);
    static const QRegularExpression picture(uR"(!\[([^\[\]"]{0,500}+)\]\(([^()\s"]++)\))"_s);
    text = withMatchesRewritten(text, code, [](const QRegularExpressionMatch &match) {
        const QString body =
            match.captured(match.lastCapturedIndex()).toHtmlEscaped().replace(u'*', "&#42;"_L1);
        return (match.hasCaptured(2) ? u"<code>%1</code>"_s : u"<pre><code>%1</code></pre>"_s).arg(body);
    });
    // Markdown eats one backslash of "\\(", so careful authors double them all.
    if (text.contains(uR"(\\()"))
        text.replace(uR"(\\)"_s, uR"(\)"_s);
    text = withFormulasShielded(text, star, u"&#42;"_s);
    text = withMatchesRewritten(text, emphasis, [](const QRegularExpressionMatch &match) {
        const QStringList tags{u"<i>%1</i>"_s, u"<b>%1</b>"_s, u"<b><i>%1</i></b>"_s};
        return tags[match.capturedLength(1) - 1].arg(match.captured(2));
    });
    return text.replace(picture, uR"(<img src="\2" alt="\1">)"_s);
}

/// Moodle shows one of the translations that stand side by side: the reader's, or else the first.
QString inOneLanguage(const QString &text, BankBuilder &builder)
{
    static const QRegularExpression translation(
        uR"re((?|<span(?=[^<>]*multilang)[^<>]*\slang="([\w-]+)"[^<>]*>((?:[^<]++|<span[^<>]*+>[^<]*+</span>|<(?!/?span))*+)</span>)re"
        uR"(|\{mlang ([\w, -]+)\}((?:[^{]++|\{(?!mlang))*+)\{mlang\})(\s*))"_s);
    QStringList languages;
    for (const QRegularExpressionMatch &match : translation.globalMatch(text))
        languages.append(match.captured(1));
    if (languages.isEmpty())
        return text;
    const QString own = QLocale().name().section(u'_', 0, 0);
    const QString kept = languages.contains(own) ? own : languages.first();
    if (languages.count(kept) < languages.size()) {
        builder.warnOfFile(
            QCoreApplication::translate("MoodleText",
                                        "Some texts are in several languages. Only \"%1\" was kept of them.")
                .arg(kept.left(20)));
    }
    return withMatchesRewritten(text, translation, [&](const QRegularExpressionMatch &match) {
        return match.captured(1) == kept ? QString(match.captured(2) + match.captured(3)) : QString();
    });
}

HtmlContent fromHtml(QString html, BankBuilder &builder)
{
    static const QRegularExpression lessThan(uR"(<(?!/|[a-zA-Z][a-zA-Z\d]*+(?:\s++[\w-]++="|\s*+/?>)))"_s);
    // What stands in a player is for browsers that have none: Moodle puts the file's address there.
    static const QRegularExpression fallback(uR"((?<=>)[^<>]++(?=</(?:audio|video)>))"_s);
    if (html.contains(u"</audio>") || html.contains(u"</video>"))
        html.remove(fallback);
    return contentOfHtml(withFormulasShielded(html, lessThan, u"&lt;"_s), builder);
}

void takeFiles(QList<Media> &media, const QMap<QString, QByteArray> &files)
{
    for (Media &item : media) {
        if (!item.name.startsWith(fileAddress))
            continue;
        item.name = item.name.section(u'?', 0, 0).section(u'/', -1);
        item.picture.file = MediaFile(files.value(item.name));
    }
}

/// The name of a file and its media type.
std::pair<QString, QString> namesFor(const QByteArray &bytes)
{
    if (bytes.startsWith("\x89PNG"))
        return {u"picture.png"_s, u"image/png"_s};
    const std::optional<SoundFormat> sound =
        bytes.startsWith("\xFF\xD8") ? std::nullopt : soundFormatOf(bytes);
    if (!sound)
        return {u"picture.jpg"_s, u"image/jpeg"_s};
    switch (*sound) {
    case SoundFormat::Wav:
        return {u"sound.wav"_s, u"audio/wav"_s};
    case SoundFormat::Mp3:
        return {u"sound.mp3"_s, u"audio/mpeg"_s};
    case SoundFormat::Ogg:
        return {u"sound.ogg"_s, u"audio/ogg"_s};
    }
    Q_UNREACHABLE();
}

/// The tag has %1 for the address and %2 for the description.
void attach(MoodleText &text, const Attachment &attachment, const QString &tag, MoodleMedia media)
{
    if (attachment.isEmpty())
        return;
    const QByteArray bytes = attachment.file.load();
    const auto [name, type] = namesFor(bytes);
    if (media == MoodleMedia::AsFiles)
        text.files.insert(name, bytes);
    const QString address = media == MoodleMedia::AsFiles
                                ? QString(fileAddress + name)
                                : u"data:%1;base64,%2"_s.arg(type, QLatin1StringView(bytes.toBase64()));
    text.source += tag.arg(address, attachment.altText.toHtmlEscaped().replace(u'\n', "&#10;"_L1));
}

} // namespace

MoodleText::Format moodleFormatNamed(QStringView name)
{
    return name == u"html" ? Html : name.startsWith(u"plain") ? Plain : name == u"markdown" ? Markdown : Auto;
}

HtmlContent fromMoodleText(const MoodleText &text, BankBuilder &builder)
{
    static const QRegularExpression markup(
        uR"(</(p|b|i|u|em|strong|span|div|sub|sup|pre|code|li|font|a|table|audio|math)>|<br ?/?>|<img\s[^<>]*src)"_s,
        QRegularExpression::CaseInsensitiveOption);
    QString source = text.source.trimmed();
    if (text.format == Plain || source.isEmpty())
        return {source};
    source = withSigns(source, &Sign::entity, &Sign::standIn);
    if (source.contains(u"multilang") || source.contains(u"{mlang"))
        source = inOneLanguage(source, builder).trimmed();
    // Moodle's older filter has signs of its own.
    if (source.contains(u"[/tex]"))
        source.replace("[tex]"_L1, "\\("_L1).replace("[/tex]"_L1, "\\)"_L1);
    if (text.format == Markdown)
        source = withMarkdownAsTags(source);
    if (text.format != Html && !(source.contains(u'<') && markup.match(source).hasMatch()))
        return {withEntitiesDecoded(source)};
    if (text.format != Html)
        source.replace(u'\n', "<br>"_L1);

    HtmlContent result = fromHtml(source, builder);
    // An option that is nothing but a tag, such as <head>, is about that tag.
    if (result.content.isBlank() && result.media.isEmpty() && !source.contains(u"</")
        && !source.contains(u"<br"))
        result.content = withEntitiesDecoded(source);
    takeFiles(result.media, text.files);
    for (Media &item : result.media)
        item.picture.altText = withSigns(item.picture.altText, &Sign::standIn, &Sign::character);
    return result;
}

void findMoodleMaths(Question &question)
{
    findMaths(question);
    restoreSigns(question.prompt);
    restoreSigns(question.explanation);
    for (QList<Option> *list : {&question.options, &question.terms}) {
        for (Option &option : *list)
            restoreSigns(option.text);
    }
}

MoodleText toMoodleHtml(const Content &content, MoodleMedia media, const Picture &picture, const Sound &sound)
{
    static const QRegularExpression spacing(uR"(\s |\t)"_s);
    MoodleText text{.format = Html};
    if (!content.isEmpty()) {
        text.source =
            (content.plain().contains(spacing) ? R"(<p style="white-space: pre-wrap">)"_L1 : "<p>"_L1)
            + withSigns(markupOf(withStandIns(content)), &Sign::standIn, &Sign::entity) + "</p>"_L1;
    }
    attach(text, picture, uR"(<p><img src="%1" alt="%2"></p>)"_s, media);
    attach(text, sound, uR"(<p><audio controls="true" title="%2"><source src="%1" alt="%2"></audio></p>)"_s,
           media);
    return text;
}

MoodleText toMoodleText(const Content &content, MoodleMedia media, const Picture &picture, const Sound &sound)
{
    if (content.isRich() || !picture.isEmpty() || !sound.isEmpty()
        || !typedFormulasIn(content.plain()).isEmpty())
        return toMoodleHtml(content, media, picture, sound);
    return {content.plain(), Plain};
}

QString toMoodleListEntry(const Content &content)
{
    static const QRegularExpression entityStart(uR"(&(?=#?\w+;))"_s);
    const bool hasMaths = content.isRich() || !typedFormulasIn(content.plain()).isEmpty();
    QString text = withMathsTyped(hasMaths ? Content::fromSpans(withStandIns(content)) : content);
    text.replace(entityStart, u"&amp;"_s).replace(u'<', "&lt;"_L1);
    return withSigns(text, &Sign::standIn, &Sign::entity);
}

QString legalInXml(QString text)
{
    for (QChar &character : text) {
        const char16_t code = character.unicode();
        if ((code < u' ' && code != u'\n' && code != u'\r' && code != u'\t') || code >= 0xFFFE)
            character = u' ';
    }
    return text;
}

} // namespace hotseat
