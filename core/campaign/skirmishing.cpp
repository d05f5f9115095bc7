#include "core/campaign/skirmishing.h"

#include "core/base/umpire/options.h"
#include "core/campaign/centres.h"
#include "core/campaign/forces.h"
#include "core/campaign/reports.h"
#include "core/campaign/rival.h"
#include "core/campaign/saidlist.h"
#include "core/contact/saidlist.h"

namespace scoutmaster {

namespace {

void spreadLosses(Board &board, Umpire &umpire, Force &force, std::vector<Detachment> &sent, int men)
{
    while (men > 0) {
        const auto struck = sent.begin() + umpire.pick("loss_falls_on", Roller::Own, countOf(sent));
        const int lost = std::min({men, menInFigure, struck->men});
        loseMen(board, force, struck->regiment, lost, Fate::Skirmish);
        umpire.tell(Side::Own, said::regimentLoses,
                    {.regiment = findRegiment(force.regiments, struck->regiment)->name, .men = lost});
        men -= lost;
        struck->men -= lost;
        if (struck->men == 0)
            sent.erase(struck);
    }
}

void founder(Board &board, Umpire &umpire, Force &army, const Skirmishers &own)
{
    for (const Detachment &squadron : own.blown) {
        const Regiment &regiment = *findRegiment(army.regiments, squadron.regiment);
        const int men =
            std::min({rollFoundering(*board.rules, umpire, own.shift, regiment.name), squadron.men, regiment.men});
        loseMen(board, army, regiment.id, men, Fate::Skirmish);
        umpire.tell(Side::Own, men > 0 ? said::horsesFounder : said::horsesLast,
                    {.regiment = regiment.name, .men = men});
    }
}

void hearReports(const Board &board, Umpire &umpire, const Force &force, Host &host, Batch batch)
{
    const int before = host.estimate();
    if (const int more = force.general.traits.modifiers(*board.rules, {OfficerTrait::Watchful}).sum(); more > 0) {
        batch.reports += more;
        umpire.tell(Side::Own, said::goodScoutmaster, {.general = force.general, .reports = more});
    }
    addReports(board, host, batch);
    umpire.tell(
        Side::Own, before == host.estimate() ? said::estimateHolds : said::estimateMoves,
        {.general = host.general, .before = before, .after = host.estimate(), .reports = reportsIn(host.batches)});
}

/// Those of an army who have been out may be blown next round, or miss the battle.
void noteWhoWent(const Force &force, Host &host, const Skirmishers &own)
{
    if (force.isArmy())
        host.contact->sent = own.sent;
}

void courtTheCountry(Board &board, Umpire &umpire, LocationId place, int points)
{
    if (points != 0)
        winControl(board, umpire, points > 0 ? Side::Own : Side::Enemy, place, std::abs(points),
                   ControlCause::Skirmish);
}

int skirmishWithDice(Board &board, Umpire &umpire, Force &force, Host &host, Skirmishers &own)
{
    noteWhoWent(force, host, own);
    if (own.sent.empty()) {
        umpire.say(said::noSkirmish);
        return -forfeitedEdge;
    }
    const Answer his = umpire.ask({.kind = PromptKind::Skirmish,
                                   .side = host.side,
                                   .fewest = 0,
                                   .most = 0,
                                   .blanks = {{{}, -1, 1}},
                                   .host = host.id});
    const SkirmishResult result = fightSkirmish(
        *board.rules, umpire, skirmishWith(board, force, host, own.sent, {own.shift, shiftOf(his.numbers.front())}));
    spreadLosses(board, umpire, force, own.sent, result.menLost.own);
    noteWhoWent(force, host, own);
    host.tally += result.menLost.enemy;
    host.largestSent = std::max(host.largestSent, result.enemyMen);
    hearReports(board, umpire, force, host, result.batch);
    if (result.edge > 0 && result.outcome >= SkirmishOutcome::Clear)
        board.amendments().questionPrisoners(board, umpire, host);
    courtTheCountry(board, umpire, force.location, result.controlPoints);
    founder(board, umpire, force, own);
    return result.edge;
}

/// One general's share of a skirmish between two, with the result as he has it. There is no host for scouts.
void takeShare(Board &board, Umpire &umpire, Force &force, Host *host, Skirmishers &own, int lead, PerSide<int> lost)
{
    if (host && !own.sent.empty()) {
        if (lost.enemy > 0)
            rescale(board, *host, host->datum - lost.enemy);
        const int strength = rollReport(board, umpire, *host);
        const Batch batch{rollReports(*board.rules, umpire, lead), strength};
        umpire.tell(Side::Own, said::reportsGained, {.reports = batch.reports, .men = batch.strength});
        hearReports(board, umpire, force, *host, batch);
    }
    spreadLosses(board, umpire, force, own.sent, lost.own);
    if (host)
        noteWhoWent(force, *host, own);
    founder(board, umpire, force, own);
}

/// An army drives off scouts with as many squadrons as they have and one more.
Skirmishers picketOf(const Board &board, const Force &army, const Skirmishers &scouts)
{
    std::vector<Detachment> all = detachmentsOf(*board.rules, army.regiments);
    all.resize(std::min(all.size(), scouts.sent.size() + 1));
    return {all};
}

int skirmishWithGeneral(Board &board, Umpire &umpire, Force &force, Host &host, Skirmishers &own)
{
    const ForceId mine = force.id;
    const ForceId hisArmy = host.counterpart;
    Skirmishers his;
    onHisSide(board, [&] {
        const Force &army = *board.force(hisArmy);
        his =
            force.isArmy() ? askForSkirmishers(board, umpire, army, *hostFor(board, mine)) : picketOf(board, army, own);
    });
    SkirmishResult result;
    if (own.sent.empty() || his.sent.empty()) {
        result.lead = int{his.sent.empty()} - int{own.sent.empty()};
        result.edge = result.lead * forfeitedEdge;
        own.blown = his.blown = {};
        umpire.say(result.lead < 0   ? said::noSkirmish
                   : result.lead > 0 ? said::skirmishUnopposed
                                     : said::nobodySkirmishes);
    } else {
        Skirmish skirmish = skirmishWith(board, force, host, own.sent, {own.shift, his.shift});
        const Skirmish theirs = skirmishWith(board, force, host, his.sent, {});
        skirmish.enemyHorse = theirs.horse;
        skirmish.enemyMusketeers = theirs.musketeers;
        result = fightSkirmish(*board.rules, umpire, skirmish);
    }
    takeShare(board, umpire, force, &host, own, result.lead, result.menLost);
    courtTheCountry(board, umpire, force.location, result.controlPoints);
    onHisSide(board, [&] {
        takeShare(board, umpire, *board.force(hisArmy), hostFor(board, mine), his, -result.lead,
                  result.menLost.swapped());
        disbandIfSpent(board, umpire, hisArmy);
    });
    return result.edge;
}

} // namespace

bool isBlown(const Contact &contact, const std::vector<Detachment> &detachments, int position)
{
    const Detachment &squadron = detachments[position];
    const auto alike = [&](const Detachment &other) {
        return !other.musketeers && other.regiment == squadron.regiment;
    };
    return !squadron.musketeers
           && std::count_if(detachments.begin() + position, detachments.end(), alike)
                  <= std::ranges::count_if(contact.sent, alike);
}

int rollFoundering(const Rules &rules, Umpire &umpire, Shift shift, std::string_view regiment)
{
    Modifiers modifiers;
    rules.modify(modifiers, TableId::BlownHorse, "urged_on", shift == Shift::Add);
    const Roll roll = umpire.roll("foundering", Roller::Own, {}, modifiers, regiment);
    const bool founders = umpire.atOrOver(roll, rules.value(TableId::BlownHorse, "founders_at"),
                                          &rules[TableId::BlownHorse], "founders_at");
    return founders ? menInStrengthPoint * rules.value(TableId::BlownHorse, "points_lost") : 0;
}

Skirmish skirmishWith(const Board &board, const Force &force, const Host &host, const std::vector<Detachment> &sent,
                      PerSide<Shift> shifts)
{
    Skirmish skirmish{.ability = {force.general.ability, host.general.ability},
                      .shift = shifts,
                      .rough = board.isRough(force.location),
                      .datum = host.datum};
    for (const Detachment &detachment : sent)
        (detachment.musketeers ? skirmish.musketeers : skirmish.horse) += detachment.men;
    return skirmish;
}

Skirmishers askForSkirmishers(const Board &board, Umpire &umpire, const Force &army, const Host &host)
{
    const std::vector<Detachment> detachments = detachmentsOf(*board.rules, army.regiments);
    if (detachments.empty() || detachments.front().musketeers)
        return {};
    Prompt prompt{.kind = PromptKind::Skirmish,
                  .question = Message("skirmish", {{"general", host.general}}),
                  .fewest = 0,
                  .needs = Verb::Squadron,
                  .blanks = {{Message("shift"), -1, 1}},
                  .force = army.id,
                  .host = host.id};
    for (int i = 0; i < countOf(detachments); ++i)
        if (!detachments[i].musketeers || host.contact->range == Range::Close)
            offerDetachment(prompt, detachments, i);
    prompt.most = countOf(prompt.options);
    const Answer answer = umpire.ask(prompt);
    Skirmishers own{{}, {}, shiftOf(answer.numbers.front())};
    for (const Option &pick : answer.picks) {
        own.sent.push_back(detachments[option::detachmentOf(pick)]);
        if (isBlown(*host.contact, detachments, option::detachmentOf(pick)))
            own.blown.push_back(own.sent.back());
    }
    return own;
}

int settleSkirmish(Board &board, Umpire &umpire, Force &force, Host &host, Skirmishers own)
{
    return board.rival ? skirmishWithGeneral(board, umpire, force, host, own)
                       : skirmishWithDice(board, umpire, force, host, own);
}

} // namespace scoutmaster
