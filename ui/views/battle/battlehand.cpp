#include "ui/views/battle/battlehand.h"

#include "core/battle/deployment.h"
#include "core/battle/forming.h"
#include "core/battle/shooting.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/views/battle/battletips.h"
#include "ui/views/battle/battleview.h"
#include "ui/views/battle/goalarrows.h"
#include "ui/views/field/troopspainter.h"

#include <QKeyEvent>
#include <set>

namespace scoutmaster {

BattleHand::BattleHand(GameDocument &document, BattleView &view) : m_document(document), m_view(view)
{
    view.installEventFilter(this);
}

const Battle *BattleHand::battle() const
{
    return m_view.battle();
}

void BattleHand::setGrasp(Grasp grasp)
{
    m_grasp = grasp;
    select(m_selection.grip, grasp);
}

void BattleHand::followGame()
{
    m_gesture = Gesture::None;
    const bool stillFree =
        battle() && m_selection.grip && m_selection.grip.index() < battle()->bases.size()
        && (m_document.asks(PromptKind::Deploy)
            || (m_document.asks(PromptKind::BattleOrders) && !battle()->isSpent((*battle())[m_selection.grip])))
        && battle()->bound == m_bound;
    m_bound = battle() ? battle()->bound : 0;
    const auto furthest = [&] {
        return std::ranges::max(m_selection.bases, {}, [&](BaseId id) {
            return squared((*battle())[id].at - (*battle())[m_selection.grip].at);
        });
    };
    select(stillFree ? m_selection.grip : BaseId(), m_grasp, stillFree ? furthest() : BaseId());
}

bool BattleHand::eventFilter(QObject * /*view*/, QEvent *event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress: press(*static_cast<QMouseEvent *>(event)); return true;
    case QEvent::MouseButtonDblClick: doubleClick(*static_cast<QMouseEvent *>(event)); return true;
    case QEvent::MouseMove: movePointer(*static_cast<QMouseEvent *>(event)); return true;
    case QEvent::MouseButtonRelease: release(*static_cast<QMouseEvent *>(event)); return true;
    case QEvent::KeyPress: return pressKey(*static_cast<QKeyEvent *>(event));
    case QEvent::Leave: leave(); return false;
    default: return false;
    }
}

void BattleHand::select(BaseId grip, Grasp grasp, BaseId upTo)
{
    m_selection = battle() ? BattleSelection::of(*battle(), m_document.prompt(), grip, grasp, upTo) : BattleSelection();
    m_cursor.reset();
    m_hovered = {};
    preview({});
    emit selectionChanged();
}

void BattleHand::selectNext()
{
    const int count = countOf(battle()->bases);
    const BattleSelection present = m_selection;
    for (int step = 1; step <= count; ++step) {
        const Base &base = battle()->bases[(present.grip.value + step) % count];
        if (base.side != Side::Own || base.routed || std::ranges::count(present.bases, base.id) > 0)
            continue;
        select(base.id, m_grasp);
        m_pointer = m_view.pixelOf(base.at);
        m_view.bringIntoView(m_pointer);
        m_card = describeBase(*battle(), base);
        if (!m_selection.moves.empty() || base.disordered() || m_selection.body >= 0)
            return;
    }
}

void BattleHand::preview(const std::optional<Option> &move)
{
    m_order = move;
    m_after.reset();
    m_card.clear();
    if (move && move->verb == Verb::Advance) {
        MovePreview made = previewMove(*battle(), m_selection.bases, {move->facing, move->square});
        m_after = std::move(made.after);
        m_card = made.lines;
    } else if (move && move->verb == Verb::Goal) {
        MovePreview made = previewGoal(*battle(), unitsIn(*battle(), m_selection.bases), *move);
        m_after = std::move(made.after);
        m_card = made.lines;
    } else if (move && move->verb == Verb::Reform) {
        m_after = *battle();
        reform(*m_after, option::reform.of(*move), arrayOf(*move),
               battle()->bound == 0 ? std::optional(move->facing) : std::nullopt);
    } else if (move) {
        m_after = *battle();
        m_after->shift(m_selection.bases, move->square, m_selection.facing);
    }
    if (move && move->verb != Verb::Goal && !m_view.underMouse())
        m_pointer = m_view.pixelOf((*m_after)[m_selection.grip].at);
    m_view.update();
}

