#include "core/campaign/chapters/winter/quarters.h"

#include "core/campaign/chapters/war/muster.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/chapters/war/waiting.h"
#include "core/campaign/chapters/winter/saidlist.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/saidlist.h"

namespace scoutmaster {

namespace {

/// With so few months to go, this one among them, the enemy sees the campaign out.
constexpr int monthsWorthTheCold = 2;

bool isSpring(const Board &board)
{
    return board.scenario->has(Chapter::War) && board.month > 0 && board.calendarMonth() == Month::March;
}

bool isOpenForQuarters(const Board &board, Side side, LocationId place)
{
    return board.heldBy(ownerFor(side), place) && !board.centre(board.centreAt(place)).besieger
           && !armyAt(board, opposite(side), place);
}

void springDraft(const Step &step, Column army)
{
    Board &board = step.board;
    const int percent = step.rules.value(TableId::Winter, "spring_draft");
    if (army.force) {
        if (const int men =
                fillRanks(board, *board.force(army.force->id), percentOf(army.men() + gapsIn(*army.force), percent)))
            step.umpire.say(said::springDraft, {.general = army.general(), .men = men});
    } else if (const int men = std::min(roomForDrafts(board, *army.host), percentOf(army.host->listedSize, percent))) {
        swell(board, *board.host(army.host->id), men, reportsIn(army.host->batches), EstimateChange::Draft);
        step.umpire.say(said::springDraft, {.general = army.general(), .men = men});
    }
}

} // namespace

bool isSeasonForQuarters(const Board &board)
{
    const Month month = board.calendarMonth();
    return board.scenario->has(Chapter::War) && isWinter(month) && month != Month::March
           && (month != Month::November || board.monthsLeft() > 1);
}

bool mayWinter(const Board &board, const Force &army)
{
    return isSeasonForQuarters(board) && army.isFieldArmy() && isOpenForQuarters(board, Side::Own, army.location)
           && !(army.wintering && board.waiting);
}

void takeQuarters(const Step &step, Force &army)
{
    if (!std::exchange(army.wintering, true))
        step.umpire.say(said::takesQuarters, {.general = army.general, .place = army.location});
    army.halted = true;
    beginWaiting(step.board);
}

void endLapsedQuarters(Board &board)
{
    for (Force &army : board.forces)
        army.wintering = army.wintering && board.heldBy(Owner::Player, army.location);
    for (Host &host : board.hosts)
        host.wintering = host.wintering && board.heldBy(Owner::Enemy, host.location);
}

LocationId errandOfWinter(const Step &step, const Host &host)
{
    Board &board = step.board;
    if (!isSeasonForQuarters(board) || board.siegeAt(host.location))
        return {};
    if (host.wintering && isOpenForQuarters(board, Side::Enemy, host.location))
        return host.location;
    std::vector<LocationId> places = board.placesHeldBy(Owner::Enemy);
    std::erase_if(places, [&](LocationId place) {
        return !isOpenForQuarters(board, Side::Enemy, place) || (board.hostAt(place) && place != host.location);
    });
    if (places.empty() || board.monthsLeft() <= monthsWorthTheCold)
        return {};

    const Mention general = host.general;
    Roll roll = step.umpire.roll("keeping_the_field", Roller::Enemy);
    roll.modifiers.add("temper", boldness(host.character.temper));
    if (step.umpire.atOrOver(roll, step.rules.value(TableId::Winter, "keeps_field_at"), &step.rules[TableId::Winter],
                             "keeps_field_at")) {
        step.umpire.say(said::keepsTheField, {.general = general});
        return {};
    }
    const std::vector<int> steps = stepsFrom(board.map(), {host.location});
    const LocationId place = std::ranges::min(places, {}, [&](LocationId each) { return steps[each.index()]; });
    board.host(host.id)->wintering = place == host.location;
    step.umpire.say(place == host.location ? said::takesQuarters : said::seeksQuarters,
                    {.general = general, .place = place});
    return place;
}

int markersDue(const Board &board)
{
    const int usual = board.scenario->markersAMonth;
    if (isSpring(board))
        return percentOf(usual, board.rules->value(TableId::Winter, "spring_markers"));
    return isSeasonForQuarters(board) && board.calendarMonth() != Month::November
               ? percentOf(usual, board.rules->value(TableId::Winter, "winter_markers"))
               : usual;
}

void wintering(const Step &step)
{
    for (Force &army : step.board.forces) {
        army.wintering = army.wintering && isOpenForQuarters(step.board, Side::Own, army.location);
        if (const int men =
                army.wintering
                    ? fillRanks(step.board, army,
                                percentOf(gapsIn(army), step.rules.value(TableId::Winter, "quarters_recruits")))
                    : 0)
            step.umpire.say(said::recruits, {.place = army.location, .men = men, .general = army.general});
    }
}

void beatUpQuarters(const Step &step)
{
    Board &board = step.board;
    Host *host = board.host(step.task.host);
    const Column caught = host && host->contact ? armyAt(board, opposite(step.task.side), host->location) : Column();
    if (!caught || !caught.isWintering())
        return;
    const Roll roll = step.umpire.roll("stragglers", rollerFor(caught.side()));
    const int percent = std::min(90, roll.total() * step.rules.value(TableId::Winter, "beaten_up"));
    step.umpire.explain(roll, "fall_out", {{"percent", percent}}, &step.rules[TableId::Winter], "beaten_up");
    step.umpire.say(said::quartersBeatenUp, {.general = armyAt(board, step.task.side, host->location).general(),
                                             .other = caught.general(),
                                             .place = host->location,
                                             .men = shareOf(caught, 100 * percent)});
    host->wintering = false;
    board.fieldArmyAt(host->location)->wintering = false;
    host->contact->range = Range::Close;
    host->contact->surprised = caught.side();
    loseShare(board, step.umpire, caught, 100 * percent, Fate::Straggling);
}

void spring(const Step &step)
{
    Board &board = step.board;
    if (!isSpring(board))
        return;
    step.umpire.say(said::spring);
    for (const Column army : armiesOn(board))
        if (supplyOf(board, army).isSupplied())
            springDraft(step, army);
    for (Force &force : board.forces)
        force.wintering = false;
    for (Host &host : board.hosts) {
        host.wintering = false;
        if (host.destroyed || host.contact || reportsIn(host.batches) == 1)
            continue;
        host.batches = {{1, host.estimate()}};
        noteIntelligence(board, host, EstimateChange::Stale);
        step.umpire.say(said::reportsStale, {.general = host.general, .reports = 1});
    }
}

} // namespace scoutmaster
