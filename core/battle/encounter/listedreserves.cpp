// Troops from two rosters, who are hidden on the field or still on the road.
#include "core/battle/encounter/arrivals.h"
#include "core/battle/saidlist.h"
#include "core/contact/meeting.h"

#include <algorithm>

namespace scoutmaster {
namespace {

/// Tied roads share them, in brigades of up to four.
void comeByRoad(const EncounterPlay &play, Side side, const Regiments &regiments, const std::vector<int> &roads)
{
    const int brigades = std::max(std::min(countOf(roads), countOf(regiments)),
                                  (countOf(regiments) + regimentsInBrigade - 1) / regimentsInBrigade);
    for (int i = 0; i < brigades; ++i)
        marchOn(play, side,
                {regiments.begin() + i * countOf(regiments) / brigades,
                 regiments.begin() + (i + 1) * countOf(regiments) / brigades},
                roads[i % countOf(roads)]);
}

/// Takes out those for which the test comes true.
template <class Test>
Regiments takeWhere(Regiments &regiments, Test test)
{
    Regiments taken;
    Regiments left;
    for (Regiment &regiment : regiments)
        (test() ? taken : left).push_back(std::move(regiment));
    regiments = std::move(left);
    return taken;
}

void armyArrivals(const EncounterPlay &play, Side side)
{
    OffField &off = play.encounter.offField[side];
    const int move = play.battle.move();
    if (!off.due.empty() && move <= lastArrivalMove(play.rules())) {
        // How many of the enemy's regiments are rolling is itself a secret.
        const Regiments come = takeWhere(off.due, [&] {
            return rollArrival(play.rules(), play.umpire, side == Side::Own ? Roller::Own : Roller::Sealed, move);
        });
        play.umpire.say(said::arrivalRolls,
                        {.general = play.battle.generals[side], .move = move, .count = countOf(come)});
        if (!come.empty()) {
            comeByRoad(play, side, come, rollRoads(play.umpire, side));
            generalComes(play, side);
        }
    }
    if (move >= lastArrivalMove(play.rules())) {
        for (Regiment &regiment : std::exchange(off.due, {})) {
            if (side == Side::Own)
                play.umpire.say(said::missesBattle, {.regiment = regiment.name});
            off.missed.push_back(std::move(regiment));
        }
    }
    if (move >= play.value("general_by") && !unitsOf(play.battle, side).empty())
        generalComes(play, side);
}

std::vector<int> hiddenShowThemselves(const EncounterPlay &play)
{
    Encounter &encounter = play.encounter;
    Battle &battle = play.battle;
    Umpire &umpire = play.umpire;
    if (encounter.offField.enemy.hidden.empty()
        || (!encounter.shotFired && !encounter.unexplored.empty() && battle.move() < play.value("shows_from")))
        return {};
    const std::string_view row = encounter.enemyDeployed ? "deployed_shows" : "shows_at";
    const Regiments shown = takeWhere(encounter.offField.enemy.hidden, [&] {
        return umpire.atOrOver(umpire.roll("shows", Roller::Sealed), play.value(row), &play.rules()[TableId::Encounter],
                               row);
    });
    umpire.say(said::hiddenRolls, {.move = battle.move(), .count = countOf(shown)});
    if (shown.empty())
        return {};
    if (encounter.unexplored.empty()) {
        comeByRoad(play, Side::Enemy, shown, rollRoads(umpire, Side::Enemy));
        return {};
    }
    // They have lain in wait, so they rise from the unexplored ground nearest the player's troops.
    const auto distance = [&](int area) {
        int nearest = squared(battle.size);
        for (const int unit : unitsOf(battle, Side::Own))
            nearest = std::min(nearest, squared(leadOf(battle, unit)->at - middleOfArea(battle, area)));
        return nearest;
    };
    const Square place = middleOfArea(battle, std::ranges::min(encounter.unexplored, {}, distance));
    std::vector<int> risen;
    for (int first = 0; first < countOf(shown); first += regimentsInBrigade)
        std::ranges::copy(
            bringOn(play, Side::Enemy,
                    {shown.begin() + first, shown.begin() + std::min(first + regimentsInBrigade, countOf(shown))},
                    place, true),
            std::back_inserter(risen));
    for (const int unit : risen)
        umpire.say(said::showsItself,
                   {.regiment = battle.regimentName(*leadOf(battle, unit)), .men = menOfUnit(battle, unit)});
    return risen;
}

class ListedReserves : public Reserves
{
    std::vector<int> arrive(const EncounterPlay &play) const override
    {
        std::vector<int> risen = hiddenShowThemselves(play);
        for (const Side side : bothSides)
            armyArrivals(play, side);
        return risen;
    }

    bool mayCallUp(const Encounter &encounter) const override { return !encounter.offField.own.due.empty(); }
    void callUp(const EncounterPlay &play, int road) const override
    {
        comeByRoad(play, Side::Own, std::exchange(play.encounter.offField.own.due, {}), {road});
    }

    Regiments takeFromHiding(const EncounterPlay &play, int count) const override
    {
        Regiments &hidden = play.encounter.offField.enemy.hidden;
        Regiments taken;
        for (; count > 0 && !hidden.empty(); --count) {
            const auto found = hidden.begin() + play.umpire.pick("who_is_found", Roller::Sealed, countOf(hidden));
            if (hidden.size() > 1)
                play.umpire.say(said::foundInHiding, {.regiment = found->name});
            taken.push_back(*found);
            hidden.erase(found);
        }
        return taken;
    }

    std::optional<int> menHidden(const Encounter &encounter) const override
    {
        return menIn(encounter.offField.enemy.hidden);
    }
};

} // namespace

const Reserves &listedReserves()
{
    static const ListedReserves reserves;
    return reserves;
}

} // namespace scoutmaster
