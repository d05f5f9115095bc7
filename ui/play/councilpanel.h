#pragma once

#include "core/forecast/council.h"
#include "ui/common/background.h"
#include "ui/common/document/gamedocument.h"

#include <QTimer>
#include <QWidget>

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
    void startForecast();
    void convene();
    void showProspects(std::vector<Prospect> prospects);
    void showVerdict();

    GameDocument &m_document;
    QCheckBox *m_switch;
    QLabel *m_verdict;
    QTreeWidget *m_table;
    QLabel *m_sample;
    QTimer m_convene;
    std::vector<Prospect> m_shown;
    Background m_sitting;
};

} // namespace scoutmaster
