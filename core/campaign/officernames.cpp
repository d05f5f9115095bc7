#include "core/campaign/officernames.h"

#include "core/army/period.h"
#include "core/base/dice/generator.h"

#include <algorithm>

namespace scoutmaster {

namespace {

const Tongue &tongueOf(const Scenario &scenario)
{
    const auto likeness = [&](const Tongue &tongue) {
        int letters = 0;
        for (const CentreSite &site : scenario.centres)
            for (const std::string &ending : tongue.endings)
                letters += site.name.ends_with(ending) ? countOf(ending) : 0;
        return letters;
    };
    return *std::ranges::max_element(scenario.period->tongues, {}, likeness);
}

} // namespace

std::uint64_t seedOfName(std::string_view name)
{
    // std::hash differs from one library to another.
    std::uint64_t seed = 0;
    for (const char letter : name)
        seed = seed * 131 + static_cast<unsigned char>(letter);
    return seed;
}

bool isNameInUse(const Scenario &scenario, const Story &story, const std::string &name)
{
    const std::string surname = ' ' + name;
    const auto isHis = [&](const std::string &other) { return other == name || other.ends_with(surname); };
    const auto isListed = [&](const auto &listing) {
        return isHis(listing.general.name) || std::ranges::any_of(listing.regiments, isHis, &Regiment::colonel);
    };
    return std::ranges::any_of(story.people, isHis, &Person::name) || std::ranges::any_of(scenario.armies, isListed)
           || std::ranges::any_of(scenario.hosts, isListed);
}

std::string nameForPost(const Scenario &scenario, const Story &story, Side side, std::string_view post)
{
    const Tongue &tongue = tongueOf(scenario);
    Generator dice = Generator::seeded(seedOfName(post), story.people.size());
    const auto any = [&](const std::vector<std::string> &words) { return words[dice.roll(countOf(words)) - 1]; };
    const auto isTaken = [&](const std::string &name) {
        return isNameInUse(scenario, story, name) || std::ranges::count(scenario.centres, name, &CentreSite::name) > 0;
    };
    std::vector<std::string> own = scenario.officers[side];
    while (!own.empty()) {
        std::string name = any(own);
        if (!isTaken(name))
            return name;
        std::erase(own, name);
    }
    // The period's officers may be known to have served the other side, so one whose own have run out gets made-up
    // names.
    constexpr int patience = 8;
    for (int tries = scenario.officers[side].empty() ? 0 : patience;; ++tries) {
        std::string name = tries < patience ? any(tongue.officers) : any(tongue.stems);
        if (tries >= patience)
            name += any(tongue.endings);
        if (tries >= 4 * patience)
            name += ' ' + std::to_string(tries / patience);
        if (!isTaken(name) && std::ranges::count(scenario.officers[opposite(side)], name) == 0)
            return name;
    }
}

} // namespace scoutmaster
