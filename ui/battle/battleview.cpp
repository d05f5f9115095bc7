#include "ui/battle/battleview.h"

#include "core/battle/shooting.h"
#include "ui/battle/battlemargin.h"
#include "ui/battle/encounterpainter.h"
#include "ui/field/troopspainter.h"
#include "ui/parts/art.h"
#include "ui/parts/controls.h"
#include "ui/parts/theme.h"

#include <QKeyEvent>
#include <set>

namespace scoutmaster {

BattleView::BattleView(GameDocument &document) : Canvas(70), m_document(document)
{
    setAccessibleName(tr("Battlefield"));
    setAccessibleDescription(
        tr("N selects the next troops. The arrow keys choose where they go, and Space sends them."));
    connect(&document, &GameDocument::changed, this, &BattleView::takeStock);
    connect(&m_replay, &BattleReplay::changed, this, qOverload<>(&QWidget::update));
    takeStock();
}

void BattleView::setGroupKind(GroupKind kind)
{
    m_kind = kind;
    select(m_selection.grip, kind);
}

QPointF BattleView::pixelOf(Square square) const
{
    return camera().toScreen(middleOf(square));
}

Square BattleView::squareAt(QPointF pixel) const
{
    const QPointF point = camera().toMap(pixel);
    return {qFloor(point.x()), qFloor(point.y())};
}

void BattleView::takeStock()
{
    m_replay.follow(battle());
    m_gesture = Gesture::None;
    const int number = !battle() ? -1 : countOf(m_document.board().battles) - (m_document.view().battle ? 0 : 1);
    const std::pair ground(number, battle() ? countOf(battle()->items) : 0);
    if (std::exchange(m_groundShown, ground) != ground && battle())
        setPaper(battleSheet(*battle()));
    const bool stillFree = battle() && m_selection.grip && m_selection.grip.index() < battle()->bases.size()
                           && m_document.asks(PromptKind::BattleOrders) && !(*battle())[m_selection.grip].ordered
                           && battle()->bound == m_bound;
    m_bound = battle() ? battle()->bound : 0;
    select(stillFree ? m_selection.grip : BaseId(), m_kind);
}

void BattleView::select(BaseId grip, GroupKind kind)
{
    m_selection = battle() ? BattleSelection::of(*battle(), m_document.prompt(), grip, kind) : BattleSelection();
    m_cursor.reset();
    m_hovered = {};
    preview({});
    emit selectionChanged();
}

void BattleView::selectNext()
{
    const int count = countOf(battle()->bases);
    const BattleSelection present = m_selection;
    for (int step = 1; step <= count; ++step) {
        const Base &base = battle()->bases[(present.grip.value + step) % count];
        if (base.side != Side::Own || base.routed || std::ranges::count(present.bases, base.id) > 0)
            continue;
        select(base.id, m_kind);
        m_pointer = pixelOf(base.at);
        bringIntoView(m_pointer);
        m_card = describeBase(*battle(), base);
        if (!m_selection.moves.empty() || base.disordered())
            return;
    }
}

void BattleView::preview(const std::optional<Option> &move)
{
    m_move = move;
    m_after.reset();
    m_card.clear();
    if (move && move->verb == Verb::Advance) {
        MovePreview made = previewMove(*battle(), m_selection.bases, {move->facing, move->square});
        m_after = std::move(made.after);
        m_card = made.lines;
    } else if (move) {
        m_after = *battle();
        m_after->shift(m_selection.bases, move->square, move->facing);
    }
    if (move && !underMouse())
        m_pointer = pixelOf((*m_after)[m_selection.grip].at);
    update();
}

void BattleView::aimAt(Square square, int slack)
{
    if (std::exchange(m_cursor, square) == square)
        return;
    const Base &grip = (*battle())[m_selection.grip];
    preview(m_selection.moveBy(square - grip.at, slack));
    if (m_move || square == grip.at)
        return;
    if (m_document.asks(PromptKind::Deploy))
        m_card << tr("Deploy on free ground within 6 UD of your edge, or in cover in your own row.");
    else if (m_selection.moves.empty())
        m_card << whyItCannotMove(*battle(), grip);
    else
        m_card << tr("They cannot get there in this bound.");
}

void BattleView::hoverOver(Square square)
{
    if (std::exchange(m_cursor, square) == square)
        return;
    const Base *base = battle()->baseAt(square);
    const bool another = base && std::ranges::count(m_selection.bases, base->id) == 0;
    preview(m_selection.grip && !another ? m_selection.moveBy(square - (*battle())[m_selection.grip].at)
                                         : std::nullopt);
    m_hovered = base && !m_move ? base->id : BaseId();
    if (m_hovered)
        m_card = describeBase(*battle(), *base);
}

void BattleView::paintGround(QPainter &painter) const
{
    painter.fillRect(camera().toScreen(battleSheet(*battle())), ink::paper.lighter(104));
    paintBattlefield(painter, *battle(), camera());
}

void BattleView::paintChoices(QPainter &painter) const
{
    const double size = camera().scale;
    std::set<Square> lit;
    for (const Option &option : m_selection.moves) {
        const Square at = (*battle())[m_selection.grip].at + option.square;
        if (lit.insert(at).second)
            painter.fillRect(squareAbout(pixelOf(at), size - 1), QColor(255, 232, 80, 135));
    }
    for (const BaseId id : m_selection.bases)
        painter.fillRect(squareAbout(pixelOf((*battle())[id].at), size * 1.3), ink::gold);
}

void BattleView::paintArcs(QPainter &painter, const Battle &shown, const std::vector<BaseId> &shooters) const
{
    std::set<Square> covered;
    for (const BaseId id : shooters) {
        const Base &shooter = shown[id];
        const int range = shown.profile(shooter).range;
        for (int y = -range; y <= range; ++y)
            for (int x = -range; x <= range; ++x)
                if (const Square at = shooter.at + Square{x, y};
                    shown.contains(at) && inArc(shown, shooter, at) && inSight(shown, shooter.at, at))
                    covered.insert(at);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Square at : covered)
        painter.fillRect(squareAbout(pixelOf(at), camera().scale),
                         faded(colourOf(shown, shown[shooters.front()].side).lighter(165), 70));
    painter.setRenderHint(QPainter::Antialiasing);
}

void BattleView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (!battle()) {
        painter.fillRect(rect(), palette().window());
        return;
    }
    paintBackground(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBattleMargin(painter, m_document, camera());
    const Encounter *encounter = m_document.encounterInView();
    if (encounter)
        paintVeil(painter, *battle(), *encounter, camera());
    if (m_replay.playing()) {
        m_replay.paint(painter, *battle(), camera());
        return;
    }
    paintArcs(painter, m_after ? *m_after : *battle(), m_hovered ? std::vector{m_hovered} : m_selection.bases);
    paintChoices(painter);
    paintTroops(painter, *battle(), camera(), true);
    if (encounter)
        paintEncounterMarks(painter, *battle(), *encounter, camera());
    // Troops that have had their move are veiled, so that those still to move stand out.
    for (const Base &base : battle()->bases)
        if (!base.routed && base.side == Side::Own && base.ordered && m_document.asks(PromptKind::BattleOrders))
            painter.fillRect(squareAbout(pixelOf(base.at), camera().scale), faded(ink::paper, 135));
    if (m_after) {
        for (const BaseId id : m_selection.bases)
            painter.fillRect(squareAbout(pixelOf((*battle())[id].at), camera().scale), faded(ink::paper, 175));
        for (const BaseId id : m_selection.bases)
            paintBase(painter, *m_after, (*m_after)[id], pixelOf((*m_after)[id].at), camera().scale);
    }
    if (!m_card.isEmpty())
        drawCard(painter, m_pointer + QPointF(0, m_selection.grip ? 2.5 : 0) * camera().scale, m_card, rect(),
                 m_hovered             ? colourOf(*battle(), (*battle())[m_hovered].side)
                 : m_move || !m_cursor ? ink::own
                                       : ink::enemy);
}

void BattleView::mousePressEvent(QMouseEvent *event)
{
    m_pressed = event->position();
    m_pointer = m_pressed;
    if (!battle())
        return;
    if (m_replay.playing()) {
        m_replay.skip();
        return;
    }
    m_gesture = Gesture::Panning;
    const Base *base = battle()->baseAt(squareAt(m_pressed));
    if (event->button() == Qt::RightButton) {
        select({}, m_kind);
    } else if (event->button() == Qt::LeftButton && base && base->side == Side::Own) {
        const Qt::KeyboardModifiers keys = event->modifiers();
        select(base->id, keys & Qt::ShiftModifier     ? GroupKind::Line
                         : keys & Qt::ControlModifier ? GroupKind::Base
                                                      : m_kind);
        m_gesture = m_selection.grip ? Gesture::Pressed : Gesture::Panning;
    }
}

void BattleView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_gesture == Gesture::Panning)
        pan(event->position() - m_pointer);
    m_pointer = event->position();
    if (!battle() || m_replay.playing())
        return;
    if (m_gesture == Gesture::Pressed && squareAt(m_pointer) != squareAt(m_pressed))
        m_gesture = Gesture::Dragging;
    // A drag a little too far, as onto the enemy, means as far as they can go.
    if (m_gesture == Gesture::Dragging)
        aimAt(squareAt(m_pointer), 3);
    else if (m_gesture == Gesture::None)
        hoverOver(squareAt(m_pointer));
    update();
}

