#include "core/campaign/hosts.h"

#include "core/base/arithmetic.h"
#include "core/base/limits.h"
#include "core/campaign/centres.h"
#include "core/campaign/forces.h"
#include "core/campaign/officernames.h"
#include "core/campaign/rival.h"
#include "core/campaign/saidlist.h"
#include "core/contact/groundchanges.h"
#include "core/contact/landscape.h"

#include <algorithm>

namespace scoutmaster {
bool anyHostLeft(const Board &board)
{
    return !board.scenario->general && board.listedHosts() < countOf(board.scenario->hosts);
}

std::vector<const Host *> hostsFromTheList(const Board &board)
{
    std::vector<const Host *> hosts;
    for (const Host &host : board.hosts)
        if (!host.cameByEvent)
            hosts.push_back(&host);
    return hosts;
}

HostListing nextHost(const Board &board)
{
    const HostListing &listing = board.scenario->hosts[board.listedHosts()];
    if (listing.size > 0)
        return listing;
    if (const ArmyListing &army = board.scenario->armies.front(); board.listedHosts() == 0)
        return {General(), std::max(hostSizes.least, 2 * menIn(army.regiments) / 3), {}, army.regiments, {}, {}};
    const Host &first = *hostsFromTheList(board).front();
    return {first.general, first.listedSize, {}, first.regiments, {}, {}};
}

int greatestSize(const Host &host)
{
    std::int64_t greatest = 0;
    int datum = 1;
    for (const IntelligencePoint &point : host.history) {
        // Men that a battle showed it never had are no loss.
        if (point.cause == EstimateChange::Battle)
            greatest = std::min<std::int64_t>(greatest * point.truth / datum, limits::number);
        datum = std::max(1, point.known.datum);
        greatest = std::max<std::int64_t>(greatest, datum);
    }
    return static_cast<int>(greatest);
}

std::optional<Side> lastWinnerAgainst(const Board &board, const Host &host)
{
    const auto last = std::find_if(board.battles.rbegin(), board.battles.rend(),
                                   [&](const PastBattle &battle) { return battle.host == host.id; });
    return last == board.battles.rend() ? std::nullopt : winnerOf(last->outcome);
}

bool isBadlyHurt(const Board &board, const Host &host)
{
    // A general decides that for himself.
    if (board.scenario->general)
        return false;
    const std::optional<Side> winner = lastWinnerAgainst(board, host);
    const int percent = board.rules->value(winner ? board.amendments().beatenHostMendsAt
                                                  : TableEntry{TableId::Objectives, "hurt_percent"});
    return winner != Side::Enemy && host.datum < percentOf(greatestSize(host), percent);
}

void destroy(Host &host)
{
    host.destroyed = true;
    host.contact.reset();
}

bool isInBeing(const Board &board, const Host &host)
{
    const Host *whole = &host;
    // Counted, so that a damaged save cannot lead round in a ring.
    for (int joins = 0; whole->joined && joins < countOf(board.hosts); ++joins)
        whole = &board.hosts[whole->joined.index()];
    return !whole->destroyed;
}

void destroyIfSpent(Board &board, Umpire &umpire, Host &host)
{
    if (board.rival
        || (host.estimate() > 0
            && host.datum >= percentOf(greatestSize(host), board.rules->value(TableId::Recovery, "destroyed_percent"))))
        return;
    destroy(host);
    umpire.say(said::hostDestroyed, {.general = host.general});
}

namespace {

/// A host that is raised again brings back its last general, if he is alive, free and not at the head of another.
General generalFor(Board &board, General listed)
{
    const Scenario &scenario = *board.scenario;
    const int again = scenario.sequel ? countOf(scenario.sequel->raisedAgain) : 0;
    const std::vector<const Host *> come = hostsFromTheList(board);
    const int place = countOf(come) - (countOf(scenario.hosts) - again);
    const Host *former = place >= 0 && scenario.sequel->raisedAgain[place].value < countOf(come)
                             ? come[scenario.sequel->raisedAgain[place].index()]
                             : nullptr;
    const OfficerId id = former ? former->general.id : listed.id;
    if (!id)
        return commission(board, listed);
    const Person *person = personOf(board, id);
    const bool isGone = person && (person->state == OfficerState::Killed || person->state == OfficerState::Taken);
    if (!isGone && std::ranges::none_of(board.hosts, [&](const Host &host) {
            return !host.destroyed && host.general.id == id;
        }))
        return board.officers[id.index()];
    if (board.story)
        listed = {nameForPost(scenario, **board.story, Side::Enemy, listed.name), listed.ability};
    return commission(board, listed);
}

} // namespace

Host &raiseHost(Board &board, LocationId place, int datum)
{
    HostListing listing = nextHost(board);
    listing.general = generalFor(board, listing.general);
    return raiseHost(board, listing, place, datum);
}

Host &raiseHost(Board &board, const HostListing &listing, LocationId place, int datum)
{
    Host &host = board.hosts.emplace_back();
    host.id = HostId(countOf(board.hosts) - 1);
    host.general = listing.general;
    host.foundInMarch = board.march;
    host.listedSize = listing.size;
    host.location = place;
    host.datum = datum;
    host.character.temper = listing.temper;
    host.regiments = listing.regiments;
    return host;
}

int wholeSizeOfNextHost(const Board &board)
{
    return std::max(1, percentOf(nextHost(board).size, board.rules->value(TableId::Approach, "whole_percent")));
}

HostId revealHost(Board &board, Umpire &umpire, LocationId stack, int reports, bool surprised)
{
    const Rules &rules = *board.rules;
    const int unmustered = surprised ? rules.value(TableId::NewHost, "surprised_percent") : 0;
    const int early = board.approach ? std::max(0, board.approach->due - board.month)
                                           * rules.value(TableId::Approach, "still_mustering")
                                     : 0;
    if (early > 0)
        umpire.tell(Side::Own, said::hostMustering, {.percent = early + unmustered});
    else if (unmustered > 0)
        umpire.tell(Side::Own, said::hostSurprised, {.percent = unmustered});
    const int percent = rules.value(TableId::NewHost, "datum_percent")
                        + board.markersAt(stack) * rules.value(TableId::NewHost, "percent_a_marker") - unmustered
                        - early;
    return reportNewHost(board, umpire, stack, std::max(1, percentOf(nextHost(board).size, std::max(1, percent))),
                         reports);
}

void announceHost(Umpire &umpire, const Host &host)
{
    umpire.tell(Side::Own, said::hostRevealed,
                {.general = host.general,
                 .ability = host.general.ability,
                 .place = host.location,
                 .datum = host.datum,
                 .reports = reportsIn(host.batches),
                 .men = host.estimate()});
}

HostId reportNewHost(Board &board, Umpire &umpire, LocationId place, int datum, int reports)
{
    // The roll comes first: the player may be asked for it, and must never be shown a host without reports.
    const Batch batch{reports, rollReportedStrength(*board.rules, umpire, datum)};
    removeStack(board, place);
    Host &host = raiseHost(board, place, datum);
    addReports(board, host, batch);
    announceHost(umpire, host);
    return host.id;
}

void bringOnHost(Board &board, Umpire &umpire, bool byAnEntry)
{
    if (!anyHostLeft(board))
        return;
    if (const auto sendFor = board.amendments().sendForHost) {
        sendFor(board);
        return;
    }
    std::vector<LocationId> places;
    if (byAnEntry) {
        std::ranges::copy_if(board.scenario->markers.entries, std::back_inserter(places),
                             [&](LocationId entry) { return !board.anyForceAt(entry) && !board.hostAt(entry); });
    } else {
        const int largest = std::ranges::max(board.stacks, {}, &Stack::markers).markers;
        for (const Stack &stack : board.stacks)
            if (stack.markers == largest)
                places.push_back(stack.location);
    }
    if (places.empty())
        return;
    const LocationId place = places[umpire.pick("host_place", Roller::Umpire, countOf(places))];
    umpire.tell(Side::Own, said::hostOverdue, {.place = place});
    if (byAnEntry)
        reportNewHost(board, umpire, place, nextHost(board).size, 1);
    else
        revealHost(board, umpire, place, 1);
}

Regiments rollHostOnTheDay(const Board &board, Umpire &umpire, const Host &host, Roller roller)
{
    const ActualStrength actual = rollActualStrength(*board.rules, umpire, host.intelligence(), roller);
    umpire.say(actual.blunder ? said::strengthBlunder : said::strengthKnown,
               {.general = host.general, .men = actual.men, .estimate = host.estimate()});
    return sizedTo(host.regiments, actual.men);
}

void makeCamp(Board &board, Umpire &umpire, const Host &host)
{
    if (board.markersAt(host.location) == 0)
        return;
    umpire.tell(Side::Own, said::markersExplained, {.general = host.general, .place = host.location});
    removeStack(board, host.location);
}

void removeStack(Board &board, LocationId place)
{
    std::erase_if(board.stacks, [place](const Stack &stack) { return stack.location == place; });
}

void diceForField(const Board &board, Umpire &umpire, Host &host)
{
    Setting setting = settingAt(board.map(), host.location);
    if (const CentreId id = board.centreAt(host.location))
        setting.centre = board.centre(id).owner == Owner::Player ? Side::Own : Side::Enemy;
    furnish(*board.rules, umpire, host.contact->ground, setting.terrain);
    layOutLand(*board.rules, umpire, host.contact->ground, setting);
}

bool makeContact(Board &board, Umpire &umpire, Host &host, Range range)
{
    if (!board.fieldArmyAt(host.location))
        return false;
    forEachGeneral(board, [&] { joinForcesAt(board, umpire, host.location, true); });
    if (!host.contact) {
        host.contact.emplace().range = range;
        umpire.say(said::contact, {.general = board.fieldArmyAt(host.location)->general,
                                   .other = host.general,
                                   .place = host.location,
                                   .range = range});
        if (board.scenario->field.ground)
            host.contact->ground = *board.scenario->field.ground;
        else
            diceForField(board, umpire, host);
    }
    return true;
}

void unite(const Board &board, Host &main, Host &other)
{
    Regiments regiments = sizedTo(main.regiments, std::max(main.datum, menInFigure));
    for (const Regiment &regiment : sizedTo(other.regiments, other.datum))
        if (countOf(regiments) < limits::regiments)
            regiments.push_back(regiment);
    for (int i = 0; i < countOf(regiments); ++i)
        regiments[i].id = RegimentId(i);
    main.regiments = std::move(regiments);
    main.tally += other.tally;
    main.wasted += other.wasted;
    main.hurt += other.hurt;
    main.monthsToMend = std::max(main.monthsToMend, other.monthsToMend);
    // Strengths on paper add up, and so do the reports of them.
    main.datum = std::min(main.datum + other.datum, mostInHost);
    main.batches = {{std::min(reportsIn(main.batches), reportsIn(other.batches)),
                     std::min(main.estimate() + other.estimate(), mostReported)}};
    noteIntelligence(board, main, EstimateChange::Draft, {0, other.estimate()});
    destroy(other);
    other.joined = main.id;
}

} // namespace scoutmaster
