#include "core/battle/melee.h"

#include "core/battle/routs.h"

#include "core/battle/forming.h"
#include "core/battle/morale.h"
#include "core/battle/saidlist.h"
#include <algorithm>
#include <map>

namespace scoutmaster {
namespace {

struct Pair {
    BaseId attacker;
    BaseId defender;
};

/// Guns that aim along a diagonal have two sides for a front.
bool isFront(const Base &base, Square way)
{
    return dot(way, stepOf(base.facing)) > 0;
}

bool isOpenFlank(const Battle &battle, const Base &base, Square way)
{
    return !isFront(base, way) && battle.hasFlanks(base);
}

/// What a base's formation adds to it.
int drillAgainst(const Battle &battle, const Base &base, const Base &opponent, bool charging)
{
    const Drill &drill = battle.drill(base);
    return (charging ? drill.shock : 0)
           + (battle.factors(opponent).isMounted() ? drill.againstMounted : drill.againstFoot);
}

/// Horse who await a charge with their pistols, and do not ride to meet it.
bool standsToShoot(const TroopFactors &troops)
{
    return troops.isMounted() && troops.range > 0 && !troops.is(TroopTrait::Evades);
}

Fighter fighterOf(const Battle &battle, const Base &base, const Base &opponent)
{
    const TroopFactors &own = battle.factors(base);
    const TroopFactors &his = battle.factors(opponent);
    const Patch &here = battle.patch(base.at);
    const Patch &there = battle.patch(opponent.at);
    Fighter fighter{.troops = base.troops,
                    .lost = base.lost,
                    .charging = base.charging && base.opponent != opponent.id,
                    .going = std::max(here.going, there.going),
                    // Horse who are caught standing get nothing from a slope.
                    .higher = here.height > there.height
                              && !(own.isMounted() && opponent.charging && opponent.opponent != base.id),
                    .behindWorks = here.works && battle.hasCover(base) && !there.works && !own.isMounted(),
                    .commander = battle.corps[battle.corpsOf(base)].commander == base.id,
                    .strikesFlank = isOpenFlank(battle, opponent, base.at - opponent.at),
                    .captured = base.captured,
                    .name = battle.regimentName(base),
                    .side = base.side,
                    .holdsCover = battle.hasCover(base) && !there.cover && !own.isMounted(),
                    .hedgedIn = own.isMounted() && !his.isMounted() && battle.hasCover(opponent) && !there.works,
                    .betterArmoured = own.isMounted() && his.isMounted() && own.protection > his.protection,
                    .underStrength = battle.isUnderStrength(base),
                    .unserved = battle.isUnserved(base)};
    fighter.chargesHome =
        fighter.charging && own.isMounted() && own.range == 0 && standsToShoot(his) && !fighter.betterArmoured;
    fighter.formation = drillAgainst(battle, base, opponent, fighter.charging);
    for (const Facing way : fourWays) {
        fighter.struckInFlank =
            fighter.struckInFlank || (battle.attackerFrom(base, way) && isOpenFlank(battle, base, stepOf(way)));
        const Base *helper = battle.attackerFrom(opponent, way);
        fighter.overlaps += helper && helper != &base ? 1 : 0;
    }
    if (isDiagonal(base.facing))
        return fighter;
    for (const int hand : {0, 1}) {
        const Base *friendly = battle.baseAt(base.at + stepOf(turned(base.facing, hand == 0 ? -2 : 2)));
        if (!friendly || friendly->side != base.side || friendly->facing != base.facing)
            continue;
        fighter.beside[hand] = friendly->troops;
        fighter.overlaps += fighter.struckInFlank || battle.inMelee(*friendly) ? 0 : 1;
    }
    for (; fighter.behind < 2; ++fighter.behind) {
        const Base *rank = battle.baseAt(base.at - stepOf(base.facing) * (fighter.behind + 1));
        if (!rank || rank->side != base.side || rank->facing != base.facing
            || battle.corpsOf(*rank) != battle.corpsOf(base) || rank->troops.type != base.troops.type
            || rank->troops.quality != base.troops.quality || !fightsInDepth(rank->troops)
            || battle.patch(rank->at).going != Going::Open)
            break;
    }
    return fighter;
}

/// Each base is in one pair at most, with the enemy to its front first.
std::vector<Pair> pairsInContact(const Battle &battle)
{
    std::vector<Pair> contacts;
    for (const Base &base : battle.bases)
        if (const Base *enemy = base.routed ? nullptr : battle.enemyAhead(base))
            contacts.push_back({base.id, enemy->id});
    if (contacts.empty())
        return contacts;
    std::vector<Pair> pairs;
    pairs.reserve(contacts.size());
    std::vector<bool> paired(battle.bases.size());
    for (const bool frontal : {true, false}) {
        for (const Side side : {battle.active(), opposite(battle.active())}) {
            for (const Pair &contact : contacts) {
                const Base &base = battle[contact.attacker];
                const Base &enemy = battle[contact.defender];
                if (base.side != side || paired[base.id.index()] || paired[enemy.id.index()]
                    || (frontal && !isFront(enemy, base.at - enemy.at)))
                    continue;
                paired[base.id.index()] = true;
                paired[enemy.id.index()] = true;
                pairs.push_back(contact);
            }
        }
    }
    return pairs;
}

bool isNew(const Battle &battle, const Pair &pair)
{
    return battle[pair.attacker].opponent != pair.defender || battle[pair.defender].opponent != pair.attacker;
}

void captureGuns(Battle &battle, Umpire &umpire, const Base &guns, const Base &captor)
{
    if (!battle.is(guns, TroopTrait::Artillery) || guns.captured
        || battle.factors(captor).troopClass != TroopClass::Foot)
        return;
    umpire.say(said::gunsCaptured, {.general = battle.generals[captor.side]});
    battle.units.push_back({.side = captor.side, .corps = battle.corpsOf(captor), .formation = Formation::Battery});
    Base prize;
    prize.side = captor.side;
    prize.unit = countOf(battle.units) - 1;
    prize.troops = guns.troops;
    prize.at = guns.at;
    prize.facing = captor.facing;
    prize.captured = true;
    battle.add(prize);
}

/// The enemy whose touch destroys this base, on whichever side, or nullptr.
const Base *overrunnerOf(const Battle &battle, const Base &base)
{
    for (const Facing way : fourWays) {
        const Base *enemy = way == base.facing ? battle.enemyAhead(base) : battle.attackerFrom(base, way);
        if (enemy && isOverrunBy(battle.factors(base), battle.factors(*enemy)))
            return enemy;
    }
    return nullptr;
}

/// Skirmishers go before any die is thrown, so they never hold a flank or count as an overlap. Returns the victors.
std::vector<BaseId> overrunSkirmishers(Battle &battle, Umpire &umpire)
{
    std::vector<BaseId> victors;
    std::map<std::pair<int, int>, int> caught;
    for (Base &base : battle.bases) {
        const bool mayBeOverrun = !base.routed && battle.is(base, TroopTrait::OpenOrder);
        if (const Base *victor = mayBeOverrun ? overrunnerOf(battle, base) : nullptr) {
            const int loss = battle.cohesionLeft(base);
            base.lost += loss;
            battle.note({BattleEvent::Kind::Melee, *victor, base, loss});
            victors.push_back(victor->id);
            ++caught[{victor->unit, base.unit}];
        }
    }
    if (victors.empty())
        return victors;
    removeRouted(battle);
    for (const auto &[units, bases] : caught)
        umpire.say(
            said::overrun,
            {.regiment = unitLabel(battle, units.first), .other = unitLabel(battle, units.second), .bases = bases});
    testCommanders(battle, umpire);
    return victors;
}

bool hasEscort(const Battle &battle, const Base &guns)
{
    const int near = battle.rules().value(TableId::Bodies, "escort_within");
    return std::ranges::any_of(battle.bases, [&](const Base &base) {
        return base.side == guns.side && !base.routed && battle.isFormedTroops(base)
               && squared(base.at - guns.at) <= near * near;
    });
}

/// Crews with no formed friend near do not stay to fight, and the rest of their battery goes with them.
void abandonGuns(Battle &battle, Umpire &umpire)
{
    for (int i = 0; i < countOf(battle.bases); ++i) {
        if (battle.bases[i].routed || !battle.is(battle.bases[i], TroopTrait::Artillery))
            continue;
        const Base guns = battle.bases[i];
        const auto way = std::ranges::find_if(fourWays, [&](Facing each) { return battle.attackerFrom(guns, each); });
        if (way == fourWays.end() || hasEscort(battle, guns))
            continue;
        const Base attacker = *battle.attackerFrom(guns, *way);
        umpire.say(said::gunsAbandoned,
                   {.regiment = regimentLabel(battle, guns), .other = regimentLabel(battle, attacker)});
        flee(battle, umpire, guns.unit);
        captureGuns(battle, umpire, guns, attacker);
    }
}

/// How a round has gone between two regiments.
struct Exchange {
    PerSide<int> units;
    PerSide<int> lost{};      ///< Cohesion,
    PerSide<int> destroyed{}; ///< and bases.
};

void tell(Battle &battle, Umpire &umpire, const Exchange &exchange)
{
    const auto harm = [&](Side side) { return std::pair(exchange.destroyed[side], exchange.lost[side]); };
    const Side winner = harm(Side::Own) <= harm(Side::Enemy) ? Side::Own : Side::Enemy;
    const Side loser = opposite(winner);
    const bool even = harm(winner) == harm(loser);
    battle.units[exchange.units[winner]].befall(even ? Fortune::Locked : Fortune::Prevails);
    battle.units[exchange.units[loser]].befall(even ? Fortune::Locked : Fortune::Worsted);
    if (!umpire.records())
        return;
    umpire.say(exchange.destroyed[loser] > 0 ? said::meleeCutsUp
               : even                        ? said::meleeEven
                                             : said::meleeWon,
               {.regiment = unitLabel(battle, exchange.units[winner]),
                .other = unitLabel(battle, exchange.units[loser]),
                .bases = exchange.destroyed[loser]});
    if (exchange.destroyed[winner] > 0)
        umpire.say(said::basesLost,
                   {.regiment = unitLabel(battle, exchange.units[winner]), .bases = exchange.destroyed[winner]});
}

/// Fights them all at the same moment. Returns the pairs in which a base, given first, destroyed its opponent.
std::vector<Pair> fightRound(Battle &battle, Umpire &umpire, std::vector<Pair> pairs)
{
    if (pairs.empty())
        return {};
    const auto regimentsOf = [&](const Pair &pair) {
        const int attacker = battle[pair.attacker].unit;
        const int defender = battle[pair.defender].unit;
        return battle.units[attacker].side == Side::Own ? std::pair(attacker, defender) : std::pair(defender, attacker);
    };
    std::ranges::sort(pairs, {}, [&](const Pair &pair) { return std::pair(regimentsOf(pair), pair.attacker); });
    std::vector<Melee> melees(pairs.size());
    std::ranges::transform(pairs, melees.begin(), [&](const Pair &pair) {
        return meleeBetween(battle, battle[pair.attacker], battle[pair.defender]);
    });
    std::vector<Pair> victories;
    std::vector<int> worsted(battle.units.size());
    std::vector<int> hardestBlow(battle.units.size(), -1);
    Exchange exchange;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const MeleeResult result = rollMelee(*battle.troopTables, umpire, melees[i]);
        const std::array<BaseId, 2> ids{pairs[i].attacker, pairs[i].defender};
        for (const int one : {0, 1}) {
            Base &base = battle[ids[one]];
            if (result.loss[one] == battle.cohesionLeft(base)) {
                victories.push_back({ids[1 - one], base.id});
                ++exchange.destroyed[base.side];
            }
            worsted[base.unit] += result.loss[one] - result.loss[1 - one];
            if (result.loss[one] > hardestBlow[base.unit]) {
                hardestBlow[base.unit] = result.loss[one];
                battle.units[base.unit].foe = battle[ids[1 - one]].unit;
            }
            // Troops who would run from a charge frighten nobody with their own.
            if (melees[i][one].struckInFlank && base.opponent != ids[1 - one]
                && !battle.is(battle[ids[1 - one]], TroopTrait::Evades))
                battle.units[base.unit].shake(Shock::Flank);
            base.lost += result.loss[one];
            base.opponent = ids[1 - one];
            base.foughtIn = battle.bound;
            exchange.units[base.side] = base.unit;
            exchange.lost[base.side] += result.loss[one];
        }
        const int loser = result.loss[0] > 0 ? 0 : 1;
        battle.note({BattleEvent::Kind::Melee, battle[ids[1 - loser]], battle[ids[loser]], result.loss[loser]});
        if (i + 1 == pairs.size() || regimentsOf(pairs[i + 1]) != regimentsOf(pairs[i]))
            tell(battle, umpire, std::exchange(exchange, {}));
    }
    for (int unit = 0; unit < countOf(worsted); ++unit)
        if (worsted[unit] > 0 && worsted[unit] >= battle.rules().value(TableId::Nerve, "worsted_by"))
            battle.units[unit].shake(Shock::Worsted);
    removeRouted(battle);
    testCommanders(battle, umpire);
    for (const Pair &victory : victories)
        if (!battle[victory.attacker].routed)
            captureGuns(battle, umpire, Base(battle[victory.defender]), Base(battle[victory.attacker]));
    return victories;
}

void followUp(Battle &battle, Base &base, int distance)
{
    const auto open = [&](Square square) { return battle.contains(square) && !battle.baseAt(square); };
    const Square forward = stepOf(base.facing);
    for (; distance > 0 && open(base.at + forward); --distance) {
        Square step = forward;
        for (const int hand : {2, -2, 0}) {
            const Square way = hand == 0 ? forward : forward + stepOf(turned(base.facing, hand));
            if (open(base.at + way) && battle.enemyAt(base.at + way + forward, base.side))
                step = way;
        }
        battle.shift({&base.id, 1}, step, base.facing);
    }
    base.charging = battle.enemyAhead(base) != nullptr;
    battle.units[base.unit].ragged = true;
    battle.note({BattleEvent::Kind::Move, base});
}

} // namespace

