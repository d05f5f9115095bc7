#include "ui/pages/review/pastview.h"

#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/pages/review/pastmap.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace scoutmaster {

PastView::PastView(const GameDocument &document)
    : m_document(document),
      m_map(new PastMap(document.game().chronicle().front())),
      m_date(headingLabel({}, 19)),
      m_slider(new QSlider(Qt::Horizontal)),
      m_earlier(button("earlier", tr("‹ Earlier"), [this] { m_slider->setValue(m_slider->value() - 1); })),
      m_later(button("later", tr("Later ›"), [this] { m_slider->setValue(m_slider->value() + 1); }))
{
    m_date->setObjectName("past-date");
    m_date->setWordWrap(false);
    m_date->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_slider->setAccessibleName(tr("Month"));
    m_slider->setPageStep(1);
    m_slider->setTickPosition(QSlider::TicksBelow);
    setFocusProxy(m_slider);

    auto *bar = new QFrame;
    bar->setObjectName("past-bar");
    bar->setStyleSheet(QString("#past-bar { background: #6b4a25 } QLabel { color: %1 }").arg(ink::cream.name()));
    auto *controls = new QHBoxLayout(bar);
    controls->setContentsMargins(10, 4, 6, 4);
    controls->addWidget(m_date, 3);
    controls->addWidget(m_earlier);
    controls->addWidget(m_slider, 2);
    controls->addWidget(m_later);
    controls->addWidget(button("present", tr("Back to the present"), [this] { emit presentWanted(); }));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(m_map, 1);

    connect(m_slider, &QSlider::valueChanged, this, &PastView::showStep);
    connect(&document, &GameDocument::changed, this, [this] {
        if (isVisible())
            readChronicle();
    });
}

void PastView::showMonth(int month)
{
    readChronicle();
    m_slider->setValue(month + 1);
}

void PastView::showEvent(QShowEvent *)
{
    readChronicle();
}

void PastView::readChronicle()
{
    m_boards = boardsOf(m_document.game());
    m_slider->setMaximum(countOf(m_boards) - 1);
    showStep();
}

void PastView::showStep()
{
    const int step = m_slider->value();
    const Board &board = *m_boards[step];
    const QString month = monthName(*board.scenario, board.month);
    m_date->setText(step == 0                          ? tr("The past: as the campaign began")
                    : board.month < board.monthsPlayed ? tr("The past: the end of %1").arg(month)
                                                       : tr("%1, so far").arg(month));
    m_map->showBoard(m_boards[step]);
    // A button that goes grey would hand the focus to whatever came next.
    if ((step == 0 && m_earlier->hasFocus()) || (step == m_slider->maximum() && m_later->hasFocus()))
        m_slider->setFocus();
    m_earlier->setEnabled(step > 0);
    m_later->setEnabled(step < m_slider->maximum());
}

} // namespace scoutmaster
