#pragma once

#include "ui/common/document/gamedocument.h"

#include <QWidget>

class QLineEdit;

namespace scoutmaster {

/// The journal, with its filter, its search and a line for the player's notes.
class JournalPanel : public QWidget
{
    Q_OBJECT
public:
    explicit JournalPanel(GameDocument &document);

    /// Writes into the journal a note that has been typed and not yet entered.
    void finishNote();

signals:
    void tableWanted(const QString &table, const QString &row, int entry);
    /// The map as this month left it; -1 is the start.
    void pastMapWanted(int month);
    /// The player has moved to an entry of this month.
    void monthPointedAt(int month);

protected:
    /// Enter here finishes a note or a search, and must not go on to end the turn.
    void keyPressEvent(QKeyEvent *event) override;

private:
    GameDocument &m_document;
    QLineEdit *m_note;
};

} // namespace scoutmaster
