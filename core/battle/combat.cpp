#include "core/battle/combat.h"

#include "core/base/umpire/exactodds.h"

#include <algorithm>

namespace scoutmaster {
namespace {

template <class Test>
bool hasBeside(const Fighter &fighter, Test test)
{
    return !fighter.struckInFlank && std::ranges::any_of(fighter.beside, [&](const std::optional<Troops> &friendly) {
        return friendly && test(*friendly);
    });
}

int ranksBehind(const Fighter &fighter)
{
    return fighter.struckInFlank || fighter.going != Going::Open || !fightsInDepth(fighter.troops) ? 0 : fighter.behind;
}

void addSupport(const TroopTables &troopTables, Modifiers &modifiers, const Fighter &fighter, const Fighter &opponent)
{
    using enum TroopType;
    const auto add = [&](std::string_view name, bool applies) {
        troopTables.rules().modify(modifiers, TableId::Support, name, applies);
    };
    const TroopType type = fighter.troops.type;
    const TroopType his = opponent.troops.type;
    add("steadied", type == Shot && (troopTables[opponent.troops].isMounted() || his == Swordsmen)
                        && hasBeside(fighter, [](const Troops &troops) {
                               return troops.type == Pikes
                                      || (troops.type == Pistols && troops.grade != Grade::Inferior);
                           }));
    add("light_guns", type == Shot && hasBeside(fighter, [](const Troops &troops) {
                          return troops.type == Guns && troops.grade == Grade::Inferior;
                      }));
    add("his_shot", troopTables[fighter.troops].isMounted() && (his == Pikes || his == Pistols || his == Lancers)
                        && hasBeside(opponent, [](const Troops &troops) {
                               return troops.type == Shot || troops.type == Dragoons;
                           }));
    add("second_pikes", type == Pikes && ranksBehind(fighter) >= 1);
    add("his_depth", his == Pikes && ranksBehind(opponent) >= 2);
    add("rear_rank",
        ranksBehind(fighter) >= 1 && (type == Pistols || type == Swordsmen || (type == Shot && his == Shot)));
}

bool isFurious(const TroopTables &troopTables, const Fighter &fighter, const Fighter &opponent)
{
    const TroopFactors &own = troopTables[fighter.troops];
    const TroopFactors &his = troopTables[opponent.troops];
    if (!fighter.charging || opponent.behindWorks || fighter.going == Going::Difficult)
        return false;
    return fighter.troops.grade == Grade::Fast || own.is(TroopTrait::Furious)
           || (own.is(TroopTrait::FuriousVFoot) && his.troopClass == TroopClass::Foot)
           || (own.isMounted() && his.is(TroopTrait::MountedFoot));
}

/// What is fixed before the dice fall.
class MeleeTerms
{
public:
    MeleeTerms(const TroopTables &troopTables, const Melee &melee)
        : m_losses(troopTables.rules()[TableId::MeleeLosses]),
          m_added{meleeModifiers(troopTables, melee[0], melee[1]), meleeModifiers(troopTables, melee[1], melee[0])}
    {
        for (const int i : {0, 1}) {
            m_quality[i] = melee[i].troops.quality;
            m_left[i] = std::max(1, troopTables[melee[i].troops].cohesion - melee[i].lost);
            m_fury[i] = isFurious(troopTables, melee[i], melee[1 - i])
                            ? troopTables.rules().value(TableId::Circumstances, "furious")
                            : 0;
            m_doomed[i] = isOverrunBy(troopTables[melee[i].troops], troopTables[melee[1 - i].troops]);
        }
    }

    const Modifiers &added(int i) const { return m_added[i]; }
    bool needsDice() const { return !m_doomed[0] && !m_doomed[1]; }
    bool furious(int i) const { return m_fury[i] > 0; }

    /// From the two natural dice.
    std::array<int, 2> scoresOf(std::array<int, 2> dice) const
    {
        const auto scoreOf = [&](int i) { return dice[i] + qualityShift(m_quality[i], dice[i]) + m_added[i].sum(); };
        return {scoreOf(0), scoreOf(1)};
    }

