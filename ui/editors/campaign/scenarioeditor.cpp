#include "ui/editors/campaign/scenarioeditor.h"

#include "core/storage/scenariofile.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/typing.h"
#include "ui/editors/campaign/blankscenarios.h"
#include "ui/editors/campaign/campaignpage.h"
#include "ui/editors/campaign/eventspage.h"
#include "ui/editors/campaign/forcespage.h"
#include "ui/editors/campaign/mappage.h"
#include "ui/editors/campaign/problemlist.h"
#include "ui/editors/campaign/toolicons.h"
#include "ui/editors/campaign/trialdialog.h"

#include <QFileInfo>
#include <QScreen>

namespace scoutmaster {
namespace {

constexpr int trialGames = 300;

} // namespace

ScenarioEditor::ScenarioEditor(GameStore &store, QWidget *parent)
    : QMainWindow(parent),
      m_store(store),
      m_document(blankHexScenario()),
      m_pages(new QStackedWidget),
      m_steps(new QListWidget),
      m_map(new MapPage(m_document, store)),
      m_armies(new ForcesPage(m_document, store, Side::Own)),
      m_hosts(new ForcesPage(m_document, store, Side::Enemy)),
      m_events(new EventsPage(m_document, store)),
      m_campaign(new CampaignPage(m_document, store))
{
    setWindowIcon(artPixmap("icon", {128, 128}));
    for (QWidget *page : std::initializer_list<QWidget *>{m_map, m_armies, m_hosts, m_campaign, m_events})
        m_pages->addWidget(page);
    setCentralWidget(new QWidget);
    auto *row = new QHBoxLayout(centralWidget());
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(sidebar());
    row->addWidget(m_pages, 1);
    addFileMenu();
    addEditMenus();

    connect(&m_document, &ScenarioDocument::changed, this, &ScenarioEditor::showTitle);
    connect(m_armies, &ForcesPage::newArmyWanted, this, [this] { takeTool("army"); });
    connect(m_armies, &ForcesPage::placeWanted, this, [this](LocationId place) {
        showPage(m_map);
        m_map->showPlace(place);
    });
    for (const auto &[signal, page] :
         {std::pair{&Inspector::armyWanted, m_armies}, {&Inspector::hostWanted, m_hosts}}) {
        connect(&m_map->inspector(), signal, this, [this, page = page](int index) {
            showPage(page);
            page->showForce(index);
        });
    }
    newHexMap();
    resize(screen()->availableSize().boundedTo({1500, 950}));
    if (height() == screen()->availableSize().height())
        setWindowState(Qt::WindowMaximized);
}

ScenarioEditor::~ScenarioEditor()
{
    // The pages hold on to the document, and a field that loses the focus still writes to it.
    finishTyping(*this);
    delete takeCentralWidget();
}

QWidget *ScenarioEditor::sidebar()
{
    m_steps->setObjectName("steps");
    m_steps->setAccessibleName(tr("Parts of the scenario"));
    m_steps->setFont(periodFont(19, true));
    m_steps->setIconSize({30, 30});
    m_steps->setStyleSheet("QListWidget { background: transparent; border: none; }"
                           "QListWidget::item { height: 38px; padding-left: 4px; border-radius: 5px; }"
                           "QListWidget::item:selected { background: #2d5a9b; color: white; }");
    m_steps->setFixedHeight(m_pages->count() * 38 + 4);
    for (const auto &[icon, title] : {std::pair{"terrain", tr("The map")},
                                      {"army", tr("Your armies")},
                                      {"host", tr("The enemy")},
                                      {"centre", tr("The campaign")},
                                      {"sea", tr("Events")}})
        new QListWidgetItem(toolIcon(icon), title, m_steps);
    connect(m_steps, &QListWidget::currentRowChanged, this, [this](int row) { m_pages->setCurrentIndex(row); });

    auto *problems = new ProblemList(m_document);
    QPushButton *trial = button("try", tr("Try it"), [this] {
        whenFinished([this](const auto &scenario) { (new TrialDialog(scenario, trialGames, this))->open(); });
    });
    trial->setToolTip(tr("Your staff plays %1 games, to see whether it is fair.").arg(trialGames));
    QPushButton *play = mainButton(
        "play", tr("Play it"), [this] { whenFinished([this](const auto &scenario) { emit playWanted(scenario); }); });
    connect(problems, &ProblemList::chosen, this, &ScenarioEditor::goTo);
    for (QPushButton *action : {trial, play})
        connect(problems, &ProblemList::checked, action, &QWidget::setEnabled);

    auto *side = new QWidget;
    side->setFixedWidth(240);
    auto *column = new QVBoxLayout(side);
    column->setContentsMargins(10, 10, 12, 10);
    column->addWidget(m_steps);
    column->addSpacing(8);
    column->addWidget(problems, 1);
    column->addWidget(trial);
    column->addWidget(play);
    return side;
}

void ScenarioEditor::importPicture(const QString &path)
{
    takeTool("picture");
    m_map->picturePanel().importPicture(path);
}

void ScenarioEditor::showDraft(const Scenario &scenario, const QString &path)
{
    if (!scenario.isCampaign()) {
        showMessage(
            this, tr("Not a campaign"),
            tr("%1 is a single battle, and this editor is for campaigns. Open it from “A Battle” on the start page.")
                .arg(qs(scenario.name)));
        return;
    }
    // A tool for hexes must never be in hand over boxes.
    takeTool("select");
    m_path = path;
    m_document.reset(scenario);
    if (scenario.armies.empty() || (scenario.map.picture && !m_document.sheet().backdrop))
        takeTool("picture");
    m_map->view().showWhole();
}

void ScenarioEditor::whenFinished(const std::function<void(std::shared_ptr<const Scenario>)> &use)
{
    if (!finishTyping(*this))
        return;
    try {
        use(finishedScenario(m_document.scenario()));
    } catch (const InputError &error) {
        showMessage(this, tr("It cannot be played yet"), errorText(error));
    }
}

void ScenarioEditor::showPage(QWidget *page)
{
    m_steps->setCurrentRow(m_pages->indexOf(page));
}

void ScenarioEditor::takeTool(const QString &name)
{
    showPage(m_map);
    m_map->takeTool(name);
    m_map->view().setFocus();
}

void ScenarioEditor::goTo(const Problem &problem)
{
    if (problem.place) {
        showPage(m_map);
        m_map->showPlace(problem.place);
    } else if (problem.concern == Concern::Event) {
        showPage(m_events);
        m_events->chooseEvent(problem.index);
    } else if (problem.concern == Concern::Victory) {
        showPage(m_campaign);
        m_campaign->showVictory();
    } else if (problem.concern == Concern::Regiments || problem.concern == Concern::Host) {
        ForcesPage *page = problem.concern == Concern::Host ? m_hosts : m_armies;
        showPage(page);
        page->showForce(problem.index);
    } else if (m_document.map().locations.empty()) {
        takeTool("box");
    } else {
        takeTool(problem.concern == Concern::Army ? "army" : problem.concern == Concern::Entry ? "entry" : "centre");
    }
}

void ScenarioEditor::showTitle()
{
    const QString file = m_path.isEmpty() ? tr("not saved") : QFileInfo(m_path).fileName();
    setWindowTitle(tr("%1 (%2)").arg(qs(m_document.scenario().name), file).replace("[*]", "[*][*]")
                   + tr("[*] — Scenario editor"));
    setWindowModified(m_document.isModified());
}

} // namespace scoutmaster
