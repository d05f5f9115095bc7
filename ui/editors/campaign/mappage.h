#pragma once

#include "ui/editors/campaign/editorview.h"
#include "ui/editors/campaign/inspector.h"
#include "ui/editors/campaign/picturepanel.h"

#include <QActionGroup>
#include <QLabel>
#include <QStackedWidget>
#include <QToolBar>

namespace scoutmaster {

/// The map with its tools, a line on how to use the one in hand, and a panel beside it.
class MapPage : public QWidget
{
    Q_OBJECT
public:
    MapPage(ScenarioDocument &document, const GameStore &store);

    void takeTool(const QString &name);
    void showPlace(LocationId place);
    EditorView &view() const { return *m_view; }
    Inspector &inspector() const { return *m_inspector; }
    PicturePanel &picturePanel() const { return *m_picturePanel; }

private:
    enum class MapKinds { Both, Hexes, Boxes };
    struct Slot {
        std::unique_ptr<Tool> tool;
        QAction *action = nullptr;
        QWidget *panel = nullptr;
        MapKinds mapKinds = MapKinds::Both;
    };

    void addTools(const GameStore &store);
    void addTool(const QString &name, const QString &title, std::unique_ptr<Tool> tool,
                 MapKinds mapKinds = MapKinds::Both, QWidget *panel = nullptr);
    QWidget *terrainPanel(TerrainTool &tool);
    void refresh();

    ScenarioDocument &m_document;
    QToolBar *m_bar;
    QActionGroup *m_actions;
    QLabel *m_hint;
    EditorView *m_view;
    QStackedWidget *m_panels;
    Inspector *m_inspector;
    PicturePanel *m_picturePanel = nullptr;
    std::vector<Slot> m_slots;
    std::size_t m_inHand = 0;
};

} // namespace scoutmaster
