#include "core/base/arithmetic.h"
#include "core/campaign/chapters/fog/approach.h"
#include "core/campaign/chapters/fog/saidlist.h"
#include "core/campaign/chapters/fog/touch.h"

namespace scoutmaster {

namespace {

void questionPrisoners(const Board &board, Umpire &umpire, Host &host)
{
    umpire.noteDiscovery();
    if (std::exchange(host.marchingOn, host.objective.centre) == host.objective.centre && host.marchingOn)
        return;
    if (host.marchingOn)
        umpire.tell(Side::Own, said::prisonersName,
                    {.general = host.general, .place = board.site(host.marchingOn).location});
    else
        umpire.tell(Side::Own, host.objective.army ? said::prisonersWarn : said::prisonersKnowNothing,
                    {.general = host.general});
}

int victualsInHaste(const Board &board, const Column &besiegers, int usual)
{
    const Host *host = besiegers.asHost();
    return host && host->burstOutIn == board.marchesGone()
               ? std::max(1, percentOf(usual, board.rules->value(TableId::Approach, "unprovided")))
               : usual;
}

} // namespace

void amendForFog(Amendments &rules)
{
    rules.placesForMarker = placesOnTheTrail;
    rules.risingsAreRaiders = true;
    rules.sendForHost = sendForHost;
    rules.marchHost = marchInTheFog;
    rules.hisMindIsSealed = true;
    rules.questionPrisoners = questionPrisoners;
    rules.victualsLaidIn = victualsInHaste;
}

} // namespace scoutmaster