Melee meleeBetween(const Battle &battle, const Base &attacker, const Base &defender)
{
    return {fighterOf(battle, attacker, defender), fighterOf(battle, defender, attacker)};
}

void fightMelees(Battle &battle, Umpire &umpire, const std::function<bool(const Base &)> &fightsAgain)
{
    if (std::ranges::none_of(battle.bases, [&](const Base &base) { return !base.routed && battle.enemyAhead(base); }))
        return;
    abandonGuns(battle, umpire);
    std::vector<BaseId> victors = overrunSkirmishers(battle, umpire);
    std::vector<Pair> pairs = pairsInContact(battle);
    std::erase_if(pairs, [&](const Pair &pair) {
        return !isNew(battle, pair) && !fightsAgain(battle[pair.attacker]) && !fightsAgain(battle[pair.defender]);
    });
    for (const Pair &victory : fightRound(battle, umpire, pairs))
        victors.push_back(victory.attacker);
    std::vector<BaseId> pursuers;
    for (const BaseId id : victors) {
        Base &victor = battle[id];
        if (const int distance = victor.routed || battle.inMelee(victor) || std::ranges::count(pursuers, id) > 0
                                     ? 0
                                     : rollFollowUp(*battle.troopTables, umpire, victor.troops, victor.side)) {
            followUp(battle, victor, distance);
            if (pursuers.empty() || battle[pursuers.back()].unit != victor.unit)
                umpire.say(said::followsUp, {.regiment = regimentLabel(battle, victor)});
            pursuers.push_back(victor.id);
        }
    }
    if (!pursuers.empty()) {
        overrunSkirmishers(battle, umpire);
        pairs = pairsInContact(battle);
        std::erase_if(pairs, [&](const Pair &pair) {
            return std::ranges::count(pursuers, pair.attacker) + std::ranges::count(pursuers, pair.defender) == 0;
        });
        fightRound(battle, umpire, pairs);
    }
    fillRanks(battle);

    // A base that has stood a blow on its flank, with nobody ahead, turns to meet it.
    for (Base &base : battle.bases) {
        if (base.routed || base.foughtIn != battle.bound || battle.enemyAhead(base))
            continue;
        for (const Facing way : fourWays) {
            if (const Base *attacker = battle.attackerFrom(base, way); attacker && attacker->id == base.opponent) {
                base.facing = way;
                battle.units[base.unit].ragged = true;
                battle.note({BattleEvent::Kind::Move, base});
            }
        }
    }
}

} // namespace scoutmaster
