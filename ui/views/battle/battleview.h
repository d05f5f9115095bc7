#pragma once

#include "ui/common/document/gamedocument.h"
#include "ui/views/battle/battlereplay.h"
#include "ui/views/battle/battleselection.h"
#include "ui/views/battle/battletips.h"
#include "ui/views/map/canvas.h"

namespace scoutmaster {

/// The battle in play. Troops are moved by dragging, by click-then-click, or with the arrows and Space.
class BattleView : public Canvas
{
    Q_OBJECT
public:
    explicit BattleView(GameDocument &document);

    const BattleSelection &selection() const { return m_selection; }
    BattleReplay &replay() { return m_replay; }
    /// What a drag picks up.
    void setGroupKind(GroupKind kind);
    /// Of a battle that is over: one of its moments, or none for the end.
    void showMoment(std::optional<int> moment);
    /// Shows a move, or none, with its cost and odds.
    void preview(const std::optional<Option> &move);

    QPointF pixelOf(Square square) const;
    /// What the card beside the pointer says now.
    QStringList card() const { return m_card; }

signals:
    void selectionChanged();

protected:
    void paintGround(QPainter &painter) const override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Gesture { None, Pressed, Dragging, Panning };

    const Battle *battle() const { return m_moment ? &*m_moment : m_document.battleInView(); }
    Square squareAt(QPointF pixel) const;
    void followGame();
    void followTroops();
    void select(BaseId grip, GroupKind kind, BaseId upTo = {});
    void selectNext();
    void aimAt(Square square);
    void hoverOver(Square square);
    void paintChoices(QPainter &painter) const;
    void paintMarks(QPainter &painter) const;
    void paintArcs(QPainter &painter, const Battle &shown, const std::vector<BaseId> &shooters) const;

    GameDocument &m_document;
    BattleReplay m_replay;
    BattleSelection m_selection;
    GroupKind m_kind = GroupKind::Regiment;
    Gesture m_gesture = Gesture::None;
    std::pair<int, int> m_groundShown{-1, 0}; ///< Which battle, and how many items it had.
    int m_bound = 0;
    QPointF m_pressed;
    QPointF m_pointer;
    std::optional<Square> m_cursor;
    BaseId m_hovered;
    std::optional<Option> m_move;
    std::optional<Battle> m_after;
    QStringList m_card;
    std::optional<Battle> m_moment;
    std::optional<Battle> m_momentBefore;
};

} // namespace scoutmaster
