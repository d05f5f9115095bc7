#pragma once

#include "core/base/umpire/entry.h"
#include "core/campaign/board/scenario.h"

#include <QTextBrowser>

namespace scoutmaster {

/// Journal entries with their dice drawn. Skirmishes, searches, assaults and the meeting are all shown in this.
class EntryView : public QTextBrowser
{
    Q_OBJECT
public:
    /// Brief puts the dice after the sentence, unless they are few; full gives each roll its working and table.
    enum class Detail { Brief, Full };

    explicit EntryView(Detail detail);

    /// `inHand` are rolls that no entry has told yet. Outside a game there is no scenario.
    void showEntries(const Scenario *scenario, std::span<const std::shared_ptr<const Entry>> entries,
                     const std::vector<RecordedRoll> &inHand = {});
    void showEntries(const Scenario &scenario, std::span<const std::shared_ptr<const Entry>> entries,
                     const std::vector<RecordedRoll> &inHand = {})
    {
        showEntries(&scenario, entries, inHand);
    }

signals:
    void tableWanted(const QString &table, const QString &row);

private:
    QString picture(const RecordedRoll &roll, int side, const Scenario *scenario);
    QString workings(const std::vector<RecordedRoll> &rolls, const Scenario *scenario);

    Detail m_detail;
    int m_pictures = 0;
    bool m_showsEnd = false;
};

} // namespace scoutmaster
