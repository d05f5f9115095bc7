#include "core/opponent/cunning/general.h"

#include "core/opponent/cunning/guesses.h"
#include "core/opponent/cunning/playout.h"
#include "core/opponent/cunning/schemes.h"

#include <bit>

namespace scoutmaster {

namespace {

// In thousandths. He changes his mind only for something better by the first, and chooses by lot within the second.
constexpr int worthOfKeepingOn = 15;
constexpr int nearlyEqual = 5;

/// From what he knows, so that the same position is always thought of alike, and no two games are.
std::uint64_t seedFor(const Board &known)
{
    std::uint64_t seed = known.month;
    const auto mix = [&](int number) { seed = Generator::seeded(seed, number).state; };
    for (const Force &force : known.forces)
        mix(force.men() + force.location.value);
    for (const Host &host : known.hosts)
        mix(host.estimate());
    for (const Stack &stack : known.stacks)
        mix(stack.location.value);
    return seed;
}

/// Plays each on so many more guesses, and says whether it finished.
bool playMore(std::span<WeighedScheme> schemes, int more, const Guesses &guesses, const Board &known,
              const Workers &workers)
{
    const std::uint64_t seed = seedFor(known);
    std::vector<Playout> results(schemes.size() * more);
    runTrials(countOf(results), workers, [&](int trial) {
        const WeighedScheme &each = schemes[trial / more];
        const Generator generator = Generator::seeded(seed, each.playouts + trial % more);
        results[trial] = playForward(guesses.draw(generator), each.scheme, known.general(), generator.state);
    });
    if (workers.stop.stop_requested())
        return false;
    for (int trial = 0; trial < countOf(results); ++trial) {
        WeighedScheme &each = schemes[trial / more];
        ++each.playouts;
        each.sum += results[trial].chances;
        each.points += results[trial].points;
        each.battles += int{results[trial].fought};
    }
    return true;
}

} // namespace

std::vector<WeighedScheme> weighSchemes(const Board &known, int playouts, const Workers &workers)
{
    return weighSchemes(known, schemesOpenTo(known), playouts, workers);
}

std::vector<WeighedScheme> weighSchemes(const Board &known, const std::vector<Scheme> &schemes, int playouts,
                                        const Workers &workers)
{
    std::vector<WeighedScheme> all(schemes.size());
    std::ranges::transform(schemes, all.begin(), [](const Scheme &scheme) { return WeighedScheme{scheme}; });
    const Scheme standing = all.front().scheme;
    // The oftener he thinks, the oftener chance would favour some other scheme.
    const std::int64_t steadiness = std::int64_t{worthOfKeepingOn} * known.scenario->calendar.marches;
    const auto worthOf = [&](const WeighedScheme &each) {
        return each.sum + (each.scheme == standing ? steadiness * each.playouts : 0);
    };
    const Guesses guesses(known);
    const int rounds = std::max(1, static_cast<int>(std::bit_width(all.size() - 1)) - 1);
    std::span<WeighedScheme> left = all;
    for (int round = 0; round < rounds; ++round) {
        if (!playMore(left, std::max(1, playouts / rounds / countOf(left)), guesses, known, workers))
            return all;
        std::ranges::stable_sort(left, std::greater{}, worthOf);
        left = left.first((left.size() + 1) / 2);
    }
    if (all.size() > 1 && all[0].scheme != standing
        && worthOf(all[0]) - worthOf(all[1]) <= std::int64_t{nearlyEqual} * all[0].playouts
        && Generator::seeded(seedFor(known), playouts).roll(2) == 1)
        std::swap(all[0], all[1]);
    return all;
}

} // namespace scoutmaster
