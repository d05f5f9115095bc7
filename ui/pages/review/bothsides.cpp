#include "ui/pages/review/bothsides.h"

#include "ui/common/art/theme.h"
#include "ui/common/text/landnames.h"
#include "ui/common/text/wording.h"
#include "ui/pages/review/hindsight.h"
#include "ui/views/map/piecepainter.h"

#include <QPainter>

namespace scoutmaster {
namespace {

void addPlacesOfArmies(std::vector<LocationId> &places, const Board &board)
{
    for (const Force &force : board.forces)
        if (force.isArmy())
            places.push_back(force.location);
    for (const March &march : board.marches)
        if (march.mover == Mover::Army)
            std::ranges::copy(march.path, std::back_inserter(places));
    for (const Stack &stack : board.stacks)
        if (stack.trailOf)
            places.push_back(stack.location);
}

void paintTruth(QPainter &painter, const Board &other, const Camera &camera)
{
    for (const March &march : other.marches)
        if (march.mover != Mover::Host)
            paintTrack(painter, other.map(), camera, march.path, ink::unseen,
                       march.mover == Mover::Army ? Qt::SolidLine : Qt::DotLine);
    for (const Force &force : other.forces) {
        const double reach = (force.isArmy() ? 0.95 : 0.25) * counterSize(camera);
        painter.setPen(QPen(ink::unseen, 0.1 * counterSize(camera)));
        painter.setBrush(faded(ink::unseen, 70));
        painter.drawEllipse(camera.toScreen(other.map()[force.location].position), reach, reach);
    }
}

} // namespace

bool anArmyMarched(const Board &board)
{
    return std::ranges::count(board.marches, Mover::Army, &March::mover) > 0;
}

Figure beliefFigure(const Board &believer, const Board &other, const MapSheet &sheet, QSize size)
{
    std::vector<LocationId> places;
    addPlacesOfArmies(places, believer);
    addPlacesOfArmies(places, other);
    Board believed = believer;
    // The true marches take the place of the ends of them that he saw.
    std::erase_if(believed.marches, [](const March &march) { return march.mover == Mover::Host; });
    return detailFigure(sheet, places, size, [believed, other, sheet, size](QPainter &painter, const Camera &camera) {
        paintTruth(painter, other, camera);
        paintPieces(painter, believed, sheet, camera, QRect({}, size));
    });
}

QString beliefCaption(const Board &believer, const Board &other)
{
    QStringList sentences;
    for (const Force &army : other.forces) {
        const auto host = std::ranges::find_if(believer.hosts, [&](const Host &each) {
            return !each.destroyed && each.general.name == army.general.name;
        });
        if (!army.isArmy() || host == believer.hosts.end())
            continue;
        sentences << (host->hiding ? Text::tr("%1 lay unseen at %2. He had %3 men, and was thought to have %4.")
                                   : Text::tr("%1 was in sight at %2. He had %3 men, and was thought to have %4."))
                         .arg(qs(army.general.name), placeMark(*other.scenario, army.location), number(army.men()),
                              number(host->estimate()));
    }
    return byLand(sentences.join(' '), *other.scenario);
}

} // namespace scoutmaster
