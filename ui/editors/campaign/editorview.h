#pragma once

#include "ui/editors/campaign/drawingtools.h"
#include "ui/views/map/canvas.h"

namespace scoutmaster {

/// The map being edited. It hands the left button to a tool, rubs out with the right, and pans with the middle.
class EditorView : public Canvas
{
    Q_OBJECT
public:
    explicit EditorView(ScenarioDocument &document);

    void setTool(Tool &tool);
    /// After the tool has changed what it shows.
    void refresh();
    QPointF pixelOf(LocationId place) const { return camera().toScreen(m_document.map()[place].position); }

protected:
    void paintGround(QPainter &painter) const override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    struct Gesture {
        Qt::MouseButton button = Qt::NoButton;
        Tool *tool = nullptr;
        QPointF last;
        bool pans = false;
        bool moved = false;
    };

    void press(Qt::MouseButton button, QPointF pixel);
    void move(QPointF pixel);
    void release();
    void stepPointer(QPointF direction, bool dragging);
    void paintEntries(QPainter &painter) const;
    void paintSelection(QPainter &painter) const;

    ScenarioDocument &m_document;
    Tool *m_tool = nullptr;
    std::optional<RubTool> m_rubber;
    std::optional<Gesture> m_gesture;
    std::optional<QPointF> m_pointer;
    bool m_byKeyboard = false;
    bool m_editing = false; ///< While a tool is at work, as against Undo or a form.
};

} // namespace scoutmaster
