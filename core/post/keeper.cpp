#include "core/post/keeper.h"

#include "core/base/text.h"
#include "core/post/dispatch.h"
#include "core/post/saidlist.h"
#include "core/storage/ordersfile.h"
#include "core/storage/rulesfile.h"

#include <charconv>

namespace scoutmaster {
namespace {

void requireTurn(bool inTurn)
{
    if (!inTurn)
        throw std::invalid_argument("the keeper cannot do that now");
}

void checkPlayersName(const std::string &name)
{
    if (trimmed(name).empty() || charactersIn(name) > mostPlayersNameCharacters
        || std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; }))
        throw InputError(Phrase("A player needs a name, on one line, of up to {limit} characters."),
                         {{"limit", static_cast<int>(mostPlayersNameCharacters)}});
}

std::vector<Addressee> everyoneIn(const PostBook &book)
{
    std::vector<Addressee> all;
    for (const Side side : bothSides)
        for (int player = 0; player < countOf(book.people[side]); ++player)
            all.push_back({side, player});
    return all;
}

} // namespace

const std::shared_ptr<const Rules> &firstRulesOf(const GameRecord &record)
{
    return record.formerRules.empty() ? record.state.board.rules : record.formerRules.front().rules;
}

Keeper::Keeper(const Game &game, Sealer sealer) : m_game(game), m_sealer(std::move(sealer))
{
    requireTurn(game.post() && !game.isDispatch());
}

void Keeper::open(const std::string &secret)
{
    if (!book().secret.empty())
        return;
    GameRecord record = m_game.record();
    auto opened = std::make_shared<PostBook>(book());
    opened->secret = secret;
    opened->game =
        m_sealer.of({"game", secret, std::to_string(record.seed), m_sealer.of({rulesText(*firstRulesOf(record))}),
                     withSecrets(record.state.board.scenario)->texts.source});
    record.post = std::move(opened);
    takeUp(std::move(record));
}

bool Keeper::isBetweenMonths() const
{
    return m_game.prompt() && m_game.prompt()->kind == PromptKind::Post;
}

bool Keeper::battleWaits() const
{
    return m_game.prompt() && m_game.prompt()->kind == PromptKind::TableResult;
}

std::optional<Addressee> Keeper::ownSeat() const
{
    const Seats &seats = m_game.preferences().seats;
    return seats[seats.keeper()] == Seat::Here ? std::optional(Addressee{seats.keeper(), 0}) : std::nullopt;
}

std::vector<Addressee> Keeper::byPost() const
{
    std::vector<Addressee> people = everyoneIn(book());
    std::erase_if(people, [&](Addressee person) { return person == ownSeat(); });
    return people;
}

std::vector<Addressee> Keeper::awaited() const
{
    std::vector<Addressee> people = hasSent() ? byPost() : std::vector<Addressee>();
    std::erase_if(people, [&](Addressee person) {
        const auto isHis = [&](const Force &force) { return book().commanderOf(person.side, force) == person; };
        return book().ordersFrom(person)
               || (person.player > 0 && std::ranges::none_of(boardOf(person.side).forces, isHis));
    });
    return people;
}

Board Keeper::boardOf(Side side) const
{
    return viewOfGeneral(m_game.record().state, side).board;
}

std::vector<std::string> Keeper::generalsOf(Side side) const
{
    const Board board = boardOf(side);
    std::vector<std::string> names;
    const auto add = [&](const General &general) {
        if (std::ranges::count(names, general.name) == 0)
            names.push_back(general.name);
    };
    for (const ArmyListing &army : board.scenario->armies)
        add(army.general);
    for (const General &spare : board.scenario->spareGenerals)
        add(spare);
    for (const Force &force : board.forces)
        if (force.isArmy())
            add(force.general);
    return names;
}

std::vector<Correspondent> Keeper::dealtAmong(Side side, const std::vector<std::string> &names) const
{
    std::vector<Correspondent> people(names.size());
    std::ranges::transform(names, people.begin(), [](const std::string &name) { return Correspondent{name}; });
    std::size_t next = 0;
    for (const std::string &general : names.empty() ? names : generalsOf(side))
        people[next++ % people.size()].generals.push_back(general);
    return people;
}

void Keeper::deal(Side side, const std::vector<Correspondent> &people)
{
    requireTurn(isBetweenMonths() && !hasSent() && !book().people[side].empty());
    if (people.empty() || countOf(people) > mostPlayers)
        throw InputError(Phrase("A side may be dealt among 1 to {limit} people."), {{"limit", mostPlayers}});
    for (const Correspondent &person : people)
        checkPlayersName(person.name);
    if (people != book().people[side])
        takeUp(with({.kind = DeedKind::Deal, .to = {side}, .people = people},
                    [&](PostBook &changed) { changed.people[side] = people; }));
}

void Keeper::giveSeat(Addressee seat, const std::string &name)
{
    requireTurn(m_game.prompt() && book().seats(seat) && seat != ownSeat());
    checkPlayersName(name);
    takeUp(with({.kind = DeedKind::GiveSeat, .to = seat, .people = {{name}}},
                [&](PostBook &changed) { changed.people[seat.side][seat.player].name = name; }),
           {Message(said::seatGiven, {.name = book()[seat].name, .other = name})});
}

