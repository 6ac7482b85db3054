// A Classroom on loopback that takes a JSON command on each line of its input, and answers with its state.
#include "controllers/phones/classroom.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTranslator>

#include <iostream>

using namespace hotseat;
using namespace Qt::StringLiterals;

namespace {

/// Stands in for a catalogue of a right-to-left language.
class MirrorTranslator : public QTranslator
{
public:
    bool isEmpty() const override { return false; }
    QString translate(const char *, const char *source, const char *, int) const override
    {
        return QHash<QByteArray, QString>{{"en", u"ar"_s},
                                          {"Join the game", u"انضم إلى اللعبة"_s},
                                          {"Your name", u"اسمك"_s},
                                          {"Tap your answer. You have one try.", u"اختر إجابتك."_s}}
            .value(source);
    }
};

MaybeError obey(Classroom &classroom, const QJsonObject &command)
{
    const auto text = [&command](const char *name) { return command[QLatin1StringView(name)].toString(); };
    const auto number = [&command](const char *name) { return command[QLatin1StringView(name)].toInt(); };
    const QString action = text("do");
    if (action == "listen"_L1)
        return classroom.listen(u"127.0.0.1"_s, number("port"));
    if (action == "restore"_L1)
        return classroom.restoreRoster(command["roster"_L1].toObject());
    if (action == "open"_L1) {
        classroom.openQuestion(
            {.heading = text("heading"),
             .prompt = text("prompt"),
             .options = command["options"_L1].toVariant().toStringList(),
             .picture = {QByteArray::fromBase64(text("picture").toLatin1()), text("altText")}});
    } else if (action == "fifty"_L1) {
        classroom.removeOptions({number("first"), number("second")});
    } else if (action == "reveal"_L1) {
        classroom.reveal(number("answer"), text("text"));
    } else if (action == "takeBack"_L1) {
        classroom.takeBackReveal();
    } else if (action == "score"_L1) {
        classroom.setScores({{number("pupil"), text("text")}});
    } else if (action == "team"_L1) {
        classroom.setTeam(number("pupil"), text("text"));
    } else if (action == "remove"_L1) {
        classroom.remove(number("pupil"));
    } else if (action == "end"_L1) {
        classroom.showEnd();
    } else if (action != "look"_L1) {
        return Error{u"No such command: "_s + action};
    }
    return std::nullopt;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    MirrorTranslator mirror;
    if (QCoreApplication::arguments().contains("--right-to-left"_L1))
        QCoreApplication::installTranslator(&mirror);

    Classroom classroom;
    for (std::string line; std::getline(std::cin, line);) {
        const MaybeError error =
            obey(classroom, QJsonDocument::fromJson(QByteArray::fromStdString(line)).object());
        QJsonArray votes;
        for (const PhoneVote &vote : classroom.votes())
            votes.append(QJsonArray{vote.pupil, vote.option});
        const QJsonObject state{{u"error"_s, error ? error->message : QString()},
                                {u"port"_s, classroom.port()},
                                {u"code"_s, classroom.joinCode()},
                                {u"joinUrl"_s, classroom.joinUrl()},
                                {u"roster"_s, classroom.saveRoster()},
                                {u"votes"_s, votes}};
        std::cout << QJsonDocument(state).toJson(QJsonDocument::Compact).constData() << '\n' << std::flush;
    }
}
