#include "core/campaign/chapters/siege/siege.h"

#include "core/base/umpire/exactodds.h"
#include "core/campaign/agenda/step.h"
#include "core/campaign/centres.h"
#include "core/campaign/whereabouts.h"

#include <ranges>
#include <set>

namespace scoutmaster {

namespace {

int strongholdCell(const Board &board, CentreId id, std::string_view column)
{
    return (*board.rules)[TableId::Strongholds].cell(nameOf(board.site(id).kind), column);
}

int besiegersRung(const Board &board, const Siege &siege, int garrison)
{
    return rungAgainstWalls(board, besiegersOf(board, siege)->men(), siege.centre, garrison);
}

void addBreach(Modifiers &modifiers, const Board &board, const Siege &siege, TableId table)
{
    const Breach breach = breachOf(board, siege);
    board.rules->modify(modifiers, table, breach == Breach::Shaken ? "walls_shaken" : "breach", breach != Breach::None);
}

/// This month or last, within the reach of a relief. A host's later victory or defeat undoes its earlier one.
bool wasReliefBeaten(const Board &board, const Siege &siege)
{
    std::vector<int> steps;
    std::set<HostId> settled;
    for (const PastBattle &battle : std::views::reverse(board.battles)) {
        if (battle.month + 1 < board.month)
            break;
        const std::optional<Side> winner = winnerOf(battle.outcome);
        if (!winner || !settled.insert(battle.host).second || winner != siege.besieger)
            continue;
        if (steps.empty())
            steps = stepsFrom(board.map(), {placeOf(board, siege)}, board.rules->value(TableId::Siege, "relief_reach"));
        if (steps[battle.place.index()] != unreachable)
            return true;
    }
    return false;
}

Modifiers stormModifiers(const Board &board, const Siege &siege, int garrison)
{
    Modifiers modifiers;
    modifiers.add("odds", besiegersRung(board, siege, garrison));
    addBreach(modifiers, board, siege, TableId::Storm);
    if (breachOf(board, siege) != Breach::Practicable)
        addUnbreachedWalls(modifiers, board, siege.centre, garrison, TableId::Storm);
    return modifiers;
}

bool rollAgainstWalls(const Rules &rules, Umpire &umpire, Side side, const Modifiers &modifiers)
{
    return umpire.atOrOver(umpire.roll("storm", rollerFor(side), {2, 6}, modifiers),
                           rules.value(TableId::Storm, "carried_at"), &rules[TableId::Storm], "carried_at");
}

} // namespace

LocationId placeOf(const Board &board, const Siege &siege)
{
    return board.site(siege.centre).location;
}

CentreId centreBefore(const Board &board, const Column &column)
{
    // Of two armies that have yet to join, the first acts for both.
    const CentreId id = board.centreAt(column.location);
    return id && board.armyAt(column.side, column.location) == &column && mayInvest(board, column.side, id)
               ? id
               : CentreId();
}

bool mayBesiege(const Board &board, const Column &column)
{
    const CentreId id = centreBefore(board, column);
    return id
           && (board.scenario->has(Chapter::Sieges) ? column.asHost() || !board.centre(id).assaulted
                                                    : !board.siegeOf(id));
}

void sitDownBefore(const Step &step, Column &column)
{
    column.halted = true;
    step.schedule(When::OnInvesting, {.side = column.side, .centre = step.board.centreAt(column.location)});
}

Column *besiegersOf(Board &board, const Siege &siege)
{
    return board.armyAt(siege.besieger, placeOf(board, siege));
}

const Column *besiegersOf(const Board &board, const Siege &siege)
{
    return board.armyAt(siege.besieger, placeOf(board, siege));
}

bool playerGoverns(const Board &board, const Siege &siege)
{
    return siege.besieger == Side::Enemy && board.centre(siege.centre).owner == Owner::Player;
}

int menWithin(const Board &board, const Siege &siege)
{
    return siege.garrison ? siege.garrison->estimate() : garrisonOf(board, siege.centre);
}

int rungAgainstWalls(const Board &board, int men, CentreId id, int garrison)
{
    return ladderRung(men, std::int64_t{garrison}
                               * (*board.rules)[TableId::Centres].cell(nameOf(board.site(id).kind), "walls"));
}

int wallsOf(const Board &board, CentreId id)
{
    return board.site(id).walls > 0 ? board.site(id).walls : strongholdCell(board, id, "stonework");
}

int victualsOf(const Board &board, CentreId id)
{
    return board.site(id).victuals > 0 ? board.site(id).victuals : strongholdCell(board, id, "victuals");
}

Breach breachOf(const Board &board, const Siege &siege)
{
    const int walls = wallsOf(board, siege.centre);
    return siege.damage >= walls ? Breach::Practicable : 2 * siege.damage >= walls ? Breach::Shaken : Breach::None;
}

bool isShortOfVictuals(const Board &board, const Siege &siege)
{
    return !board.isFedBySea(siege.centre) && siege.victuals <= board.rules->value(TableId::Summons, "short_at");
}

const Column *reliefOf(const Board &board, const Siege &siege)
{
    if (board.centre(siege.centre).owner == Owner::Neutral || wasReliefBeaten(board, siege))
        return {};
    return nearestArmy(board, opposite(siege.besieger), placeOf(board, siege),
                       board.rules->value(TableId::Siege, "relief_reach"));
}

int weeksInTurn(const Board &board)
{
    return board.shareOfMonth(board.rules->value(TableId::Siege, "weeks_a_month"));
}

int weeksInHand(const Board &board, const Column &army)
{
    const int weeks = weeksInTurn(board);
    // A forced march makes no turn longer.
    const int points = army.points - (army.forced ? board.rules->value(TableId::FallingOn, "forced_points") : 0);
    return std::clamp(roundedUp(weeks * std::max(0, points), army.general.ability), std::min(1, weeks), weeks);
}

int menForTheLines(const Board &board, const Siege &siege)
{
    return std::min(
        besiegersOf(board, siege)->men() / 2,
        percentOf(menWithin(board, siege), board.rules->value(TableId::Siege, "lines_percent"), menInFigure));
}

int weightOfGuns(const Rules &rules, const Column &army)
{
    int weight = 0;
    for (const Regiment &regiment :
         army.asHost() ? sizedTo(army.regiments, std::max(menInFigure, army.men())) : army.regiments) {
        if (regiment.men == 0 || !has(rules, regiment.troops.type, TroopTrait::Artillery))
            continue;
        const Grade grade = regiment.troops.grade;
        weight += basesFor(rules, regiment.troops.type, regiment.men)
                  * rules.value(TableId::Siege, grade == Grade::Superior   ? "heavy_gun"
                                                : grade == Grade::Ordinary ? "field_gun"
                                                                           : "light_gun");
    }
    return weight;
}

bool mayDo(const Board &board, const Siege &siege, SiegeWork work)
{
    const Column &army = *besiegersOf(board, siege);
    return work != SiegeWork::Batter
           || (breachOf(board, siege) != Breach::Practicable && weightOfGuns(*board.rules, army) > 0
               && board.amendments().isFed(board, army));
}

int rollBattery(const Board &board, Umpire &umpire, const Siege &siege)
{
    const Rules &rules = *board.rules;
    const Table &table = rules[TableId::Battery];
    Modifiers modifiers = besiegersOf(board, siege)->general.traits.modifiers(rules, {OfficerTrait::Engineer});
    modifiers.add("weight_of_guns", std::min(rules.value(TableId::Siege, "most_pips"),
                                             weightOfGuns(rules, *besiegersOf(board, siege))
                                                 / std::max(1, rules.value(TableId::Siege, "weight_a_pip"))));
    return umpire.lookUp(umpire.roll("battery", rollerFor(siege.besieger), *table.dice, modifiers), table)
        .cells.front();
}

const TableRow &rollBlockade(const Rules &rules, Umpire &umpire)
{
    const Table &table = rules[TableId::Blockade];
    return umpire.lookUp(umpire.roll("blockade", Roller::Umpire, *table.dice), table);
}

Modifiers summonsModifiers(const Board &board, const Siege &siege, bool generous)
{
    const Rules &rules = *board.rules;
    Modifiers modifiers = besiegersOf(board, siege)->general.traits.modifiers(rules, {OfficerTrait::Persuasive});
    if (const Person *governor = governorOf(board, siege.centre))
        modifiers = governor->traits.modifiers(rules, {OfficerTrait::Stubborn, OfficerTrait::Venal}, modifiers);
    modifiers.add("odds", besiegersRung(board, siege, menWithin(board, siege)));
    modifiers.add("pride", strongholdCell(board, siege.centre, "pride"));
    addBreach(modifiers, board, siege, TableId::Summons);
    rules.modify(modifiers, TableId::Summons, "generous", generous);
    rules.modify(modifiers, TableId::Summons, "victuals_short", isShortOfVictuals(board, siege));
    rules.modify(modifiers, TableId::Summons, "open_to_the_sea", board.isFedBySea(siege.centre));
    rules.modify(modifiers, TableId::Summons, "hope_of_relief", reliefOf(board, siege) != nullptr);
    rules.modify(modifiers, TableId::Summons, "relief_beaten", wasReliefBeaten(board, siege));
    rules.modify(modifiers, TableId::Summons, "refusal", siege.refusals);
    if (const Column *army = besiegersOf(board, siege); board.amendments().livesOffTheCountry(*army))
        modifiers.add("repute", rules[TableId::Living].cell(nameOf(army->living), "repute"));
    rules.modify(modifiers, TableId::Summons, "townsmen",
                 signFor(siege.besieger) * board.centre(siege.centre).balance
                     / rules.value(TableId::Control, "declares_at"));
    return modifiers;
}

bool rollSummons(const Rules &rules, Umpire &umpire, Roller roller, Modifiers modifiers, std::optional<Temper> &temper)
{
    if (const Table &table = rules[TableId::Governor]; !temper)
        temper = table.word<Temper>(umpire.lookUp(umpire.roll("governor", roller, *table.dice), table), "temper");
    modifiers.add("temper", -boldness(temper));
    return umpire.atOrOver(umpire.roll("summons", roller, {2, 6}, modifiers),
                           rules.value(TableId::Summons, "yields_at"), &rules[TableId::Summons], "yields_at");
}

void addUnbreachedWalls(Modifiers &modifiers, const Board &board, CentreId id, int garrison, TableId table)
{
    const CentreKind kind = board.site(id).kind;
    board.rules->modify(modifiers, table, kind == CentreKind::Fortress ? "unbreached_fortress" : "unbreached_city",
                        kind != CentreKind::Town);
    board.rules->modify(modifiers, table, "walls_unmanned", garrison < board.rules->value(table, "unmanned_under"));
}

bool rollStorm(const Board &board, Umpire &umpire, const Siege &siege, int garrison)
{
    return rollAgainstWalls(*board.rules, umpire, siege.besieger, stormModifiers(board, siege, garrison));
}

int costOfStorm(const Board &board, const Siege &siege, int garrison, bool carried)
{
    const Rules &rules = *board.rules;
    int men = percentOf(garrison, rules.value(TableId::Storm, carried ? "cost_carried" : "cost_repulsed"));
    if (breachOf(board, siege) == Breach::Practicable)
        men = percentOf(men, rules.value(TableId::Storm, "cost_by_breach"));
    return std::min(men, percentOf(besiegersOf(board, siege)->men(), rules.value(TableId::Storm, "most_lost")));
}

bool rollSally(const Board &board, Umpire &umpire, const Siege &siege)
{
    Roll roll = umpire.roll("sally", rollerFor(opposite(siege.besieger)), {2, 6});
    roll.modifiers.add("odds", -besiegersRung(board, siege, menWithin(board, siege)));
    return umpire.atOrOver(roll, board.rules->value(TableId::Sally, "succeeds_at"), &(*board.rules)[TableId::Sally],
                           "succeeds_at");
}

Odds batteryOdds(const Board &board, const Siege &siege)
{
    return exactOdds([&](Umpire &umpire) { return rollBattery(board, umpire, siege); });
}

Odds blockadeOdds(const Rules &rules)
{
    return exactOdds(
        [&](Umpire &umpire) { return rules[TableId::Blockade].cell(rollBlockade(rules, umpire), "victuals_eaten"); });
}

double summonsChance(const Board &board, const Siege &siege, bool generous)
{
    const Modifiers modifiers = summonsModifiers(board, siege, generous);
    return chanceOf(exactOdds(
                        [&](Umpire &umpire) {
                            std::optional<Temper> temper = siege.temper;
                            return rollSummons(*board.rules, umpire, Roller::Umpire, modifiers, temper);
                        },
                        Reads::Totals),
                    1);
}

double sallyChance(const Board &board, const Siege &siege)
{
    return chanceOf(exactOdds([&](Umpire &umpire) { return rollSally(board, umpire, siege); }, Reads::Totals), 1);
}

StormOdds stormOdds(const Board &board, const Siege &siege, int garrison)
{
    const Modifiers modifiers = stormModifiers(board, siege, garrison);
    const double carried = chanceOf(
        exactOdds([&](Umpire &umpire) { return rollAgainstWalls(*board.rules, umpire, siege.besieger, modifiers); },
                  Reads::Totals),
        1);
    return {carried, carried * costOfStorm(board, siege, garrison, true)
                         + (1 - carried) * costOfStorm(board, siege, garrison, false)};
}

StormOdds stormOdds(const Board &board, const Siege &siege)
{
    if (!siege.garrison)
        return stormOdds(board, siege, menWithin(board, siege));
    StormOdds all;
    for (const auto &[men, chance] : actualStrengthOdds(*board.rules, siege.garrison->intelligence())) {
        const StormOdds these = stormOdds(board, siege, men);
        all.carried += chance * these.carried;
        all.meanLoss += chance * these.meanLoss;
    }
    return all;
}

} // namespace scoutmaster
