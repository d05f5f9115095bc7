#include "ui/views/map/boxnames.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/map/mapsheet.h"

#include <QFontMetricsF>

namespace scoutmaster {
namespace {

/// Names are largest, in map units, when the whole of a map is shown.
QRectF nameBounds(const std::string &name, QPointF middle, bool isCentre)
{
    constexpr double measuredAt = 40;
    const double size = isCentre ? 0.4 : 0.34;
    QRectF bounds(0, 0,
                  QFontMetricsF(periodFont(measuredAt, isCentre)).horizontalAdvance(shortName(qs(name))) * size
                          / measuredAt
                      + 0.1,
                  size);
    bounds.moveCenter(middle);
    return bounds;
}

double overlapWith(const std::vector<QRectF> &taken, const QRectF &bounds)
{
    double area = 0;
    for (const QRectF &other : taken)
        if (const QRectF shared = other & bounds; !shared.isEmpty())
            area += shared.width() * shared.height();
    return area;
}

} // namespace

std::vector<QPointF> placeBoxNames(const Scenario &scenario)
{
    const Map &map = scenario.map;
    const double drop = nameDrop(map);
    std::vector<QPointF> middles;
    std::vector<QRectF> taken;
    for (const Location &box : map.locations) {
        middles.push_back(toQt(box.position) + QPointF(0, drop));
        taken.push_back(squareAbout(toQt(box.position), 0.74));
    }
    // A centre's name stays below it, since its flag and counters take the other sides.
    std::vector<bool> settled(middles.size());
    for (const CentreSite &site : scenario.centres) {
        settled[site.location.index()] = true;
        taken.push_back(nameBounds(site.name, middles[site.location.index()], true));
        taken.emplace_back(toQt(map[site.location].position) - QPointF(0.7, 0.5), QSizeF(1.2, 0.9));
    }
    for (std::size_t i = 0; i < middles.size(); ++i) {
        if (settled[i])
            continue;
        const QRectF centred = nameBounds(map.locations[i].name, toQt(map.locations[i].position), false);
        const double beside = centred.width() / 2 + 0.4;
        const double nudge = centred.width() / 4;
        QRectF best;
        double least = std::numeric_limits<double>::max();
        for (const QPointF offset : {QPointF(0, drop),
                                     {nudge, drop},
                                     {-nudge, drop},
                                     {0, -drop},
                                     {nudge, -drop},
                                     {-nudge, -drop},
                                     {beside, 0},
                                     {-beside, 0}}) {
            if (const double overlap = least > 0 ? overlapWith(taken, centred.translated(offset)) : 0;
                overlap < least) {
                least = overlap;
                best = centred.translated(offset);
            }
        }
        middles[i] = best.center();
        taken.push_back(best);
    }
    return middles;
}

} // namespace scoutmaster
