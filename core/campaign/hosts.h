// The enemy's hosts, and the player's reports on them.
#pragma once

#include "core/campaign/board/board.h"
#include "core/campaign/reports.h"
#include "core/contact/skirmish.h"

namespace scoutmaster {

bool anyHostLeft(const Board &board);
/// Those that have appeared, in the order of the scenario's list.
std::vector<const Host *> hostsFromTheList(const Board &board);
/// A forecast, which may not know it, takes it for another like the first or, before that, like two thirds of the
/// player's army.
HostListing nextHost(const Board &board);

/// Its datum when it was at its strongest, by which its losses are judged.
int greatestSize(const Host &host);
/// Of its latest battle. None if that was drawn, or it has fought none.
std::optional<Side> lastWinnerAgainst(const Board &board, const Host &host);
/// Whether it is too weak to seek or accept a fight. One that lost its last battle takes more mending, and one that
/// won it never is.
bool isBadlyHurt(const Board &board, const Host &host);
void destroy(Host &host);
/// Makes the other a part of the main one.
void unite(const Board &board, Host &main, Host &other);
/// Whether its men are still in the field, under its own general or with a host that it has joined.
bool isInBeing(const Board &board, const Host &host);
/// Takes it off the map if it has fallen below the share of its greatest size that holds together.
void destroyIfSpent(Board &board, Umpire &umpire, Host &host);

/// Puts the scenario's next host on the map, as yet without reports.
Host &raiseHost(Board &board, LocationId place, int datum);
/// Likewise for any, whose general has been commissioned.
Host &raiseHost(Board &board, const HostListing &listing, LocationId place, int datum);
/// With every man in, as it comes if it is on its way and no scouts find it first.
int wholeSizeOfNextHost(const Board &board);
/// Its general, place and first reports.
void announceHost(Umpire &umpire, const Host &host);
/// Turns a stack into the next host, with the finder's reports. One that is `surprised` has not finished mustering.
HostId revealHost(Board &board, Umpire &umpire, LocationId stack, int reports, bool surprised = false);
/// Likewise with this datum, where there need be no stack.
HostId reportNewHost(Board &board, Umpire &umpire, LocationId place, int datum, int reports);

/// The next host: the largest stack becomes it, unless it must come `byAnEntry`.
void bringOnHost(Board &board, Umpire &umpire, bool byAnEntry);
/// Rolls its actual strength, and gives its regiments at that size.
Regiments rollHostOnTheDay(const Board &board, Umpire &umpire, const Host &host, Roller roller);

/// Markers where a host halts were only its own outriders, and go.
void makeCamp(Board &board, Umpire &umpire, const Host &host);
void removeStack(Board &board, LocationId place);

/// A new one, for a host that is in contact.
void diceForField(const Board &board, Umpire &umpire, Host &host);
/// Begins contact if an army stands in the host's location, and says whether they are in contact.
bool makeContact(Board &board, Umpire &umpire, Host &host, Range range = Range::Near);

} // namespace scoutmaster
