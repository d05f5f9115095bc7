#include "ui/play/guide/lessonbanner.h"

#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace scoutmaster {

LessonBanner::LessonBanner(GameDocument &document, Example example)
    : m_document(document),
      m_example(document, example),
      m_title(headingLabel({}, 21)),
      m_count(plainLabel()),
      m_told(plainLabel()),
      m_task(plainLabel()),
      m_back(button("lesson-back", tr("Back"), [this] { m_example.back(); })),
      m_forMe(button("lesson-for-me", tr("Do it for me"), [this] { m_example.next(); })),
      m_next(mainButton("lesson-next", tr("Next"), [this] { m_example.next(); })),
      m_fight(mainButton("lesson-fight", tr("Play on"), [this] { m_example.setFree(); })),
      m_leave(button("lesson-leave", tr("Start page"), [this] { emit startPageWanted(); }))
{
    setObjectName("lesson");
    setAccessibleName(tr("Lesson"));
    setStyleSheet(QString("#lesson { background: %1; border: 2px solid %2; border-radius: 5px; margin: 0 2px 4px 4px }"
                          "QLabel { color: %3 }")
                      .arg(ink::cream.name(), ink::gold.name(), ink::dark.name()));
    // Room for the longest lesson, so that the field does not jump.
    setMinimumHeight(128);
    m_title->setWordWrap(false);
    m_count->setWordWrap(false);
    m_count->setFont(periodFont(15, false, true));
    m_told->setObjectName("lesson-told");
    m_told->setAlignment(Qt::AlignTop);
    m_task->setObjectName("lesson-task");

    auto *top = new QHBoxLayout;
    top->addWidget(m_title);
    top->addSpacing(8);
    top->addWidget(m_count, 1);
    for (QPushButton *each : {m_leave, m_back, m_forMe, m_next, m_fight}) {
        each->setFixedHeight(30);
        each->setMinimumWidth(each == m_forMe || each == m_next ? 110 : 0);
        top->addWidget(each);
    }
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 5, 8, 5);
    layout->setSpacing(3);
    layout->addLayout(top);
    layout->addWidget(m_told, 1);
    layout->addWidget(m_task);

    connect(&m_example, &GuidedExample::lessonChanged, this, &LessonBanner::showLesson);
    connect(&m_example, &GuidedExample::refused, this, [this](const QString &objection) { showTask(objection, true); });
    connect(&m_example, &GuidedExample::ended, this, &QWidget::hide);
    showLesson();
}

void LessonBanner::showLesson()
{
    const Lesson &lesson = m_example.lesson();
    m_title->setText(lesson.title);
    m_count->setText(tr("Lesson %1 of %2").arg(number(m_example.position() + 1), number(m_example.length())));
    m_told->setText(withFigures(lesson.told, m_document.game()));
    showTask(m_example.task(), false);
    m_back->setEnabled(m_example.position() > 0);

    QPushButton *onward = lesson.move ? m_forMe : m_example.atEnd() ? m_fight : m_next;
    const bool hadFocus = m_forMe->hasFocus() || m_next->hasFocus() || m_fight->hasFocus();
    for (QPushButton *each : {m_forMe, m_next, m_fight})
        each->setVisible(each == onward);
    if (hadFocus || !lesson.move)
        onward->setFocus();
}

void LessonBanner::showTask(const QString &text, bool refusal)
{
    m_task->setText(text);
    m_task->setStyleSheet(QString("font-weight: bold; padding: 3px 6px; border-radius: 3px; color: %1; background: %2")
                              .arg(refusal ? "#6e1c15" : ink::own.name(), refusal ? "#f6d9a8" : "#e4e6e0"));
}

} // namespace scoutmaster
