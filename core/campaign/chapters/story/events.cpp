// Events, drawn or dated, and what comes of them.
#include "core/campaign/chapters/story/events.h"

#include "core/base/limits.h"
#include "core/base/umpire/exactodds.h"
#include "core/battle/encounter/encounter.h"
#include "core/campaign/arriving.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/siege/fall.h"
#include "core/campaign/chapters/siege/siege.h"
#include "core/campaign/chapters/story/occasion.h"
#include "core/campaign/chapters/story/people.h"
#include "core/campaign/chapters/story/saidlist.h"
#include "core/campaign/hosts.h"
#include "core/campaign/reports.h"
#include "core/campaign/rival.h"
#include "core/contact/skirmish.h"

#include <algorithm>

namespace scoutmaster {

namespace {

bool rollEventDie(Umpire &umpire, std::string_view name, Side side, int needs)
{
    return needs == 0 || umpire.atOrOver(umpire.roll(name, rollerFor(side)), needs);
}

const Column *ofSide(const Occasion &occasion, const EventCard &event, Side side)
{
    return event.side == side ? occasion.army : occasion.foe;
}

/// One event on its way. It holds ids and names, since its effects move the pieces about.
class Befalling
{
public:
    Befalling(const Step &step, int index, const Occasion &occasion)
        : m_step(step),
          m_board(step.board),
          m_index(index),
          m_own(index - step.board.scenario->firstOwnEvent()),
          m_event(step.board.scenario->event(index)),
          m_force(ofSide(occasion, m_event, Side::Own) ? ofSide(occasion, m_event, Side::Own)->forceId() : ForceId()),
          m_host(ofSide(occasion, m_event, Side::Enemy) ? ofSide(occasion, m_event, Side::Enemy)->hostId() : HostId()),
          m_town(occasion.town),
          m_place(occasion.army ? occasion.army->location : m_event.place),
          m_arrival(occasion.arrival),
          m_regiment(occasion.regiment ? occasion.regiment->id : RegimentId()),
          m_officer(occasion.officer ? positionOf(step.board, *occasion.officer) : -1),
          m_names{m_event.army    ? m_event.army->general.name
                  : occasion.army ? occasion.army->general.name
                                  : "",
                  occasion.foe ? occasion.foe->general.name : "",
                  occasion.town ? step.board.site(occasion.town).name : "",
                  occasion.governor ? occasion.governor->name : "",
                  occasion.regiment ? occasion.regiment->name : "",
                  occasion.officer ? occasion.officer->name : ""}
    {
    }

    void run()
    {
        if (m_event.isParticular())
            m_board.happened.set(m_own);
        announce(said::event);
        if (m_arrival) {
            bringOnReinforcement(m_board, m_step.umpire, m_event.side, m_arrival, *m_event.army);
            if (m_board.story)
                appoint(m_board, m_step.umpire);
        }
        apply(m_event.upshot.effects);
        if (m_event.choices.empty())
            return;
        const EventChoice &choice = ask();
        apply(choice.price);
        const Upshot &upshot =
            rollEventDie(m_step.umpire, "event_choice", m_event.side, choice.needs) ? choice.won : choice.lost;
        tell(said::eventOutcome, upshot.text);
        apply(upshot.effects);
    }

    /// What comes only once is news to another general too.
    void announce(decltype(said::event) line) const
    {
        tell(line, m_event.upshot.text);
        if (m_board.rival && m_event.isParticular())
            onHisSide(m_board, [&] { tell(line, m_event.upshot.text, true); });
    }

private:
    Mention officer() const { return {m_names.back(), {}, PersonId(m_officer)}; }

    template <class Use>
    auto withValues(const std::string &text, Use use, bool toTheOther = false) const
    {
        return use({.title = m_event.title,
                    .tale = text,
                    .bundled = int{m_own < 0},
                    .side = toTheOther ? opposite(m_event.side) : m_event.side,
                    .general = m_names[0],
                    .foe = m_names[1],
                    .town = m_names[2],
                    .governor = m_names[3],
                    .regiment = m_names[4],
                    .officer = toTheOther ? Mention{m_names.back()} : officer()});
    }

    void tell(decltype(said::event) line, const std::string &text, bool toTheOther = false) const
    {
        withValues(text, [&](said::eventValues<Given> values) { m_step.umpire.say(line, values); }, toTheOther);
    }

