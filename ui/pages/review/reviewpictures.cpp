#include "ui/pages/review/reviewpictures.h"

#include "ui/common/art/art.h"
#include "ui/common/art/dicepicture.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/map/landpainter.h"
#include "ui/views/map/mapsheet.h"
#include "ui/views/map/piecepainter.h"

#include <QLocale>
#include <QPainter>

#include <set>

namespace scoutmaster {
namespace {

void paintBattleSites(QPainter &painter, const Board &board, const Camera &camera)
{
    constexpr int rays = 12;
    std::set<LocationId> sites;
    for (const PastBattle &battle : board.battles)
        sites.insert(battle.place);
    const double reach = counterSize(camera) * 1.1;
    for (const LocationId site : sites) {
        QPolygonF star;
        for (int i = 0; i < 2 * rays; ++i)
            star << QLineF::fromPolar(i % 2 == 0 ? reach : reach * 0.66, 180.0 * i / rays).p2();
        painter.setPen(QPen(ink::enemy, reach * 0.05));
        painter.setBrush(faded(ink::gold, 130));
        painter.drawPolygon(star.translated(camera.toScreen(board.map()[site].position)));
    }
}

/// Each march of an army or a host is dated on its middle step. Marches over one step share a plate.
void paintMarchDates(QPainter &painter, const Review &review, const Camera &camera, double pixels)
{
    const Board &board = review.board();
    std::map<std::pair<LocationId, LocationId>, std::pair<QStringList, QColor>> plates;
    std::vector<DatedMarch> marches = review.marches;
    for (const UnseenMarch &unseen : board.unseenMarches)
        marches.push_back({unseen.month, {.mover = Mover::Host, .path = unseen.path}});
    std::ranges::stable_sort(marches, {}, &DatedMarch::month);
    for (const auto &[month, march] : marches) {
        if (march.mover == Mover::Scouts || march.path.size() < 2)
            continue;
        const QColor colour = march.mover == Mover::Host ? ink::enemy : ink::own;
        const std::size_t middle = march.path.size() / 2;
        auto &[months, border] = plates[std::minmax(march.path[middle - 1], march.path[middle])];
        border = months.isEmpty() || border == colour ? colour : ink::dark;
        months << shortMonth(*board.scenario, month);
        months.removeDuplicates();
    }
    QList<QRectF> taken;
    for (const CentreSite &site : board.scenario->centres)
        taken << camera.toScreen(
            QRectF(toQt(board.map()[site.location].position) + QPointF(-0.6, -0.4), QSizeF(1.2, 1.1)));
    for (const auto &[step, plate] : plates) {
        const QLineF line(camera.toScreen(board.map()[step.first].position),
                          camera.toScreen(board.map()[step.second].position));
        const QString text = plate.first.join(", ");
        QRectF place({}, plateSize(text, pixels));
        // Up or down, to the nearest place that is clear of the towns and the other dates.
        for (const int lines : {0, -1, 1, -2, 2, -3, 3, -4, 4, 0}) {
            place.moveCenter(line.center() + QPointF(0, lines * 1.1 * place.height()));
            if (std::ranges::none_of(taken, [&](const QRectF &other) { return other.intersects(place); }))
                break;
        }
        taken << place;
        painter.setPen(QPen(plate.second, pixels / 10));
        painter.drawLine(line.center(), place.center());
        drawPlate(painter, place.center(), text, pixels, plate.second);
    }
}

} // namespace

void paintMarches(QPainter &painter, const Review &review, const MapSheet &sheet, const Camera &camera,
                  const QRectF &exposed)
{
    Board board = review.board();
    // The counters would hide the marches that led to them.
    board.stacks.clear();
    board.forces.clear();
    board.hosts.clear();
    board.marches.clear();
    board.approach.reset();
    for (const DatedMarch &dated : review.marches)
        board.marches.push_back(dated.march);

    painter.setRenderHint(QPainter::Antialiasing);
    paintBattleSites(painter, board, camera);
    for (const UnseenMarch &unseen : board.unseenMarches)
        paintTrack(painter, board.map(), camera, unseen.path, ink::unseen, Qt::DashLine);
    paintPieces(painter, board, sheet, camera, exposed);
    paintMarchDates(painter, review, camera, std::min(counterSize(camera) * 0.3, exposed.width() / 70));
}

Figure marchesFigure(const Review &review, int width)
{
    const MapSheet sheet(review.board().scenario);
    // Without the key, whose room the marches need.
    const QRectF shown = sheet.land + QMarginsF(1, 1, 1, 1) * (sheet.land.left() - sheet.paper.left());
    const QRect whole({}, shown.size().scaled(width, width, Qt::KeepAspectRatio).toSize());
    const Camera camera = Camera::fitting(shown, whole);
    return Figure::painted(whole.size(), [review, sheet, whole, camera](QPainter &painter) {
        painter.fillRect(whole, ink::paper);
        paintLand(painter, sheet, camera, whole);
        painter.fillRect(whole, faded(ink::cream, 85));
        paintMarches(painter, review, sheet, camera, whole);
    });
}

Figure facesFigure(const DiceTally &tally, Side side, QSize size)
{
    constexpr int die = 22;
    constexpr int lettering = 18;
    return Figure::painted(size, [=](QPainter &painter) {
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);

        const QRectF bars(0, lettering, size.width() - 66, size.height() - lettering - die - 4);
        const double pitch = bars.width() / tally.sides();
        const double perThrow = bars.height() / std::max(1, std::ranges::max(tally.faces));
        const double expected = bars.bottom() - tally.expectedOfEach() * perThrow;
        const auto barOf = [&](int face) {
            const double height = tally.faces[face - 1] * perThrow;
            return QRectF((face - 0.82) * pitch, bars.bottom() - height, 0.64 * pitch, height);
        };
        for (int face = 1; face <= tally.sides(); ++face) {
            painter.fillRect(barOf(face), faded(colourOf(side), 190));
            painter.drawImage(squareAbout({barOf(face).center().x(), bars.bottom() + 3 + die / 2.0}, die),
                              dicePicture({face}, tally.sides(), rollerFor(side), die));
        }
        painter.setPen(QPen(ink::dark, 1, Qt::DashLine));
        painter.drawLine(QPointF(0, expected), QPointF(bars.right(), expected));
        painter.setFont(periodFont(13, false, true));
        painter.drawText(QRectF(bars.right() + 4, expected - lettering, 62, 2 * lettering), Qt::AlignVCenter,
                         Text::tr("expected\n%1").arg(QLocale().toString(tally.expectedOfEach(), 'f', 1)));
        for (int face = 1; face <= tally.sides(); ++face)
            drawLettering(painter, {barOf(face).center().x(), lettering / 2.0}, number(tally.faces[face - 1]),
                          periodFont(14, true), ink::dark);
    });
}

} // namespace scoutmaster
