#include "tests/support/fog.h"
#include "tests/support/support.h"

namespace scoutmaster {

bool hasDoubtfulHost(const Board &board)
{
    return std::ranges::any_of(
        board.hosts, [&](const Host &host) { return std::ranges::count(board.stacks, host.id, &Stack::trailOf) > 1; });
}

Game withLostHost(std::uint64_t firstSeed)
{
    for (std::uint64_t seed = firstSeed;; ++seed) {
        Game game = zell(seed);
        playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Staff, 0)), [&] {
            const Board &board = game.view().board;
            return game.prompt()->kind == PromptKind::Orders && hasDoubtfulHost(board)
                   && !board.inContact(board.forces.front())
                   && !board.siegeOf(board.centreAt(board.forces.front().location));
        });
        if (game.prompt())
            return game;
    }
}

Game withOtherSecrets(const Game &game)
{
    GameRecord record = game.record();
    Board &board = record.state.board;
    for (Host &host : board.hosts) {
        host.objective = {CentreId((host.objective.centre.value + 1) % countOf(board.centres)), {}};
        if (!host.hiding)
            continue;
        host.hiding->aims.clear();
        const auto other = std::ranges::find_if(board.stacks, [&](const Stack &stack) {
            return stack.trailOf == host.id && stack.location != host.hiding->truePlace;
        });
        if (other != board.stacks.end())
            host.hiding->truePlace = other->location;
    }
    board.unseenMarches = {};
    std::erase_if(record.journal, [](const auto &entry) { return !entry->isSeenBy(Side::Own); });
    record.undoTrail = {};
    return Game(std::move(record));
}

} // namespace scoutmaster
