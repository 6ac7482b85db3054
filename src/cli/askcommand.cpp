#include "cli/command.h"

#include "cli/console.h"
#include "lookup/weblookup.h"

#include <QEventLoop>
#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace hotseat::cli {

namespace {

struct Ask {
    Q_DECLARE_TR_FUNCTIONS(Ask)
};

void declareAsk(QCommandLineParser &parser)
{
    parser.addPositionalArgument(u"PROMPT"_s, Ask::tr("The question."));
    parser.addPositionalArgument(u"OPTIONS"_s, Ask::tr("Its four options."), u"A B C D"_s);
    parser.addOptions({
        {u"lookup-url"_s, Ask::tr("The api.php of a MediaWiki to ask instead of Wikipedia."), u"URL"_s},
        {u"language"_s, Ask::tr("The language of the question (en by default)."), u"CODE"_s},
        {u"contact"_s, Ask::tr("A web or e-mail address at which the wiki's operators can reach you."),
         u"ADDRESS"_s},
    });
}

QJsonValue toJson(const std::optional<LookupEvidence> &evidence)
{
    if (!evidence)
        return QJsonValue::Null;
    return QJsonObject{{u"text"_s, evidence->text},
                       {u"title"_s, evidence->title},
                       {u"url"_s, evidence->url.toString(QUrl::FullyEncoded)},
                       {u"site"_s, evidence->siteName},
                       {u"licence"_s, evidence->licence},
                       {u"licenceUrl"_s, evidence->licenceUrl.toString(QUrl::FullyEncoded)}};
}

QJsonObject toJson(const LookupAnswer &answer)
{
    QJsonArray votes;
    for (const int vote : answer.votes)
        votes.append(vote);
    QJsonObject object{{u"source"_s, votes.isEmpty() ? u"none"_s : u"web"_s},
                       {u"votes"_s, votes.isEmpty() ? QJsonValue(QJsonValue::Null) : QJsonValue(votes)},
                       {u"evidence"_s, toJson(answer.evidence)},
                       {u"helpful"_s, answer.isHelpful}};
    if (!answer.isHelpful)
        object.insert(u"reason"_s, answer.reason);
    return object;
}

Result<ExitStatus> runAsk(const QCommandLineParser &parser)
{
    const LookupSettings settings{.apiUrl = QUrl(parser.value(u"lookup-url"_s)),
                                  .contact = parser.value(u"contact"_s)};
    // An unset variable in a script must not send the question to Wikipedia instead.
    if (parser.isSet(u"lookup-url"_s) && !isWebUrl(settings.apiUrl))
        return Error{Ask::tr("--lookup-url takes an address that begins with http:// or https://.")};

    WebLookup lookup(settings);
    LookupAnswer answer;
    QEventLoop loop;
    QObject::connect(&lookup, &WebLookup::answered, &loop, [&](const LookupAnswer &arrived) {
        answer = arrived;
        loop.quit();
    });
    const QStringList arguments = parser.positionalArguments();
    lookup.ask(
        {.prompt = arguments.first(), .options = arguments.mid(1), .language = parser.value(u"language"_s)});
    loop.exec();

    if (const MaybeError error = printJson(toJson(answer), QJsonDocument::Compact))
        return *error;
    return ExitStatus::Done;
}

} // namespace

Command askCommand()
{
    return {u"ask"_s, Ask::tr("Ask the web a question, as the audience lifeline does."), 5, declareAsk,
            runAsk};
}

} // namespace hotseat::cli
