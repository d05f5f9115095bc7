#include "core/campaign/board/column.h"

namespace scoutmaster {

int Column::men() const
{
    const Host *host = asHost();
    return host ? host->estimate() : menIn(regiments);
}

ForceId Column::forceId() const
{
    const Force *force = asForce();
    return force ? force->id : ForceId();
}

HostId Column::hostId() const
{
    const Host *host = asHost();
    return host ? host->id : HostId();
}

} // namespace scoutmaster
