#pragma once

#include "core/battle/battle.h"
#include "core/campaign/board/scenario.h"
#include "ui/views/field/fieldpainter.h"
#include "ui/views/map/canvas.h"

namespace scoutmaster {

/// A battle's field with its armies, on which ground is drawn and regiments are placed.
class FieldCanvas : public Canvas
{
    Q_OBJECT

public:
    FieldCanvas();

    /// Both armies must have regiments.
    void setBattle(const Scenario &battle);
    /// The ground that a drag draws, or none for moving regiments.
    void setTool(std::optional<ItemKind> kind) { m_tool = kind; }
    QPointF pixelOf(Square square) const;

signals:
    void edited(const scoutmaster::Scenario &battle);

protected:
    void paintGround(QPainter &painter) const override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    /// The nearest that is on the field.
    Square squareAt(QPointF pixel) const;
    Item itemDragged() const;
    Scenario asShown() const;
    void removeGroundAt(Square square);
    void moveRegiment(const Base &grip, Square offset, int eighths);

    Scenario m_scenario;
    std::optional<Battle> m_battle;
    std::optional<FieldPicture> m_field;
    std::optional<ItemKind> m_tool;
    std::optional<Square> m_from;
    Square m_to;
};

} // namespace scoutmaster
