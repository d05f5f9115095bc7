#pragma once

#include "core/forecast/council.h"
#include "ui/common/background.h"
#include "ui/common/document/gamedocument.h"
#include "ui/common/widgets/wrappingbutton.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLabel;

namespace scoutmaster {

/// The council of war. It works on other threads with its own copy of the view, and its figures sharpen as it goes.
/// This is the head of its table, whose rows are the buttons beneath.
class CouncilPanel : public QWidget
{
    Q_OBJECT

public:
    CouncilPanel(GameDocument &document, QWidget *parent);

    /// Those on show.
    const std::vector<Prospect> &prospects() const { return m_shown; }

    /// For the question that is now open. It has no rows yet.
    void startForecast();
    /// Puts this option's figures on its button.
    void addRow(const Option &option, WrappingButton *button);

signals:
    void switched();

private:
    struct Row {
        Option option;
        QPointer<WrappingButton> button;
        QString hint;
    };

    QStringList figuresOf(const Prospect &prospect) const;
    void showRow(const Row &row);
    void convene();
    void showProspects(std::vector<Prospect> prospects);
    void showVerdict();

    GameDocument &m_document;
    QCheckBox *m_switch;
    QLabel *m_verdict;
    std::array<QLabel *, 3> m_headings{};
    std::vector<Row> m_rows;
    QLabel *m_sample;
    QTimer m_convene;
    std::vector<Prospect> m_shown;
    Background m_sitting;
};

} // namespace scoutmaster
