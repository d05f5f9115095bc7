#include "core/campaign/searching.h"

#include "core/base/tables/chances.h"
#include "core/base/umpire/exactodds.h"
#include "core/campaign/forces.h"
#include "core/campaign/hiding.h"
#include "core/campaign/hosts.h"
#include "core/campaign/saidlist.h"

#include <algorithm>

namespace scoutmaster {
namespace {

constexpr Dice searchDice{3, 6};

constexpr std::array parties{Searcher::OneSquadron, Searcher::TwoSquadrons, Searcher::ThreeSquadrons};

Searcher partyOf(int squadrons)
{
    return parties[squadrons - 1];
}

/// 0 for an army or a centre.
int squadronsOf(Searcher searcher)
{
    const auto party = std::ranges::find(parties, searcher);
    return party == parties.end() ? 0 : static_cast<int>(party - parties.begin()) + 1;
}

/// No die is needed, since he is either there or not.
void searchTrail(Board &board, Umpire &umpire, Searcher searcher, LocationId stack)
{
    Host &host = *board.host(board.stackAt(stack)->trailOf);
    umpire.noteDiscovery();
    if (host.hiding->truePlace != stack) {
        umpire.tell(Side::Own, said::falseTrail, {.searcher = searcher, .general = host.general, .place = stack});
        removeStack(board, stack);
        supposeLikeliest(board, host);
        return;
    }
    const Batch batch{std::max(1, squadronsOf(searcher)), rollReport(board, umpire, host)};
    regainTouch(board, host);
    addReports(board, host, batch);
    ++board.scouting.finds;
    umpire.tell(Side::Own, said::foundAgain,
                {.searcher = searcher, .general = host.general, .place = stack, .men = host.estimate()});
}

} // namespace

ScreenResult rollScreen(const Rules &rules, Umpire &umpire, const ScreenTest &test)
{
    const Table &table = rules[TableId::Screen];
    Roll roll = umpire.roll("screen", Roller::Own, searchDice);
    rules.modify(roll.modifiers, TableId::Screen, "extra_marker", test.markers - 1);
    rules.modify(roll.modifiers, TableId::Screen, "rough", test.rough);
    rules.modify(roll.modifiers, TableId::Screen, "winter", test.winter);
    rules.modify(roll.modifiers, TableId::Screen, "near_centre", test.nearCentre);
    roll.modifiers.add("weather", test.weather);
    if (roll.natural() >= heavyLossFrom) {
        const std::string_view row = roll.natural() == 17 ? "natural_17" : "natural_18";
        umpire.explain(roll, "heavy_loss", {{"natural", roll.natural()}}, &table, row);
        return {false, true, rules.value(TableId::Screen, row)};
    }
    const std::string_view party = nameOf(partyOf(test.squadrons));
    if (umpire.atOrUnder(roll, rules.value(TableId::Screen, party), &table, party))
        return {true, false, 0};
    return {false, false, rules.value(TableId::Screen, "screened_off")};
}

int searchTarget(const Rules &rules, const Search &search)
{
    const Table &table = rules[TableId::Search];
    return table.cell(table.band(search.markers), nameOf(search.searcher));
}

bool rollSearch(const Rules &rules, Umpire &umpire, const Search &search)
{
    if (!search.hostLeft)
        return false;
    const Table &table = rules[TableId::Search];
    Roll roll = umpire.roll("search", Roller::Own, searchDice);
    rules.modify(roll.modifiers, TableId::NewHost, "earlier_host", search.earlierHosts);
    return umpire.atOrUnder(roll, searchTarget(rules, search), &table, table.band(search.markers).name);
}

ScreenTest screenTestFor(const Board &board, const Force &scouts, LocationId from, LocationId stack)
{
    const auto close = [&](LocationId centre) { return board.map().inOrNextTo(from, centre); };
    return {squadronsIn(scouts),
            std::max(1, board.markersAt(stack)),
            board.isRough(stack),
            isWinter(board.scenario->calendar.monthAt(board.month)),
            std::ranges::any_of(board.placesHeldBy(Owner::Player), close),
            board.weatherEffect("screen_test")};
}

ScreenTest evasionTestFor(const Board &board, const Force &scouts)
{
    return screenTestFor(board, scouts, scouts.location, scouts.location);
}

double chanceOfPassing(const Rules &rules, const ScreenTest &test)
{
    return chanceOf(exactOdds([&](Umpire &umpire) { return rollScreen(rules, umpire, test).maySearch; }), 1);
}

Searcher searcherFor(const Force &force)
{
    return force.isArmy() ? Searcher::Army : partyOf(squadronsIn(force));
}

Searcher searcherFor(CentreKind kind)
{
    return *named<Searcher>(nameOf(kind));
}

Search searchOf(const Board &board, Searcher searcher, LocationId stack)
{
    return {searcher, board.markersAt(stack), board.approach ? 0 : board.listedHosts(), anyHostLeft(board)};
}

HostId searchStack(Board &board, Umpire &umpire, Searcher searcher, LocationId stack)
{
    if (board.amendments().placesForMarker)
        board.cleared.push_back({stack, board.month});
    if (board.stackAt(stack)->raiders) {
        umpire.say(said::raidersCleared, {.searcher = searcher, .place = stack});
        removeStack(board, stack);
        return {};
    }
    ++board.scouting.searches;
    if (board.stackAt(stack)->trailOf) {
        searchTrail(board, umpire, searcher, stack);
        return {};
    }
    const Search search = searchOf(board, searcher, stack);
    const bool found = rollSearch(*board.rules, umpire, search);
    umpire.tell(Side::Own,
                found             ? said::searchFinds
                : search.hostLeft ? said::searchEmpty
                                  : said::searchNoHostLeft,
                {.searcher = searcher, .markers = search.markers, .place = stack});
    board.scouting.finds += found ? 1 : 0;
    board.scouting.hostsFound += found ? 1 : 0;
    if (found && board.approach && squadronsOf(searcher) == 0) {
        umpire.tell(Side::Own, said::hostForewarned);
        return reportNewHost(board, umpire, stack, wholeSizeOfNextHost(board), 1);
    }
    if (found)
        return revealHost(board, umpire, stack, std::max(1, squadronsOf(searcher)),
                          ridesOn(*board.rules, squadronsOf(searcher)));
    removeStack(board, stack);
    return {};
}

bool mayFindByLuck(const Board &board)
{
    return anyHostLeft(board)
           && searchTarget(*board.rules, {})
                      - board.listedHosts() * board.rules->value(TableId::NewHost, "earlier_host")
                  >= searchDice.count;
}

SearchChances chancesOf(const Board &board, Searcher searcher, LocationId stack)
{
    const Search search = searchOf(board, searcher, stack);
    const Stack *markers = board.stackAt(stack);
    const double host =
        markers && markers->trailOf ? chanceOfHiding(board, *markers)
        : markers && markers->raiders
            ? 0
            : chanceOf(
                  exactOdds([&](Umpire &umpire) { return rollSearch(*board.rules, umpire, search); }, Reads::Totals),
                  1);
    return {0, 1 - host, host};
}

SearchChances chancesOf(const Board &board, const Force &force, LocationId from, LocationId stack)
{
    const SearchChances chances = chancesOf(board, searcherFor(force), stack);
    if (force.isArmy())
        return chances;
    const double through = chanceOfPassing(*board.rules, screenTestFor(board, force, from, stack));
    return {1 - through, through * chances.nothing, through * chances.host};
}

} // namespace scoutmaster
