#pragma once

#include "ui/common/document/gamedocument.h"
#include "ui/views/battle/battleselection.h"

#include <QPointF>

class QKeyEvent;
class QMouseEvent;
class QPainter;

namespace scoutmaster {

class BattleView;
struct Tableau;

/// The player's hand on the field. Troops are sent by dragging, by click-then-click, or with the arrows and Space.
class BattleHand : public QObject
{
    Q_OBJECT
public:
    /// It takes the view's mouse and keys.
    BattleHand(GameDocument &document, BattleView &view);

    const BattleSelection &selection() const { return m_selection; }
    /// The base that is pointed at, if any.
    BaseId hovered() const { return m_hovered; }
    /// What the card beside the pointer says now.
    QStringList card() const { return m_card; }
    void setGrasp(Grasp grasp);
    /// Shows an order, or none, with its cost and odds.
    void preview(const std::optional<Option> &move);
    void letGo() { select({}, m_grasp); }
    /// Keeps hold of troops who can still be given an order.
    void followGame();

    /// Troops that have had their move, or are being dragged away, are paler, so that the rest stand out.
    void fade(Tableau &tableau) const;
    void paintUnderTroops(QPainter &painter) const;
    void paintOverTroops(QPainter &painter) const;

signals:
    void selectionChanged();

protected:
    bool eventFilter(QObject *view, QEvent *event) override;

private:
    enum class Gesture { None, Pressed, Dragging, Panning };

    const Battle *battle() const;
    void press(const QMouseEvent &event);
    void doubleClick(const QMouseEvent &event);
    void movePointer(const QMouseEvent &event);
    void release(const QMouseEvent &event);
    void leave();
    bool pressKey(const QKeyEvent &event);
    void select(BaseId grip, Grasp grasp, BaseId upTo = {});
    void selectNext();
    void aimAt(Square square);
    void stepCursor(Square step);
    void give(const std::optional<Option> &order);
    void hoverOver(Square square);
    void paintChoices(QPainter &painter) const;
    void paintPreview(QPainter &painter) const;
    void paintArcs(QPainter &painter, const Battle &shown, const std::vector<BaseId> &shooters) const;

    GameDocument &m_document;
    BattleView &m_view;
    BattleSelection m_selection;
    Grasp m_grasp = Grasp::Regiment;
    Gesture m_gesture = Gesture::None;
    int m_bound = 0;
    QPointF m_pressed;
    QPointF m_pointer;
    std::optional<Square> m_cursor;
    BaseId m_hovered;
    std::optional<Option> m_order;
    std::optional<Battle> m_after;
    QStringList m_card;
};

} // namespace scoutmaster
