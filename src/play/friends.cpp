#include "play/friends.h"

#include "core/level.h"

namespace hotseat {

QString Friends::name(int character)
{
    return QStringList{tr("Professor Quill"), tr("Doctor Nova"), tr("Captain Fern"), tr("Coach Tempo"),
                       tr("A real friend")}
        .value(character);
}

QString Friends::speciality(int character)
{
    return QStringList{tr("History, books and words"), tr("Science, space and numbers"),
                       tr("Places, nature and food"), tr("Sport, music and art"),
                       tr("30 seconds to ask anyone")}
        .value(character);
}

bool Friends::knowsAbout(int character, const QString &category)
{
    // English always counts, because the English banks can be played in every interface.
    const char *const topics[characters] = {
        //: Beginnings of category names, in lower case, that this friend knows about. Translate them as
        //: teachers would name subjects.
        QT_TR_NOOP("histor literat myth language grammar religio english"),
        //: Beginnings of category names; see above.
        QT_TR_NOOP("scien space number math technolog physic chemi comput astronom"),
        //: Beginnings of category names; see above.
        QT_TR_NOOP("geograph natur food animal biolog travel"),
        //: Beginnings of category names; see above.
        QT_TR_NOOP("sport music art film televis entertain game")};
    const QStringList stems =
        (QLatin1StringView(topics[character]) + u' ' + tr(topics[character])).split(u' ', Qt::SkipEmptyParts);
    const QString words = u' ' + category;
    return std::ranges::any_of(
        stems, [&words](const QString &stem) { return words.contains(u' ' + stem, Qt::CaseInsensitive); });
}

int Friends::bestFor(const QString &category, int fallback)
{
    for (int character = 0; character < characters; ++character) {
        if (knowsAbout(character, category))
            return character;
    }
    return fallback % characters;
}

int Friends::feltLevel(int character, const QString &category, int level)
{
    return knowsAbout(character, category) ? std::max(level::lowest, level - 4) : level;
}

QString Friends::speech(const FriendAdvised &advice)
{
    const QList<QStringList> lines{{tr("“My books are silent on this. I can only guess: %1.”"),
                                    tr("“If memory serves, it’s %1. It doesn’t always serve.”"),
                                    tr("“My dear, I have lectured on this. It is %1.”")},
                                   {tr("“No data at all, sorry. A pure guess: %1.”"),
                                    tr("“The evidence points to %1, but I’d want to run it again.”"),
                                    tr("“It’s %1. I’d bet my laboratory on it.”")},
                                   {tr("“I’m off the map here. I’m guessing %1.”"),
                                    tr("“My compass says %1, though it has been wrong before.”"),
                                    tr("“Seen it with my own eyes! Full sail for %1.”")},
                                   {tr("“Not my game, champ. Wild shot: %1.”"),
                                    tr("“I like %1, but it could go either way.”"),
                                    tr("“Open goal! It’s %1, no doubt about it.”")}};
    return lines.value(advice.character, lines.first())[static_cast<int>(advice.confidence)].arg(
        optionLetter(advice.option));
}

} // namespace hotseat
