// Games by post.
#include "core/campaign/chapters/generals/saidlist.h"
#include "core/campaign/chapters/war/saidlist.h"
#include "core/campaign/saidlist.h"
#include "core/contact/saidlist.h"
#include "core/country/country.h"
#include "core/opponent/standingorders.h"
#include "core/post/audit.h"
#include "core/post/saidlist.h"
#include "core/storage/imports/gzip.h"
#include "core/storage/ordersfile.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/savewriter.h"
#include "core/storage/scenariofile.h"
#include "tests/fuzz/posting.h"
#include "tests/support/invariants.h"
#include "tests/support/support.h"

namespace scoutmaster {
namespace {

using testing::HasSubstr;

constexpr Addressee firstSide{Side::Own};
constexpr Addressee secondSide{Side::Enemy};

int postalGames(int usual)
{
    const char *wanted = std::getenv("SCOUTMASTER_SEEDS");
    return wanted ? std::atoi(wanted) : usual;
}

Keeper postalGame(int number)
{
    const auto seed = static_cast<std::uint64_t>(number);
    const std::array<Seats, 5> seats{Seats{Seat::Here, Seat::Post},
                                     {Seat::Post, Seat::Post},
                                     {Seat::Post, Seat::Here},
                                     {Seat::Post, Seat::Dice},
                                     {Seat::Plain, Seat::Post}};
    const auto scenario = number % 7 >= 5   ? bundledScenario(campaignsOfHistory[(number + 1) % 3])
                          : number % 4 == 3 ? generatedScenario({.seed = seed, .size = CountrySize::Small})
                                            : bundledScenario(std::array{"zell", "west-1643", "west-1645"}[number % 4]);
    return mockKeeper(scenario, seed, seats[number % 5]);
}

Keeper neutralKeeper(const char *scenario = "zell", std::uint64_t seed = 1)
{
    return mockKeeper(bundledScenario(scenario), seed, {Seat::Post, Seat::Post});
}

using Writing = std::function<void(const Board &, GeneralsOrders &)>;

WrittenOrders answerOf(const Keeper &keeper, Addressee person, const Writing &write, std::string_view salt = {})
{
    Game dispatch(keeper.dispatchFor(person));
    GeneralsOrders orders = dispatch.orders();
    write(dispatch.view().board, orders);
    dispatch.setOrders(orders);
    return answerToDispatch(dispatch, mockSealer().of({salt}), mockSealer());
}

void byTheStaff(const Board &board, GeneralsOrders &orders)
{
    orders = staffsDraft(board, orders);
}

void standFast(const Board &board, GeneralsOrders &orders)
{
    for (const Force &force : board.forces)
        orders.of(force.id) = {.force = force.id, .atEnd = AtEnd::Stand, .conduct = {.staffSendScouts = false}};
}

void exchange(Keeper &keeper, const Writing &first, const Writing &second, KeptPost *kept = nullptr)
{
    if (const std::optional<Addressee> own = keeper.ownSeat()) {
        Game game = keeper.game();
        GeneralsOrders orders = game.orders();
        (own->side == Side::Own ? first : second)(game.view().board, orders);
        game.setOrders(orders);
        keeper = Keeper(game, mockSealer());
    }
    keeper.send();
    for (const Addressee person : keeper.awaited()) {
        const WrittenOrders orders =
            readOrders(ordersText(answerOf(keeper, person, person.side == Side::Own ? first : second)));
        if (kept) {
            kept->dispatches.push_back(readSave(saveText(keeper.dispatchFor(person))));
            kept->orders.push_back(orders);
        }
        keeper.receive(orders);
    }
    keeper.playMonth();
}

/// Any that are legal, with places from round about.
Writing anyOrders(std::uint64_t seed)
{
    return [dice = std::make_shared<Generator>(Generator::seeded(seed))](const Board &board, GeneralsOrders &orders) {
        const auto any = [&](const auto &list) { return list[dice->roll(countOf(list)) - 1]; };
        const auto coin = [&](int sides = 2) { return dice->roll(sides) == 1; };
        const auto route = [&](LocationId from) {
            std::vector<LocationId> places;
            for (int count = dice->roll(3) - 1; count > 0; --count) {
                for (int step = dice->roll(9); step > 0; --step)
                    from = any(board.map()[from].links).to;
                from = coin(3) ? any(board.scenario->centres).location : from;
                if (board.map().passable(from))
                    places.push_back(from);
            }
            return places;
        };
        orders.holding = any(allOf<Holding>());
        orders.weeks = dice->roll(4) - 1;
        for (const Force &force : board.forces) {
            ForceOrders &each = orders.of(force.id) = {.force = force.id, .route = route(force.location)};
            each.atEnd = any(std::array{AtEnd::Staff, AtEnd::Stand, AtEnd::Rejoin});
            if (!force.isArmy())
                continue;
            each.atEnd = any(std::array{AtEnd::Staff, AtEnd::Stand, AtEnd::Garrison, AtEnd::Shelter, AtEnd::Quarters});
            each.conduct = {any(allOf<Stance>()),
                            50 + dice->roll(100),
                            any(allOf<Skirmishing>()),
                            coin(),
                            coin(),
                            any(allOf<OnFinding>()),
                            any(allOf<Besieging>()),
                            coin() ? std::optional(any(allOf<Living>())) : std::nullopt,
                            coin(4)};
            each.forced = coin(4);
            each.feints = route(force.location);
            if (const HostId host = board.hosts.empty() ? HostId() : any(board.hosts).id; board.host(host) && coin())
                each.quarry = host;
            while (countOf(each.parties) < mostParties && coin(3))
                each.parties.push_back({dice->roll(3),
                                        coin(3) ? std::vector{any(force.regiments).id} : std::vector<RegimentId>(),
                                        route(force.location)});
        }
    };
}

void settleBattles(Keeper &keeper, bool onTheTable)
{
    while (keeper.battleWaits()) {
        for (const Addressee person : keeper.byPost()) {
            const Game dispatch(readSave(saveText(keeper.dispatchFor(person))));
            EXPECT_TRUE(dispatch.view().briefing && !dispatch.takesAnswers() && !wantsOrders(dispatch));
        }
        if (Game game = keeper.game(); onTheTable) {
            game.answer(game.prompt()->plainAnswer());
            keeper = Keeper(game, mockSealer());
        } else {
            keeper.leaveBattleToOfficers();
        }
    }
}

int timesSaid(const Journal &journal, const auto &...sayings)
{
    return static_cast<int>(
        std::ranges::count_if(journal, [&](const auto &entry) { return entry->message.is(sayings...); }));
}

std::string withoutHashes(const GameRecord &dispatch)
{
    std::string text = saveText(dispatch);
    const Envelope &envelope = *dispatch.post->envelope;
    const Pledge pledge = envelope.pledge.value_or(Pledge());
    for (const std::string &hash : {dispatch.post->game, envelope.key, pledge.record, pledge.keepersOrders})
        if (!hash.empty())
            text = replaced(text, hash, "");
    return text;
}

/// The same game, but for everything that this side cannot know.
Keeper withOtherSecrets(const Keeper &keeper, Side side)
{
    GameRecord record = keeper.game().record();
    const Side other = opposite(side);
    record.seed += 1;
    record.state.generator.roll(6);
    record.state.turnTo(side);
    Board &board = record.state.board;
    for (Host &host : board.hosts) {
        host.truths = {1};
        for (const Stack &stack : board.stacks)
            if (stack.trailOf == host.id)
                host.hiding->truePlace = stack.location;
    }
    if (board.rival) {
        Board &his = *board.rival;
        his.toCome.push_back({0, 99, 1234});
        for (Force &force : his.forces) {
            force.location = force.isArmy() ? force.location : his.forces.front().location;
            for (Regiment &regiment : force.regiments)
                regiment.men += 70;
        }
        for (Host &host : his.hosts)
            host.batches = {{9, 99'000}};
        std::ranges::reverse(other == Side::Own ? record.chronicle : record.secondChronicle);
    }
    std::erase_if(record.journal,
                  [&, odd = false](const auto &entry) mutable { return !entry->isSeenBy(side) && (odd = !odd); });
    record.journal.push_back(std::make_shared<const Entry>(Entry{0, Message(said::note, {.text = "Mine"}), {}, side}));
    record.diary.passages = {{0, "opening", "Mine"}};
    record.orders[other] = std::make_shared<const GeneralsOrders>(GeneralsOrders{.holding = Holding::ToTheLast});
    auto book = std::make_shared<PostBook>(*record.post);
    book->secret = mockSealer().of({"another"});
    book->game = mockSealer().of({"another game"});
    book->draft = GeneralsOrders{.letter = "Not yet sent"};
    for (Correspondent &person : book->people[other])
        person.generals = {"Somebody"};
    record.post = book;
    return {Game(std::move(record)), mockSealer()};
}

TEST(Post, AnyLegalOrdersPlayToAnEndThatTheRecordProves)
{
    for (int number = 0; number < postalGames(7) && !HasFailure(); ++number) {
        SCOPED_TRACE(number);
        Keeper keeper = postalGame(number);
        KeptPost kept;
        while (keeper.isBetweenMonths()) {
            exchange(keeper, anyOrders(number + kept.orders.size()), anyOrders(1000 + number + kept.orders.size()),
                     &kept);
            settleBattles(keeper, number % 2 == 1);
            expectInvariants(keeper.game().record().state);
            if (number % 2 == 0)
                keeper = Keeper(reloaded(keeper.game()), mockSealer());
        }
        const Addressee person = keeper.byPost().front();
        const std::string packed = gzipped(saveText(keeper.dispatchFor(person)));
        EXPECT_LT(packed.size(), 1'000'000U);
        const Game last(readSave(unpackedDispatch(packed)));
        EXPECT_EQ(last.viewer(), person.side);
        ASSERT_TRUE(holdsWholeRecord(last.record()));
        const Audit audit = auditOf(last.record(), kept, mockSealer());
        EXPECT_FALSE(audit.flaw) << nameOf(*audit.flaw) << " in month " << audit.month;
    }
}

TEST(Post, GamesThatDifferOnlyInWhatASideCannotKnowGiveItTheSameDispatch)
{
    for (int number = 0; number < postalGames(7) && !HasFailure(); ++number) {
        SCOPED_TRACE(number);
        Keeper keeper = postalGame(number);
        while (keeper.isBetweenMonths() && !HasFailure()) {
            Keeper sent = keeper;
            sent.send();
            for (const Addressee person : keeper.byPost()) {
                Keeper other = withOtherSecrets(keeper, person.side);
                other.send();
                EXPECT_TRUE(withoutHashes(other.dispatchFor(person)) == withoutHashes(sent.dispatchFor(person)))
                    << "month " << keeper.game().view().board.monthsPlayed << ", " << nameOf(person.side);
            }
            exchange(keeper, byTheStaff, number % 2 == 0 ? anyOrders(number) : byTheStaff);
            settleBattles(keeper, false);
        }
    }
}

TEST(Post, OrdersAndArmiesThatNeverShowThemselvesLeaveNoTraceInTheOthersDispatch)
{
    Keeper one = neutralKeeper();
    GameRecord record = one.game().record();
    record.state.turnTo(Side::Enemy);
    ComingArmy &coming = record.state.board.toCome.front();
    coming.men += 500;
    ASSERT_GT(coming.month, 1);
    Keeper other(Game(record), mockSealer());
    exchange(one, standFast, standFast);
    exchange(other, standFast, [](const Board &board, GeneralsOrders &orders) {
        standFast(board, orders);
        orders.forces.front().conduct.stance = Stance::Avoid;
    });
    one.send();
    other.send();
    EXPECT_TRUE(withoutHashes(one.dispatchFor(firstSide)) == withoutHashes(other.dispatchFor(firstSide)));
    EXPECT_FALSE(withoutHashes(one.dispatchFor(secondSide)) == withoutHashes(other.dispatchFor(secondSide)));
}

TEST(Post, ADispatchAgainstTheDiceDoesNotNameTheHostsToCome)
{
    const auto scenario = bundledScenario("zell");
    Keeper keeper = mockKeeper(scenario, 1, {Seat::Post, Seat::Dice});
    keeper.send();
    const Game dispatch(readSave(saveText(keeper.dispatchFor(firstSide))));
    EXPECT_THAT(saveText(dispatch.record()), testing::Not(HasSubstr(scenario->hosts.back().general.name)));
    EXPECT_EQ(dispatch.view().board.ownMen(), keeper.game().view().board.ownMen());
}

TEST(Post, AnArmyKeepsToItsRouteFromMonthToMonthAndThenBesieges)
{
    // With neither weather nor events to change a march.
    Keeper keeper = mockKeeper(withChapters(bundledScenario("zell"), {Chapter::Sieges}), 1, {Seat::Post, Seat::Post});
    const Board start = keeper.game().view().board;
    const Force &army = start.forces.front();
    const std::vector<int> steps = stepsFrom(start.map(), {army.location});
    const LocationId goal = std::ranges::max(start.placesHeldBy(Owner::Neutral), {},
                                             [&](LocationId place) { return steps[place.index()]; });
    const LocationId by = start.map()[army.location].links.front().to;
    const Way way = wayThrough(start, atMonthsStart(start).forces.front(), {by, goal});
    ASSERT_LT(way.inAMonth + 1, countOf(way.path));
    exchange(
        keeper,
        [&](const Board &board, GeneralsOrders &orders) {
            standFast(board, orders);
            orders.of(army.id).route = {by, goal};
        },
        standFast);
    const auto where = [&] { return keeper.game().view().board.force(army.id)->location; };
    EXPECT_EQ(where(), way.path[way.inAMonth]);
    EXPECT_THAT(keeper.game().orders().find(army.id)->route, testing::ElementsAre(goal));
    for (int month = 0; month < 5 && where() != goal; ++month)
        exchange(keeper, [](const Board &, GeneralsOrders &) {}, standFast);
    EXPECT_EQ(where(), goal);
    EXPECT_EQ(std::ranges::count(keeper.game().view().board.sieges, start.centreAt(goal), &Siege::centre), 1);
}

TEST(Post, ScoutsAndAWingLeaveByTheirOwnRoutes)
{
    Keeper keeper = neutralKeeper();
    const Board start = keeper.game().view().board;
    const Force &army = start.forces.front();
    const std::vector<Link> &links = start.map()[army.location].links;
    exchange(
        keeper,
        [&](const Board &board, GeneralsOrders &orders) {
            standFast(board, orders);
            orders.of(army.id).parties = {{2, {}, {links[0].to}}, {1, {army.regiments.front().id}, {links[1].to}}};
        },
        standFast);
    const std::vector<Force> &forces = keeper.game().view().board.forces;
    ASSERT_EQ(forces.size(), 3U);
    EXPECT_EQ(forces[0].location, army.location);
    EXPECT_EQ(std::tuple(forces[1].kind, forces[1].location), std::tuple(ForceKind::Scouts, links[0].to));
    EXPECT_EQ(std::tuple(forces[2].kind, forces[2].location, forces[2].regiments.front().name),
              std::tuple(ForceKind::Army, links[1].to, army.regiments.front().name));
    exchange(
        keeper,
        [&](const Board &board, GeneralsOrders &orders) { orders.of(board.forces[1].id).atEnd = AtEnd::Rejoin; },
        standFast);
    EXPECT_EQ(keeper.game().view().board.forces.size(), 2U);
}

Writing hunting(Conduct conduct)
{
    return [conduct](const Board &board, GeneralsOrders &orders) {
        const auto host = std::ranges::find(board.hosts, false, &Host::destroyed);
        for (const Force &force : board.forces)
            if (force.isArmy())
                orders.of(force.id) = {
                    .force = force.id, .quarry = host->id, .atEnd = AtEnd::Stand, .conduct = conduct};
    };
}

TEST(Post, StandingOrdersDecideWhetherArmiesFightAndSkirmish)
{
    const auto played = [](const Conduct &conduct) {
        Keeper keeper = neutralKeeper();
        while (keeper.isBetweenMonths() && keeper.game().view().board.battles.empty())
            exchange(keeper, hunting(conduct), hunting(conduct));
        return keeper.game();
    };
    const Game eager = played({.stance = Stance::Seek, .skirmishing = Skirmishing::AllHorse});
    EXPECT_FALSE(eager.view().board.battles.empty());
    EXPECT_GT(timesSaid(eager.journal(), said::skirmishWon, said::skirmishLost), 0);
    const Game wary = played({.stance = Stance::AtOdds, .odds = oddsOfOrders.most, .skirmishing = Skirmishing::Nobody});
    EXPECT_GT(timesSaid(wary.journal(), said::nobodySkirmishes), 0);
    EXPECT_EQ(timesSaid(wary.journal(), said::skirmishWon, said::skirmishLost), 0);
    EXPECT_TRUE(wary.view().board.battles.empty());
}

TEST(Post, ABattleWaitsForTheTableIfEitherAsksAndShowsTheKeeperOnlyHisOwnSide)
{
    Keeper keeper = mockKeeper(bundledScenario("zell"), 1, {Seat::Post, Seat::Here});
    while (keeper.isBetweenMonths()) {
        exchange(keeper, hunting({.stance = Stance::Seek, .onTable = true}), hunting({.stance = Stance::Seek}));
        Game game = keeper.game();
        game.lookAs(Side::Own);
        EXPECT_EQ(game.viewer(), Side::Enemy);
    }
    ASSERT_TRUE(keeper.battleWaits());
    keeper = Keeper(reloaded(keeper.game()), mockSealer());
    keeper.leaveBattleToOfficers();
    EXPECT_TRUE(keeper.game().view().board.battles.front().field);
    for (const Side side : bothSides)
        EXPECT_EQ(timesSaid(keeper.game().journal(side), said::battleNotAwaited), 1);
}

TEST(Post, TheSideThatIsNotMovingAtOneComputerAnswersByItsStandingOrders)
{
    Game game(bundledScenario("zell"), standardRules(), 1, {.seats = {Seat::Here, Seat::Here}});
    int askedInHisTurn = 0;
    playUntil(
        game,
        [&](const View &view, const Prompt &prompt) {
            askedInHisTurn += prompt.kind == PromptKind::Skirmish ? 1 : 0;
            return staffAdvice(view, prompt, {.charges = true, .sendsEverySquadron = true}).answer;
        },
        [&] {
            GeneralsOrders orders;
            for (const Force &force : game.view().board.forces)
                orders.of(force.id).conduct.skirmishing = Skirmishing::Nobody;
            game.setOrders(orders);
            return !game.view().board.battles.empty();
        });
    EXPECT_GT(askedInHisTurn, 0);
    EXPECT_EQ(timesSaid(game.journal(), said::skirmishWon, said::skirmishLost), 0);
    EXPECT_EQ(reloaded(game).orders(), game.orders());
}

class PostalRefusals : public testing::Test
{
protected:
    PostalRefusals() { keeper.send(); }

    void expectRefused(const WrittenOrders &orders, OrdersFault fault, const std::string &words)
    {
        const std::string before = saveText(keeper.game().record());
        try {
            keeper.receive(orders);
            ADD_FAILURE() << "taken: " << words;
        } catch (const RefusedOrders &refusal) {
            EXPECT_EQ(refusal.fault(), fault) << refusal.what();
            EXPECT_THAT(refusal.what(), HasSubstr(words));
        }
        EXPECT_TRUE(saveText(keeper.game().record()) == before);
    }
    /// As the second player could make them, with the key in his own dispatch.
    WrittenOrders resigned(const std::function<void(WrittenOrders &)> &change) const
    {
        WrittenOrders orders = answerOf(keeper, secondSide, byTheStaff);
        change(orders);
        return signedOrders(orders, keeper.dispatchFor(secondSide).post->envelope->key, mockSealer());
    }

    Keeper keeper = neutralKeeper();
};

TEST_F(PostalRefusals, AreEachToldByNameAndChangeNothing)
{
    using enum OrdersFault;
    const WrittenOrders sound = answerOf(keeper, secondSide, byTheStaff);
    WrittenOrders altered = sound;
    altered.orders.letter = "I yield";
    expectRefused(altered, Altered, "altered");
    Keeper other = neutralKeeper("zell", 2);
    other.send();
    expectRefused(answerOf(other, secondSide, byTheStaff), OtherGame, "another game");
    expectRefused(resigned([](WrittenOrders &orders) { orders.month = 1; }), OtherMonth, "another month");
    expectRefused(resigned([](WrittenOrders &orders) { orders.from.side = Side::Own; }), OtherSeat, "another seat");
    expectRefused(resigned([](WrittenOrders &orders) { orders.from.player = 2; }), OtherSeat, "another seat");
    expectRefused(resigned([](WrittenOrders &orders) { orders.dispatch = orders.game; }), OtherDispatch,
                  "another dispatch");
    const std::vector<std::function<void(GeneralsOrders &)>> illegal{
        [](GeneralsOrders &orders) { orders.of(ForceId(77)); },
        [](GeneralsOrders &orders) { orders.forces.push_back(orders.forces.front()); },
        [](GeneralsOrders &orders) { orders.forces.front().route = {LocationId(999'999)}; },
        [](GeneralsOrders &orders) { orders.forces.front().feints = {LocationId()}; },
        [](GeneralsOrders &orders) { orders.forces.front().quarry = HostId(9); },
        [](GeneralsOrders &orders) { orders.forces.front().atEnd = AtEnd::Rejoin; },
        [](GeneralsOrders &orders) { orders.forces.front().parties = {{1, {RegimentId(999)}}}; },
        [](GeneralsOrders &orders) { orders.forces.front().parties.resize(mostParties + 1); },
        [](GeneralsOrders &orders) { orders.letter.assign(mostLetterCharacters + 1, 'a'); }};
    for (const auto &spoil : illegal)
        expectRefused(resigned([&](WrittenOrders &orders) { spoil(orders.orders); }), Illegal, "illegal");

    keeper.receive(sound);
    EXPECT_THAT(keeper.awaited(), testing::ElementsAre(firstSide));
    expectRefused(sound, Twice, "twice");
    const WrittenOrders again = answerOf(keeper, secondSide, standFast, "more salt");
    expectRefused(again, SecondSet, "second set");
    keeper.receive(again, true);
    EXPECT_EQ(keeper.book().ordersFrom(secondSide)->hash, again.hash);
    keeper.playMonth();
    expectRefused(sound, OtherMonth, "played already");
    EXPECT_EQ(timesSaid(keeper.game().journal(Side::Own), said::secondOrders, said::noOrdersCame), 2);
}

TEST_F(PostalRefusals, ASeatThatIsGivenAwayNeedsItsNewDispatch)
{
    const WrittenOrders old = answerOf(keeper, secondSide, byTheStaff);
    const WrittenOrders others = answerOf(keeper, firstSide, byTheStaff);
    EXPECT_THAT(refusalOf([&] { keeper.giveSeat(secondSide, " "); }), HasSubstr("needs a name"));
    keeper.giveSeat(secondSide, "Bob");
    expectRefused(old, OrdersFault::OtherSeat, "given to Bob");
    keeper.receive(others);
    keeper.receive(answerOf(keeper, secondSide, byTheStaff));
    EXPECT_TRUE(keeper.awaited().empty());
}

TEST_F(PostalRefusals, ABrokenFileNamesItsFault)
{
    const std::string text = ordersText(answerOf(keeper, secondSide, byTheStaff));
    const auto refusal = [](const std::string &file) { return refusalOf([&] { readOrders(file); }); };
    EXPECT_THAT(refusal(text.substr(0, text.size() / 2)), HasSubstr("cut short"));
    EXPECT_THAT(refusal(replaced(text, "\"weeks\": 6", "\"weeks\": -6")), HasSubstr("weeks"));
    EXPECT_THAT(refusal(replaced(text, "\"format\": 3", "\"format\": 99")), HasSubstr("newer version"));
    EXPECT_THAT(refusal(std::string(100'000, '[')), HasSubstr("not a file of"));
    EXPECT_THAT(refusal(text + std::string(mostOrdersBytes, ' ')), HasSubstr("limit"));
    const std::string packed = gzipped(saveText(keeper.dispatchFor(secondSide)));
    EXPECT_THAT(refusalOf([&] { unpackedDispatch(packed.substr(0, packed.size() - 9)); }), HasSubstr("cut short"));
    EXPECT_THAT(refusalOf([] { unpackedDispatch(gzipped(std::string(mostDispatchBytes + 1, ' '))); }),
                HasSubstr("limit"));
}

TEST(Post, ThreePeopleShareASidesKnowledgeAndEachOrdersHisOwn)
{
    Keeper keeper = mockKeeper(bundledScenario("zell"), 1, {Seat::Here, Seat::Post});
    EXPECT_THAT(refusalOf([&] { keeper.deal(Side::Own, keeper.dealtAmong(Side::Own, {"A", "B", "C", "D"})); }),
                HasSubstr("1 to 3"));
    keeper.deal(Side::Own, keeper.dealtAmong(Side::Own, {"Anne", "Bob", "Carl"}));
    const Force army = keeper.game().view().board.forces.front();
    const Addressee bob{Side::Own, 1};
    exchange(
        keeper,
        [&](const Board &board, GeneralsOrders &orders) {
            standFast(board, orders);
            orders.of(army.id).parties = {
                {1, {army.regiments.front().id}, {board.map()[army.location].links.front().to}}};
            orders.letter = "Your wing, Bob";
        },
        standFast);
    EXPECT_EQ(timesSaid(keeper.game().journal(), said::noOrdersCame), 0);
    keeper.send();
    EXPECT_THAT(keeper.awaited(), testing::ElementsAre(bob, secondSide));
    EXPECT_EQ(stateText(keeper.dispatchFor(bob).state), stateText(keeper.dispatchFor({Side::Own, 2}).state));
    EXPECT_EQ(timesSaid(keeper.dispatchFor(bob).journal, said::letter), 1);

    const LocationId goal = keeper.game().view().board.map()[army.location].links.back().to;
    WrittenOrders his = answerOf(keeper, bob, [&](const Board &board, GeneralsOrders &orders) {
        for (const Force &force : board.forces)
            orders.of(force.id).route = {goal};
    });
    ASSERT_EQ(his.orders.forces.size(), 1U);
    WrittenOrders usurping = his;
    usurping.orders.of(army.id);
    EXPECT_THAT(refusalOf([&] {
                    keeper.receive(signedOrders(usurping, keeper.dispatchFor(bob).post->envelope->key, mockSealer()));
                }),
                HasSubstr("for Anne to order"));
    keeper.receive(his);
    keeper.playMonth();
    EXPECT_EQ(keeper.game().view().board.force(army.id)->location, army.location);
    EXPECT_EQ(keeper.game().view().board.force(his.orders.forces.front().force)->location, goal);
}

TEST(Post, ACunningGeneralStandsInOnlyForASilentSideAndOnlyForTheMonth)
{
    Seats seats(Seat::Here, Seat::Post);
    seats.cunning = Cunning::Captain;
    Scenario brief = *bundledScenario("zell");
    brief.calendar.months = 3;
    int inAll = 0;
    for (const std::uint64_t seed : {1, 2, 3, 4}) {
        Keeper keeper = mockKeeper(readScenario(scenarioText(brief)), seed, seats);
        keeper.playMonth(true);
        const auto missions = [&](Side side) { return timesSaid(keeper.game().journal(side), said::mission); };
        const int given = missions(Side::Enemy);
        inAll += given;
        EXPECT_EQ(missions(Side::Own), 0);
        EXPECT_EQ(timesSaid(keeper.game().journal(), said::cunningStoodIn), 1);
        while (keeper.isBetweenMonths())
            keeper.playMonth();
        EXPECT_EQ(missions(Side::Enemy), given);
        EXPECT_FALSE(auditOf(readSave(saveText(keeper.dispatchFor(secondSide))), {}, mockSealer()).flaw);
    }
    EXPECT_GT(inAll, 0);
}

TEST(Post, TheKeeperCannotChooseTheDiceOrChangeAnythingOnceHeHasSent)
{
    Keeper keeper = neutralKeeper();
    keeper.send();
    const auto diceAfter = [&](const std::vector<WrittenOrders> &sets) {
        Keeper copy = keeper;
        for (const WrittenOrders &orders : sets)
            copy.receive(orders);
        copy.playMonth();
        return copy.game().record().state.generator.state;
    };
    const WrittenOrders one = answerOf(keeper, firstSide, standFast, "a");
    const WrittenOrders two = answerOf(keeper, secondSide, standFast, "b");
    EXPECT_EQ(diceAfter({one, two}), diceAfter({two, one}));
    EXPECT_NE(diceAfter({one, two}), diceAfter({one, answerOf(keeper, secondSide, standFast, "c")}));
    EXPECT_FALSE(keeper.game().mayCorrect() || keeper.game().takesAnswers() || keeper.game().canUndo());
    Game game = keeper.game();
    game.changeRules(layOver(standardRules(), "[marching]\nrows = [['scout_points', 9]]"));
    EXPECT_EQ(game.view().board.rulesVersion, 0);

    // A keeper who goes back to a copy and writes other orders no longer has the dispatch that was answered.
    const Keeper unsent = mockKeeper(bundledScenario("zell"), 1, {Seat::Here, Seat::Post});
    keeper = unsent;
    keeper.send();
    const WrittenOrders answer = answerOf(keeper, secondSide, byTheStaff);
    Game rewritten = unsent.game();
    rewritten.setOrders(staffsDraft(rewritten.view().board, {}));
    EXPECT_THAT(refusalOf([&] { Keeper(rewritten, mockSealer()).receive(answer); }), HasSubstr("another dispatch"));
    EXPECT_EQ(refusalOf([&] { Keeper(unsent).receive(answer); }), "");
}

class PostalProof : public testing::Test
{
protected:
    /// A short campaign, in which the keeper does all that he may. `cheat` has his save before the second month.
    GameRecord lastDispatch(const std::function<void(GameRecord &)> &cheat = [](GameRecord &) {})
    {
        Scenario brief = *bundledScenario("zell");
        brief.calendar.months = 3;
        Keeper keeper = mockKeeper(readScenario(scenarioText(brief)), 4, {Seat::Here, Seat::Post});
        kept = {};
        exchange(keeper, byTheStaff, byTheStaff, &kept);
        Game game = keeper.game();
        const Force &army = game.view().board.forces.front();
        game.correct(
            {.kind = CorrectionKind::Men, .force = army.id, .item = army.regiments.front().id.value, .number = 90});
        EXPECT_EQ(timesSaid(game.journal(Side::Enemy), said::hisCorrection), 1);
        game.addNote("He will never know");
        game.changeRules(layOver(standardRules(), "[marching]\nrows = [['scout_points', 9]]"));
        GameRecord record = game.record();
        cheat(record);
        keeper = Keeper(Game(record), mockSealer());
        exchange(keeper, byTheStaff, byTheStaff, &kept);
        keeper.giveSeat(secondSide, "Bob");
        keeper.playMonth();
        const std::string text = saveText(keeper.dispatchFor(secondSide));
        EXPECT_THAT(text, testing::Not(HasSubstr("He will never know")));
        return readSave(text);
    }
    void expectFlaw(const GameRecord &record, std::optional<Flaw> flaw, int month = 0) const
    {
        const Audit audit = auditOf(record, kept, mockSealer());
        EXPECT_EQ(audit.flaw, flaw);
        EXPECT_EQ(audit.month, month);
    }
    static GameRecord withDeed(GameRecord record, DeedKind kind, const std::function<void(Deed &)> &change)
    {
        auto book = std::make_shared<PostBook>(*record.post);
        std::vector<Deed> deeds = book->deeds.list();
        change(*std::ranges::find(deeds, kind, &Deed::kind));
        book->deeds = History(deeds);
        record.post = book;
        return record;
    }

    KeptPost kept;
};

TEST_F(PostalProof, SaysWhereARecordIsFalse)
{
    const GameRecord honest = lastDispatch();
    expectFlaw(honest, std::nullopt);
    GameRecord record = honest;
    record.seed += 1;
    expectFlaw(record, Flaw::Seed);
    expectFlaw(withDeed(honest, DeedKind::Send, [](Deed &deed) { deed.orders->orders.weeks = 1; }), Flaw::Pledge);
    expectFlaw(withDeed(honest, DeedKind::Receive, [](Deed &deed) { deed.orders->salt = deed.orders->game; }),
               Flaw::Orders);
    record = honest;
    record.journal.pop_back();
    expectFlaw(record, Flaw::Journal, 2);
    record = honest;
    record.state.board.forces.front().regiments.front().men += 10;
    expectFlaw(record, Flaw::Board, 2);
    kept.orders.back().hash = kept.orders.back().game;
    expectFlaw(honest, Flaw::KeptOrders, 1);

    record = lastDispatch([](GameRecord &save) { save.state.generator.roll(6); });
    expectFlaw(record, Flaw::Journal, 1);
    record = lastDispatch([](GameRecord &save) { save.state.board.centres.front().garrisonChange += 500; });
    expectFlaw(record, Flaw::KeptDispatch, 1);
    const Audit later = auditOf(record, kept, {mockSealer().hash, "2.0"});
    EXPECT_EQ(later.otherVersion, "1.0");
    EXPECT_FALSE(auditOf(honest, {}, {mockSealer().hash, "2.0"}).flaw);
}

TEST(Post, TheFuzzersSamplesAreAccepted)
{
    for (const std::string &sample : samplePost("orders"))
        EXPECT_TRUE(exerciseOrders(sample));
    for (const std::string &sample : samplePost("dispatch"))
        EXPECT_TRUE(exerciseDispatch(sample));
}

} // namespace
} // namespace scoutmaster
