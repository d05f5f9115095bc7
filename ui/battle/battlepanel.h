#pragma once

#include "ui/parts/gamedocument.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace scoutmaster {

class BattleView;

/// The battle view, under a row of buttons for the troops in hand.
class BattlePanel : public QWidget
{
    Q_OBJECT
public:
    explicit BattlePanel(GameDocument &document);

    BattleView &view() const { return *m_view; }

protected:
    /// Pointing at a turn's button previews the turn.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    std::optional<Option> orderOf(const QObject *pressed) const;
    void refresh();

    GameDocument &m_document;
    BattleView *m_view;
    QWidget *m_orders;
    QList<QPushButton *> m_buttons;
    QPushButton *m_skip;
};

} // namespace scoutmaster
