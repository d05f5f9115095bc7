#include "ui/editors/campaign/forcespage.h"

#include "ui/common/widgets/controls.h"
#include "ui/editors/campaign/blankscenarios.h"

#include <QScopedValueRollback>

namespace scoutmaster {
namespace {

/// What he is thought to have follows what he has, unless it was set apart.
void resizeHost(HostListing &host, int men)
{
    men = std::clamp(men, hostSizes.least, hostSizes.most);
    if (!host.reports.empty() && host.reports.front().strength == host.size)
        host.reports.front().strength = men;
    host.size = men;
}

} // namespace

ForcesPage::ForcesPage(ScenarioDocument &document, const GameStore &store, Side side)
    : m_document(document),
      m_side(side),
      m_list(new ListPane(document, side == Side::Own ? "armies" : "hosts",
                          side == Side::Own ? tr("Your armies") : tr("The enemy's hosts"), [this] { return lines(); })),
      m_roster(new RosterEditor(store)),
      m_chosen(new QWidget),
      m_none(plainLabel(side == Side::Own ? tr("You have no army yet. Press Add, and click where it starts on the map.")
                                          : tr("The enemy has no host yet. Press Add.")))
{
    const auto hasOne = [this] { return m_list->index() >= 0; };
    auto *general = new Form(document, hasOne);
    auto *details = new Form(document, hasOne);
    auto *left = new QWidget;
    left->setFixedWidth(250);
    auto *lists = new QVBoxLayout(left);
    lists->setContentsMargins({});
    lists->setSpacing(14);
    lists->addWidget(m_list, 1);
    if (side == Side::Own) {
        addArmyControls(*general, *details);
        lists->addWidget(spareGenerals(), 1);
    } else {
        addHostControls(*general, *details);
        lists->addWidget(plainLabel(tr("Hosts come on in this order, as markers turn out to be real.")));
    }

    m_roster->setObjectName(side == Side::Own ? "army-roster" : "host-roster");
    auto *grid = new QGridLayout(m_chosen);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(24);
    grid->addWidget(general, 0, 0, Qt::AlignTop);
    grid->addWidget(details, 0, 1, Qt::AlignTop);
    grid->addWidget(m_roster, 1, 0, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(6, 12, 14, 12);
    row->setSpacing(20);
    row->addWidget(left);
    row->addWidget(m_chosen, 1);
    row->addWidget(m_none, 1);

    connect(&document, &ScenarioDocument::changed, this, &ForcesPage::refresh);
    connect(m_list, &ListPane::indexChanged, this, &ForcesPage::refresh);
    for (Form *form : {general, details})
        connect(m_list, &ListPane::indexChanged, form, &Form::refresh);
    connect(m_roster, &RosterEditor::edited, this, &ForcesPage::takeRegiments);
}

void ForcesPage::showForce(int index)
{
    m_list->setIndex(std::max(0, index));
    m_roster->setFocus();
}

QStringList ForcesPage::lines() const
{
    QStringList lines;
    const auto add = [&](const General &general, int men) {
        lines << tr("%1, with %2").arg(qs(general.name), number(men));
    };
    if (m_side == Side::Own) {
        for (const ArmyListing &army : m_document.scenario().armies)
            add(army.general, menIn(army.regiments));
    } else {
        for (const HostListing &host : m_document.scenario().hosts)
            add(host.general, host.size);
    }
    return lines;
}

void ForcesPage::addArmyControls(Form &general, Form &details)
{
    m_list->addButton(
        "add-army", tr("Add"), [this] { return countOf(m_document.scenario().armies) < limits::forces; },
        [this] { emit newArmyWanted(); });
    m_list->addButton(
        "remove-army", tr("Remove"), [this] { return m_list->index() >= 0; },
        [this] { m_document.edit([this](Scenario &s) { s.armies.erase(s.armies.begin() + m_list->index()); }); });
    general.addGeneral("army", [this](auto &s) -> auto & { return s.armies[m_list->index()].general; });
    const auto camp = [this] { return m_document.scenario().armies[m_list->index()].location; };
    details.addNote([this, camp] { return tr("It starts at %1.").arg(placeName(m_document.scenario(), camp())); });
    details.addRow(button("show-army", tr("Show it on the map"), [this, camp] { emit placeWanted(camp()); }));
}

void ForcesPage::addHostControls(Form &general, Form &details)
{
    const auto hosts = [this]() -> auto & { return m_document.scenario().hosts; };
    m_list->addButton(
        "add-host", tr("Add"), [hosts] { return countOf(hosts()) < limits::forces; },
        [this, hosts] {
            m_document.edit([](Scenario &s) { s.hosts.push_back(defaultHost(countOf(s.hosts) + 1)); });
            m_list->setIndex(countOf(hosts()) - 1);
        });
    m_list->addButton(
        "remove-host", tr("Remove"), [this] { return m_list->index() >= 0; },
        [this] { m_document.edit([this](Scenario &s) { s.hosts.erase(s.hosts.begin() + m_list->index()); }); });
    // One that waits off the map cannot come before one that is on it.
    const auto canRise = [this, hosts] {
        const int index = m_list->index();
        return index > 0 && (hosts()[index].location || !hosts()[index - 1].location);
    };
    m_list->addButton("earlier-host", tr("Earlier"), canRise, [this] {
        const int index = m_list->index();
        m_document.edit([index](Scenario &s) { std::swap(s.hosts[index], s.hosts[index - 1]); });
        m_list->setIndex(index - 1);
    });

    const auto host = [this](auto &s) -> auto & { return s.hosts[m_list->index()]; };
    general.addGeneral("host", [host](auto &s) -> auto & { return host(s).general; });
    general.addChoice("host-temper", tr("Temper"), QStringList{tr("Left to the dice")} + termsOf<Temper>(capitalised),
                      {[host](const Scenario &s) { return host(s).temper ? static_cast<int>(*host(s).temper) + 1 : 0; },
                       [host](Scenario &s, int choice) {
                           host(s).temper = choice > 0 ? std::optional(static_cast<Temper>(choice - 1)) : std::nullopt;
                       }});
    details
        .addNumber("host-men", tr("Men expected"), hostSizes,
                   {[host](const Scenario &s) { return host(s).size; },
                    [host](Scenario &s, int men) { resizeHost(host(s), men); }})
        ->setSingleStep(100);
    details.addNote([] {
        return tr(
            "His true strength is not settled until the day of battle, so the regiments below give only the proportions.");
    });
}

QWidget *ForcesPage::spareGenerals()
{
    auto *list = new ListPane(m_document, "spares", tr("Spare generals"), [this] {
        QStringList names;
        for (const General &general : m_document.scenario().spareGenerals)
            names << qs(general.name);
        return names;
    });
    const auto count = [this] { return countOf(m_document.scenario().spareGenerals); };
    list->setToolTip(tr("Each can lead a part of an army that you divide."));
    list->addButton(
        "add-spare", tr("Add"), [count] { return count() < limits::forces; },
        [this, list, count] {
            m_document.edit([](Scenario &s) {
                s.spareGenerals.push_back(defaultGeneral(countOf(s.armies) + countOf(s.spareGenerals) + 1));
            });
            list->setIndex(count() - 1);
        });
    list->addButton(
        "remove-spare", tr("Remove"), [count] { return count() > 0; },
        [this, list] {
            m_document.edit([list](Scenario &s) { s.spareGenerals.erase(s.spareGenerals.begin() + list->index()); });
        });
    auto *form = new Form(m_document, [count] { return count() > 0; });
    form->addGeneral("spare", [list](auto &s) -> auto & { return s.spareGenerals[list->index()]; });
    connect(list, &ListPane::indexChanged, form, &Form::refresh);
    list->layout()->addWidget(form);
    return list;
}

void ForcesPage::takeRegiments()
{
    const QScopedValueRollback editing(m_editingRoster, true);
    m_document.edit([this](Scenario &s) {
        if (m_side == Side::Own) {
            s.armies[m_list->index()].regiments = m_roster->regiments();
            return;
        }
        HostListing &host = s.hosts[m_list->index()];
        if (host.size == std::clamp(menIn(host.regiments), hostSizes.least, hostSizes.most))
            resizeHost(host, menIn(m_roster->regiments()));
        host.regiments = m_roster->regiments();
    });
}

void ForcesPage::refresh()
{
    const int index = m_list->index();
    m_roster->setPeriod(m_document.scenario().period);
    m_chosen->setVisible(index >= 0);
    m_none->setVisible(index < 0);
    if (index >= 0 && !m_editingRoster)
        m_roster->setRegiments(m_side == Side::Own ? m_document.scenario().armies[index].regiments
                                                   : m_document.scenario().hosts[index].regiments);
}

} // namespace scoutmaster
