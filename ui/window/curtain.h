#pragma once

#include "ui/common/document/gamedocument.h"
#include "ui/common/document/gamestore.h"

#include <QWidget>

class QVBoxLayout;

namespace scoutmaster {

/// The window's page between the turns of two people. It shows only what both know, and while it is there no other
/// widget has the game. A battle on their table is briefed and entered from here.
class Curtain : public QWidget
{
    Q_OBJECT
public:
    Curtain(Game game, const GameStore &store);
    ~Curtain() override;

    GameDocument &document() { return m_document; }

signals:
    void lifted();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void addTurn(QVBoxLayout &card);
    void addTable(QVBoxLayout &card);
    void previewBriefing(Side general);

    const GameStore &m_store;
    GameDocument m_document;
};

} // namespace scoutmaster
