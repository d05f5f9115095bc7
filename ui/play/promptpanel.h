#pragma once

#include "ui/play/promptcontrols.h"

#include <QWidget>

class QScrollArea;

namespace scoutmaster {

/// Beneath the account of what has happened, what the player can do, and the one obvious button to go on.
class PromptPanel : public QWidget
{
    Q_OBJECT
public:
    static constexpr int narrowest = 340;

    /// In a game by post, `post` comes above the question, and takes its place while none is to be answered.
    PromptPanel(GameDocument &document, QWidget *account, QWidget *post = nullptr);

    const PromptControls *controls() const { return &m_controls; }
    void pressMainButton();
    void focusMainButton() { m_main->setFocus(); }

protected:
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void showThinking(const QString &meanwhile);
    void showControls();
    void fitControls();

    GameDocument &m_document;
    QWidget *m_account;
    QWidget *m_post;
    QScrollArea *m_scroll;
    PromptControls::Rooms m_rooms;
    PromptControls m_controls;
    QWidget *m_main = nullptr;
};

} // namespace scoutmaster
