#include "ui/views/field/scenery.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/views/field/relief.h"

#include <QtMath>
#include <set>

namespace scoutmaster {
namespace {

constexpr std::array treeArt{"tree-1", "tree-2", "tree-3"};
constexpr std::array houseArt{"house-1", "house-2", "house-3"};
/// How far roads and waters run on beyond the field, in squares.
constexpr double outOfSight = 45;

/// One displacement for everything, so that plots which share a side still do.
QPointF bent(QPointF point)
{
    return point + QPointF(swell(point, 4.5, 3), swell(point, 4.5, 4)) * 0.42;
}

/// Points about this far apart, from one end to the other.
QPolygonF bentLine(QPointF from, QPointF to, double step)
{
    const QLineF line(from, to);
    const int steps = std::max(1, qRound(line.length() / step));
    QPolygonF points;
    for (int i = 0; i <= steps; ++i)
        points << bent(line.pointAt(1.0 * i / steps));
    return points;
}

unsigned lookAt(QPointF point)
{
    return scatter(qRound(16 * point.x()), qRound(16 * point.y()));
}

void engravePlot(Engraving &plate, const QRectF &box, const QColor &crop, bool across, int furrowInk)
{
    plate.fill({bentLine(box.topLeft(), box.topRight(), 1) + bentLine(box.topRight(), box.bottomRight(), 1)
                + bentLine(box.bottomRight(), box.bottomLeft(), 1) + bentLine(box.bottomLeft(), box.topLeft(), 1)},
               crop);
    const QRectF inner = box.adjusted(0.15, 0.15, -0.15, -0.15);
    const QLineF first(inner.topLeft(), across ? inner.topRight() : inner.bottomLeft());
    const int count = qRound((across ? inner.height() : inner.width()) / 0.3);
    QList<QLineF> furrows;
    for (int i = 0; i <= count && furrowInk > 0; ++i) {
        const QLineF furrow = first.translated((inner.bottomRight() - first.p2()) * i / count);
        const QPolygonF points = bentLine(furrow.p1(), furrow.p2(), 1.3);
        for (int j = 1; j < points.size(); ++j)
            furrows << QLineF(points[j - 1], points[j]);
    }
    plate.strokes(furrows, faded(ink::faint, furrowInk), 0.03);
}

/// The middle of something long, which wanders but keeps to its squares.
class Course
{
public:
    Course(const Item &item, const QRectF &field, double wander, double runsOn)
        : m_across(item.extent().x >= item.extent().y),
          m_extraWidth(std::min(item.extent().x, item.extent().y) - 1)
    {
        const auto turn = [&](const QRectF &box) {
            return m_across ? box : QRectF(box.topLeft().transposed(), box.size().transposed());
        };
        const QRectF box = turn(boxOf(item));
        const QRectF bounds = turn(field);
        const double from = box.left() - (box.left() <= bounds.left() ? runsOn : 0);
        const double to = box.right() + (box.right() >= bounds.right() ? runsOn : 0);
        for (int i = 0; i <= qRound(3 * (to - from)); ++i) {
            const QPointF straight(from + i / 3.0, box.center().y());
            const double beyond = std::max({0.0, bounds.left() - straight.x(), straight.x() - bounds.right()});
            const QPointF point =
                straight
                + QPointF(0, wander * (swell(straight, 2.6, 5) + 0.3 * swell(straight, 1.1, 6))
                                 + beyond * beyond / (beyond + 4) / (1 + beyond / 14) * 0.6 * swell(straight, 11, 7));
            points << (m_across ? point : point.transposed());
        }
    }

    /// South of it, or east.
    QPointF aside(double squares) const { return m_across ? QPointF(0, squares) : QPointF(squares, 0); }

    /// Its two sides. They draw together at the ends if it `tapers`.
    std::array<QPolygonF, 2> sides(double width, double unevenness, bool tapers) const
    {
        std::array<QPolygonF, 2> both;
        for (int i = 0; i < points.size(); ++i) {
            const double fromEnd = std::min<double>(i, static_cast<double>(points.size()) - 1 - i);
            const double half = (width + m_extraWidth) / 2 * (tapers ? std::min(1.0, std::sqrt(fromEnd / 3)) : 1);
            for (const int side : {0, 1})
                both[side] << points[i]
                                  + aside((2 * side - 1)
                                          * (half + unevenness * half * swell(points[i], 1.4, 8 + side)));
        }
        return both;
    }

    int extraWidth() const { return m_extraWidth; }

    QPolygonF points;

private:
    bool m_across;
    int m_extraWidth;
};

class Landscaper
{
public:
    Landscaper(Engraving &plate, const std::vector<Item> &items, const QRectF &field)
        : m_plate(plate),
          m_items(items),
          m_field(field)
    {
    }

