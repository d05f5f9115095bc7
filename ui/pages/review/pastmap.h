#pragma once

#include "core/campaign/board/board.h"
#include "ui/views/map/canvas.h"
#include "ui/views/map/mapsheet.h"

namespace scoutmaster {

/// A board of the chronicle, browned with age. It pans and zooms, and nothing on it can be moved.
class PastMap : public Canvas
{
    Q_OBJECT
public:
    explicit PastMap(std::shared_ptr<const Board> board);

    const Board &board() const { return *m_board; }
    /// Of the same scenario. The camera stays where it is.
    void showBoard(std::shared_ptr<const Board> board);

protected:
    const MapSheet &sheet() const { return m_sheet; }

    void paintGround(QPainter &painter) const override;
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    std::shared_ptr<const Board> m_board;
    MapSheet m_sheet;
    QPointF m_pointer;
};

} // namespace scoutmaster
