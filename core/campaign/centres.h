// Control points, garrisons, and how a centre changes hands.
#pragma once

#include "core/campaign/board/board.h"

namespace scoutmaster {

enum class ControlCause {
    Skirmish,
    Action,
    RangeOpened,
    Battle,
    Occupation,
    Stacks,
    Sweep,
    Forage,
    News,
    Awe,
    Sack,
    Living,
    Event
};
constexpr auto wordsOf(ControlCause)
{
    return words("cause", "skirmish", "action", "range_opened", "battle", "occupation", "stacks", "sweep", "forage",
                 "news", "awe", "sack", "living", "event");
}

/// The centre that gets the points won in a location: the nearest in reach, the first listed on a tie.
CentreId centreWithinReach(const Board &board, LocationId place);
void winControl(Board &board, Umpire &umpire, Side side, LocationId place, int points, ControlCause cause);
/// A fortress or capital changes hands only by force.
inline bool mayDeclare(const CentreSite &site)
{
    return site.kind == CentreKind::Town || site.kind == CentreKind::City;
}
/// Moves a balance, within its limits.
void shiftBalance(Board &board, CentreId id, int points);

/// In every town and city within so many steps. News is none to the one that saw the battle.
void swayCountry(Board &board, Umpire &umpire, Side side, LocationId from, int reach, int points, ControlCause cause);

std::vector<ForceId> shelteringIn(const Board &board, CentreId id);
/// Its own men or the enemy's, who are no part of the player's army.
int menOfThePlace(const Board &board, CentreId id);
/// With those whom an army left, and any army that shelters there.
int garrisonOf(const Board &board, CentreId id);
/// Likewise, but as its own general counts it. Only a rule may ask.
int trueGarrison(const Board &board, CentreId id);
/// Whether soldiers within keep it from declaring.
bool isHeldDown(const Board &board, CentreId id);
/// Whether it could go over to this side now: the other has neither soldiers within it nor an army there.
bool mayTurnTo(const Board &board, Side side, CentreId id);
/// It goes over, with its own garrison.
void declareFor(Board &board, Umpire &umpire, Side side, CentreId id);
/// The same, whatever its loyalty was.
void turnCoat(Board &board, Umpire &umpire, Side side, CentreId id);

/// The men of this side who stand before the centre, in contact or not. A host counts as its estimate.
int menBefore(const Board &board, Side side, CentreId id);
/// Whether that side may besiege or assault it now.
bool mayInvest(const Board &board, Side side, CentreId id);
/// Closes its record.
void endSiege(const Board &board, Siege &siege, SiegeEnd how);
void raiseSiege(const Board &board, Umpire &umpire, Siege &siege);
/// Whoever an army left there.
void loseGarrison(Board &board, CentreId id, Fate fate);
/// It ends any siege in that way.
void capture(Board &board, Umpire &umpire, Side side, CentreId id, SiegeEnd how);

/// How many men another general is taken to have left there, if he has left any.
int menOfAGuard(const Board &board, CentreId id);

} // namespace scoutmaster
