#include "formats/moodle/moodletext.h"

#include "core/entities.h"
#include "formats/markup/html.h"
#include "formats/plaintext.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

MoodleText fromMoodleText(const QString &text, QStringView format, BankBuilder &builder)
{
    static const QRegularExpression markup(
        uR"(</(p|b|i|u|em|strong|span|div|sub|sup|pre|code|li|font|a)>|<br ?/?>|<img\s[^<>]*src)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression emphasis(
        uR"((?<![\w*])(\*{1,3}|`)(?=[^\s*`])([^*`\n]{1,500}+)\1(?![\w*]))"_s);
    if (format.startsWith(u"plain"))
        return {text.trimmed()};
    const bool isHtml = format == u"html";
    QString source = text.trimmed();
    if (format == u"markdown")
        source.replace(emphasis, uR"(\2)"_s);
    if (!isHtml && !(source.contains(u'<') && markup.match(source).hasMatch()))
        return {withEntitiesDecoded(source)};
    if (!isHtml)
        source.replace(u'\n', u"<br>"_s);

    const auto [content, media] = contentOfHtml(source, builder);
    MoodleText result{content.plain(), media};
    // An option that is nothing but a tag, such as <head>, is about that tag.
    if (result.text.isEmpty() && result.media.isEmpty() && !source.contains(u"</")
        && !source.contains(u"<br"))
        result.text = text;
    result.text = result.text.trimmed();
    return result;
}

QString categoryFromPath(const QString &path)
{
    static const QRegularExpression separator(u"(?<!/)/(?!/)"_s);
    static const QRegularExpression unnamed(
        uR"(^(top$|\$\w+\$$|Default for |Défaut pour |Standard für |Por defecto en |Padrão para |По умолчанию для ))"_s);
    const QStringList parts = path.trimmed().split(separator, Qt::SkipEmptyParts);
    const QString name = parts.isEmpty() ? QString() : parts.last().trimmed().replace(u"//"_s, u"/"_s);
    return unnamed.match(name).hasMatch() && parts.size() <= 3 ? QString() : name;
}

QString pathOfCategory(const QString &category)
{
    QString name = onOneLine(category).trimmed().replace(u'/', u"//"_s);
    if (name.startsWith(u'/'))
        name.prepend(u' ');
    return u"$course$/top/"_s + (name.isEmpty() ? u"Default for Hot Seat"_s : name);
}

QString tagOfLevel(int level)
{
    return u"level-%1"_s.arg(level);
}

std::optional<int> levelFromTag(QStringView tag)
{
    if (tag.startsWith(u"level-"))
        return levelFromText(tag.sliced(6));
    return wholeNumber(tag) ? std::nullopt : levelFromText(tag);
}

void addMoodleChoice(Question question, const QList<Media> &media, const QList<MoodleAnswer> &answers,
                     bool takesOneAnswer, const Place &place, BankBuilder &builder)
{
    constexpr double fullMarks = 99.9;
    QList<int> right;
    int rewarded = 0;
    for (const MoodleAnswer &answer : answers) {
        if (answer.percent >= fullMarks)
            right.append(static_cast<int>(question.options.size()));
        rewarded += answer.percent > 0 ? 1 : 0;
        question.options.append(answer.text.text);
    }
    if (rewarded > 1 && (!takesOneAnswer || right.isEmpty()))
        return builder.leaveOutKind(UnplayableKind::SeveralAnswers, question.prompt.plain(), place);

    // A feedback of a few words only praises the student.
    if (question.explanation.isEmpty() && right.size() == 1 && answers[right[0]].feedback.count(u' ') >= 4)
        question.explanation = answers[right[0]].feedback;
    builder.attachMedia(question, media, place);
    for (const MoodleAnswer &answer : answers) {
        for (const Media &item : answer.text.media)
            builder.reportMedia(question, item.name, place);
    }
    builder.addWithMarks(std::move(question), right.size() == 1 ? right : QList<int>(), place);
}

} // namespace hotseat