void BattleView::mouseReleaseEvent(QMouseEvent *event)
{
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    const bool clicked = gesture == Gesture::Panning && QLineF(m_pressed, event->position()).length() < 5;
    if (event->button() != Qt::LeftButton || !m_selection.grip || (gesture != Gesture::Dragging && !clicked))
        return;
    m_cursor.reset();
    aimAt(squareAt(event->position()), clicked ? 0 : 3);
    if (m_move)
        m_document.choose(*m_move);
    else if (clicked)
        select({}, m_kind);
}

void BattleView::leaveEvent(QEvent *)
{
    m_cursor.reset();
    m_hovered = {};
    preview({});
}

void BattleView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const Square step{(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
    if (m_replay.playing()) {
        m_replay.skip();
    } else if (key == Qt::Key_N && battle()) {
        selectNext();
    } else if (step != Square{} && m_selection.grip) {
        const Square square = m_cursor.value_or((*battle())[m_selection.grip].at) + step;
        aimAt(square, 0);
        m_pointer = pixelOf(square);
    } else if (m_move && (key == Qt::Key_Space || isEnter(*event))) {
        m_document.choose(*m_move);
    } else if (key == Qt::Key_Escape) {
        m_gesture = Gesture::None;
        select({}, m_kind);
    } else {
        event->ignore();
    }
}

} // namespace scoutmaster