    /// From the bottom layer up.
    void engrave()
    {
        using enum ItemKind;
        each(Enclosures, [this](const Item &item) { lane(boxOf(item)); });
        each(Enclosures, [this](const Item &item) { closes(boxOf(item), boxOf(item)); });
        each(Farm, [this](const Item &item) { farm(item); });
        for (const ItemKind kind : {Broken, Marsh, Wood, Village})
            for (const Relief &relief : reliefsOf(kind, kind == Village ? 1 : 2, 2))
                cover(kind, relief);
        for (const Relief &relief : reliefsOf(Hill, 4, 3))
            hill(relief);
        each(Ditch, [this](const Item &item) {
            band(Course(item, m_field, 0.12, 2).sides(0.4, 0.2, true), 0xa9b3a0, ink::faint);
        });
        each(Stream, [this](const Item &item) { water(item, 0.48); });
        each(River, [this](const Item &item) { water(item, 1.0); });
        each(Ford, [this](const Item &item) { ford(item); });
        each(Hedge, [this](const Item &item) {
            const Course course(item, m_field, 0.2, 0);
            for (int row = 0; row <= course.extraWidth(); ++row)
                hedge(course.points.translated(course.aside(row - course.extraWidth() / 2.0)), 0.8);
        });
        each(Road, [this](const Item &item) { road(item); });
        each(Works, [this](const Item &item) { works(item); });
    }

private:
    void each(ItemKind kind, const std::function<void(const Item &)> &engraveOne)
    {
        for (m_current = m_items.begin(); m_current != m_items.end(); ++m_current)
            if (m_current->kind == kind)
                engraveOne(*m_current);
    }

    bool isOn(std::initializer_list<ItemKind> kinds, QPointF point) const
    {
        return std::ranges::any_of(m_items, [&](const Item &item) {
            return std::ranges::count(kinds, item.kind) > 0 && boxOf(item).contains(point);
        });
    }

    /// Nothing grows or is built in a road or in water.
    void stand(const char *art, QPointF foot, double size)
    {
        using enum ItemKind;
        if (!isOn({Road, River, Stream, Ford, Works}, foot))
            m_plate.stand(art, foot, size);
    }

    /// One for each group of items that lie near one another.
    std::vector<Relief> reliefsOf(ItemKind kind, double runsOn, double reach)
    {
        std::vector<QList<QRectF>> groups;
        each(kind, [&](const Item &item) {
            QRectF box = boxOf(item);
            const double on = m_field.contains(box) ? runsOn : 0;
            box.adjust(box.left() == m_field.left() ? -on : 0, box.top() == m_field.top() ? -on : 0,
                       box.right() == m_field.right() ? on : 0, box.bottom() == m_field.bottom() ? on : 0);
            QList<QRectF> joined{box};
            std::erase_if(groups, [&](const QList<QRectF> &group) {
                const bool near = std::ranges::any_of(group, [&](const QRectF &other) {
                    return other.adjusted(-reach, -reach, reach, reach).intersects(box);
                });
                if (near)
                    joined << group;
                return near;
            });
            groups.push_back(joined);
        });
        // Water cuts a valley through a hill.
        QList<QRectF> valleys;
        for (const Item &item : m_items)
            if (kind == ItemKind::Hill && (item.kind == ItemKind::Stream || item.kind == ItemKind::River))
                valleys << boxOf(item);
        std::vector<Relief> reliefs;
        reliefs.reserve(groups.size());
        for (const QList<QRectF> &group : groups)
            reliefs.emplace_back(group, m_field, reach + 1, valleys);
        return reliefs;
    }

    /// Where two blocks overlap, the later has the ground.
    bool isUnderLaterCloses(QPointF point) const
    {
        return m_current->kind == ItemKind::Enclosures
               && std::any_of(std::next(m_current), m_items.end(), [&](const Item &item) {
                      return item.kind == ItemKind::Enclosures
                             && boxOf(item).adjusted(-0.3, -0.3, 0.3, 0.3).contains(point);
                  });
    }

    void hedge(const QPolygonF &points, double size)
    {
        using enum ItemKind;
        for (const QPointF point : points) {
            const unsigned look = lookAt(point);
            const QPointF foot = point + QPointF(0.2 * jitter(static_cast<int>(look), 1), 0.3) * size;
            if (isOn({Wood, Village, Marsh}, point) || isUnderLaterCloses(point) || !m_planted.insert(look).second)
                continue;
            if (look % 17 == 0)
                stand(treeArt[look / 17 % 2], foot, 1.1);
            else
                stand(look % 2 == 0 ? "bush-1" : "bush-2", foot, size);
        }
    }

