#include "core/campaign/board/scenario.h"

namespace scoutmaster {

struct Secrets {
    std::vector<HostListing> hosts;
    std::string source;
};

namespace {

/// Terms are set against the dice. A real army frightens no town from afar, but takes back what they would leave alone.
void adjustTerms(Scenario &scenario, const Rules &rules)
{
    VictoryTerms &terms = scenario.victory;
    if (scenario.objectives() == 0) {
        terms.pointsToWin += rules.value(TableId::Generals, "points_added");
        terms.pointsToDraw = terms.pointsToWin;
        return;
    }
    const int spared = std::min(rules.value(TableId::Generals, "objectives_spared"), scenario.objectives() - 1);
    terms.pointsToWin -= spared;
    terms.pointsToDraw = std::max(1, terms.pointsToDraw - spared);
}

VictoryTerms termsOfSecond(const Scenario &campaign, const Rules &rules)
{
    if (const int stated = campaign.victory.enemyToWin; stated > 0)
        return {stated, stated};
    int all = campaign.objectives();
    for (const CentreSite &site : campaign.centres)
        all += campaign.objectives() > 0 ? 0 : pointsFor(rules, site);
    return {.pointsToWin = all - campaign.victory.pointsToDraw + 1,
            .pointsToDraw = all - campaign.victory.pointsToWin + 1,
            .byDenial = true};
}

/// For the other general, to whom it is as good or as bad.
void turnEvent(EventCard &event)
{
    event.side = opposite(event.side);
    for (Effects *effects : everyEffectsOf(event))
        if (const auto reports = effects->find(Effect::Reports); reports != effects->end())
            reports->second = -reports->second;
}

void changeSides(Scenario &scenario, const Scenario &campaign)
{
    scenario.armies.clear();
    int regiments = 0;
    for (const HostListing &host : campaign.hosts) {
        scenario.armies.push_back({host.general, host.location, sizedTo(host.regiments, host.size)});
        for (Regiment &regiment : scenario.armies.back().regiments)
            regiment.id = RegimentId(regiments++);
    }
    scenario.hosts.clear();
    scenario.markers.ownEntries = std::exchange(scenario.markers.entries, {});
    for (const ArmyListing &army : campaign.armies) {
        scenario.hosts.push_back({army.general, menIn(army.regiments), {}, army.regiments, army.location, {}});
        if (campaign.isInvasion())
            scenario.markers.entries.push_back(army.location);
    }
    for (CentreSite &site : scenario.centres) {
        site.owner = turned(site.owner);
        site.objective = site.objective && campaign.victory.enemyToWin == 0;
    }
    scenario.sea = turned(campaign.sea);
    for (EventCard &event : scenario.events)
        if (event.isParticular())
            turnEvent(event);
    scenario.officers = campaign.officers.swapped();
    // He has as many men to give a wing to, if there are names for them.
    std::vector<std::string> &names = scenario.officers.own;
    scenario.spareGenerals.resize(std::min(scenario.spareGenerals.size(), names.size()));
    for (General &spare : scenario.spareGenerals) {
        spare = {std::move(names.back()), spare.ability};
        names.pop_back();
    }
    scenario.role = Role::Defender;
}

} // namespace

int pointsFor(const Rules &rules, const CentreSite &site)
{
    return rules[TableId::Centres].cell(nameOf(site.kind), "victory_points")
           + (site.objective ? rules.value(TableId::Invasion, "objective_worth") : 0);
}

std::shared_ptr<const Scenario> forGeneral(const Scenario &campaign, const Rules &rules, Side side)
{
    auto scenario = std::make_shared<Scenario>(campaign);
    scenario->general = side;
    scenario->campaign = std::make_shared<const Scenario>(campaign);
    if (!campaign.has(Chapter::Fog))
        scenario->chapters.push_back(Chapter::Fog);
    scenario->markers.stacks.clear();
    scenario->markers.eachMonth = 0;
    if (campaign.victory.enemyToWin == 0)
        adjustTerms(*scenario, rules);
    if (side == Side::Enemy) {
        scenario->victory = termsOfSecond(*scenario, rules);
        changeSides(*scenario, campaign);
    }
    return scenario;
}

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
    if (scenario->secrets || scenario->general || std::ranges::none_of(scenario->hosts, isToCome))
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
        battle.field.ground = battle.field.ground->turned();
    battle.texts.source.clear();
    return battle;
}

} // namespace scoutmaster
