#include "core/post/sealing.h"

#include "core/storage/ordersfile.h"

namespace scoutmaster {

std::string Sealer::of(std::initializer_list<std::string_view> parts) const
{
    std::string text;
    for (const std::string_view part : parts)
        text.append(part).append(1, '\n');
    return hash(text);
}

WrittenOrders signedOrders(WrittenOrders orders, std::string_view key, const Sealer &sealer)
{
    orders.hash = sealer.of({textToHash(orders)});
    orders.signature = sealer.of({key, orders.hash});
    return orders;
}

void checkHash(const WrittenOrders &orders, const Sealer &sealer)
{
    if (orders.hash != sealer.of({textToHash(orders)}) || !isHash(orders.salt) || !isHash(orders.game))
        throw RefusedOrders(OrdersFault::Altered, Phrase("These orders have been altered since they were written."));
}

bool wantsOrders(const Game &game)
{
    return game.isDispatch() && game.post()->envelope->pledge;
}

WrittenOrders answerToDispatch(const Game &dispatch, const std::string &salt, const Sealer &sealer)
{
    const PostBook &book = *dispatch.post();
    const Envelope &envelope = *book.envelope;
    const Board &board = dispatch.view().board;
    return signedOrders({book.game, board.monthsPlayed, envelope.to, envelope.pledge->record, salt,
                         book.sharedTo(envelope.to, board, dispatch.orders())},
                        envelope.key, sealer);
}

} // namespace scoutmaster
