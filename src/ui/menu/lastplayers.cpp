#include "ui/menu/lastplayers.h"

#include "storage/settings.h"

namespace hotseat {

QList<PlayerList::Entry> lastPlayers(const Settings &settings)
{
    QList<PlayerList::Entry> entries;
    for (const QString &name : settings.get(setting::lastPlayers)) {
        entries.append({name, settings.get(setting::lastPlayerBanks).value(entries.size()),
                        settings.get(setting::lastPlayerClocks).value(entries.size()).toInt()});
    }
    return entries;
}

void rememberPlayers(Settings &settings, const QList<PlayerList::Entry> &entries)
{
    QStringList names;
    QStringList banks;
    QStringList clocks;
    for (const PlayerList::Entry &entry : entries) {
        names.append(entry.name);
        banks.append(entry.bankKey);
        clocks.append(QString::number(entry.extraSeconds));
    }
    settings.set(setting::lastPlayers, names);
    settings.set(setting::lastPlayerBanks, banks);
    settings.set(setting::lastPlayerClocks, clocks);
}

Player usualPlayer(const Settings &settings)
{
    Player first = lastPlayers(settings).value(0).player();
    first.hasClock &= settings.get(setting::clock);
    if (first.name.isEmpty())
        first.name = PlayerList::standInName(0);
    return first;
}

} // namespace hotseat
