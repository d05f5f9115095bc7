// The month's event: drawing it, and what comes of it.
#include "core/campaign/chapters/story/events.h"

#include "core/base/limits.h"
#include "core/base/umpire/exactodds.h"
#include "core/battle/encounter/encounter.h"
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

bool rollChoice(Umpire &umpire, Side side, const EventChoice &choice)
{
    return choice.needs == 0 || umpire.atOrOver(umpire.roll("event_choice", rollerFor(side)), choice.needs);
}

const Column *ofSide(const Occasion &occasion, Side side)
{
    return occasion.army->side == side ? occasion.army : occasion.foe;
}

/// One event on its way. It holds ids and names, since its effects move the pieces about.
class Befalling
{
public:
    Befalling(const Step &step, const EventCard &event, const Occasion &occasion)
        : m_step(step),
          m_board(step.board),
          m_event(event),
          m_force(ofSide(occasion, Side::Own) ? ofSide(occasion, Side::Own)->forceId() : ForceId()),
          m_host(ofSide(occasion, Side::Enemy) ? ofSide(occasion, Side::Enemy)->hostId() : HostId()),
          m_town(occasion.town),
          m_place(occasion.army->location),
          m_regiment(occasion.regiment ? occasion.regiment->id : RegimentId()),
          m_officer(occasion.officer ? positionOf(step.board, *occasion.officer) : -1),
          m_names{occasion.army->general.name,
                  occasion.foe ? occasion.foe->general.name : "",
                  occasion.town ? step.board.site(occasion.town).name : "",
                  occasion.governor ? occasion.governor->name : "",
                  occasion.regiment ? occasion.regiment->name : "",
                  occasion.officer ? occasion.officer->name : ""}
    {
    }

    void run()
    {
        tell(said::event, m_event.upshot.text);
        apply(m_event.upshot.effects);
        if (m_event.choices.empty())
            return;
        const EventChoice &choice = ask();
        apply(choice.price);
        const Upshot &upshot = rollChoice(m_step.umpire, m_event.side, choice) ? choice.won : choice.lost;
        tell(said::eventOutcome, upshot.text);
        apply(upshot.effects);
    }

private:
    Mention officer() const { return {m_names.back(), {}, PersonId(m_officer)}; }

    template <class Use>
    auto withValues(const std::string &text, Use use) const
    {
        return use({.title = m_event.title,
                    .tale = text,
                    .bundled = int{m_event.bundled},
                    .side = m_event.side,
                    .general = m_names[0],
                    .foe = m_names[1],
                    .town = m_names[2],
                    .governor = m_names[3],
                    .regiment = m_names[4],
                    .officer = officer()});
    }

    void tell(decltype(said::event) line, const std::string &text) const
    {
        withValues(text, [&](said::eventValues<Given> values) { m_step.umpire.say(line, values); });
    }

    const EventChoice &ask() const
    {
        Prompt prompt{.kind = PromptKind::Event,
                      .side = m_event.side,
                      .question =
                          withValues(m_event.upshot.text,
                                     [](said::eventValues<Given> values) { return Message(said::event, values); }),
                      .force = m_force,
                      .event = static_cast<int>(&m_event - m_board.scenario->deck->data())};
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

    void apply(const std::map<Effect, int> &effects) const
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
    const EventCard &m_event;
    ForceId m_force;
    HostId m_host;
    CentreId m_town;
    LocationId m_place;
    RegimentId m_regiment;
    int m_officer;
    std::array<std::string, eventGaps.size()> m_names;
};

} // namespace

const EventCard &eventAsked(const Board &board, const Prompt &prompt)
{
    return board.scenario->deck->at(prompt.event);
}

double chanceOfWinning(const EventChoice &choice)
{
    return chanceOf(exactOdds([&](Umpire &umpire) { return rollChoice(umpire, Side::Own, choice); }), 1);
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
    const Deck &deck = *board.scenario->deck;
    std::map<int, std::vector<int>> open;
    for (int i = 0; i < countOf(deck); ++i) {
        const bool interrupts = board.waiting && deck[i].side == Side::Own && !deck[i].choices.empty();
        if (std::ranges::count((*board.story)->drawn, deck[i].title) == 0 && !interrupts
            && (!board.rival || deck[i].side == Side::Own) && occasionFor(board, deck[i]))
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
    const EventCard &event = deck[onTheCard[step.umpire.pick("event", Roller::Program, countOf(onTheCard))]];
    amendStory(board, [&](Story &story) {
        story.drawn.push_back(event.title);
        while (countOf(story.drawn) > std::max(0, step.rules.value(TableId::Officers, "cards_out")))
            story.drawn.erase(story.drawn.begin());
    });
    Befalling(step, event, *occasionFor(board, event)).run();
}

} // namespace scoutmaster
