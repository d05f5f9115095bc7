#include "ui/play/news.h"

#include "core/campaign/centres.h"
#include "core/campaign/rulebook/saidlist.h"
#include "core/post/saidlist.h"
#include "ui/common/text/catalogue.h"
#include "ui/common/text/wording.h"
#include "ui/pages/prose/cast.h"

#include <QLocale>
#include <map>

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
                         intercepts, contact, fallsOn, fallsOnUnawares, scoutsAttacked, scoutsLost, fallsBack)
           || message.is(armyComes, hisArmyComes, hisWingParts, armySeen, hisCorrection)
           || std::ranges::count(ofThePost, message.id, &Saying::id) > 0
           || message.is(hisCorrection, umpireLoyalty, tableChanged) || decidesASkirmish(message)
           || message.is(said::event, eventOutcome, eventDelayed, eventLapses, eventLoses, eventGains, eventReports,
                         eventMarkers, eventSiege, eventGarrison, eventMarch);
}

bool isRoutine(const Message &message)
{
    using namespace said;
    return isRumour(message)
           || message.is(recruits, hurtRejoin, wastage, nextHostWaits, reportsStale, hostCounted, scoutsSent,
                         scoutsRejoin, skirmishCommitted, monthEnds, monthEndsObjectives, rangeHolds, actionSucceeds,
                         actionFails)
           || message.is(coloursTaken, coloursLost, seasoned, diluted, officerMends, promoted);
}

/// Says whose man a casualty is.
QString newsSentence(Message message, const Board &board)
{
    if (message.is(said::officerWounded, said::officerTaken, said::officerKilled)) {
        const Actor man = Cast(board)[message.read<Subjects>().officer];
        for (Value &value : message.values)
            if (value.name == "officer")
                value.text = (man.side == Side::Own ? Text::tr("Your officer %1") : Text::tr("The enemy's officer %1"))
                                 .arg(qs(man.name))
                                 .toStdString();
    }
    return sentence(message, board.scenario.get());
}

/// The centres that have been swayed one way for one cause, which share a line.
struct Swaying {
    int line = 0;
    std::map<LocationId, int> balances{};

    QString text(const Scenario &scenario, bool won, ControlCause cause) const
    {
        QStringList centres;
        for (const auto &[place, balance] : balances)
            centres << Text::tr("%1 (now %2)").arg(placeName(scenario, place), signedNumber(balance));
        return (won ? Text::tr("You gain loyalty for %1, in %2.") : Text::tr("The enemy gains loyalty for %1, in %2."))
            .arg(term(cause), QLocale().createSeparatedList(centres));
    }
};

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
    const bool isOfNote = message.is(said::enemyChoice, said::hisChoice, said::seeksGround, said::levers,
                                     said::battered, said::blockaded, said::controlWon, said::controlLost);
    return isOfNote || weightOf(message) != Weight::Detail ? Gravity::Notable : Gravity::None;
}

std::vector<NewsItem> newsOf(const Board &board, std::span<const std::shared_ptr<const Entry>> entries)
{
    const Scenario &scenario = *board.scenario;
    std::vector<NewsItem> news;
    std::optional<int> rumours;
    // The lines that tell of each, or -1.
    int skirmish = -1;
    int march = -1;
    std::map<std::pair<bool, ControlCause>, Swaying> swayings;
    std::map<LocationId, int> blockades;
    const bool fought =
        std::ranges::any_of(entries, [](const auto &entry) { return entry->message.is(said::battleResult); });
    bool skirmished = false;
    for (const auto &entry : entries) {
        const Message &message = entry->message;
        const bool isOvertaken = fought && message.is(said::meeting, said::strengthKnown, said::strengthBlunder);
        const Gravity gravity = isOvertaken ? Gravity::Grave : gravityOf(message);
        if (skirmish >= 0 && endsASkirmish(message)) {
            news[skirmish].sequel += (news[skirmish].sequel.isEmpty() ? "" : " ") + sentence(message, &scenario);
            continue;
        }
        // A skirmish sums its own losses. Those of scouts who are driven off are told nowhere else.
        skirmished = skirmished || message.is(said::skirmishCommitted) || decidesASkirmish(message);
        if (message.is(said::regimentLoses) && !skirmished)
            news.push_back({sentence(message, &scenario), Gravity::Notable, {}});
        if (gravity == Gravity::None)
            continue;
        // The march that brings him is as grave as his coming.
        if (march >= 0 && message.is(said::scoutsAttacked, said::contact, said::siegeOpens, said::siegeBegins)
            && news[march].places == std::vector{message.read<Subjects>().place})
            news[march].gravity = gravity;
        if (const auto swayed = message.as(said::controlWon, said::controlLost)) {
            const bool won = message.is(said::controlWon);
            const ControlCause cause = swayed->cause.value_or(ControlCause::Skirmish);
            Swaying &swaying = swayings.try_emplace({won, cause}, Swaying{countOf(news)}).first->second;
            const bool first = swaying.balances.empty();
            if (first)
                news.push_back({sentence(message, &scenario), gravity, {}});
            if (swaying.balances.insert_or_assign(swayed->place, swayed->balance).second)
                news[swaying.line].places.push_back(swayed->place);
            if (!first)
                news[swaying.line].text = swaying.text(scenario, won, cause);
            continue;
        }
        if (message.is(said::skirmishCommitted) || gravity <= Gravity::Grave)
            skirmish = -1;
        if (decidesASkirmish(message)) {
            skirmish = countOf(news);
            news.push_back({sentence(message, &scenario), gravity, {}});
            continue;
        }
        // A week of a blockade outdates the one before.
        if (const auto week = message.as(said::blockaded)) {
            const int line = blockades.try_emplace(week->place, countOf(news)).first->second;
            news.resize(std::max(countOf(news), line + 1));
            news[line] = {sentence(message, &scenario), gravity, {week->place}};
            continue;
        }
        // What has been said already is not said again, and all rumours share a line.
        const QString text = newsSentence(message, board);
        const auto same = static_cast<int>(std::ranges::find(news, text, &NewsItem::text) - news.begin());
        const int line = isRumour(message) ? rumours.value_or(same) : same;
        if (line == countOf(news))
            news.push_back({text, gravity, {}});
        if (message.is(said::hostMarches))
            march = line;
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
