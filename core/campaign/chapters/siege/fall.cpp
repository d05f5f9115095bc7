#include "core/campaign/chapters/siege/fall.h"

#include "core/campaign/centres.h"
#include "core/campaign/chapters/siege/saidlist.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"
#include "core/campaign/rival.h"

namespace scoutmaster {

namespace {

void loseFromRegiments(Board &board, Regiments &regiments, int men, Fate fate)
{
    const std::vector<int> shares = shareOut(men, strengthsOf(regiments));
    for (std::size_t i = 0; i < shares.size(); ++i) {
        regiments[i].men -= shares[i];
        regiments[i].lost += shares[i];
    }
    board.ledger.enter(fate, -men);
}

/// With the honours of war, to the nearest army of their side.
void marchOut(Board &board, Umpire &umpire, const Siege &siege)
{
    const LocationId place = placeOf(board, siege);
    for (const ForceId id : shelteringIn(board, siege.centre)) {
        if (canRetreat(board, *board.force(id))) {
            board.force(id)->sheltering = false;
            fallBack(board, umpire, *board.force(id));
        }
    }
    Centre &centre = board.centre(siege.centre);
    Column *army = centre.owner == Owner::Neutral ? nullptr : nearestArmy(board, opposite(siege.besieger), place);
    const int men = menOfThePlace(board, siege.centre);
    if (!army) {
        // With no army to join, the enemy's men make for his next stronghold.
        const std::vector<int> steps = stepsFrom(board.map(), {place});
        std::vector<LocationId> refuges = board.placesHeldBy(Owner::Enemy);
        std::erase(refuges, place);
        if (centre.owner != Owner::Enemy || refuges.empty())
            return;
        const LocationId refuge = std::ranges::min(refuges, {}, [&](LocationId each) { return steps[each.index()]; });
        if (board.siegeWorksAt(refuge))
            return;
        board.centre(board.centreAt(refuge)).garrisonChange += men;
        umpire.say(said::marchesOutToPlace, {.men = men, .place = refuge});
        return;
    }
    umpire.say(said::marchesOut, {.men = men + menIn(centre.garrison), .general = army->general});
    if (army->asForce())
        merge(army->regiments, std::exchange(centre.garrison, {}));
    reinforce(board, *army, men, Fate::Recruits);
}

void sack(const Step &step, const Siege &siege)
{
    const LocationId place = placeOf(step.board, siege);
    const int points = step.rules.value(TableId::Storm, "sack");
    step.umpire.say(said::sacked, {.place = place});
    swayCountry(step.board, step.umpire, opposite(siege.besieger), place,
                step.rules.value(TableId::Storm, "sack_reach"), points, ControlCause::Sack);
}

} // namespace

void loseFromGarrison(Board &board, Umpire &umpire, Siege &siege, int men, Fate fate)
{
    if (isRivals(board, siege.centre)) {
        onHisSide(board, [&] { loseFromGarrison(board, umpire, *board.siegeOf(siege.centre), men, fate); });
        rescale(board, *siege.garrison, siege.garrison->datum - men);
        return;
    }
    Centre &centre = board.centre(siege.centre);
    const std::vector<ForceId> armies = shelteringIn(board, siege.centre);
    std::vector<int> parts{menOfThePlace(board, siege.centre), menIn(centre.garrison)};
    for (const ForceId army : armies)
        parts.push_back(board.force(army)->men());
    men = std::min(men, garrisonOf(board, siege.centre));
    if (men == 0)
        return;
    const std::vector<int> shares = shareOut(men, parts);
    siege.lost[opposite(siege.besieger)] += men;
    centre.garrisonChange -= shares[0];
    loseFromRegiments(board, centre.garrison, shares[1], fate);
    for (std::size_t i = 0; i < armies.size(); ++i) {
        loseMenThroughout(board, *board.force(armies[i]), shares[2 + i], fate);
        disbandIfSpent(board, umpire, armies[i]);
    }
    if (siege.garrison)
        rescale(board, *siege.garrison, board.rival ? siege.garrison->datum - men : garrisonOf(board, siege.centre));
}

void loseFromBesiegers(Board &board, Umpire &umpire, Siege &siege, int men, Fate fate)
{
    Column &army = *besiegersOf(board, siege);
    men = std::min(men, army.men());
    siege.lost[siege.besieger] += men;
    loseInAction(board, umpire, army, men, fate);
}

int countGarrison(Board &board, Umpire &umpire, Siege &siege)
{
    if (!siege.garrison)
        return garrisonOf(board, siege.centre);
    Estimate &garrison = *siege.garrison;
    const int men = board.rival ? trueGarrison(board, siege.centre)
                                : rollActualStrength(*board.rules, umpire, garrison.intelligence()).men;
    umpire.say(said::garrisonCounted, {.place = placeOf(board, siege), .men = men, .estimate = garrison.estimate()});
    board.centre(siege.centre).garrisonChange += men - trueGarrison(board, siege.centre);
    garrison.datum = men;
    garrison.batches = {{board.rules->value(TableId::Recovery, "battle_reports"), men}};
    noteIntelligence(board, garrison, EstimateChange::Battle, {}, men);
    return men;
}

void takePlace(const Step &step, Siege &siege, SiegeEnd how)
{
    Board &board = step.board;
    if (how != SiegeEnd::Stormed && garrisonOf(board, siege.centre) > 0)
        countGarrison(board, step.umpire, siege);
    if (how == SiegeEnd::OnTerms && isRivals(board, siege.centre))
        onHisSide(board, [&] { marchOut(board, step.umpire, *board.siegeOf(siege.centre)); });
    else if (how == SiegeEnd::OnTerms)
        marchOut(board, step.umpire, siege);
    capture(board, step.umpire, siege.besieger, siege.centre, how);
    if (how == SiegeEnd::Stormed)
        sack(step, siege);
    step.afterSiege(siege.besieger, siege.centre);

    // The weeks that it has saved are time to march.
    if (Force *army = siege.besieger == Side::Own && board.phase == Phase::OwnTurn
                          ? board.fieldArmyAt(placeOf(board, siege))
                          : nullptr) {
        army->points =
            std::min(army->points, army->general.ability * siege.weeksLeft / std::max(1, weeksInTurn(board)));
        army->marched = true;
        army->halted = army->points == 0;
        // A siege that was pressed after the orders had ended opens them again.
        std::vector<Task> &agenda = step.state.agenda;
        if (!army->halted && std::ranges::count(agenda, TaskKind::Orders, &Task::kind) == 0)
            if (const auto next = std::ranges::find(agenda, TaskKind::OwnContacts, &Task::kind); next != agenda.end())
                agenda.insert(next, {.kind = TaskKind::Orders, .general = board.general()});
    }
}

void closeLapsedSieges(Board &board, Umpire &umpire)
{
    for (Siege &siege : board.sieges) {
        if (siege.end)
            continue;
        if (board.centre(siege.centre).owner == ownerFor(siege.besieger))
            endSiege(board, siege, SiegeEnd::Declared);
        else if (!besiegersOf(board, siege))
            raiseSiege(board, umpire, siege);
    }
}

} // namespace scoutmaster
