#include "ui/views/siege/siegeplan.h"

#include "core/campaign/chapters/siege/siege.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/map/camera.h"
#include "ui/views/map/piecepainter.h"
#include "ui/views/siege/siegetext.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace scoutmaster {

namespace {

constexpr double turn = 2 * std::numbers::pi;
/// The attack comes from the west.
constexpr double attack = turn / 2;
constexpr double linesRadius = 178;
constexpr double bayRadius = 130;

QPointF polar(double radius, double angle)
{
    return {radius * std::cos(angle), radius * std::sin(angle)};
}

class PlanPainter
{
public:
    PlanPainter(QPainter &painter, const Board &board, const Siege &siege)
        : m_painter(painter),
          m_board(board),
          m_siege(siege),
          m_colour(colourOf(siege.besieger))
    {
        constexpr std::array<std::pair<int, double>, 4> shapes{{{7, 62}, {9, 82}, {5, 58}, {11, 88}}};
        std::tie(m_sides, m_radius) = shapes[static_cast<std::size_t>(board.site(siege.centre).kind)];
    }

    void paint()
    {
        paintCountry();
        paintWalls();
        paintTown();
        paintLines();
        paintApproaches();
        paintBreach();
        paintTitle();
    }

private:
    int weeksOf(SiegeWork work) const { return static_cast<int>(std::ranges::count(m_siege.weeks, work)); }
    bool isFedBySea() const { return !m_siege.tookThePlace() && m_board.isFedBySea(m_siege.centre); }
    /// The middle of a curtain faces the attack.
    double cornerAngle(int corner) const { return attack + turn * (corner + 0.5) / m_sides; }
    double curtain() const { return m_radius * std::cos(turn / 2 / m_sides); }

    QPolygonF trace(double out) const
    {
        const bool bastions = m_board.scenario->period->gunpowder;
        const double half = turn / m_sides * 0.2;
        QPolygonF points;
        for (int corner = 0; corner < m_sides; ++corner) {
            const double angle = cornerAngle(corner);
            const double gorge = curtain() / std::cos(turn / 2 / m_sides - half) + out;
            if (bastions)
                points << polar(gorge, angle - half) << polar(gorge + 11, angle - 1.05 * half)
                       << polar(m_radius + 26 + 1.3 * out, angle) << polar(gorge + 11, angle + 1.05 * half)
                       << polar(gorge, angle + half);
            else
                points << polar(m_radius + out, angle);
        }
        return points;
    }

    void paintCountry()
    {
        m_painter.setPen(QPen(ink::dark, 1.5));
        m_painter.setBrush(ink::paper);
        m_painter.drawRect(siegeSheet);
        for (const QPointF end :
             {QPointF(-120, siegeSheet.top()), QPointF(siegeSheet.right(), 40), QPointF(-60, siegeSheet.bottom())}) {
            for (const QPen &pen :
                 {QPen(ink::faint, 5, Qt::SolidLine, Qt::FlatCap), QPen(ink::cream, 3.4, Qt::SolidLine, Qt::FlatCap)}) {
                QPainterPath road({0, 0});
                road.quadTo(end / 2 + QPointF(14, 12), end * 0.996);
                m_painter.strokePath(road, pen);
            }
        }
        for (int i = 0; i < 150; ++i) {
            const QPointF at(-110 + static_cast<int>(scatter(i, m_siege.centre.value) % 366),
                             -186 + static_cast<int>(scatter(m_siege.centre.value + 7, i) % 372));
            const bool isAtSea = isFedBySea() && QLineF(at, siegeSheet.bottomRight()).length() < bayRadius + 12;
            if (std::hypot(at.x(), at.y()) > linesRadius + 26 && !isAtSea)
                drawArt(m_painter, QString("field/tree-%1").arg(1 + i % 3), squareAbout(at, 20));
        }
        if (!isFedBySea())
            return;
        m_painter.setPen(QPen(ink::dark, 1.5));
        m_painter.setBrush(ink::water);
        m_painter.drawPie(squareAbout(siegeSheet.bottomRight(), 2 * bayRadius), 90 * 16, 90 * 16);
        drawArt(m_painter, "ornaments/ship", squareAbout(siegeSheet.bottomRight() - QPointF(50, 48), 72));
    }

