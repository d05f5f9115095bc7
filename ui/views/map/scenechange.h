#pragma once

#include "ui/views/map/piecepainter.h"

namespace scoutmaster {

/// The way from what the map showed to what it shows now: first the stacks, then the marches, and last the flags. It is
/// made from those two pictures and the tracks on the second, so it has nothing sealed to show.
class SceneChange
{
public:
    SceneChange() = default;
    /// The `carried` force has been put in its place by hand.
    SceneChange(const Scene &before, const Board &board, ForceId carried = {});

    /// 0 if there is nothing to see.
    int milliseconds() const;
    bool movesAHost() const { return m_movesAHost; }
    /// From 0 to 1.
    Scene at(double progress) const;

private:
    struct Step {
        std::optional<Piece> before;
        std::optional<Piece> after;
        QPolygonF way; ///< Empty unless it changes its location.
    };

    static Piece pieceAt(const Step &step, double progress);

    std::vector<Step> m_steps;
    std::vector<Flag> m_flagsBefore;
    std::vector<Flag> m_flags;
    bool m_changes = false;
    bool m_marches = false;
    bool m_movesAHost = false;
};

} // namespace scoutmaster
