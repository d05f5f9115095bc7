#include "ui/editors/campaign/blankscenarios.h"

#include "core/campaign/drafting/drafting.h"
#include "ui/common/text/wording.h"

namespace scoutmaster {
namespace {

int defaultGarrison(CentreKind kind)
{
    switch (kind) {
    case CentreKind::Town: return 250;
    case CentreKind::City: return 500;
    case CentreKind::Fortress: return 600;
    case CentreKind::Capital: break;
    }
    return 1000;
}

} // namespace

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
    scenario.hosts.push_back(defaultHost(1));
    scenario.chapters = {Chapter::War, Chapter::Sieges, Chapter::Story, Chapter::Fog};
    return scenario;
}

HostListing defaultHost(int number)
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

General defaultGeneral(int number)
{
    return {Text::tr("General %1").arg(number).toStdString()};
}

CentreSite defaultCentre(CentreKind kind, int number)
{
    return {(capitalised(term(kind)) + ' ' + QString::number(number)).toStdString(),
            {},
            kind,
            defaultGarrison(kind),
            number == 1 ? Owner::Player : Owner::Neutral};
}

void changeCentreKind(Scenario &scenario, LocationId place, CentreKind kind)
{
    CentreSite &site = scenario.centres[indexAt(scenario.centres, place)];
    const int number = qs(site.name).section(' ', -1).toInt();
    const CentreSite before = defaultCentre(std::exchange(site.kind, kind), number);
    const CentreSite after = defaultCentre(kind, number);
    if (site.garrison == before.garrison)
        site.garrison = after.garrison;
    if (site.name == before.name)
        renamePlace(scenario, place, after.name);
}

} // namespace scoutmaster
