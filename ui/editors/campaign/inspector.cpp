#include "ui/editors/campaign/inspector.h"

#include "core/campaign/drafting/drafting.h"
#include "ui/common/widgets/controls.h"
#include "ui/editors/campaign/blankscenarios.h"

#include <QVBoxLayout>

namespace scoutmaster {

Inspector::Inspector(ScenarioDocument &document) : m_document(document)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    Form *idle = addForm([this] { return !m_document.selection().place && m_document.selection().label < 0; });
    idle->addHeading([] { return tr("Nothing is selected"); });
    idle->addNote([] {
        return tr(
            "What you put down or click can be changed here.\n\nThe right button rubs out, the wheel zooms, and the middle button moves the map.");
    });
    addPlaceForms();
    addLineForm();
    addLetteringForm();
    column->addStretch();
    connect(&document, &ScenarioDocument::nameWanted, this, [this] {
        for (QLineEdit *name : m_names) {
            if (name->isVisible()) {
                name->setFocus();
                name->selectAll();
            }
        }
    });
}

Form *Inspector::addForm(std::function<bool()> applies)
{
    auto *form = new Form(m_document, std::move(applies));
    layout()->addWidget(form);
    return form;
}

void Inspector::addPlaceForms()
{
    addForm([this] { return bool(place()); })->addHeading([this] {
        const std::optional<HexGrid> &grid = m_document.map().grid;
        return grid ? tr("Hex %1").arg(qs(grid->label(grid->hexOf(place())))) : tr("Box");
    });
    m_names.push_back(addForm([this] { return place() && !m_document.map()[place()].name.empty(); })
                          ->addName("place-name", tr("Name"),
                                    {[this](const Scenario &s) { return s.map[place()].name; },
                                     [this](Scenario &s, const std::string &name) { renamePlace(s, place(), name); }}));
    addCentreForm();

    Form *form = addForm([this] { return bool(place()); });
    form->addChoice("place-terrain", tr("Terrain"), termsOf<Terrain>(capitalised),
                    [this](auto &s) -> auto & { return s.map.locations[place().index()].terrain; });
    form->addNumber("place-markers", tr("Markers"), {0, fullStack},
                    {[this](const Scenario &s) { return markersAt(s, place()); },
                     [this](Scenario &s, int markers) { setMarkers(s, place(), markers); }});
    form->addFlag("place-entry", tr("The enemy enters here"),
                  {[this](const Scenario &s) { return std::ranges::count(s.markers.entries, place()) > 0; },
                   [this](Scenario &s, bool on) { setEntry(s, place(), on); }});
    addForceForms();
}

void Inspector::addCentreForm()
{
    const auto site = [this](auto &s) -> auto & { return s.centres[indexAt(s.centres, place())]; };
    Form *form = addForm([this] { return indexAt(m_document.scenario().centres, place()) >= 0; });
    form->addChoice("centre-kind", tr("Centre"), termsOf<CentreKind>(capitalised),
                    {[site](const Scenario &s) { return static_cast<int>(site(s).kind); },
                     [this](Scenario &s, int kind) { changeCentreKind(s, place(), static_cast<CentreKind>(kind)); }});
    form->addChoice("centre-owner", tr("Loyalty"), termsOf<Owner>(capitalised),
                    [site](auto &s) -> auto & { return site(s).owner; });
    form->addNumber("centre-garrison", tr("Garrison"), {0, limits::men},
                    [site](auto &s) -> auto & { return site(s).garrison; })
        ->setSingleStep(50);
    form->addFlag("centre-port", tr("A port"), [site](auto &s) -> auto & { return site(s).port; });
    form->addFlag("centre-objective", tr("An objective"), [site](auto &s) -> auto & { return site(s).objective; });

    Form *siege = addForm([this] {
        return indexAt(m_document.scenario().centres, place()) >= 0 && m_document.scenario().has(Chapter::Sieges);
    });
    siege->addName("centre-governor", tr("Governor"), [site](auto &s) -> auto & { return site(s).governor; });
    siege->addTraits("centre-traits", "governors", [site](auto &s) -> auto & { return site(s).traits; });
    siege->addNumber("centre-walls", tr("Walls"), siegeStores, [site](auto &s) -> auto & { return site(s).walls; })
        ->setBlankText(tr("By the rules"));
    siege
        ->addNumber("centre-victuals", tr("Victuals"), siegeStores,
                    [site](auto &s) -> auto & { return site(s).victuals; })
        ->setBlankText(tr("By the rules"));
}

