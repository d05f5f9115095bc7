#pragma once

#include "core/forecast/council.h"
#include "ui/common/document/gamedocument.h"

#include <QTimer>
#include <QWidget>
#include <mutex>
#include <thread>

class QCheckBox;
class QLabel;
class QTreeWidget;

namespace scoutmaster {

/// The council of war. It works on other threads with its own copy of the view, and its figures sharpen as it goes.
class CouncilPanel : public QWidget
{
    Q_OBJECT

public:
    CouncilPanel(GameDocument &document, QWidget *parent);

    /// Those on show.
    const std::vector<Prospect> &prospects() const { return m_shown; }

private:
    /// One sitting. A sitting that is no longer wanted is told to stop, and is not waited for.
    struct Sitting {
        std::mutex reading;
        std::vector<Prospect> prospects;
        bool over = false;
        std::jthread worker;
    };

    void startForecast();
    void convene();
    void showProgress();
    void showProspects();
    void showVerdict();

    GameDocument &m_document;
    QCheckBox *m_switch;
    QLabel *m_verdict;
    QTreeWidget *m_table;
    QLabel *m_sample;
    QTimer m_convene;
    QTimer m_refresh;
    std::vector<Prospect> m_shown;
    std::vector<std::unique_ptr<Sitting>> m_sittings;
};

} // namespace scoutmaster
