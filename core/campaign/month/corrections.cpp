// The umpire's corrections, carried out.
#include "core/campaign/agenda/step.h"
#include "core/campaign/centres.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/saidlist.h"

namespace scoutmaster {
namespace {

void setMarkers(Board &board, LocationId place, int markers, LocationId like)
{
    const bool raiders = board.stackAt(like) && board.stackAt(like)->raiders;
    removeStack(board, place);
    if (markers > 0)
        board.stacks.push_back({place, markers, raiders});
}

void correctPlace(Board &board, Umpire &umpire, Force &force, LocationId place)
{
    const LocationId from = std::exchange(force.location, place);
    force.sheltering = false;
    force.wintering = false;
    endContactIfAlone(board, from);
    umpire.say(force.isArmy() ? said::umpireMoves : said::umpireMovesScouts,
               {.general = force.general, .from = from, .place = place});
    if (Host *host = board.hostAt(place))
        makeContact(board, umpire, *host);
}

void correctPlace(Board &board, Umpire &umpire, Host &host, LocationId place)
{
    umpire.say(said::umpireMoves,
               {.general = host.general, .from = std::exchange(host.location, place), .place = place});
    host.contact.reset();
    host.wintering = false;
    makeContact(board, umpire, host);
}

/// The ledger takes men added as recruits, and men struck off as lost.
void correctMen(Board &board, Umpire &umpire, Force &force, RegimentId id, int men)
{
    Regiment &regiment = *findRegiment(force.regiments, id);
    umpire.say(said::umpireMen, {.regiment = regiment.name, .before = regiment.men, .after = men});
    if (men < regiment.men)
        loseMen(board, force, id, regiment.men - men, Fate::StruckOff);
    else
        enlist(board, regiment, men - regiment.men, Fate::Added);
    regiment.establishment = std::max(regiment.establishment, men);
    disbandIfSpent(board, umpire, force.id);
}

void correctReport(const Board &board, Umpire &umpire, Host &host, const Correction &wanted)
{
    if (wanted.item == countOf(host.batches))
        host.batches.emplace_back();
    const Batch before = std::exchange(host.batches[wanted.item], {wanted.count, wanted.number});
    std::erase_if(host.batches, [](const Batch &batch) { return batch.reports == 0; });
    noteIntelligence(board, host, EstimateChange::Rescaled);
    const bool struck = wanted.count == 0;
    umpire.say(struck                ? said::umpireStrikesReport
               : before.reports == 0 ? said::umpireAddsReport
                                     : said::umpireReport,
               {.general = host.general,
                .reports = struck ? before.reports : wanted.count,
                .before = before.strength,
                .men = wanted.number,
                .after = host.estimate()});
}

void correctHolder(Board &board, Umpire &umpire, LocationId place, Owner owner)
{
    Centre &centre = board.centre(board.centreAt(place));
    if (std::exchange(centre.owner, owner) != owner)
        loseGarrison(board, board.centreAt(place), Fate::StruckOff);
    umpire.say(said::umpireHolder, {.place = place, .owner = owner});
    if (Siege *siege = board.siegeOf(board.centreAt(place)); siege && owner != ownerFor(siege->besieger))
        raiseSiege(board, umpire, *siege);
    for (Force &force : board.forces)
        force.sheltering = force.sheltering && (force.location != place || owner == Owner::Player);
    if (Host *host = board.hostAt(place))
        makeContact(board, umpire, *host);
}

} // namespace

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
        umpire.say(said::umpireMovesStack,
                   {.markers = board.markersAt(wanted.from), .from = wanted.from, .place = place});
        setMarkers(board, place, board.markersAt(wanted.from) + board.markersAt(place), wanted.from);
        removeStack(board, wanted.from);
        break;
    case CorrectionKind::Markers:
        umpire.say(said::umpireMarkers, {.place = place, .before = board.markersAt(place), .after = wanted.number});
        setMarkers(board, place, wanted.number, place);
        break;
    case CorrectionKind::Men:
        correctMen(board, umpire, *board.force(wanted.force), RegimentId(wanted.item), wanted.number);
        break;
    case CorrectionKind::Datum: {
        Host &host = *board.host(wanted.host);
        umpire.say(said::umpireDatum, {.general = host.general, .before = host.datum, .after = wanted.number});
        rescale(board, host, wanted.number);
        break;
    }
    case CorrectionKind::Report: correctReport(board, umpire, *board.host(wanted.host), wanted); break;
    case CorrectionKind::Loyalty:
        umpire.say(said::umpireLoyalty,
                   {.place = place,
                    .change = std::exchange(board.centre(board.centreAt(place)).balance, wanted.number),
                    .balance = wanted.number});
        break;
    case CorrectionKind::Holder: correctHolder(board, umpire, place, static_cast<Owner>(wanted.number)); break;
    }
}

} // namespace scoutmaster
