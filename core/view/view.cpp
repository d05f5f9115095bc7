#include "core/view/view.h"
#include "core/campaign/agenda/step.h"

namespace scoutmaster {

namespace {

// Field by field, so that a new one stays hidden until somebody decides that a side may know it.

/// What anybody can see of a body of troops.
void showOutside(const Column &column, Column &seen)
{
    seen.kind = column.kind;
    seen.general = column.general;
    seen.location = column.location;
    seen.regiments = column.regiments;
    seen.sheltering = column.sheltering;
    seen.wintering = column.wintering;
    seen.cameByEvent = column.cameByEvent;
}

Force knownOf(const Force &force, Side side)
{
    if (side == force.side)
        return force;
    Force seen;
    seen.id = force.id;
    showOutside(force, seen);
    return seen;
}

Host knownOf(const Host &host, Side side)
{
    Host seen;
    if (side == host.side) {
        seen = host;
        seen.history = {};
        return seen;
    }
    seen.id = host.id;
    showOutside(host, seen);
    static_cast<Estimate &>(seen) = host;
    // The rolls behind these were made in the open.
    seen.points = host.points;
    seen.forced = host.forced;
    seen.monthsToMend = host.monthsToMend;
    seen.wasted = host.wasted;
    seen.triedIn = host.triedIn;
    seen.restsFrom = host.restsFrom;
    seen.pressed = host.pressed;
    seen.listedSize = host.listedSize;
    seen.hurt = host.hurt;
    seen.character = host.character;
    seen.marchingOn = host.marchingOn;
    if (host.hiding)
        seen.hiding = {host.hiding->lastSeen, host.hiding->month};
    seen.foundInMarch = host.foundInMarch;
    seen.burstOutIn = host.burstOutIn;
    seen.contact = host.contact;
    seen.destroyed = host.destroyed;
    seen.joined = host.joined;
    return seen;
}

/// The other side's march is seen only as it is made.
Task knownOf(Task task, Side side)
{
    if ((side == Side::Own) != bool(task.force))
        task.route.clear();
    return task;
}

template <class Body>
std::vector<Body> knownOf(const std::vector<Body> &bodies, Side side)
{
    std::vector<Body> known;
    known.reserve(bodies.size());
    for (const Body &body : bodies)
        known.push_back(knownOf(body, side));
    return known;
}

/// A general knows which of his feints still stand.
std::vector<Stack> feintsOn(const Board &his)
{
    std::vector<Stack> feints;
    for (const Stack &stack : his.stacks)
        if (stack.trailOf && his.host(stack.trailOf)->hiding->truePlace != stack.location)
            feints.push_back({stack.location, stack.markers});
    return feints;
}

/// What a general may suppose will follow, if the other behaves as the dice would.
std::vector<Task> agendaAgainstDice(const Board &board, const std::vector<Task> &agenda)
{
    std::vector<Task> tasks;
    for (Task task : agenda) {
        if (task.general != board.general()) {
            const Host *his = board.rival->host(task.host);
            const Host *mine = his && his->contact ? board.hostAt(his->location) : nullptr;
            const bool ofTheRound = mine && (task.kind == TaskKind::Round || whenOf(task.kind) == When::EachRound);
            constexpr std::array forBoth{TaskKind::OwnTurn, TaskKind::NextMarch, TaskKind::Loyalty, TaskKind::Victory,
                                         TaskKind::NextMonth};
            if (!ofTheRound && std::ranges::count(forBoth, task.kind) == 0)
                continue;
            task = {.kind = task.kind == TaskKind::OwnTurn ? TaskKind::EnemyTurn : task.kind,
                    .host = mine ? mine->id : HostId(),
                    .general = board.general()};
        }
        if (task.kind != TaskKind::ShowArmies && task.kind != TaskKind::ArmiesCome)
            tasks.push_back(std::move(task));
    }
    return tasks;
}

/// With nothing for the other side, if that is `hidden`.
template <class T>
PerSide<T> asFarAsKnown(const PerSide<T> &both, Side side, bool hidden = true)
{
    return {hidden && side != Side::Own ? T() : both.own, hidden && side != Side::Enemy ? T() : both.enemy};
}

Battle knownOf(const Battle &battle, Side side, bool reservesHidden)
{
    std::vector<Corps> corps = battle.corps;
    for (Corps &each : corps)
        each.script = {};
    std::vector<Unit> units = battle.units;
    for (Unit &unit : units)
        if (unit.side != side)
            unit.goal.reset();
    return {.kind = battle.kind,
            .size = battle.size,
            .roads = battle.roads,
            .nightfall = battle.nightfall,
            .basesOffField = asFarAsKnown(battle.basesOffField, side, reservesHidden),
            .items = battle.items,
            .scale = battle.scale,
            .generals = battle.generals,
            .regiments = battle.regiments,
            .bases = battle.bases,
            .units = std::move(units),
            .corps = std::move(corps),
            .closer = battle.closer,
            .bound = battle.bound,
            .plan = asFarAsKnown(battle.plan, side),
            .lostToShooting = battle.lostToShooting,
            .leftToOfficers = battle.leftToOfficers,
            .flankersCame = battle.flankersCame,
            .waiting = battle.waiting,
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

Encounter knownOf(const Encounter &encounter, Side side, bool reservesHidden)
{
    return {.dicedKinds = encounter.dicedKinds,
            .forTheRoad = encounter.forTheRoad,
            .enemyDeployed = encounter.enemyDeployed,
            .strictLine = encounter.strictLine,
            .strictGeneral = encounter.strictGeneral,
            .offField = asFarAsKnown(encounter.offField, side, reservesHidden),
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
            .goalsHaveTheMove = encounter.goalsHaveTheMove,
            .generalRode = encounter.generalRode,
            .tub = encounter.tub,
            .drawn = encounter.drawn};
}

Engagement knownOf(const Engagement &meeting, Side side)
{
    return {.host = meeting.host,
            .army = meeting.army,
            .closer = meeting.closer,
            .posture = meeting.posture,
            .believed = meeting.believed,
            .regiments = asFarAsKnown(meeting.regiments, side,
                                      meeting.isEncounter() || meeting.posture[opposite(side)] == Posture::Marching),
            .flanks = meeting.flanks,
            .onTable = meeting.onTable,
            .betweenGenerals = meeting.betweenGenerals};
}

} // namespace

void keepKnownScenario(State &state)
{
    if (!state.knownScenario)
        state.knownScenario = withoutSecrets(state.board.scenario);
}

Board knownOf(const Board &board, const State &state, Side side)
{
    Board known;
    known.scenario = board.scenario;
    known.rules = board.rules;
    known.rulesVersion = board.rulesVersion;
    known.earlierRules = board.earlierRules;
    known.month = board.month;
    known.monthsPlayed = board.monthsPlayed;
    known.march = board.march;
    known.happened = board.happened;
    known.phase = board.phase;
    known.first = board.first;
    known.forces = knownOf(board.forces, side);
    known.hosts = knownOf(board.hosts, side);
    known.centres = board.centres;
    known.marches = board.marches;
    known.battles = board.battles;
    known.ending = board.ending;
    known.officers = board.officers;
    known.weather = board.weather;
    known.eaten = board.eaten;
    known.sieges = board.sieges;
    known.story = board.story;
    if (side == Side::Enemy || board.ending)
        known.unseenMarches = board.unseenMarches;
    if (side == Side::Own) {
        if (!board.scenario->general)
            known.scenario = state.knownScenario ? state.knownScenario : withoutSecrets(board.scenario);
        for (Host &host : known.hosts)
            if (const CentreId aim = board.hosts[host.id.index()].objective.centre;
                aim && !board.amendments().hisMindIsSealed)
                host.marchingOn = aim;
        known.scouting = board.scouting;
        known.approach = board.approach;
        known.cleared = board.cleared;
        known.scoutedEarlier = board.scoutedEarlier;
        known.forcesRaised = board.forcesRaised;
        known.spareGenerals = board.spareGenerals;
        known.stacks = board.stacks;
        known.disbanded = board.disbanded;
        known.ledger = board.ledger;
        known.levyRaised = board.levyRaised;
        known.waiting = board.waiting;
        known.scheme = board.scheme;
        known.toCome = board.toCome;
        known.feints = board.rival ? feintsOn(*board.rival) : board.feints;
        for (Host &host : known.hosts)
            if (board.ending)
                host.truths = board.hosts[host.id.index()].truths;
    }
    return known;
}

View viewOf(const State &state, Side side)
{
    View view{knownOf(state.board, state, side), {}, {}, {}, {}, {}};
    const bool reservesHidden = state.board.rival || (state.encounter && !state.encounter->dicesForces());
    if (state.battle)
        view.battle = knownOf(*state.battle, side, reservesHidden);
    if (state.encounter)
        view.encounter = knownOf(*state.encounter, side, reservesHidden);
    if (!state.engagement)
        view.agenda = state.board.rival ? agendaAgainstDice(state.board, state.agenda) : knownOf(state.agenda, side);
    else if (state.engagement->onTable)
        view.briefing = state.engagement;
    else if (!state.battle)
        view.meeting = knownOf(*state.engagement, side);
    return view;
}

View viewOfGeneral(State state, Side general)
{
    state.turnTo(general);
    return viewOf(state);
}

} // namespace scoutmaster
