#include "ui/window/mainwindow.h"

#include "core/storage/rulesfile.h"
#include "ui/atlas/atlasdialog.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/filechooser.h"
#include "ui/editors/battle/battlesetupdialog.h"
#include "ui/editors/campaign/scenarioeditor.h"
#include "ui/editors/rules/playersrules.h"
#include "ui/play/guide/guidedexample.h"
#include "ui/play/journalpanel.h"
#include "ui/window/countrydialog.h"
#include "ui/window/playarea.h"
#include "ui/window/startpage.h"

#include <QCloseEvent>
#include <QFileInfo>

#include "core/storage/periodfile.h"
#include "ui/common/text/language.h"
#include "ui/editors/campaign/ownscenarios.h"
#include "ui/post/ordersdraft.h"
#include "ui/window/chapterchoice.h"
#include "ui/window/historydialog.h"
#include "ui/window/seatchoice.h"
#include <QProgressDialog>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>

namespace scoutmaster {

MainWindow::MainWindow(GameStore &store) : m_store(store), m_layout(new QVBoxLayout), m_saveFailure(plainLabel())
{
    const QSettings settings;
    applyTheme(settings.value("window/dark", desktopTheme() == Theme::Dark).toBool() ? Theme::Dark : Theme::Light);
    setWindowIcon(artPixmap("icon", {128, 128}));
    m_saveFailure->setObjectName("save-failure");
    m_saveFailure->setStyleSheet("background: #a3291f; color: white; font-weight: bold; padding: 6px");
    m_saveFailure->hide();
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    m_layout->addWidget(m_saveFailure);
    setAcceptDrops(true);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(m_layout);
    connect(&store, &GameStore::saved, this, &MainWindow::showSaveState);
    connect(
        &store, &GameStore::notice, this, [this](const QString &text) { showMessage(this, "Scoutmaster", text); },
        Qt::QueuedConnection);

    addFileMenu();
    addEditMenu();
    addGameMenu();
    addViewMenu();
    addToolsMenu();
    addHelpMenu();
    setWindowTitle("Scoutmaster");
    refreshCommands();
    if (restoreGeometry(settings.value("window/geometry").toByteArray()))
        return;
    resize(screen()->availableSize().boundedTo({1600, 1000}));
    // On a small screen the title bar would push the bottom of the window off it.
    if (height() == screen()->availableSize().height())
        setWindowState(Qt::WindowMaximized);
}

void MainWindow::openGame(const QString &path)
{
    try {
        if (m_store.holdsOrders(path))
            openOrders(path);
        else
            play(m_store.open(path));
    } catch (const FileError &error) {
        if (!m_page)
            showStartPage();
        showMessage(this, tr("The game cannot be opened"), error.what());
    }
}

void MainWindow::beginGame(const QString &scenario, std::uint64_t seed, Seats seats)
{
    try {
        const auto found = m_store.scenario(scenario);
        if (QFileInfo(scenario).isFile())
            rememberScenario(scenario, qs(found->name));
        begin(found, seed, seats);
    } catch (const FileError &error) {
        showMessage(this, tr("The scenario cannot be read"), error.what());
    }
}

void MainWindow::begin(const std::shared_ptr<const Scenario> &scenario, std::uint64_t seed, Seats seats)
{
    try {
        const QSettings settings;
        Preferences preferences{
            named<TypedDice>(settings.value("play/typedDice").toString().toStdString()).value_or(TypedDice::None),
            settings.value("play/placesMarkers").toBool(), settings.value("play/drawsCards").toBool(),
            settings.value("play/cunning").toBool() ? Generalship::Cunning : Generalship::Plain};
        if (scenario->isCampaign() && seats.areGenerals()) {
            preferences.seats = seats;
            preferences.placesMarkers = settings.value("play/placesFeints", true).toBool();
        }
        const auto make = [scenario = withChosenChapters(scenario), rules = rulesForNewGame(*scenario), seed,
                           preferences, this](const Background::Job &job) {
            Game game(scenario, rules, seed, preferences, job.workers);
            game.thinkWith({job.workers.threads});
            return [this, game] { takeUpNew(game); };
        };
        m_beginning.start(make);
        if (preferences.seats.anyCunning())
            awaitHisFirstTurn();
        else
            m_beginning.finish();
    } catch (const FileError &error) {
        showMessage(this, tr("The game cannot begin"), error.what());
    }
}

void MainWindow::awaitHisFirstTurn()
{
    m_beginning.finishWithin(std::chrono::milliseconds(100));
    if (!m_beginning.busy())
        return;
    auto *box = new QProgressDialog(tr("His general is thinking…"), tr("Make him decide now"), 0, 0, this);
    box->setObjectName("first-turn");
    box->setWindowTitle("Scoutmaster");
    connect(box, &QProgressDialog::canceled, this, [this] { m_beginning.stop(); });
    box->open();
}

void MainWindow::takeUpNew(const Game &game)
{
    qDeleteAll(findChildren<QProgressDialog *>("first-turn"));
    try {
        m_store.begin(game.record());
        play(game);
    } catch (const FileError &error) {
        showMessage(this, tr("The game cannot begin"), error.what());
    }
}

void MainWindow::saveAs(const QString &path)
{
    finishWork();
    try {
        m_store.saveAs(path, m_play->document().game().record());
        m_hasFile = true;
        showSaveState({});
        refreshCommands();
    } catch (const FileError &error) {
        showMessage(this, tr("Not saved"), error.what());
    }
}

void MainWindow::showStartPage()
{
    m_store.release();
    speakOf(periodNamed());
    auto *page = new StartPage(m_store, QSettings().value("play/lastGame").toString());
    // Queued, because each of these deletes the page that sends it.
    connect(page, &StartPage::gameWanted, this, &MainWindow::openGame, Qt::QueuedConnection);
    connect(
        page, &StartPage::scenarioWanted, this,
        [this, page](const QString &name) { beginGame(name, page->seed(), page->seats()); }, Qt::QueuedConnection);
    const auto beginFrom = [this, page](auto *setup) {
        connect(setup, &QDialog::accepted, this,
                [this, setup, seed = page->seed(), seats = page->seats()] { begin(setup->scenario(), seed, seats); });
        setup->open();
    };
    connect(page, &StartPage::countryWanted, this, [this, beginFrom] { beginFrom(new CountryDialog(m_store, this)); });
    connect(page, &StartPage::atlasWanted, this, [this, page](const QString &place) {
        auto *dialog = new AtlasDialog(m_store, place, this);
        connect(
            dialog, &AtlasDialog::editorWanted, this,
            [this](const std::shared_ptr<const Scenario> &scenario) {
                showEditor();
                findChild<ScenarioEditor *>()->startFrom(scenario);
            },
            Qt::QueuedConnection);
        auto *opponent = new OpponentBox;
        opponent->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        dialog->addChoice(SeatChoice::tr("&Opponent"), opponent);
        connect(dialog, &QDialog::accepted, this,
                [this, dialog, opponent, seed = page->seed()] { begin(dialog->scenario(), seed, opponent->seats()); });
        dialog->open();
    });
    connect(page, &StartPage::battleWanted, this,
            [this, beginFrom] { beginFrom(new BattleSetupDialog(m_store, this)); });
    connect(page, &StartPage::historyWanted, this, [this, beginFrom] { beginFrom(new HistoryDialog(this)); });
    connect(page, &StartPage::exampleWanted, this, &MainWindow::beginExample, Qt::QueuedConnection);
    connect(page, &StartPage::editorWanted, this, &MainWindow::showEditor);
    connect(page, &StartPage::houseRulesWanted, this, &MainWindow::showHouseRules);
    connect(page, &StartPage::openWanted, this, &MainWindow::askForGame);
    connect(page, &StartPage::scenarioFileWanted, this, [this, page] {
        chooseFileToRead(
            this, tr("Play a scenario file"), tr("Scenarios (*.toml)"),
            [this, seed = page->seed(), seats = page->seats()](const QString &path) { beginGame(path, seed, seats); });
    });
    setPage(page);
}

void MainWindow::beginExample(Example example)
{
    auto *area = new PlayArea(exampleGame(example), m_store);
    area->beginLessons(example);
    connect(area, &PlayArea::startPageWanted, this, &MainWindow::showStartPage, Qt::QueuedConnection);
    showGame(area, false);
}

void MainWindow::play(Game game)
{
    if (game.prompt() && game.preferences().seats.shareAComputer())
        drawCurtain(std::move(game));
    else
        showGame(new PlayArea(std::move(game), m_store), true);
}

void MainWindow::showGame(PlayArea *area, bool hasFile)
{
    m_hasFile = hasFile;
    for (const auto signal : {&GameDocument::changed, &GameDocument::ordersChanged})
        connect(&area->document(), signal, this, [this] {
            if (m_hasFile)
                m_store.autosave(m_play->document().game().record());
            refreshCommands();
        });
    connect(&area->document(), &GameDocument::umpiringChanged, this, &MainWindow::refreshCommands);
    connect(&area->document(), &GameDocument::chairChanged, this, &MainWindow::changeChair);
    setPage(area);
}

void MainWindow::setPage(QWidget *page)
{
    delete m_page;
    m_page = page;
    m_play = qobject_cast<PlayArea *>(page);
    m_layout->addWidget(page, 1);
    page->setFocus();
    showSaveState({});
    refreshCommands();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    QSettings().setValue("window/geometry", saveGeometry());
    // An editor with unsaved work asks about it, and stays open meanwhile.
    if (auto *editor = findChild<ScenarioEditor *>(); editor && editor->isVisible() && !editor->close()) {
        event->ignore();
        return;
    }
    finishWork();
    if (m_closing || lossOnLeaving().isEmpty())
        return;
    event->ignore();
    leaveGame([this] {
        m_closing = true;
        close();
    });
}

void MainWindow::askForGame()
{
    leaveGame([this] {
        const QString last = QSettings().value("play/lastGame").toString();
        chooseFileToRead(
            this, tr("Open a saved game"),
            tr("Games, dispatches and orders (*.scoutmaster *.scoutmaster-dispatch *.scoutmaster-orders)"),
            [this](const QString &path) { openGame(path); }, last.isEmpty() ? last : QFileInfo(last).path());
    });
}

void MainWindow::finishWork()
{
    if (!m_play)
        return;
    m_play->document().finishThinking();
    m_play->findChild<JournalPanel *>()->finishNote();
    if (auto *orders = m_play->document().findChild<OrdersDraft *>())
        emit orders->finishing();
}

QString MainWindow::lossOnLeaving()
{
    if (openDocument() && m_hasFile && !m_store.flush())
        return tr("Your latest moves could not be saved. File ▸ Save As can put the game somewhere else.");
    if (m_play && !m_hasFile && !m_play->document().guided() && m_play->document().game().canUndo())
        return tr("Your moves since the lessons have not been saved. File ▸ Save As would keep them.");
    return {};
}

void MainWindow::leaveGame(const std::function<void()> &then)
{
    finishWork();
    if (const QString loss = lossOnLeaving(); loss.isEmpty())
        then();
    else
        confirm(this, loss, tr("Lose them"), then);
}

void MainWindow::undo()
{
    if (m_play->document().thinking())
        return;
    if (GuidedExample *lessons = m_play->lessons())
        lessons->back();
    else if (m_play->document().undoTakesBackDice())
        confirm(
            this,
            tr("That takes back dice that have been rolled, and the journal will say so. The program's dice will fall the same way again."),
            tr("Undo"), [this] { m_play->document().undo(); });
    else
        m_play->document().undo();
}

void MainWindow::showSaveState(const QString &failure)
{
    m_saveFailure->setText(
        tr("The game is not being saved. %1 Use File ▸ Save As to put it somewhere else.").arg(failure));
    m_saveFailure->setVisible(!failure.isEmpty());
    const GameDocument *open = openDocument();
    setWindowTitle(open ? tr("%1 (%2) — Scoutmaster")
                              .arg(scenarioName(open->scenario()),
                                   m_hasFile ? QFileInfo(m_store.path()).fileName() : tr("example, not saved"))
                              .replace("[*]", "[*][*]")
                        : "Scoutmaster");
    if (open && m_hasFile && failure.isEmpty())
        rememberSave();
}

} // namespace scoutmaster
