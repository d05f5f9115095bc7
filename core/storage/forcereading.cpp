#include "core/storage/forcereading.h"

#include "core/battle/battle.h"
#include "core/storage/periodfile.h"
#include "core/storage/rosterfile.h"

namespace scoutmaster {
namespace {

Facing readFacing(TomlSection &section, Side side)
{
    const std::optional<TomlValue> facing = section.find("facing");
    constexpr std::array<std::string_view, 4> names{"north", "east", "south", "west"};
    return facing ? fourWays[facing->choice(names)] : towardFoe(side);
}

} // namespace

OfficerTraits readTraits(const Scenario &scenario, TomlSection &section)
{
    const std::optional<TomlValue> value = section.find("traits");
    if (!value)
        return {};
    std::vector<std::string> words;
    for (const TomlValue &word :
         value->node().is_array() ? value->list(countOf(allOf<OfficerTrait>())) : std::vector{*value})
        words.push_back(word.text());
    return periodOf(scenario).readTraits(listed(words), value->line());
}

General readGeneral(const Scenario &scenario, TomlSection &section)
{
    return {section["general"].name(), section["sa"].number(abilities), {}, readTraits(scenario, section)};
}

Regiment readRegiment(const Scenario &scenario, const TomlValue &value, Side side)
{
    TomlSection section(value);
    Regiment regiment;
    regiment.name = section["name"].name();
    regiment.troops = periodOf(scenario).readTroops(section["troops"].text(), value.line());
    regiment.men = section["men"].number(someMen);
    regiment.establishment = regiment.men;
    if (const auto corps = section.find("corps"))
        regiment.corps = corps->name();
    if (const auto colonel = section.find("colonel"))
        regiment.colonel = colonel->name();
    if (const auto notes = section.find("notes"))
        regiment.notes = notes->name();
    if (const auto formation = section.find("formation"))
        regiment.formation = readFormation(formation->text(), regiment.troops.type, formation->line());
    regiment.traits = regiment.repute = readTraits(scenario, section);
    if (const auto pikes = section.find("pikes"))
        regiment.pikes = checkedPikes(pikes->number({0, 100}), regiment.troops.type, pikes->line());
    if (!scenario.isCampaign() && (section.find("x") || section.find("y")))
        regiment.post = {
            {section["x"].number({0, (scenario.field.ground ? scenario.field.ground->width : fieldSize.x) - 1}),
             section["y"].number({0, fieldSize.y - 1})},
            readFacing(section, side)};
    section.refuseOtherKeys();
    return regiment;
}

Regiments readRegiments(const Scenario &scenario, const TomlValue &list, int firstId, Side side)
{
    Regiments regiments;
    for (const TomlValue &value : list.list(limits::regiments))
        regiments.emplace_back(readRegiment(scenario, value, side)).id = RegimentId(firstId++);
    return regiments;
}

} // namespace scoutmaster
