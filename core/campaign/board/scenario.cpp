#include "core/campaign/board/scenario.h"

namespace scoutmaster {

struct Secrets {
    std::vector<HostListing> hosts;
    std::string source;
};

std::shared_ptr<const Scenario> withChapters(const std::shared_ptr<const Scenario> &scenario,
                                             const std::vector<Chapter> &chapters)
{
    if (scenario->chapters == chapters || !scenario->isCampaign())
        return scenario;
    auto changed = std::make_shared<Scenario>(*scenario);
    changed->chapters = chapters;
    return changed;
}

std::shared_ptr<const Scenario> withoutSecrets(const std::shared_ptr<const Scenario> &scenario)
{
    const auto isToCome = [](const HostListing &host) { return !host.location; };
    if (scenario->secrets || std::ranges::none_of(scenario->hosts, isToCome))
        return scenario;
    auto known = std::make_shared<Scenario>(*scenario);
    known->secrets = std::make_shared<const Secrets>(Secrets{scenario->hosts, std::exchange(known->texts.source, {})});
    std::ranges::replace_if(known->hosts, isToCome, HostListing());
    return known;
}

std::shared_ptr<const Scenario> withSecrets(const std::shared_ptr<const Scenario> &scenario)
{
    if (!scenario->secrets)
        return scenario;
    auto whole = std::make_shared<Scenario>(*scenario);
    whole->hosts = scenario->secrets->hosts;
    whole->texts.source = scenario->secrets->source;
    whole->secrets.reset();
    return whole;
}

std::shared_ptr<const Scenario> withSequel(const std::shared_ptr<const Scenario> &scenario, const Sequel &sequel)
{
    auto longer = std::make_shared<Scenario>(*scenario);
    if (longer->sequel)
        longer->hosts.resize(longer->hosts.size() - longer->sequel->raisedAgain.size());
    for (const HostId id : sequel.raisedAgain) {
        HostListing again = longer->hosts[id.index()];
        again.location = {};
        longer->hosts.push_back(std::move(again));
    }
    longer->calendar.months = sequel.months;
    longer->victory.pointsToWin = sequel.pointsToWin;
    longer->victory.pointsToDraw = sequel.pointsToDraw;
    for (const CentreId id : sequel.objectives)
        longer->centres[id.index()].objective = true;
    setTermsByObjectives(*longer);
    longer->sequel = sequel;
    return longer;
}

void setTermsByObjectives(Scenario &scenario)
{
    if (const int objectives = scenario.objectives()) {
        scenario.victory.pointsToWin = objectives;
        scenario.victory.pointsToDraw = std::max(1, objectives - 1);
    }
}

Scenario withSidesSwapped(Scenario battle)
{
    ArmyListing &army = battle.armies.front();
    HostListing &host = battle.hosts.front();
    BattleSetup &setup = battle.field.setup;
    std::swap(army.general, host.general);
    std::swap(army.regiments, host.regiments);
    std::swap(setup.plan.own, setup.plan.enemy);
    std::swap(setup.corps.own, setup.corps.enemy);
    if (setup.attacker)
        setup.attacker = opposite(*setup.attacker);
    const Square size{battle.field.ground ? battle.field.ground->width : fieldSize.x, fieldSize.y};
    for (Regiments *regiments : {&army.regiments, &host.regiments})
        for (Regiment &regiment : *regiments)
            if (regiment.post)
                regiment.post = {size - Square{1, 1} - regiment.post->at, turned(regiment.post->facing, 4)};
    if (battle.field.ground)
        for (std::vector<Item> *items : {&battle.field.ground->items, &battle.field.ground->landscape})
            for (Item &item : *items)
                item.at = size - item.at - item.extent();
    battle.texts.source.clear();
    return battle;
}

} // namespace scoutmaster
