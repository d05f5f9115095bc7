#include "core/battle/encounter/valley.h"

namespace scoutmaster {
namespace {

std::string_view rollOn(const Rules &rules, Umpire &umpire, TableId id, Side side)
{
    const Table &table = rules[id];
    const Roll roll = umpire.roll(nameOf(id), rollerFor(side), *table.dice);
    return table.words[umpire.lookUp(roll, table).cells.front()];
}

int rollNumber(Umpire &umpire, std::string_view name, Side side, Dice dice)
{
    const Roll roll = umpire.roll(name, rollerFor(side), dice);
    umpire.explain(roll, "so_many");
    return roll.total();
}

Regiment ofKind(const Regiments &kinds, ValleyKind kind, int times = 1)
{
    Regiment regiment = kinds[static_cast<std::size_t>(kind)];
    regiment.men *= times;
    return regiment;
}

Regiment withDicedBases(Umpire &umpire, const Regiments &kinds, std::string_view kind)
{
    return ofKind(kinds, *named<ValleyKind>(kind), rollNumber(umpire, "bases", Side::Enemy, {2, 6}));
}

void addHeadquarters(const Rules &rules, Umpire &umpire, const Regiments &kinds, Side side, bool generalPresent,
                     Arrival &arrival)
{
    if (!generalPresent && !arrival.general)
        arrival.general = true;
    else if (rollOn(rules, umpire, TableId::SecondHeadquarters, side) == "cavalry")
        arrival.regiments.push_back(ofKind(kinds, ValleyKind::Cavalry));
    else
        arrival.regiments.push_back(ofKind(kinds, ValleyKind::Guns, rollNumber(umpire, "guns", side, {})));
}

} // namespace

Arrival rollBritishBrigade(const Rules &rules, Umpire &umpire, const Regiments &kinds, bool generalPresent)
{
    using enum ValleyKind;
    constexpr std::array picked{Grenadiers, Hessians, LightInfantry, Highlanders};
    const Table &sizes = rules[TableId::BritishBrigade];
    const Roll size = umpire.roll(sizes.name, Roller::Own, *sizes.dice);
    Arrival arrival;
    for (int count = umpire.lookUp(size, sizes).cells.front(); count > 0; --count) {
        if (rollOn(rules, umpire, TableId::BritishRegiment, Side::Own) == "regulars")
            arrival.regiments.push_back(ofKind(kinds, Regulars));
        else if (rollOn(rules, umpire, TableId::BritishSpecial, Side::Own) == "picked")
            arrival.regiments.push_back(ofKind(kinds, picked[umpire.pick("picked", Roller::Own, countOf(picked))]));
        else
            addHeadquarters(rules, umpire, kinds, Side::Own, generalPresent, arrival);
    }
    return arrival;
}

Arrival rollAmericanBrigade(const Rules &rules, Umpire &umpire, const Regiments &kinds, bool generalPresent)
{
    Arrival arrival;
    if (rollOn(rules, umpire, TableId::AmericanBrigade, Side::Enemy) == "infantry") {
        for (int count = rollNumber(umpire, "regiments", Side::Enemy, {}); count > 0; --count)
            arrival.regiments.push_back(rollAmericanRegiment(rules, umpire, kinds));
    } else if (const std::string_view unit = rollOn(rules, umpire, TableId::AmericanUnit, Side::Enemy);
               unit != "headquarters") {
        arrival.regiments.push_back(withDicedBases(umpire, kinds, unit));
    } else {
        addHeadquarters(rules, umpire, kinds, Side::Enemy, generalPresent, arrival);
    }
    return arrival;
}

Regiment rollAmericanRegiment(const Rules &rules, Umpire &umpire, const Regiments &kinds)
{
    return withDicedBases(umpire, kinds, rollOn(rules, umpire, TableId::AmericanRegiment, Side::Enemy));
}

bool roadIsCleared(const Battle &battle)
{
    const int width = battle.rules().value(TableId::Valley, "road_width");
    bool through = false;
    for (const Base &base : battle.bases) {
        if (base.routed || std::abs(base.at.x - roadFile(battle.size, 1)) > width)
            continue;
        if (base.side == Side::Enemy)
            return false;
        // Skirmishers can find a road, but not hold it.
        through = through || (base.at.y < sectorSize.y && !battle.factors(base).is(TroopTrait::Light));
    }
    return through;
}

} // namespace scoutmaster