    const EventChoice &ask() const
    {
        Prompt prompt{.kind = PromptKind::Event,
                      .side = m_event.side,
                      .question =
                          withValues(m_event.upshot.text,
                                     [](said::eventValues<Given> values) { return Message(said::event, values); }),
                      .force = m_force,
                      .event = m_index};
        for (int i = 0; i < countOf(m_event.choices); ++i)
            prompt.options.push_back(option::eventChoice(i));
        return m_event.choices[option::eventChoice.of(m_step.umpire.choose(prompt))];
    }

    void changeMen(Side side, int percent) const
    {
        Column *found = m_board.column(side == Side::Own ? m_force : ForceId(), side == Side::Own ? HostId() : m_host);
        if (found)
            withItsGeneral(m_board, *found, [&](Column &army) { changeMen(army, percent); });
    }

    void changeMen(Column &army, int percent) const
    {
        const int share = shareOf(army, 100 * std::abs(percent));
        const int men =
            percent < 0 ? share : std::min(share, limits::men - (army.asForce() ? m_board.ownMen() : army.men()));
        if (men <= 0)
            return;
        m_step.umpire.say(percent < 0 ? said::eventLoses : said::eventGains, {.general = army.general, .men = men});
        if (percent < 0)
            loseShare(m_board, m_step.umpire, army, -100 * percent, Fate::Event);
        else
            reinforce(m_board, army, men, Fate::Event);
    }

    void changeReports(int reports) const
    {
        Host *host = m_board.host(m_host);
        if (!host)
            return;
        if (reports > 0)
            addReports(m_board, *host, {reports, rollReport(m_board, m_step.umpire, *host)});
        else
            fadeReports(m_board, *host, reportsIn(host->batches) + reports);
        m_step.umpire.tell(Side::Own, said::eventReports,
                           {.general = host->general, .after = host->estimate(), .reports = reportsIn(host->batches)});
    }

    void changeMarkers(int markers) const
    {
        const LocationId place = nearestStack(m_board, m_place);
        if (!place)
            return;
        const int now = std::clamp(m_board.markersAt(place) + markers, 0, fullStack);
        std::ranges::find(m_board.stacks, place, &Stack::location)->markers = now;
        if (now == 0)
            removeStack(m_board, place);
        m_step.umpire.tell(Side::Own, said::eventMarkers, {.place = place, .markers = now});
    }

    void changeSiege(Effect effect, int amount) const
    {
        Siege *siege = m_board.siegeWorksAt(m_place);
        if (!siege)
            return;
        const int walls = wallsOf(m_board, siege->centre);
        if (effect == Effect::Victuals)
            siege->victuals = std::clamp(siege->victuals + amount, 1, siegeStores.most);
        else
            siege->damage = std::clamp(siege->damage + amount, 0, walls);
        m_step.umpire.say(said::eventSiege,
                          {.place = m_place, .weeks = siege->victuals, .damage = siege->damage, .walls = walls});
    }

    void changeGarrison(int percent) const
    {
        const LocationId place = m_board.site(m_town).location;
        const int within = menOfThePlace(m_board, m_town);
        const int men = percent > 0 && within > limits::men / 2 ? 0 : percentOf(within, std::abs(percent));
        m_board.centre(m_town).garrisonChange += percent < 0 ? -men : men;
        if (Siege *siege = m_board.siegeWorksAt(place); siege && siege->garrison && !m_board.rival)
            rescale(m_board, *siege->garrison, garrisonOf(m_board, m_town));
        m_step.umpire.say(said::eventGarrison, {.place = place, .change = percent});
    }

    void turnTown(Side side) const
    {
        if (!mayTurnTo(m_board, side, m_town))
            return;
        const Person *governor = governorOf(m_board, m_town);
        turnCoat(m_board, m_step.umpire, side, m_town);
        // Another general appoints his own governors.
        if (governor && (side == Side::Own || !m_board.rival))
            goOver(m_board, m_step.umpire, positionOf(m_board, *governor));
    }

