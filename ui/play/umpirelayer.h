#pragma once

#include "ui/common/document/gamedocument.h"
#include "ui/views/map/piecepainter.h"

#include <QWidget>

namespace scoutmaster {

class MapView;

/// Lies over the map in umpire mode, and turns drags into corrections. Panning and zooming pass through to the map.
class UmpireLayer : public QWidget
{
    Q_OBJECT

public:
    UmpireLayer(GameDocument &document, MapView &map);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    bool takeKey(const QKeyEvent &event);
    Correction moveTo(LocationId place) const;
    void pointAt(QPointF pixel);
    void drop();
    void changeMarkers(LocationId place, int by);
    void openDialog(LocationId place);

    GameDocument &m_document;
    MapView &m_map;
    std::optional<Piece> m_held;
    QPointF m_pointer;
    QString m_refusal;
};

} // namespace scoutmaster
