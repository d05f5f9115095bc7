#pragma once

#include "ui/common/document/gamedocument.h"
#include "ui/play/news.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;
class QTextBrowser;

namespace scoutmaster {

class EntryView;

/// What has happened since the player's last decision: the news or, at a click, all of it with its dice.
class NewsPanel : public QWidget
{
    Q_OBJECT
public:
    explicit NewsPanel(GameDocument &document);

signals:
    void tableWanted(const QString &table, const QString &row);
    /// Empty when the pointer leaves a line.
    void pointedAt(const std::vector<scoutmaster::LocationId> &places);
    void placesWanted(const std::vector<scoutmaster::LocationId> &places);

protected:
    void changeEvent(QEvent *event) override;

private:
    void showLatest();
    void showNews(std::span<const std::shared_ptr<const Entry>> entries);
    std::vector<LocationId> placesOf(const QUrl &link) const;

    GameDocument &m_document;
    std::vector<NewsItem> m_items;
    std::optional<int> m_start; ///< Of what is on show, in the journal.
    std::optional<int> m_march; ///< In which it was put there.
    QStackedWidget *m_pages;
    QTextBrowser *m_news;
    EntryView *m_blows; ///< A battle, and dice that are being typed, are followed in order.
    EntryView *m_workings;
    QPushButton *m_showsDice;
};

} // namespace scoutmaster
