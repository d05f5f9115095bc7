#include "core/campaign/correction.h"

#include "core/base/limits.h"
#include "core/campaign/centres.h"

#include <algorithm>

namespace scoutmaster {
namespace {

bool within(int number, int least, int most)
{
    return number >= least && number <= most;
}

/// Whether what it names is there, and its numbers are in range.
bool isPossible(const Board &board, const Correction &wanted)
{
    const Force *force = board.force(wanted.force);
    const Host *host = board.host(wanted.host);
    const bool onMap = board.map().contains(wanted.place);
    switch (wanted.kind) {
    case CorrectionKind::MoveForce: return force && onMap && force->location != wanted.place;
    case CorrectionKind::MoveHost: return host && onMap && host->location != wanted.place;
    case CorrectionKind::MoveStack: return board.markersAt(wanted.from) > 0 && onMap && wanted.from != wanted.place;
    case CorrectionKind::Markers: return onMap && wanted.number >= 0;
    case CorrectionKind::Men: {
        const Regiment *regiment = force ? findRegiment(force->regiments, RegimentId(wanted.item)) : nullptr;
        return regiment
               && within(wanted.number, 0, std::max(regiment->men, limits::men - board.ownMen() + regiment->men));
    }
    case CorrectionKind::Datum: return host && within(wanted.number, 1, limits::men);
    case CorrectionKind::Report:
        return host && within(wanted.item, 0, countOf(host->batches) - (wanted.count == 0 ? 1 : 0))
               && within(wanted.count, 0, mostReportsInBatch) && within(wanted.number, 1, limits::men);
    case CorrectionKind::Loyalty:
        return board.centreAt(wanted.place)
               && std::abs(wanted.number) <= board.rules->value(TableId::Control, "balance_limit");
    case CorrectionKind::Holder: break;
    }
    return board.centreAt(wanted.place) && within(wanted.number, 0, countOf(allOf<Owner>()) - 1);
}

std::optional<Objection> objectionToMarkers(const Board &board, LocationId place, int markers)
{
    if (board.centreAt(place) || board.anyForceAt(place) || board.hostAt(place))
        return Objection::NoPlaceForMarkers;
    return markers > fullStack ? std::optional(Objection::StackFull) : std::nullopt;
}

std::optional<Objection> objectionToMove(const Board &board, const Correction &wanted)
{
    const LocationId place = wanted.place;
    if (board.markersAt(place) > 0)
        return Objection::StackThere;
    // Scouts and a host can share a location only under an army's protection.
    const bool sheltered = board.fieldArmyAt(place) != nullptr;
    if (wanted.kind == CorrectionKind::MoveForce)
        return board.hostAt(place) && !board.force(wanted.force)->isArmy() && !sheltered
                   ? std::optional(Objection::HostThere)
                   : std::nullopt;
    if (board.hostAt(place))
        return Objection::HostThere;
    const bool scouts = std::ranges::any_of(
        board.forces, [&](const Force &force) { return !force.isArmy() && force.location == place; });
    return scouts && !sheltered ? std::optional(Objection::ScoutsThere) : std::nullopt;
}

} // namespace

std::optional<Objection> objectionTo(const Board &board, const Correction &correction)
{
    if (!isPossible(board, correction))
        return Objection::Impossible;
    // Anything else would show the other general's armies, or belie them.
    if (board.scenario->general && correction.kind != CorrectionKind::Men && correction.kind != CorrectionKind::Loyalty)
        return Objection::TwoGenerals;
    if (board.map().contains(correction.place) && !board.map().passable(correction.place))
        return Objection::Water;
    const auto isTrail = [&](LocationId place) { return board.stackAt(place) && board.stackAt(place)->trailOf; };
    if (isTrail(correction.from) || isTrail(correction.place)
        || (correction.kind == CorrectionKind::MoveHost && board.host(correction.host)->hiding))
        return Objection::Hidden;
    switch (correction.kind) {
    case CorrectionKind::MoveForce:
    case CorrectionKind::MoveHost: return objectionToMove(board, correction);
    case CorrectionKind::MoveStack:
        return objectionToMarkers(board, correction.place,
                                  board.markersAt(correction.from) + board.markersAt(correction.place));
    case CorrectionKind::Markers: return objectionToMarkers(board, correction.place, correction.number);
    case CorrectionKind::Report:
        return correction.count == 0 && board.host(correction.host)->batches.size() == 1
                   ? std::optional(Objection::LastReport)
                   : std::nullopt;
    default: return std::nullopt;
    }
}

} // namespace scoutmaster
