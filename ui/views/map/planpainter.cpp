#include "ui/views/map/planpainter.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/map/piecepainter.h"

#include <QPainter>

namespace scoutmaster {

void paintCounsel(QPainter &painter, const Board &board, const Camera &camera, const std::vector<Counsel> &plans,
                  int chosen)
{
    constexpr double lettering = 13;
    const auto colourOf = [&](int plan) { return plan == chosen ? ink::good : ink::dark; };
    std::vector<LocationId> ends;
    for (int plan = 0; plan < countOf(plans); ++plan) {
        const std::vector<LocationId> way = wayOf(board, plans[plan].mission);
        paintTrack(painter, board.map(), camera, way, colourOf(plan), plan == chosen ? Qt::SolidLine : Qt::DashLine);
        ends.push_back(way.back());
    }
    for (int plan = 0; plan < countOf(plans); ++plan) {
        const QString text = QString("%1 · %2").arg(number(plan + 1), percent(plans[plan].weighed.chance() / 100.0));
        const auto later = static_cast<double>(std::count(ends.begin() + plan + 1, ends.end(), ends[plan]));
        const QPointF above(0, 0.75 * counterSize(camera) + (later + 0.5) * (plateSize(text, lettering).height() + 1));
        drawPlate(painter, camera.toScreen(board.map()[ends[plan]].position) - above, text, lettering, colourOf(plan));
    }
}

} // namespace scoutmaster