void Keeper::send()
{
    if (!isBetweenMonths() || hasSent())
        return;
    requireTurn(!book().secret.empty());
    const Board &board = m_game.view().board;
    Deed deed{.kind = DeedKind::Send, .pledge = Pledge{m_sealer.of({rulesText(*board.rules)}), {}, {}}};
    if (const std::optional<Addressee> own = ownSeat()) {
        const std::string salt = m_sealer.of({"salt", book().secret, std::to_string(board.monthsPlayed)});
        deed.orders = signedOrders(
            {book().game, board.monthsPlayed, *own, {}, salt, book().sharedTo(*own, board, m_game.orders())},
            keyFor(*own, 0), m_sealer);
        deed.pledge->keepersOrders = deed.orders->hash;
    }
    deed.pledge->record = m_sealer.of(
        {"record", book().secret, deed.pledge->tables, deed.pledge->keepersOrders, textToHash(book().deeds)});
    takeUp(with(std::move(deed)));
}

GameRecord Keeper::dispatchFor(Addressee person) const
{
    requireTurn(book().seats(person) && (hasSent() || !isBetweenMonths()));
    return dispatchOf(m_game.record(), isBetweenMonths() ? Envelope{person, book().sending()->pledge,
                                                                    keyFor(person, handoversOf(person))}
                                                         : Envelope{person});
}

std::string Keeper::keyFor(Addressee person, int handovers) const
{
    return m_sealer.of({"key", book().secret, std::to_string(m_game.view().board.monthsPlayed), nameOf(person.side),
                        std::to_string(person.player), std::to_string(handovers)});
}

int Keeper::handoversOf(Addressee seat) const
{
    return static_cast<int>(std::ranges::count_if(
        book().thisMonth(), [&](const Deed &deed) { return deed.kind == DeedKind::GiveSeat && deed.to == seat; }));
}

void Keeper::checkAddress(const WrittenOrders &orders) const
{
    using enum OrdersFault;
    const auto isSignedBy = [&](int handovers) {
        return orders.signature == signedOrders(orders, keyFor(orders.from, handovers), m_sealer).signature;
    };
    if (!book().seats(orders.from) || orders.from == ownSeat())
        throw RefusedOrders(OtherSeat, Phrase("These orders are for another seat, which nobody holds by post."));
    if (orders.dispatch != book().sending()->pledge->record)
        throw RefusedOrders(OtherDispatch, Phrase("These orders answer another dispatch than the one that this save "
                                                  "has sent for the month."));
    const int handovers = handoversOf(orders.from);
    if (isSignedBy(handovers))
        return;
    for (int earlier = 0; earlier < handovers; ++earlier)
        if (isSignedBy(earlier))
            throw RefusedOrders(OtherSeat, Phrase("These orders are for a seat that has since been given to {name}."),
                                {{"name", book()[orders.from].name}});
    throw RefusedOrders(OtherSeat,
                        Phrase("These orders claim the seat of {name}, but were written for another seat, or altered."),
                        {{"name", book()[orders.from].name}});
}

void Keeper::checkSense(const WrittenOrders &orders) const
{
    const Board board = boardOf(orders.from.side);
    try {
        checkOrders(board, orders.orders);
    } catch (const InputError &error) {
        throw RefusedOrders(OrdersFault::Illegal, error);
    }
    for (const ForceOrders &each : orders.orders.forces)
        if (const Addressee commander = book().commanderOf(orders.from.side, *board.force(each.force));
            commander != orders.from)
            throw RefusedOrders(OrdersFault::Illegal,
                                Phrase("These orders are illegal: they name a force that is for {name} to order."),
                                {{"name", book()[commander].name}});
}

void Keeper::receive(const WrittenOrders &orders, bool inPlaceOfFirst)
{
    using enum OrdersFault;
    checkHash(orders, m_sealer);
    if (orders.game != book().game)
        throw RefusedOrders(OtherGame, Phrase("These orders are for another game."));
    const int month = m_game.view().board.monthsPlayed;
    if (orders.month > month || (orders.month == month && !m_game.prompt()))
        throw RefusedOrders(OtherMonth,
                            Phrase("These orders are for another month: month {month} of the campaign, which this save "
                                   "has not reached."),
                            {{"month", orders.month + 1}});
    if (orders.month < month || !isBetweenMonths())
        throw RefusedOrders(OtherMonth,
                            Phrase("These orders are for another month: month {month} of the campaign has been played "
                                   "already."),
                            {{"month", orders.month + 1}});
    // A save that was put back from a copy may not know that it has sent. It pledges the same again.
    Keeper sent = *this;
    sent.send();
    sent.checkAddress(orders);
    const WrittenOrders *first = book().ordersFrom(orders.from);
    const std::string &name = book()[orders.from].name;
    if (first && first->hash == orders.hash)
        throw RefusedOrders(Twice, Phrase("These orders were sent twice: {name}'s have been received already."),
                            {{"name", name}});
    checkSense(orders);
    if (first && !inPlaceOfFirst)
        throw RefusedOrders(SecondSet, Phrase("These are a second set of orders: {name}'s have been received already."),
                            {{"name", name}});
    takeUp(sent.with({.kind = DeedKind::Receive, .to = orders.from, .orders = orders}));
}

