// The armies of two generals: how large they are, and when and where they come on.
#include "core/campaign/chapters/generals/raising.h"
#include "core/campaign/agenda/step.h"
#include "core/campaign/arriving.h"
#include "core/campaign/chapters/generals/saidlist.h"
#include "core/campaign/forces.h"
#include "core/campaign/rival.h"
#include "core/campaign/whereabouts.h"

namespace scoutmaster {

namespace {

/// The first general has all his armies from the start, and the second only his first and any that have a place.
bool comesLater(const Scenario &scenario, int listing)
{
    return listing > 0 && !scenario.armies[listing].location;
}

/// What both know of its size, about which the dice scatter.
int menExpected(const Board &board, int listing)
{
    const int listed = menIn(board.scenario->armies[listing].regiments);
    const char *row = board.scenario->objectives() > 0       ? "defender_percent"
                      : comesLater(*board.scenario, listing) ? "later_percent"
                                                             : "second_percent";
    return board.general() == Side::Own
               ? listed
               : std::max(menInFigure, percentOf(listed, board.rules->value(TableId::Generals, row), menInFigure));
}

/// Nobody types the dice of a muster: with no army yet, there is no game to show him or to save.
int rollSize(const Step &step, int listing)
{
    const Roll roll = step.umpire.roll("army_size", Roller::Program, {2, 6});
    const int percent = 100 + (roll.total() - 7) * step.rules.value(TableId::Generals, "size_a_pip");
    step.umpire.explain(roll, "army_size", {{"percent", percent}}, &step.rules[TableId::Generals], "size_a_pip");
    return std::max(menInFigure, percentOf(menExpected(step.board, listing), percent, menInFigure));
}

int monthsBetweenArmies(const Board &board)
{
    return board.rules->value(TableId::Generals,
                              board.scenario->objectives() > 0 ? "defender_months" : "months_between");
}

int rollMonth(const Step &step, int later)
{
    const int doubt = step.rules.value(TableId::Generals, "months_of_doubt");
    const int due = later * monthsBetweenArmies(step.board);
    return std::clamp(due - doubt + step.umpire.pick("army_month", Roller::Program, 2 * doubt + 1), 1, limits::months);
}

/// One of his entries if any is free, or else the nearest free place to his homes.
LocationId placeToComeOn(const Board &board, Umpire &umpire)
{
    const auto isFree = [&](LocationId place) {
        return board.map().passable(place) && !board.mayHoldHost(place) && !board.stackAt(place)
               && !board.rival->anyForceAt(place) && (!board.centreAt(place) || board.heldBy(Owner::Player, place));
    };
    std::vector<LocationId> places = entriesOf(board, Side::Own);
    if (std::ranges::none_of(places, isFree)) {
        const std::vector<int> steps = stepsFrom(board.map(), homesOf(board, Side::Own));
        places.resize(steps.size());
        std::ranges::generate(places, [next = 0]() mutable { return LocationId(next++); });
        return std::ranges::min(places, {},
                                [&](LocationId place) { return std::pair(!isFree(place), steps[place.index()]); });
    }
    std::erase_if(places, std::not_fn(isFree));
    return places[umpire.pick("host_entry", Roller::Program, countOf(places))];
}

const Force &bringOn(Board &board, Umpire &umpire, int listing, int men)
{
    const ArmyListing &listed = board.scenario->armies[listing];
    const LocationId place = listed.location ? listed.location : placeToComeOn(board, umpire);
    Force &army = raiseForce(board, ForceKind::Army, commission(board, listed.general), place);
    army.regiments = sizedTo(listed.regiments, men);
    for (Regiment &regiment : army.regiments)
        regiment.establishment = regiment.men;
    if (comesLater(*board.scenario, listing))
        board.ledger.enter(Fate::Reinforcements, army.men());
    else
        board.ledger.start += army.men();
    makeKnown(board, army, listed.regiments, menExpected(board, listing));
    return army;
}

void bringOnTheNext(Board &board, Umpire &umpire)
{
    const ComingArmy next = board.toCome.front();
    board.toCome.erase(board.toCome.begin());
    tellOfComing(board, umpire, bringOn(board, umpire, next.listing, next.men));
}

} // namespace

std::vector<ComingArmy> armiesExpected(const Board &his, const Board &mine)
{
    std::vector<ComingArmy> armies;
    for (int listing = 0, later = 0; listing < countOf(his.scenario->armies); ++listing) {
        if (!comesLater(*his.scenario, listing))
            continue;
        const int due = ++later * monthsBetweenArmies(his);
        const auto isHisGeneral = [&](const General &officer) {
            return officer.name == his.scenario->armies[listing].general.name
                   && sideOf(mine, officer.id) == Side::Enemy;
        };
        if (std::ranges::none_of(mine.officers, isHisGeneral))
            armies.push_back({listing, std::max(due, mine.month + 1), menExpected(his, listing)});
    }
    return armies;
}

void raiseArmies(const Step &step)
{
    Board &board = step.board;
    forEachGeneral(board, [&] {
        for (int listing = 0, later = 0; listing < countOf(board.scenario->armies); ++listing) {
            const int men = rollSize(step, listing);
            if (!comesLater(*board.scenario, listing)) {
                const Force &army = bringOn(board, step.umpire, listing, men);
                step.umpire.tell(Side::Own, said::armyMusters,
                                 {.general = army.general, .men = army.men(), .place = army.location});
                continue;
            }
            board.toCome.push_back({listing, rollMonth(step, ++later), men});
            step.umpire.tell(Side::Own,
                             board.toCome.back().month < board.scenario->calendar.months ? said::armyPromised
                                                                                         : said::armyInReserve,
                             {.general = board.scenario->armies[listing].general,
                              .men = men,
                              .month = MonthIndex{board.toCome.back().month}});
        }
        std::ranges::stable_sort(board.toCome, {}, &ComingArmy::month);
        // The second general heard of the first's armies before he had any of his own.
        for (Host &host : board.hosts) {
            IntelligencePoint first = host.history.front();
            first.ownMen = board.ownMen();
            host.history = History(std::vector{first});
        }
    });
}

void armiesCome(const Step &step)
{
    while (!step.board.toCome.empty() && step.board.toCome.front().month <= step.board.month)
        bringOnTheNext(step.board, step.umpire);
}

/// A general who has lost his last army has his next at once.
void hurryTheNextArmy(Board &board, Umpire &umpire)
{
    const auto hasNone = [](const Board &each) {
        return !each.toCome.empty() && std::ranges::none_of(each.forces, &Force::isArmy);
    };
    if (hasNone(board))
        bringOnTheNext(board, umpire);
    if (hasNone(*board.rival))
        onHisSide(board, [&] { bringOnTheNext(board, umpire); });
}

} // namespace scoutmaster
