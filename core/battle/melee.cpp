#include "core/battle/melee.h"

#include "core/battle/routs.h"

#include <algorithm>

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

Fighter fighterOf(const Battle &battle, const Base &base, const Base &opponent)
{
    const Patch &here = battle.patch(base.at);
    const Patch &there = battle.patch(opponent.at);
    Fighter fighter{.troops = base.troops,
                    .lost = base.lost,
                    .charging = base.charging && base.opponent != opponent.id,
                    .going = std::max(here.going, there.going),
                    .higher = here.hill && !there.hill,
                    .behindWorks = here.works && !there.works,
                    .commander = battle.corps[battle.corpsOf(base)].commander == base.id,
                    .strikesFlank = !isFront(opponent, base.at - opponent.at),
                    .captured = base.captured,
                    .name = battle.regimentName(base),
                    .side = base.side};
    for (const Facing way : fourWays) {
        fighter.struckInFlank =
            fighter.struckInFlank || (battle.attackerFrom(base, way) && !isFront(base, stepOf(way)));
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
            || rank->troops.quality != base.troops.quality)
            break;
    }
    return fighter;
}

/// Each base is in one pair at most, with the enemy to its front first.
std::vector<Pair> pairsInContact(const Battle &battle)
{
    std::vector<Pair> pairs;
    std::vector<bool> paired(battle.bases.size());
    for (const bool frontal : {true, false}) {
        for (const Side side : {battle.active(), opposite(battle.active())}) {
            for (const Base &base : battle.bases) {
                const Base *enemy = base.side != side || base.routed ? nullptr : battle.enemyAhead(base);
                if (!enemy || paired[base.id.index()] || paired[enemy->id.index()]
                    || (frontal && !isFront(*enemy, base.at - enemy->at)))
                    continue;
                paired[base.id.index()] = true;
                paired[enemy->id.index()] = true;
                pairs.push_back({base.id, enemy->id});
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
    if (guns.troops.type != TroopType::Guns || guns.captured || battle.profile(captor).troopClass != TroopClass::Foot)
        return;
    umpire.say("guns_captured", {{"general", battle.generals[captor.side].name}});
    battle.units.push_back({captor.side, battle.corpsOf(captor)});
    Base prize;
    prize.side = captor.side;
    prize.unit = countOf(battle.units) - 1;
    prize.troops = guns.troops;
    prize.at = guns.at;
    prize.facing = captor.facing;
    prize.captured = true;
    battle.add(prize);
}

/// Fights them all at the same moment. Returns the pairs in which a base, given first, destroyed its opponent.
std::vector<Pair> fightRound(Battle &battle, Umpire &umpire, const std::vector<Pair> &pairs)
{
    std::vector<Melee> melees(pairs.size());
    std::ranges::transform(pairs, melees.begin(), [&](const Pair &pair) {
        return meleeBetween(battle, battle[pair.attacker], battle[pair.defender]);
    });
    std::vector<Pair> victories;
    PerSide<int> lost;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const MeleeResult result = rollMelee(*battle.profiles, umpire, melees[i]);
        const std::array<BaseId, 2> ids{pairs[i].attacker, pairs[i].defender};
        for (const int one : {0, 1}) {
            Base &base = battle[ids[one]];
            if (result.loss[one] == battle.cohesionLeft(base))
                victories.push_back({ids[1 - one], base.id});
            base.lost += result.loss[one];
            base.opponent = ids[1 - one];
            base.foughtIn = battle.bound;
            lost[base.side] += result.loss[one];
        }
        const int loser = result.loss[0] > 0 ? 0 : 1;
        battle.note({BattleEvent::Kind::Melee, battle[ids[1 - loser]], battle[ids[loser]], result.loss[loser]});
    }
    const PerSide<int> routed = removeRouted(battle);
    if (!pairs.empty())
        umpire.say(routed.own + routed.enemy == 0 ? "melee" : "melee_routs", {{"melees", countOf(pairs)},
                                                                              {"own", lost.own},
                                                                              {"enemy", lost.enemy},
                                                                              {"own_routed", routed.own},
                                                                              {"enemy_routed", routed.enemy}});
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
    battle.note({BattleEvent::Kind::Move, base});
}

} // namespace

Melee meleeBetween(const Battle &battle, const Base &attacker, const Base &defender)
{
    return {fighterOf(battle, attacker, defender), fighterOf(battle, defender, attacker)};
}

void fightMelees(Battle &battle, Umpire &umpire)
{
    fightMelees(battle, umpire, [&](const Base &base) { return battle.bound - base.foughtIn >= 2; });
}

void fightMelees(Battle &battle, Umpire &umpire, const std::function<bool(const Base &)> &fightsAgain)
{
    std::vector<Pair> pairs = pairsInContact(battle);
    std::erase_if(pairs, [&](const Pair &pair) {
        return !isNew(battle, pair) && !fightsAgain(battle[pair.attacker]) && !fightsAgain(battle[pair.defender]);
    });
    std::vector<BaseId> pursuers;
    for (const Pair &victory : fightRound(battle, umpire, pairs)) {
        Base &victor = battle[victory.attacker];
        if (const int distance = victor.routed || battle.inMelee(victor)
                                     ? 0
                                     : rollFollowUp(*battle.profiles, umpire, victor.troops, victor.side)) {
            followUp(battle, victor, distance);
            pursuers.push_back(victor.id);
        }
    }
    if (!pursuers.empty()) {
        umpire.say("follow_up", {{"bases", countOf(pursuers)}});
        pairs = pairsInContact(battle);
        std::erase_if(pairs, [&](const Pair &pair) {
            return std::ranges::count(pursuers, pair.attacker) + std::ranges::count(pursuers, pair.defender) == 0;
        });
        fightRound(battle, umpire, pairs);
    }
    // A base that has stood a blow on its flank, with nobody ahead, turns to meet it.
    for (Base &base : battle.bases) {
        if (base.routed || base.foughtIn != battle.bound || battle.enemyAhead(base))
            continue;
        for (const Facing way : fourWays) {
            if (const Base *attacker = battle.attackerFrom(base, way); attacker && attacker->id == base.opponent) {
                base.facing = way;
                battle.note({BattleEvent::Kind::Move, base});
            }
        }
    }
}

} // namespace scoutmaster
