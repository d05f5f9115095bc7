#include "ui/editors/battle/fieldcanvas.h"
#include "core/battle/blocks.h"
#include "core/battle/deployment.h"
#include "core/battle/forming.h"
#include "core/storage/rulesfile.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/views/field/troopspainter.h"
#include <QMouseEvent>
#include <QPainter>

namespace scoutmaster {

FieldCanvas::FieldCanvas() : Canvas(70)
{
    setAccessibleName(tr("Battlefield"));
}

void FieldCanvas::setBattle(const Scenario &battle)
{
    m_scenario = battle;
    const PerSide<Regiments> armies{battle.armies[0].regiments, battle.hosts[0].regiments};
    m_battle = drawUp(standardRules(), battle.field.ground.value_or(Ground()), {}, armies, Side::Own,
                      std::max(battle.field.setup.scale, scaleFor(*standardRules(), armies)));
    m_field.emplace(m_battle->items, m_battle->size, false);
    changePaper({-0.5, -0.5, m_battle->size.x + 1.0, m_battle->size.y + 1.0});
}

QPointF FieldCanvas::pixelOf(Square square) const
{
    return camera().toScreen(middleOf(square));
}

Square FieldCanvas::squareAt(QPointF pixel) const
{
    const QPointF point = camera().toMap(pixel);
    return {std::clamp(qFloor(point.x()), 0, m_battle->size.x - 1),
            std::clamp(qFloor(point.y()), 0, m_battle->size.y - 1)};
}

Item FieldCanvas::itemDragged() const
{
    return {*m_tool,
            {std::min(m_from->x, m_to.x), std::min(m_from->y, m_to.y)},
            {std::abs(m_from->x - m_to.x) + 1, std::abs(m_from->y - m_to.y) + 1}};
}

/// A large army widens the field, and the ground with it. An edit starts from what is on show.
Scenario FieldCanvas::asShown() const
{
    Scenario battle = m_scenario;
    if (m_battle->size.x != battle.field.ground.value_or(Ground()).width)
        battle.field.ground = Ground{.items = {}, .landscape = m_battle->items, .width = m_battle->size.x};
    return battle;
}

void FieldCanvas::removeGroundAt(Square square)
{
    Scenario battle = asShown();
    if (!battle.field.ground)
        return;
    for (std::vector<Item> *items : {&battle.field.ground->items, &battle.field.ground->landscape}) {
        const auto top = std::find_if(items->rbegin(), items->rend(),
                                      [&](const Item &item) { return boxOf(item).contains(middleOf(square)); });
        if (top != items->rend()) {
            items->erase(std::next(top).base());
            emit edited(battle);
            return;
        }
    }
}

/// Once one regiment of an army has a post, all must: the others keep the places where they stand.
void FieldCanvas::moveRegiment(const Base &grip, Square offset, int eighths)
{
    Scenario battle = asShown();
    Regiments &army = grip.side == Side::Own ? battle.armies[0].regiments : battle.hosts[0].regiments;
    for (int unit = 0; unit < countOf(m_battle->units); ++unit) {
        const Unit &body = m_battle->units[unit];
        std::vector<int> regiments = body.brigaded;
        regiments.push_back(body.regiment);
        for (const int regiment : regiments)
            if (body.side == grip.side && !army[regiment].post && !m_battle->standing(unit).empty())
                army[regiment].post = postOf(*m_battle, unit);
    }
    const Post now = postOf(*m_battle, grip.unit);
    const Square to = now.at + offset;
    army[m_battle->units[grip.unit].regiment].post = {
        {std::clamp(to.x, 0, m_battle->size.x - 1), std::clamp(to.y, 0, m_battle->size.y - 1)},
        turned(now.facing, eighths)};

    emit edited(battle);
}

void FieldCanvas::paintGround(QPainter &painter) const
{
    m_field->paint(painter, camera(), painter.clipBoundingRect());
    paintGrid(painter, camera(), m_battle->size);
}

void FieldCanvas::paintEvent(QPaintEvent *)
{
    if (!m_battle)
        return;
    QPainter painter(this);
    paintBackground(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_from && m_tool)
        paintItems(painter, camera(), {itemDragged()});
    paintTroops(painter, *m_battle, Tableau::of(*m_battle), camera(), rect());
    if (const Base *grip = m_from && !m_tool ? m_battle->baseAt(*m_from) : nullptr) {
        Tableau ghost;
        for (const BaseId id : m_battle->standing(grip->unit))
            ghost.bases.push_back({(*m_battle)[id], middleOf(m_to) - middleOf(*m_from), Doing::Nothing, 0.6});
        paintTroops(painter, *m_battle, ghost, camera(), rect(), {.names = false});
    }
}

void FieldCanvas::mousePressEvent(QMouseEvent *event)
{
    m_to = squareAt(event->position());
    m_from.reset();
    if (event->button() == Qt::LeftButton)
        m_from = m_to;
    else if (const Base *base = m_battle->baseAt(m_to); event->button() == Qt::RightButton && base && !m_tool)
        moveRegiment(*base, {}, 2);
    else if (event->button() == Qt::RightButton)
        removeGroundAt(m_to);
    update();
}

void FieldCanvas::mouseMoveEvent(QMouseEvent *event)
{
    m_to = squareAt(event->position());
    update();
}

void FieldCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    m_to = squareAt(event->position());
    if (m_from && m_tool) {
        Scenario battle = asShown();
        (battle.field.ground ? *battle.field.ground : battle.field.ground.emplace()).landscape.push_back(itemDragged());
        emit edited(battle);
    } else if (const Base *grip = m_from && m_from != m_to ? m_battle->baseAt(*m_from) : nullptr) {
        moveRegiment(*grip, m_to - *m_from, 0);
    }
    m_from.reset();
    update();
}

} // namespace scoutmaster
