#include "ui/views/battle/battlereplay.h"

#include "core/battle/morale.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/field/troopspainter.h"

namespace scoutmaster {
namespace {

using Happening = BattleEvent::Kind;

void paintBlow(QPainter &painter, const Camera &camera, const BattleEvent &event, double progress)
{
    const QPointF from = camera.toScreen(middleOf(event.base.at));
    const QPointF to = camera.toScreen(middleOf(event.other.at));
    const double size = camera.scale;
    if (event.kind == Happening::Shot) {
        painter.setPen(QPen(faded(colourOf(event.base.side), 170), std::max(1.0, 0.07 * size), Qt::DotLine));
        painter.drawLine(from, from + (to - from) * std::min(1.0, 2.5 * progress));
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(Qt::white, qRound(235 * (1 - progress))));
        painter.drawEllipse(from + QPointF(stepOf(event.base.facing).x, stepOf(event.base.facing).y) * 0.8 * size,
                            (0.3 + 0.4 * progress) * size, (0.3 + 0.4 * progress) * size);
    } else {
        QPolygonF burst;
        for (int point = 0; point < 12; ++point)
            burst << QLineF::fromPolar((point % 2 == 0 ? 0.6 : 0.22) * size * std::sin(std::numbers::pi * progress),
                                       30 * point)
                         .translated((from + to) / 2)
                         .p2();
        painter.setPen(QPen(ink::dark, 1));
        painter.setBrush(QColor(0xffd23c));
        painter.drawPolygon(burst);
    }
    if (event.loss > 0 && progress > 0.35)
        drawPlate(painter, to - QPointF(0, 0.5 * size * progress), number(-event.loss), std::max(10.0, 0.6 * size),
                  colourOf(event.other.side));
}

} // namespace

BattleReplay::BattleReplay()
{
    m_clock.setStartValue(0.0);
    m_clock.setEndValue(1.0);
    connect(&m_clock, &QVariantAnimation::valueChanged, this, &BattleReplay::changed);
    connect(&m_clock, &QVariantAnimation::finished, this, &BattleReplay::finishScene);
}

void BattleReplay::follow(const Battle *battle)
{
    skip();
    m_shown = std::exchange(m_latest, battle ? battle->bases : std::vector<Base>());
    const int seen = std::exchange(m_eventsSeen, battle ? battle->eventsPast + countOf(battle->events) : 0);
    if (!battle || m_shown.empty() || seen < battle->eventsPast || seen >= m_eventsSeen)
        return;
    // Newcomers are not seen until something happens to them.
    for (std::size_t i = m_shown.size(); i < m_latest.size(); ++i)
        m_shown.emplace_back(m_latest[i]).routed = true;
    for (const BattleEvent &event : std::span(battle->events).subspan(seen - battle->eventsPast)) {
        if (m_scenes.empty() || m_scenes.back().front().kind != event.kind)
            m_scenes.emplace_back();
        m_scenes.back().push_back(event);
    }
    // The player has just dragged these there himself.
    if (m_scenes.size() == 1 && m_scenes.front().front().kind == Happening::Move
        && m_scenes.front().back().base.side == Side::Own)
        m_scenes.clear();
    // A long run of tokens is played faster.
    constexpr int scenesAtFullLength = 7;
    m_pace = std::clamp(100 * scenesAtFullLength / std::max(1, countOf(m_scenes)), 30, 100);
    playNext();
}

void BattleReplay::skip()
{
    m_clock.stop();
    m_scenes.clear();
    emit changed();
}

void BattleReplay::playNext()
{
    if (playing()) {
        m_clock.setDuration(6 * m_pace);
        m_clock.start();
    }
    emit changed();
}

void BattleReplay::finishScene()
{
    for (const BattleEvent &event : m_scenes.front())
        for (const Base &base : {event.base, event.other})
            if (base.id && base.id.index() < m_shown.size())
                m_shown[base.id.index()] = base;
    m_scenes.pop_front();
    playNext();
}

void BattleReplay::paint(QPainter &painter, const Battle &battle, const Camera &camera) const
{
    const double progress = m_clock.currentValue().toDouble();
    const std::vector<BattleEvent> &scene = m_scenes.front();
    const Happening kind = scene.front().kind;
    std::vector<const Base *> becomes(m_shown.size());
    for (const BattleEvent &event : scene)
        if (event.base.id.index() < becomes.size() && (kind == Happening::Move || kind == Happening::Rout))
            becomes[event.base.id.index()] = &event.base;

    const double still = 1 - QEasingCurve(QEasingCurve::InOutQuad).valueForProgress(progress);
    std::vector<PlacedBase> present;
    std::vector<PlacedBase> passing;
    for (const Base &base : m_shown) {
        const Base *next = becomes[base.id.index()];
        if (base.routed)
            continue;
        if (!next)
            present.push_back({base});
        else if (kind == Happening::Move)
            present.push_back({*next, (middleOf(base.at) - middleOf(next->at)) * still});
        else
            passing.push_back({base, QPointF(0, stepOf(headingOf(battle.units[base.unit])).y)
                                         * (next->leftWithUnit ? 3 * (1 - still) : 0)});
    }
    for (const BattleEvent &event : scene)
        if (kind == Happening::Arrival)
            passing.push_back({event.base, QPointF(0, -stepOf(event.base.facing).y) * 3 * still});
    paintBlocks(painter, battle, present, camera);
    painter.setOpacity(kind == Happening::Rout ? 1 - progress : progress);
    paintBlocks(painter, battle, passing, camera, {.names = false});
    painter.setOpacity(1);
    if (kind == Happening::Shot || kind == Happening::Melee)
        for (const BattleEvent &event : scene)
            paintBlow(painter, camera, event, progress);
}

} // namespace scoutmaster
