#pragma once

#include "ui/common/art/figure.h"

namespace scoutmaster {

class GameDocument;

/// Sharp enough for a blog on a fine screen.
constexpr double figureDensity = 2;

struct NamedFigure {
    QString name;
    /// Drawn only when it is wanted.
    std::function<Figure()> make;
};

/// Every map and chart of the game so far.
QList<NamedFigure> figuresOf(const GameDocument &document);

} // namespace scoutmaster