    void apply(const Effects &effects) const
    {
        const Side side = m_event.side;
        for (const auto &[effect, amount] : effects) {
            Force *army = m_board.force(m_force);
            switch (effect) {
            case Effect::Men: changeMen(side, amount); break;
            case Effect::FoesMen: changeMen(opposite(side), amount); break;
            case Effect::Loyalty:
                winControl(m_board, m_step.umpire, amount > 0 ? side : opposite(side), m_board.site(m_town).location,
                           std::abs(amount), ControlCause::Event);
                break;
            case Effect::Reports: changeReports(amount); break;
            case Effect::Markers: changeMarkers(amount); break;
            case Effect::Victuals:
            case Effect::Damage: changeSiege(effect, amount); break;
            case Effect::Garrison: changeGarrison(amount); break;
            case Effect::Turncoat: turnTown(amount > 0 ? side : opposite(side)); break;
            case Effect::March:
                if (army) {
                    army->points = std::max(0, army->points + amount);
                    m_step.umpire.say(said::eventMarch, {.general = army->general, .points = army->points});
                }
                break;
            case Effect::Seasoning:
                if (Regiment *regiment = army ? findRegiment(army->regiments, m_regiment) : nullptr) {
                    regiment->service.seasoning = std::max(0, regiment->service.seasoning + amount);
                    m_step.umpire.say(said::eventSeasoning, {.regiment = regiment->name, .change = amount});
                }
                break;
            case Effect::Wound:
                setState(m_board, m_officer, OfficerState::Wounded);
                m_step.umpire.say(said::eventWound, {.officer = officer()});
            }
        }
    }

    const Step &m_step;
    Board &m_board;
    int m_index;
    int m_own; ///< Among the scenario's own events. Negative for a bundled one.
    const EventCard &m_event;
    ForceId m_force;
    HostId m_host;
    CentreId m_town;
    LocationId m_place;
    LocationId m_arrival;
    RegimentId m_regiment;
    int m_officer;
    std::array<std::string, eventGaps.size()> m_names;
};

bool hasHappened(const Board &board, int index)
{
    const int own = index - board.scenario->firstOwnEvent();
    return own >= 0 && board.happened[own];
}

} // namespace

const EventCard &eventAsked(const Board &board, const Prompt &prompt)
{
    return board.scenario->event(prompt.event);
}

double chanceOfEventDie(int needs)
{
    return chanceOf(exactOdds([&](Umpire &umpire) { return rollEventDie(umpire, "event_choice", Side::Own, needs); }),
                    1);
}

void datedEvents(const Step &step)
{
    Board &board = step.board;
    const Scenario &scenario = *board.scenario;
    for (int i = scenario.firstOwnEvent(); i < scenario.eventCount(); ++i) {
        const EventCard &event = scenario.event(i);
        if (!event.date || hasHappened(board, i) || (scenario.general && event.side == Side::Enemy))
            continue;
        const Bounds months = event.monthsIn(scenario.calendar);
        if (board.month < months.least || board.month > months.most)
            continue;
        const std::optional<Occasion> occasion = occasionFor(board, event);
        if (occasion && rollEventDie(step.umpire, "event_date", event.side, event.date->needs))
            Befalling(step, i, *occasion).run();
        else if (occasion || event.army)
            Befalling(step, i, {}).announce(board.month < months.most ? said::eventDelayed : said::eventLapses);
    }
}

void drawEvent(const Step &step)
{
    Board &board = step.board;
    if (board.month == 0 || !board.story)
        return;
    if (!step.umpire.atOrOver(step.umpire.roll("event", Roller::Umpire), step.rules.value(TableId::Officers, "card_at"),
                              &step.rules[TableId::Officers], "card_at")) {
        step.umpire.say(said::noEvent);
        return;
    }
    // An event has the card of its place in the deck. One that has no occasion is drawn past.
    const Scenario &scenario = *board.scenario;
    std::map<int, std::vector<int>> open;
    for (int i = 0; i < scenario.eventCount(); ++i) {
        const EventCard &event = scenario.event(i);
        const bool interrupts = board.waiting && event.side == Side::Own && !event.choices.empty();
        if (!event.date && !hasHappened(board, i) && std::ranges::count((*board.story)->drawn, event.title) == 0
            && !interrupts && (!board.rival || event.side == Side::Own) && occasionFor(board, event))
            open[i % cardsInPack].push_back(i);
    }
    if (open.empty()) {
        step.umpire.say(said::noEvent);
        amendStory(board, [](Story &story) { story.drawn.clear(); });
        return;
    }
    std::vector<int> cards;
    cards.reserve(open.size());
    for (const auto &[card, events] : open)
        cards.push_back(card);
    const std::vector<int> &onTheCard = open[step.umpire.draw(Verb::Card, cards)];
    const int drawn = onTheCard[step.umpire.pick("event", Roller::Program, countOf(onTheCard))];
    const EventCard &event = scenario.event(drawn);
    amendStory(board, [&](Story &story) {
        story.drawn.push_back(event.title);
        while (countOf(story.drawn) > std::max(0, step.rules.value(TableId::Officers, "cards_out")))
            story.drawn.erase(story.drawn.begin());
    });
    Befalling(step, drawn, *occasionFor(board, event)).run();
}

} // namespace scoutmaster
