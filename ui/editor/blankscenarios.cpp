#include "ui/editor/blankscenarios.h"

#include "ui/text/wording.h"

namespace scoutmaster {

Scenario blankHexScenario()
{
    Scenario scenario = blankBoxScenario();
    scenario.map = Map::ofHexes({16, 12, HexLayout::OddRows, Numbering::FromOne});
    return scenario;
}

Scenario blankBoxScenario()
{
    Scenario scenario;
    scenario.name = Text::tr("My Campaign").toStdString();
    scenario.hosts.push_back(stockHost(1));
    return scenario;
}

HostListing stockHost(int number)
{
    HostListing host;
    host.general.name = Text::tr("Enemy General %1").arg(number).toStdString();
    for (const auto &[name, type, men] : {std::tuple{Text::tr("First Horse"), TroopType::Pistols, 800},
                                          {Text::tr("Second Horse"), TroopType::Pistols, 600},
                                          {Text::tr("Dragoons"), TroopType::Dragoons, 200},
                                          {Text::tr("First Foot"), TroopType::Foot, 1200},
                                          {Text::tr("Second Foot"), TroopType::Foot, 1200},
                                          {Text::tr("Third Foot"), TroopType::Foot, 900},
                                          {Text::tr("The Train"), TroopType::Guns, 100}}) {
        Regiment &regiment = host.regiments.emplace_back();
        regiment.id = RegimentId(countOf(host.regiments) - 1);
        regiment.name = name.toStdString();
        regiment.troops.type = type;
        regiment.men = regiment.establishment = men;
    }
    host.size = menIn(host.regiments);
    return host;
}

General stockGeneral(int number)
{
    return {Text::tr("General %1").arg(number).toStdString()};
}

} // namespace scoutmaster
