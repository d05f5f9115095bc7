// Between two generals, the regiments that are still on the march when a battle begins.
#include "core/battle/blocks.h"
#include "core/battle/saidlist.h"
#include "core/campaign/engagement/engagement.h"
#include "core/campaign/saidlist.h"

namespace scoutmaster {

namespace {

/// Takes those that come on this move out of the column. Their dice are sealed, or they would tell its length.
Regiments rollForColumn(const Step &step, Regiments &column, const General &general, int move)
{
    return step.umpire.sealedFor(Side::Enemy, [&] {
        Regiments come;
        for (Regiment &regiment : std::exchange(column, {}))
            (rollArrival(step.rules, step.umpire, Roller::Sealed, move) ? come : column).push_back(std::move(regiment));
        step.umpire.say(said::arrivalRolls, {.general = general, .move = move, .count = countOf(come)});
        return come;
    });
}

/// Foot join the centre and horse a wing, if there is one that is unbroken.
int corpsToJoin(const Battle &battle, Side side, const Regiment &regiment)
{
    const auto suits = [&](const Corps &corps) {
        return std::tuple(corps.side == side, !corps.broken,
                          (corps.wing == Wing::Centre) != rides(battle.rules(), regiment.troops.type));
    };
    return static_cast<int>(std::ranges::max_element(battle.corps, {}, suits) - battle.corps.begin());
}

} // namespace

PerSide<Regiments> firstOnTheField(const Step &step, Engagement &engagement)
{
    PerSide<Regiments> present = engagement.regiments;
    const LocationId place = step.board.force(engagement.army)->location;
    for (const Side side : bothSides) {
        if (!engagement.betweenGenerals || engagement.posture[side] == Posture::Deployed)
            continue;
        // The general is at the head of the column, with his largest regiment.
        Regiments &column = engagement.stillMarching[side] = present[side];
        const auto van = std::ranges::max_element(column, {}, &Regiment::men);
        present[side] = {*van};
        column.erase(van);
        std::ranges::move(rollForColumn(step, column, step.board.armyAt(side, place)->general, 1),
                          std::back_inserter(present[side]));
    }
    return present;
}

void countStillMarching(Battle &battle, const Engagement &engagement)
{
    for (const Side side : bothSides) {
        battle.basesOffField[side] = 0;
        for (const Regiment &regiment : engagement.stillMarching[side])
            battle.basesOffField[side] += basesAtScale(battle.rules(), regiment, battle.scale);
    }
}

void bringUpTheMarch(const Step &step, Battle &battle)
{
    const Side side = battle.active();
    Regiments &column = step.state.engagement->stillMarching[side];
    if (column.empty() || battle.move() > lastArrivalMove(step.rules))
        return;
    for (const Regiment &regiment : rollForColumn(step, column, battle.generals[side], battle.move())) {
        const int corps = corpsToJoin(battle, side, regiment);
        const BaseId commander = battle.corps[corps].commander;
        const int file = commander ? battle[commander].at.x : battle.size.x / 2;
        const std::size_t firstBase = battle.bases.size();
        if (!placeRegiment(battle, side, corps, regiment, {file, side == Side::Own ? battle.size.y - 1 - ranks : ranks},
                           false)) {
            column.push_back(regiment);
            continue;
        }
        step.umpire.say(said::comesUp,
                        {.regiment = regiment.name, .men = regiment.men, .general = battle.generals[side]});
        for (const Base &base : std::span(battle.bases).subspan(firstBase))
            battle.note({BattleEvent::Kind::Arrival, base});
    }
    countStillMarching(battle, *step.state.engagement);
}

} // namespace scoutmaster
