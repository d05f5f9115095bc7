// What the window and the commands share of the post: its hashes, the names of its files, and its proof.
#pragma once

#include "core/post/audit.h"
#include "core/post/keeper.h"

#include <QStringList>

namespace scoutmaster {

constexpr auto dispatchEnding = "scoutmaster-dispatch";
constexpr auto ordersEnding = "scoutmaster-orders";

const Sealer &programsSealer();
/// For a game's secret, or the salt of a set of orders.
std::string unguessableHash();
/// A game that has no secret yet is given one.
Keeper keeperOf(const Game &game);

/// Its dispatches and orders sort by month, and those of two games or two people never have one name.
QString postFileName(const GameRecord &dispatch, const QString &ending);
/// The month that the next orders are for.
QString monthOfOrders(const Board &board);
/// "Orders for May 1631"
QString ordersTitle(const Board &board);
QString namesOf(const PostBook &book, const std::vector<Addressee> &people);

/// That the record is true, where it is not, or that another version made it.
QString auditText(const Audit &audit, const KeptPost &kept, const Scenario &scenario);

} // namespace scoutmaster
