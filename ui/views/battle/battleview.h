#pragma once

#include "ui/common/background.h"
#include "ui/common/document/gamedocument.h"
#include "ui/views/battle/battlehand.h"
#include "ui/views/battle/battlereplay.h"
#include "ui/views/field/fieldpainter.h"
#include "ui/views/map/canvas.h"

namespace scoutmaster {

/// The battle in play. Its hand takes the orders.
class BattleView : public Canvas
{
    Q_OBJECT
public:
    explicit BattleView(GameDocument &document);

    /// The one that is shown, which may be a past moment.
    const Battle *battle() const { return m_moment ? &*m_moment : m_document.battleInView(); }
    BattleHand &hand() { return m_hand; }
    BattleReplay &replay() { return m_replay; }
    /// Of a battle that is over: one of its moments, or none for the end.
    void showMoment(std::optional<int> moment);

    QPointF pixelOf(Square square) const;
    Square squareAt(QPointF pixel) const;

protected:
    void paintGround(QPainter &painter) const override;
    void paintEvent(QPaintEvent *event) override;

private:
    void followGame();
    void followGround();
    void followTroops();

    GameDocument &m_document;
    BattleReplay m_replay;
    BattleHand m_hand;
    std::optional<std::tuple<int, Square, bool>> m_which; ///< The battle's number, its size, and whether it has roads.
    std::vector<Item> m_items;
    mutable std::shared_ptr<const FieldPicture> m_field; ///< What is in view, until all of it has been engraved.
    Background m_engraving;
    std::vector<int> m_unexplored;
    Engraving m_mist;
    int m_bound = 0;
    std::optional<Battle> m_moment;
    std::optional<Battle> m_momentBefore;
};

} // namespace scoutmaster
