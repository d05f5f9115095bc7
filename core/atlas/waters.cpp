#include "core/atlas/waters.h"

#include "core/base/limits.h"

#include <algorithm>
#include <map>

namespace scoutmaster {
namespace {

constexpr double smallestOutline = 0.045;
constexpr double shortestStream = 2.2;
/// The atlas's streams end within this of the one that they join.
constexpr double confluenceKm = 3;

using Node = std::pair<int, int>;

/// By marching squares. A shore passes between a wet node and a dry one, and all beyond the lattice is dry.
std::vector<Polyline> contoursOf(const Lattice &wetness)
{
    const auto depth = [&](Node node) {
        const auto [column, row] = node;
        return column < 0 || row < 0 || column >= wetness.columns || row >= wetness.rows ? 0 : wetness.at(column, row);
    };
    using Crossing = std::pair<Node, Node>; // The wet one first.
    std::map<Crossing, Crossing> onward;
    for (int row = -1; row < wetness.rows; ++row) {
        for (int column = -1; column < wetness.columns; ++column) {
            const std::array<Node, 4> round{
                {{column, row}, {column + 1, row}, {column + 1, row + 1}, {column, row + 1}}};
            const auto isWet = [&](std::size_t corner) { return depth(round[corner % 4]) > 0.5; };
            for (std::size_t corner = 0; corner < 4; ++corner) {
                if (!isWet(corner) || isWet(corner + 1))
                    continue;
                std::size_t dry = corner + 1;
                while (!isWet(dry + 1))
                    ++dry;
                onward[{round[corner], round[(corner + 1) % 4]}] = {round[(dry + 1) % 4], round[dry % 4]};
            }
        }
    }
    std::vector<Polyline> contours;
    while (!onward.empty()) {
        Polyline &contour = contours.emplace_back();
        for (auto step = onward.begin(); step != onward.end(); step = onward.find(onward.extract(step).mapped())) {
            const auto [wet, dry] = step->first;
            contour.push_back(partWay(wetness.pointOf(wet.first, wet.second), wetness.pointOf(dry.first, dry.second),
                                      (depth(wet) - 0.5) / (depth(wet) - depth(dry))));
        }
    }
    return contours;
}

double areaWithin(const Polyline &outline)
{
    double twice = 0;
    for (std::size_t i = 2; i < outline.size(); ++i)
        twice += turnToward(outline.front(), outline[i - 1], outline[i]);
    return std::abs(twice) / 2;
}

/// A drawn outline has its corners rounded by a share of each side, so a long side gets a point near each end.
Polyline drawable(Polyline outline, double tolerance)
{
    outline.push_back(outline.front());
    outline = thinned(outline, tolerance);
    Polyline points;
    for (std::size_t i = 1; i < outline.size(); ++i) {
        points.push_back(outline[i - 1]);
        if (const double length = apart(outline[i - 1], outline[i]); length > 2)
            for (const double along : {0.6, length - 0.6})
                points.push_back(toHundredths(partWay(outline[i - 1], outline[i], along / length)));
    }
    return points;
}

} // namespace

std::vector<Polyline> shoresOf(const Survey &survey)
{
    std::vector<Polyline> contours = contoursOf(survey.wetness);
    std::erase_if(contours, [](const Polyline &contour) { return areaWithin(contour) < smallestOutline; });
    // An island is smaller than its sea, so it is never kept without it.
    std::ranges::stable_sort(contours, std::greater(), areaWithin);
    contours.resize(std::min(countOf(contours), limits::courses / 2));
    std::vector<Polyline> shores;
    for (const Polyline &contour : contours) {
        double tolerance = 0.035;
        Polyline shore = drawable(contour, tolerance);
        while (countOf(shore) > limits::coursePoints / 2)
            shore = drawable(contour, tolerance *= 1.3);
        if (shore.size() >= 3)
            shores.push_back(std::move(shore));
    }
    return shores;
}

std::vector<Sighted> chiefStreams(const Survey &survey, double mostLength)
{
    const double near = confluenceKm / survey.projection.kmAUnit();
    std::vector<Sighted> chosen;
    for (const Sighted &stream : survey.streams) {
        const auto flowsInto = [&](const Sighted &tributary, const Sighted &other) {
            return &tributary != &other && other.covers(tributary.course.back(), near);
        };
        const auto shown = std::ranges::count_if(stream.course, [&](Point point) { return survey.shows(point, 0.3); });
        const double length = lengthAlong(stream.course) * static_cast<double>(shown) / countOf(stream.course);
        const bool carriesAnother = std::ranges::any_of(survey.streams, [&](const Sighted &other) {
            return flowsInto(other, stream) && lengthAlong(other.course) >= shortestStream;
        });
        const auto parent =
            std::ranges::find_if(chosen, [&](const Sighted &other) { return flowsInto(stream, other); });
        const Point mouth = stream.course.back();
        const bool goesNowhere = parent == chosen.end() && survey.shows(mouth) && survey.wetShare(mouth, 0.3) < 0.05;
        if (shown == 0 || (length < shortestStream && !carriesAnother) || goesNowhere)
            continue;
        Sighted joined = stream;
        if (parent != chosen.end())
            joined.course.back() = nearestOn(parent->course, mouth);
        chosen.push_back(std::move(joined));
        if (mostLength -= length; mostLength <= 0 || countOf(chosen) == limits::courses / 2)
            break;
    }
    return chosen;
}

} // namespace scoutmaster
