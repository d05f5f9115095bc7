#include "core/opponent/cunning/quickbattle.h"

#include "core/base/arithmetic.h"
#include "core/campaign/engagement/engagement.h"
#include "core/opponent/cunning/valuation.h"

namespace scoutmaster {

namespace {

// What tells in a battle, beside a lead in numbers of one per cent of both armies together.
constexpr int worksWorth = 3;
constexpr int deployedWorth = 11;
constexpr int abilityWorth = 3;
constexpr int flankersWorth = 1;
/// Per cent more for the elite, and less for the mediocre.
constexpr int qualityWorth = 35;
/// In hundredths of the logarithm of the odds.
constexpr int worthOfALead = 7;
constexpr int drawnAtEvens = 4;

/// Thousandths of its men that a side loses at evens, and what a lead of one takes from that.
struct Loss {
    int atEvens;
    int aLead;
};
constexpr Loss winnersLoss{60, 1};
constexpr Loss drawnLoss{105, 0};
constexpr Loss losersLoss{290, 3};

int weightOf(const Regiments &regiments)
{
    int weight = 0;
    for (const Regiment &regiment : regiments) {
        const Quality quality = regiment.troops.quality;
        weight += percentOf(regiment.men,
                            100 + qualityWorth * (int{quality == Quality::Elite} - int{quality == Quality::Mediocre}));
    }
    return weight;
}

int leadInNumbers(const Engagement &engagement)
{
    const int own = weightOf(engagement.regiments.own);
    const int enemy = weightOf(engagement.regiments.enemy);
    return 100 * (own - enemy) / std::max(1, own + enemy);
}

} // namespace

BattleForecast forecastOf(const Board &board, const Engagement &engagement)
{
    const Host &host = *board.host(engagement.host);
    int lead = leadInNumbers(engagement)
               + abilityWorth * (board.force(engagement.army)->general.ability - host.general.ability)
               - flankersWorth * engagement.flanks.eachMove;
    for (const Side side : bothSides)
        if (engagement.posture[side] == Posture::Deployed)
            lead += signFor(side) * (deployedWorth + worksWorth * host.contact->ground.worksOf(side));
    const int chance = chanceAt(worthOfALead * lead);
    const int drawn = drawnAtEvens * 2 * std::min(chance, certainty - chance) / certainty;
    return {(100 - drawn) * chance / certainty, drawn};
}

int usualLoss(const Engagement &engagement, BattleOutcome outcome, Side side)
{
    const std::optional<Side> winner = winnerOf(outcome);
    const Loss loss = !winner ? drawnLoss : winner == side ? winnersLoss : losersLoss;
    return std::max(10, loss.atEvens - loss.aLead * signFor(side) * leadInNumbers(engagement));
}

void fightQuickly(const Step &step)
{
    if (!step.state.engagement)
        return;
    const Engagement &engagement = *step.state.engagement;
    const BattleForecast forecast = forecastOf(step.board, engagement);
    const int roll = step.state.generator.roll(100);
    const BattleOutcome outcome = roll <= forecast.won                    ? BattleOutcome::EnemyBroke
                                  : roll <= forecast.won + forecast.drawn ? BattleOutcome::Draw
                                                                          : BattleOutcome::OwnBroke;
    PerSide<Regiments> regiments = engagement.regiments;
    for (const Side side : bothSides)
        // From half the usual to half as much again.
        for (const int loss = usualLoss(engagement, outcome, side) * (4 + step.state.generator.roll(11)) / 10;
             Regiment & regiment : regiments[side])
            regiment.lost = rounded(std::int64_t{regiment.men} * loss, 1000);
    concludeBattle(step, outcome, regiments);
}

} // namespace scoutmaster
