// The month's forage, sickness and desertion.
#include "core/campaign/agenda/step.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/war/saidlist.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/rival.h"

#include <algorithm>

namespace scoutmaster {

void wastage(const Step &step)
{
    Board &board = step.board;
    // Everybody is fed at the same moment, before anything is eaten or anybody is lost.
    std::vector<std::tuple<ForceId, HostId, Supply>> armies;
    for (const Column *army : board.armies())
        if (!isRivals(board, *army))
            armies.emplace_back(army->forceId(), army->hostId(), supplyOf(board, *army));
    for (const auto &[force, host, supply] : armies) {
        Column &army = *board.column(force, host);
        const LocationId place = army.location;
        const Mention general = army.general;
        if (supply.cutAt)
            step.umpire.say(said::lineCut, {.general = general, .place = supply.cutAt});
        if (supply.raiders > 0)
            step.umpire.say(said::convoysRaided, {.general = general});
        const int share = rollWastage(step.rules, step.umpire, supply);
        if (supply.wastage > 0 && army.asHost() && army.asHost()->hiding)
            step.umpire.say(said::wastageUnseen, {.general = army.general, .men = shareOf(army, share)});
        else if (supply.wastage > 0)
            step.umpire.say(supply.isSupplied() ? said::wastage : said::wastageUnsupplied,
                            {.general = general,
                             .fare = supply.feeding,
                             .place = place,
                             .percent = supply.wastage,
                             .men = shareOf(army, share)});
        if (!supply.isSupplied()) {
            if (std::ranges::count(board.eaten, place) == 0)
                board.eaten.push_back(place);
            // An invader's loss of loyalty goes by how he lives.
            if (!board.amendments().livesOffTheCountry(army))
                winControl(board, step.umpire, opposite(army.side), place,
                           step.rules.value(TableId::Supply, "forage_control"), ControlCause::Forage);
        }
        const int men = army.asHost() ? army.asHost()->datum : army.men();
        if (supply.feeding == Feeding::Quartered && supply.wastage == 0 && !army.marched && !army.marchedEarlier)
            army.wasted = 0;
        army.wasted +=
            percentOf(rounded(std::int64_t{men} * share, 10'000), step.rules.value(TableId::Wastage, "unreplaced"));
        if (share > 0)
            loseShare(board, step.umpire, army, share, Fate::Wastage);
    }
}

} // namespace scoutmaster
