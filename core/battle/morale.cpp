#include "core/battle/morale.h"
#include "core/base/arithmetic.h"
#include "core/base/umpire/exactodds.h"
#include "core/battle/forming.h"
#include "core/battle/routs.h"
#include "core/battle/saidlist.h"

namespace scoutmaster {

namespace {

bool hasCommander(const Battle &battle, int unit)
{
    const BaseId commander = battle.corps[battle.units[unit].corps].commander;
    return commander && battle[commander].unit == unit;
}

OfficerTraits traitsOf(const Battle &battle, int unit)
{
    const Unit &body = battle.units[unit];
    return body.regiment < 0 ? OfficerTraits() : battle.regiments[body.side][body.regiment].traits;
}

/// The other formed regiments of its side that are near.
std::vector<int> neighboursOf(const Battle &battle, int unit)
{
    const Footprint footprint = Footprint::of(battle, battle.standing(unit));
    const int near = battle.rules().value(TableId::Nerve, "near_friend");
    std::vector<int> units;
    for (const Base &base : battle.bases)
        if (base.side == battle.units[unit].side && base.unit != unit && !base.routed
            && footprint.distanceTo(base.at) <= near * near && (units.empty() || units.back() != base.unit))
            units.push_back(base.unit);
    return units;
}

int basesLostBy(const Battle &battle, int unit)
{
    return static_cast<int>(std::ranges::count_if(battle.basesOf(unit), &Base::routed));
}

/// Foot who have only the enemy's horse about them, and none of their own.
bool isAtHorsesMercy(const Battle &battle, int unit)
{
    const Base &first = battle.basesOf(unit).front();
    const Footprint footprint = Footprint::of(battle, battle.standing(unit));
    const int reach = battle.paces().commandReach;
    PerSide<bool> horse;
    for (const Base &base : battle.bases)
        horse[base.side] =
            horse[base.side]
            || (!base.routed && battle.factors(base).isMounted() && footprint.distanceTo(base.at) <= reach * reach);
    return !horse[first.side] && horse[opposite(first.side)];
}

/// Whether it is near the commander of its army's centre, and he stands on good ground where he can be seen. A large
/// army gains less by this than a small one, which makes up for the sureness of its many dice.
bool isUnderGeneralsEye(const Battle &battle, int unit)
{
    const auto centre = std::ranges::find_if(battle.corps, [&](const Corps &corps) {
        return corps.side == battle.units[unit].side && corps.wing == Wing::Centre && corps.commander
               && !battle[corps.commander].routed;
    });
    if (centre == battle.corps.end())
        return false;
    const Square post = battle[centre->commander].at;
    const int reach = battle.paces().commandReach;
    return battle.patch(post).isGoodGround() && !battle.patch(post).screens
           && Footprint::of(battle, battle.standing(unit)).distanceTo(post) <= reach * reach;
}

int menOfClass(const Battle &battle, Side side, TroopClass troopClass)
{
    int men = 0;
    for (const Regiment &regiment : battle.regiments[side])
        men += classOf(battle.rules(), regiment.troops.type) == troopClass ? regiment.men : 0;
    return men;
}

/// The row for an army that faces far more men, or else far more horse. It is one fear, so only one counts.
std::optional<std::string_view> overmatchOf(const Battle &battle, Side side)
{
    const auto shareOfArmy = [&](std::string_view row) {
        return percentOf(menIn(battle.regiments[side]), battle.rules().value(TableId::Nerve, row));
    };
    if (menIn(battle.regiments[opposite(side)]) >= shareOfArmy("odds_percent"))
        return "outnumbered";
    if (menOfClass(battle, opposite(side), TroopClass::Mounted) - menOfClass(battle, side, TroopClass::Mounted)
        > shareOfArmy("horse_lead_percent"))
        return "outhorsed";
    return std::nullopt;
}

bool lacksFoot(const Battle &battle, Side side)
{
    return menOfClass(battle, side, TroopClass::Foot)
           < percentOf(menIn(battle.regiments[side]), battle.rules().value(TableId::Nerve, "foot_percent"));
}

Nerve rollMorale(const Battle &battle, Umpire &umpire, int unit, Shock cause)
{
    const Rules &rules = battle.rules();
    const Base &first = battle.basesOf(unit).front();
    int cohesion = 0;
    int lost = 0;
    int wellPlaced = 0;
    for (const Base &base : battle.basesOf(unit)) {
        cohesion += battle.factors(base).cohesion;
        lost += base.routed ? battle.factors(base).cohesion : base.lost;
        wellPlaced += !base.routed && battle.patch(base.at).cover ? 1 : 0;
    }
    const Table &table = rules[TableId::Morale];
    Roll roll = umpire.roll("morale", rollerFor(first.side), *table.dice,
                            traitsOf(battle, unit).modifiers(rules, {OfficerTrait::Beloved, OfficerTrait::Timid}),
                            battle.regimentName(first));
    const auto add = [&](std::string_view name, int times) {
        rules.modify(roll.modifiers, TableId::Nerve, name, times);
    };
    add("elite", first.troops.quality == Quality::Elite);
    add("mediocre", first.troops.quality == Quality::Mediocre);
    add("fifth_lost", 5 * lost / cohesion);
    add("in_the_flank", cause == Shock::Flank);
    add("commander", hasCommander(battle, unit));
    add("supported", std::ranges::any_of(neighboursOf(battle, unit), [&](int other) {
            return battle.isFormedTroops(battle.basesOf(other).front());
        }));
    const bool inCover = 3 * wellPlaced >= battle.units[unit].baseCount - basesLostBy(battle, unit);
    if (const auto fear = overmatchOf(battle, first.side); fear && !inCover)
        add(*fear, 1);
    add("no_foot", battle.factors(first).isMounted() && lacksFoot(battle, first.side));
    add("sheltered", battle.closer != first.side && !battle.isEncounter() && isUnderGeneralsEye(battle, unit));
    add("at_horses_mercy", !inCover && isAtHorsesMercy(battle, unit));
    roll.modifiers.add("formation", battle.drill(first).morale);
    return *table.word<Nerve>(umpire.lookUp(roll, table), "result");
}

bool rollPursuit(const Battle &battle, Umpire &umpire, int unit)
{
    const Rules &rules = battle.rules();
    const Base &first = battle.basesOf(unit).front();
    Roll roll = umpire.roll("pursuit", rollerFor(first.side), {},
                            traitsOf(battle, unit).modifiers(rules, {OfficerTrait::Rash, OfficerTrait::Cool}),
                            battle.regimentName(first));
    rules.modify(roll.modifiers, TableId::Pursuit, "gallopers",
                 first.troops.grade == Grade::Fast || battle.is(first, TroopTrait::Furious));
    rules.modify(roll.modifiers, TableId::Pursuit, "in_hand", hasCommander(battle, unit));
    return umpire.atOrOver(roll, rules.value(TableId::Pursuit, "pursues_at"), &rules[TableId::Pursuit], "pursues_at");
}

void leaveTheField(Battle &battle, int unit, Bearing bearing)
{
    const std::vector<BaseId> bases = battle.standing(unit);
    Unit &body = battle.units[unit];
    body.bearing = bearing;
    body.goal.reset();
    body.befall(bearing == Bearing::Fleeing ? Fortune::Breaks : Fortune::Pursues);
    body.crowd =
        Footprint::of(battle, bases).middle() + stepOf(headingOf(body)) * (bearing == Bearing::Fleeing ? 3 : 1);
    for (const BaseId id : bases) {
        battle.takeOff(battle[id]);
        battle[id].leftWithUnit = true;
        battle.note({BattleEvent::Kind::Rout, battle[id]});
    }
}

/// Those that fought it in this bound, or are touching it.
std::vector<int> horseFighting(const Battle &battle, int unit)
{
    std::vector<int> units;
    for (const Base &base : battle.bases) {
        if (base.routed || base.side == battle.units[unit].side || !battle.factors(base).isMounted()
            || (!units.empty() && units.back() == base.unit))
            continue;
        const Base *ahead = battle.enemyAhead(base);
        if ((ahead && ahead->unit == unit)
            || (base.opponent && base.foughtIn == battle.bound && battle[base.opponent].unit == unit))
            units.push_back(base.unit);
    }
    return units;
}

/// A square straight back, as a body. With no room for that, its worst base suffers.
void giveGround(Battle &battle, Umpire &umpire, int unit, Shock cause)
{
    const std::vector<BaseId> bases = battle.standing(unit);
    const Square back = stepOf(postOf(battle, unit).facing) * -1;
    const bool room = battle.factors(battle[bases.front()]).troopClass != TroopClass::Train
                      && std::ranges::all_of(bases, [&](BaseId id) {
                             const Base *behind = battle.baseAt(battle[id].at + back);
                             return battle.contains(battle[id].at + back) && (!behind || behind->unit == unit);
                         });
    umpire.say(room ? said::givesGround : said::hasNoGroundToGive, {.regiment = unitLabel(battle, unit), .why = cause});
    battle.units[unit].befall(room ? Fortune::ThrownBack : Fortune::CutUp);
    if (!room) {
        ++battle[std::ranges::max(bases, {}, [&](BaseId id) { return battle[id].lost; })].lost;
        removeRouted(battle);
        testCommanders(battle, umpire);
        return;
    }
    const Facing facing = postOf(battle, unit).facing;
    battle.shift(bases, back,
                 battle.is(battle[bases.front()], TroopTrait::Artillery) ? battle[bases.front()].facing : facing);
    for (const BaseId id : bases) {
        battle[id].opponent = {};
        battle.note({BattleEvent::Kind::Move, battle[id]});
    }
}

/// Says whether it had to test.
bool testIfShaken(Battle &battle, Umpire &umpire, int unit)
{
    Unit &body = battle.units[unit];
    if (body.bearing != Bearing::Formed) {
        body.shock.reset();
        return false;
    }
    const int lost = body.ragged || body.shock ? basesLostBy(battle, unit) : body.lossesTested;
    if (lost > body.lossesTested
        && 100 * lost >= battle.rules().value(TableId::Nerve, "losses_percent") * body.baseCount)
        body.shake(Shock::Losses);
    const std::optional<Shock> cause = std::exchange(body.shock, std::nullopt);
    if (!cause || lost == body.baseCount || body.testedIn == battle.bound)
        return false;
    body.testedIn = battle.bound;
    body.lossesTested = lost;
    const Nerve nerve = rollMorale(battle, umpire, unit, *cause);
    if (nerve == Nerve::GivesGround) {
        giveGround(battle, umpire, unit, *cause);
        return true;
    }
    umpire.say(nerve == Nerve::Stands ? said::standsFirm : said::regimentBreaks,
               {.regiment = unitLabel(battle, unit), .why = *cause, .move = battle.move()});
    body.befall(Fortune::StandsFirm);
    if (nerve == Nerve::Breaks)
        flee(battle, umpire, unit);
    return true;
}

/// Says whether it broke.
bool testCorps(Battle &battle, Umpire &umpire, int corps)
{
    const auto isOfCorps = [&](int unit) {
        return battle.units[unit].corps == corps && battle.units[unit].regiment >= 0;
    };
    int bases = 0;
    int lost = 0;
    for (int unit = 0; unit < countOf(battle.units); ++unit) {
        if (!isOfCorps(unit))
            continue;
        bases += battle.units[unit].baseCount;
        for (const Base &base : battle.basesOf(unit))
            lost += battle.isLost(base) ? 1 : 0;
    }
    if (lost == 0 || lost == bases || 100 * lost <= battle.rules().value(TableId::Nerve, "corps_percent") * bases)
        return false;
    std::vector<int> formed;
    for (int unit = 0; unit < countOf(battle.units); ++unit)
        if (isOfCorps(unit) && basesLostBy(battle, unit) < battle.units[unit].baseCount)
            formed.push_back(unit);
    // A corps of one regiment has that regiment's own nerve.
    if (formed.empty() || battle.units[formed.front()].baseCount == bases)
        return false;
    battle.corps[corps].broken = true;
    umpire.say(said::corpsBreaks, {.general = battle.generals[battle.corps[corps].side],
                                   .corps = corpsLabel(battle.corps[corps]),
                                   .move = battle.move()});
    for (const int unit : formed)
        flee(battle, umpire, unit);
    return true;
}

void comeBack(Battle &battle, Umpire &umpire, int unit)
{
    const Rules &rules = battle.rules();
    Unit &body = battle.units[unit];
    const Base &first = battle.basesOf(unit).front();
    const Roll roll = umpire.roll("return", rollerFor(body.side), {}, {}, battle.regimentName(first));
    std::vector<BaseId> bases;
    for (const Base &base : battle.basesOf(unit))
        if (base.leftWithUnit)
            bases.push_back(base.id);
    std::vector<Square> squares;
    // Those who have ridden past the enemy's line come back facing his rear.
    const bool past = dot(body.crowd - Square{0, battle.size.y / 2}, stepOf(headingOf(body))) > battle.size.y / 4;
    const Post post{{body.crowd.x, std::clamp(body.crowd.y, 1, battle.size.y - 2)},
                    turned(headingOf(body), past ? 4 : 0)};
    if (umpire.atOrOver(roll, rules.value(TableId::Pursuit, "returns_at"), &rules[TableId::Pursuit], "returns_at"))
        squares =
            roomNear(battle, body.side, layoutOf(battle, bases, {body.formation, body.ranks}), post, sectorSize.y, 2);
    umpire.say(squares.empty() ? said::stillPursuing : said::pursuersReturn,
               {.regiment = unitLabel(battle, unit), .move = battle.move()});
    if (squares.empty())
        return;
    body.bearing = Bearing::Formed;
    body.fortune = Fortune::Returns;
    battle.place(bases, squares, post.facing);
    for (const BaseId id : bases) {
        battle[id].leftWithUnit = false;
        battle[id].ordered = true;
        battle.note({BattleEvent::Kind::Arrival, battle[id]});
    }
}

} // namespace

Odds moraleOdds(const Battle &battle, int unit, Shock cause)
{
    return exactOdds([&](Umpire &umpire) { return static_cast<int>(rollMorale(battle, umpire, unit, cause)); });
}

double chanceOfPursuit(const Battle &battle, int unit)
{
    return chanceOf(exactOdds([&](Umpire &umpire) { return rollPursuit(battle, umpire, unit) ? 1 : 0; }), 1);
}

void testMorale(Battle &battle, Umpire &umpire)
{
    for (bool again = true; std::exchange(again, false);) {
        for (int unit = 0; unit < countOf(battle.units); ++unit)
            again = testIfShaken(battle, umpire, unit) || again;
        for (int corps = 0; corps < countOf(battle.corps); ++corps)
            again = testCorps(battle, umpire, corps) || again;
    }
}

void flee(Battle &battle, Umpire &umpire, int unit)
{
    // Nobody is shaken to see skirmishers or gunners run.
    if (battle.isFormedTroops(battle.basesOf(unit).front()))
        for (const int neighbour : neighboursOf(battle, unit))
            battle.units[neighbour].shake(Shock::Neighbour);
    const std::vector<int> horse = battle.is(battle.basesOf(unit).front(), TroopTrait::Artillery)
                                       ? std::vector<int>()
                                       : horseFighting(battle, unit);
    leaveTheField(battle, unit, Bearing::Fleeing);
    testCommanders(battle, umpire);
    for (const int victor : horse) {
        if (battle.isEngaged(victor))
            continue;
        const bool pursues = rollPursuit(battle, umpire, victor);
        umpire.say(pursues ? said::pursues : said::heldInHand,
                   {.regiment = unitLabel(battle, victor), .other = unitLabel(battle, unit), .move = battle.move()});
        if (pursues)
            leaveTheField(battle, victor, Bearing::Pursuing);
    }
}

void moveCrowds(Battle &battle, Umpire &umpire, Side side)
{
    for (int unit = 0; unit < countOf(battle.units); ++unit) {
        Unit &body = battle.units[unit];
        if (body.side != side || body.bearing == Bearing::Formed)
            continue;
        body.crowd = body.crowd + stepOf(headingOf(body)) * battle.rules().value(TableId::Pursuit, "flight");
        body.crowd.y = std::clamp(body.crowd.y, -sectorSize.y, battle.size.y + sectorSize.y);
        if (body.bearing == Bearing::Pursuing)
            comeBack(battle, umpire, unit);
    }
}

Facing headingOf(const Unit &unit)
{
    return towardFoe(unit.bearing == Bearing::Fleeing ? opposite(unit.side) : unit.side);
}

} // namespace scoutmaster
