// What the map says about a place, and about dropping a force there.
#pragma once

#include "core/map/routes.h"
#include "core/view/view.h"
#include "ui/views/map/hoststrength.h"

#include <QStringList>

namespace scoutmaster {

QString forceName(const Board &board, const Force &force);
QStringList describePlace(const Board &board, LocationId place, const HostOnField &onField = {});

struct Drop {
    std::optional<Option> order; ///< None if the drop is not allowed.
    std::vector<LocationId> path;
    QStringList lines; ///< The cost and the odds, or why not.
};

/// Dropping a force on a place. Scouts dropped on a stack ride up to it. With no force, it is the new marker.
Drop dropOf(const Board &board, const Prompt &prompt, ForceId force, LocationId place);

} // namespace scoutmaster
