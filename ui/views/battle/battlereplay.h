#pragma once

#include "core/battle/battle.h"
#include "ui/views/map/camera.h"

#include <QVariantAnimation>
#include <deque>

class QPainter;

namespace scoutmaster {

/// Plays what has happened since the view last looked: marches, volleys, melees and routs, a moment for each.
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
    void paint(QPainter &painter, const Battle &battle, const Camera &camera) const;

signals:
    void changed();

private:
    void playNext();
    void finishScene();

    std::vector<Base> m_shown;
    std::vector<Base> m_latest;
    int m_eventsSeen = 0;
    int m_pace = 100; ///< Percent of a scene's usual length.
    std::deque<std::vector<BattleEvent>> m_scenes;
    QVariantAnimation m_clock;
};

} // namespace scoutmaster
