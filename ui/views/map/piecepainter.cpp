#include "ui/views/map/piecepainter.h"

#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/forces.h"
#include "core/campaign/hiding.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/map/fogpainter.h"
#include "ui/views/map/landpainter.h"
#include "ui/views/map/warpainter.h"

#include <QLocale>
#include <QPainterPath>
#include <map>

namespace scoutmaster {
namespace {

constexpr double namesFrom = 16;
constexpr double platesFrom = 20;

double plateLettering(double counter)
{
    return std::max(9.0, counter * 0.25);
}

/// The player's own map may be of any colour, and as busy as he likes.
void paintHalo(QPainter &painter, QPointF centre, double size)
{
    QRadialGradient halo(centre, 0.85 * size);
    halo.setStops({{0.65, faded(ink::cream, 235)}, {1, faded(ink::cream, 0)}});
    painter.fillRect(squareAbout(centre, 1.7 * size), halo);
}

/// Beneath the centre, unless a counter stands there and another side of it is clear.
QPointF placeForName(QPointF middle, QSizeF size, double unit, double drop, const QList<QRectF> &counters)
{
    const std::array places{QPointF(0, drop),
                            QPointF(-size.width() / 2, drop),
                            QPointF(size.width() / 2, drop),
                            QPointF(-0.45 * unit - size.width() / 2, 0.15 * unit),
                            QPointF(0.45 * unit + size.width() / 2, 0.15 * unit),
                            QPointF(0, -0.6 * unit)};
    const auto clear = std::ranges::find_if(places, [&](QPointF place) {
        QRectF name({}, size);
        name.moveCenter(middle + place);
        return std::ranges::none_of(counters, [&](const QRectF &counter) { return counter.intersects(name); });
    });
    return middle + (clear == places.end() ? places.front() : *clear);
}

void paintCentre(QPainter &painter, const Board &board, const Camera &camera, const QRectF &frame, CentreId id,
                 const Flag &flag, const QList<QRectF> &counters)
{
    const CentreSite &site = board.site(id);
    const QPointF middle = camera.toScreen(board.map()[site.location].position);
    const double unit = camera.scale;
    if (const std::optional<Side> besieger = board.besiegerOf(id)) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(colourOf(*besieger), 0.06 * unit, Qt::DotLine, Qt::RoundCap));
        painter.drawEllipse(middle, 0.56 * unit, 0.56 * unit);
    }
    if (site.objective) {
        QPolygonF star;
        for (int point = 0; point < 10; ++point)
            star << middle + QPointF(0.48, -0.36) * unit
                        + QLineF::fromPolar((point % 2 == 0 ? 1 : 0.42) * std::max(8.0, 0.27 * unit), 90 + 36 * point)
                              .p2();
        painter.setPen(QPen(ink::dark, 0.8));
        painter.setBrush(ink::gold);
        painter.drawPolygon(star);
    }
    if (site.port)
        paintAnchor(painter, middle + QPointF(-0.46, 0.1) * unit, std::max(0.32 * unit, 6.0),
                    board.isFedBySea(id) ? board.scenario->sea : Owner::Neutral);
    paintFlag(painter, middle + QPointF(-0.2, 0.17) * unit, flag.scale * std::max(0.92 * unit, 14.0), flag.owner,
              flag.balance);
    // Half a name at the edge of a picture is worse than none.
    if (unit < namesFrom || !frame.contains(middle))
        return;
    const QFont font = periodFont(std::max(board.map().grid ? 11.0 : std::min(13.0, 0.4 * unit),
                                           unit * (site.kind == CentreKind::Town ? 0.27 : 0.3)),
                                  true);
    const QFontMetricsF metrics(font);
    const QString name = metrics.elidedText(shortName(qs(site.name)), Qt::ElideRight, frame.width() - font.pixelSize());
    const QSizeF size(metrics.horizontalAdvance(name), metrics.capHeight());
    const QPointF place = placeForName(middle, size, unit, nameDrop(board.map()) * unit, counters);
    drawLettering(painter, keptWithin(frame, place, letteringSize(name, font)), name, font, ink::dark);
}

Piece pieceOf(const Board &board, const Stack &stack)
{
    if (stack.trailOf)
        return {"counters/trail", percent(chanceOfHiding(board, stack)), ink::enemy, stack.location, {}, {}};
    return {stack.raiders ? "counters/raiders" : "counters/marker",
            number(stack.markers),
            ink::enemy,
            stack.location,
            {},
            {}};
}

} // namespace

QString shortMonth(const Scenario &scenario, int month)
{
    return QLocale().standaloneMonthName(static_cast<int>(scenario.calendar.monthAt(month)) + 1, QLocale::ShortFormat);
}

/// Want of supply is slow to show in any other way.
QString plateOfArmy(const Board &board, const Force &army)
{
    const Supply supply = supplyOf(board, army);
    return number(army.men()) + (supply.isSupplied() ? QString() : ' ' + term(supply.feeding));
}

