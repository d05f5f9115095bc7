// A host that is at home may put men into the garrisons beside it.
#include "core/campaign/agenda/step.h"
#include "core/campaign/chapters/invasion/saidlist.h"
#include "core/campaign/reports.h"
#include "core/campaign/strength.h"

namespace scoutmaster {

void strengthen(const Step &step)
{
    Board &board = step.board;
    for (Host &host : board.hosts) {
        if (!host.isOnMap() || host.contact)
            continue;
        Prompt prompt = promptFor(host, PromptKind::Strengthen);
        for (const CentreId id : board.centreIds())
            if (board.centre(id).owner == ownerFor(host.side) && board.centre(id).garrisonChange <= 0
                && board.map().inOrNextTo(board.site(id).location, host.location) && !board.siegeOf(id))
                prompt.options.push_back(option::strengthen(id));
        prompt.fewest = 0;
        prompt.most = countOf(prompt.options);
        for (const Option &pick : step.umpire.ask(prompt).picks) {
            const CentreId id = option::strengthen.of(pick);
            const int men =
                std::min(host.datum - 1,
                         percentOf(host.datum, step.rules.value(TableId::Invasion, "garrison_percent"), menInFigure));
            if (men == 0)
                continue;
            board.centre(id).garrisonChange += men;
            rescale(board, host, host.datum - men);
            step.umpire.say(said::strengthens, {.general = host.general, .place = board.site(id).location, .men = men});
        }
    }
}

} // namespace scoutmaster
