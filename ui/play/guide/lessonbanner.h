#pragma once

#include "ui/play/guide/guidedexample.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace scoutmaster {

/// What has just happened in the guided example and what to do next, with buttons that help. It goes when that ends.
class LessonBanner : public QFrame
{
    Q_OBJECT
public:
    LessonBanner(GameDocument &document, Example example);

    GuidedExample &example() { return m_example; }

signals:
    void startPageWanted();

private:
    void showLesson();
    void showTask(const QString &text, bool refusal);

    const GameDocument &m_document;
    GuidedExample m_example;
    QLabel *m_title;
    QLabel *m_count;
    QLabel *m_told;
    QLabel *m_task;
    QPushButton *m_back;
    QPushButton *m_forMe;
    QPushButton *m_next;
    QPushButton *m_fight;
    QPushButton *m_leave;
};

} // namespace scoutmaster
