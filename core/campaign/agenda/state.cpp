#include "core/campaign/agenda/state.h"

#include "core/battle/record.h"
#include "core/campaign/rival.h"

namespace scoutmaster {

void State::turnTo(Side general)
{
    if (!board.rival || board.general() == general)
        return;
    const ForceId hisArmy = engagement ? board.host(engagement->host)->counterpart : ForceId();
    turn(board);
    if (!engagement)
        return;
    const Host &host = *hostFor(board, std::exchange(engagement->army, hisArmy));
    engagement->host = host.id;
    engagement->believed = host.intelligence();
    engagement->closer = opposite(engagement->closer);
    engagement->posture = engagement->posture.swapped();
    engagement->regiments = engagement->regiments.swapped();
    engagement->stillMarching = engagement->stillMarching.swapped();
    if (battle) {
        battle = turned(std::move(*battle));
        std::swap(battle->leftToOfficers, engagement->heLeftItToOfficers);
        std::swap(battle->waiting, engagement->hisWaiting);
    }
}

} // namespace scoutmaster
