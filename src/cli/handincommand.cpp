#include "cli/command.h"

#include "cli/console.h"
#include "storage/classes/classbook.h"
#include "teaching/homework/handins.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace hotseat::cli {

namespace {

struct HandInCommand {
    Q_DECLARE_TR_FUNCTIONS(HandInCommand)
};

void declareHandIn(QCommandLineParser &parser)
{
    parser.addPositionalArgument(
        u"FILE..."_s,
        HandInCommand::tr("Text with result codes, and the homework file if it was not set here."));
    parser.addOption({u"class"_s, HandInCommand::tr("The class that has the homework file."), u"NAME"_s});
    parser.addOption(
        {u"pupil"_s, HandInCommand::tr("Whose result it is. May be repeated."), u"TYPED=LISTED"_s});
}

Result<ClassList> namedClass(const QList<ClassList> &lists, const QString &name)
{
    const ClassIndex classes(lists);
    if (const ClassList *found = classes.classNamed(name))
        return *found;
    if (name.isEmpty())
        return ClassList();
    return Error{
        HandInCommand::tr("There is no class \"%1\". Add it under Classes, or leave out --class.").arg(name)};
}

/// With its homework files entered in the gradebook.
Result<HandIns> readPile(const QCommandLineParser &parser, const DataFolder &folder)
{
    const Result<QList<ClassList>> lists = ClassBook(folder).lists();
    const Result<ClassList> pupils = lists ? namedClass(*lists, parser.value(u"class"_s)) : lists.error();
    if (!pupils)
        return pupils.error();
    const GameStore games(folder);
    const auto read = [&] {
        return HandIns::read(games, ClassIndex(*lists), {.files = parser.positionalArguments()});
    };
    const Result<HandIns> pile = read();
    if (!pile)
        return pile;
    bool hasSetAny = false;
    for (const Homework &homework : pile->homeworks()) {
        if (pile->isSet(homework, pupils->id))
            continue;
        if (const MaybeError error = setHomework(games, homework, *pupils, QDateTime::currentDateTime()))
            return *error;
        hasSetAny = true;
    }
    return hasSetAny ? read() : pile;
}

MaybeError assignPupil(HandIns &pile, const QString &pair)
{
    const QString typed = nameKey(pair.section(u'=', 0, -2));
    const QString listed = nameKey(pair.section(u'=', -1));
    bool hasAssigned = false;
    for (int index = 0; index < pile.all().size(); ++index) {
        QList<Assignee> named = pile.all()[index].candidates;
        named.removeIf([&listed](const Assignee &who) { return nameKey(who.seat.name) != listed; });
        if (named.size() == 1 && nameKey(pile.all()[index].code.name) == typed) {
            pile.assign(index, named.first().key);
            hasAssigned = true;
        }
    }
    if (hasAssigned)
        return std::nullopt;
    return Error{
        HandInCommand::tr("--pupil \"%1\" does not name a result and one pupil of its class.").arg(pair)};
}

QJsonObject written(const HandIn &handIn)
{
    const std::optional<Assignee> who = handIn.assignee();
    const QHash<HandIn::State, QString> states{{HandIn::State::Ready, u"recorded"_s},
                                               {HandIn::State::Unsure, u"unsure"_s},
                                               {HandIn::State::TakenIn, u"recorded-before"_s},
                                               {HandIn::State::Second, u"second"_s}};
    return {{u"homework"_s, handIn.homeworkTitle},
            {u"name"_s, handIn.code.name},
            {u"pupil"_s, who ? QJsonValue(who->seat.name) : QJsonValue()},
            {u"right"_s, handIn.right},
            {u"asked"_s, handIn.asked},
            {u"status"_s, states.value(handIn.state)}};
}

Result<ExitStatus> runHandIn(const QCommandLineParser &parser, const DataFolder &folder)
{
    Result<HandIns> pile = readPile(parser, folder);
    if (!pile)
        return pile.error();
    for (const QString &pair : parser.values(u"pupil"_s)) {
        if (const MaybeError error = assignPupil(*pile, pair))
            return *error;
    }
    if (const MaybeError error = pile->takeIn(GameStore(folder)))
        return *error;

    using enum HandIn::State;
    QJsonArray results;
    for (const HandIn &handIn : pile->all()) {
        if (handIn.state != Refused)
            results.append(written(handIn));
        QStringList words{HandIns::outcomeOf(handIn)};
        if (!handIn.code.name.isEmpty())
            words.prepend(handIn.code.name + u':');
        if (handIn.state == Unsure)
            words.append(
                HandInCommand::tr("Say whose it is with --pupil \"%1=NAME\".").arg(handIn.code.name));
        if (handIn.state != Ready && handIn.state != TakenIn)
            printProblem(handIn.file, 0, words.join(u' '));
    }
    if (const MaybeError error = printJson({{u"results"_s, results}}))
        return *error;
    if (pile->count(Ready) + pile->count(TakenIn) == pile->all().size())
        return ExitStatus::Done;
    return results.isEmpty() ? ExitStatus::NothingDone : ExitStatus::DoneWithProblems;
}

} // namespace

Command handInCommand()
{
    return {.name = u"hand-in"_s,
            .summary = HandInCommand::tr("Mark pupils' homework results, and record them."),
            .argumentCount = 1,
            .declare = declareHandIn,
            .run = runHandIn,
            .repeatsLastArgument = true};
}

} // namespace hotseat::cli
