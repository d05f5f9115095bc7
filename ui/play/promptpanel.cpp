#include "ui/play/promptpanel.h"

#include "ui/common/widgets/controls.h"
#include "ui/play/councilpanel.h"
#include "ui/play/staffpanel.h"

#include <QApplication>
#include <QProgressBar>
#include <QScrollArea>

namespace scoutmaster {

PromptPanel::PromptPanel(GameDocument &document, QWidget *account, QWidget *post)
    : m_document(document),
      m_account(account),
      m_post(post),
      m_scroll(new QScrollArea),
      m_rooms{this, plainLabel(), new QVBoxLayout, new CouncilPanel(document, this), new QVBoxLayout, new QVBoxLayout},
      m_controls(document, m_rooms)
{
    QFont bold = font();
    bold.setBold(true);
    m_rooms.question->setFont(bold);
    m_rooms.question->setObjectName("question");
    auto *controls = new QWidget;
    controls->setLayout(m_rooms.choices);
    m_rooms.choices->setContentsMargins({});
    m_rooms.choices->setSpacing(3);
    m_scroll->setWidget(controls);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setMinimumHeight(1);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 6, 6);
    layout->addWidget(m_account, 1);
    layout->setSpacing(4);
    layout->addWidget(new StaffPanel(document, this));
    if (post)
        layout->addWidget(post);
    layout->addWidget(m_rooms.question);
    layout->addLayout(m_rooms.preface);
    layout->addWidget(m_rooms.council);
    layout->addWidget(m_scroll, 100);
    layout->addLayout(m_rooms.foot);
    setMinimumWidth(narrowest);

    connect(&document, &GameDocument::changed, this, &PromptPanel::showControls);
    connect(m_rooms.council, &CouncilPanel::switched, this, &PromptPanel::showControls);
    connect(&m_controls, &PromptControls::outdated, this, &PromptPanel::showControls);
    connect(&document, &GameDocument::thinkingBegan, this, &PromptPanel::showThinking);
    connect(&document, &GameDocument::selectionChanged, this, [this] {
        if (m_document.asks(PromptKind::Orders))
            showControls();
    });
    showControls();
}

void PromptPanel::pressMainButton()
{
    if (m_document.thinking())
        return;
    if (auto *main = m_main->objectName() == "main" ? static_cast<QPushButton *>(m_main)
                                                    : m_main->findChild<QPushButton *>("main"))
        main->click();
}

void PromptPanel::resizeEvent(QResizeEvent *)
{
    fitControls();
}

void PromptPanel::showEvent(QShowEvent *)
{
    if (m_document.asks(PromptKind::Dice))
        QMetaObject::invokeMethod(this, [this] { m_main->setFocus(); }, Qt::QueuedConnection);
}

void PromptPanel::showThinking(const QString &meanwhile)
{
    m_rooms.question->setText(meanwhile);
    m_rooms.question->show();
    if (m_post)
        m_post->hide();
    else if (!m_document.game().hasCunningGeneral() || m_document.view().battle)
        return;
    auto *busy = new QProgressBar;
    busy->setRange(0, 0);
    busy->setAccessibleName(meanwhile);
    WrappingButton *hurry =
        button("hurry", m_post ? tr("Stop, and leave the game as it was") : tr("Make him decide now"),
               [this] { m_document.hurry(); });
    m_rooms.preface->addWidget(busy);
    m_rooms.preface->addWidget(hurry);
}

void PromptPanel::showControls()
{
    const QWidget *focused = QApplication::focusWidget();
    const bool hadFocus = !focused || (isAncestorOf(focused) && !m_account->isAncestorOf(focused));
    if (hadFocus)
        setFocus();
    clearLayout(m_rooms.choices);
    clearLayout(m_rooms.foot);
    clearLayout(m_rooms.preface);
    m_rooms.council->startForecast();
    const bool waitsForPost = m_document.prompt() && !m_document.game().takesAnswers();
    m_rooms.question->setVisible(!waitsForPost);
    if (m_post)
        m_post->show();
    if (!waitsForPost)
        m_controls.fill();
    m_main = waitsForPost ? m_post : m_controls.mainControl();
    const bool onlyReading = m_document.guided() && !m_document.guide()->wantsAMove();
    m_scroll->setDisabled(onlyReading);
    if (onlyReading)
        m_main->setDisabled(true);
    fitControls();
    if (hadFocus || (m_document.asks(PromptKind::Dice) && !QApplication::activeModalWidget()))
        m_main->setFocus();
}

/// The controls take what height they need, and the account the rest.
void PromptPanel::fitControls()
{
    for (QWidget *control : m_scroll->widget()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        if (!control->testAttribute(Qt::WA_WState_ExplicitShowHide))
            control->show();
    for (WrappingButton *each : m_scroll->widget()->findChildren<WrappingButton *>(Qt::FindDirectChildrenOnly))
        each->setWrapping();
    m_rooms.choices->invalidate();
    m_scroll->setMaximumHeight(std::max(1, m_rooms.choices->hasHeightForWidth()
                                               ? m_rooms.choices->totalHeightForWidth(width() - 8)
                                               : m_rooms.choices->totalSizeHint().height()));
}

} // namespace scoutmaster
