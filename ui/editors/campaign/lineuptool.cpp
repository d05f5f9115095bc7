#include "ui/editors/campaign/lineuptool.h"

#include "core/campaign/drafting/drafting.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"

namespace scoutmaster {

bool LineUpTool::layPicture(const QString &name, const std::shared_ptr<const PictureFile> &file)
{
    const std::shared_ptr<const Backdrop> drawn = Backdrop::of(file);
    if (!drawn)
        return false;
    const bool replacesLost = map().picture && !backdrop();
    const QRectF land = document().sheet().land;
    // On an empty box map, an upright picture gets as much room as a wide one.
    QRectF room(
        {}, QSizeF(drawn->size()).scaled(map().locations.empty() ? QSizeF(18, 18) : land.size(), Qt::KeepAspectRatio));
    room.moveCenter(land.center());
    MapPicture picture =
        replacesLost ? *map().picture
                     : MapPicture{{}, fromQt(room.topLeft()), fromQt(room.topRight()), fromQt(room.bottomLeft()), {}};
    picture.name = QString(name).left(90).replace('\\', '-').toStdString();
    picture.file = file;
    if (!picture.liesWell())
        return false;
    cancel();
    document().edit([&](Scenario &draft) { draft.map.picture = picture; });
    if (map().grid && !replacesLost)
        begin();
    return true;
}

void LineUpTool::begin()
{
    cancel();
    // A skew from an earlier attempt would mislead this one.
    const MapPicture &picture = *map().picture;
    const QPointF across = toQt(picture.topRight) - toQt(picture.topLeft);
    if (backdrop()
        && std::abs(QPointF::dotProduct(across, toQt(picture.bottomLeft) - toQt(picture.topLeft)))
                   + std::abs(across.y())
               > 0.01) {
        const QRectF room(toQt(picture.topLeft),
                          QSizeF(backdrop()->size()).scaled(document().sheet().land.size(), Qt::KeepAspectRatio));
        document().edit([&](Scenario &draft) {
            draft.map.picture->topRight = fromQt(room.topRight());
            draft.map.picture->bottomLeft = fromQt(room.bottomLeft());
        });
    }
    m_underWay = true;
    if (backdrop())
        m_held = backdrop()->transform(*map().picture);
    m_progressed();
}

void LineUpTool::cancel()
{
    m_clicks.clear();
    m_held.reset();
    m_underWay = m_refused = false;
    m_progressed();
}

Hex LineUpTool::targetOn(const HexGrid &grid, int index) const
{
    const std::array<Hex, 3> corners{{{0, 0}, {grid.columns - 1, 0}, {0, grid.rows - 1}}};
    return m_named[index] && grid.idOf(*m_named[index]) ? *m_named[index] : corners[index];
}

void LineUpTool::setTarget(int index, Hex hex)
{
    m_named[index] = hex;
    if (const std::optional<MapPicture> picture = fitted(map()))
        document().edit([&](Scenario &draft) { draft.map.picture = picture; });
    m_progressed();
}

void LineUpTool::changeGrid(Scenario &draft, const HexGrid &grid) const
{
    regrid(draft, grid);
    if (const std::optional<MapPicture> picture = fitted(draft.map))
        draft.map.picture = picture;
}

std::optional<MapPicture> LineUpTool::fitted(const Map &onto) const
{
    if (!backdrop())
        return std::nullopt;
    std::vector<Pin> pins;
    pins.reserve(m_clicks.size());
    for (const QPointF pixel : m_clicks)
        pins.push_back({fromQt(pixel), onto.grid->centre(targetOn(*onto.grid, countOf(pins)))});
    return pinned(*onto.picture, fromQt(QRectF({}, backdrop()->size()).bottomRight()), pins);
}

QString LineUpTool::hint() const
{
    if (!backdrop())
        return map().grid ? Tool::tr("Choose a picture of your map, or set the grid and go on to paint one here.")
                          : Tool::tr("Choose a picture of your map, or go straight on to drop boxes.");
    if (!map().grid)
        return Tool::tr("Now take the Box tool, and drop a box on each town.");
    if (!m_underWay)
        return Tool::tr(
            "If the grid lies on your hexes, go on to Terrain. If not, check the columns, rows and layout.");
    const int next = countOf(m_clicks);
    const QStringList corners{Tool::tr("the first hex of the top row"), Tool::tr("the last hex of the top row"),
                              Tool::tr("the first hex of the bottom row")};
    const QString hex =
        m_named[next] ? Tool::tr("the hex in column %1, row %2").arg(target(next).column + 1).arg(target(next).row + 1)
                      : corners[next];
    return (m_refused   ? Tool::tr("That cannot be the one. Click the middle of %1.")
            : next == 0 ? Tool::tr("Set the columns, rows and layout. Then click the middle of %1.")
            : next == 1 ? Tool::tr("Now click the middle of %1.")
                        : Tool::tr("If the grid drifts lower down, click the middle of %1."))
        .arg(hex);
}

void LineUpTool::click(QPointF point)
{
    if (!m_underWay || !pictureHeld())
        return;
    m_clicks.push_back(m_held->inverted().map(point));
    const std::optional<MapPicture> picture = fitted(map());
    m_refused = m_clicks.size() > 1 && !picture;
    if (m_refused)
        m_clicks.pop_back();
    m_underWay = m_clicks.size() < m_named.size();
    if (picture)
        document().edit([&](Scenario &draft) { draft.map.picture = picture; });
    m_progressed();
}

void LineUpTool::paint(QPainter &painter, const Camera &camera, std::optional<QPointF>) const
{
    for (int i = 0; pictureHeld() && i < countOf(m_clicks); ++i) {
        const QPointF pin = camera.toScreen(m_held->map(m_clicks[i]));
        painter.setPen(QPen(ink::enemy, 2));
        painter.drawLine(pin - QPointF(9, 0), pin + QPointF(9, 0));
        painter.drawLine(pin - QPointF(0, 9), pin + QPointF(0, 9));
        drawPlate(painter, pin + QPointF(15, 15), number(i + 1), 13, ink::enemy);
    }
}

} // namespace scoutmaster
