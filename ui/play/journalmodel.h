#pragma once

#include "ui/common/document/gamedocument.h"
#include "ui/common/text/catalogue.h"

#include <QAbstractItemModel>

namespace scoutmaster {

/// Entries, each opening to a line for every roll and a link to its table. Sentences are made only when they are shown.
class JournalModel : public QAbstractItemModel
{
    Q_OBJECT
public:
    JournalModel(const GameDocument &document, QObject *parent);

    void setFilter(std::optional<Topic> topic, const QString &words);
    /// The roll whose table this line links to, if it does.
    const RecordedRoll *linkedRoll(const QModelIndex &index) const;

    /// The month of this entry, or of the entry that this line is under.
    int monthOf(const QModelIndex &index) const;
    /// Its place in the whole journal.
    int entryOf(const QModelIndex &index) const;
    /// Whether this is a month's heading, which links to its map.
    bool linksToMap(const QModelIndex &index) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    bool hasChildren(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return 1; }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    struct Line {
        const RecordedRoll *roll;
        bool isLink;
    };

    void catchUp();
    bool passes(const Entry &entry) const;
    std::vector<Line> linesOf(int row) const;
    QVariant entryData(const Entry &entry, int role) const;
    QVariant lineData(Line line, int role) const;

    const GameDocument &m_document;
    Journal m_seen;
    std::vector<int> m_shown;    ///< Positions in m_seen.
    std::vector<bool> m_hasDice; ///< For each of m_shown, since the entries themselves lie all over memory.
    std::optional<Topic> m_topic;
    QString m_words;
};

} // namespace scoutmaster
