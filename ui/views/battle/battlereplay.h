#pragma once

#include "ui/views/field/tableau.h"
#include "ui/views/map/camera.h"

#include <QVariantAnimation>
#include <deque>
#include <map>

class QPainter;

namespace scoutmaster {

/// Plays what has happened since the view last looked: marches, volleys, charges and routs, a scene for each.
/// It only draws; the game has already moved on.
class BattleReplay : public QObject
{
    Q_OBJECT
public:
    BattleReplay();

    /// Anything but the next stretch of the same battle, as after an undo, is shown at once.
    void follow(const Battle *battle);
    bool playing() const { return !m_scenes.empty(); }
    void skip();
    /// Holds the present scene at this share of its length. At 1 it goes on to the next.
    void seek(double progress);

    /// While it is playing.
    Tableau tableau(const Battle &battle) const;
    /// Over the troops: flashes, balls and arrows in the air, and the cohesion that is lost.
    void paintBlows(QPainter &painter, const Battle &battle, const Camera &camera) const;

signals:
    void changed();

private:
    using Scene = std::vector<BattleEvent>;

    Scene marchesForgotten(const Battle &battle) const;
    void addCrowds(Tableau &tableau, const Battle &battle) const;
    double progress() const { return m_clock.currentValue().toDouble(); }
    void playNext();
    void finishScene();

    std::map<BaseId, Base> m_shown; ///< As the scene opens. Newcomers are not seen until something happens to them.
    std::map<int, Square> m_crowdsShown;
    std::vector<Base> m_haveFired;
    std::vector<Base> m_latest;
    std::map<int, Square> m_latestCrowds;
    int m_eventsSeen = 0;
    int m_sceneCount = 0;
    int m_pace = 100; ///< Percent of a scene's usual length.
    std::deque<Scene> m_scenes;
    QVariantAnimation m_clock;
};

} // namespace scoutmaster
