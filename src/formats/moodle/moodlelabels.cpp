#include "formats/moodle/moodlelabels.h"

#include "core/rules.h"
#include "formats/plaintext.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr QLatin1StringView levelTag("level-");
constexpr QLatin1StringView secondsTag("seconds-");
constexpr QLatin1StringView keepOrderTag("do-not-shuffle");
constexpr QLatin1StringView accentsTag("ignore-accents");
/// Tick boxes of which just one is right are otherwise read as a choice.
constexpr QLatin1StringView severalTag("choose-all-that-apply");

} // namespace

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

QStringList tagsOf(const Question &question)
{
    QStringList tags;
    if (question.level)
        tags.append(levelTag + QString::number(*question.level));
    if (question.seconds)
        tags.append(secondsTag + QString::number(*question.seconds));
    if (question.keepsOrder)
        tags.append(keepOrderTag);
    if (question.kind == QuestionKind::Text && question.ignoresAccents)
        tags.append(accentsTag);
    if (question.kind == QuestionKind::Several && question.answers.size() == 1)
        tags.append(severalTag);
    return tags;
}

void applyTags(Question &question, const QStringList &tags)
{
    for (const QStringView tag : tags) {
        if (tag.startsWith(secondsTag)) {
            const std::optional<int> seconds = wholeNumber(tag.sliced(secondsTag.size()));
            if (seconds >= 1 && seconds <= longestClock)
                question.seconds = seconds;
        } else if (const auto level =
                       levelFromText(tag.startsWith(levelTag) ? tag.sliced(levelTag.size()) : tag);
                   level && !wholeNumber(tag)) {
            question.level = level;
        }
    }
    question.keepsOrder = tags.contains(keepOrderTag);
    question.ignoresAccents = question.kind == QuestionKind::Text && tags.contains(accentsTag);
    if (question.kind == QuestionKind::Choice && tags.contains(severalTag))
        question.kind = QuestionKind::Several;
}

} // namespace hotseat
