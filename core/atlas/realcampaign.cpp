#include "core/atlas/realcampaign.h"

#include "core/atlas/parties.h"
#include "core/base/arithmetic.h"
#include "core/base/text.h"
#include "core/country/forces.h"
#include "core/storage/periodfile.h"
#include "core/storage/scenariofile.h"

#include <algorithm>
#include <cmath>

namespace scoutmaster {
namespace {

constexpr int startingMarkers = 3;

std::vector<LocationId> placesHeld(const Scenario &scenario, std::initializer_list<Owner> owners)
{
    std::vector<LocationId> places;
    for (const CentreSite &site : scenario.centres)
        if (std::ranges::count(owners, site.owner) > 0)
            places.push_back(site.location);
    return places;
}

/// The player's chief town is his capital.
void addCentres(Scenario &scenario, const Theatre &theatre, const Holders &holders, int garrisonPercent)
{
    constexpr std::array<int, 4> garrisons{250, 500, 600, 1000};
    const auto capital = static_cast<std::size_t>(std::ranges::find(holders, Owner::Player) - holders.begin());
    for (std::size_t i = 0; i < holders.size(); ++i) {
        const TheatreCentre &centre = theatre.centres[i];
        const CentreKind kind = i == capital ? CentreKind::Capital : centre.kind;
        scenario.centres.push_back({centre.town->name, centre.location, kind,
                                    percentOf(garrisons[static_cast<std::size_t>(kind)], garrisonPercent, menInFigure),
                                    holders[i]});
        scenario.centres.back().port = centre.town->is(TownFeature::Port);
    }
}

/// The one of his centres from which the rest of the country is soonest reached.
const CentreSite &campIn(const Scenario &scenario)
{
    return *std::ranges::min_element(scenario.centres, {}, [&](const CentreSite &camp) {
        const std::vector<int> steps = stepsFrom(scenario.map, {camp.location});
        int sum = camp.owner == Owner::Player ? 0 : unreachable;
        for (const CentreSite &site : scenario.centres)
            sum += steps[site.location.index()] * (site.owner == Owner::Neutral ? 2 : 1);
        return sum;
    });
}

/// The enemy comes in behind his own centres, and is first rumoured between them and the rest.
void placeEnemy(Scenario &scenario)
{
    const Map &map = scenario.map;
    const std::vector<int> fromOthers = stepsFrom(map, placesHeld(scenario, {Owner::Player, Owner::Neutral}));
    const std::vector<int> fromEnemy = stepsFrom(map, placesHeld(scenario, {Owner::Enemy}));
    const int stride = map.grid ? 3 : 2;
    std::vector<LocationId> free;
    for (LocationId place(0); map.contains(place); ++place.value)
        if (fromOthers[place.index()] > 0 && fromEnemy[place.index()] > 0 && fromEnemy[place.index()] != unreachable)
            free.push_back(place);
    std::vector<LocationId> taken;
    const auto takeBest = [&](const auto &worth) {
        const std::vector<int> room = stepsFrom(map, taken);
        const LocationId best = std::ranges::max(free, {}, [&](LocationId place) {
            return worth(place.index()) + 3 * std::min(room[place.index()], stride + 1);
        });
        std::erase(free, best);
        return taken.emplace_back(best);
    };
    for (int entry = 0; entry < 2; ++entry)
        scenario.markers.entries.push_back(takeBest([&](std::size_t i) {
            return 2 * std::min(fromOthers[i], 2 * stride + 1) - 3 * std::max(0, fromEnemy[i] - stride + 1);
        }));
    taken = {scenario.armies.front().location};
    for (int stack = 0; stack < startingMarkers; ++stack)
        scenario.markers.stacks.push_back(
            {takeBest([&](std::size_t i) { return -4 * std::abs(fromOthers[i] - stride + 1) - 3 * fromEnemy[i]; })});
}

/// Of the land about each side's chief town. Sides from one land have half of its families each.
PerSide<std::vector<std::string>> familiesOf(const Atlas &atlas, const Theatre &theatre, const Holders &holders,
                                             Generator &dice)
{
    PerSide<std::vector<std::string>> families;
    PerSide<const AtlasPlace *> lands;
    for (const Side side : bothSides) {
        lands[side] =
            atlas.landAt(theatre.centres[std::ranges::find(holders, ownerFor(side)) - holders.begin()].town->spot());
        if (lands[side])
            families[side] = lands[side]->also;
    }
    if (lands.own == lands.enemy) {
        families.enemy.clear();
        while (families.enemy.size() + 1 < families.own.size()) {
            const auto family = families.own.begin() + dice.roll(countOf(families.own)) - 1;
            families.enemy.push_back(*family);
            families.own.erase(family);
        }
    }
    return families;
}

void raiseSides(Scenario &scenario, const CountryBalance &balance, const PerSide<std::vector<std::string>> &families,
                Generator dice, const Translator &translator)
{
    Namer own(dice, *scenario.period, translator);
    Namer enemy(Generator::seeded(dice.state), *scenario.period, translator);
    own.takeGeneralsFrom(families.own);
    enemy.takeGeneralsFrom(families.enemy);
    raiseForces(scenario, balance, campIn(scenario).location, own, enemy);
    scenario.officers = {own.generalsLeft(), enemy.generalsLeft()};
}

} // namespace

std::shared_ptr<const Scenario> draftedCampaign(const Atlas &atlas, const Theatre &theatre, const WarChoice &choice,
                                                const Translator &translator)
{
    if (!hasBothSides(choice.holders))
        throw InputError(Phrase("Each side needs a town of its own."));
    Scenario scenario;
    setPeriod(scenario, choice.period);
    scenario.name = theatre.name + ", " + std::to_string(theatre.choice.year);
    scenario.calendar = {theatre.choice.year, Month::April};
    scenario.map = theatre.map;
    scenario.calendar.marches = marchesProposed(kmAStep(scenario.map));

    CountryBalance balance = balanceFor(CountrySize::Medium, Difficulty::Middle);
    if (scenario.calendar.marches > 1) {
        // The country is soon crossed, so the enemy must come sooner and the war need not last so long.
        balance.hostByMonth = 2;
        balance.months = 6;
    }
    const int scale = choice.rosters.own.empty()
                          ? 100
                          : std::max(5, rounded(100 * std::int64_t{menIn(choice.rosters.own)}, balance.armyMen));
    for (int &men : balance.hostMen)
        men = std::min(percentOf(men, scale, menInStrengthPoint), hostSizes.most / 2);
    addCentres(scenario, theatre, choice.holders, scale);
    if (std::ranges::any_of(scenario.centres, &CentreSite::port))
        scenario.sea = choice.sea;
    // Or every county of a land would have the same two generals.
    const auto place = static_cast<int>(std::lround(100 * theatre.centres.front().town->spot().latitude));
    Generator dice = Generator::seeded(theatre.choice.seed, place);
    const PerSide<std::vector<std::string>> families = familiesOf(atlas, theatre, choice.holders, dice);
    raiseSides(scenario, balance, families, dice, translator);
    if (!choice.rosters.own.empty())
        scenario.armies.front().regiments = choice.rosters.own;
    if (!choice.rosters.enemy.empty())
        scenario.hosts.front().regiments = choice.rosters.enemy;
    placeEnemy(scenario);
    setTerms(scenario, balance);

    const Phrase story = Phrase(
        "{general} has mustered the army at {camp}. {foe} holds {seat}, and is raising men to take the rest of the country.");
    scenario.description = worded(translator, Message(story.text, {{"general", scenario.armies.front().general.name},
                                                                   {"camp", campIn(scenario).name},
                                                                   {"foe", scenario.hosts.front().general.name},
                                                                   {"seat", townsOf(scenario, Owner::Enemy).front()}}));
    if (const auto parties = partiesOf(theatre.history, choice.holders)) {
        const Phrase sides = Phrase("{general} fights for {own}, and {foe} for {enemy}.");
        scenario.description +=
            ' '
            + worded(translator, Message(sides.text, {{"general", scenario.armies.front().general.name},
                                                      {"own", parties->own},
                                                      {"foe", scenario.hosts.front().general.name},
                                                      {"enemy", parties->enemy}}));
    }
    return finishedScenario(scenario);
}

} // namespace scoutmaster
