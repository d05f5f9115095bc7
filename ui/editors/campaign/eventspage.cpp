#include "ui/editors/campaign/eventspage.h"

#include "ui/common/text/campaignbriefing.h"
#include "ui/common/widgets/controls.h"
#include "ui/editors/campaign/blankscenarios.h"

#include <QScopedValueRollback>
#include <QScrollArea>
#include <QTabWidget>

namespace scoutmaster {
namespace {

/// Nowhere, the centres, and then the other places that have a name.
std::vector<LocationId> placesOffered(const Scenario &scenario, LocationId present)
{
    std::vector<LocationId> places;
    for (LocationId place(0); scenario.map.contains(place); ++place.value)
        if (!scenario.map[place].name.empty() || place == present)
            places.push_back(place);
    std::ranges::sort(places, {}, [&](LocationId place) {
        return std::pair(std::ranges::count(scenario.centres, place, &CentreSite::location) == 0,
                         std::string_view(scenario.map[place].name));
    });
    places.insert(places.begin(), LocationId());
    return places;
}

/// For a field that is blank where there is no roll.
Field<int> dieField(const Field<int> &needs)
{
    return {[needs](const Scenario &s) { return std::max(eventDie.least - 1, needs.read(s)); },
            [needs](Scenario &s, int face) { needs.write(s, face < eventDie.least ? 0 : face); }};
}

void addDie(Form &form, const QString &name, const Field<int> &needs)
{
    form.addNumber(name, EventsPage::tr("Needs, on 1D6"), {eventDie.least - 1, eventDie.most}, dieField(needs))
        ->setBlankText(EventsPage::tr("No roll"));
}

Reinforcement newReinforcement(const Scenario &scenario)
{
    const int number = countOf(scenario.armies) + countOf(scenario.spareGenerals) + countOf(scenario.events);
    Regiment regiment;
    regiment.id = RegimentId(0);
    regiment.name = EventsPage::tr("Fresh Foot").toStdString();
    regiment.men = regiment.establishment = 1000;
    return {defaultGeneral(number), {regiment}};
}

QWidget *sideBySide(const QList<QWidget *> &widgets)
{
    auto *both = new QWidget;
    auto *row = new QHBoxLayout(both);
    row->setContentsMargins(8, 8, 8, 8);
    row->setSpacing(22);
    for (QWidget *widget : widgets)
        row->addWidget(widget, 1, Qt::AlignTop);
    return both;
}

} // namespace

EventsPage::EventsPage(ScenarioDocument &document, const GameStore &store)
    : m_document(document),
      m_list(new ListPane(document, "events", tr("Events"),
                          [this] {
                              QStringList titles;
                              for (const EventCard &each : m_document.scenario().events)
                                  titles << qs(each.title);
                              return titles;
                          })),
      m_choices(new ListPane(document, "choices", tr("Choices"),
                             [this] {
                                 QStringList labels;
                                 if (m_list->index() >= 0)
                                     for (const EventChoice &choice : chosen().choices)
                                         labels << qs(choice.label);
                                 return labels;
                             })),
      m_roster(new RosterEditor(store)),
      m_tabs(new QTabWidget),
      m_details(scrolling(new QWidget)),
      m_none(plainLabel(tr(
          "An event comes on a date, or by the draw of a card. It may bring an army, turn a town's coat, or put a choice.")))
{
    m_tabs->setObjectName("event-parts");
    // Or its height would be that of the other tab too.
    m_tabs->addTab(scrolling(choicesTab()), tr("What it asks"));
    m_tabs->addTab(armyTab(), tr("The army that it brings"));
    auto *column = new QVBoxLayout(m_details->widget());
    column->setContentsMargins({});
    column->addWidget(sideBySide({occasionForm(), taleForm()}));
    column->addWidget(m_tabs, 1);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(6, 12, 14, 12);
    row->setSpacing(12);
    row->addWidget(listOfEvents());
    row->addWidget(m_details, 1);
    row->addWidget(m_none, 1);

    connect(&document, &ScenarioDocument::changed, this, &EventsPage::refresh);
    connect(m_list, &ListPane::indexChanged, m_choices, &ListPane::refresh);
    connect(m_list, &ListPane::indexChanged, m_choices, &ListPane::indexChanged);
    connect(m_list, &ListPane::indexChanged, this, [this] {
        refresh();
        if (m_list->index() >= 0)
            m_tabs->setCurrentIndex(chosen().army ? 1 : 0);
    });
}

Form *EventsPage::form(const Test &applies)
{
    auto *made = new Form(m_document, [this, applies] { return m_list->index() >= 0 && applies(); });
    connect(m_choices, &ListPane::indexChanged, made, &Form::refresh);
    return made;
}

QWidget *EventsPage::listOfEvents()
{
    const auto hasRoom = [this] { return countOf(m_document.scenario().events) < mostEvents; };
    m_list->addButton("add-event", tr("Add"), hasRoom, [this] { addEvent(false); });
    m_list->addButton("add-reinforcement", tr("Add an army"), hasRoom, [this] { addEvent(true); });
    m_list->addButton(
        "remove-event", tr("Remove"), [this] { return m_list->index() >= 0; },
        [this] { m_document.edit([this](Scenario &s) { s.events.erase(s.events.begin() + m_list->index()); }); });
    auto *deck = new Form(m_document);
    deck->addFlag("bundled-events", tr("Draw the usual events too"),
                  [](auto &s) -> auto & { return s.drawsBundledEvents; });
    m_list->layout()->addWidget(deck);
    m_list->setFixedWidth(std::max(250, m_list->minimumSizeHint().width()));
    return m_list;
}

void EventsPage::addEvent(bool withArmy)
{
    m_document.edit([withArmy](Scenario &s) {
        EventCard &added = s.events.emplace_back();
        added.title = (withArmy ? tr("Reinforcements") : tr("Event %1").arg(s.events.size())).toStdString();
        added.date = {s.calendar.monthAt(1)};
        added.upshot.text =
            (withArmy ? tr("{general} came in with fresh troops.") : tr("News came to {general}.")).toStdString();
        if (withArmy) {
            added.army = newReinforcement(s);
            added.place = s.armies.empty() ? LocationId() : s.armies.front().location;
        }
    });
    m_list->setIndex(countOf(m_document.scenario().events) - 1);
    m_tabs->setCurrentIndex(withArmy ? 1 : 0);
}

Form *EventsPage::occasionForm()
{
    Form *whole = form();
    whole->addName("event-title", tr("Title"), [this](auto &s) -> auto & { return chosenIn(s).title; });
    whole->addChoice("event-side", tr("It befalls"), QStringList{tr("Your side"), tr("The enemy")},
                     [this](auto &s) -> auto & { return chosenIn(s).side; });
    const auto places = [this](const Scenario &s) { return placesOffered(s, chosenIn(s).place); };
    whole
        ->addChoice("event-place", tr("Place"),
                    [this, places] {
                        QStringList names;
                        for (const LocationId place : places(m_document.scenario()))
                            names << (place ? placeName(m_document.scenario(), place) : tr("Wherever the army is"));
                        return names;
                    },
                    {[this, places](const Scenario &s) {
                         const std::vector<LocationId> all = places(s);
                         return static_cast<int>(std::ranges::find(all, chosenIn(s).place) - all.begin());
                     },
                     [this, places](Scenario &s, int choice) { chosenIn(s).place = places(s).at(choice); }})
        ->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    whole->addChoice(
        "event-month", tr("Month"), QStringList{tr("Any: it is a card")} + termsOf<Month>(capitalised),
        {[this](const Scenario &s) { return chosenIn(s).date ? static_cast<int>(chosenIn(s).date->month) + 1 : 0; },
         [this](Scenario &s, int choice) {
             std::optional<EventDate> &date = chosenIn(s).date;
             date = choice == 0 ? std::nullopt : std::optional(date.value_or(EventDate()));
             if (date)
                 date->month = static_cast<Month>(choice - 1);
         }});

    Form *dated = form([this] { return chosen().date.has_value(); });
    dated
        ->addNumber("event-year", tr("Year"), {0, calendarYears.most},
                    [this](auto &s) -> auto & { return chosenIn(s).date->year; })
        ->setBlankText(tr("The first"));
    addDie(*dated, "event-needs", [this](auto &s) -> auto & { return chosenIn(s).date->needs; });
    dated->addNumber("event-tries", tr("Months to try"), eventTries,
                     [this](auto &s) -> auto & { return chosenIn(s).date->tries; });
    dated->addNote([this] { return capitalised(eventDateText(m_document.scenario(), chosen())) + '.'; });
    whole->addRow(dated);

    Form *drawn = form([this] { return !chosen().date; });
    drawn
        ->addNumber(
            "event-from", tr("From the year"), calendarYears,
            {[this](const Scenario &s) { return chosenIn(s).years.least; },
             [this](Scenario &s, int year) { chosenIn(s).years = {year, std::max(year, chosenIn(s).years.most)}; }})
        ->setBlankText(tr("Any"));
    drawn
        ->addNumber("event-until", tr("To the year"), {0, calendarYears.most},
                    {[this](const Scenario &s) { return chosenIn(s).years.most % calendarYears.most; },
                     [this](Scenario &s, int year) {
                         const int last = year == 0 ? calendarYears.most : year;
                         chosenIn(s).years = {std::min(last, chosenIn(s).years.least), last};
                     }})
        ->setBlankText(tr("Any"));
    drawn->addNote([this] {
        return m_document.scenario().has(Chapter::Story) ? tr("It is shuffled into the deck.")
                                                         : tr("Cards are drawn only with the chapter of the story.");
    });
    whole->addRow(drawn);
    return whole;
}

Form *EventsPage::taleForm()
{
    Form *whole = form();
    whole->addParagraphs("event-text", tr("Text"), [this](auto &s) -> auto & { return chosenIn(s).upshot.text; }, 66);
    whole->addNote([] {
        return tr(
            "Write in the past tense. Any text may name {general}, {foe}, {town}, {governor}, {regiment} and {officer}.");
    });
    whole->addTicks("event-conditions", tr("Only if"), termsOf<EventCondition>(), tr("No conditions"),
                    {[this](const Scenario &s) {
                         std::vector<int> ticked;
                         for (const EventCondition condition : chosenIn(s).conditions)
                             ticked.push_back(static_cast<int>(condition));
                         return ticked;
                     },
                     [this](Scenario &s, const std::vector<int> &ticked) {
                         chosenIn(s).conditions.clear();
                         for (const int condition : ticked)
                             chosenIn(s).conditions.push_back(static_cast<EventCondition>(condition));
                     }});
    addEffects(*whole, "event", [] { return true; }, [this](auto &s) -> auto & { return chosenIn(s).upshot.effects; });
    return whole;
}

void EventsPage::addEffects(Form &parent, const QString &name, const Test &applies, const Field<Effects> &effects)
{
    const auto ticked = [this, effects](const Scenario &s) {
        std::vector<int> positions;
        for (const auto &[effect, amount] : effects.read(s))
            if (mayBefall(effect, chosenIn(s).side))
                positions.push_back(static_cast<int>(effect));
        return positions;
    };
    const auto tick = [effects](Scenario &s, const std::vector<int> &positions) {
        Effects before = effects.read(s);
        Effects after;
        for (const int position : positions)
            after.insert(*before.try_emplace(static_cast<Effect>(position), 1).first);
        effects.write(s, after);
    };
    parent.addTicks(name + "-effects", tr("Effects"), termsOf<Effect>(), tr("None"), {ticked, tick});
    for (const Effect effect : allOf<Effect>()) {
        if (effect == Effect::Wound)
            continue;
        Form *row = form([=, this] {
            return applies() && mayBefall(effect, chosen().side)
                   && effects.read(m_document.scenario()).contains(effect);
        });
        const auto setAmount = [effects, effect](Scenario &s, int amount) {
            Effects changed = effects.read(s);
            changed[effect] = amount;
            effects.write(s, changed);
        };
        const QString control = name + '-' + qs(nameOf(effect));
        if (effect == Effect::Turncoat)
            row->addChoice(control, tr("The town goes"), QStringList{tr("To this side"), tr("To the other")},
                           {[effects](const Scenario &s) { return int{effects.read(s).at(Effect::Turncoat) < 0}; },
                            [setAmount](Scenario &s, int choice) { setAmount(s, choice == 0 ? 1 : -1); }});
        else
            row->addNumber(control, capitalised(term(effect)), boundsOf(effect),
                           {[effects, effect](const Scenario &s) { return effects.read(s).at(effect); }, setAmount});
        parent.addRow(row);
    }
}

QWidget *EventsPage::choicesTab()
{
    m_choices->addButton(
        "add-choice", tr("Add"),
        [this] { return m_list->index() >= 0 && countOf(chosen().choices) < mostEventChoices; },
        [this] {
            m_document.edit([this](Scenario &s) {
                std::vector<EventChoice> &choices = chosenIn(s).choices;
                choices.push_back({tr("Choice %1").arg(choices.size() + 1).toStdString(),
                                   {},
                                   0,
                                   {tr("So it was done.").toStdString(), {}},
                                   {tr("It miscarried.").toStdString(), {}}});
            });
            m_choices->setIndex(countOf(chosen().choices) - 1);
        });
    m_choices->addButton(
        "remove-choice", tr("Remove"), [this] { return m_choices->index() >= 0; },
        [this] {
            m_document.edit(
                [this](Scenario &s) { chosenIn(s).choices.erase(chosenIn(s).choices.begin() + m_choices->index()); });
        });
    m_choices->setMaximumWidth(190);

    const auto choice = [this](auto &s) -> auto & { return chosenIn(s).choices[m_choices->index()]; };
    const Test hasOne = [this] { return m_choices->index() >= 0; };
    const Test isRolled = [=, this] { return hasOne() && choice(m_document.scenario()).needs > 0; };
    Form *terms = form(hasOne);
    terms->addName("choice-label", tr("Label"), [choice](auto &s) -> auto & { return choice(s).label; });
    addEffects(*terms, "choice", hasOne, [choice](auto &s) -> auto & { return choice(s).price; });
    addDie(*terms, "choice-needs", [choice](auto &s) -> auto & { return choice(s).needs; });

    Form *upshots = form(hasOne);
    constexpr int textHeight = 48;
    Form *sure = form([=] { return hasOne() && !isRolled(); });
    sure->addParagraphs(
        "choice-text", tr("Text"), [choice](auto &s) -> auto & { return choice(s).won.text; }, textHeight);
    upshots->addRow(sure);
    Form *rolled = form(isRolled);
    for (const auto &[name, label, upshot] : {std::tuple{"choice-won", tr("If it is won"), &EventChoice::won},
                                              {"choice-lost", tr("If it is lost"), &EventChoice::lost}}) {
        rolled->addParagraphs(
            name, label, [choice, part = upshot](auto &s) -> auto & { return (choice(s).*part).text; }, textHeight);
        addEffects(*rolled, name, isRolled,
                   [choice, part = upshot](auto &s) -> auto & { return (choice(s).*part).effects; });
    }
    upshots->addRow(rolled);
    for (Form *each : {terms, upshots}) {
        QSizePolicy keepsItsRoom = each->sizePolicy();
        keepsItsRoom.setRetainSizeWhenHidden(true);
        each->setSizePolicy(keepsItsRoom);
    }
    return sideBySide({m_choices, terms, upshots});
}

QWidget *EventsPage::armyTab()
{
    Form *whether = form();
    whether->addFlag(
        "event-army", tr("An army comes on at its place"),
        {[this](const Scenario &s) { return chosenIn(s).army.has_value(); },
         [this](Scenario &s, bool on) { chosenIn(s).army = on ? std::optional(newReinforcement(s)) : std::nullopt; }});
    whether->addNote([] { return tr("It cannot come while the other side holds that place."); });
    Form *general = form([this] { return chosen().army.has_value(); });
    general->addGeneral("event", [this](auto &s) -> auto & { return chosenIn(s).army->general; });

    m_roster->setObjectName("event-roster");
    m_roster->setMinimumHeight(200);
    connect(m_roster, &RosterEditor::edited, this, [this] {
        const QScopedValueRollback editing(m_editingRoster, true);
        m_document.edit([this](Scenario &s) { chosenIn(s).army->regiments = m_roster->regiments(); });
    });
    auto *tab = new QWidget;
    auto *column = new QVBoxLayout(tab);
    column->addWidget(sideBySide({whether, general}), 0, Qt::AlignTop);
    column->addWidget(m_roster, 1);
    return tab;
}

void EventsPage::refresh()
{
    const bool hasOne = m_list->index() >= 0;
    m_details->setVisible(hasOne);
    m_none->setVisible(!hasOne);
    m_roster->setPeriod(m_document.scenario().period);
    m_roster->setVisible(hasOne && chosen().army);
    if (hasOne && chosen().army && !m_editingRoster)
        m_roster->setRegiments(chosen().army->regiments);
}

} // namespace scoutmaster
