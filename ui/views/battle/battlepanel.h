#pragma once

#include "ui/common/document/gamedocument.h"
#include <QWidget>

class QPushButton;
class QSlider;

namespace scoutmaster {

class BattleView;

/// The battle view and its margin, under a row of buttons for the troops in hand, or afterwards for the replay.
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
    QWidget *orderRow();
    QWidget *replayRow();
    /// Its menu has the options of this verb for the regiment in hand.
    QPushButton *menuButton(const QString &name, const QString &text, Verb verb);
    /// None unless just one is in hand.
    std::optional<int> unitInHand() const;
    std::vector<Option> choicesOf(Verb verb) const;
    std::optional<Option> turnBy(int eighths) const;
    std::optional<Option> orderOf(const QObject *pressed) const;
    void refresh();
    void followGame();

    GameDocument &m_document;
    BattleView *m_view;
    QList<QWidget *> m_grasps;
    QList<QPushButton *> m_buttons;
    QPushButton *m_formation = nullptr;
    QPushButton *m_corps = nullptr;
    QSlider *m_moments = nullptr;
    QWidget *m_orders;
    QWidget *m_replay;
};

} // namespace scoutmaster
