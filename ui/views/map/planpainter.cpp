#include "ui/views/map/planpainter.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/map/piecepainter.h"

#include <QPainter>

namespace scoutmaster {

void paintPlanArrows(QPainter &painter, const Board &board, const Camera &camera, const std::vector<Counsel> &plans,
                     int chosen)
{
    for (int plan = 0; plan < countOf(plans); ++plan)
        if (plan != chosen)
            paintTrack(painter, board.map(), camera, plans[plan].way, ink::dark, Qt::DashLine);
    // Last, since another may go the same way.
    if (chosen >= 0 && chosen < countOf(plans))
        paintTrack(painter, board.map(), camera, plans[chosen].way, ink::good, Qt::SolidLine);
}

void paintPlanPlates(QPainter &painter, const Board &board, const Camera &camera, const std::vector<Counsel> &plans,
                     int chosen)
{
    constexpr double lettering = 13;
    std::vector<LocationId> ends(plans.size());
    std::ranges::transform(plans, ends.begin(), [](const Counsel &plan) { return plan.way.back(); });
    for (int plan = 0; plan < countOf(plans); ++plan) {
        const QString text = QString("%1 · %2").arg(number(plan + 1), percent(plans[plan].weighed.chance() / 100.0));
        const auto later = static_cast<double>(std::count(ends.begin() + plan + 1, ends.end(), ends[plan]));
        const QPointF above(0, 0.75 * counterSize(camera) + (later + 0.5) * (plateSize(text, lettering).height() + 1));
        drawPlate(painter, camera.toScreen(board.map()[ends[plan]].position) - above, text, lettering,
                  plan == chosen ? ink::good : ink::dark);
    }
}

} // namespace scoutmaster