void Inspector::addForceForms()
{
    const auto army = [this] { return indexAt(m_document.scenario().armies, place()); };
    Form *own = addForm([army] { return army() >= 0; });
    own->addHeading(
        [this, army] { return tr("The army of %1").arg(qs(m_document.scenario().armies[army()].general.name)); });
    own->addRow(button("to-army", tr("Its general and regiments…"), [this, army] { emit armyWanted(army()); }));

    const auto host = [this] { return indexAt(m_document.scenario().hosts, place()); };
    const auto reports = [host](auto &s) -> auto & { return s.hosts[host()].reports.front(); };
    Form *enemy = addForm([host] { return host() >= 0; });
    enemy->addHeading(
        [this, host] { return tr("The host of %1").arg(qs(m_document.scenario().hosts[host()].general.name)); });
    enemy
        ->addNumber("host-estimate", tr("Estimate"), {1, limits::men},
                    [reports](auto &s) -> auto & { return reports(s).strength; })
        ->setSingleStep(100);
    enemy->addNumber("host-reports", tr("Reports"), openingReports,
                     [reports](auto &s) -> auto & { return reports(s).reports; });
    enemy->addRow(button("to-host", tr("Its general and regiments…"), [this, host] { emit hostWanted(host()); }));

    // A campaign cannot open at battle range, which is the first.
    addForm([army, host] { return army() >= 0 && host() >= 0; })
        ->addChoice("host-range", tr("Range"), termsOf<Range>(capitalised).mid(1),
                    {[host](const Scenario &s) { return static_cast<int>(s.hosts[host()].range) - 1; },
                     [host](Scenario &s, int range) { s.hosts[host()].range = static_cast<Range>(range + 1); }});
}

void Inspector::addLineForm()
{
    const MapSelection &line = m_document.selection();
    const auto part = [&line]<class Value>(Value Link::*member) {
        return Field<Value>([&line, member](const Scenario &s) { return s.map.link(line.place, line.other)->*member; },
                            [&line, member](Scenario &s, const Value &value) {
                                Link link = *s.map.link(line.place, line.other);
                                link.*member = value;
                                s.map.join(line.place, link);
                            });
    };
    Form *form = addForm([&line] { return bool(line.other); });
    form->addHeading([this, &line] {
        return tr("%1 to %2").arg(qs(m_document.map().label(line.place)), qs(m_document.map().label(line.other)));
    });
    form->addFlag("line-road", tr("A road"), part(&Link::road));
    form->addFlag("line-river", tr("Crosses a river"), part(&Link::river));
    form->addNumber("line-cost", tr("Cost"), {0, limits::lineCost}, part(&Link::cost))
        ->setBlankText(tr("By the rules"));
}

void Inspector::addLetteringForm()
{
    const auto label = [this](auto &s) -> auto & { return s.map.labels[m_document.selection().label]; };
    Form *form = addForm([this] { return m_document.selection().label >= 0; });
    form->addHeading([] { return tr("Lettering"); });
    m_names.push_back(form->addName("label-text", tr("Text"), [label](auto &s) -> auto & { return label(s).text; }));
    form->addNumber("label-angle", tr("Angle"), {-180, 180}, [label](auto &s) -> auto & { return label(s).angle; })
        ->setSingleStep(5);
    form->addFlag("label-large", tr("In spaced capitals"), [label](auto &s) -> auto & { return label(s).large; });
}

} // namespace scoutmaster
