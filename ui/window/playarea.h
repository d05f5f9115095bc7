#pragma once

#include "ui/common/document/gamedocument.h"
#include "ui/common/document/gamestore.h"

#include "ui/play/guide/lessons.h"
#include <QWidget>

class QSplitter;
class QTabWidget;

namespace scoutmaster {

class BattlePanel;
class Canvas;
class GuidedExample;
class JournalPanel;
class MapView;
class OrdersDraft;
class PastView;
class PromptPanel;
class ReviewView;
class SectorView;

/// One game's views, and the column beside them. It lives and dies with the game.
class PlayArea : public QWidget
{
    Q_OBJECT
public:
    PlayArea(Game game, const GameStore &store);
    ~PlayArea() override;

    GameDocument &document() { return m_document; }
    /// Puts the lessons above a game that is exampleGame().
    void beginLessons(Example example);
    /// nullptr unless the lessons are going on.
    GuidedExample *lessons() const { return m_document.guided() ? m_lessons : nullptr; }
    /// Shows or hides the key and the numbers, as the settings have them.
    void dressMap();
    void zoom(double factor);
    void showWholeMap();
    void showCampaignBriefing();
    void previewSummary(int month);
    void previewReview();
    void previewSealedDice();
    void previewDiary();
    void openDiary();
    void previewPeople();
    void previewBriefing();
    void previewReport(int battle);
    /// As it stood when this entry of the journal was written.
    void showTable(const QString &table, const QString &row, int entry);

signals:
    void startPageWanted();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeAccount();
    void showLatestTable(const QString &table, const QString &row);
    Canvas &canvasInFront();
    bool looksBack() const;
    void followPlay();

    const GameStore &m_store;
    GameDocument m_document;
    OrdersDraft *m_orders; ///< nullptr unless two people play, or one by post.
    QSplitter *m_columns;
    QTabWidget *m_tabs;
    MapView *m_map;
    SectorView *m_sectors;
    BattlePanel *m_battle;
    QWidget *m_siege;
    PastView *m_past = nullptr;     ///< A battle without a campaign has no past,
    ReviewView *m_review = nullptr; ///< and no review.
    QWidget *m_briefing = nullptr;
    JournalPanel *m_journal;
    PromptPanel *m_prompt;
    GuidedExample *m_lessons = nullptr;
    bool m_arranged = false;
};

} // namespace scoutmaster
