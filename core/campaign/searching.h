// The screen test and the search.
#pragma once

#include "core/campaign/board/board.h"

namespace scoutmaster {

struct ScreenTest {
    int squadrons = 1;
    int markers = 1;
    bool rough = false;
    bool winter = false;
    bool nearCentre = false;
    int weather = 0;
};

struct ScreenResult {
    bool maySearch = false;
    bool heavy = false;
    int strengthPointsLost = 0;
};

ScreenResult rollScreen(const Rules &rules, Umpire &umpire, const ScreenTest &test);

enum class Searcher { OneSquadron, TwoSquadrons, ThreeSquadrons, Army, Town, City, Fortress, Capital };
constexpr auto wordsOf(Searcher)
{
    return words("searcher", "1-squadron", "2-squadrons", "3-squadrons", "army", "town", "city", "fortress", "capital");
}

struct Search {
    Searcher searcher = Searcher::Army;
    int markers = 1;
    int earlierHosts = 0;
    bool hostLeft = true;
};

int searchTarget(const Rules &rules, const Search &search);
/// Whether a host is found.
bool rollSearch(const Rules &rules, Umpire &umpire, const Search &search);

/// Whether a party is strong enough to go on after a search that finds nothing.
inline bool ridesOn(const Rules &rules, int squadrons)
{
    return squadrons >= rules.value(TableId::Marching, "riding_on");
}

ScreenTest screenTestFor(const Board &board, const Force &scouts, LocationId from, LocationId stack);
/// As against one marker, in the scouts' own location.
ScreenTest evasionTestFor(const Board &board, const Force &scouts);
/// The exact chance that a screen test costs nothing.
double chanceOfPassing(const Rules &rules, const ScreenTest &test);
Searcher searcherFor(const Force &force);
Searcher searcherFor(CentreKind kind);
Search searchOf(const Board &board, Searcher searcher, LocationId stack);
/// Searches a stack on the map, which becomes a host or goes. Returns the host, if it is a new one.
HostId searchStack(Board &board, Umpire &umpire, Searcher searcher, LocationId stack);

/// Whether an army could find a host behind a single marker, with none on its way.
bool mayFindByLuck(const Board &board);

/// The exact chances of one attempt on a stack. The three add up to 1.
struct SearchChances {
    double screenedOff = 0;
    double nothing = 0;
    double host = 0;
};

SearchChances chancesOf(const Board &board, Searcher searcher, LocationId stack);
SearchChances chancesOf(const Board &board, const Force &force, LocationId from, LocationId stack);

} // namespace scoutmaster
