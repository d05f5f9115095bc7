#include "ui/views/map/maphand.h"

#include "core/opponent/staff.h"

#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/views/map/mapview.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QToolTip>

namespace scoutmaster {
namespace {

QStringList describeNow(const GameDocument &document, LocationId place)
{
    return describePlace(document.board(), place, hostOnField(document.view(), document.journal()));
}

} // namespace

MapHand::MapHand(GameDocument &document, MapView &view) : m_document(document), m_view(view)
{
    view.installEventFilter(this);
    connect(&document, &GameDocument::umpiringChanged, this, &MapHand::putDown);
}

void MapHand::followGame()
{
    m_gesture = Gesture::None;
    putDown();
}

void MapHand::putCursorAt(LocationId place)
{
    putDown();
    m_target = place;
}

bool MapHand::eventFilter(QObject * /*view*/, QEvent *event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: press(*static_cast<QMouseEvent *>(event)); return true;
    case QEvent::MouseMove: movePointer(*static_cast<QMouseEvent *>(event)); return true;
    case QEvent::MouseButtonRelease: release(*static_cast<QMouseEvent *>(event)); return true;
    case QEvent::KeyPress: return pressKey(*static_cast<QKeyEvent *>(event));
    case QEvent::ToolTip: showTip(*static_cast<QHelpEvent *>(event)); return true;
    default: return false;
    }
}

std::vector<ForceId> MapHand::armiesWithHandles() const
{
    std::vector<ForceId> armies;
    // A lesson goes through the steps one by one.
    if (m_document.asks(PromptKind::Orders) && !m_document.umpiring() && !m_document.guided())
        for (const Option &option : m_document.prompt()->options)
            if (option.verb == Verb::Detach)
                armies.push_back(option.force);
    return armies;
}

ForceId MapHand::handleAt(QPointF pixel) const
{
    const std::optional<Piece> piece =
        m_view.pieceAt(pixel, [](const Piece &each) { return static_cast<bool>(each.force); });
    const double reach = std::min(MapView::handleShare * counterSize(m_view.camera()) * 0.65,
                                  piece ? QLineF(pixel, m_view.camera().toScreen(piece->at)).length() : qInf());
    for (const ForceId army : armiesWithHandles())
        if (QLineF(pixel, m_view.pixelOfHandle(army)).length() < reach)
            return army;
    return {};
}

ForceId MapHand::forceAt(QPointF pixel) const
{
    const std::optional<Piece> piece =
        m_view.pieceAt(pixel, [](const Piece &each) { return static_cast<bool>(each.force); });
    return piece ? piece->force : ForceId();
}

void MapHand::pickUp(ForceId force)
{
    m_document.select(force);
    if (!m_document.asks(PromptKind::Orders))
        return;
    m_holding = true;
    m_scouts.reset();
    m_held = force;
    m_drop = {};
    m_view.update();
}

void MapHand::pickUpScouts(ForceId army)
{
    pickUp(army);
    Game game = m_document.game().snapshot();
    game.answer(game.prompt()->answer({{Verb::Detach, army}}));
    const Answer squadrons = staffAdvice(game.view(), *game.prompt()).answer;
    game.answer(squadrons);
    m_held = game.view().board.forces.back().id;
    m_scouts.emplace(Scouts{army, squadrons, std::move(game)});
}

void MapHand::putDown()
{
    if (m_gesture != Gesture::Panning)
        m_gesture = Gesture::None;
    // Some prompts are about one counter, which is then always in hand.
    m_holding =
        !m_document.umpiring() && (m_document.asks(PromptKind::PlaceMarker) || m_document.asks(PromptKind::FallBack));
    m_scouts.reset();
    m_held = m_holding ? m_document.prompt()->force : ForceId();
    m_drop = {};
    m_view.update();
}

void MapHand::pointAt(LocationId place, QPointF pixel)
{
    m_pointer = pixel;
    if (std::exchange(m_target, place) != place) {
        const Board &board = gameInHand().view().board;
        const Force *force = board.force(m_held);
        m_drop = {};
        if (m_holding && place && (!force || force->location != place))
            m_drop = dropOf(board, *gameInHand().prompt(), m_held, place,
                            m_gesture == Gesture::Dragging ? Reaching::AsFarAsItCan : Reaching::AllTheWay);
        for (const Option &search : searchesAtTarget()) {
            m_drop.order = search;
            m_drop.lines << searchLines(board, search);
        }
        if (m_scouts && m_drop.order)
            m_drop.lines << tr("The party is %1, %2 men.")
                                .arg(counted("squadrons", countOf(m_scouts->squadrons.picks)), number(force->men()));
        if (m_drop.lines.isEmpty() && m_byKeyboard && place)
            m_drop.lines = describeNow(m_document, place);
        m_view.update();
    } else if (m_holding) {
        m_view.update();
    }
}

void MapHand::drop()
{
    const Drop dropped = m_drop;
    const std::optional<Scouts> party = std::exchange(m_scouts, std::nullopt);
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
    if (dropped.fallsShort)
        m_drop.lines = {tr("They go as far as they can this turn. Drag them on in the next.")};
}

