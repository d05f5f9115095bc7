#include "core/campaign/rulebook/rulebook.h"

#include "core/campaign/chapters/siege/fall.h"
#include "core/campaign/chapters/winter/quarters.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/month/month.h"

namespace scoutmaster {

namespace {

void endWhatHasLapsed(Board &board, Umpire &umpire)
{
    closeLapsedSieges(board, umpire);
    endLapsedQuarters(board);
}

} // namespace

State openingState(const std::shared_ptr<const Scenario> &scenario, std::shared_ptr<const Rules> rules,
                   std::uint64_t seed)
{
    State state;
    state.generator = Generator::seeded(seed);
    state.agenda = {{scenario->isCampaign() ? TaskKind::BeginMonth : TaskKind::PitchedBattle}};
    Board &board = state.board;
    board.scenario = withSecrets(scenario);
    board.rules = std::move(rules);
    board.stacks = board.scenario->stacks;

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

void runStep(State &state, Umpire &umpire)
{
    const Task task = std::move(state.agenda.front());
    state.agenda.erase(state.agenda.begin());
    const Step step{state, state.board, *state.board.rules, umpire, task};
    // Before as well as after, since a game may be taken up from any board.
    endWhatHasLapsed(state.board, umpire);
    switch (task.kind) {
#define STEP(kind, function, name, when, games)                                                                        \
    case TaskKind::kind: function(step); break;
#include "core/campaign/agenda/steplist.h"
#undef STEP
    }
    endWhatHasLapsed(state.board, umpire);
    checkSuddenEnd(step);
}

} // namespace scoutmaster
