#pragma once

#include "ui/common/document/gamestore.h"
#include "ui/editors/campaign/scenariodocument.h"

#include <QMainWindow>

class QListWidget;
class QStackedWidget;

namespace scoutmaster {

class CampaignPage;
class EventsPage;
class ForcesPage;
class MapPage;
struct Problem;

/// The window in which a campaign is written. It opens on a new hex map.
class ScenarioEditor : public QMainWindow
{
    Q_OBJECT
public:
    explicit ScenarioEditor(GameStore &store, QWidget *parent = nullptr);
    ~ScenarioEditor() override;

    // Each of these asks first if there is unsaved work.
    void newHexMap();
    void newBoxMap();
    void openFile(const QString &path);
    /// A copy of this one, with no file yet.
    void startFrom(const std::shared_ptr<const Scenario> &scenario);

    /// Tells the player if it fails.
    bool saveAs(const QString &path);
    void importPicture(const QString &path);
    ScenarioDocument &document() { return m_document; }

signals:
    void playWanted(std::shared_ptr<const scoutmaster::Scenario> scenario);

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    QWidget *sidebar();
    void addFileMenu();
    void addEditMenus();
    void showDraft(const Scenario &scenario, const QString &path);
    void save(bool askWhere, const std::function<void()> &then = [] {});
    void leaveWork(const std::function<void()> &then);
    void whenFinished(const std::function<void(std::shared_ptr<const Scenario>)> &use);
    void showPage(QWidget *page);
    void takeTool(const QString &name);
    void goTo(const Problem &problem);
    void showTitle();

    GameStore &m_store;
    ScenarioDocument m_document;
    QString m_path;
    QString m_commented; ///< The file that was opened, while it has comments.
    QStackedWidget *m_pages;
    QListWidget *m_steps;
    MapPage *m_map;
    ForcesPage *m_armies;
    ForcesPage *m_hosts;
    EventsPage *m_events;
    CampaignPage *m_campaign;
    bool m_closing = false;
};

} // namespace scoutmaster
