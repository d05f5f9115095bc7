// Where a lost host was thought to be, beside where it was.
#pragma once

#include "core/forecast/counsel.h"
#include "core/session/review.h"
#include "ui/common/art/figure.h"
#include "ui/views/map/mapsheet.h"

namespace scoutmaster {

/// An unseen march, and what the player was told of it.
struct Guess {
    UnseenMarch march;
    Hiding hiding;             ///< Where and when the host had last been seen.
    std::vector<Stack> stacks; ///< As the march left them. It ended at one.
};

/// With what the fog hid, once the campaign has ended.
struct OpenReview : Review {
    std::vector<Guess> guesses;
    Journal sealed;
    Boards his;                                ///< Another general's, month by month.
    std::vector<TurningMonth> turningMonths{}; ///< They take a while to find, so whoever has the time adds them.
};

OpenReview openReviewOf(const Game &game);

/// A guess, ready to be drawn.
struct Hindsight {
    const Stack &truth() const { return *believed.stackAt(march.path.back()); }

    UnseenMarch march;
    /// The map of that month, with this host's stacks as the march left them, and no other enemy.
    Board believed;
};

/// The marches that left the player in doubt, or the `most` that misled him most, in their order.
std::vector<Hindsight> hindsightOf(const OpenReview &review, int most);
QString hindsightText(const Hindsight &hindsight);
/// The land round these places, under whatever `paint` draws.
Figure detailFigure(const MapSheet &sheet, const std::vector<LocationId> &places, QSize size,
                    const std::function<void(QPainter &, const Camera &)> &paint);
/// That part of the map, with the true march.
Figure hindsightFigure(const Hindsight &hindsight, const MapSheet &sheet, QSize size);

} // namespace scoutmaster
