#include "ui/play/intelligencepanel.h"

#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/views/chart/intelligencechart.h"
#include "ui/views/map/fogtips.h"
#include "ui/views/map/wartips.h"

#include <QComboBox>
#include <QEvent>

namespace scoutmaster {

IntelligencePanel::IntelligencePanel(GameDocument &document, QWidget *parent)
    : QWidget(parent),
      m_document(document),
      m_hosts(new QComboBox),
      m_figures(plainLabel()),
      m_chart(new IntelligenceChart)
{
    m_hosts->setAccessibleName(tr("Host"));
    m_hosts->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_figures->setObjectName("figures");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_hosts);
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_figures);
    m_chart->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(m_hosts, &QComboBox::activated, this, &IntelligencePanel::showHost);
    connect(&document, &GameDocument::changed, this, &IntelligencePanel::listHosts);
    listHosts();
}

void IntelligencePanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &IntelligencePanel::showHost, Qt::QueuedConnection);
}

void IntelligencePanel::listHosts()
{
    m_hosts->clear();
    for (const Host &host : m_document.board().hosts)
        m_hosts->addItem(qs(host.general.name));
    const Siege *siege = m_document.siegeInView();
    const bool garrisoned = siege && siege->garrison && !siege->end;
    if (garrisoned)
        m_hosts->addItem(qs(m_document.board().site(siege->centre).name));
    m_hosts->setCurrentIndex(garrisoned && (m_document.asksAboutASiege() || m_document.board().hosts.empty())
                                 ? m_hosts->count() - 1
                                 : m_document.hostInView().value);
    m_hosts->setVisible(m_hosts->count() > 1);
    // A battle's orders need the room.
    setHidden(m_document.view().battle || !m_document.scenario().isCampaign()
              || (m_hosts->count() == 0 && !isApproached(m_document.board())));
    showHost();
}

void IntelligencePanel::showHost()
{
    const Board &board = m_document.board();
    const bool nothing = m_hosts->count() == 0;
    m_chart->setVisible(!nothing);
    setSizePolicy(QSizePolicy::Preferred, nothing ? QSizePolicy::Maximum : QSizePolicy::Preferred);
    if (m_hosts->currentIndex() == countOf(board.hosts)) {
        const Estimate &garrison = *m_document.siegeInView()->garrison;
        m_figures->setText(tr("%1: %2").arg(m_hosts->currentText(), beliefText(*board.rules, garrison.intelligence())));
        m_figures->setToolTip({});
        m_chart->showGarrison(board, garrison);
        return;
    }
    if (nothing) {
        m_figures->setText(isApproached(board)
                               ? approachText(board) + ' '
                                     + tr("That is only rumour: it may come out of any red question mark on the map.")
                               : QString());
        return;
    }
    const Host &host = board.hosts[m_hosts->currentIndex()];
    const HostOnField onField = hostOnField(m_document.view(), m_document.journal());
    const QString name = host.hiding ? tr("%1, out of sight").arg(qs(host.general.name)) : qs(host.general.name);
    m_figures->setText(host.destroyed ? fateText(board, host)
                                      : tr("%1: %2").arg(name, strengthText(board, host, onField)));
    const QStringList tip =
        host.hiding ? QStringList{lastSeenText(board, host), whereaboutsText(board, host)} : upkeepLines(board, host);
    m_figures->setToolTip(host.destroyed ? QString() : plainTip(tip.join('\n')));
    m_chart->showHost(board, host.id, onField);
}

} // namespace scoutmaster
