#include "core/campaign/steps.h"

#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"

namespace scoutmaster {
namespace {

using StepFunction = void (*)(const Step &);

StepFunction functionFor(TaskKind kind)
{
    switch (kind) {
    case TaskKind::BeginMonth: return beginMonth;
    case TaskKind::NewMarker: return newMarker;
    case TaskKind::ForcedSearch: return forcedSearch;
    case TaskKind::OrderedSearch: return orderedSearch;
    case TaskKind::OverdueHost: return overdueHost;
    case TaskKind::OrderOfPlay: return orderOfPlay;
    case TaskKind::OwnTurn: return ownTurn;
    case TaskKind::Orders: return orders;
    case TaskKind::March: return march;
    case TaskKind::Search: return search;
    case TaskKind::EndOrders: return endOrders;
    case TaskKind::OwnContacts: return ownContacts;
    case TaskKind::EnemyTurn: return enemyTurn;
    case TaskKind::HostTurn: return hostTurn;
    case TaskKind::HostMarch: return hostMarch;
    case TaskKind::HostAttacksScouts: return hostAttacksScouts;
    case TaskKind::HostAtCentre: return hostAtCentre;
    case TaskKind::HostFoundByArmy: return hostFoundByArmy;
    case TaskKind::BeginRounds: return beginRounds;
    case TaskKind::Round: return playRound;
    case TaskKind::Skirmish: return skirmishRound;
    case TaskKind::ChooseManoeuvres: return chooseManoeuvres;
    case TaskKind::OwnManoeuvre: return ownManoeuvre;
    case TaskKind::EnemyManoeuvre: return enemyManoeuvre;
    case TaskKind::ChangeRange: return changeRange;
    case TaskKind::Meeting: return meeting;
    case TaskKind::TableBattle: return tableBattle;
    case TaskKind::PitchedBattle: return pitchedBattle;
    case TaskKind::HowToFight: return howToFight;
    case TaskKind::Deploy: return deployArmy;
    case TaskKind::BeginBound: return beginBound;
    case TaskKind::BattleOrders: return battleOrders;
    case TaskKind::Shooting: return shooting;
    case TaskKind::Melee: return melee;
    case TaskKind::EndBound: return endBound;
    case TaskKind::EncounterMove: return encounterMove;
    case TaskKind::TakeTurn: return takeTurn;
    case TaskKind::DrawToken: return nextToken;
    case TaskKind::Actions: return playersActions;
    case TaskKind::CloseMove: return closeMove;
    case TaskKind::TableUmpire: return tableUmpire;
    case TaskKind::BattleOver: return battleOver;
    case TaskKind::Retreat: return retreat;
    case TaskKind::Sieges: return sieges;
    case TaskKind::Loyalty: return loyalty;
    case TaskKind::Recovery: return recovery;
    case TaskKind::Victory: return victory;
    case TaskKind::Correct: return correct;
    case TaskKind::NextMonth: break;
    }
    return nextMonth;
}

} // namespace

State openingState(std::shared_ptr<const Scenario> scenario, std::shared_ptr<const Rules> rules, std::uint64_t seed)
{
    State state;
    state.generator = Generator::seeded(seed);
    state.agenda = {{scenario->isCampaign() ? TaskKind::BeginMonth : TaskKind::PitchedBattle}};
    Board &board = state.board;
    board.scenario = std::move(scenario);
    board.rules = std::move(rules);
    board.stacks = board.scenario->stacks;
    board.spareGenerals = board.scenario->spareGenerals;

    const int lead = board.rules->value(TableId::Control, "declares_at");
    for (const CentreSite &site : board.scenario->centres) {
        Centre &centre = board.centres.emplace_back();
        centre.owner = site.owner;
        centre.balance = site.owner == Owner::Player ? lead : site.owner == Owner::Enemy ? -lead : 0;
    }
    for (const ArmyListing &army : board.scenario->armies)
        raiseForce(board, ForceKind::Army, army.general, army.location).regiments = army.regiments;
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
    functionFor(task.kind)(step);
    checkSuddenEnd(step);
}

} // namespace scoutmaster