bool Keeper::isSilent(Side side) const
{
    return m_game.hasBothSides() && !book().people[side].empty()
           && std::ranges::none_of(everyoneIn(book()),
                                   [&](Addressee person) { return person.side == side && book().ordersFrom(person); });
}

GeneralsOrders Keeper::ordersOfSide(Side side, bool cunningStandIn) const
{
    const Board board = boardOf(side);
    const std::shared_ptr<const GeneralsOrders> &former = m_game.record().orders[side];
    GeneralsOrders all = former ? ordersLeft(board, *former) : GeneralsOrders();
    for (const Force &force : board.forces) {
        const WrittenOrders *written = book().ordersFrom(book().commanderOf(side, force));
        const ForceOrders *given = written ? written->orders.find(force.id) : nullptr;
        // A late player's standing orders stand, but his staff choose the way.
        ForceOrders &orders = all.of(force.id);
        orders = given ? *given : ForceOrders{.force = force.id, .conduct = written ? Conduct() : orders.conduct};
    }
    if (const WrittenOrders *chief = book().ordersFrom({side, 0})) {
        all.holding = chief->orders.holding;
        all.weeks = chief->orders.weeks;
    }
    for (const Host &host : board.hosts)
        if (host.isOnMap())
            all.inSight.push_back(host.id);
    all.cunningStandIn = cunningStandIn && isSilent(side);
    return all;
}

void Keeper::playMonth(bool cunningStandIn)
{
    requireTurn(isBetweenMonths());
    send();
    GameRecord record = with({.kind = DeedKind::Play, .version = m_sealer.version, .cunningStandIn = cunningStandIn},
                             [](PostBook &changed) { changed.draft.reset(); });
    std::vector<Message> news;
    for (const Addressee person : awaited())
        news.emplace_back(Message(cunningStandIn && isSilent(person.side) ? said::cunningStoodIn : said::noOrdersCame,
                                  {.name = book()[person].name}));
    // In the order of the seats, so that the keeper cannot change the dice by the order in which he takes the files.
    std::string dice = m_sealer.of({"dice", book().secret, std::to_string(record.state.generator.state)});
    for (const Addressee person : everyoneIn(book())) {
        const WrittenOrders *written = book().ordersFrom(person);
        if (!written)
            continue;
        dice = m_sealer.of({dice, written->salt});
        const auto isHis = [&](const Deed &deed) { return deed.kind == DeedKind::Receive && deed.to == person; };
        if (std::ranges::count_if(book().thisMonth(), isHis) > 1)
            news.emplace_back(Message(said::secondOrders, {.name = book()[person].name}));
        if (const std::string_view text = trimmed(written->orders.letter); !text.empty())
            news.emplace_back(Message(said::letter, {.name = book()[person].name, .text = text}));
    }
    std::uint64_t seed = 0;
    std::from_chars(dice.data(), dice.data() + 2 * sizeof seed, seed, 16);
    record.state.generator = Generator::seeded(seed);

    for (const Side side : bothSides)
        if (!book().people[side].empty())
            record.orders[side] = std::make_shared<const GeneralsOrders>(ordersOfSide(side, cunningStandIn));
    // Whoever was letting time pass has new orders.
    record.state.board.waiting.reset();
    if (record.state.board.rival)
        record.state.board.rival->waiting.reset();
    record.state.agenda.front().kind = TaskKind::BeginMonth;
    takeUp(std::move(record), news);
}

void Keeper::leaveBattleToOfficers()
{
    requireTurn(battleWaits());
    GameRecord record = with({.kind = DeedKind::LeaveBattle});
    const LocationId place = m_game.view().board.host(m_game.prompt()->host)->location;
    record.state.agenda.front().kind = TaskKind::HowToFight;
    record.state.engagement->heLeftItToOfficers = bool(record.state.board.rival);
    record.answers = {{PromptKind::HowToFight, {{Verb::HandOver}}}};
    record.journal.push_back(std::make_shared<const Entry>(
        Entry{record.state.board.month, Message(said::battleNotAwaited, {.place = place}), {}}));
    takeUp(std::move(record));
}

GameRecord Keeper::with(Deed deed, const std::function<void(PostBook &)> &change) const
{
    auto changed = std::make_shared<PostBook>(book());
    changed->deeds.add(std::move(deed));
    if (change)
        change(*changed);
    GameRecord record = m_game.record();
    record.post = std::move(changed);
    return record;
}

void Keeper::takeUp(GameRecord record, const std::vector<Message> &toldToAll)
{
    Game game(std::move(record), m_game.workers());
    for (const Message &message : toldToAll)
        game.tellBoth(message);
    game.lookAs(m_game.viewer());
    m_game = std::move(game);
}

} // namespace scoutmaster
