#pragma once

#include "ui/common/document/gamedocument.h"
#include <QWidget>

namespace scoutmaster {

/// Beside the field: how near each army is to breaking, the key, and either the player's pips or an encounter's card
/// and tub.
class BattleMargin : public QWidget
{
    Q_OBJECT

public:
    explicit BattleMargin(const GameDocument &document);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void explain();

    const GameDocument &m_document;
};

} // namespace scoutmaster
