#include "core/campaign/hiding.h"

namespace scoutmaster {

namespace {

int sharesOf(const Board &board, HostId host)
{
    int all = 0;
    for (const Stack &stack : board.stacks)
        all += stack.trailOf == host ? stack.share : 0;
    return all;
}

} // namespace

double chanceOfHiding(const Board &board, const Stack &trail)
{
    return static_cast<double>(trail.share) / sharesOf(board, trail.trailOf);
}

void supposeLikeliest(const Board &board, Host &host)
{
    host.location = std::ranges::max(board.stacks, {}, [&](const Stack &stack) {
                        return stack.trailOf == host.id ? stack.share : 0;
                    }).location;
}

void regainTouch(Board &board, Host &host)
{
    host.location = host.hiding->truePlace;
    host.hiding.reset();
    std::erase_if(board.stacks, [&](const Stack &stack) { return stack.trailOf == host.id; });
}

void guessHidingPlaces(Board &board, Generator &generator)
{
    for (Host &host : board.hosts) {
        int roll = host.hiding ? generator.roll(sharesOf(board, host.id)) : 0;
        for (const Stack &stack : board.stacks)
            if (stack.trailOf == host.id && std::exchange(roll, roll - stack.share) > 0)
                host.hiding->truePlace = stack.location;
    }
}

} // namespace scoutmaster
