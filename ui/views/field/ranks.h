// Who stands where in a base, a crowd or a heap of the fallen.
#pragma once

#include "ui/views/field/soldiers.h"
#include "ui/views/field/tableau.h"
#include "ui/views/map/camera.h"

namespace scoutmaster {

/// For an army in a small window, for a whole battle, and for a few regiments.
enum class Closeness { Far, Middling, Near };
Closeness closenessOf(const Camera &camera);

/// The middles of the four little sleeves that mark a tercio, in squares.
std::array<QPointF, 4> cornerSleevesOf(std::span<const PlacedBase> bases);

/// How far from its middle the men of so many bases scatter, in squares.
QPointF reachOfCrowd(Bearing bearing, double bases);

/// Gathers the figures of a picture, to paint them from far to near. The closer the camera, the more and the smaller
/// they are beside their square.
class Muster
{
public:
    Muster(const Battle &battle, const Camera &camera, int beat, Closeness closeness);

    /// Some of its bases must be standing.
    void addRegiment(std::span<const PlacedBase> bases);
    void addBase(const PlacedBase &placed);
    void addFallen(const PlacedBase &placed);
    /// `bases` are those of its regiment.
    void addCrowd(const Crowd &crowd, std::span<const PlacedBase> bases);
    void addFlag(Model flag, const PlacedBase &bearer);
    void addSmoke(const Cloud &cloud);

    /// How far a regiment's heads, colours or pikes rise above its ground, in squares.
    double headroomOf(std::span<const PlacedBase> bases) const;

    /// Those within these pixels. It is then empty.
    void paint(QPainter &painter, const QRectF &pixels);

private:
    struct Standing {
        Soldier soldier;
        QPointF foot;
        double height;
        double opacity;
    };

    Model modelOf(const Base &base) const;
    Soldier soldierOf(const PlacedBase &placed, Model model) const;
    void addRanks(const PlacedBase &placed, Model model, int files, int ranks, QPointF feet, QPointF behind);
    void addTrain(const PlacedBase &placed, Model model);
    double heightOf(Model model) const;

    const Battle &m_battle;
    Camera m_camera;
    int m_beat;
    int m_closeness; ///< From 0 for Far.
    Headgear m_headgear;
    std::array<std::string_view, allOf<TroopType>().size()> m_symbols;
    std::vector<Standing> m_figures;
};

} // namespace scoutmaster