std::vector<Piece> piecesOf(const Board &board)
{
    std::vector<Piece> pieces;
    pieces.reserve(board.stacks.size() + board.hosts.size() + board.forces.size());
    for (const Host &host : board.hosts)
        if (host.hiding)
            pieces.push_back({"counters/host",
                              shortMonth(*board.scenario, host.hiding->month),
                              ink::faint,
                              host.hiding->lastSeen,
                              {},
                              {},
                              host.id,
                              0.42});
    for (const Stack &stack : board.stacks)
        pieces.push_back(pieceOf(board, stack));
    for (const Force &force : board.forces)
        pieces.push_back({force.isArmy() ? "counters/army" : "counters/scouts",
                          force.isArmy() ? plateOfArmy(board, force) : number(squadronsIn(force)),
                          ink::own,
                          force.location,
                          {},
                          force.id});
    for (const Host &host : board.hosts)
        if (host.isOnMap())
            pieces.push_back({"counters/host",
                              QString("%1 (%2)").arg(number(host.estimate()), number(reportsIn(host.batches))),
                              ink::enemy,
                              host.location,
                              {},
                              {},
                              host.id});

    std::map<LocationId, int> crowd;
    for (const Piece &piece : pieces)
        ++crowd[piece.location];
    std::map<LocationId, int> placed;
    for (Piece &piece : pieces) {
        const int count = crowd[piece.location];
        piece.scale = count > 1 ? 0.8 : 1;
        const double rank = count > 1 ? static_cast<double>(placed[piece.location]++) / (count - 1) - 0.5 : 0;
        // Off to one side of a centre, so that its flag and name still show.
        const QPointF aside = board.centreAt(piece.location) ? QPointF(0.24, -0.16) : QPointF(0, -0.02);
        piece.at =
            toQt(board.map()[piece.location].position) + aside + QPointF(0.42, -0.3) * rank * (count > 2 ? 1.5 : 1);
    }
    return pieces;
}

double counterSize(const Camera &camera)
{
    return std::max(16.0, camera.scale * 0.68);
}

Scene sceneOf(const Board &board)
{
    Scene scene{piecesOf(board), {}, board.marches};
    for (const Centre &centre : board.centres)
        scene.flags.push_back({centre.owner, centre.balance});
    return scene;
}

QList<QRectF> platesOf(const std::vector<Piece> &pieces, const Camera &camera)
{
    const double size = counterSize(camera);
    const auto area = [](const QRectF &box) { return box.width() * box.height(); };
    QList<QRectF> plates;
    for (const Piece &piece : pieces) {
        const QPointF middle = camera.toScreen(piece.at);
        const double side = size * piece.scale;
        const QSizeF plate = plateSize(piece.plate, plateLettering(size));
        const double across = 0.4 * side + plate.width() / 2;
        const double aslant = std::max(0.0, plate.width() - side) / 2 + 0.2 * side;
        std::vector<QRectF> places;
        for (const QPointF offset : {QPointF(0, 0.48 * side),
                                     {0, -0.62 * side},
                                     {across, 0},
                                     {-across, 0},
                                     {aslant, 0.48 * side},
                                     {-aslant, 0.48 * side},
                                     {aslant, -0.62 * side},
                                     {-aslant, -0.62 * side}})
            places.emplace_back(middle + offset - QPointF(plate.width(), plate.height()) / 2, plate);
        plates << std::ranges::min(places, {}, [&](const QRectF &place) {
            // A figure that is covered is lost, whereas a counter is only hidden in part.
            double covered = 0;
            for (const QRectF &other : plates)
                covered += 100 * area(place & other);
            for (const Piece &other : pieces)
                if (&other != &piece)
                    covered += area(place & squareAbout(camera.toScreen(other.at), 0.8 * size * other.scale));
            return covered;
        });
    }
    return plates;
}

void paintPiece(QPainter &painter, const Piece &piece, QPointF centre, double size)
{
    drawArt(painter, piece.art, squareAbout(centre, size * piece.scale));
    if (size >= platesFrom)
        drawPlate(painter, centre + QPointF(0, 0.48 * size * piece.scale), piece.plate, plateLettering(size),
                  piece.colour);
}

