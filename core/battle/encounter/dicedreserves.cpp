// Troops whom the valley's tables bring, when and as the dice say.
#include "core/battle/encounter/arrivals.h"
#include "core/battle/encounter/valley.h"

#include "core/base/arithmetic.h"
#include "core/battle/saidlist.h"
#include <algorithm>

namespace scoutmaster {
namespace {

void brigadeComes(const EncounterPlay &play, Side side, int road)
{
    Encounter &encounter = play.encounter;
    Arrival arrival = (side == Side::Own ? rollBritishBrigade : rollAmericanBrigade)(
        play.rules(), play.umpire, encounter.dicedKinds, encounter.generalHasCome[side]);
    play.umpire.say(side == Side::Own ? said::ownBrigade : said::enemyBrigade, {.road = roadTerm(road)});
    const auto mustWait = [&](const Regiment &regiment) {
        return side == Side::Own && !encounter.shotFired
               && has(play.rules(), regiment.troops.type, TroopTrait::Artillery);
    };
    std::ranges::copy_if(arrival.regiments, std::back_inserter(encounter.offField.own.due), mustWait);
    std::erase_if(arrival.regiments, mustWait);
    marchOn(play, side, arrival.regiments, road);
    const bool second =
        side == Side::Own && ++encounter.ownBrigadesCome == play.rules().value(TableId::Valley, "general_brigade");
    if (arrival.general || (second && !encounter.strictGeneral))
        generalComes(play, side);
}

/// Without a road, the road dice place it.
void testForBrigade(const EncounterPlay &play, Side side, std::optional<int> road = {})
{
    Umpire &umpire = play.umpire;
    if (!umpire.atOrOver(umpire.roll("brigade", rollerFor(side)), play.rules().value(TableId::Valley, "brigade_at"),
                         &play.rules()[TableId::Valley], "brigade_at")) {
        umpire.say(said::noBrigade, {.general = play.battle.generals[side]});
        return;
    }
    for (const int each : road ? std::vector{*road} : rollRoads(umpire, side))
        brigadeComes(play, side, each);
    updateOrderOfBattle(play);
}

class DicedReserves : public Reserves
{
    std::vector<int> arrive(const EncounterPlay &play) const override
    {
        Encounter &encounter = play.encounter;
        // A general's tests wait for a token, and before the first shot there are none.
        for (const Side side : bothSides)
            if (!encounter.generalHasCome[side] || !encounter.byTokens)
                testForBrigade(play, side);
        // Ours, so that poor dice do not leave the road to be walked down.
        const PerSide<Regiments> &come = play.battle.regiments;
        if (encounter.shotFired
            && menIn(come.enemy) < percentOf(menIn(come.own), play.rules().value(TableId::Valley, "country_rises"))) {
            play.umpire.say(said::countryRises);
            brigadeComes(play, Side::Enemy, rollRoads(play.umpire, Side::Enemy).front());
            updateOrderOfBattle(play);
        }
        if (!encounter.strictGeneral && play.battle.move() >= play.rules().value(TableId::Valley, "general_move"))
            generalComes(play, Side::Own);
        if (encounter.shotFired)
            marchOn(play, Side::Own, std::exchange(encounter.offField.own.due, {}), 1);
        return {};
    }

    void addTokens(Encounter &encounter) const override
    {
        if (encounter.generalHasCome.enemy)
            encounter.tub.push_back({TokenKind::Reinforcement, Side::Enemy});
    }

    void onToken(const EncounterPlay &play, const Token &token) const override
    {
        if (token.kind == TokenKind::General && token.side == Side::Own)
            testForBrigade(play, Side::Own);
        for (int road = 0; road < roadCount && token.kind == TokenKind::Reinforcement; ++road)
            testForBrigade(play, Side::Enemy, road);
    }

    bool mayCallUp(const Encounter &) const override { return true; }
    void callUp(const EncounterPlay &play, int road) const override { brigadeComes(play, Side::Own, road); }

    Regiments takeFromHiding(const EncounterPlay &play, int count) const override
    {
        Regiments taken(count);
        for (Regiment &regiment : taken)
            regiment = rollAmericanRegiment(play.rules(), play.umpire, play.encounter.dicedKinds);
        return taken;
    }

    std::optional<int> menHidden(const Encounter &) const override { return std::nullopt; }

    int basesUnrolled(const Battle &battle, Side side) const override
    {
        const auto present = std::ranges::count_if(
            battle.bases, [side](const Base &base) { return base.side == side && !base.captured; });
        return std::max(0, battle.rules().value(TableId::Valley, "least_bases") - static_cast<int>(present));
    }
};

} // namespace

const Reserves &dicedReserves()
{
    static const DicedReserves reserves;
    return reserves;
}

} // namespace scoutmaster
