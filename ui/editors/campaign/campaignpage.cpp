#include "ui/editors/campaign/campaignpage.h"

#include "core/campaign/drafting/problems.h"
#include "core/campaign/drafting/scale.h"
#include "core/storage/periodfile.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "ui/common/text/campaignbriefing.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/periodchoice.h"
#include "ui/editors/campaign/textdialog.h"
#include "ui/editors/rules/rulesdialog.h"

namespace scoutmaster {

CampaignPage::CampaignPage(ScenarioDocument &document, const GameStore &store) : m_document(document), m_store(store)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(6, 12, 24, 12);
    grid->setHorizontalSpacing(48);
    grid->setVerticalSpacing(26);
    grid->addWidget(descriptionForm(), 0, 0, 1, 2);
    grid->addWidget(calendarForm(), 1, 0, Qt::AlignTop);
    grid->addWidget(paceForm(), 1, 1, Qt::AlignTop);
    grid->addWidget(victoryForm(), 2, 0, Qt::AlignTop);
    grid->addWidget(rulesForm(), 2, 1, Qt::AlignTop);
    grid->setRowStretch(3, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
}

void CampaignPage::showVictory()
{
    m_toWin->setFocus();
    m_toWin->selectAll();
}

Form *CampaignPage::section(const QString &title)
{
    auto *form = new Form(m_document);
    form->addHeading([title] { return title; });
    return form;
}

Form *CampaignPage::descriptionForm()
{
    Form *form = section(tr("The campaign"));
    form->addName("name", tr("Name"), [](auto &s) -> auto & { return s.name; });
    form->addParagraphs("description", tr("Description"), [](auto &s) -> auto & { return s.description; });
    const auto enter = [this](const std::string &period) {
        m_document.edit([&](Scenario &s) {
            setPeriod(s, period);
            if (const Bounds years = s.period->years; s.calendar.year < years.least || s.calendar.year > years.most)
                s.calendar.year = (years.least + years.most) / 2;
        });
    };
    QComboBox *periods = periodChoice(m_store, enter);
    periods->setAccessibleName(tr("Period"));
    connect(&m_document, &ScenarioDocument::changed, periods,
            [this, periods] { showPeriod(*periods, m_document.scenario()); });
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(plainLabel(periods->accessibleName()));
    layout->addWidget(periods, 1);
    layout->addWidget(button("change-period", tr("Copy and change it…"), [this, periods, enter] {
        const QString chosen = periods->currentData().toString();
        editText(this, periods->accessibleName(),
                 m_document.scenario().texts.ownPeriod.empty() ? qs(periodText(chosen.toStdString())) : chosen,
                 [enter](const std::string &text) {
                     readPeriod(text);
                     enter(text);
                 });
    }));
    form->addRow(row);
    return form;
}

Form *CampaignPage::calendarForm()
{
    Form *form = section(tr("Calendar"));
    form->addChoice("first-month", tr("First month"), termsOf<Month>(capitalised),
                    [](auto &s) -> auto & { return s.calendar.firstMonth; });
    form->addNumber("year", tr("Year"), calendarYears, [](auto &s) -> auto & { return s.calendar.year; });
    form->addNumber("months", tr("Months"), {1, limits::months}, [](auto &s) -> auto & { return s.calendar.months; });
    form->addNumber("step", tr("A step, in km"), {0, 500},
                    {[](const Scenario &s) { return qRound(kmAStep(s.map)); },
                     [](Scenario &s, int km) {
                         setKmAStep(s.map, km);
                         s.calendar.marches = marchesProposed(km);
                     }})
        ->setBlankText(tr("No scale"));
    QStringList marches;
    for (const int each : marchesAllowed)
        marches << number(each);
    form->addChoice("marches", tr("Marches a month"), marches,
                    {[](const Scenario &s) {
                         return static_cast<int>(std::ranges::find(marchesAllowed, s.calendar.marches)
                                                 - marchesAllowed.begin());
                     },
                     [](Scenario &s, int choice) { s.calendar.marches = marchesAllowed.at(choice); }});
    form->addNote([this] {
        const Scenario &scenario = m_document.scenario();
        const double step = kmAStep(scenario.map);
        QString note = tr("It ends with %1.").arg(monthName(scenario, scenario.calendar.months - 1));
        if (step > 0)
            note += ' ' + scaleText(scenario);
        if (step > 0 && marchesProposed(step) != scenario.calendar.marches)
            note += ' ' + tr("Real armies came nearer to %1.").arg(counted("marches", marchesProposed(step)));
        return note;
    });
    return form;
}

Form *CampaignPage::paceForm()
{
    Form *form = section(tr("The enemy's pace, and the sea"));
    form->addNumber("markers-a-month", tr("New markers a month"), monthlyMarkers,
                    [](auto &s) -> auto & { return s.markers.eachMonth; });
    form->addNumber("host-by-month", tr("First host by month"), {1, limits::months},
                    [](auto &s) -> auto & { return s.markers.hostByMonth; });
    form->addNote([this] {
        return tr("If you have found no host by %1, one shows itself.")
            .arg(monthName(m_document.scenario(), m_document.scenario().markers.hostByMonth - 1));
    });
    form->addChoice("sea", tr("The sea"), seaChoices(), [](auto &s) -> auto & { return s.sea; });
    form->addNote(seaRule);
    return form;
}

Form *CampaignPage::victoryForm()
{
    const auto atStake = [this] { return pointsAtStake(m_document.scenario(), *m_document.board().rules); };
    Form *whole = section(tr("Victory"));
    whole->addChoice("role", tr("You are the"), termsOf<Role>(capitalised), [](auto &s) -> auto & { return s.role; });
    auto *byObjectives = new Form(m_document, [this] { return m_document.scenario().objectives() > 0; });
    byObjectives->addNote([this] {
        return tr("Objectives on the map: %1. Holding all of them at the end wins, and all but one draws.")
            .arg(number(m_document.scenario().objectives()));
    });
    whole->addRow(byObjectives);
    auto *form = new Form(m_document, [this] { return m_document.scenario().objectives() == 0; });
    whole->addRow(form);
    m_toWin = form->addNumber("to-win", tr("Points to win"), {0, limits::men},
                              [](auto &s) -> auto & { return s.victory.pointsToWin; });
    form->addNumber("to-draw", tr("Points to draw"), {0, limits::men},
                    [](auto &s) -> auto & { return s.victory.pointsToDraw; });
    form->addNote([atStake] {
        const PointsAtStake points = atStake();
        return tr("Centres give the points. You start with %1 of the %2 in reach. Destroying every host wins too.")
            .arg(number(points.held), number(points.inReach));
    });
    form->addRow(button("suggest-victory", tr("Draw by holding on, win by gaining a point"), [this, atStake] {
        m_document.edit([points = atStake()](Scenario &s) {
            s.victory.pointsToDraw = points.held;
            s.victory.pointsToWin = points.held + 1;
        });
    }));
    form->addNumber("enemy-win", tr("A second general's points to win"), {0, limits::men},
                    [](auto &s) -> auto & { return s.victory.enemyToWin; });
    form->addNote([this] {
        return m_document.scenario().victory.enemyToWin == 0
                   ? tr("With 0, a friend or the staff who takes the enemy's side wins whenever you lose.")
                   : tr("He must hold centres worth so much. If both sides reach their mark, or neither does, it is a draw.");
    });
    return whole;
}

void CampaignPage::editOfficersNames(Side side)
{
    QStringList lines;
    for (const std::string &name : m_document.scenario().officers[side])
        lines << qs(name);
    editText(this, tr("Officers' names, one to a line"), lines.join('\n'), [this, side](const std::string &text) {
        const std::vector<std::string> names = readOfficersNames(text);
        m_document.edit([&](Scenario &s) { s.officers[side] = names; });
    });
}

Form *CampaignPage::rulesForm()
{
    Form *form = section(tr("House rules"));
    for (const Chapter chapter : allOf<Chapter>())
        form->addFlag("chapter-" + qs(nameOf(chapter)), term(chapter),
                      {[chapter](const Scenario &s) { return s.has(chapter); },
                       [chapter](Scenario &s, bool on) {
                           std::erase(s.chapters, chapter);
                           if (on)
                               s.chapters.insert(std::ranges::upper_bound(s.chapters, chapter), chapter);
                       }});
    form->addNote([this] {
        return m_document.scenario().texts.tables.empty()
                   ? tr("It is played with the standard tables.")
                   : tr("It has changed tables of its own, which every game of it begins with.");
    });
    form->addRow(button("house-rules", tr("Read or change the tables…"), [this] {
        auto *dialog = new RulesDialog(m_store, m_document.board().rules, this);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            if (!changesText(*dialog->rules(), *m_document.board().rules).empty())
                m_document.edit(
                    [dialog](Scenario &s) { s.texts.tables = changesText(*dialog->rules(), *standardRules()); });
        });
        dialog->open();
    }));
    for (const auto &[name, label, side] : {std::tuple{"own-officers", tr("Names for your officers…"), Side::Own},
                                            {"enemy-officers", tr("Names for his officers…"), Side::Enemy}})
        form->addRow(button(name, label, [this, whose = side] { editOfficersNames(whose); }));

    return form;
}

} // namespace scoutmaster