    void paintWalls()
    {
        m_painter.setPen(QPen(ink::faint, 0.6, Qt::DotLine));
        m_painter.setBrush(faded(ink::good, 28));
        m_painter.drawPolygon(trace(22));
        m_painter.setPen(QPen(ink::bank, 0.8));
        m_painter.setBrush(ink::water);
        m_painter.drawPolygon(trace(10));
        m_painter.setPen(QPen(ink::dark, 2.4, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        m_painter.setBrush(QColor(0xd9, 0xc5, 0x9a));
        m_painter.drawPolygon(trace(0));
        QPolygonF inside;
        for (int corner = 0; corner < m_sides; ++corner)
            inside << polar(m_radius - 7, cornerAngle(corner));
        m_painter.setPen(QPen(ink::faint, 0.8));
        m_painter.setBrush(ink::cream);
        m_painter.drawPolygon(inside);
        m_painter.setPen(QPen(ink::dark, 1.8));
        m_painter.setBrush(QColor(0xd9, 0xc5, 0x9a));
        for (int corner = 0; corner < m_sides && trace(0).size() == m_sides; ++corner)
            m_painter.drawEllipse(polar(m_radius, cornerAngle(corner)), 7, 7);
    }

    void paintTown()
    {
        for (int row = -5; row <= 5; ++row) {
            for (int column = -5; column <= 5; ++column) {
                const unsigned chance = scatter(row + 9, column + 9 * m_siege.centre.value);
                const QPointF at(16 * column + 8 * (row & 1) + static_cast<int>(chance % 3), 14 * row);
                if (const double out = std::hypot(at.x(), at.y()); out > 19 && out < curtain() - 16 && chance % 9 > 0)
                    drawArt(m_painter, QString("field/house-%1").arg(1 + chance % 3), squareAbout(at, 17));
            }
        }
        drawArt(m_painter, "field/church", squareAbout({0, 0}, 30));
        const Side holder = m_siege.tookThePlace() ? m_siege.besieger : opposite(m_siege.besieger);
        paintFlag(m_painter, polar(m_radius + 4, cornerAngle(m_sides / 2)), 27,
                  m_siege.end ? ownerFor(holder) : m_board.centre(m_siege.centre).owner, 0);
    }

    /// They close round the place week by week.
    void paintLines()
    {
        constexpr int stretches = 20;
        const int dug = std::min(stretches / 2, 3 + 2 * countOf(m_siege.weeks));
        for (int i = -stretches / 2; i < stretches / 2; ++i) {
            const double from = attack + turn * i / stretches;
            const double middle = from + turn / stretches / 2;
            const bool done = i >= -dug && i < dug;
            m_painter.setPen(
                QPen(done ? m_colour : faded(m_colour, 110), done ? 2.2 : 1, done ? Qt::SolidLine : Qt::DotLine));
            QPolygonF stretch{polar(linesRadius, from)};
            if (done)
                stretch << polar(linesRadius - 2, middle - 0.045) << polar(linesRadius + 10, middle)
                        << polar(linesRadius - 2, middle + 0.045);
            m_painter.drawPolyline(stretch << polar(linesRadius, from + turn / stretches));
        }
        m_painter.setPen(QPen(m_colour, 0.9));
        m_painter.setBrush(ink::cream);
        for (int tent = 0; tent < 42; ++tent) {
            const int row = tent / 6;
            const QPointF at(-310 + 15 * (tent % 6) + 6 * (row % 2), -40 + 17 * row);
            m_painter.drawPolygon(QPolygonF({at + QPointF(-5.5, 4), at + QPointF(0, -6), at + QPointF(5.5, 4)}));
            m_painter.drawLine(at + QPointF(0, -1), at + QPointF(0, 4));
        }
    }

    void paintApproaches()
    {
        const double front = -(m_radius + 30);
        const int legs = std::min(6, 1 + countOf(m_siege.weeks));
        m_painter.setPen(QPen(m_colour, 1.6));
        for (const int side : {-1, 1}) {
            QPolygonF sap;
            for (int leg = 0; leg <= legs; ++leg)
                sap << QPointF(-linesRadius + 6 + (front + linesRadius - 6) * leg / 6, side * (leg % 2 == 0 ? 26 : 8));
            m_painter.drawPolyline(sap);
        }
        const int batteries = std::min(4, weeksOf(SiegeWork::Batter) + (m_siege.damage > 0 ? 1 : 0));
        for (int i = 0; i < batteries; ++i) {
            const QPointF at = polar(m_radius + 62, attack + (i % 2 == 0 ? 1 : -1) * (i < 2 ? 0.42 : 0.75));
            const QLineF fire(at, QPointF(-curtain(), 0));
            m_painter.setPen(QPen(m_colour, 0.6, Qt::DashLine));
            m_painter.drawLine(fire);
            m_painter.save();
            m_painter.translate(at);
            m_painter.rotate(-fire.angle());
            m_painter.setPen(QPen(m_colour, 1.4));
            m_painter.setBrush(ink::cream);
            m_painter.drawRect(QRectF(-9, -13, 12, 26));
            m_painter.setPen(QPen(ink::dark, 2.4, Qt::SolidLine, Qt::RoundCap));
            for (const int gun : {-8, 0, 8})
                m_painter.drawLine(-5, gun, 6, gun);
            m_painter.restore();
        }
    }

    void paintBreach()
    {
        const double half = 15.0 * m_siege.damage / wallsOf(m_board, m_siege.centre);
        const bool open = breachOf(m_board, m_siege) == Breach::Practicable;
        if (open)
            m_painter.fillRect(QRectF(-curtain() - 12, -half, 20, 2 * half), ink::cream);
        m_painter.setPen(QPen(ink::dark, 0.5));
        m_painter.setBrush(QColor(0xb9, 0xa4, 0x7c));
        for (int stone = 0; stone < qRound(3 * half); ++stone) {
            const double size = 1 + scatter(stone, 3) % 12 / 10.0;
            m_painter.drawEllipse(QPointF(-curtain() + 4 - scatter(stone, 1) % (open ? 19 : 10),
                                          half * (scatter(stone, 2) % 200 / 100.0 - 1)),
                                  size, size);
        }
        if (weeksOf(SiegeWork::Storm) > 0) {
            const QPointF tip(m_siege.end == SiegeEnd::Stormed ? 22 - curtain() : -curtain() - 8, 0);
            m_painter.setPen(QPen(m_colour, 5, Qt::SolidLine, Qt::FlatCap));
            m_painter.drawLine(QPointF(-m_radius - 55, 0), tip - QPointF(12, 0));
            drawArrowHead(m_painter, {-linesRadius, 0}, tip, 18, m_colour);
        }
    }

    void paintGauge(double top, const QString &label, int full, int whole)
    {
        const QRectF bar(-318, top + 16, 122, 7);
        m_painter.setPen(ink::dark);
        m_painter.setFont(fittedFont(periodFont(13), label, 150));
        m_painter.drawText(QPointF(bar.left(), top + 11), label);
        m_painter.setPen(QPen(ink::dark, 0.7));
        for (int i = 0; i < whole; ++i) {
            m_painter.setBrush(i < full ? ink::gold : ink::cream);
            m_painter.drawRect(
                QRectF(bar.left() + i * bar.width() / whole, bar.top(), bar.width() / whole, bar.height()));
        }
    }

    void paintTitle()
    {
        const QString title = siegeTitle(m_board, m_siege);
        m_painter.setPen(ink::dark);
        m_painter.setFont(periodFont(19, true));
        const QRectF box(-318, -192, 170, 68);
        m_painter.drawText(box, Qt::TextWordWrap, cutToFit(title, m_painter.font(), box.size()));
        const int walls = wallsOf(m_board, m_siege.centre);
        paintGauge(126, Text::tr("Walls: %1").arg(term(breachOf(m_board, m_siege))), walls - m_siege.damage, walls);

        paintGauge(162,
                   isFedBySea() ? Text::tr("Victuals: by sea")
                                : Text::tr("Victuals: %1").arg(counted("weeks", m_siege.victuals)),
                   m_siege.victuals, victualsOf(m_board, m_siege.centre));

        if (const Column *army = m_siege.end ? nullptr : besiegersOf(m_board, m_siege)) {
            const QString text = shortName(qs(army->general.name), 7) + ", " + number(army->men());
            drawPlate(m_painter, keptWithin(siegeSheet, {-268, -62}, 1.1 * plateSize(text, 11)), text, 11, m_colour);
        }
        if (const Column *relief = m_siege.end ? nullptr : reliefOf(m_board, m_siege)) {
            drawArrowHead(m_painter, {268, 40}, {205, 34}, 24, colourOf(relief->side));
            drawPlate(m_painter, {225, 62}, shortName(qs(relief->general.name), 6), 11, colourOf(relief->side));
        }
    }

    QPainter &m_painter;
    const Board &m_board;
    const Siege &m_siege;
    QColor m_colour;
    int m_sides = 0;
    double m_radius = 0;
};

} // namespace

void paintSiege(QPainter &painter, const Board &board, const Siege &siege, const QRectF &box)
{
    const Camera camera = Camera::fitting(siegeSheet.adjusted(-2, -2, 2, 2), box);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(camera.origin);
    painter.scale(camera.scale, camera.scale);
    PlanPainter(painter, board, siege).paint();
    painter.restore();
}

Figure siegeFigure(const Board &board, const Siege &siege, int width)
{
    const QSize size(width, qRound(width * siegeSheet.height() / siegeSheet.width()));
    return Figure::painted(size, [=](QPainter &painter) {
        painter.fillRect(QRect({}, size), Qt::white);
        paintSiege(painter, board, siege, QRect({}, size));
    });
}

} // namespace scoutmaster
