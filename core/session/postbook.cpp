#include "core/session/postbook.h"

#include <ranges>

namespace scoutmaster {

std::span<const Deed> PostBook::thisMonth() const
{
    const auto played = std::ranges::find(deeds.rbegin(), deeds.rend(), DeedKind::Play, &Deed::kind);
    return {played.base(), deeds.end()};
}

const Deed *PostBook::sending() const
{
    const std::span<const Deed> month = thisMonth();
    const auto sent = std::ranges::find(month, DeedKind::Send, &Deed::kind);
    return sent == month.end() ? nullptr : &*sent;
}

const WrittenOrders *PostBook::ordersFrom(Addressee person) const
{
    for (const Deed &deed : std::views::reverse(thisMonth()))
        if (deed.orders && deed.orders->from == person)
            return &*deed.orders;
    return nullptr;
}

Addressee PostBook::commanderOf(Side side, const Force &force) const
{
    for (int player = 0; player < countOf(people[side]); ++player)
        if (std::ranges::count(people[side][player].generals, force.general.name) > 0)
            return {side, player};
    return {side, 0};
}

GeneralsOrders PostBook::sharedTo(Addressee person, const Board &board, GeneralsOrders orders) const
{
    orders = stillInForce(board, std::move(orders));
    std::erase_if(orders.forces, [&](const ForceOrders &each) {
        return commanderOf(person.side, *board.force(each.force)) != person;
    });
    return orders;
}

bool isHash(std::string_view text)
{
    return text.size() == 64 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

} // namespace scoutmaster
