// The cunning general, who weighs whole schemes by playing them forward from what he can see.
#pragma once

#include "core/base/arithmetic.h"
#include "core/base/trials.h"
#include "core/campaign/board/board.h"

namespace scoutmaster {

struct WeighedScheme {
    /// In hundredths, with a draw as half a win.
    int chance() const { return rounded(sum, 10 * std::int64_t{std::max(1, playouts)}); }
    int battleChance() const { return rounded(std::int64_t{100} * battles, std::max(1, playouts)); }

    int meanPoints() const { return rounded(points, std::max(1, playouts)); }
    bool operator==(const WeighedScheme &) const = default;

    Scheme scheme;
    int playouts = 0;
    std::int64_t sum = 0;
    int battles = 0;
    std::int64_t points = 0;
};

/// Every scheme open to the general who sees this board, with his choice first and the rest from best to worst. All are
/// played on the same guesses and dice, the worse half are dropped, and so on. The result depends only on the board and
/// the number of playouts; if he is stopped, it is the best that he has found.
std::vector<WeighedScheme> weighSchemes(const Board &known, int playouts, const Workers &workers = {});
/// Likewise, of these. Four or fewer are all played equally often.
std::vector<WeighedScheme> weighSchemes(const Board &known, const std::vector<Scheme> &schemes, int playouts,
                                        const Workers &workers);

} // namespace scoutmaster
