#include "core/campaign/rulebook/rulebook.h"

#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"

namespace scoutmaster {

namespace {

Board emptyBoard(std::shared_ptr<const Scenario> scenario, std::shared_ptr<const Rules> rules)
{
    Board board;
    board.scenario = std::move(scenario);
    board.rules = std::move(rules);
    board.stacks = board.scenario->markers.stacks;
    const int lead = board.rules->value(TableId::Control, "declares_at");
    for (const CentreSite &site : board.scenario->centres) {
        Centre &centre = board.centres.emplace_back();
        centre.owner = site.owner;
        centre.balance = site.owner == Owner::Player ? lead : site.owner == Owner::Enemy ? -lead : 0;
    }
    return board;
}

void commissionSpares(Board &board)
{
    for (const General &spare : board.scenario->spareGenerals)
        board.spareGenerals.push_back(commission(board, spare));
}

} // namespace

State openingState(const std::shared_ptr<const Scenario> &scenario, std::shared_ptr<const Rules> rules,
                   std::uint64_t seed)
{
    State state;
    state.generator = Generator::seeded(seed);
    const std::shared_ptr<const Scenario> whole = withSecrets(scenario);
    state.agenda = {{whole->isCampaign() ? TaskKind::BeginMonth : TaskKind::PitchedBattle}};
    Board &board = state.board = emptyBoard(whole, std::move(rules));
    for (const ArmyListing &army : whole->armies)
        raiseForce(board, ForceKind::Army, commission(board, army.general), army.location).regiments = army.regiments;
    commissionSpares(board);
    board.ledger.start = board.ownMen();
    for (const HostListing &listing : whole->hosts) {
        if (!listing.location)
            break;
        Host &host = raiseHost(board, listing.location, listing.size);
        for (const Batch &batch : listing.reports)
            addReports(board, host, batch);
    }
    return state;
}

State openingOfGenerals(const std::shared_ptr<const Scenario> &campaign, const std::shared_ptr<const Rules> &rules,
                        std::uint64_t seed)
{
    const auto boardFor = [&, whole = withSecrets(campaign)](Side side) {
        Board board = emptyBoard(forGeneral(*whole, *rules, side), rules);
        commissionSpares(board);
        return board;
    };
    State state;
    state.generator = Generator::seeded(seed);
    state.agenda = {{TaskKind::RaiseArmies}, {TaskKind::BeginMonth}};
    state.board = boardFor(Side::Own);
    state.board.rival = Box(boardFor(Side::Enemy));
    return state;
}

} // namespace scoutmaster
