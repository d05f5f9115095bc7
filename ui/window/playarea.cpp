#include "ui/window/playarea.h"

#include "ui/common/tables/tabledialog.h"
#include "ui/common/text/landnames.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/pages/diary/diary.h"
#include "ui/pages/diary/diarydialog.h"
#include "ui/pages/diary/peoplepage.h"
#include "ui/pages/print/battlereport.h"
#include "ui/pages/print/briefing.h"
#include "ui/pages/print/printdialog.h"
#include "ui/pages/print/summary.h"
#include "ui/pages/review/pastmap.h"
#include "ui/pages/review/pastview.h"
#include "ui/pages/review/reviewpage.h"
#include "ui/pages/review/reviewview.h"
#include "ui/play/briefingbanner.h"
#include "ui/play/forcepanel.h"
#include "ui/play/guide/lessonbanner.h"
#include "ui/play/intelligencepanel.h"
#include "ui/play/journalpanel.h"
#include "ui/play/newspanel.h"
#include "ui/play/phasebar.h"
#include "ui/play/promptpanel.h"
#include "ui/play/umpirelayer.h"
#include "ui/post/ordersform.h"
#include "ui/post/postpanel.h"
#include "ui/post/routelayer.h"
#include "ui/views/battle/battlepanel.h"
#include "ui/views/battle/battleview.h"
#include "ui/views/field/sectorview.h"
#include "ui/views/map/mapview.h"
#include "ui/views/siege/siegeview.h"
#include "ui/views/tabletop/profiledialog.h"

#include <QApplication>
#include <QKeyEvent>
#include <QSettings>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace scoutmaster {

PlayArea::PlayArea(Game game, const GameStore &store)
    : m_store(store),
      m_document(std::move(game)),
      m_orders(m_document.game().preferences().seats.keepSecrets() ? new OrdersDraft(m_document, &m_document)
                                                                   : nullptr),
      m_columns(new QSplitter),
      m_tabs(new QTabWidget),
      m_map(new MapView(m_document)),
      m_sectors(new SectorView(m_document)),
      m_battle(new BattlePanel(m_document)),
      m_siege(new SiegeView(m_document)),
      m_journal(new JournalPanel(m_document)),
      m_prompt(new PromptPanel(m_document, makeAccount(),
                               m_document.game().post() ? new PostPanel(*m_orders, store) : nullptr))
{
    dressMap();
    m_tabs->setObjectName("views");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_map, tr("Map"));
    m_tabs->addTab(m_sectors, tr("Field"));
    m_tabs->addTab(m_battle, tr("Battle"));
    m_tabs->addTab(m_siege, tr("Siege"));
    m_tabs->setTabVisible(0, m_document.scenario().isCampaign());
    auto *centre = new QWidget;
    auto *layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new PhaseBar(m_document));
    layout->addWidget(m_tabs, 1);
    m_columns->addWidget(centre);
    m_columns->addWidget(m_prompt);
    m_columns->setChildrenCollapsible(false);
    m_columns->setHandleWidth(4);
    m_columns->setStretchFactor(0, 1);
    auto *whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(m_columns);
    setFocusProxy(m_prompt);

    if (m_document.scenario().isCampaign()) {
        m_tabs->addTab(m_past = new PastView(m_document), tr("Past"));
        m_tabs->addTab(m_review = new ReviewView(m_document), tr("Review"));
        connect(m_past, &PastView::presentWanted, this, [this] {
            m_tabs->setCurrentWidget(m_map);
            if (m_document.prompt())
                followPlay();
        });
        connect(m_review, &ReviewView::sealedDiceWanted, this, &PlayArea::previewSealedDice);
        connect(m_journal, &JournalPanel::monthPointedAt, m_past, &PastView::showMonth);
        connect(m_journal, &JournalPanel::pastMapWanted, this, [this](int month) {
            m_past->showMonth(month);
            m_tabs->setCurrentWidget(m_past);
            m_past->setFocus();
        });
    }
    if (m_document.game().post())
        new RouteLayer(*m_orders, *m_map);
    new UmpireLayer(m_document, *m_map);
    connect(m_map, &MapView::hostHalted, this, [this] {
        if (m_tabs->currentWidget() == m_map)
            followPlay();
    });
    connect(&m_document, &GameDocument::umpiringChanged, this, &PlayArea::followPlay);
    connect(m_journal, &JournalPanel::tableWanted, this, &PlayArea::showTable);
    connect(m_prompt->controls(), &PromptControls::summaryWanted, this,
            [this] { previewSummary(m_document.board().month); });
    connect(m_prompt->controls(), &PromptControls::profileWanted, this,
            [this] { (new ProfileDialog(m_store, this))->open(); });
    connect(m_prompt->controls(), &PromptControls::readingWanted, this, &PlayArea::openDiary);
    connect(m_prompt->controls(), &PromptControls::diaryWanted, this, &PlayArea::previewDiary);
    connect(m_prompt->controls(), &PromptControls::briefingWanted, this, &PlayArea::previewBriefing);
    connect(m_prompt->controls(), &PromptControls::reportWanted, this,
            [this] { previewReport(countOf(m_document.board().battles) - 1); });
    connect(&m_document, &GameDocument::changed, this, &PlayArea::followPlay);
    followPlay();
}

