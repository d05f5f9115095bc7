#include "ui/views/battle/battleview.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/battle/encounterpainter.h"
#include "ui/views/field/troopspainter.h"

#include "core/battle/record.h"

namespace scoutmaster {

namespace {

/// In pixels to the square.
constexpr double basesShowFrom = 42;

QRectF battleSheet(const Battle &battle)
{
    return {-0.5, -0.5, battle.size.x + 1.0, battle.size.y + 1.0};
}

} // namespace

BattleView::BattleView(GameDocument &document) : Canvas(70), m_document(document), m_hand(document, *this)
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
    const int number = !battle() ? -1 : countOf(m_document.board().battles) - (m_document.view().battle ? 0 : 1);
    const std::pair ground(number, battle() ? countOf(battle()->items) : 0);
    if (std::exchange(m_groundShown, ground) != ground && battle())
        setPaper(battleSheet(*battle()));
    if (std::exchange(m_bound, battle() ? battle()->bound : 0) != m_bound && battle())
        followTroops();
    m_hand.followGame();
}

void BattleView::paintGround(QPainter &painter) const
{
    painter.fillRect(camera().toScreen(battleSheet(*battle())), ink::paper.lighter(104));
    paintBattlefield(painter, *battle(), camera());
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
    if (encounter)
        paintVeil(painter, *battle(), *encounter, camera());
    if (m_replay.playing()) {
        m_replay.paint(painter, *battle(), camera());
        return;
    }
    m_hand.paintUnderTroops(painter);
    if (m_momentBefore)
        paintMarches(painter, *m_momentBefore, *battle(), camera());
    paintTroops(painter, *battle(), camera(),
                {.opened = m_hand.hovered() ? (*battle())[m_hand.hovered()].unit : -1, .opensFrom = basesShowFrom});
    if (encounter)
        paintEncounterMarks(painter, *battle(), *encounter, camera());
    m_hand.paintOverTroops(painter);
}

} // namespace scoutmaster
