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

void BattleHand::setGroupKind(GroupKind kind)
{
    m_kind = kind;
    select(m_selection.grip, kind);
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
    select(stillFree ? m_selection.grip : BaseId(), m_kind, stillFree ? furthest() : BaseId());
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

void BattleHand::select(BaseId grip, GroupKind kind, BaseId upTo)
{
    m_selection = battle() ? BattleSelection::of(*battle(), m_document.prompt(), grip, kind, upTo) : BattleSelection();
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
        select(base.id, m_kind);
        m_pointer = m_view.pixelOf(base.at);
        m_view.bringIntoView(m_pointer);
        m_card = describeBase(*battle(), base);
        if (!m_selection.moves.empty() || base.disordered())
            return;
    }
}

void BattleHand::preview(const std::optional<Option> &move)
{
    m_move = move;
    m_after.reset();
    m_card.clear();
    if (move && move->verb == Verb::Advance) {
        MovePreview made = previewMove(*battle(), m_selection.bases, {move->facing, move->square});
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
    if (move && !m_view.underMouse())
        m_pointer = m_view.pixelOf((*m_after)[m_selection.grip].at);
    m_view.update();
}

void BattleHand::aimAt(Square square)
{
    if (std::exchange(m_cursor, square) == square)
        return;
    const Base &grip = (*battle())[m_selection.grip];
    preview(m_selection.moveTo(*battle(), square));
    if (m_move || square == grip.at)
        return;
    if (m_document.asks(PromptKind::Deploy))
        m_card << tr("Deploy on free ground within %1 UD of your edge, or on a hill or in cover in your own row.")
                      .arg(number(deploymentDepth));
    else if (m_selection.moves.empty())
        m_card << whyItCannotMove(*battle(), grip);
    else
        m_card << term(m_selection.obstacleBefore(*battle(), square));
}

void BattleHand::hoverOver(Square square)
{
    if (std::exchange(m_cursor, square) == square)
        return;
    const Base *base = battle()->baseAt(square);
    const bool another = base && base->side == Side::Own;
    preview(m_selection.grip && !another ? m_selection.moveTo(*battle(), square) : std::nullopt);
    m_hovered = base && !m_move ? base->id : BaseId();
    if (m_hovered)
        m_card = describeBase(*battle(), *base);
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

/// Troops that have had their move are veiled, so that those still to move stand out. A standing order is an arrow.
void BattleHand::paintMarks(QPainter &painter) const
{
    if (!m_document.asks(PromptKind::BattleOrders))
        return;
    for (const Base &base : battle()->bases)
        if (!base.routed && base.side == Side::Own && battle()->isSpent(base))
            painter.fillRect(squareAbout(m_view.pixelOf(base.at), m_view.camera().scale), faded(ink::paper, 115));
    for (int unit = 0; unit < countOf(battle()->units); ++unit) {
        if (battle()->units[unit].pressesOn && !battle()->standing(unit).empty()) {
            const Post post = postOf(*battle(), unit);
            const QPointF from = m_view.pixelOf(post.at + stepOf(post.facing));
            drawArrowHead(painter, from, m_view.pixelOf(post.at + stepOf(post.facing) * 2), 0.9 * m_view.camera().scale,
                          ink::good);
        }
    }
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
    paintArcs(painter, m_after ? *m_after : *battle(), m_hovered ? std::vector{m_hovered} : m_selection.bases);
    paintChoices(painter);
}

void BattleHand::paintOverTroops(QPainter &painter) const
{
    paintMarks(painter);
    if (m_after) {
        for (const BaseId id : m_selection.bases)
            painter.fillRect(squareAbout(m_view.pixelOf((*battle())[id].at), m_view.camera().scale),
                             faded(ink::paper, 175));
        std::vector<PlacedBase> moved;
        moved.reserve(m_selection.bases.size());
        for (const BaseId id : m_selection.bases)
            moved.push_back({(*m_after)[id]});
        paintBlocks(painter, *m_after, moved, m_view.camera(), {.names = false});
    }
    if (!m_card.isEmpty())
        drawCard(painter, m_pointer + QPointF(0, m_selection.grip ? 2.5 : 0) * m_view.camera().scale, m_card,
                 m_view.rect(),
                 m_hovered             ? colourOf((*battle())[m_hovered].side)
                 : m_move || !m_cursor ? ink::own
                                       : ink::enemy);
}

void BattleHand::press(const QMouseEvent &event)
{
    m_pressed = event.position();
    m_pointer = m_pressed;
    if (!battle())
        return;
    if (m_view.replay().playing()) {
        m_view.replay().skip();
        return;
    }
    m_gesture = Gesture::Panning;
    const Base *base = battle()->baseAt(m_view.squareAt(m_pressed));
    if (event.button() == Qt::RightButton) {
        select({}, m_kind);
    } else if (event.button() == Qt::LeftButton && base && base->side == Side::Own) {
        // What he has in hand stays in hand, by whichever base he takes hold of it.
        if (m_selection.holds(base->id) && m_selection.grip)
            m_selection.grip = base->id;
        else if (event.modifiers() & Qt::ShiftModifier)
            select(base->id, GroupKind::Line, m_selection.grip);
        else
            select(base->id, m_kind);
        emit selectionChanged();
        m_gesture = m_selection.grip ? Gesture::Pressed : Gesture::Panning;
    }
}

void BattleHand::doubleClick(const QMouseEvent &event)
{
    press(event);
    if (m_gesture == Gesture::Pressed)
        select(m_selection.grip, GroupKind::Line);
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
    if (m_move)
        m_document.choose(*m_move);
    else if (clicked)
        select({}, m_kind);
}

void BattleHand::leave()
{
    m_cursor.reset();
    m_hovered = {};
    preview({});
}

bool BattleHand::pressKey(const QKeyEvent &event)
{
    const int key = event.key();
    const Square step{(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
    if (m_view.replay().playing()) {
        m_view.replay().skip();
    } else if (key == Qt::Key_N && battle()) {
        selectNext();
    } else if (step != Square{} && m_selection.grip) {
        const Square square = m_cursor.value_or((*battle())[m_selection.grip].at) + step;
        aimAt(square);
        m_pointer = m_view.pixelOf(square);
    } else if (m_move && (key == Qt::Key_Space || isEnter(event))) {
        m_document.choose(*m_move);
    } else if (key == Qt::Key_Escape) {
        m_gesture = Gesture::None;
        select({}, m_kind);
    } else {
        return false;
    }
    return true;
}

} // namespace scoutmaster