PlayArea::~PlayArea()
{
    // The widgets refer to the document, so they must go before it.
    m_document.disconnect();
    delete m_columns;
}

QWidget *PlayArea::makeAccount()
{
    auto *news = new NewsPanel(m_document);
    connect(news, &NewsPanel::tableWanted, this, &PlayArea::showLatestTable);
    connect(news, &NewsPanel::pointedAt, m_map, &MapView::ring);
    connect(news, &NewsPanel::placesWanted, this, [this](const std::vector<LocationId> &places) {
        m_tabs->setCurrentWidget(m_map);
        m_map->setFocus();
        m_map->goTo(places);
    });
    auto *front = new QWidget;
    auto *layout = new QVBoxLayout(front);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    if (m_document.scenario().isCampaign())
        layout->addWidget(m_briefing = new BriefingBanner(m_document, front), 12);
    layout->addWidget(news, 3);
    layout->addWidget(new IntelligencePanel(m_document, front), 2);

    auto *account = new QTabWidget;
    account->setObjectName("account");
    account->setDocumentMode(true);
    account->addTab(front, tr("News"));
    account->addTab(m_journal, tr("Journal"));
    account->addTab(new ForcePanel(m_document), tr("Regiments"));
    account->setTabVisible(2, m_document.scenario().isCampaign());
    if (m_orders) {
        const int tab = account->addTab(new OrdersForm(*m_orders), tr("Orders"));
        const auto offer = [this, account, tab] {
            // What has just happened comes first.
            if (!m_orders->isOpen() && account->currentIndex() == tab)
                account->setCurrentIndex(0);
            account->setTabVisible(tab, m_orders->isOpen());
        };
        offer();
        connect(m_orders, &OrdersDraft::changed, account, offer);
        connect(m_orders, &OrdersDraft::drawn, account, [account, tab] { account->setCurrentIndex(tab); });
    }
    return account;
}

void PlayArea::beginLessons(Example example)
{
    auto *banner = new LessonBanner(m_document, example);
    m_lessons = &banner->example();
    static_cast<QVBoxLayout *>(m_columns->widget(0)->layout())->insertWidget(1, banner);
    // After the banner has gone, and handed the focus to whatever came next.
    connect(m_lessons, &GuidedExample::ended, m_prompt, &PromptPanel::focusMainButton);
    connect(banner, &LessonBanner::startPageWanted, this, &PlayArea::startPageWanted);
    // The panels were made before there was a guide.
    emit m_document.changed();
}

void PlayArea::dressMap()
{
    const QSettings settings;
    const bool numbers = settings.value("window/hex-numbers").toBool();
    m_map->dress(settings.value("window/map-key").toBool(), numbers, settings.value("window/animate", true).toBool());
    if (numbers != hexesAreNumbered()) {
        numberHexes(numbers);
        // Every text that names a place is written again.
        emit m_document.changed();
        update();
    }
}

void PlayArea::zoom(double factor)
{
    Canvas &canvas = canvasInFront();
    canvas.zoom(factor, canvas.rect().center());
}

void PlayArea::showCampaignBriefing()
{
    findChild<QTabWidget *>("account")->setCurrentIndex(0);
    m_briefing->show();
}

void PlayArea::showWholeMap()
{
    canvasInFront().showWhole();
}

bool PlayArea::looksBack() const
{
    return m_tabs->currentWidget() == m_past || m_tabs->currentWidget() == m_review;
}

Canvas &PlayArea::canvasInFront()
{
    if (m_tabs->currentWidget() == m_past)
        return m_past->map();
    if (m_tabs->currentWidget() == m_battle || !m_document.scenario().isCampaign())
        return m_battle->view();
    m_tabs->setCurrentWidget(m_map);
    return *m_map;
}

void PlayArea::previewReport(int battle)
{
    const auto maker = [game = m_document.game().snapshot(), battle](const PrintOptions &options) {
        return battleReportPage(game, battle, options);
    };
    (new PrintDialog(m_store, maker, PrintDialog::Extras::None, this))->open();
}

void PlayArea::previewSummary(int month)
{
    const auto maker = [game = m_document.game().snapshot(), month](const PrintOptions &options) {
        return summaryPage(game, month, options);
    };
    (new PrintDialog(m_store, maker, PrintDialog::Extras::Dice, this))->open();
}

void PlayArea::previewReview()
{
    const auto maker = [game = m_document.game().snapshot(),
                        months = m_review->monthsThatTurned()](const PrintOptions &options) {
        OpenReview review = openReviewOf(game);
        review.turningMonths = months;
        Page page(scenarioName(*review.board().scenario), options);
        addWholeReview(page, review);
        return page;
    };
    (new PrintDialog(m_store, maker, PrintDialog::Extras::None, this))->open();
}

