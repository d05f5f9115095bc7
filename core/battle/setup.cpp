#include "core/battle/setup.h"
#include "core/base/text.h"

namespace scoutmaster {

void takeUpSetup(Battle &battle, const BattleSetup &setup)
{
    battle.plan = setup.plan;
    for (Corps &corps : battle.corps) {
        for (const CorpsListing &listing : setup.corps[corps.side]) {
            if (keyword(listing.name) == keyword(corps.name)) {
                corps.leader = listing.commander.name;
                corps.ability = listing.commander.ability;
            }
        }
    }
}

} // namespace scoutmaster
