// The rounds of an army and a host in contact.
#include "core/campaign/centres.h"
#include "core/campaign/engagement/engagement.h"
#include "core/campaign/forces.h"
#include "core/campaign/hosts.h"
#include "core/campaign/marching.h"
#include "core/campaign/rival.h"
#include "core/campaign/saidlist.h"
#include "core/campaign/skirmishing.h"
#include "core/contact/groundchanges.h"

#include <algorithm>

namespace scoutmaster {
namespace {

struct Opponents {
    explicit operator bool() const { return host && army && host->contact; }
    Contact &contact() const { return *host->contact; }
    Column &operator[](Side side) const { return side == Side::Own ? static_cast<Column &>(*army) : *host; }

    Host *host = nullptr;
    Force *army = nullptr;
};

Opponents opponentsOf(const Step &step)
{
    Host *host = step.board.host(step.task.host);
    return {host, host ? step.board.fieldArmyAt(host->location) : nullptr};
}

Side sideInTurn(const Board &board)
{
    return board.phase == Phase::EnemyTurn ? Side::Enemy : Side::Own;
}

Prompt manoeuvrePrompt(const Board &board, const Opponents &opponents, Side side)
{
    const Contact &contact = opponents.contact();
    Prompt prompt{.kind = PromptKind::Manoeuvre,
                  .side = side,
                  .question = Message("manoeuvre", {{"range", contact.range}, {"edge", signFor(side) * contact.edge}}),
                  .force = opponents.army->id,
                  .host = opponents.host->id};
    for (const Manoeuvre choice : allOf<Manoeuvre>())
        if (choice != Manoeuvre::DigIn || contact.ground.worksOf(side) < mostWorks)
            prompt.options.push_back(option::manoeuvre(choice));
    if (const std::optional<Verb> order = board.amendments().orderInContact;
        order && mayOrder(board, opponents[side], *order))
        prompt.options.push_back({*order, opponents[side].forceId()});
    return prompt;
}

/// Neither is shown the other's choice until both are made.
void chooseAsGenerals(const Step &step, const Opponents &opponents)
{
    Board &board = step.board;
    const LocationId place = opponents.host->location;
    const auto facing = [&] { return Opponents{board.hostAt(place), board.fieldArmyAt(place)}; };
    std::vector<Manoeuvre> chosen;
    forEachGeneral(board, [&] {
        if (!facing())
            return;
        const Option order = step.umpire.choose(manoeuvrePrompt(board, facing(), Side::Own));
        if (order.verb == Verb::Manoeuvre)
            chosen.push_back(option::manoeuvre.of(order));
        else
            carryOut(step, *facing().army, order.verb);
    });
    if (chosen.size() < 2)
        return;
    opponents.contact().choice = {chosen.front(), chosen.back()};
    forEachGeneral(board, [&] {
        const Opponents now = facing();
        step.umpire.tell(Side::Own, said::ownChoice,
                         {.general = now.army->general, .choice = now.contact().choice.own});
        step.umpire.tell(Side::Own, said::hisChoice,
                         {.general = now.host->general, .choice = now.contact().choice.enemy});
    });
}

void manoeuvre(const Step &step, Side side)
{
    const Opponents opponents = opponentsOf(step);
    if (!opponents)
        return;
    Contact &contact = opponents.contact();
    const General &general = opponents[side].general;
    const Manoeuvrer manoeuvrer{side, general, general.ability, signFor(side) * contact.edge, opponents.host->id};
    switch (contact.choice[side]) {
    case Manoeuvre::Hold: {
        const bool succeeded = rollAction(step.rules, step.umpire, side, general.ability);
        step.umpire.say(succeeded ? said::actionSucceeds : said::actionFails, {.general = general});
        if (succeeded)
            winControl(step.board, step.umpire, side, opponents.host->location,
                       step.rules.value(TableId::Control, "action"), ControlCause::Action);
        break;
    }
    case Manoeuvre::DigIn: digIn(step.umpire, contact.ground, manoeuvrer); break;
    case Manoeuvre::BetterGround: seekBetterGround(step.rules, step.umpire, contact.ground, manoeuvrer); break;
    case Manoeuvre::LeverOut: leverOut(step.umpire, contact.ground, manoeuvrer); break;
    case Manoeuvre::Close:
    case Manoeuvre::Open: break;
    }
}

void abandonWorks(Umpire &umpire, const Opponents &opponents)
{
    Contact &contact = opponents.contact();
    for (const Side side : bothSides) {
        const bool moved = contact.choice[side] == Manoeuvre::Close || contact.choice[side] == Manoeuvre::Open;
        const auto his = [side](const Item &item) {
            return item.kind == ItemKind::Works && rowOwner(item.sector()) == side;
        };
        if (moved && std::erase_if(contact.ground.items, his) > 0)
            umpire.say(said::worksAbandoned, {.general = opponents[side].general});
    }
}

/// The side whose roll moved the range this way; the side whose turn it is, if both did.
Side sideThatMoved(const Board &board, const PerSide<int> &bands, int direction)
{
    const Side inTurn = sideInTurn(board);
    return bands[inTurn] == direction ? inTurn : opposite(inTurn);
}

void closeRange(const Step &step, const Opponents &opponents, const PerSide<int> &bands)
{
    Contact &contact = opponents.contact();
    if (contact.closedThisTurn) {
        step.umpire.say(said::rangeClosedAlready, {.range = contact.range});
        return;
    }
    contact.closedThisTurn = true;
    contact.range = static_cast<Range>(std::max(0, static_cast<int>(contact.range) - 1));
    step.umpire.say(said::rangeCloses, {.range = contact.range});
    abandonWorks(step.umpire, opponents);
    if (contact.range == Range::Battle)
        step.state.next(
            {{.kind = TaskKind::Meeting, .host = opponents.host->id, .side = sideThatMoved(step.board, bands, -1)}});
}

void openRange(const Step &step, const Opponents &opponents, const PerSide<int> &bands)
{
    Board &board = step.board;
    Contact &contact = opponents.contact();
    const LocationId place = opponents.host->location;
    const bool breaksOff = contact.range == Range::Distant;
    contact.range = static_cast<Range>(
        std::min(static_cast<int>(contact.range) + bands.own + bands.enemy, static_cast<int>(Range::Distant)));
    contact.surprised.reset();
    const Side opener = sideThatMoved(board, bands, 1);
    step.umpire.say(breaksOff ? said::breaksOff : said::rangeOpens,
                    {.range = contact.range, .general = opponents[opener].general});
    for (const Side side : bothSides)
        if (bands[side] > 0)
            winControl(board, step.umpire, opposite(side), place, step.rules.value(TableId::Control, "range_opened"),
                       ControlCause::RangeOpened);
    abandonWorks(step.umpire, opponents);

    if (!breaksOff) {
        if (contact.choice.own == Manoeuvre::Open || contact.choice.enemy == Manoeuvre::Open)
            diceForField(board, step.umpire, *board.hostAt(place));
        return;
    }
    withItsGeneral(board, opponents[opener], [&](Column &army) {
        if (!fallBack(board, step.umpire, army))
            step.umpire.say(said::nowhereToGo, {.general = army.general});
    });
}

} // namespace

void beginRounds(const Step &step)
{
    const Opponents opponents = opponentsOf(step);
    if (!opponents)
        return;
    Contact &contact = opponents.contact();
    contact.round = 0;
    contact.rounds = roundsInTurn(opponents.army->general.ability, opponents.host->general.ability);
    contact.closedThisTurn = false;
    step.state.next({{.kind = TaskKind::Round, .host = step.task.host}});
}

void playRound(const Step &step)
{
    const Opponents opponents = opponentsOf(step);
    if (!opponents || opponents.contact().round >= opponents.contact().rounds)
        return;
    Contact &contact = opponents.contact();
    ++contact.round;
    forEachGeneral(step.board, [&] {
        step.umpire.say(said::roundBegins, {.round = contact.round,
                                            .count = contact.rounds,
                                            .general = step.board.hostAt(opponents.host->location)->general,
                                            .range = contact.range});
    });
    step.state.next({{.kind = TaskKind::Round, .host = step.task.host}});
    step.schedule(When::EachRound, {.host = step.task.host});
}

void skirmishRound(const Step &step)
{
    const Opponents opponents = opponentsOf(step);
    if (!opponents)
        return;
    const Skirmishers own = askForSkirmishers(step.board, step.umpire, *opponents.army, *opponents.host);
    opponents.host->pressed = opponents.host->pressed || !own.sent.empty();
    const int edge = settleSkirmish(step.board, step.umpire, *opponents.army, *opponents.host, own);
    if (opponents)
        opponents.contact().edge = edge;
    disbandIfSpent(step.board, step.umpire, opponents.army->id);
}

void chooseManoeuvres(const Step &step)
{
    const Opponents opponents = opponentsOf(step);
    if (!opponents)
        return;
    if (step.board.rival) {
        chooseAsGenerals(step, opponents);
        return;
    }
    Contact &contact = opponents.contact();
    for (const Side side : bothSides) {
        const Option chosen = step.umpire.choose(manoeuvrePrompt(step.board, opponents, side));
        if (chosen.verb != Verb::Manoeuvre) {
            carryOut(step, opponents[side], chosen.verb);
            return;
        }
        contact.choice[side] = option::manoeuvre.of(chosen);
        if (side == Side::Own)
            step.umpire.tell(Side::Own, said::ownChoice,
                             {.general = opponents.army->general, .choice = contact.choice.own});
    }
    Host &host = *opponents.host;
    // Otherwise his own roll has told it.
    if (step.board.amendments().hisMindIsSealed)
        step.umpire.say(said::hisChoice, {.general = host.general, .choice = contact.choice.enemy});
    if (contact.choice.own == Manoeuvre::Close || contact.choice.own == Manoeuvre::Open)
        host.pressed = contact.choice.own == Manoeuvre::Close;
    host.character.judge(step.rules, step.umpire, host.general, boldnessOf(contact.choice.enemy));
}

void ownManoeuvre(const Step &step)
{
    manoeuvre(step, Side::Own);
}

void enemyManoeuvre(const Step &step)
{
    if (step.board.rival && opponentsOf(step))
        step.passToHim(TaskKind::OwnManoeuvre);
    else
        manoeuvre(step, Side::Enemy);
}

void changeRange(const Step &step)
{
    const Opponents opponents = opponentsOf(step);
    if (!opponents)
        return;
    const Contact &contact = opponents.contact();
    PerSide<int> bands;
    for (const Side side : bothSides)
        if (const auto intent = intentOf(contact.choice[side]))
            bands[side] = rollRange(step.rules, step.umpire, side, opponents[side].general.ability, *intent);
    // Or two generals could follow and give way for months on end.
    if (step.board.rival && bands.own != 0 && bands.own + bands.enemy == 0 && contact.edge != 0
        && std::abs(contact.edge) >= step.rules.value(TableId::Generals, "edge_decides")) {
        const Side master = contact.edge > 0 ? Side::Own : Side::Enemy;
        bands[opposite(master)] = 0;
        step.umpire.say(said::horseDecide, {.general = opponents[master].general});
    }
    if (bands.own + bands.enemy < 0)
        closeRange(step, opponents, bands);
    else if (bands.own + bands.enemy > 0)
        openRange(step, opponents, bands);
    else if (intentOf(contact.choice.own) || intentOf(contact.choice.enemy))
        step.umpire.say(said::rangeHolds, {.range = contact.range});
}

} // namespace scoutmaster
