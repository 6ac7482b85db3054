#include "editing/editorwording.h"

#include "core/level.h"
#include "core/question.h"
#include "core/rules.h"

namespace hotseat {

QString EditorWording::level(int level)
{
    switch (level) {
    case 0:
        return {};
    case level::easy:
        return tr("Easy");
    case level::medium:
        return tr("Medium");
    case level::hard:
        return tr("Hard");
    default:
        return tr("Level %L1").arg(level);
    }
}

QList<std::pair<QString, int>> EditorWording::levelChoices()
{
    QList<std::pair<QString, int>> choices{{tr("No level"), 0}};
    for (const int middle : {level::easy, level::medium, level::hard})
        choices.append({level(middle), middle});
    for (int exact = level::lowest; exact <= level::highest; ++exact)
        choices.append({tr("Level %L1").arg(exact), exact});
    return choices;
}

QString EditorWording::name(Flaw flaw)
{
    switch (flaw) {
    case Flaw::Draft:
        return tr("Draft");
    case Flaw::Duplicate:
        return tr("Duplicate");
    case Flaw::RepeatedOption:
        return tr("Repeated option");
    case Flaw::TooLong:
        return tr("Too long for a projector");
    case Flaw::TooManyOptions:
        return tr("More than %L1 options").arg(optionSlots);
    }
    Q_UNREACHABLE();
}

QString EditorWording::names(Flaws flaws)
{
    QStringList names;
    for (const Flaw flaw : allFlaws) {
        if (flaws.testFlag(flaw))
            names.append(name(flaw));
    }
    return QLocale().createSeparatedList(names);
}

QString EditorWording::advice(const Question &question, Flaws flaws)
{
    const auto isBlank = [](const QString &text) { return text.trimmed().isEmpty(); };
    if (isBlank(question.prompt.plain()))
        return tr("Draft: type the question. Enter goes on to the next field.");
    if (question.options.size() < 2)
        return tr("Draft: type at least two options. Start the right one with *.");
    if (std::ranges::any_of(plainTexts(question.options), isBlank))
        return tr("Draft: fill in the empty option.");
    if (flaws.testFlag(Flaw::Draft))
        return tr("Draft: mark the right option, with its button or Ctrl and its number.");
    if (flaws.testFlag(Flaw::Duplicate))
        return tr("An earlier question has the same text and answer, so this one is never dealt.");
    if (flaws.testFlag(Flaw::RepeatedOption))
        return tr("Two options are the same. Change one of them.");
    if (flaws.testFlag(Flaw::TooManyOptions))
        return tr("The stage shows %L1 options. Of these %L2, a game deals the right one and %L3 wrong ones.")
            .arg(optionSlots)
            .arg(question.options.size())
            .arg(optionSlots - 1);
    if (flaws.testFlag(Flaw::TooLong))
        return tr("This is hard to read on a projector. Aim for %L1 characters, and %L2 in an option.")
            .arg(longestProjectedPrompt)
            .arg(longestProjectedOption);
    return {};
}

} // namespace hotseat
