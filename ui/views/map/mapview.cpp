#include "ui/views/map/mapview.h"

#include "core/opponent/staff.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/views/map/landpainter.h"
#include "ui/views/map/planpainter.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QToolTip>

namespace scoutmaster {
namespace {

constexpr double handleShare = 0.7;

QStringList describeNow(const GameDocument &document, LocationId place)
{
    return describePlace(document.board(), place, hostOnField(document.view(), document.journal()));
}

Board withFeintsAt(Board board, const std::vector<Option> &places)
{
    board.feints.clear();
    for (const Option &option : places)
        board.feints.push_back({option.place});
    return board;
}

} // namespace

MapView::MapView(GameDocument &document) : Canvas(260), m_document(document), m_sheet(document.board().scenario)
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
    connect(&document, &GameDocument::umpiringChanged, this, &MapView::putDown);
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

std::vector<ForceId> MapView::armiesWithHandles() const
{
    std::vector<ForceId> armies;
    // A lesson goes through the steps one by one.
    if (m_document.asks(PromptKind::Orders) && !m_document.umpiring() && !m_document.guided())
        for (const Option &option : m_document.prompt()->options)
            if (option.verb == Verb::Detach)
                armies.push_back(option.force);
    return armies;
}

ForceId MapView::handleAt(QPointF pixel) const
{
    const std::optional<Piece> piece = pieceAt(pixel, [](const Piece &each) { return static_cast<bool>(each.force); });
    const double reach = std::min(handleShare * counterSize(camera()) * 0.65,
                                  piece ? QLineF(pixel, camera().toScreen(piece->at)).length() : qInf());
    for (const ForceId army : armiesWithHandles())
        if (QLineF(pixel, pixelOfHandle(army)).length() < reach)
            return army;
    return {};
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

void MapView::showChange()
{
    const Scene before = std::exchange(m_scene, sceneOf(m_document.board()));
    const std::optional<Side> side = m_document.prompt() ? std::optional(m_document.prompt()->side) : m_side;
    m_clock.stop();
    // What one general was shown is not for the other to see.
    if (std::exchange(m_side, side) != side || !m_animated)
        return;
    m_change = SceneChange(before, m_document.board(), m_carried);
    m_clock.setDuration(m_change.milliseconds());
    if (m_clock.duration() > 0)
        m_clock.start();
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
    putDown();
    m_target = places.front();
    bringIntoView(pixelOf(m_target));
}

QPolygonF MapView::outlineOf(LocationId place) const
{
    const Camera &view = camera();
    return QTransform(view.scale, 0, 0, view.scale, view.origin.x(), view.origin.y()).map(m_sheet.outline(place));
}

void MapView::paintGround(QPainter &painter) const
{
    paintLand(painter, m_sheet, camera(), painter.clipBoundingRect());
}

void MapView::followGame()
{
    m_gesture = Gesture::None;
    m_holding = false;
    m_ringed.clear();
    showChange();
    putDown();
    if (const Prompt *prompt = m_document.prompt(); prompt && m_document.board().force(prompt->force))
        bringIntoView(pixelOf(m_document.board().force(prompt->force)->location));
}

void MapView::pickUp(ForceId force)
{
    m_document.select(force);
    if (!m_document.asks(PromptKind::Orders))
        return;
    m_holding = true;
    m_party.reset();
    m_held = force;
    m_drop = {};
    update();
}

void MapView::pickUpScouts(ForceId army)
{
    pickUp(army);
    Game game = m_document.game().snapshot();
    game.answer(game.prompt()->answer({{Verb::Detach, army}}));
    const Answer squadrons = staffAdvice(game.view(), *game.prompt()).answer;
    game.answer(squadrons);
    m_held = game.view().board.forces.back().id;
    m_party.emplace(Party{army, squadrons, std::move(game)});
}

void MapView::putDown()
{
    if (m_gesture != Gesture::Panning)
        m_gesture = Gesture::None;
    // Some prompts are about one counter, which is then always in hand.
    m_holding =
        !m_document.umpiring() && (m_document.asks(PromptKind::PlaceMarker) || m_document.asks(PromptKind::FallBack));
    m_party.reset();
    m_held = m_holding ? m_document.prompt()->force : ForceId();
    m_drop = {};
    update();
}

void MapView::pointAt(LocationId place, QPointF pixel)
{
    m_pointer = pixel;
    if (std::exchange(m_target, place) != place) {
        const Board &board = gameInHand().view().board;
        const Force *force = board.force(m_held);
        m_drop = {};
        if (m_holding && place && (!force || force->location != place))
            m_drop = dropOf(board, *gameInHand().prompt(), m_held, place);
        for (const Option &search : searchesAtTarget()) {
            m_drop.order = search;
            m_drop.lines << searchLines(board, search);
        }
        if (m_party && m_drop.order)
            m_drop.lines << tr("The party is %1, %2 men.")
                                .arg(counted("squadrons", countOf(m_party->squadrons.picks)), number(force->men()));
        if (m_drop.lines.isEmpty() && m_byKeyboard && place)
            m_drop.lines = describeNow(m_document, place);
        update();
    } else if (m_holding) {
        update();
    }
}

void MapView::drop()
{
    const Drop dropped = m_drop;
    const std::optional<Party> party = std::exchange(m_party, std::nullopt);
    const ForceId held = m_held;
    m_document.aimAt(m_target);
    putDown();
    if (!dropped.order) {
        m_drop.lines = dropped.lines;
        return;
    }
    const auto choosing = [](const Option &option) -> FollowUp {
        return [option](const View &, const Prompt &prompt) {
            return prompt.offers(option) ? std::optional(prompt.answer({option})) : std::nullopt;
        };
    };
    // To drop scouts on a stack is to say that they shall search it.
    std::vector<FollowUp> followUps{choosing({Verb::Search, held, m_target})};
    if (party)
        followUps.insert(followUps.begin(),
                         {[squadrons = party->squadrons](const View &, const Prompt &) { return squadrons; },
                          choosing(*dropped.order)});
    m_carried = held;
    m_document.answer(m_document.prompt()->answer({party ? Option{Verb::Detach, party->army} : *dropped.order}),
                      followUps);
    m_carried = {};
}

std::vector<Option> MapView::searchesAtTarget() const
{
    return m_document.prompt() && m_target && !m_document.umpiring() ? searchesAt(*m_document.prompt(), m_target)
                                                                     : std::vector<Option>();
}

bool MapView::mayFeintAtTarget() const
{
    return m_document.asks(PromptKind::PlaceFeints)
           && m_document.prompt()->offers({.verb = Verb::Place, .place = m_target});
}

void MapView::search()
{
    const std::vector<Option> searches = searchesAtTarget();
    if (searches.size() == 1) {
        m_document.choose(searches.front());
        return;
    }
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Option &each : searches)
        menu->addAction(literal(searchLines(m_document.board(), each).join(". ")), this,
                        [this, each] { m_document.choose(each); });
    menu->setActiveAction(menu->actions().front());
    menu->popup(mapToGlobal(pixelOf(m_target).toPoint()));
}

ForceId MapView::forceAt(QPointF pixel) const
{
    const std::optional<Piece> piece = pieceAt(pixel, [](const Piece &each) { return static_cast<bool>(each.force); });
    return piece ? piece->force : ForceId();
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

bool MapView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return Canvas::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    if (handleAt(help->pos())) {
        QToolTip::showText(help->globalPos(), plainTip(tr("Drag this onto a stack, to send scouts to search it.")),
                           this);
        return true;
    }
    const LocationId place = locationAt(help->pos());
    QToolTip::showText(
        help->globalPos(),
        place && m_drop.lines.isEmpty() ? plainTip(describeNow(m_document, place).join('\n')) : QString(), this);
    return true;
}

void MapView::paintChoices(QPainter &painter) const
{
    painter.setPen(QPen(faded(ink::gold.darker(120), 190), 1.3));
    painter.setBrush(QColor(255, 240, 120, 95));
    for (const Option &option : gameInHand().prompt()->options)
        if (option.place
            && (m_holding ? option.force == m_held : option.verb == Verb::Search || option.verb == Verb::Place))
            painter.drawPolygon(outlineOf(option.place));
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

void MapView::paintEvent(QPaintEvent *)
{
    const Board &board = m_document.board();
    QPainter painter(this);
    paintBackground(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRings(painter);
    if (m_holding || m_document.asks(PromptKind::CentreSearch) || m_document.asks(PromptKind::Screen)
        || m_document.asks(PromptKind::PlaceFeints))
        paintChoices(painter);
    if (m_target && (m_holding || m_drop.order || (m_byKeyboard && hasFocus()))) {
        painter.setPen(QPen(m_holding && !m_drop.order && !m_drop.lines.isEmpty() ? ink::enemy : ink::own, 2.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(outlineOf(m_target));
    }
    const double size = counterSize(camera());
    if (const Force *selected = m_document.selectedForce(); selected && m_document.asks(PromptKind::Orders)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(ink::gold, 200));
        painter.drawEllipse(pixelOfPiece(selected->id), size * 0.64, size * 0.64);
    }
    paintPlanArrows(painter, board, camera(), m_document.plans(), m_document.chosenPlan());
    const bool dragging = m_gesture == Gesture::Dragging;
    Scene shown = scene();
    for (Piece &piece : shown.pieces)
        piece.opacity *= dragging && m_held && piece.force == m_held ? 0.35 : 1;
    if (m_document.asks(PromptKind::PlaceFeints))
        paintPieces(painter, withFeintsAt(board, m_document.draft()), m_sheet, camera(), rect(), std::move(shown));
    else
        paintPieces(painter, board, m_sheet, camera(), rect(), std::move(shown));
    if (!m_holding)
        for (const ForceId army : armiesWithHandles())
            paintHandle(painter, army);
    paintPlanPlates(painter, board, camera(), m_document.plans(), m_document.chosenPlan());
    paintTrack(painter, board.map(), camera(), m_drop.path, ink::good, Qt::SolidLine);

    if (m_holding && !m_held) {
        paintPiece(painter, {"counters/marker", tr("new"), ink::enemy, {}, {}, {}},
                   dragging ? m_pointer : pixelOfPiece({}), size * 1.2);
    } else if (dragging || m_party) {
        const std::vector<Piece> pieces = piecesOf(gameInHand().view().board);
        paintPiece(painter, *std::ranges::find(pieces, m_held, &Piece::force),
                   dragging ? m_pointer : pixelOfHandle(m_party->army), size);
    }
    if (showsAHostMarching())
        drawPlate(painter, QPointF(width() / 2.0, 22), tr("The enemy marches. Escape skips it."), 13, ink::enemy);
    if (!m_drop.lines.isEmpty())
        drawCard(painter, m_pointer + QPointF(0, size / 2), m_drop.lines, rect(),
                 m_drop.order || (m_byKeyboard && !m_holding) ? ink::own : ink::enemy);
}

void MapView::mousePressEvent(QMouseEvent *event)
{
    skip();
    m_byKeyboard = false;
    m_pressed = event->position();
    m_target = {};
    pointAt(locationAt(m_pressed), m_pressed);
    m_gesture = Gesture::Panning;
    if (event->button() == Qt::RightButton)
        putDown();
    if (event->button() != Qt::LeftButton)
        return;
    if (const ForceId army = m_holding ? ForceId() : handleAt(m_pressed)) {
        pickUpScouts(army);
        m_target = {};
        pointAt(locationAt(m_pressed), m_pressed);
        m_gesture = Gesture::Pressed;
        return;
    }
    const ForceId force = forceAt(m_pressed);
    const bool onMarker = m_holding && !m_held && QLineF(m_pressed, pixelOfPiece({})).length() < counterSize(camera());
    // With a force in hand, a click on another's location is a march there.
    if (force && (!m_drop.order || force == m_held))
        pickUp(force);
    if (onMarker || (m_holding && force && force == m_held))
        m_gesture = Gesture::Pressed;
}

void MapView::mouseMoveEvent(QMouseEvent *event)
{
    m_byKeyboard = false;
    if (m_gesture == Gesture::Panning) {
        pan(event->position() - m_pointer);
    } else if (m_gesture == Gesture::Pressed
               && QLineF(m_pressed, event->position()).length() >= QApplication::startDragDistance() / 2.0) {
        m_gesture = Gesture::Dragging;
    }
    pointAt(locationAt(event->position()), event->position());
    const bool mayLift = m_document.asks(PromptKind::Orders) && (forceAt(m_pointer) || handleAt(m_pointer));
    if (m_gesture == Gesture::None)
        setCursor(mayLift                                             ? Qt::OpenHandCursor
                  : searchesAtTarget().empty() && !mayFeintAtTarget() ? Qt::ArrowCursor
                                                                      : Qt::PointingHandCursor);
}

void MapView::mouseReleaseEvent(QMouseEvent *event)
{
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    pointAt(locationAt(event->position()), event->position());
    const bool clicked = gesture == Gesture::Panning
                         && QLineF(m_pressed, event->position()).length() < QApplication::startDragDistance();
    if (event->button() == Qt::LeftButton && m_holding && (gesture == Gesture::Dragging || clicked))
        drop();
    else if (event->button() == Qt::LeftButton && clicked && !searchesAtTarget().empty())
        search();
    else if (event->button() == Qt::LeftButton && clicked && mayFeintAtTarget())
        m_document.toggle({.verb = Verb::Place, .place = m_target});
}

void MapView::stepCursor(QPointF direction)
{
    const Map &map = m_sheet.map();
    m_byKeyboard = true;
    LocationId best = m_target                     ? m_target
                      : m_document.selectedForce() ? m_document.selectedForce()->location
                                                   : LocationId(0);
    const LocationId from = best;
    double bestFit = 0.3;
    for (const Link &link : map[from].links) {
        const QLineF way = QLineF(toQt(map[from].position), toQt(map[link.to].position)).unitVector();
        // Of two equal ways, keep to the same column or row.
        const bool straight = map.grid
                              && (map.grid->hexOf(from).column == map.grid->hexOf(link.to).column
                                  || map.grid->hexOf(from).row == map.grid->hexOf(link.to).row);
        if (const double fit = way.dx() * direction.x() + way.dy() * direction.y() + (straight ? 0.01 : 0);
            fit > bestFit) {
            bestFit = fit;
            best = link.to;
        }
    }
    bringIntoView(pixelOf(best));
    pointAt(best, pixelOf(best));
}

void MapView::pressSpace()
{
    const Force *selected = m_document.selectedForce();
    m_byKeyboard = true;
    if (m_holding) {
        drop();
    } else if (!searchesAtTarget().empty()) {
        search();
    } else if (mayFeintAtTarget()) {
        m_document.toggle({.verb = Verb::Place, .place = m_target});
    } else if (selected) {
        const auto there = std::ranges::find(m_document.board().forces, m_target, &Force::location);
        const Force &force =
            selected->location == m_target || there == m_document.board().forces.end() ? *selected : *there;
        m_target = force.location;
        pickUp(force.id);
    }
}

void MapView::goToNext()
{
    const Board &board = m_document.board();
    std::vector<LocationId> stacks;
    for (const Stack &stack : board.stacks)
        if (m_document.prompt() && !searchesAt(*m_document.prompt(), stack.location).empty())
            stacks.push_back(stack.location);
    putDown();
    m_byKeyboard = true;
    if (!stacks.empty()) {
        const auto here = std::ranges::find(stacks, std::exchange(m_target, {}));
        const LocationId next = stacks.end() - here > 1 ? *(here + 1) : stacks.front();
        bringIntoView(pixelOf(next));
        pointAt(next, pixelOf(next));
    } else if (const Force *selected = m_document.selectedForce()) {
        const Force &next = board.forces[(selected - board.forces.data() + 1) % countOf(board.forces)];
        m_target = next.location;
        bringIntoView(pixelOf(m_target));
        m_document.select(next.id);
    }
}

void MapView::keyPressEvent(QKeyEvent *event)
{
    skip();
    switch (event->key()) {
    case Qt::Key_Left: stepCursor({-1, 0}); break;
    case Qt::Key_Right: stepCursor({1, 0}); break;
    case Qt::Key_Up: stepCursor({0, -1}); break;
    case Qt::Key_Down: stepCursor({0, 1}); break;
    case Qt::Key_Space: pressSpace(); break;
    case Qt::Key_Escape:
        m_gesture = Gesture::None;
        putDown();
        break;
    case Qt::Key_N: goToNext(); break;
    case Qt::Key_S:
        if (const Force *army = m_document.selectedForce();
            army && std::ranges::count(armiesWithHandles(), army->id) > 0) {
            m_byKeyboard = true;
            m_target = army->location;
            pickUpScouts(army->id);
        }
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        // With a counter in hand, Enter must not end the turn.
        if (m_holding && !m_drop.lines.isEmpty()) {
            drop();
            break;
        }
        [[fallthrough]];
    default: event->ignore();
    }
}

} // namespace scoutmaster