    void fence(const QRectF &box)
    {
        for (const QLineF &side :
             {QLineF(box.topLeft(), box.topRight()), QLineF(box.topLeft(), box.bottomLeft()),
              QLineF(box.bottomLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomRight())})
            hedge(bentLine(side.p1(), side.p2(), 1 / 3.0), 0.55);
    }

    /// It goes along the near side of a large block, and up its left.
    void lane(const QRectF &block)
    {
        if (block.width() * block.height() < 40)
            return;
        const QRectF round = block.adjusted(-0.55, -3, 4, 0.6);
        engraveTrack(m_plate, bentLine(round.topLeft(), round.bottomLeft() - QPointF(0, 0.6), 0.5)
                                  + bentLine(round.bottomLeft() + QPointF(0.6, 0), round.bottomRight(), 0.5));
    }

    /// Cuts the block in two, and each part again, until the parts are the size of a close.
    void closes(const QRectF &box, const QRectF &block)
    {
        const unsigned look = lookAt(box.center());
        const bool wide = box.width() >= box.height();
        const int length = qRound(wide ? box.width() : box.height());
        if (length > 6 || (length > 4 && (box == block || look % 3 == 0))) {
            const int cut = std::max(2, length / 2 - 1 + static_cast<int>(look % (length > 6 ? 3 : 2)));
            closes(wide ? box.adjusted(0, 0, cut - length, 0) : box.adjusted(0, 0, 0, cut - length), block);
            closes(wide ? box.adjusted(cut, 0, 0, 0) : box.adjusted(0, cut, 0, 0), block);
            return;
        }
        constexpr std::array<QRgb, 5> crops{0xe7d68f, 0xcdd598, 0xdfc596, 0xd8dba3, 0xe6dca2};
        const unsigned crop = look / 3 % crops.size();
        engravePlot(m_plate, box, crops[crop], look / 16 % 2 == 0, crop % 2 == 0 ? 85 : 0);
        fence(box);
    }

    void farm(const Item &item)
    {
        const QRectF box = boxOf(item);
        engravePlot(m_plate, box, 0xe2d3a0, true, 0);
        fence(box);
        const QPointF yard = box.center();
        stand("tree-1", yard + QPointF(0.8, -0.5), 1.1);
        stand("house-2", yard + QPointF(-0.5, -0.1), 1.3);
        stand("house-1", yard + QPointF(0.35, 0.95), 1.3);
    }

    void cover(ItemKind kind, const Relief &relief)
    {
        using enum ItemKind;
        // Beyond the field an outline is free, and may shrink until nothing can stand in it.
        if (relief.highest() < 0.9 && !m_field.contains(relief.box().center()))
            return;
        const QColor tint(kind == Wood ? 0xb4c482 : kind == Marsh ? 0xbbd2b8 : kind == Village ? 0xe0c79c : 0xd8c590);
        const QList<QPolygonF> outline = relief.contours(0);
        m_plate.fill(relief.contours(-0.3), faded(tint, 90));
        m_plate.fill(outline, faded(tint, 225));
        for (const QPolygonF &ring : outline)
            m_plate.line(ring, faded(tint.darker(150), 130), 0.035);
        const QRectF box = relief.box();
        const double step = kind == Wood ? 0.74 : 1.0;
        bool church = kind == Village;
        QList<QLineF> ripples;
        for (int row = 0; row * step * 0.85 < box.height(); ++row) {
            for (int file = 0; file * step < box.width(); ++file) {
                const QPointF place = box.topLeft() + QPointF(file + 0.5 * (row % 2), 0.85 * row) * step;
                const unsigned look = lookAt(place);
                const QPointF at =
                    place + QPointF(jitter(static_cast<int>(look), 2), jitter(static_cast<int>(look), 3)) * 0.2;
                const QPointF foot = at + QPointF(0, 0.3);
                if (relief.at(at) < 0.25)
                    continue;
                if (kind == Wood)
                    stand(treeArt[look % 3], foot, look % 5 < 2 ? 1.35 : 1.1);
                else if (kind == Broken)
                    stand(look % 3 == 0 ? "stones" : "furze", foot, 0.7);
                else if (kind == Marsh && look % 2 == 0)
                    stand("reeds", foot, 0.8);
                else if (kind == Marsh)
                    ripples << QLineF(-0.35, 0, 0.3, 0).translated(at) << QLineF(-0.15, 0.15, 0.4, 0.15).translated(at);
                else if (church && at.x() > box.center().x() - 1 && std::exchange(church, false))
                    m_plate.stand("church", foot, 1.8);
                else
                    stand(look % 6 == 0 ? "tree-1" : houseArt[look / 6 % 3], foot, 1.1);
            }
        }
        m_plate.strokes(ripples, faded(ink::bank, 190), 0.04);
    }