std::vector<Option> MapHand::searchesAtTarget() const
{
    return m_document.prompt() && m_target && !m_document.umpiring() ? searchesAt(*m_document.prompt(), m_target)
                                                                     : std::vector<Option>();
}

bool MapHand::mayFeintAtTarget() const
{
    return m_document.asks(PromptKind::PlaceFeints)
           && m_document.prompt()->offers({.verb = Verb::Place, .place = m_target});
}

void MapHand::search()
{
    const std::vector<Option> searches = searchesAtTarget();
    if (searches.size() == 1) {
        m_document.choose(searches.front());
        return;
    }
    auto *menu = new QMenu(&m_view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Option &each : searches)
        menu->addAction(literal(searchLines(m_document.board(), each).join(". ")), this,
                        [this, each] { m_document.choose(each); });
    menu->setActiveAction(menu->actions().front());
    menu->popup(m_view.mapToGlobal(m_view.pixelOf(m_target).toPoint()));
}

void MapHand::showTip(const QHelpEvent &help) const
{
    const LocationId place = m_view.locationAt(help.pos());
    const QString tip = handleAt(help.pos())              ? tr("Drag this onto a stack, to send scouts to search it.")
                        : place && m_drop.lines.isEmpty() ? describeNow(m_document, place).join('\n')
                                                          : QString();
    QToolTip::showText(help.globalPos(), plainTip(tip), &m_view);
}

void MapHand::press(const QMouseEvent &event)
{
    m_view.skip();
    m_byKeyboard = false;
    m_pressed = event.position();
    m_target = {};
    pointAt(m_view.locationAt(m_pressed), m_pressed);
    m_gesture = Gesture::Panning;
    if (event.button() == Qt::RightButton)
        putDown();
    if (event.button() != Qt::LeftButton)
        return;
    if (const ForceId army = m_holding ? ForceId() : handleAt(m_pressed)) {
        pickUpScouts(army);
        m_target = {};
        pointAt(m_view.locationAt(m_pressed), m_pressed);
        m_gesture = Gesture::Pressed;
        return;
    }
    const ForceId force = forceAt(m_pressed);
    const bool onMarker =
        m_holding && !m_held && QLineF(m_pressed, m_view.pixelOfPiece({})).length() < counterSize(m_view.camera());
    // With a force in hand, a click on another's location is a march there.
    if (force && (!m_drop.order || force == m_held))
        pickUp(force);
    if (onMarker || (m_holding && force && force == m_held))
        m_gesture = Gesture::Pressed;
}

void MapHand::movePointer(const QMouseEvent &event)
{
    m_byKeyboard = false;
    if (m_gesture == Gesture::Panning) {
        m_view.pan(event.position() - m_pointer);
    } else if (m_gesture == Gesture::Pressed
               && QLineF(m_pressed, event.position()).length() >= QApplication::startDragDistance() / 2.0) {
        m_gesture = Gesture::Dragging;
    }
    pointAt(m_view.locationAt(event.position()), event.position());
    const bool mayLift = m_document.asks(PromptKind::Orders) && (forceAt(m_pointer) || handleAt(m_pointer));
    if (m_gesture == Gesture::None)
        m_view.setCursor(mayLift                                             ? Qt::OpenHandCursor
                         : searchesAtTarget().empty() && !mayFeintAtTarget() ? Qt::ArrowCursor
                                                                             : Qt::PointingHandCursor);
}

void MapHand::release(const QMouseEvent &event)
{
    pointAt(m_view.locationAt(event.position()), event.position());
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    const bool clicked =
        gesture == Gesture::Panning && QLineF(m_pressed, event.position()).length() < QApplication::startDragDistance();
    if (event.button() == Qt::LeftButton && m_holding && (gesture == Gesture::Dragging || clicked))
        drop();
    else if (event.button() == Qt::LeftButton && clicked && !searchesAtTarget().empty())
        search();
    else if (event.button() == Qt::LeftButton && clicked && mayFeintAtTarget())
        m_document.toggle({.verb = Verb::Place, .place = m_target});
}

void MapHand::stepCursor(QPointF direction)
{
    const Map &map = m_view.sheet().map();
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
    m_view.bringIntoView(m_view.pixelOf(best));
    pointAt(best, m_view.pixelOf(best));
}

void MapHand::pressSpace()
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

void MapHand::goToNext()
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
        m_view.bringIntoView(m_view.pixelOf(next));
        pointAt(next, m_view.pixelOf(next));
    } else if (const Force *selected = m_document.selectedForce()) {
        const Force &next = board.forces[(selected - board.forces.data() + 1) % countOf(board.forces)];
        m_target = next.location;
        m_view.bringIntoView(m_view.pixelOf(m_target));
        m_document.select(next.id);
    }
}

bool MapHand::pressKey(const QKeyEvent &event)
{
    m_view.skip();
    switch (event.key()) {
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
    default: return false;
    }
    return true;
}

} // namespace scoutmaster