void BattleHand::aimAt(Square square)
{
    if (std::exchange(m_cursor, square) == square)
        return;
    const Base &grip = (*battle())[m_selection.grip];
    preview(m_selection.orderFor(*battle(), square));
    const bool staysPut = m_order && m_order->verb == Verb::Goal && (*m_after)[grip.id].ordered == grip.ordered
                          && unitsIn(*battle(), m_selection.bases).size() == 1;
    if ((m_order && !staysPut) || square == grip.at)
        return;
    if (staysPut)
        m_card = {m_card.front()};
    if (m_document.asks(PromptKind::Deploy))
        m_card << tr("Deploy on free ground within %1 UD of your edge, or on a hill or in cover in your own row.")
                      .arg(number(deploymentDepth));
    else if (m_selection.moves.empty())
        m_card << whyItCannotMove(*battle(), grip);
    else
        m_card << term(m_selection.obstacleBefore(*battle(), square));
    if (staysPut)
        m_card << tr("They will set off when they can.");
}

void BattleHand::stepCursor(Square step)
{
    const Square wanted = m_cursor.value_or((*battle())[m_selection.grip].at) + step;
    const Square square{std::clamp(wanted.x, 0, battle()->size.x - 1), std::clamp(wanted.y, 0, battle()->size.y - 1)};
    aimAt(square);
    m_view.bringIntoView(m_view.pixelOf(square));
    m_pointer = m_view.pixelOf(square);
}

void BattleHand::give(const std::optional<Option> &order)
{
    if (!order || !m_document.prompt() || !m_document.prompt()->offers(*order))
        return;
    // It may be the hand's own, which goes when the game moves on.
    const Option chosen = *order;
    if (chosen.verb == Verb::Goal)
        letGo();
    m_document.choose(chosen);
}

void BattleHand::hoverOver(Square square)
{
    if (m_cursor == square)
        return;
    const Base *base = battle()->baseAt(square);
    m_hovered = {};
    if (m_selection.body >= 0 && (!base || base->side != Side::Own)) {
        aimAt(square);
    } else {
        m_cursor = square;
        preview(m_selection.grip && !base ? m_selection.moveTo(*battle(), square) : std::nullopt);
    }
    if (base && !m_order) {
        m_hovered = base->id;
        m_card = describeBase(*battle(), *base);
    }
}

void BattleHand::paintChoices(QPainter &painter) const
{
    const double size = m_view.camera().scale;
    std::set<Square> lit;
    for (const Option &option : m_selection.moves)
        if (const Square at = m_selection.gripAfter(*battle(), option); lit.insert(at).second)
            painter.fillRect(squareAbout(m_view.pixelOf(at), size - 1), QColor(255, 232, 80, 135));
    std::vector<BaseId> marked = m_selection.bases;
    // The regiment that is asked whether it will evade.
    if (const Base *charged =
            m_document.asks(PromptKind::Evade) ? battle()->enemyAhead((*battle())[m_document.prompt()->base]) : nullptr)
        marked = battle()->standing(charged->unit);
    for (const BaseId id : marked)
        painter.fillRect(squareAbout(m_view.pixelOf((*battle())[id].at), size + 9), ink::gold.lighter(115));
}

void BattleHand::fade(Tableau &tableau) const
{
    for (PlacedBase &placed : tableau.bases) {
        const Base &base = placed.base;
        if (m_after && m_selection.holds(base.id))
            placed.opacity = 0.3;
        else if (m_document.asks(PromptKind::BattleOrders) && !base.routed && base.side == Side::Own
                 && battle()->isSpent(base))
            placed.opacity = 0.55;
    }
}

void BattleHand::paintPreview(QPainter &painter) const
{
    Tableau moved;
    for (const Base &base : m_after->bases)
        if (m_selection.holds(base.id))
            moved.bases.push_back({base});
    paintTroops(painter, *m_after, moved, m_view.camera(), m_view.rect(), {.names = false});
}

void BattleHand::paintArcs(QPainter &painter, const Battle &shown, const std::vector<BaseId> &shooters) const
{
    std::set<Square> covered;
    for (const BaseId id : shooters) {
        const Base &shooter = shown[id];
        const int range = shown.factors(shooter).range;
        for (int y = -range; y <= range; ++y)
            for (int x = -range; x <= range; ++x)
                if (const Square at = shooter.at + Square{x, y};
                    shown.contains(at) && inArc(shown, shooter, at) && inSight(shown, shooter.at, at))
                    covered.insert(at);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Square at : covered)
        painter.fillRect(squareAbout(m_view.pixelOf(at), m_view.camera().scale),
                         faded(colourOf(shown[shooters.front()].side).lighter(165), 70));
    painter.setRenderHint(QPainter::Antialiasing);
}

