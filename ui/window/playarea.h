#pragma once

#include "ui/parts/gamedocument.h"

#include <QMainWindow>

class QTabWidget;

namespace scoutmaster {

class BattlePanel;
class Canvas;
class MapView;
class PromptPanel;
class SectorView;

/// One game's views and docks. It lives and dies with the game.
class PlayArea : public QMainWindow
{
    Q_OBJECT
public:
    explicit PlayArea(Game game);
    ~PlayArea() override;

    GameDocument &document() { return m_document; }
    QList<QAction *> dockActions() const;
    void zoom(double factor);
    void showWholeMap();
    void previewSummary(int month);
    void previewBriefing();
    void previewReport(int battle);
    void showTable(const QString &table, const QString &row);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    QDockWidget *addDock(const QString &name, const QString &title, QWidget *content, Qt::DockWidgetArea area);
    Canvas &canvasInFront();
    void followPlay();

    GameDocument m_document;
    QTabWidget *m_tabs;
    MapView *m_map;
    SectorView *m_sectors;
    BattlePanel *m_battle;
    PromptPanel *m_prompt;
    QList<QDockWidget *> m_docks;
    bool m_arranged = false;
};

} // namespace scoutmaster
