// What the player is told of a host's strength, which is no matter of chance once he has seen it.
#pragma once

#include "core/base/umpire/entry.h"
#include "core/view/view.h"

#include <QString>

namespace scoutmaster {

/// The host that the player has met in battle and counted, if there is one.
struct HostOnField {
    HostId host;
    int men = 0;
};

/// It goes by the journal, so an encounter's sealed strength stays unknown.
HostOnField hostOnField(const View &view, const Journal &journal);
QString strengthText(const Board &board, const Host &host, const HostOnField &onField);

} // namespace scoutmaster
