#include "core/standings.h"

#include "core/game.h"

#include <algorithm>

namespace hotseat {

QList<Standing> standings(const QList<Money> &prizes)
{
    QList<Standing> list;
    for (int player = 0; player < prizes.size(); ++player)
        list.append({.player = player, .prize = prizes[player]});
    std::stable_sort(list.begin(), list.end(), [](auto a, auto b) { return a.prize > b.prize; });
    for (int index = 1; index < list.size(); ++index)
        list[index].place = list[index].prize == list[index - 1].prize ? list[index - 1].place : index + 1;
    return list;
}

QList<Standing> standings(const Game &game)
{
    QList<Money> prizes;
    for (int player = 0; player < game.players().size(); ++player)
        prizes.append(game.prize(player));
    return standings(prizes);
}

} // namespace hotseat