    MeleeResult result(std::array<int, 2> dice) const
    {
        const std::array score = scoresOf(dice);
        if (!needsDice())
            return {{}, {m_doomed[0] ? m_left[0] : 0, m_doomed[1] ? m_left[1] : 0}};
        MeleeResult result{score, {}};
        if (score[0] != score[1]) {
            const int loser = score[0] < score[1] ? 0 : 1;
            result.loss[loser] =
                std::min(m_left[loser], m_losses.band(std::abs(score[0] - score[1])).cells.front() + m_fury[1 - loser]);
        }
        return result;
    }

private:
    const Table &m_losses;
    std::array<Modifiers, 2> m_added;
    std::array<Quality, 2> m_quality{};
    std::array<int, 2> m_left{};
    std::array<int, 2> m_fury{};
    std::array<bool, 2> m_doomed{};
};

} // namespace

bool fightsInDepth(const Troops &troops)
{
    return troops.grade != Grade::Fast && (troops.type != TroopType::Swordsmen || troops.grade != Grade::Inferior);
}

bool isOverrunBy(const TroopFactors &troops, const TroopFactors &enemy)
{
    return troops.is(TroopTrait::OpenOrder) && !enemy.is(TroopTrait::OpenOrder);
}

int rollVolley(const TroopTables &troopTables, Umpire &umpire, const Volley &volley)
{
    const Rules &rules = troopTables.rules();
    Roll shot = umpire.roll("shooter", rollerFor(volley.side), {}, {}, volley.names.own);
    shot.modifiers.add(nameOf(volley.shooter.quality), qualityShift(volley.shooter.quality, shot.natural()));
    if (volley.shooters > 1)
        rules.modify(shot.modifiers, TableId::Shooting, "helpers",
                     std::min(volley.shooters - 1, rules.value(TableId::Shooting, "most_helpers")));
    rules.modify(shot.modifiers, TableId::Shooting, "disordered", volley.disordered);
    rules.modify(shot.modifiers, TableId::Shooting, "long_range", volley.longRange);
    rules.modify(shot.modifiers, TableId::Shooting, "loose_order", volley.looseOrder);
    rules.modify(shot.modifiers, TableId::Shooting, "from_saddle", volley.fromSaddle);
    rules.modify(shot.modifiers, TableId::Shooting, "under_strength", volley.underStrength);
    rules.modify(shot.modifiers, TableId::Shooting, "unserved", volley.unserved);
    shot.modifiers.add("formation", volley.formation);
    shot.modifiers.add("mark_for_guns", volley.mark);
    umpire.explain(shot, "shoots", {{"regiment", nameOrType(volley.names.own, volley.shooter)}});

    Roll stand = umpire.roll("target", rollerFor(opposite(volley.side)), {}, {}, volley.names.enemy);
    const int protection = troopTables[volley.shooter].targetProtection;
    stand.modifiers.add("protection", protection < 0 ? troopTables[volley.target].protection : protection);
    rules.modify(stand.modifiers, TableId::Shooting, "cover", volley.cover);

    const Table &losses = rules[TableId::ShootingLosses];
    const TableRow &row = losses.band(shot.total() - stand.total());
    umpire.explain(stand, row.cells.front() == 0 ? "unhurt" : "loses_cohesion",
                   {{"regiment", nameOrType(volley.names.enemy, volley.target)}, {"loss", row.cells.front()}}, &losses,
                   row.name);
    return row.cells.front();
}

Odds volleyOdds(const TroopTables &troopTables, const Volley &volley)
{
    return exactOdds([&](Umpire &umpire) { return rollVolley(troopTables, umpire, volley); });
}

Modifiers meleeModifiers(const TroopTables &troopTables, const Fighter &fighter, const Fighter &opponent)
{
    const Rules &rules = troopTables.rules();
    Modifiers modifiers;
    if (!fighter.struckInFlank)
        modifiers.add("factor", fighter.captured
                                    ? rules.value(TableId::Support, "captured")
                                    : troopTables[fighter.troops]
                                          .factor[static_cast<std::size_t>(troopTables[opponent.troops].troopClass)]);
    addSupport(troopTables, modifiers, fighter, opponent);

    const auto add = [&](std::string_view name, int times) {
        rules.modify(modifiers, TableId::Circumstances, name, times);
    };
    const bool needsRoom =
        troopTables[fighter.troops].isMounted() || troopTables[fighter.troops].is(TroopTrait::CloseOrder);
    add("disordered", fighter.lost > 0);
    if (fighter.overlaps > 0)
        add("overlap", std::min(fighter.overlaps, rules.value(TableId::Circumstances, "most_overlaps")));
    add("commander", fighter.commander);
    add("flank_attack", fighter.strikesFlank);
    add("vantage", fighter.higher || fighter.behindWorks || fighter.holdsCover);

    add("hedged_in", fighter.hedgedIn);
    add("armour", fighter.betterArmoured);
    add("charges_home", fighter.chargesHome);
    add("under_strength", fighter.underStrength);
    add("unserved", fighter.unserved);
    modifiers.add("formation", fighter.formation);
    add("rough_going", needsRoom && fighter.going == Going::Rough);
    add("difficult_going", needsRoom && fighter.going == Going::Difficult);
    return modifiers;
}

MeleeResult rollMelee(const TroopTables &troopTables, Umpire &umpire, const Melee &melee)
{
    const MeleeTerms terms(troopTables, melee);
    if (!terms.needsDice())
        return terms.result({});
    std::array<Roll, 2> rolls;
    for (const int i : {0, 1}) {
        const Fighter &fighter = melee[i];
        rolls[i] = umpire.roll(i == 0 ? "a" : "b", rollerFor(fighter.side), {}, terms.added(i), fighter.name);
        rolls[i].modifiers.add(nameOf(fighter.troops.quality),
                               qualityShift(fighter.troops.quality, rolls[i].natural()));
    }
    const MeleeResult result = terms.result({rolls[0].natural(), rolls[1].natural()});
    const Table &losses = troopTables.rules()[TableId::MeleeLosses];
    for (const int i : {0, 1}) {
        const Argument regiment("regiment", nameOrType(melee[i].name, melee[i].troops));
        if (result.loss[i] == 0)
            umpire.explain(rolls[i], melee[i].struckInFlank ? "unhurt_in_flank" : "unhurt", {regiment});
        else
            umpire.explain(rolls[i],
                           terms.furious(1 - i)     ? "loses_to_fury"
                           : melee[i].struckInFlank ? "loses_in_flank"
                                                    : "loses_cohesion",
                           {regiment, {"loss", result.loss[i]}}, &losses,
                           losses.band(result.score[1 - i] - result.score[i]).name);
    }
    return result;
}

std::array<MeleeResult, 36> meleeOutcomes(const TroopTables &troopTables, const Melee &melee)
{
    const MeleeTerms terms(troopTables, melee);
    std::array<MeleeResult, 36> outcomes;
    // Falls that differ by as much cost the same.
    std::array<std::optional<std::array<int, 2>>, 11> losses;
    for (int fall = 0; fall < countOf(outcomes); ++fall) {
        const std::array dice{fall / 6 + 1, fall % 6 + 1};
        const std::array score = terms.scoresOf(dice);
        auto &loss = losses[score[0] - terms.added(0).sum() - score[1] + terms.added(1).sum() + 5];
        if (!loss)
            loss = terms.result(dice).loss;
        outcomes[fall] = {terms.needsDice() ? score : std::array<int, 2>{}, *loss};
    }
    return outcomes;
}

int rollFollowUp(const TroopTables &troopTables, Umpire &umpire, const Troops &troops, Side side)
{
    const bool follows = troopTables[troops].is(TroopTrait::FollowsUp)
                         || (troopTables[troops].is(TroopTrait::FastFollowUp) && troops.grade == Grade::Fast);
    if (!follows)
        return 0;
    const Table &table = troopTables.rules()[TableId::FollowUp];
    const std::string_view column = troopTables[troops].troopClass == TroopClass::Mounted ? "mounted" : "foot";
    const Roll roll = umpire.roll("follow_up", rollerFor(side), *table.dice);
    return table.cell(umpire.lookUp(roll, table, column), column);
}

} // namespace scoutmaster
