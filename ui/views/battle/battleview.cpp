#include "ui/views/battle/battleview.h"

#include "ui/views/battle/battletips.h"
#include "ui/views/battle/encounterpainter.h"
#include "ui/views/field/marches.h"
#include "ui/views/field/troopspainter.h"

#include "core/battle/record.h"
#include <QPainter>
#include <QSettings>

namespace scoutmaster {

namespace {

/// In pixels to the square.
constexpr double basesShowFrom = 58;

QRectF battleSheet(const Battle &battle)
{
    return {-0.5, -1, battle.size.x + 1.0, battle.size.y + 2.0};
}

} // namespace

BattleView::BattleView(GameDocument &document) : Canvas(110), m_document(document), m_hand(document, *this)
{
    setAccessibleName(tr("Battlefield"));
    setAccessibleDescription(
        tr("N selects the next troops. The arrow keys choose where they go, and Space sends them."));
    connect(&document, &GameDocument::changed, this, &BattleView::followGame);
    connect(&m_replay, &BattleReplay::changed, this, qOverload<>(&QWidget::update));
    followGame();
}

void BattleView::showMoment(std::optional<int> moment)
{
    m_replay.skip();
    m_moment.reset();
    m_momentBefore.reset();
    if (const Battle *fought = m_document.battleInView(); moment) {
        m_moment = battleAt(*fought, *moment);
        m_momentBefore = battleAt(*fought, std::max(0, *moment - 1));
    }
    showWhole();
    m_hand.letGo();
}

/// The view stays as it is until the troops leave it, or could be seen a good deal larger.
void BattleView::followTroops()
{
    const QRectF scene = sceneOf(*battle());
    const bool fits = camera().toMap(QRectF(rect())).adjusted(-1.5, -1.5, 1.5, 1.5).contains(scene);
    // In an encounter what matters is still out of sight, and in deploying he needs his whole edge.
    if (!isSteered() && !battle()->isEncounter() && battle()->bound > 0
        && (!fits || Camera::fitting(scene, rect()).scale > 1.15 * camera().scale))
        frame(scene);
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

void BattleView::followGame()
{
    m_moment.reset();
    m_momentBefore.reset();
    m_replay.follow(battle());
    if (!QSettings().value("window/animate", true).toBool())
        m_replay.skip();
    followGround();
    if (std::exchange(m_bound, battle() ? battle()->bound : 0) != m_bound && battle())
        followTroops();
    m_hand.followGame();
}

void BattleView::followGround()
{
    if (!battle()) {
        m_which.reset();
        return;
    }
    const int number = countOf(m_document.board().battles) - (m_document.view().battle ? 0 : 1);
    const std::tuple which(number, battle()->size, battle()->roads);
    const bool another = std::exchange(m_which, which) != which;
    const bool changed = std::exchange(m_items, battle()->items) != m_items || another;
    if (changed) {
        m_field.reset();
        // So that no frame of panning waits for it.
        m_engraving.start([this, items = m_items, size = battle()->size,
                           roads = battle()->roads](const Background::Job &) -> Background::Reply {
            return [this, whole = std::make_shared<const FieldPicture>(items, size, roads)] { m_field = whole; };
        });
    }
    const Encounter *encounter = m_document.encounterInView();
    const bool explored =
        std::exchange(m_unexplored, encounter ? encounter->unexplored : std::vector<int>()) != m_unexplored;
    if (explored || another)
        m_mist = mistOver(*battle(), m_unexplored);
    if (another)
        setPaper(battleSheet(*battle()));
    else if (changed || explored)
        changePaper(battleSheet(*battle()));
}

void BattleView::paintGround(QPainter &painter) const
{
    if (const QRectF seen = camera().toMap(QRectF(rect())); !m_field || !m_field->covers(seen))
        m_field = std::make_shared<const FieldPicture>(m_items, battle()->size, battle()->roads, seen);
    m_field->paint(painter, camera(), painter.clipBoundingRect());
    m_mist.paint(painter, camera(), painter.clipBoundingRect());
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

    const Encounter *encounter = m_document.encounterInView();
    TroopsStyle look;
    if (encounter)
        look.lettered << paintObjectiveStrip(painter, *battle(), *encounter, camera());
    if (m_replay.playing()) {
        paintTroops(painter, *battle(), m_replay.tableau(*battle()), camera(), rect(), look);
        m_replay.paintBlows(painter, *battle(), camera());
        return;
    }
    if (m_hand.selection().grip)
        paintGrid(painter, camera(), battle()->size);
    if (m_momentBefore)
        paintMarches(painter, *m_momentBefore, *battle(), camera());
    paintFlights(painter, *battle(), camera(), false);
    m_hand.paintUnderTroops(painter);
    Tableau tableau = Tableau::of(*battle());
    m_hand.fade(tableau);
    if (!m_moment)
        look.captions = captionsOf(*battle());
    look.opened = m_hand.hovered() ? (*battle())[m_hand.hovered()].unit : -1;
    look.opensFrom = basesShowFrom;
    paintTroops(painter, *battle(), tableau, camera(), rect(), look);
    if (encounter)
        paintEncounterMarks(painter, *battle(), *encounter, camera());
    m_hand.paintOverTroops(painter);
}

} // namespace scoutmaster