void paintFlag(QPainter &painter, QPointF foot, double unit, Owner owner, int balance)
{
    const QPointF top = foot - QPointF(0, 0.56 * unit);
    const double length = 0.46 * unit;
    const double depth = 0.29 * unit;
    const double notch = owner == Owner::Enemy ? 0.1 * unit : owner == Owner::Neutral ? -0.08 * unit : 0;
    const double fly = length + std::max(0.0, notch / 2);
    painter.setPen(QPen(ink::dark, std::max(0.8, 0.02 * unit)));
    painter.drawLine(foot, top);
    painter.setBrush(owner == Owner::Player ? ink::own : owner == Owner::Enemy ? ink::enemy : ink::cream);
    painter.drawPolygon(QPolygonF({top, top + QPointF(-fly, 0), top + QPointF(notch - fly, depth / 2),
                                   top + QPointF(-fly, depth), top + QPointF(0, depth)}));
    if (unit < 28)
        return;
    painter.setFont(plainFont(0.22 * unit, true));
    painter.setPen(owner == Owner::Neutral ? ink::dark : Qt::white);
    painter.drawText(QRectF(top - QPointF(length - std::max(0.0, notch / 2), 0), top + QPointF(0, depth)),
                     Qt::AlignCenter | Qt::TextDontClip, signedNumber(balance));
}

void paintTrack(QPainter &painter, const Map &map, const Camera &camera, const std::vector<LocationId> &path,
                const QColor &colour, Qt::PenStyle style)
{
    if (path.size() < 2)
        return;
    QPolygonF points;
    for (const LocationId place : path)
        points << camera.toScreen(map[place].position);
    // The arrow stops short of the counter that stands at its end.
    const QLineF last(points[points.size() - 2], points.last());
    const QPointF tip = last.pointAt(1 - 0.34 * camera.scale / last.length());
    points.last() = last.pointAt(1 - 0.52 * camera.scale / last.length());
    QPainterPath track(points.first());
    for (int i = 1; i + 1 < points.size(); ++i) {
        // The bend stays inside the location, however far apart boxes are.
        const auto toward = [&](QPointF other, double most) {
            const QLineF leg(points[i], other);
            return leg.pointAt(std::min(most, 0.5 * camera.scale / leg.length()));
        };
        track.lineTo(toward(points[i - 1], 0.5));
        track.quadTo(points[i], toward(points[i + 1], i + 2 == points.size() ? 1 : 0.5));
    }
    track.lineTo(points.last());
    const double width = std::max(1.5, camera.scale * 0.065);
    painter.strokePath(track, QPen(faded(ink::cream, 170), width * 1.9, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(track, QPen(colour, width, style, Qt::RoundCap));
    drawArrowHead(painter, last.p1(), tip, 4.2 * width, colour);
}

void paintPieces(QPainter &painter, const Board &board, const MapSheet &sheet, const Camera &camera,
                 const QRectF &exposed)
{
    paintPieces(painter, board, sheet, camera, exposed, sceneOf(board));
}

void paintPieces(QPainter &painter, const Board &board, const MapSheet &sheet, const Camera &camera,
                 const QRectF &exposed, Scene scene)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintWar(painter, board, sheet, camera, exposed);
    paintFog(painter, board, camera);
    for (const March &march : board.marches) {
        // Until the month is over, only the latest marches are news.
        painter.setOpacity(board.phase != Phase::MonthEnd && march.ofMonth + 1 < board.march ? 0.35 : 1);
        paintTrack(painter, board.map(), camera, march.path, march.mover == Mover::Host ? ink::enemy : ink::own,
                   march.mover == Mover::Army     ? Qt::SolidLine
                   : march.mover == Mover::Scouts ? Qt::DotLine
                                                  : Qt::DashLine);
    }
    painter.setOpacity(1);
    labelApproach(painter, board, sheet, camera);
    const QRectF area = camera.toMap(exposed).adjusted(-2, -2, 2, 2);
    std::vector<Piece> &pieces = scene.pieces;
    std::erase_if(pieces, [&](const Piece &piece) { return !area.contains(piece.at); });
    const double size = counterSize(camera);
    const QList<QRectF> plates = size >= platesFrom ? platesOf(pieces, camera) : QList<QRectF>();
    QList<QRectF> counters;
    for (const QRectF &plate : plates)
        counters << plate.adjusted(0, 2, 0, -2);
    for (const Piece &piece : pieces)
        counters << squareAbout(camera.toScreen(piece.at), size * piece.scale);
    for (const CentreId id : board.centreIds())
        if (area.contains(toQt(board.map()[board.site(id).location].position)))
            paintCentre(painter, board, camera, camera.toScreen(sheet.land) & exposed, id, scene.flags[id.index()],
                        counters);
    for (const Piece &piece : pieces) {
        painter.setOpacity(piece.opacity);
        if (board.map().picture)
            paintHalo(painter, camera.toScreen(piece.at), size);
        drawArt(painter, piece.art, squareAbout(camera.toScreen(piece.at), size * piece.scale));
    }
    for (int i = 0; i < plates.size(); ++i) {
        painter.setOpacity(std::min(1.0, 2 * pieces[i].opacity));
        drawPlate(painter, plates[i].center(), pieces[i].plate, plateLettering(size), pieces[i].colour);
    }
    painter.restore();
}

} // namespace scoutmaster
