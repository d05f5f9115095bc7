#include "core/campaign/rulebook/rulebook.h"

#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"

namespace scoutmaster {

State openingState(const std::shared_ptr<const Scenario> &scenario, std::shared_ptr<const Rules> rules,
                   std::uint64_t seed)
{
    State state;
    state.generator = Generator::seeded(seed);
    state.agenda = {{scenario->isCampaign() ? TaskKind::BeginMonth : TaskKind::PitchedBattle}};
    Board &board = state.board;
    board.scenario = withSecrets(scenario);
    board.rules = std::move(rules);
    board.stacks = board.scenario->markers.stacks;

    const int lead = board.rules->value(TableId::Control, "declares_at");
    for (const CentreSite &site : board.scenario->centres) {
        Centre &centre = board.centres.emplace_back();
        centre.owner = site.owner;
        centre.balance = site.owner == Owner::Player ? lead : site.owner == Owner::Enemy ? -lead : 0;
    }
    for (const ArmyListing &army : board.scenario->armies)
        raiseForce(board, ForceKind::Army, commission(board, army.general), army.location).regiments = army.regiments;
    for (const General &spare : board.scenario->spareGenerals)
        board.spareGenerals.push_back(commission(board, spare));
    board.ledger.start = board.ownMen();
    for (const HostListing &listing : board.scenario->hosts) {
        if (!listing.location)
            break;
        Host &host = raiseHost(board, listing.location, listing.size);
        for (const Batch &batch : listing.reports)
            addReports(board, host, batch);
    }
    return state;
}

} // namespace scoutmaster
