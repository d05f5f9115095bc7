#include "core/campaign/drafting/problems.h"

#include "core/base/limits.h"

#include <algorithm>
#include <set>

namespace scoutmaster {
namespace {

/// Until there is an army, nothing counts as out of its reach.
std::vector<int> stepsFromArmies(const Scenario &scenario)
{
    std::vector<LocationId> camps;
    camps.reserve(scenario.armies.size());
    for (const ArmyListing &army : scenario.armies)
        camps.push_back(army.location);
    return camps.empty() ? std::vector<int>(scenario.map.locations.size()) : stepsFrom(scenario.map, camps);
}

/// Calls `visit` with the concern, the index and the place of everything that stands on the map.
void visitPlaced(const Scenario &scenario, const auto &visit)
{
    const auto visitAll = [&](Concern concern, const auto &things) {
        for (int i = 0; i < countOf(things); ++i)
            if (things[i].location)
                visit(concern, i, things[i].location);
    };
    visitAll(Concern::Centre, scenario.centres);
    visitAll(Concern::Army, scenario.armies);
    visitAll(Concern::Host, scenario.hosts);
    visitAll(Concern::Markers, scenario.markers.stacks);
    for (int i = 0; i < countOf(scenario.markers.entries); ++i)
        visit(Concern::Entry, i, scenario.markers.entries[i]);
}

void findFaultsOfPlace(const Scenario &scenario, std::vector<Problem> &faults)
{
    std::set<LocationId> taken;
    std::set<LocationId> hosts;
    visitPlaced(scenario, [&](Concern concern, int index, LocationId place) {
        const auto add = [&](Phrase phrase) {
            faults.push_back({InputError(phrase, {{"place", scenario.map.label(place)}}), concern, index, place});
        };
        if (!scenario.map.passable(place))
            add(Phrase("{place} is water, so nothing can stand there."));
        if (concern == Concern::Host && !hosts.insert(place).second)
            add(Phrase("Two hosts cannot both start at {place}."));
        if (concern == Concern::Markers && taken.contains(place))
            add(Phrase("Markers cannot start at {place}, which has a centre, an army or a host."));
        taken.insert(place);
    });
}

void findFaultsOfArmies(const Scenario &scenario, std::vector<Problem> &faults)
{
    if (scenario.armies.empty())
        faults.push_back({InputError(Phrase("You have no army on the map.")), Concern::Army});
    int regiments = 0;
    std::int64_t men = 0;
    for (int i = 0; i < countOf(scenario.armies); ++i) {
        const ArmyListing &army = scenario.armies[i];
        regiments += countOf(army.regiments);
        men += menIn(army.regiments);
        if (army.regiments.empty()) {
            faults.push_back(
                {InputError(Phrase("The army of {general} has no regiments."), {{"general", army.general.name}}),
                 Concern::Regiments, i});
        } else if (regiments > limits::regiments || men > limits::men) {
            faults.push_back(
                {InputError(Phrase("The armies together may have {regiments_limit} regiments and {limit} men at most."),
                            {{"regiments_limit", limits::regiments}, {"limit", limits::men}}),
                 Concern::Regiments, i});
            return;
        }
    }
}

void findFaultsOfHosts(const Scenario &scenario, std::vector<Problem> &faults)
{
    if (scenario.hosts.empty())
        faults.push_back({InputError(Phrase("The enemy has no host.")), Concern::Host});
    for (int i = 0; i < countOf(scenario.hosts); ++i) {
        const HostListing &host = scenario.hosts[i];
        const auto add = [&](Phrase phrase) {
            faults.push_back(
                {InputError(phrase, {{"general", host.general.name}, {"limit", limits::men}}), Concern::Host, i});
        };
        if (host.regiments.empty())
            add(Phrase("The host of {general} has no regiments."));
        if (menIn(host.regiments) > limits::men)
            add(Phrase("The regiments of {general} may have {limit} men at most."));
        if (host.location && i > 0 && !scenario.hosts[i - 1].location)
            add(Phrase("Hosts that start on the map must be listed first."));
    }
}

/// Throws InputError.
void checkTales(const EventCard &event)
{
    checkedTale(event.upshot.text, "text");
    for (const EventChoice &choice : event.choices) {
        checkedTale(choice.label, "label");
        checkedTale(choice.won.text, "won");
        if (choice.needs > 0)
            checkedTale(choice.lost.text, "lost");
    }
}

void findFaultsOfEvents(const Scenario &scenario, std::vector<Problem> &faults)
{
    for (int i = 0; i < countOf(scenario.events); ++i) {
        const EventCard &event = scenario.events[i];
        const auto add = [&](Phrase phrase, std::string_view text = {}) {
            faults.push_back({InputError(phrase, {{"title", event.title}, {"text", text}, {"limit", limits::men}}),
                              Concern::Event, i});
        };
        try {
            checkTales(event);
        } catch (const InputError &error) {
            if (const Value *gap = error.message().find("text"))
                add(Phrase("The event “{title}” has “{text}” in braces, which stands for nothing."), gap->text);
            else
                add(Phrase("A text of the event “{title}” is missing, or too long."));
        }
        if (event.place ? !scenario.map.passable(event.place) : event.army.has_value())
            add(Phrase("The event “{title}” needs a place on land."));
        if (event.army && (event.army->regiments.empty() || menIn(event.army->regiments) > limits::men))
            add(Phrase("The army of the event “{title}” must have from 1 to {limit} men."));
    }
}

void findDoubtsOfEvents(const Scenario &scenario, std::vector<Problem> &doubts)
{
    for (int i = 0; i < countOf(scenario.events); ++i) {
        const EventCard &event = scenario.events[i];
        const Bounds months = event.date ? event.monthsIn(scenario.calendar) : Bounds{0, 0};
        if (months.most < 0 || months.least >= scenario.calendar.months)
            doubts.push_back(
                {InputError(Phrase("The event “{title}” is dated outside the campaign."), {{"title", event.title}}),
                 Concern::Event, i});
    }
}

} // namespace

std::vector<Problem> faultsIn(const Scenario &scenario)
{
    std::vector<Problem> faults;
    findFaultsOfArmies(scenario, faults);
    findFaultsOfHosts(scenario, faults);
    findFaultsOfPlace(scenario, faults);
    findFaultsOfEvents(scenario, faults);
    if (scenario.objectives() == 0 && scenario.victory.pointsToDraw > scenario.victory.pointsToWin)
        faults.push_back({InputError(Phrase("A draw cannot need more points than a win.")), Concern::Victory});
    return faults;
}

std::vector<Problem> doubtsAbout(const Scenario &scenario, const Rules &rules)
{
    std::vector<Problem> doubts;
    if (!scenario.isInvasion() && std::ranges::count(scenario.centres, Owner::Player, &CentreSite::owner) == 0)
        doubts.push_back({InputError(Phrase("You hold no centre.")), Concern::Centre});
    if (scenario.isInvasion() && scenario.objectives() == 0)
        doubts.push_back({InputError(Phrase("The invasion has no objective. Select a centre, and tick it as one.")),
                          Concern::Centre});
    if (!scenario.isInvasion() && scenario.markers.entries.empty())
        doubts.push_back({InputError(Phrase("The enemy has no entry to come in by.")), Concern::Entry});

    for (int i = 0; i < countOf(scenario.armies); ++i) {
        const ArmyListing &army = scenario.armies[i];
        const auto isMounted = [&](const Regiment &regiment) { return rides(rules, regiment.troops.type); };
        if (!army.regiments.empty() && std::ranges::none_of(army.regiments, isMounted))
            doubts.push_back(
                {InputError(
                     Phrase("The army of {general} has no horse or dragoons, so it can neither scout nor skirmish."),
                     {{"general", army.general.name}}),
                 Concern::Regiments, i});
    }
    const std::vector<int> steps = stepsFromArmies(scenario);
    visitPlaced(scenario, [&](Concern concern, int index, LocationId place) {
        if (steps[place.index()] != unreachable || !scenario.map.passable(place))
            return;
        const Phrase phrase = concern == Concern::Centre  ? Phrase("No army of yours can reach {place}.")
                              : concern == Concern::Entry ? Phrase("The entry at {place} is cut off from your armies.")
                                                          : Phrase("The enemy at {place} is cut off from your armies.");
        doubts.push_back({InputError(phrase, {{"place", scenario.map.label(place)}}), concern, index, place});
    });

    findDoubtsOfEvents(scenario, doubts);
    if (scenario.sea != Owner::Neutral && std::ranges::none_of(scenario.centres, &CentreSite::port))
        doubts.push_back({InputError(Phrase("A side commands the sea, but no centre is a port.")), Concern::Centre});

    if (scenario.objectives() > 0)
        return doubts;
    const PointsAtStake points = pointsAtStake(scenario, rules);
    const auto aboutVictory = [&](Phrase phrase, int have) {
        doubts.push_back(
            {InputError(phrase, {{"needed", scenario.victory.pointsToWin}, {"have", have}}), Concern::Victory});
    };
    if (scenario.victory.pointsToWin > points.inReach)
        aboutVictory(Phrase("Victory is out of reach: it needs {needed}, and the centres in reach are worth {have}."),
                     points.inReach);
    else if (points.held > 0 && scenario.victory.pointsToWin < points.held)
        aboutVictory(Phrase("Victory needs fewer points ({needed}) than you hold at the start ({have})."), points.held);
    return doubts;
}

PointsAtStake pointsAtStake(const Scenario &scenario, const Rules &rules)
{
    const std::vector<int> steps = stepsFromArmies(scenario);
    PointsAtStake points;
    for (const CentreSite &site : scenario.centres) {
        const int worth = rules[TableId::Centres].cell(nameOf(site.kind), "victory_points");
        points.held += site.owner == Owner::Player ? worth : 0;
        points.inReach += site.owner == Owner::Player || steps[site.location.index()] != unreachable ? worth : 0;
    }
    return points;
}

} // namespace scoutmaster
