#include "core/atlas/sides.h"

#include "core/atlas/plane.h"

#include <algorithm>
#include <numeric>

namespace scoutmaster {
namespace {

constexpr int neutralCentres = 2;
constexpr double frontierWidth = 0.7;

Polyline centrePoints(const Theatre &theatre)
{
    Polyline points;
    for (const TheatreCentre &centre : theatre.centres)
        points.push_back(theatre.map[centre.location].position);
    return points;
}

bool isOnTheRight(const Polyline &stroke, Point point)
{
    const auto away = [&](const Point &from) { return apart(nearestBetween(from, *(&from + 1), point), point); };
    const auto stretch = std::ranges::min_element(stroke.begin(), stroke.end() - 1, {}, away);
    return turnToward(*stretch, *(stretch + 1), point) > 0;
}

} // namespace

bool hasBothSides(const Holders &holders)
{
    return std::ranges::count(holders, Owner::Player) > 0 && std::ranges::count(holders, Owner::Enemy) > 0;
}

Holders holdersProposed(const Theatre &theatre)
{
    if (!theatre.history.holders.empty())
        return theatre.history.holders;
    const Polyline points = centrePoints(theatre);
    const int own = countOf(points) / 2;
    Holders best;
    double deepest = -unreachable;
    for (const Point corner : HexGrid().corners()) {
        for (const Point way : {corner, Point{corner.y, corner.x}}) {
            const auto along = [&](int centre) { return points[centre].x * way.x + points[centre].y * way.y; };
            std::vector<int> order(points.size());
            std::iota(order.begin(), order.end(), 0);
            std::ranges::stable_sort(order, {}, along);
            // A long country is better parted across than along.
            const double depth =
                std::min(2.0, along(order[own]) - along(0)) + (along(order.back()) - along(order.front())) / 8;
            if (std::ranges::find(order, 0) - order.begin() >= own || depth <= deepest)
                continue;
            deepest = depth;
            best.assign(points.size(), Owner::Enemy);
            for (int rank = 0; rank < own + neutralCentres; ++rank)
                best[order[rank]] = rank < own ? Owner::Player : Owner::Neutral;
        }
    }
    if (best.empty()) {
        // The chief town is the very middle one from every side.
        for (const Point point : points)
            best.push_back(point.x <= points.front().x ? Owner::Player : Owner::Enemy);
    }
    return best;
}

Holders holdersCarriedOver(const Theatre &before, const Holders &holders, const Theatre &theatre)
{
    if (holders == holdersProposed(before))
        return holdersProposed(theatre);
    Holders carried;
    for (const TheatreCentre &centre : theatre.centres) {
        const auto away = [&](const TheatreCentre &old) { return kmBetween(old.town->spot(), centre.town->spot()); };
        carried.push_back(holders[std::ranges::min_element(before.centres, {}, away) - before.centres.begin()]);
    }
    return hasBothSides(carried) ? carried : holdersProposed(theatre);
}

Holders holdersByStroke(const Theatre &theatre, const Holders &before, const std::vector<Point> &stroke)
{
    const Polyline points = centrePoints(theatre);
    const bool loop = apart(stroke.front(), stroke.back()) < lengthAlong(stroke) / 3;
    // Without the hand's trembling, which would turn a short stretch the wrong way.
    const Polyline line = thinned(stroke, 0.3);
    Holders holders;
    int kept = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (loop)
            holders.push_back(encloses(stroke, points[i]) ? Owner::Player : Owner::Enemy);
        else if (apart(nearestOn(stroke, points[i]), points[i]) < frontierWidth)
            holders.push_back(Owner::Neutral);
        else
            holders.push_back(isOnTheRight(line, points[i]) ? Owner::Player : Owner::Enemy);
        if (before[i] == Owner::Player && holders[i] != Owner::Neutral)
            kept += holders[i] == Owner::Player ? 1 : -1;
    }
    if (!loop && kept < 0)
        std::ranges::transform(holders, holders.begin(), [](Owner owner) { return turned(owner); });
    return holders;
}

} // namespace scoutmaster
