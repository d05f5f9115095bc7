#pragma once

#include "core/session/review.h"
#include "ui/common/document/gamedocument.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSlider;

namespace scoutmaster {

class PastMap;

/// The map as each month left it, under a bar that says which month and steps through them.
class PastView : public QWidget
{
    Q_OBJECT
public:
    explicit PastView(const GameDocument &document);

    /// As that month ended, or as it stands if it has not. -1 is the start.
    void showMonth(int month);
    PastMap &map() const { return *m_map; }

signals:
    void presentWanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void readChronicle();
    void showStep();

    const GameDocument &m_document;
    Boards m_boards;
    PastMap *m_map;
    QLabel *m_date;
    QSlider *m_slider;
    QPushButton *m_earlier;
    QPushButton *m_later;
};

} // namespace scoutmaster