    /// How much a slope is turned from the light, which comes from the upper left: from 0 to 1.
    static double shadeOf(QPointF uphill) { return std::clamp(0.5 - 0.3 * uphill.x() - 0.42 * uphill.y(), 0.0, 1.0); }

    /// How far the foot of a hill spreads beyond it, in spurs and hollows.
    static double skirtAt(QPointF point) { return std::max(0.35, 1.1 + 1.2 * swell(point, 3.4, 11)); }

    void hill(const Relief &relief)
    {
        const QRectF box = relief.box();
        // A knoll has short slopes, so that it too has a crown in the sun, and is not taken for a pit.
        const double run = std::clamp(relief.highest() / 2.7, 0.3, 1.0);
        QImage tints(box.size().toSize() * 3, QImage::Format_ARGB32);
        for (int y = 0; y < tints.height(); ++y) {
            for (int x = 0; x < tints.width(); ++x) {
                const QPointF point = box.topLeft() + QPointF(x + 0.5, y + 0.5) / 3;
                const double depth = relief.at(point) / (relief.at(point) > 0 ? run : 1);
                const double skirt = std::clamp(1 + depth / skirtAt(point), 0.0, 1.0);
                const double steep = std::clamp(1.35 - std::abs(depth - 0.35) / 1.1, 0.0, 1.0);
                // The top swells toward its middle, and the light catches it there.
                const double dome = std::clamp(0.9 * run - 0.17 * depth, 0.0, 1.0) * shadeOf(relief.slopeAt(point));
                const double dark = steep * (0.32 + 0.58 * shadeOf(relief.slopeAt(point))) + (1 - steep) * dome;
                tints.setPixel(x, y,
                               qRgba(qRound(243 - 89 * dark), qRound(228 - 106 * dark), qRound(165 - 101 * dark),
                                     qRound(depth > 0 ? 190 : 150 * skirt)));
            }
        }
        m_plate.wash(box, tints.convertToFormat(QImage::Format_ARGB32_Premultiplied));
        // Each ring of hachures runs down to the next. The last lies outside the hill, and dies away.
        hachure(relief, 3.4, 2.7, 0.3, 85);
        hachure(relief, 2.3, 1.45, 0.24, 115);
        hachure(relief, 1.4 * run, 1.05 * run, 0.2, 170);
        hachure(relief, 1.38 * run, 0.6 * run, 0.16, 185);
        hachure(relief, 0.7 * run, 0, 0.19, 170);
        hachure(relief, -0.04, -0.7, 0.26, 115);
    }

    void hachure(const Relief &relief, double top, double bottom, double spacing, int strength)
    {
        std::array<QList<QLineF>, 3> byShade;
        for (const QPolygonF &ring : relief.contours(top)) {
            double along = 0;
            for (int i = 1; i < ring.size(); ++i) {
                const QLineF edge(ring[i - 1], ring[i]);
                while (along < edge.length()) {
                    const QPointF start = edge.pointAt(along / edge.length());
                    const QPointF uphill = relief.slopeAt(start);
                    const double steepness = std::max(0.05, std::hypot(uphill.x(), uphill.y()));
                    const double shade = shadeOf(uphill / steepness);
                    const double length = (top - bottom) / std::max(0.8, steepness)
                                          * (0.88 + 0.2 * jitter(static_cast<int>(lookAt(start)), 4))
                                          * (top < 0 ? std::min(1.5, skirtAt(start)) : 1);
                    if (steepness > 0.25)
                        byShade[qRound(2 * shade)] << QLineF(start, start - uphill / steepness * length);
                    along += spacing * (1.25 - 0.45 * shade);
                }
                along -= edge.length();
            }
        }
        for (int shade = 0; shade < 3; ++shade)
            m_plate.strokes(byShade[shade], QColor(0x66, 0x47, 0x22, strength * (4 + shade) / 5), 0.034);
    }

    void band(std::array<QPolygonF, 2> sides, const QColor &bed, const QColor &edge)
    {
        std::ranges::reverse(sides[1]);
        m_plate.fill({sides[0] + sides[1]}, bed);
        for (const QPolygonF &side : sides)
            m_plate.line(side, edge, 0.045);
    }

