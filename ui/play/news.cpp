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
           || message.is(recruits, hurtRejoin, wastage, nextHostWaits, hostCounted, scoutsSent, scoutsRejoin,
                         skirmishCommitted, monthEnds, monthEndsObjectives, rangeHolds, actionSucceeds, actionFails)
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

/// Gives each topic one line, which later entries on it rewrite.
class NewsWriter
{
public:
    explicit NewsWriter(const Board &board) : m_board(board), m_scenario(*board.scenario) {}

    void take(const Message &message, Gravity gravity)
    {
        if (m_skirmish && endsASkirmish(message)) {
            QString &sequel = news[*m_skirmish].sequel;
            sequel += (sequel.isEmpty() ? "" : " ") + sentence(message, &m_scenario);
            return;
        }
        // A skirmish sums its own losses. Those of scouts who are driven off are told nowhere else.
        m_skirmished = m_skirmished || message.is(said::skirmishCommitted) || decidesASkirmish(message);
        if (message.is(said::regimentLoses) && !m_skirmished)
            news.push_back({sentence(message, &m_scenario), Gravity::Notable, {}});
        if (gravity == Gravity::None)
            return;
        // The march that brings him is as grave as his coming.
        if (m_march && message.is(said::scoutsAttacked, said::contact, said::siegeOpens, said::siegeBegins)
            && news[*m_march].places == std::vector{message.read<Subjects>().place})
            news[*m_march].gravity = gravity;
        if (message.is(said::skirmishCommitted) || gravity <= Gravity::Grave)
            m_skirmish.reset();
        if (decidesASkirmish(message)) {
            m_skirmish = news.size();
            news.push_back({sentence(message, &m_scenario), gravity, {}});
        } else {
            tell(message, gravity);
        }
    }

    std::vector<NewsItem> news;

private:
    /// What has been said already is not said again, and a week of a blockade outdates the one before.
    static QString topicOf(const Message &message, const QString &text)
    {
        if (const auto swayed = message.as(said::controlWon, said::controlLost))
            return qs(message.id) + term(swayed->cause.value_or(ControlCause::Skirmish));
        if (const auto week = message.as(said::blockaded))
            return qs(message.id) + QString::number(week->place.value);
        return isRumour(message) ? QString() : text;
    }

    void tell(const Message &message, Gravity gravity)
    {
        const QString text = newsSentence(message, m_board);
        const auto [topic, isNew] = m_lines.try_emplace(topicOf(message, text), news.size());
        const std::size_t line = topic->second;
        if (isNew)
            news.push_back({{}, gravity, {}});
        NewsItem &item = news[line];
        item.text = text;
        const Value *place = message.find("place");
        if (place && place->kind == ValueKind::Place && m_scenario.map.contains(LocationId(place->number))
            && std::ranges::count(item.places, LocationId(place->number)) == 0)
            item.places.emplace_back(place->number);

        if (message.is(said::hostMarches))
            m_march = line;
        if (isRumour(message) && item.places.size() > 1)
            item.text = Text::tr("Fresh rumours of the enemy come from %1 places.").arg(number(countOf(item.places)));
        if (const auto swayed = message.as(said::controlWon, said::controlLost)) {
            m_balances[line][swayed->place] = swayed->balance;
            if (!isNew)
                item.text = swayingText(m_balances[line], message.is(said::controlWon),
                                        swayed->cause.value_or(ControlCause::Skirmish));
        }
    }

    QString swayingText(const std::map<LocationId, int> &balances, bool won, ControlCause cause) const
    {
        QStringList centres;
        for (const auto &[place, balance] : balances)
            centres << Text::tr("%1 (now %2)").arg(placeName(m_scenario, place), signedNumber(balance));
        return (won ? Text::tr("You gain loyalty for %1, in %2.") : Text::tr("The enemy gains loyalty for %1, in %2."))
            .arg(term(cause), QLocale().createSeparatedList(centres));
    }

    const Board &m_board;
    const Scenario &m_scenario;
    std::map<QString, std::size_t> m_lines;
    std::map<std::size_t, std::map<LocationId, int>> m_balances; ///< By the line that tells of them.
    // The lines that tell of the latest of each.
    std::optional<std::size_t> m_skirmish;
    std::optional<std::size_t> m_march;
    bool m_skirmished = false;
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
    const bool isOfNote =
        message.is(said::enemyChoice, said::hisChoice, said::seeksGround, said::levers, said::battered, said::blockaded,
                   said::controlWon, said::controlLost, said::reportsStale);
    return isOfNote || weightOf(message) != Weight::Detail ? Gravity::Notable : Gravity::None;
}

std::vector<NewsItem> newsOf(const Board &board, std::span<const std::shared_ptr<const Entry>> entries)
{
    const bool fought =
        std::ranges::any_of(entries, [](const auto &entry) { return entry->message.is(said::battleResult); });
    NewsWriter writer(board);
    for (const auto &entry : entries) {
        const Message &message = entry->message;
        const bool isOvertaken = fought && message.is(said::meeting, said::strengthKnown, said::strengthBlunder);
        writer.take(message, isOvertaken ? Gravity::Grave : gravityOf(message));
    }
    std::vector<NewsItem> news = std::move(writer.news);
    std::ranges::stable_sort(news, {}, &NewsItem::gravity);
    const auto grave =
        static_cast<int>(std::ranges::upper_bound(news, Gravity::Grave, {}, &NewsItem::gravity) - news.begin());
    news.resize(std::min(countOf(news), std::max(grave, mostNews)));
    return news;
}

} // namespace scoutmaster
