#include "core/view/view.h"

namespace scoutmaster {

namespace {

// Field by field, so that a new one stays hidden until somebody decides that the player may know it.

Battle knownOf(const Battle &battle, bool reservesHidden)
{
    std::vector<Corps> corps = battle.corps;
    for (Corps &each : corps)
        each.script = {};
    return {.kind = battle.kind,
            .size = battle.size,
            .roads = battle.roads,
            .nightfall = battle.nightfall,
            .basesOffField = {battle.basesOffField.own, reservesHidden ? 0 : battle.basesOffField.enemy},
            .items = battle.items,
            .scale = battle.scale,
            .generals = battle.generals,
            .regiments = battle.regiments,
            .bases = battle.bases,
            .units = battle.units,
            .corps = std::move(corps),
            .closer = battle.closer,
            .bound = battle.bound,
            .plan = {battle.plan.own, std::nullopt},
            .lostToShooting = battle.lostToShooting,
            .leftToOfficers = battle.leftToOfficers,
            .flankersCame = battle.flankersCame,
            .moments = battle.moments,
            .tables = battle.tables,
            .troopTables = battle.troopTables,
            .patches = battle.patches,
            .occupants = battle.occupants,
            .trainBases = battle.trainBases,
            .otherBases = battle.otherBases,
            .events = battle.events,
            .eventsPast = battle.eventsPast};
}

Encounter knownOf(const Encounter &encounter, bool reservesHidden)
{
    return {.dicedKinds = encounter.dicedKinds,
            .forTheRoad = encounter.forTheRoad,
            .enemyDeployed = encounter.enemyDeployed,
            .strictLine = encounter.strictLine,
            .strictGeneral = encounter.strictGeneral,
            .offField = {encounter.offField.own, reservesHidden ? OffField() : encounter.offField.enemy},
            .generalHasCome = encounter.generalHasCome,
            .general = encounter.general,
            .brigades = encounter.brigades,
            .readiness = encounter.readiness,
            .ownBrigadesCome = encounter.ownBrigadesCome,
            .messageArrives = encounter.messageArrives,
            .unexplored = encounter.unexplored,
            .trodden = encounter.trodden,
            .pack = encounter.pack,
            .card = encounter.card,
            .event = encounter.event,
            .shotFired = encounter.shotFired,
            .byTokens = encounter.byTokens,
            .turn = encounter.turn,
            .officersHaveTheMove = encounter.officersHaveTheMove,
            .generalRode = encounter.generalRode,
            .tub = encounter.tub,
            .drawn = encounter.drawn};
}

Engagement knownOf(const Engagement &meeting)
{
    return {.host = meeting.host,
            .army = meeting.army,
            .closer = meeting.closer,
            .posture = meeting.posture,
            .believed = meeting.believed,
            .regiments = {meeting.regiments.own, meeting.isEncounter() ? Regiments() : meeting.regiments.enemy},
            .flanks = meeting.flanks,
            .onTable = meeting.onTable};
}

} // namespace

void keepKnownScenario(State &state)
{
    if (!state.knownScenario)
        state.knownScenario = withoutSecrets(state.board.scenario);
}

Board knownOf(Board board, const State &state)
{
    board.scenario = state.knownScenario ? state.knownScenario : withoutSecrets(board.scenario);
    for (Host &host : board.hosts)
        if (const Objective objective = std::exchange(host.objective, {}); objective.centre)
            host.marchingOn = objective.centre;
    return board;
}

View viewOf(const State &state)
{
    View view{knownOf(state.board, state), {}, {}, {}, {}, {}};
    const bool reservesHidden = state.encounter && !state.encounter->dicesForces();
    if (state.battle)
        view.battle = knownOf(*state.battle, reservesHidden);
    if (state.encounter)
        view.encounter = knownOf(*state.encounter, reservesHidden);
    if (!state.engagement)
        view.agenda = state.agenda;
    else if (state.engagement->onTable)
        view.briefing = state.engagement;
    else if (!state.battle)
        view.meeting = knownOf(*state.engagement);
    return view;
}

} // namespace scoutmaster
