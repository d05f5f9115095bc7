// What the map says about a place, and about dropping a force there.
#pragma once

#include "core/campaign/searching.h"
#include "core/map/routes.h"
#include "core/view/view.h"
#include "ui/views/map/hoststrength.h"

#include <QStringList>

namespace scoutmaster {

QString forceName(const Board &board, const Force &force);
QStringList describePlace(const Board &board, LocationId place, const HostOnField &onField = {});

QString searchOdds(const Board &board, LocationId stack, const SearchChances &chances);
/// Those that a click on this stack may mean, while a search is being asked about.
std::vector<Option> searchesAt(const Prompt &prompt, LocationId stack);
/// Who searches, and then the odds.
QStringList searchLines(const Board &board, const Option &search);

/// What a drop beyond reach is taken to mean. A stray click must not march an army.
enum class Reaching { AllTheWay, AsFarAsItCan };

struct Drop {
    std::optional<Option> order; ///< None if the drop is not allowed.
    std::vector<LocationId> path;
    QStringList lines; ///< The cost and the odds, or why not.
    bool fallsShort = false;
};

/// Dropping a force on a place. Scouts dropped on a stack ride up to it, or toward it. With no force, it is the new
/// marker.
Drop dropOf(const Board &board, const Prompt &prompt, ForceId force, LocationId place,
            Reaching reaching = Reaching::AllTheWay);

} // namespace scoutmaster
