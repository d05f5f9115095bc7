#pragma once

#include "ui/common/document/gamedocument.h"
#include "ui/views/field/fieldpainter.h"

#include <QWidget>

namespace scoutmaster {

/// The nine sectors and the range. The player drags new items into place here, and picks those to remove.
class SectorView : public QWidget
{
    Q_OBJECT
public:
    explicit SectorView(GameDocument &document);

    /// One square to the unit.
    Camera camera() const;
    /// The middle of the new item that waits to be dragged.
    QPointF pixelOfNewItem() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// All that the picture of the ground depends on.
    struct Scene {
        bool operator==(const Scene &) const = default;

        int width = 0;
        bool roads = false;
        std::vector<Item> items;
    };

    void renewPicture(const Host &facing);
    const Host *host() const;
    ItemKind newKind() const { return m_document.prompt()->item; }
    QRectF boxOfOption(const Option &option) const;
    /// The legal place that puts the new item's middle nearest to this point.
    std::optional<Square> placeNear(QPointF square) const;
    void paintRange(QPainter &painter, const Host &facing) const;
    void paintTries(QPainter &painter) const;
    void paintChoices(QPainter &painter) const;

    GameDocument &m_document;
    std::optional<Square> m_place;
    bool m_pressed = false;
    Scene m_scene;
    std::optional<FieldPicture> m_field;
    QPixmap m_picture;
};

} // namespace scoutmaster
