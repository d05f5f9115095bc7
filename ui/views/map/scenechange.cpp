#include "ui/views/map/scenechange.h"

#include "ui/views/map/camera.h"

#include <QEasingCurve>

#include <map>
#include <numbers>

namespace scoutmaster {
namespace {

/// How far an act that lasts from `from` to `to` has gone.
double shareOfAct(double progress, double from, double to)
{
    return std::clamp((progress - from) / (to - from), 0.0, 1.0);
}

double swelling(double share)
{
    return 1 + 0.45 * std::sin(share * std::numbers::pi);
}

/// A stack is known by its place. A lost host's faded counter is not the host, which would seem to march from it.
auto identityOf(const Piece &piece)
{
    const bool moves = piece.force || (piece.host && piece.opacity == 1);
    return std::tuple(piece.force, piece.host, moves ? LocationId() : piece.location, piece.art);
}

/// Along this month's tracks, as far as they join the two ends.
QPolygonF wayBetween(const Board &board, const Piece &from, const Piece &to)
{
    QPolygonF way({from.at});
    LocationId reached = from.location;
    for (const March &march : board.marches) {
        if (reached == to.location || march.path.empty() || march.path.front() != reached
            || (march.mover == Mover::Host) != static_cast<bool>(to.host))
            continue;
        for (const LocationId place : std::span(march.path).subspan(1))
            way << toQt(board.map()[place].position);
        reached = march.path.back();
    }
    way.resize(reached == to.location ? way.size() - 1 : 1);
    return way << to.at;
}

/// For a host that was not on the map: unseen, at the start of the new track that it has left, if there is one.
std::optional<Piece> enteringAt(const Board &board, const Scene &before, Piece host)
{
    for (const March &march : board.marches) {
        if (march.mover == Mover::Host && march.path.size() > 1 && march.path.back() == host.location
            && std::ranges::count(before.tracks, march.path, &March::path) == 0) {
            host.location = march.path.front();
            host.at = toQt(board.map()[host.location].position);
            host.opacity = 0;
            return host;
        }
    }
    return std::nullopt;
}

} // namespace

SceneChange::SceneChange(const Scene &before, const Board &board, ForceId carried) : m_flagsBefore(before.flags)
{
    Scene after = sceneOf(board);
    m_flags = std::move(after.flags);
    m_flagsBefore.resize(m_flags.size());
    for (std::size_t i = 0; i < m_flags.size(); ++i)
        m_changes =
            m_changes || m_flags[i].owner != m_flagsBefore[i].owner || m_flags[i].balance != m_flagsBefore[i].balance;

    std::map<decltype(identityOf({})), Piece> earlier;
    for (const Piece &piece : before.pieces)
        earlier.emplace(identityOf(piece), piece);
    for (const Piece &piece : after.pieces) {
        Step &step = m_steps.emplace_back(Step{{}, piece, {}});
        if (const auto found = earlier.extract(identityOf(piece)))
            step.before = found.mapped();
        else if (piece.host && piece.opacity == 1)
            step.before = enteringAt(board, before, piece);
        if (carried && piece.force == carried)
            step.before = piece;
        if (step.before && step.before->location != piece.location) {
            step.way = wayBetween(board, *step.before, piece);
            m_marches = true;
            m_movesAHost = m_movesAHost || piece.host;
        }
        m_changes = m_changes || !step.before || (!piece.force && step.before->plate != piece.plate);
    }
    for (const auto &[identity, piece] : earlier)
        m_steps.insert(m_steps.begin(), {piece, {}, {}});
    m_changes = m_changes || !earlier.empty();
}

int SceneChange::milliseconds() const
{
    return m_marches ? 1300 : m_changes ? 800 : 0;
}

Piece SceneChange::pieceAt(const Step &step, double progress)
{
    const double early = shareOfAct(progress, 0, 0.4);
    if (!step.before || !step.after) {
        Piece piece = step.after ? *step.after : *step.before;
        piece.opacity *= step.after ? early : 1 - early;
        piece.scale *= step.after ? swelling(early) : 1;
        return piece;
    }
    const double marched = QEasingCurve(QEasingCurve::InOutSine).valueForProgress(shareOfAct(progress, 0.15, 0.8));
    Piece piece = early < 0.5 ? *step.before : *step.after;
    piece.opacity = std::lerp(step.before->opacity, step.after->opacity, shareOfAct(progress, 0, 0.2));
    piece.scale = std::lerp(step.before->scale, step.after->scale, marched);
    if (!piece.force && step.before->plate != step.after->plate)
        piece.scale *= swelling(early);
    const QPolygonF way = step.way.isEmpty() ? QPolygonF({step.before->at, step.after->at}) : step.way;
    const double legs = marched * static_cast<double>(way.size() - 1);
    const int leg = std::min(static_cast<int>(legs), static_cast<int>(way.size()) - 2);
    piece.at = QLineF(way[leg], way[leg + 1]).pointAt(legs - leg);
    return piece;
}

Scene SceneChange::at(double progress) const
{
    Scene scene{{}, m_flags};
    for (const Step &step : m_steps)
        if (const Piece piece = pieceAt(step, progress); piece.opacity > 0)
            scene.pieces.push_back(piece);
    const double late = shareOfAct(progress, m_marches ? 0.65 : 0.3, 1);
    for (std::size_t i = 0; i < m_flags.size(); ++i) {
        const Flag &before = m_flagsBefore[i];
        if (before.owner == m_flags[i].owner && before.balance == m_flags[i].balance)
            continue;
        scene.flags[i] = late < 0.5 ? before : m_flags[i];
        // A flag that changes sides is struck, and another run up.
        scene.flags[i].scale =
            before.owner == m_flags[i].owner ? swelling(late) : std::abs(2 * late - 1) * swelling(late);
    }
    return scene;
}

} // namespace scoutmaster
