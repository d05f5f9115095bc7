#include "core/country/country.h"

#include "core/base/arithmetic.h"
#include "core/base/inputerror.h"
#include "core/base/text.h"
#include "core/country/balance.h"
#include "core/country/lettering.h"
#include "core/drafting/problems.h"
#include "core/storage/periodfile.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"

#include <algorithm>
#include <charconv>

namespace scoutmaster {
namespace {

constexpr std::string_view countryPrefix = "country";
constexpr int spareAbility = 3;
constexpr std::string_view invasionWord = "invasion";

struct Muster {
    std::string_view name;
    std::string_view troops;
    int share; ///< In thousandths of the force.
};

constexpr std::array<Muster, 9> armyMuster{{{"{general}'s Lifeguard", "pistols:superior:elite", 32},
                                            {"{second}'s Horse", "pistols", 98},
                                            {"{town} Harquebusiers", "pistols:inferior", 98},
                                            {"{town} Dragoons", "dragoons", 32},
                                            {"The {colour} Regiment", "foot:elite", 244},
                                            {"{town} Regiment", "foot", 195},
                                            {"{town} Levy", "foot:mediocre", 195},
                                            {"Commanded Shot", "shot", 82},
                                            {"The Train", "guns", 24}}};
constexpr std::array<Muster, 8> firstHostMuster{{{"{general}'s Cuirassiers", "pistols:superior", 90},
                                                 {"The {colour} Horse", "pistols", 120},
                                                 {"Border Riders", "light-horse", 40},
                                                 {"{town} Dragoons", "dragoons", 40},
                                                 {"The Old {colour} Foot", "foot:elite", 240},
                                                 {"{town} Regiment", "foot", 240},
                                                 {"{second}'s Foot", "foot", 210},
                                                 {"{general}'s Guns", "guns", 20}}};
constexpr std::array<Muster, 5> laterHostMuster{{{"{general}'s Horse", "pistols", 200},
                                                 {"{general}'s Dragoons", "dragoons", 70},
                                                 {"The {colour} Regiment", "foot", 400},
                                                 {"{general}'s Foot", "foot", 310},
                                                 {"{general}'s Guns", "guns", 20}}};

/// Regiments are called after their general, his second, and each of their side's centres in turn.
Regiments mustered(std::span<const Muster> muster, int men, const std::string &general, const std::string &second,
                   const std::vector<std::string> &towns, Namer &namer)
{
    Regiments regiments;
    std::size_t town = 0;
    for (const Muster &entry : muster) {
        Regiment &regiment = regiments.emplace_back();
        regiment.name = fillGaps(entry.name, [&](std::string_view gap) {
            return gap == "general"  ? general
                   : gap == "second" ? second
                   : gap == "town"   ? towns[town++ % towns.size()]
                                     : namer.colour();
        });
        regiment.troops = periodNamed().readTroops(entry.troops);
        regiment.men = std::max(menInStrengthPoint, rounded(std::int64_t{men} * entry.share, 1000, menInStrengthPoint));
    }
    std::ranges::max_element(regiments, {}, &Regiment::men)->men += men - menIn(regiments);
    return regiments;
}

std::vector<std::string> townsOf(const Scenario &scenario, Owner owner)
{
    std::vector<std::string> names;
    for (const CentreSite &site : scenario.centres)
        if (site.owner == owner)
            names.push_back(site.name);
    return names;
}

/// The player takes the enemy's centres as his base, and the strong places that were his as objectives.
void turnTheTables(Scenario &scenario)
{
    scenario.role = Role::Invader;
    scenario.firstMonth = Month::June;
    for (CentreSite &site : scenario.centres) {
        if (site.owner == Owner::Neutral)
            continue;
        site.owner = site.owner == Owner::Player ? Owner::Enemy : Owner::Player;
        site.objective = site.owner == Owner::Enemy && site.kind != CentreKind::Town;
        site.garrison = site.owner == Owner::Enemy ? percentOf(site.garrison, invadedGarrisons) : site.garrison;
    }
    scenario.entries = {scenario.centres[CountryPlan::capital].location};
}

const CentreSite &campOf(const Scenario &scenario)
{
    return scenario.isInvasion()
               ? *std::ranges::find_if(scenario.centres,
                                       [](const CentreSite &site) {
                                           return site.owner == Owner::Player && site.kind == CentreKind::City;
                                       })
               : scenario.centres[CountryPlan::camp];
}

void raiseForces(Scenario &scenario, const CountryBalance &balance, Namer &namer)
{
    const General own{namer.general(), balance.armyAbility};
    const General &second = scenario.spareGenerals.emplace_back(General{namer.general(), spareAbility});
    scenario.armies.push_back(
        {own, campOf(scenario).location,
         mustered(armyMuster, balance.armyMen, own.name, second.name, townsOf(scenario, Owner::Player), namer)});
    const std::string colonel = namer.general();
    for (std::size_t i = 0; i < balance.hostMen.size(); ++i) {
        HostListing &host = scenario.hosts.emplace_back();
        host.general = {namer.general(), balance.hostAbilities[i]};
        host.size = balance.hostMen[i];
        host.regiments = mustered(i == 0 ? std::span<const Muster>(firstHostMuster) : laterHostMuster, host.size,
                                  host.general.name, colonel, townsOf(scenario, Owner::Enemy), namer);
    }
}

void setTerms(Scenario &scenario, const CountryBalance &balance)
{
    const int held = pointsAtStake(scenario, *standardRules()).held;
    scenario.pointsToWin = held + balance.winMargin;
    scenario.pointsToDraw = held + balance.drawMargin;
    scenario.chapters = {Chapter::War, Chapter::Sieges};
    scenario.months = balance.months;
    scenario.markersAMonth = balance.markersAMonth;
    scenario.hostByMonth = balance.hostByMonth;
}

std::string storyOf(const Scenario &scenario, const std::string &river, const std::string &invader)
{
    if (scenario.isInvasion())
        return scenario.armies.front().general.name + " has mustered the army of " + invader + " at "
               + campOf(scenario).name + ". Beyond the " + river + " lies "
               + scenario.centres[CountryPlan::capital].name + ", where " + scenario.hosts.front().general.name
               + " is raising the country. It must fall, with every strong place that guards it.";
    const std::vector<std::string> neutrals = townsOf(scenario, Owner::Neutral);
    return scenario.armies.front().general.name + " has mustered the army at "
           + scenario.centres[CountryPlan::camp].name + ". Somewhere beyond the " + river + ", "
           + scenario.hosts.front().general.name + " is raising men for " + invader + ", and the free towns of "
           + neutrals.front() + " and " + neutrals.back() + " have yet to choose a side.";
}

} // namespace

std::shared_ptr<const Scenario> generatedScenario(CountrySize size, Difficulty difficulty, std::uint64_t seed)
{
    return generatedScenario({seed, size, difficulty});
}

std::shared_ptr<const Scenario> generatedScenario(const CountryChoice &choice)
{
    const CountrySize size = choice.size;
    const std::uint64_t seed = choice.seed;
    // Streams of their own, so that a game played with the same seed has unrelated dice.
    const std::uint64_t stream = 1600 + 2 * static_cast<std::uint64_t>(size);
    CountryPlan plan = plannedCountry(size, Generator::seeded(seed, stream));
    shapeLand(plan);
    plan = turned(std::move(plan));
    Namer namer(Generator::seeded(seed, stream + 1));
    for (CentreSite &site : plan.centres)
        site.name = namer.town();
    const std::string river = namer.river();

    Scenario scenario;
    scenario.name = "The " + namer.realm() + " of " + plan.centres[CountryPlan::capital].name;
    scenario.year = plan.between(1618, 1660);
    scenario.map = plan.map;
    scenario.map.labels = letteringFor(plan, namer, river);
    scenario.centres = plan.centres;
    scenario.entries = plan.entries;
    for (const LocationId place : plan.markers)
        scenario.stacks.push_back({place, 1});
    CountryBalance balance = balanceFor(size, choice.difficulty);
    if (choice.role == Role::Invader) {
        turnTheTables(scenario);
        balance = invasionBalance(balance);
    }
    raiseForces(scenario, balance, namer);
    setTerms(scenario, balance);
    scenario.description = storyOf(scenario, river, namer.invader());
    // Through its text, because that is what a save carries.
    return readScenario("# " + countryName(choice) + '\n' + scenarioText(scenario));
}

std::uint64_t readCountrySeed(std::string_view text)
{
    const std::string digits(trimmed(text));
    std::uint64_t seed = 0;
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
    if (fault != std::errc() || *end != '\0')
        throw InputError(Phrase("A country's seed must be a whole number of up to 19 digits, as in country:1631."));
    return seed;
}

std::optional<CountryChoice> countryNamed(std::string_view text)
{
    const std::vector<std::string_view> parts = split(text, ':');
    if (text.find(':') == std::string_view::npos || keyword(parts.front()) != countryPrefix)
        return std::nullopt;
    CountryChoice choice{readCountrySeed(parts.size() > 1 ? parts[1] : "")};
    std::optional<CountrySize> size;
    std::optional<Difficulty> difficulty;
    for (std::size_t i = 2; i < parts.size(); ++i) {
        const std::string word = keyword(parts[i]);
        if (!size && named<CountrySize>(word))
            size = named<CountrySize>(word);
        else if (!difficulty && named<Difficulty>(word))
            difficulty = named<Difficulty>(word);
        else if (word == invasionWord && choice.role != Role::Invader)
            choice.role = Role::Invader;
        else
            throw InputError(
                Phrase("\"{text}\" will not do. After its seed a country may have one size ({sizes}), one difficulty "
                       "({difficulties}) and the word invasion."),
                {{"text", parts[i]},
                 {"sizes", listed(wordsFor<CountrySize>.names)},
                 {"difficulties", listed(wordsFor<Difficulty>.names)}});
    }
    choice.size = size.value_or(choice.size);
    choice.difficulty = difficulty.value_or(choice.difficulty);
    return choice;
}

std::string countryName(const CountryChoice &choice)
{
    const CountryChoice usual;
    std::string name = std::string(countryPrefix) + ':' + std::to_string(choice.seed);
    if (choice.size != usual.size)
        name.append(":").append(nameOf(choice.size));
    if (choice.difficulty != usual.difficulty)
        name.append(":").append(nameOf(choice.difficulty));
    if (choice.role == Role::Invader)
        name.append(":").append(invasionWord);
    return name;
}

} // namespace scoutmaster
