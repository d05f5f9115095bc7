// The meeting of the armies.
#include "core/base/arithmetic.h"
#include "core/campaign/engagement/engagement.h"
#include "core/campaign/hosts.h"
#include "core/campaign/rival.h"
#include "core/campaign/saidlist.h"
#include "core/contact/landscape.h"

#include <algorithm>

namespace scoutmaster {
namespace {

Regiments ownMenPresent(Umpire &umpire, const Force &army, const std::vector<Detachment> &skirmishers)
{
    Regiments present = army.regiments;
    int absent = 0;
    for (const Detachment &detachment : skirmishers) {
        Regiment *regiment = findRegiment(present, detachment.regiment);
        // Somebody has to take the field.
        if (regiment && rollAbsence(umpire) && menIn(present) > detachment.men) {
            const int men = std::min(regiment->men, detachment.men);
            regiment->men -= men;
            absent += men;
            umpire.say(said::absent, {.regiment = regiment->name, .men = men});
        }
    }
    if (!skirmishers.empty())
        umpire.say(absent == 0 ? said::noneAbsent : said::someAbsent, {.men = absent});
    std::erase_if(present, [](const Regiment &regiment) { return regiment.men == 0; });
    return present;
}

void musterAgainstDice(const Step &step, Engagement &engagement)
{
    Umpire &umpire = step.umpire;
    const Host &host = *step.board.host(engagement.host);
    engagement.regiments.own = ownMenPresent(umpire, *step.board.force(engagement.army), host.contact->sent);
    engagement.regiments.enemy =
        rollHostOnTheDay(step.board, umpire, host, engagement.isEncounter() ? Roller::Sealed : Roller::Umpire);
    for (const Side side : bothSides)
        step.board.amendments().keepBack(step.board, umpire, *step.board.armyAt(side, host.location),
                                         engagement.regiments[side]);
    if (engagement.isEncounter())
        umpire.say(said::strengthSealed);
    else
        engagement.flanks = assessFlanks(step.rules, umpire,
                                         {engagement.believed.estimate, menIn(engagement.regiments.enemy),
                                          menIn(engagement.regiments.own), host.character.temper == Temper::Cautious,
                                          host.contact->edge});
}

/// Nobody comes round a flank from nowhere, and an army that has deployed can be counted.
void musterBothArmies(const Step &step, Engagement &engagement)
{
    Board &board = step.board;
    const LocationId place = board.force(engagement.army)->location;
    const Side first = board.general();
    const auto sideNow = [&] { return board.general() == first ? Side::Own : Side::Enemy; };
    engagement.betweenGenerals = true;
    forEachGeneral(board, [&] {
        const Force &army = *board.fieldArmyAt(place);
        Regiments &present = engagement.regiments[sideNow()] =
            ownMenPresent(step.umpire, army, board.hostAt(place)->contact->sent);
        board.amendments().keepBack(board, step.umpire, army, present);
    });
    forEachGeneral(board, [&] {
        const Host &host = *board.hostAt(place);
        if (const Side his = opposite(sideNow()); engagement.posture[his] == Posture::Marching)
            step.umpire.say(said::strengthSealed);
        else
            step.umpire.say(
                said::strengthKnown,
                {.general = host.general, .men = menIn(engagement.regiments[his]), .estimate = host.estimate()});
    });
}

} // namespace

void meeting(const Step &step)
{
    Umpire &umpire = step.umpire;
    const Host *host = step.board.host(step.task.host);
    const Force *army = host && host->contact ? step.board.fieldArmyAt(host->location) : nullptr;
    if (!army)
        return;
    const Contact &contact = *host->contact;
    Engagement engagement;
    engagement.host = host->id;
    engagement.army = army->id;
    engagement.closer = step.task.side;
    engagement.believed = host->intelligence();
    engagement.posture = rollMeeting(step.rules, umpire, engagement.closer, signFor(engagement.closer) * contact.edge,
                                     {contact.ground.worksOf(Side::Own) > 0, contact.ground.worksOf(Side::Enemy) > 0},
                                     contact.surprised == opposite(engagement.closer));
    umpire.say(said::meeting,
               {.place = host->location, .own = engagement.posture.own, .enemy = engagement.posture.enemy});
    (step.board.rival ? musterBothArmies : musterAgainstDice)(step, engagement);
    for (const Side side : bothSides)
        for (Regiment &regiment : engagement.regiments[side])
            regiment.lost = 0;
    step.state.engagement = std::move(engagement);
    step.state.next({{TaskKind::HowToFight}});
}

void pitchedBattle(const Step &step)
{
    Host *host = step.board.host(HostId(0));
    if (!host || !makeContact(step.board, step.umpire, *host, Range::Battle))
        return;
    const Force &army = *step.board.fieldArmyAt(host->location);
    Engagement &engagement = step.state.engagement.emplace();
    engagement.host = host->id;
    engagement.army = army.id;
    if (step.board.scenario->dicesForces()) {
        engagement.regiments.own = army.regiments;
        engagement.posture = {Posture::Marching, Posture::Marching};
        step.state.next({{TaskKind::HowToFight}});
        return;
    }
    engagement.regiments = {army.regiments, host->regiments};
    const BattleSetup &setup = step.board.scenario->field.setup;
    if (setup.ownGround)
        giveOwnRow(host->contact->ground, *setup.ownGround);
    engagement.closer = setup.attacker ? *setup.attacker : step.umpire.rollOff("own_initiative", "enemy_initiative");
    step.umpire.say(engagement.closer == Side::Own ? said::ownFirst : said::enemyFirst);
    step.state.next({{TaskKind::HowToFight}});
}

} // namespace scoutmaster
