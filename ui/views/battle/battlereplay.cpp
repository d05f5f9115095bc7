#include "ui/views/battle/battlereplay.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/field/relief.h"

#include <set>

namespace scoutmaster {
namespace {

using Happening = BattleEvent::Kind;

constexpr int millisecondsInStep = 110;

int millisecondsOf(Happening kind)
{
    return kind == Happening::Rout ? 1000 : kind == Happening::Shot ? 800 : 650;
}

void paintStar(QPainter &painter, QPointF centre, double radius, const QColor &colour)
{
    QPolygonF star;
    for (int point = 0; point < 12; ++point)
        star << QLineF::fromPolar(point % 2 == 0 ? radius : 0.4 * radius, 30 * point).translated(centre).p2();
    painter.setPen(QPen(colour.darker(150), 0.7));
    painter.setBrush(colour);
    painter.drawPolygon(star);
}

void paintVolley(QPainter &painter, const Battle &battle, const Camera &camera, const BattleEvent &shot,
                 double progress)
{
    const bool powder = burnsPowder(battle, shot.base);
    const QPointF muzzle = middleOf(shot.base.at) + vectorOf(shot.base.facing) * 0.65;
    if (powder && progress < 0.25)
        paintStar(painter, camera.toScreen(muzzle), (0.45 - progress) * camera.scale, QColor(0xffb62e));
    const double flown = progress / 0.55;
    if (flown >= 1)
        return;
    const bool ball = battle.is(shot.base, TroopTrait::Artillery);
    for (int missile = 0; missile < (ball ? 1 : 3); ++missile) {
        const QLineF way = QLineF(muzzle, middleOf(shot.other.at))
                               .translated(ball ? 0 : 0.3 * (missile - 1), 0.2 * jitter(missile, shot.base.id.value));
        const auto at = [&](double share) {
            return camera.toScreen(way.pointAt(share)
                                   - QPointF(0, (powder ? 0.1 : 0.7) * way.length() * share * (1 - share)));
        };
        const double trail = std::max(0.0, flown - (ball ? 1.6 : 0.45) / std::max(1.0, way.length()));
        painter.setPen(QPen(faded(ink::dark, ball ? 80 : 220), std::max(1.0, (ball ? 0.08 : 0.04) * camera.scale)));
        painter.drawLine(at(trail), at(flown));
        painter.setBrush(ink::dark);
        if (ball)
            painter.drawEllipse(at(flown), 0.12 * camera.scale, 0.12 * camera.scale);
    }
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
    m_shown.clear();
    for (const Base &base : std::exchange(m_latest, battle ? battle->bases : std::vector<Base>()))
        m_shown[base.id] = base;
    m_crowdsShown = std::exchange(m_latestCrowds, {});
    for (int unit = 0; battle && unit < countOf(battle->units); ++unit)
        if (battle->units[unit].bearing != Bearing::Formed)
            m_latestCrowds[unit] = battle->units[unit].crowd;
    const int seen = std::exchange(m_eventsSeen, battle ? battle->eventsPast + countOf(battle->events) : 0);
    if (!battle || battle->bound == 0 || m_shown.empty() || m_shown.size() > m_latest.size() || seen >= m_eventsSeen)
        return;
    if (Scene marches = seen < battle->eventsPast ? marchesForgotten(*battle) : Scene(); !marches.empty())
        m_scenes.push_back(std::move(marches));
    for (const BattleEvent &event : std::span(battle->events).subspan(std::max(0, seen - battle->eventsPast))) {
        if (m_scenes.empty() || m_scenes.back().front().kind != event.kind)
            m_scenes.emplace_back();
        m_scenes.back().push_back(event);
    }
    // A long run is played faster, and so is a lone march, which the player has just ordered and knows the end of.
    constexpr int scenesAtFullLength = 6;
    m_sceneCount = countOf(m_scenes);
    m_pace =
        m_sceneCount == 1 && m_scenes.front().front().kind == Happening::Move && !m_scenes.front().back().base.charging
            ? 55
            : std::clamp(100 * scenesAtFullLength / std::max(1, m_sceneCount), 30, 100);
    playNext();
}

/// After many bounds at a stroke, the battle has only its latest events. One march takes everybody to where those
/// begin.
BattleReplay::Scene BattleReplay::marchesForgotten(const Battle &battle) const
{
    std::map<BaseId, Base> next;
    for (const BattleEvent &event : battle.events)
        for (const Base &base : {event.base, event.other})
            next.emplace(base.id, base);
    Scene marches;
    for (const Base &latest : battle.bases) {
        Base base = next.emplace(latest.id, latest).first->second;
        if (const auto shown = m_shown.find(base.id); shown != m_shown.end() && !shown->second.routed) {
            // Its rout is still to be seen, if it is among the events.
            base.routed = base.routed && std::ranges::count(battle.events, base.id, [](const BattleEvent &event) {
                                             return event.base.id;
                                         }) == 0;
            marches.push_back({Happening::Move, base});
        }
    }
    return marches;
}

void BattleReplay::skip()
{
    m_clock.stop();
    m_scenes.clear();
    m_haveFired.clear();
    emit changed();
}

void BattleReplay::seek(double progress)
{
    if (!playing())
        return;
    m_clock.pause();
    m_clock.setCurrentTime(qRound(progress * m_clock.duration()));
}

void BattleReplay::playNext()
{
    if (playing()) {
        m_clock.setDuration(millisecondsOf(m_scenes.front().front().kind) * m_pace / 100);
        m_clock.start();
    }
    emit changed();
}

void BattleReplay::finishScene()
{
    for (const BattleEvent &event : m_scenes.front()) {
        for (const Base &base : {event.base, event.other})
            if (base.id)
                m_shown[base.id] = base;
        if (event.kind == Happening::Shot)
            m_haveFired.push_back(event.base);
    }
    m_scenes.pop_front();
    playNext();
}

Tableau BattleReplay::tableau(const Battle &battle) const
{
    const double done = progress();
    Tableau tableau{.bases = {}, .beat = 1 + m_clock.currentTime() / millisecondsInStep};
    const auto addSmoke = [&](const Base &shooter, double age) {
        if (burnsPowder(battle, shooter))
            tableau.smoke.push_back({middleOf(shooter.at) + vectorOf(shooter.facing) / 2, shooter.facing, age});
    };
    for (const Base &shooter : m_haveFired)
        addSmoke(shooter, 1);
    std::map<BaseId, PlacedBase> placed;
    for (const auto &[id, base] : m_shown)
        placed[id] = {base};
    std::set<BaseId> falling;
    for (const BattleEvent &event : m_scenes.front()) {
        const Base &base = event.base;
        const auto before = m_shown.find(base.id);
        const QPointF from = before == m_shown.end() ? QPointF() : middleOf(before->second.at) - middleOf(base.at);
        const double left =
            1 - QEasingCurve(base.charging ? QEasingCurve::InQuad : QEasingCurve::InOutSine).valueForProgress(done);
        switch (event.kind) {
        case Happening::Move:
            placed[base.id] = {base, from * left,
                               from.isNull()   ? Doing::Nothing
                               : base.charging ? Doing::Charging
                                               : Doing::Marching};
            break;
        case Happening::Arrival:
            placed[base.id] = {base, vectorOf(base.facing) * -3 * left, Doing::Marching, done};
            break;
        case Happening::Shot:
            placed[base.id] = {base, {}, Doing::Shooting};
            addSmoke(base, done);
            break;
        case Happening::Melee:
            for (const Base &fighter : {base, event.other})
                placed.emplace(fighter.id, PlacedBase{fighter}).first->second.adrift =
                    vectorOf(fighter.facing) * 0.14 * std::abs(std::sin(3 * std::numbers::pi * done));
            break;
        case Happening::Rout:
            placed[base.id] = {base, {}, Doing::Nothing, done};
            if (!base.leftWithUnit)
                falling.insert(base.id);
        }
    }
    for (const auto &[id, each] : placed) {
        tableau.bases.push_back(each);
        // Its men fade as their bodies appear.
        if (falling.contains(id)) {
            tableau.bases.push_back({each.base, vectorOf(each.base.facing) * -0.3 * done, Doing::Nothing, 1 - done});
            tableau.bases.back().base.routed = false;
        }
    }
    for (PlacedBase &each : tableau.bases) {
        if (each.doing == Doing::Nothing && tableau.enemyAhead(each.base))
            each.doing = Doing::Fighting;
        if (each.doing == Doing::Charging && battle.factors(each.base).isMounted())
            tableau.smoke.push_back(
                {each.middle() - vectorOf(each.base.facing) / 2, turned(each.base.facing, 4), 0.4 * done, true});
    }
    addCrowds(tableau, battle);
    return tableau;
}

void BattleReplay::addCrowds(Tableau &tableau, const Battle &battle) const
{
    const double wholeProgress = (m_sceneCount - countOf(m_scenes) + progress()) / m_sceneCount;
    for (const auto &[unit, square] : m_latestCrowds) {
        const auto ofUnit = [unit = unit](const Base &base) { return base.unit == unit && base.leftWithUnit; };
        if (std::ranges::none_of(tableau.bases, ofUnit, &PlacedBase::base))
            continue;
        const bool breaksNow = m_scenes.front().front().kind == Happening::Rout
                               && std::ranges::any_of(m_scenes.front(), ofUnit, &BattleEvent::base);
        const Square from = m_crowdsShown.contains(unit) ? m_crowdsShown.at(unit) : square;
        tableau.crowds.push_back({unit, battle.units[unit].bearing,
                                  QLineF(middleOf(from), middleOf(square)).pointAt(wholeProgress),
                                  breaksNow ? progress() : 1});
    }
}

void BattleReplay::paintBlows(QPainter &painter, const Battle &battle, const Camera &camera) const
{
    const double done = progress();
    std::map<Square, const BattleEvent *> hits;
    for (const BattleEvent &event : m_scenes.front()) {
        if (event.kind == Happening::Shot)
            paintVolley(painter, battle, camera, event, done);
        else if (event.kind == Happening::Melee)
            paintStar(painter, camera.toScreen((middleOf(event.base.at) + middleOf(event.other.at)) / 2),
                      0.4 * camera.scale * std::abs(std::sin(3 * std::numbers::pi * done)), QColor(0xffe27a));
        if (event.loss > 0 && done > 0.55)
            hits[event.other.at] = &event;
    }
    for (const auto &[at, hit] : hits)
        drawPlate(painter, camera.toScreen(middleOf(at) - QPointF(0, done - 0.55)), number(-hit->loss),
                  std::clamp(0.45 * camera.scale, 10.0, 18.0), colourOf(hit->other.side));
}

} // namespace scoutmaster
