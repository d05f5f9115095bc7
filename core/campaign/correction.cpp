#include "core/campaign/correction.h"

#include "core/base/limits.h"
#include "core/campaign/centres.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/steps.h"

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

void setMarkers(Board &board, LocationId place, int markers)
{
    removeStack(board, place);
    if (markers > 0)
        board.stacks.push_back({place, markers});
}

void correctPlace(Board &board, Umpire &umpire, Force &force, LocationId place)
{
    const LocationId from = std::exchange(force.location, place);
    force.sheltering = false;
    endContactIfAlone(board, from);
    umpire.say(force.isArmy() ? "umpire_moves" : "umpire_moves_scouts",
               {{"general", force.general.name}, {"from", from}, {"place", place}});
    if (Host *host = board.hostAt(place))
        makeContact(board, umpire, *host);
}

void correctPlace(Board &board, Umpire &umpire, Host &host, LocationId place)
{
    umpire.say("umpire_moves",
               {{"general", host.general.name}, {"from", std::exchange(host.location, place)}, {"place", place}});
    host.contact.reset();
    makeContact(board, umpire, host);
}

/// The ledger takes men added as recruits, and men struck off as lost.
void correctMen(Board &board, Umpire &umpire, Force &force, RegimentId id, int men)
{
    Regiment &regiment = *findRegiment(force.regiments, id);
    umpire.say("umpire_men", {{"regiment", regiment.name}, {"before", regiment.men}, {"after", men}});
    if (men < regiment.men)
        loseMen(board, force, id, regiment.men - men);
    else
        enlist(board, regiment, men - regiment.men);
    regiment.establishment = std::max(regiment.establishment, men);
    disbandIfSpent(board, umpire, force.id);
}

void correctReport(const Board &board, Umpire &umpire, Host &host, const Correction &wanted)
{
    if (wanted.item == countOf(host.batches))
        host.batches.emplace_back();
    const Batch before = std::exchange(host.batches[wanted.item], {wanted.count, wanted.number});
    std::erase_if(host.batches, [](const Batch &batch) { return batch.reports == 0; });
    noteIntelligence(board, host, Sounding::Rescaled);
    const bool struck = wanted.count == 0;
    umpire.say(struck                ? "umpire_strikes_report"
               : before.reports == 0 ? "umpire_adds_report"
                                     : "umpire_report",
               {{"general", host.general.name},
                {"reports", struck ? before.reports : wanted.count},
                {"before", before.strength},
                {"men", wanted.number},
                {"after", host.estimate()}});
}

void correctHolder(Board &board, Umpire &umpire, LocationId place, Owner owner)
{
    Centre &centre = board.centre(board.centreAt(place));
    centre.owner = owner;
    centre.besieger.reset();
    centre.siegeMonths = 0;
    umpire.say("umpire_holder", {{"place", place}, {"owner", owner}});
    for (Force &force : board.forces)
        force.sheltering = force.sheltering && (force.location != place || owner == Owner::Player);
    if (Host *host = board.hostAt(place))
        makeContact(board, umpire, *host);
}

} // namespace

std::optional<Objection> objectionTo(const Board &board, const Correction &correction)
{
    if (!isPossible(board, correction))
        return Objection::Impossible;
    if (correction.kind <= CorrectionKind::Markers && !board.map().passable(correction.place))
        return Objection::Water;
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

void correct(const Step &step)
{
    Board &board = step.board;
    Umpire &umpire = step.umpire;
    if (!step.task.correction || step.state.engagement || objectionTo(board, *step.task.correction))
        return;
    const Correction &wanted = *step.task.correction;
    const LocationId place = wanted.place;
    switch (wanted.kind) {
    case CorrectionKind::MoveForce: correctPlace(board, umpire, *board.force(wanted.force), place); break;
    case CorrectionKind::MoveHost: correctPlace(board, umpire, *board.host(wanted.host), place); break;
    case CorrectionKind::MoveStack:
        umpire.say("umpire_moves_stack",
                   {{"markers", board.markersAt(wanted.from)}, {"from", wanted.from}, {"place", place}});
        setMarkers(board, place, board.markersAt(wanted.from) + board.markersAt(place));
        removeStack(board, wanted.from);
        break;
    case CorrectionKind::Markers:
        umpire.say("umpire_markers", {{"place", place}, {"before", board.markersAt(place)}, {"after", wanted.number}});
        setMarkers(board, place, wanted.number);
        break;
    case CorrectionKind::Men:
        correctMen(board, umpire, *board.force(wanted.force), RegimentId(wanted.item), wanted.number);
        break;
    case CorrectionKind::Datum: {
        Host &host = *board.host(wanted.host);
        umpire.say("umpire_datum", {{"general", host.general.name}, {"before", host.datum}, {"after", wanted.number}});
        rescale(board, host, wanted.number);
        break;
    }
    case CorrectionKind::Report: correctReport(board, umpire, *board.host(wanted.host), wanted); break;
    case CorrectionKind::Loyalty:
        umpire.say("umpire_loyalty",
                   {{"place", place},
                    {"change", std::exchange(board.centre(board.centreAt(place)).balance, wanted.number)},
                    {"balance", wanted.number}});
        break;
    case CorrectionKind::Holder: correctHolder(board, umpire, place, static_cast<Owner>(wanted.number)); break;
    }
}

} // namespace scoutmaster
