#include "ui/editors/campaign/mappage.h"

#include "ui/common/widgets/controls.h"
#include "ui/editors/campaign/placingtools.h"
#include "ui/editors/campaign/toolicons.h"

#include <QListWidget>
#include <QScrollArea>
#include <QToolButton>

namespace scoutmaster {

MapPage::MapPage(ScenarioDocument &document, const GameStore &store)
    : m_document(document),
      m_bar(new QToolBar),
      m_actions(new QActionGroup(this)),
      m_hint(plainLabel()),
      m_view(new EditorView(document)),
      m_panels(new QStackedWidget),
      m_inspector(new Inspector(document))
{
    m_bar->setAccessibleName(tr("Tools"));
    m_bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    m_bar->setIconSize({32, 32});
    m_bar->setStyleSheet(
        "QToolBar { border: none; spacing: 2px; }"
        "QToolButton { min-width: 62px; padding: 3px 0 1px 0; border: 2px solid transparent; border-radius: 5px; }"
        "QToolButton:hover, QToolButton:focus { border-color: #c9a13b; }"
        "QToolButton:checked { background: #2d5a9b; color: white; }");
    m_hint->setObjectName("hint");
    m_hint->setStyleSheet(
        "background: #fbf5e2; color: #27508a; font-weight: bold; padding: 6px 10px; border-left: 4px solid #c9a13b");
    // Room for two lines, so that the map stays where it is when the hint changes.
    m_hint->setMinimumHeight(2 * m_hint->fontMetrics().lineSpacing() + 16);
    m_panels->addWidget(m_inspector);
    m_panels->setContentsMargins(12, 3, 8, 0);
    addTools(store);

    QScrollArea *side = scrolling(m_panels);
    side->setFixedWidth(270);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setHorizontalSpacing(0);
    grid->setVerticalSpacing(4);
    grid->addWidget(m_bar, 0, 0, 1, 2);
    grid->addWidget(m_hint, 1, 0);
    grid->addWidget(m_view, 2, 0);
    grid->addWidget(side, 1, 1, 2, 1);
    grid->setRowStretch(2, 1);
    connect(&document, &ScenarioDocument::changed, this, &MapPage::refresh);
    takeTool("picture");
}

void MapPage::addTools(const GameStore &store)
{
    auto lineUp = std::make_unique<LineUpTool>(m_document, [this] { refresh(); });
    m_picturePanel = new PicturePanel(m_document, store, *lineUp);
    auto brush = std::make_unique<TerrainTool>(m_document);
    QWidget *terrains = terrainPanel(*brush);

    addTool("select", tr("Select"), std::make_unique<SelectTool>(m_document));
    m_bar->addSeparator();
    addTool("picture", tr("Picture"), std::move(lineUp), MapKinds::Both, m_picturePanel);
    addTool("box", tr("Box"), std::make_unique<BoxTool>(m_document), MapKinds::Boxes);
    addTool("terrain", tr("Terrain"), std::move(brush), MapKinds::Both, terrains);
    addTool("road", tr("Road"), std::make_unique<RoadTool>(m_document), MapKinds::Hexes);
    addTool("river", tr("River"), std::make_unique<RiverTool>(m_document), MapKinds::Hexes);
    addTool("join", tr("Road"), std::make_unique<JoinTool>(m_document, true), MapKinds::Boxes);
    addTool("track", tr("Track"), std::make_unique<JoinTool>(m_document, false), MapKinds::Boxes);
    addTool("sea", tr("Sea"), std::make_unique<SceneryTool>(m_document, ThingKind::Sea), MapKinds::Boxes);
    addTool("stream", tr("River"), std::make_unique<SceneryTool>(m_document, ThingKind::Stream), MapKinds::Boxes);
    m_bar->addSeparator();
    addTool("centre", tr("Centre"), std::make_unique<CentreTool>(m_document));
    addTool("army", tr("Army"), std::make_unique<ArmyTool>(m_document));
    addTool("entry", tr("Entry"), std::make_unique<EntryTool>(m_document));
    addTool("marker", tr("Marker"), std::make_unique<MarkerTool>(m_document));
    addTool("host", tr("Host"), std::make_unique<HostTool>(m_document));
    m_bar->addSeparator();
    addTool("lettering", tr("Lettering"), std::make_unique<LetteringTool>(m_document));
    ThingKinds rubbed = everyThingKind();
    rubbed.insert(rubbed.end(), {ThingKind::Stream, ThingKind::Sea});
    addTool("rub", tr("Rub out"), std::make_unique<RubTool>(m_document, rubbed));
}

void MapPage::addTool(const QString &name, const QString &title, std::unique_ptr<Tool> tool, MapKinds mapKinds,
                      QWidget *panel)
{
    QAction *action = m_bar->addAction(toolIcon(name == "join"     ? "road"
                                                : name == "stream" ? "river"
                                                                   : name),
                                       title, this, [this, name] { takeTool(name); });
    action->setData(name);
    action->setCheckable(true);
    m_actions->addAction(action);
    m_bar->widgetForAction(action)->setObjectName("tool-" + name);
    m_bar->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    if (panel)
        m_panels->addWidget(panel);
    m_slots.push_back({std::move(tool), action, panel ? panel : m_inspector, mapKinds});
}

QWidget *MapPage::terrainPanel(TerrainTool &tool)
{
    auto *list = new QListWidget;
    list->setObjectName("terrains");
    list->setAccessibleName(tr("Terrain to paint"));
    list->setIconSize({40, 40});
    list->setSpacing(2);
    list->setFixedHeight(330);
    for (const Terrain terrain : allOf<Terrain>())
        new QListWidgetItem(terrainIcon(terrain), capitalised(term(terrain)), list);
    connect(list, &QListWidget::currentRowChanged, this,
            [&tool](int row) { tool.setTerrain(static_cast<Terrain>(std::max(0, row))); });
    list->setCurrentRow(static_cast<int>(Terrain::Forest));

    auto *panel = new QWidget;
    auto *column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->addWidget(headingLabel(tr("Terrain"), 19));
    column->addWidget(list);
    QPushButton *propose = button("propose", tr("Propose the rest from the picture"), [this, &tool] {
        if (const QString refusal = tool.proposeTheRest(); !refusal.isEmpty())
            showMessage(this, tr("Terrain"), refusal);
    });
    QLabel *how = plainLabel(
        tr("Paint a few hexes of each terrain first, open country too. Mend any that are wrong and propose again, or "
           "undo it."));
    connect(&m_document, &ScenarioDocument::changed, propose, [this, propose, how] {
        for (QWidget *each : std::initializer_list<QWidget *>{propose, how})
            each->setVisible(m_document.map().grid && m_document.sheet().backdrop);
    });
    column->addWidget(propose);
    column->addWidget(how);
    column->addWidget(plainLabel(
        tr("Nothing can enter water. Over a picture of your own, the paint shows only here, and not in play.")));
    column->addStretch();
    return panel;
}

void MapPage::takeTool(const QString &name)
{
    m_inHand =
        std::ranges::find_if(m_slots, [&](const Slot &slot) { return slot.action->data() == name; }) - m_slots.begin();
    const Slot &slot = m_slots[m_inHand];
    slot.action->setChecked(true);
    m_panels->setCurrentWidget(slot.panel);
    m_view->setTool(*slot.tool);
    m_view->setCursor(name == "select" ? Qt::ArrowCursor : Qt::CrossCursor);
    refresh();
}

void MapPage::showPlace(LocationId place)
{
    takeTool("select");
    m_document.select({place});
    m_view->bringIntoView(m_view->pixelOf(place));
}

void MapPage::refresh()
{
    const MapKinds kind = m_document.map().grid ? MapKinds::Hexes : MapKinds::Boxes;
    for (const Slot &slot : m_slots) {
        slot.action->setVisible(slot.mapKinds == MapKinds::Both || slot.mapKinds == kind);
        if (slot.panel == m_picturePanel)
            slot.action->setText(kind == MapKinds::Hexes ? tr("Picture, grid") : tr("Picture"));
    }
    m_hint->setText(m_slots[m_inHand].tool->hint());
    m_picturePanel->refresh();
    m_view->refresh();
}

} // namespace scoutmaster
