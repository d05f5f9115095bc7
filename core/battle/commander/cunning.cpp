#include "core/battle/commander/cunning.h"
#include "core/base/arithmetic.h"
#include "core/base/dice/generator.h"
#include "core/base/trials.h"
#include "core/battle/commander/commander.h"
#include "core/battle/commander/plans.h"
#include "core/battle/deployment.h"
#include "core/battle/ending.h"
#include "core/battle/morale.h"
#include "core/battle/setpiece/setpiece.h"
#include <bit>
#include <numeric>

namespace scoutmaster {

namespace {

constexpr int boundsAhead = 10;
/// For so many of them he keeps to the scripts, and then does as a plain commander would.
constexpr int boundsScripted = 6;
constexpr int worthOfVictory = 1500;

/// He has dice of his own, and nobody to ask.
class Imagination : public Umpire
{
public:
    explicit Imagination(Generator generator) : Umpire(false), m_generator(generator) {}

    Answer ask(const Prompt &prompt) override { return prompt.plainAnswer(); }

protected:
    void throwDice(Roll &roll) override { m_generator.throwFor(roll); }

private:
    Generator m_generator;
};

/// The other side's plan is sealed from him, so he judges it by whether its troops have left their ground.
Battle asHeSeesIt(const Battle &battle, Side side)
{
    Battle seen = battle;
    seen.unwatched = true;
    seen.leftToOfficers = true;
    seen.events.clear();
    seen.moments.clear();
    const Side other = opposite(side);
    int bases = 0;
    int moved = 0;
    for (const Base &base : battle.bases) {
        bases += base.side == other ? 1 : 0;
        moved += base.side == other && base.at != base.deployedAt ? 1 : 0;
    }
    const bool waits = battle.closer != other && battle.bound > 2 && 3 * moved < bases;
    seen.plan[other] = waits ? Plan::Hold : Plan::AttackAll;
    seen.plan[side] = Plan::AttackAll;
    return seen;
}

/// In thousandths of the way to breaking.
int standingOf(const Battle &battle, Side side)
{
    const PerSide<Strain> strain = strainOf(battle);
    const auto share = [&](Side of) { return 1000 * strain[of].count / std::max(1, strain[of].limit); };
    return share(opposite(side)) - share(side);
}

int playOutBattle(Battle battle, Side side, Generator generator, int bounds)
{
    Imagination umpire(generator);
    const int first = battle.bound;
    for (bool inBound = battle.bound > 0; battle.bound < first + bounds; inBound = false) {
        if (!inBound) {
            openBound(battle, umpire);
            rollPips(battle, umpire, battle.active());
        }
        command(battle, umpire, battle.active(), false,
                battle.active() == side && battle.bound < first + boundsScripted ? Generalship::Cunning
                                                                                 : Generalship::Plain);
        shoot(battle, umpire, volleysNow(battle));
        fightMelees(battle, umpire);
        testMorale(battle, umpire);
        if (const std::optional<BattleOutcome> outcome = outcomeNow(battle, umpire))
            return winnerOf(*outcome)
                       ? (winnerOf(*outcome) == side ? 1 : -1) * worthOfVictory / 2 + standingOf(battle, side) / 2
                       : 0;
    }
    return standingOf(battle, side);
}

std::uint64_t seedOf(const Battle &battle)
{
    std::uint64_t seed = battle.bound;
    for (const Base &base : battle.bases)
        seed = seed * 31 + static_cast<std::uint64_t>(base.at.x * 64 + base.at.y + base.lost);
    return seed;
}

/// Every choice meets the same dice. The worse half is dropped after each round, so that the playouts go to the close
/// ones.
int bestOf(const std::vector<Battle> &choices, Side side, int playouts, int bounds, int threads)
{
    std::vector<int> left(choices.size());
    std::iota(left.begin(), left.end(), 0);
    std::vector<int> scores(choices.size());
    const std::uint64_t seed = seedOf(choices.front());
    const int rounds = std::max(1, static_cast<int>(std::bit_width(choices.size() - 1)));
    for (int done = 0; countOf(left) > 1; left.resize(roundedUp(countOf(left), 2))) {
        const int each = std::max(1, playouts / rounds / countOf(left));
        std::vector<int> results(left.size() * each);
        runTrials(countOf(results), {threads}, [&](int trial) {
            results[trial] =
                playOutBattle(choices[left[trial / each]], side, Generator::seeded(seed, done + trial % each), bounds);
        });
        for (int trial = 0; trial < countOf(results); ++trial)
            scores[left[trial / each]] += results[trial];
        done += each;
        std::ranges::stable_sort(left, std::greater{}, [&](int choice) { return scores[choice]; });
    }
    return left.front();
}

/// A larger battle has fewer, so that he takes no longer over it.
int playoutsFor(const Battle &battle)
{
    constexpr int usualBases = 100;
    return playoutsABound * usualBases / std::max(usualBases, countOf(battle.bases));
}

} // namespace

void chooseScripts(Battle &battle, Side side, int threads)
{
    std::vector<int> active;
    for (int corps = 0; corps < countOf(battle.corps); ++corps)
        if (battle.corps[corps].side == side && battle.corps[corps].pips > 0)
            active.push_back(corps);
    Battle seen = asHeSeesIt(battle, side);
    for (const int corps : active) {
        // Last bound's script comes first, and is kept unless another is better.
        std::vector<Battle> choices{seen};
        for (const Script script : allOf<Script>())
            if (script != seen.corps[corps].script)
                choices.emplace_back(seen).corps[corps].script = script;
        const int best = bestOf(choices, side, playoutsFor(battle) / countOf(active), boundsAhead, threads);
        battle.corps[corps].script = seen.corps[corps].script = choices[best].corps[corps].script;
    }
}

void answerDeployment(Battle &battle, Side side, int threads)
{
    std::vector<BaseId> army;
    for (const Base &base : battle.bases)
        if (base.side == side && base.facing == towardFoe(side))
            army.push_back(base.id);
    const auto isPosted = [](const Regiment &regiment) { return regiment.post.has_value(); };
    if (army.empty() || std::ranges::any_of(battle.regiments[side], isPosted))
        return;
    const Battle seen = asHeSeesIt(battle, side);
    std::vector<Battle> choices;
    std::vector<Square> shifts;
    for (const int aside : {0, -3, 3, -6, 6, -9, 9}) {
        const auto hasRoom = [&](BaseId id) {
            const Square at = battle[id].at + Square{aside, 0};
            return battle.contains(at) && !battle.enemyAt(at, side);
        };
        if (std::ranges::all_of(army, hasRoom))
            redeploy(choices.emplace_back(seen), army, shifts.emplace_back(Square{aside, 0}));
    }
    redeploy(battle, army, shifts[bestOf(choices, side, playoutsFor(battle) / 2, 2 * boundsAhead, threads)]);
}

} // namespace scoutmaster
