// The proof of a game by post: its last dispatch, played again from the seed.
#pragma once

#include "core/post/sealing.h"

namespace scoutmaster {

/// Where a record parts from the truth.
enum class Flaw { Seed, Pledge, Orders, Deed, Journal, Board, KeptDispatch, KeptOrders };
constexpr auto wordsOf(Flaw)
{
    return words("flaw", "seed", "pledge", "orders", "deed", "journal", "board", "kept_dispatch", "kept_orders");
}

/// What a player has kept of the game. A record that is true in itself must also be the one that these belong to.
struct KeptPost {
    std::vector<GameRecord> dispatches;
    std::vector<WrittenOrders> orders;
};

struct Audit {
    std::optional<Flaw> flaw{}; ///< The first. None if the record is true.
    int month = 0;
    /// If another version played any month, that one. A flaw then proves nothing, since the rules may differ.
    std::string otherVersion{};
};

/// Whether it is a game by post that has ended, as the keeper has it or as his last dispatch does.
bool holdsWholeRecord(const GameRecord &record);
/// Only for such a record, and what was kept of the same game.
Audit auditOf(const GameRecord &record, const KeptPost &kept, const Sealer &sealer);

} // namespace scoutmaster
