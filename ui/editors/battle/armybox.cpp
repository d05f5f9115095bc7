#include "ui/editors/battle/armybox.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/numberfield.h"
#include "ui/editors/roster/rostereditor.h"
#include <QHBoxLayout>
#include <QLabel>

namespace scoutmaster {

QLineEdit *nameEdit()
{
    auto *edit = new QLineEdit;
    edit->setMaxLength(limits::nameCharacters);
    return edit;
}

void showName(QLineEdit &edit, const std::string &name)
{
    edit.setText(qs(name));
    edit.setPlaceholderText(edit.text());
}

std::string nameIn(const QLineEdit &edit)
{
    return (edit.text().trimmed().isEmpty() ? edit.placeholderText() : edit.text()).toStdString();
}

ArmyBox::ArmyBox(const GameStore &store, Side side)
    : QGroupBox(side == Side::Own ? tr("Your army") : tr("The enemy")),
      m_side(side),
      m_general(nameEdit()),
      m_ability(new NumberField(abilities)),
      m_plan(new QComboBox),
      m_roster(new RosterEditor(store))
{
    m_roster->setObjectName(qs(nameOf(side)));
    m_plan->addItem(tr("Chosen on the day"));
    for (const Plan plan : allOf<Plan>())
        m_plan->addItem(capitalised(term(plan)));
    connect(m_general, &QLineEdit::textEdited, this, &ArmyBox::edited);
    connect(m_ability, &NumberField::edited, this, &ArmyBox::edited);
    connect(m_plan, &QComboBox::activated, this, &ArmyBox::edited);
    connect(m_roster, &RosterEditor::edited, this, [this] {
        // Not otherwise, since it may be a click on one of these rows that ended the edit.
        if (corpsNamed(commanders()) != m_shown)
            showCorps(commanders());
        emit edited();
    });

    auto *form = new QFormLayout(this);
    form->addRow(tr("General"), m_general);
    form->addRow(tr("Strategic ability"), m_ability);
    form->addRow(tr("Plan of battle"), m_plan);
    form->addRow(m_roster);
}

void ArmyBox::readFrom(const Scenario &battle)
{
    const QSignalBlocker quiet(this);
    const General &general = m_side == Side::Own ? battle.armies[0].general : battle.hosts[0].general;
    showName(*m_general, general.name);
    m_ability->setValue(general.ability);
    m_plan->setCurrentIndex(battle.field.setup.plan[m_side] ? 1 + static_cast<int>(*battle.field.setup.plan[m_side])
                                                            : 0);
    m_roster->setRegiments(m_side == Side::Own ? battle.armies[0].regiments : battle.hosts[0].regiments);
    showCorps(battle.field.setup.corps[m_side]);
}

void ArmyBox::writeTo(Scenario &battle) const
{
    (m_side == Side::Own ? battle.armies[0].general : battle.hosts[0].general) =
        General{nameIn(*m_general), m_ability->value()};
    battle.field.setup.plan[m_side] =
        m_plan->currentIndex() == 0 ? std::nullopt : std::optional(static_cast<Plan>(m_plan->currentIndex() - 1));
    battle.field.setup.corps[m_side] = commanders();
    Regiments &army = m_side == Side::Own ? battle.armies[0].regiments : battle.hosts[0].regiments;
    army = m_roster->regiments();
    // One that joins an army with posts waits in its rear.
    const Post rear{{fieldSize.x / 2, m_side == Side::Own ? fieldSize.y - 3 : 2}, towardFoe(m_side)};
    if (std::ranges::any_of(army, [](const Regiment &regiment) { return regiment.post.has_value(); }))
        for (Regiment &regiment : army)
            regiment.post = regiment.post.value_or(rear);
}

std::vector<CorpsListing> ArmyBox::commanders() const
{
    std::vector<CorpsListing> listings;
    for (const CorpsRow &row : m_rows)
        if (!row.name->text().trimmed().isEmpty())
            listings.push_back({row.corps, {nameIn(*row.name), row.ability->value()}});
    return listings;
}

std::vector<std::string> ArmyBox::corpsNamed(const std::vector<CorpsListing> &listings) const
{
    constexpr int mostShown = 6;
    std::vector<std::string> names;
    for (const Regiment &regiment : m_roster->regiments()) {
        const auto isIts = [&](const std::string &name) { return keyword(name) == keyword(regiment.corps); };
        if (!regiment.corps.empty() && std::ranges::none_of(names, isIts)
            && (countOf(names) < mostShown || std::ranges::any_of(listings, isIts, &CorpsListing::name)))
            names.push_back(regiment.corps);
    }
    return names;
}

void ArmyBox::showCorps(const std::vector<CorpsListing> &listings)
{
    if (m_corps) {
        layout()->removeWidget(m_corps);
        m_corps->hide();
        m_corps->deleteLater();
    }
    m_corps = new QWidget;
    static_cast<QFormLayout *>(layout())->addRow(m_corps);
    auto *form = new QFormLayout(m_corps);
    form->setContentsMargins({});
    m_rows.clear();
    m_shown = corpsNamed(listings);
    for (const std::string &corps : m_shown) {
        const auto listing =
            std::ranges::find(listings, keyword(corps), [](const CorpsListing &each) { return keyword(each.name); });
        const General commander = listing == listings.end() ? General() : listing->commander;
        const CorpsRow &row =
            m_rows.emplace_back(CorpsRow{corps, nameEdit(), new NumberField(abilities, commander.ability)});
        row.name->setText(qs(commander.name));
        row.name->setPlaceholderText(tr("Its commander (optional)"));
        row.name->setAccessibleName(qs(corps));
        row.ability->setAccessibleName(tr("Strategic ability"));
        row.ability->setToolTip(tr("Strategic ability"));
        row.ability->setEnabled(!commander.name.empty());
        connect(row.name, &QLineEdit::textEdited, this, [this, ability = row.ability](const QString &text) {
            ability->setEnabled(!text.trimmed().isEmpty());
            emit edited();
        });
        connect(row.ability, &NumberField::edited, this, &ArmyBox::edited);
        auto *fields = new QHBoxLayout;
        fields->addWidget(row.name, 1);
        fields->addWidget(row.ability);
        form->addRow(plainLabel(qs(corps)), fields);
    }
}

} // namespace scoutmaster