    void water(const Item &item, double width)
    {
        const Course course(item, m_field, 0.33, outOfSight);
        const QColor meadow(0xbf, 0xcf, 0x98, 95);
        band(course.sides(width + 0.9, 0.4, true), meadow, Qt::transparent);
        band(course.sides(width, 0.25, true), ink::water, ink::bank);
        QList<QLineF> ripples;
        for (int i = 2; i + 4 < course.points.size(); i += 3)
            ripples
                << QLineF(course.points[i], course.points[i + 2]).translated(course.aside(0.25 * width * jitter(i, 5)));
        m_plate.strokes(ripples, faded(ink::bank, 130), 0.03);
    }

    void ford(const Item &item)
    {
        const Course course(item, m_field, 0.33, 0);
        band(course.sides(0.85, 0.25, true), QColor(0xe9, 0xe4, 0xc2, 175), Qt::transparent);
        for (int i = 1; i < course.points.size(); i += 2)
            m_plate.stand("stones", course.points[i] + QPointF(0, 0.1) + course.aside(0.3 * jitter(i, 6)), 0.4);
    }

    void road(const Item &item)
    {
        const Course course(item, m_field, 0.17, outOfSight);
        band(course.sides(0.62, 0.12, false), 0xecd6a2, 0x9a7b4e);
        QList<QLineF> ruts;
        QList<QLineF> parapets;
        for (int i = 1; i + 1 < course.points.size(); ++i) {
            const QLineF step(course.points[i - 1], course.points[i + 1]);
            if (i % 2 == 0)
                ruts << step.translated(course.aside(i % 4 == 0 ? 0.1 : -0.1));
            if (isOn({ItemKind::River, ItemKind::Stream, ItemKind::Ditch}, course.points[i]))
                parapets << step.translated(course.aside(0.36)) << step.translated(course.aside(-0.36));
        }
        m_plate.strokes(ruts, QColor(0x9a, 0x7b, 0x4e, 90), 0.03);
        m_plate.strokes(parapets, ink::dark, 0.12);
    }

    /// A bank with a ditch before it, and a redan every few squares, on the side toward the other army.
    void works(const Item &item)
    {
        const Course course(item, m_field, 0, 0);
        const double outward = item.at.y >= m_field.center().y() ? -1 : 1;
        band(course.sides(1, 0, false), QColor(0xc9, 0xa9, 0x74, 150), Qt::transparent);
        const QPolygonF front = course.points.translated(course.aside(outward * (0.72 + course.extraWidth() / 2.0)));
        QPolygonF bank{front.front() - course.aside(outward)};
        for (int i = 0; i < front.size(); ++i) {
            const double redan = std::max(0.0, 0.75 - 0.3 * std::abs(i % 15 - 7.5));
            bank << front[i] + course.aside(outward * redan);
            if (i % 3 != 0 && redan == 0)
                m_plate.stand("gabion", bank.back() + QPointF(0, 0.15), 0.55);
        }
        bank << front.back() - course.aside(outward);
        m_plate.line(bank.translated(course.aside(0.22 * outward)), faded(ink::dark, 80), 0.3);
        m_plate.line(bank, ink::dark, 0.32);
        m_plate.line(bank, 0xb98f55, 0.22);
    }

    Engraving &m_plate;
    const std::vector<Item> &m_items;
    std::vector<Item>::const_iterator m_current;
    QRectF m_field;
    std::set<unsigned> m_planted; ///< Two closes have one hedge between them.
};

} // namespace

QRectF boxOf(const Item &item)
{
    return QRectF(item.at.x, item.at.y, item.extent().x, item.extent().y);
}

void engraveItems(Engraving &plate, const std::vector<Item> &items, const QRectF &field)
{
    Landscaper(plate, items, field).engrave();
}

void engraveTrack(Engraving &plate, const QPolygonF &way)
{
    plate.line(way.mid(2, way.size() - 4), QColor(0xf3, 0xe4, 0xb8, 190), 0.36);
    QList<QLineF> ruts;
    for (int i = 1; i < way.size(); ++i) {
        const QLineF step(way[i - 1], way[i]);
        const QLineF aside = step.normalVector().unitVector();
        for (const int side : {-1, 1})
            if (jitter(static_cast<int>(lookAt(way[i])), side) > -0.65)
                ruts << step.translated(QPointF(aside.dx(), aside.dy()) * 0.15 * side);
    }
    plate.strokes(ruts, QColor(0x9a, 0x7b, 0x4e, 130), 0.03);
}

void engraveFurlong(Engraving &plate, const QRectF &box, unsigned look)
{
    engravePlot(plate, box, faded(look % 3 == 0 ? 0xd9c48c : 0xe6d692, 60), look / 3 % 2 == 0, 36);
}

} // namespace scoutmaster
