#include "ui/views/map/mapview.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/views/map/landpainter.h"
#include "ui/views/map/planpainter.h"

#include <QPainter>

namespace scoutmaster {
namespace {

Board withFeintsAt(Board board, const std::vector<Option> &places)
{
    board.feints.clear();
    for (const Option &option : places)
        board.feints.push_back({option.place});
    return board;
}

} // namespace

MapView::MapView(GameDocument &document)
    : Canvas(260),
      m_document(document),
      m_sheet(document.board().scenario),
      m_hand(document, *this)
{
    setPaper(m_sheet.paper);
    setAccessibleName(tr("Campaign map"));
    setAccessibleDescription(tr(
        "The arrow keys move a cursor. Space picks up a force and puts it down. S picks up its scouts. N goes to the next force, or the next stack that may be searched."));
    m_clock.setStartValue(0.0);
    m_clock.setEndValue(1.0);
    connect(&m_clock, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_clock, &QVariantAnimation::finished, this, [this] {
        update();
        if (m_change.movesAHost())
            emit hostHalted();
    });
    connect(&document, &GameDocument::changed, this, &MapView::followGame);
    connect(&document, &GameDocument::plansChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &GameDocument::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &GameDocument::draftChanged, this, qOverload<>(&QWidget::update));
    followGame();
}

QPointF MapView::pixelOfPiece(ForceId force) const
{
    for (const Piece &piece : m_scene.pieces)
        if (force && piece.force == force)
            return camera().toScreen(piece.at);
    return QPointF(1, 1) * (counterSize(camera()) + 8);
}

QPointF MapView::pixelOfHandle(ForceId army) const
{
    const QPointF middle = pixelOfPiece(army);
    const double size = counterSize(camera());
    // On the first side where it is clear of other counters, or else the clearest.
    const auto room = [&](QPointF side) {
        double nearest = size;
        for (const Piece &piece : m_scene.pieces)
            if (piece.force != army)
                nearest = std::min(nearest, QLineF(middle + side * size, camera().toScreen(piece.at)).length());
        return nearest;
    };
    return middle
           + size
                 * std::ranges::max({QPointF(0.8, -0.42), QPointF(0, -0.9), QPointF(0.95, 0.3), QPointF(-0.65, -0.7),
                                     QPointF(-0.95, 0.3)},
                                    {}, room);
}

Scene MapView::scene() const
{
    return isAnimating() ? m_change.at(m_clock.currentValue().toDouble()) : m_scene;
}

void MapView::skip()
{
    if (isAnimating())
        m_clock.setCurrentTime(m_clock.duration());
}

void MapView::dress(bool key, bool numbers, bool animated)
{
    m_animated = animated;
    m_sheet.frame(m_sheet.land, key);
    m_sheet.numbered = numbers;
    changePaper(m_sheet.paper);
}

void MapView::ring(const std::vector<LocationId> &places)
{
    m_ringed = places;
    update();
}

void MapView::goTo(const std::vector<LocationId> &places)
{
    ring(places);
    if (places.empty())
        return;
    m_hand.putCursorAt(places.front());
    bringIntoView(pixelOf(places.front()));
}

void MapView::paintGround(QPainter &painter) const
{
    paintLand(painter, m_sheet, camera(), painter.clipBoundingRect());
}

std::optional<Piece> MapView::pieceAt(QPointF pixel, const std::function<bool(const Piece &)> &wanted) const
{
    std::optional<Piece> nearest;
    double distance = counterSize(camera()) * 0.65;
    for (const Piece &piece : m_scene.pieces) {
        if (const double away = QLineF(pixel, camera().toScreen(piece.at)).length();
            away <= distance && (!wanted || wanted(piece))) {
            distance = away;
            nearest = piece;
        }
    }
    return nearest;
}

void MapView::paintHandle(QPainter &painter, ForceId army) const
{
    const double size = handleShare * counterSize(camera());
    const QPointF middle = pixelOfHandle(army);
    painter.setPen(QPen(ink::own, std::max(1.0, size / 16), Qt::DotLine));
    painter.setBrush(ink::cream);
    painter.drawEllipse(middle, 0.55 * size, 0.55 * size);
    drawArt(painter, "counters/scouts", squareAbout(middle, 0.85 * size));
}

void MapView::paintRings(QPainter &painter) const
{
    const double radius = std::max(18.0, 0.68 * camera().scale);
    painter.setBrush(Qt::NoBrush);
    for (const QPen &pen : {QPen(ink::cream, 7), QPen(ink::own, 3)}) {
        painter.setPen(pen);
        for (const LocationId place : m_ringed)
            painter.drawEllipse(pixelOf(place), radius, radius);
    }
}

void MapView::followGame()
{
    const Board &board = m_document.board();
    const Scene before = std::exchange(m_scene, sceneOf(board));
    m_ringed.clear();
    m_clock.stop();
    if (m_animated) {
        m_change = SceneChange(before, board, m_hand.carried());
        m_clock.setDuration(m_change.milliseconds());
        if (m_clock.duration() > 0)
            m_clock.start();
    }
    m_hand.followGame();
    if (const Prompt *prompt = m_document.prompt(); prompt && board.force(prompt->force))
        bringIntoView(pixelOf(board.force(prompt->force)->location));
}

void MapView::paintEvent(QPaintEvent *)
{
    const Board &board = m_document.board();
    QPainter painter(this);
    paintBackground(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRings(painter);
    m_hand.paintUnderPieces(painter);
    paintPlanArrows(painter, board, camera(), m_document.plans(), m_document.chosenPlan());
    Scene shown = scene();
    m_hand.fade(shown);
    if (m_document.asks(PromptKind::PlaceFeints))
        paintPieces(painter, withFeintsAt(board, m_document.draft()), m_sheet, camera(), rect(), std::move(shown));
    else
        paintPieces(painter, board, m_sheet, camera(), rect(), std::move(shown));
    paintPlanPlates(painter, board, camera(), m_document.plans(), m_document.chosenPlan());
    if (showsAHostMarching())
        drawPlate(painter, QPointF(width() / 2.0, 22), tr("The enemy marches. Escape skips it."), 13, ink::enemy);
    m_hand.paintOverPieces(painter);
}

} // namespace scoutmaster
