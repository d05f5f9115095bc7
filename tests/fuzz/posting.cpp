#include "tests/fuzz/posting.h"

#include "core/opponent/standingorders.h"
#include "core/post/audit.h"
#include "core/session/review.h"
#include "core/storage/imports/gzip.h"
#include "core/storage/ordersfile.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/scenariofile.h"
#include <numeric>

namespace scoutmaster {
namespace {

/// With the dispatches sent, a month into the campaign.
const Keeper &keeperAwaitingOrders()
{
    static const Keeper keeper = [] {
        Keeper made = mockKeeper(bundledScenario("west-1645"), 1, {Seat::Post, Seat::Post});
        made.playMonth();
        made.send();
        return made;
    }();
    return keeper;
}

} // namespace

Sealer mockSealer()
{
    return {[](std::string_view text) {
                // The same on every system, since the month's dice come from it.
                Generator dice = Generator::seeded(
                    std::accumulate(text.begin(), text.end(), std::uint64_t{1},
                                    [](std::uint64_t sum, unsigned char byte) { return sum * 1'000'003 + byte; }));
                std::string digits(64, '0');
                std::ranges::generate(digits, [&] { return "0123456789abcdef"[dice.roll(16) - 1]; });
                return digits;
            },
            "1.0"};
}

Keeper mockKeeper(const std::shared_ptr<const Scenario> &scenario, std::uint64_t seed, Seats seats)
{
    Keeper keeper({scenario, layOver(standardRules(), scenario->texts.tables), seed, {.seats = seats}}, mockSealer());
    keeper.open(mockSealer().of({"secret", std::to_string(seed)}));
    return keeper;
}

WrittenOrders staffsAnswer(const GameRecord &dispatch, std::string_view salt)
{
    Game game(dispatch);
    game.setOrders(staffsDraft(game.view().board, game.orders()));
    return answerToDispatch(game, mockSealer().of({salt}), mockSealer());
}

bool exerciseDispatch(std::string_view input)
{
    std::optional<Game> game;
    try {
        game.emplace(readSave(isGzip(input) ? unpackedDispatch(input) : std::string(input)));
    } catch (const InputError &) {
        return false;
    }
    reviewOf(*game);
    if (holdsWholeRecord(game->record()))
        auditOf(game->record(), {}, mockSealer());
    if (wantsOrders(*game)) {
        const Board board = atMonthsStart(game->view().board);
        for (const ForceOrders &each : game->orders().forces)
            wayThrough(board, *board.force(each.force), each.route);
        readOrders(ordersText(staffsAnswer(game->record())));
    }
    return true;
}

bool exerciseOrders(std::string_view input)
{
    Keeper keeper = keeperAwaitingOrders();
    try {
        // Signed afresh, as a player could, or no change would get past the hash.
        const WrittenOrders orders = readOrders(input);
        const Addressee from{orders.from.side, 0};
        keeper.receive(signedOrders(orders, keeper.dispatchFor(from).post->envelope->key, mockSealer()));
    } catch (const InputError &) {
        return false;
    }
    keeper.playMonth();
    readSave(saveText(keeper.game().record()));
    return true;
}

std::vector<std::string> samplePost(std::string_view target)
{
    std::vector<std::string> samples;
    Keeper keeper = keeperAwaitingOrders();
    for (const Addressee person : keeper.byPost()) {
        const GameRecord dispatch = keeper.dispatchFor(person);
        WrittenOrders written = staffsAnswer(dispatch);
        const Force &army = dispatch.state.board.forces.front();
        const std::vector<LocationId> places = dispatch.state.board.placesHeldBy(Owner::Enemy);
        ForceOrders &orders = written.orders.of(army.id);
        orders.forced = true;
        orders.feints = {army.location};
        orders.parties = {{1, {}, {places.front()}}, {1, {army.regiments.front().id}, {places.back()}}};
        orders.conduct.living = Living::Pay;
        samples.push_back(target == "orders" ? ordersText(written) : saveText(dispatch));
    }
    if (target == "orders")
        return samples;
    samples.push_back(gzipped(samples.front()));
    Scenario brief = *bundledScenario("zell");
    brief.calendar.months = brief.markers.hostByMonth = 2;
    keeper = mockKeeper(readScenario(scenarioText(brief)), 1, {Seat::Here, Seat::Post});
    while (keeper.isBetweenMonths()) {
        keeper.send();
        keeper.receive(staffsAnswer(keeper.dispatchFor({Side::Enemy})));
        keeper.playMonth();
    }
    samples.push_back(saveText(keeper.dispatchFor({Side::Enemy})));
    return samples;
}

} // namespace scoutmaster