void PlayArea::previewSealedDice()
{
    const auto maker = [sealed = m_document.openSealedDice(),
                        scenario = m_document.board().scenario](const PrintOptions &options) {
        Page page(Text::tr("The sealed dice"), options);
        addSealedDice(page, *scenario, sealed);
        return page;
    };
    (new PrintDialog(m_store, maker, PrintDialog::Extras::None, this))->open();
}

void PlayArea::previewDiary()
{
    const auto maker = [game = m_document.game().snapshot()](const PrintOptions &options) {
        return diaryPage(game, options);
    };
    QWidget *front = QApplication::activeModalWidget();
    (new PrintDialog(m_store, maker, PrintDialog::Extras::Dice, front ? front : this))->open();
}

void PlayArea::openDiary()
{
    auto *dialog = new DiaryDialog(m_document, m_store, this);
    connect(dialog, &DiaryDialog::printWanted, this, &PlayArea::previewDiary);
    dialog->open();
}

void PlayArea::previewPeople()
{
    const auto maker = [game = m_document.game().snapshot()](const PrintOptions &options) {
        Page page(Text::tr("Officers and regiments"), options);
        addPeople(page, game);
        return page;
    };
    (new PrintDialog(m_store, maker, PrintDialog::Extras::None, this))->open();
}

void PlayArea::previewBriefing()
{
    const auto maker = [game = m_document.game().snapshot()](const PrintOptions &options) {
        return briefingPage(game, game.viewer(), options);
    };
    (new PrintDialog(m_store, maker, PrintDialog::Extras::Scale, this))->open();
}

void PlayArea::showTable(const QString &table, const QString &row, int entry)
{
    if (const auto id = named<TableId>(table.toStdString())) {
        QWidget *front = QApplication::activeModalWidget();
        (new TableDialog(m_document.game().rulesAt(entry)[*id], row.toStdString(), front ? front : this))->open();
    }
}

void PlayArea::showLatestTable(const QString &table, const QString &row)
{
    showTable(table, row, countOf(m_document.journal()) - 1);
}

void PlayArea::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        m_map->skip();
    // Enter must not make a move that he cannot see.
    if (looksBack() && m_document.prompt() && (isEnter(*event) || event->key() == Qt::Key_Escape))
        followPlay();
    else if (isEnter(*event))
        m_prompt->pressMainButton();
    else
        event->ignore();
}

void PlayArea::showEvent(QShowEvent *)
{
    followPlay();
    if (std::exchange(m_arranged, true))
        return;
    const int column = std::max(PromptPanel::narrowest, window()->width() / 5);
    m_columns->setSizes({window()->width() - column - m_columns->handleWidth(), column});
}

void PlayArea::followPlay()
{
    const Host *host = m_document.board().host(m_document.hostInView());
    const bool inContact = host && host->contact;
    const Prompt *prompt = m_document.prompt();
    m_tabs->setTabEnabled(m_tabs->indexOf(m_sectors), inContact);
    m_tabs->setTabToolTip(m_tabs->indexOf(m_sectors),
                          inContact ? QString() : tr("There is a field only while an army is in contact."));
    m_tabs->setTabEnabled(m_tabs->indexOf(m_battle), m_document.battleInView());
    m_tabs->setTabVisible(m_tabs->indexOf(m_siege), m_document.siegeInView());
    const bool campaign = m_document.scenario().isCampaign();
    // The field waits until his march has been seen. The question does not.
    if (m_map->showsAHostMarching() && m_tabs->currentWidget() == m_map)
        return;
    if (campaign && !prompt)
        m_tabs->setCurrentWidget(m_review);
    else if (m_document.asksAboutASiege() && !m_document.umpiring())
        m_tabs->setCurrentWidget(m_siege);

    else if (m_document.battleInView()
             && (m_document.view().battle || m_document.asks(PromptKind::BattleOver) || !prompt))
        m_tabs->setCurrentWidget(m_battle);
    else if (!campaign
             || (inContact && prompt && prompt->host == host->id
                 && !(m_document.umpiring() && m_document.game().mayCorrect())))
        m_tabs->setCurrentWidget(m_sectors);
    else if (!m_document.asks(PromptKind::Dice) || looksBack())
        m_tabs->setCurrentWidget(m_map);
    const bool writing = m_journal->isAncestorOf(QApplication::focusWidget());
    if (!writing && !QApplication::activeModalWidget() && prompt
        && (prompt->kind == PromptKind::Orders || prompt->kind == PromptKind::PlaceItem
            || prompt->kind == PromptKind::PlaceMarker || prompt->kind == PromptKind::CentreSearch
            || prompt->kind == PromptKind::Screen || prompt->kind == PromptKind::FallBack
            || prompt->kind == PromptKind::Deploy || prompt->kind == PromptKind::BattleOrders))
        m_tabs->currentWidget()->setFocus();
}

} // namespace scoutmaster
