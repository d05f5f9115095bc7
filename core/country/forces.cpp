#include "core/country/forces.h"

#include "core/base/arithmetic.h"
#include "core/base/text.h"
#include "core/campaign/drafting/problems.h"
#include "core/storage/rulesfile.h"

#include <algorithm>

namespace scoutmaster {
namespace {

constexpr int spareAbility = 3;

/// Regiments are called after their general, his second, and each of their side's centres in turn.
Regiments mustered(const std::vector<Contingent> &muster, int men, const std::string &general,
                   const std::string &second, const std::vector<std::string> &towns, Namer &namer)
{
    Regiments regiments;
    std::size_t town = 0;
    int shares = 0;
    for (const Contingent &entry : muster)
        shares += entry.share;
    for (const Contingent &entry : muster) {
        Regiment &regiment = regiments.emplace_back();
        Message name(entry.name);
        fillGaps(entry.name, [&](std::string_view gap) {
            const std::string word = gap == "general"  ? general
                                     : gap == "second" ? second
                                     : gap == "town"   ? towns[town++ % towns.size()]
                                                       : namer.colour();
            return name.values.emplace_back(Argument(gap, word)).text;
        });
        regiment.name = namer.worded(name);
        regiment.troops = entry.troops;
        regiment.men =
            std::max(menInStrengthPoint, rounded(std::int64_t{men} * entry.share, shares, menInStrengthPoint));
    }
    int &largest = std::ranges::max_element(regiments, {}, &Regiment::men)->men;
    largest = std::max(menInStrengthPoint, largest + men - menIn(regiments));
    return regiments;
}

} // namespace

std::vector<std::string> townsOf(const Scenario &scenario, Owner owner)
{
    std::vector<std::string> names;
    for (const CentreSite &site : scenario.centres)
        if (site.owner == owner)
            names.push_back(site.name);
    return names;
}

void raiseForces(Scenario &scenario, const CountryBalance &balance, LocationId camp, Namer &namer, Namer &foes)
{
    const Period &period = *scenario.period;
    const General own{namer.general(), balance.armyAbility};
    const General &second = scenario.spareGenerals.emplace_back(General{namer.general(), spareAbility});
    scenario.armies.push_back(
        {own, camp,
         mustered(period.army, balance.armyMen, own.name, second.name, townsOf(scenario, Owner::Player), namer)});
    const std::string colonel = foes.general();
    for (std::size_t i = 0; i < balance.hostMen.size(); ++i) {
        HostListing &host = scenario.hosts.emplace_back();
        host.general = {foes.general(), balance.hostAbilities[i]};
        host.size = percentOf(balance.hostMen[i], period.hostPercent, menInStrengthPoint);
        host.regiments = mustered(i == 0 ? period.firstHost : period.laterHosts, host.size, host.general.name, colonel,
                                  townsOf(scenario, Owner::Enemy), foes);
    }
}

void setTerms(Scenario &scenario, const CountryBalance &balance)
{
    const int held = pointsAtStake(scenario, *standardRules()).held;
    scenario.victory.pointsToWin = held + balance.winMargin;
    scenario.victory.pointsToDraw = held + balance.drawMargin;
    scenario.chapters = {Chapter::War, Chapter::Sieges, Chapter::Story, Chapter::Fog};
    scenario.calendar.months = balance.months;
    scenario.markers.eachMonth = balance.markersAMonth;
    scenario.markers.hostByMonth = balance.hostByMonth;
}

} // namespace scoutmaster
