#include "core/country/country.h"

#include "core/base/arithmetic.h"
#include "core/base/inputerror.h"
#include "core/base/text.h"
#include "core/country/forces.h"
#include "core/country/lettering.h"
#include "core/storage/periodfile.h"
#include "core/storage/scenariofile.h"

#include <algorithm>
#include <charconv>

namespace scoutmaster {
namespace {

constexpr std::string_view countryPrefix = "country";
constexpr std::string_view invasionWord = "invasion";

/// The player takes the enemy's centres as his base, and the strong places that were his as objectives.
void turnTheTables(Scenario &scenario)
{
    scenario.role = Role::Invader;
    scenario.calendar.firstMonth = Month::June;
    for (CentreSite &site : scenario.centres) {
        if (site.owner == Owner::Neutral)
            continue;
        site.owner = site.owner == Owner::Player ? Owner::Enemy : Owner::Player;
        site.objective = site.owner == Owner::Enemy && site.kind != CentreKind::Town;
        site.garrison = site.owner == Owner::Enemy ? percentOf(site.garrison, invadedGarrisons) : site.garrison;
    }
    scenario.markers.entries = {scenario.centres[CountryPlan::capital].location};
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

std::string descriptionOf(const Scenario &scenario, const std::string &river, Namer &namer)
{
    const std::vector<std::string> neutrals = townsOf(scenario, Owner::Neutral);
    const Phrase description =
        scenario.isInvasion()
            ? Phrase(
                  "{general} has mustered the army of {invader} at {camp}. Beyond the {river} lies {capital}, where {foe} is raising the country. It must fall, with every strong place that guards it.")
            : Phrase(
                  "{general} has mustered the army at {camp}. Somewhere beyond the {river}, {foe} is raising men for {invader}, and the free towns of {town} and {other} have yet to choose a side.");
    return namer.worded(description.text, {{"general", scenario.armies.front().general.name},
                                           {"invader", namer.invader()},
                                           {"camp", campOf(scenario).name},
                                           {"river", river},
                                           {"capital", scenario.centres[CountryPlan::capital].name},
                                           {"foe", scenario.hosts.front().general.name},
                                           {"town", neutrals.front()},
                                           {"other", neutrals.back()}});
}

} // namespace

std::shared_ptr<const Scenario> generatedScenario(const CountryChoice &choice, std::string_view periodFile,
                                                  const Translator &translator)
{
    const CountrySize size = choice.size;
    const std::uint64_t seed = choice.seed;
    // Streams of their own, so that a game played with the same seed has unrelated dice.
    const std::uint64_t stream = 1600 + 2 * static_cast<std::uint64_t>(size);
    CountryPlan plan = plannedCountry(size, Generator::seeded(seed, stream));
    shapeLand(plan);
    plan = turned(std::move(plan));
    Scenario scenario;
    setPeriod(scenario, periodFile.empty() ? std::string_view(choice.period) : periodFile);
    Namer namer(Generator::seeded(seed, stream + 1), *scenario.period, translator);
    for (CentreSite &site : plan.centres)
        site.name = namer.town();
    const std::string river = namer.river();

    scenario.name = namer.realm(plan.centres[CountryPlan::capital].name);
    scenario.calendar.year = plan.between(scenario.period->years.least, scenario.period->years.most);
    scenario.map = plan.map;
    scenario.map.labels = letteringFor(plan, namer, river);
    scenario.centres = plan.centres;
    scenario.markers.entries = plan.entries;
    for (const LocationId place : plan.markers)
        scenario.markers.stacks.push_back({place, 1});
    CountryBalance balance = balanceFor(size, choice.difficulty);
    if (choice.role == Role::Invader) {
        turnTheTables(scenario);
        balance = invasionBalance(balance);
    }
    raiseForces(scenario, balance, campOf(scenario).location, namer, namer);
    setTerms(scenario, balance);
    scenario.description = descriptionOf(scenario, river, namer);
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
        else if (choice.period.empty() && (word.ends_with(".toml") || !periodText(word).empty()))
            choice.period = word.ends_with(".toml") ? std::string(parts[i]) : word == standardPeriod ? "" : word;
        else
            throw InputError(
                Phrase("\"{text}\" will not do. After its seed a country may have one size ({sizes}), one difficulty "
                       "({difficulties}), the word invasion, and one period ({periods}, or a .toml file)."),
                {{"text", parts[i]},
                 {"periods", listed(periodNames())},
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
    if (!choice.period.empty())
        name.append(":").append(choice.period);
    return name;
}

} // namespace scoutmaster
