#include "ui/play/news.h"

#include "core/campaign/rulebook/saidlist.h"
#include "core/post/saidlist.h"
#include "ui/common/text/catalogue.h"
#include "ui/common/text/wording.h"

namespace scoutmaster {
namespace {

bool isRumour(const Message &message)
{
    return message.is(said::stackGrows, said::markerArrives, said::markerAdded);
}

bool decidesASkirmish(const Message &message)
{
    using namespace said;
    return message.is(skirmishWon, skirmishLost, skirmishDrawn, tableSkirmishWon, tableSkirmishLost);
}

bool endsASkirmish(const Message &message)
{
    return message.is(said::skirmishLosses, said::skirmishBloodless, said::estimateMoves, said::estimateHolds,
                      said::horsesFounder);
}

bool isFateful(const Message &message)
{
    using namespace said;
    return message.is(campaignEnds, standing, battleResult, defeatCosts, hostDestroyed, armyDestroyed, armySurrenders,
                      centreLost, centreTaken, declaresOwn, declaresEnemy, meeting, strengthKnown, strengthBlunder,
                      letter);
}

/// A line that leans on the one before it must be as grave, or the two would be parted.
bool isGrave(const Message &message)
{
    using namespace said;
    return message.is(said::alarm, officerKilled, officerTaken, flankThreat, siegeBegins, siegeOpens, siegeLifted,
                      breachMade, assaultCarried, assaultRepulsed, starvedOut, yields, yieldsOnTerms, sacked)
           || message.is(hostStrikes, searchFinds, hostRevealed, foundAgain, hostReappears, touchLost, lineCut, rising,
                         intercepts, contact, fallsOn, fallsOnUnawares, scoutsAttacked, scoutsLost)
           || message.is(armyComes, hisArmyComes, hisWingParts, armySeen, hisCorrection)
           || std::ranges::count(ofThePost, message.id, &Saying::id) > 0
           || message.is(hisCorrection, umpireLoyalty, tableChanged) || decidesASkirmish(message)
           || message.is(said::event, eventOutcome, eventLoses, eventGains, eventReports, eventMarkers, eventSiege,
                         eventGarrison, eventMarch);
}

bool isRoutine(const Message &message)
{
    using namespace said;
    return isRumour(message)
           || message.is(recruits, hurtRejoin, wastage, hostRecovers, nextHostWaits, reportsStale, hostCounted,
                         scoutsSent, scoutsRejoin, skirmishCommitted, controlWon, controlLost, monthEnds,
                         monthEndsObjectives, rangeHolds, actionSucceeds, actionFails);
}

} // namespace

Gravity gravityOf(const Message &message)
{
    // He sees these above the map, drawn on it, or in his regiments' numbers.
    if (message.is(said::monthBegins, said::weather, said::marches, said::horseRested))
        return Gravity::None;
    if (isFateful(message))
        return Gravity::Fateful;
    if (isGrave(message))
        return Gravity::Grave;
    if (isRoutine(message))
        return Gravity::Routine;
    const bool answersHisChoice = message.is(said::enemyChoice, said::hisChoice, said::seeksGround, said::levers,
                                             said::battered, said::blockaded);
    return answersHisChoice || weightOf(message) != Weight::Detail ? Gravity::Notable : Gravity::None;
}

std::vector<NewsItem> newsOf(const Scenario &scenario, std::span<const std::shared_ptr<const Entry>> entries)
{
    std::vector<NewsItem> news;
    std::optional<int> rumours;
    std::optional<int> skirmish;
    for (const auto &entry : entries) {
        const Message &message = entry->message;
        const Gravity gravity = gravityOf(message);
        if (skirmish && endsASkirmish(message)) {
            news[*skirmish].sequel += (news[*skirmish].sequel.isEmpty() ? "" : " ") + sentence(message, &scenario);
            continue;
        }
        if (gravity == Gravity::None)
            continue;
        if (message.is(said::skirmishCommitted) || gravity <= Gravity::Grave)
            skirmish.reset();
        if (decidesASkirmish(message)) {
            skirmish = countOf(news);
            news.push_back({sentence(message, &scenario), gravity, {}});
            continue;
        }
        // What has been said already is not said again, and all rumours share a line.
        const QString text = sentence(message, &scenario);
        const auto same = static_cast<int>(std::ranges::find(news, text, &NewsItem::text) - news.begin());
        const int line = isRumour(message) ? rumours.value_or(same) : same;
        if (line == countOf(news))
            news.push_back({text, gravity, {}});
        NewsItem &item = news[line];
        const Value *place = message.find("place");
        if (place && place->kind == ValueKind::Place && scenario.map.contains(LocationId(place->number))
            && std::ranges::count(item.places, LocationId(place->number)) == 0)
            item.places.emplace_back(place->number);
        if (isRumour(message)) {
            rumours = line;
            item.text =
                item.places.size() > 1
                    ? Text::tr("Fresh rumours of the enemy come from %1 places.").arg(number(countOf(item.places)))
                    : text;
        }
    }
    std::ranges::stable_sort(news, {}, &NewsItem::gravity);
    const auto grave =
        static_cast<int>(std::ranges::upper_bound(news, Gravity::Grave, {}, &NewsItem::gravity) - news.begin());
    news.resize(std::min(countOf(news), std::max(grave, mostNews)));
    return news;
}

} // namespace scoutmaster