void BattleHand::paintUnderTroops(QPainter &painter) const
{
    if (m_hovered || m_grasp < Grasp::Wing)
        paintArcs(painter, m_after ? *m_after : *battle(), m_hovered ? std::vector{m_hovered} : m_selection.bases);
    paintChoices(painter);
}

void BattleHand::paintOverTroops(QPainter &painter) const
{
    if (m_after)
        paintPreview(painter);
    if (m_document.view().battle)
        paintGoals(painter, m_order && m_order->verb == Verb::Goal ? *m_after : *battle(), m_view.camera());
    if (!m_card.isEmpty())
        drawCard(painter, m_pointer + QPointF(0, m_selection.grip ? 2.5 : 0) * m_view.camera().scale, m_card,
                 m_view.rect(),
                 m_hovered              ? colourOf((*battle())[m_hovered].side)
                 : m_order || !m_cursor ? ink::own
                                        : ink::enemy);
}

void BattleHand::press(const QMouseEvent &event)
{
    m_pressed = event.position();
    m_pointer = m_pressed;
    if (!battle())
        return;
    m_view.replay().skip();
    m_gesture = Gesture::Panning;
    const Base *base = battle()->baseAt(m_view.squareAt(m_pressed));
    if (event.button() == Qt::RightButton) {
        letGo();
    } else if (event.button() == Qt::LeftButton && base && base->side == Side::Own) {
        // What he has in hand stays in hand, by whichever base he takes hold of it.
        if (m_selection.holds(base->id) && m_selection.grip)
            m_selection.grip = base->id;
        else if (event.modifiers() & Qt::ShiftModifier)
            select(base->id, Grasp::Line, m_selection.grip);
        else
            select(base->id, m_grasp);
        emit selectionChanged();
        m_gesture = m_selection.grip ? Gesture::Pressed : Gesture::Panning;
    }
}

void BattleHand::doubleClick(const QMouseEvent &event)
{
    press(event);
    if (m_gesture == Gesture::Pressed)
        select(m_selection.grip, std::max(m_grasp, Grasp::Line));
}

void BattleHand::movePointer(const QMouseEvent &event)
{
    if (m_gesture == Gesture::Panning)
        m_view.pan(event.position() - m_pointer);
    m_pointer = event.position();
    if (!battle() || m_view.replay().playing())
        return;
    if (m_gesture == Gesture::Pressed && m_view.squareAt(m_pointer) != m_view.squareAt(m_pressed))
        m_gesture = Gesture::Dragging;

    if (m_gesture == Gesture::Dragging)
        aimAt(m_view.squareAt(m_pointer));
    else if (m_gesture == Gesture::None)
        hoverOver(m_view.squareAt(m_pointer));
    m_view.update();
}

void BattleHand::release(const QMouseEvent &event)
{
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    const bool clicked = gesture == Gesture::Panning && QLineF(m_pressed, event.position()).length() < 5;
    if (event.button() != Qt::LeftButton || !m_selection.grip || (gesture != Gesture::Dragging && !clicked))
        return;
    m_cursor.reset();
    aimAt(m_view.squareAt(event.position()));
    if (m_order)
        give(m_order);
    else if (clicked)
        letGo();
}

void BattleHand::leave()
{
    m_cursor.reset();
    m_hovered = {};
    preview({});
}

bool BattleHand::pressKey(const QKeyEvent &event)
{
    constexpr int stride = 5;
    const int key = event.key();
    const Square step{(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
    const bool skips = m_view.replay().playing();
    m_view.replay().skip();
    if (key == Qt::Key_N && battle()) {
        selectNext();
    } else if (key == Qt::Key_U) {
        give(Option{Verb::PlayOn});
    } else if (key == Qt::Key_H && m_selection.grip) {
        give(m_selection.halt(*battle()));
    } else if (step != Square{} && m_selection.grip) {
        stepCursor(step * (event.modifiers() & Qt::ShiftModifier ? stride : 1));
    } else if (m_order && (key == Qt::Key_Space || isEnter(event))) {
        give(m_order);
    } else if (key == Qt::Key_Escape) {
        m_gesture = Gesture::None;
        letGo();
    } else {
        // Enter must not end a bound that he has not seen.
        return skips;
    }
    return true;
}

} // namespace scoutmaster
