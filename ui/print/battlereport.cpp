#include "ui/print/battlereport.h"

#include "ui/field/troopspainter.h"
#include "ui/print/story.h"
#include "ui/text/wording.h"

#include <QLineF>

namespace scoutmaster {
namespace {

QString lossesTable(const QString &heading, const Regiments &regiments)
{
    const auto row = [](const QString &name, int men, int lost) {
        return QStringList{name, number(men), number(lost), percent(men == 0 ? 0 : static_cast<double>(lost) / men)};
    };
    QList<QStringList> rows;
    for (const Regiment &regiment : regiments)
        rows << row(regiment.name.empty() ? Text::tr("Flankers") : qs(regiment.name), regiment.men, regiment.lost);
    rows << row(Text::tr("In all"), menIn(regiments), menLost(regiments));
    return Page::heading(heading)
           + Page::table("lrrr", {Text::tr("Regiment"), Text::tr("Men"), Text::tr("Lost"), Text::tr("Share")}, rows,
                         true);
}

QString beliefAndTruth(const Board &board, const PastBattle &battle)
{
    const StrengthBand band = likelyStrength(*board.rulesOf(battle.edition), battle.believed);
    const int truth = menIn(battle.regiments.enemy);
    return Page::heading(Text::tr("What you believed, and what was there"))
           + Page::table("rrrrrr",
                         {Text::tr("On paper"), Text::tr("Reports"), Text::tr("Your estimate"),
                          Text::tr("Likely (%1)").arg(percent(band.chance)), Text::tr("The truth"),
                          Text::tr("Your error")},
                         {{number(battle.believed.datum), number(battle.believed.reports),
                           number(battle.believed.estimate), bandText(band), number(truth),
                           signedNumber(battle.believed.estimate - battle.believed.tally - truth)}})
           + (battle.believed.tally == 0
                  ? QString()
                  : Page::paragraph(
                        Text::tr("The likely strength and your error allow for %1 men that he had lost in skirmishes.")
                            .arg(number(battle.believed.tally))));
}

} // namespace

QString battleName(const Scenario &scenario, LocationId place)
{
    const Map &map = scenario.map;
    if (!map[place].name.empty() || scenario.centres.empty())
        return Text::tr("The battle of %1").arg(placeName(scenario, place));
    // A hex's number alone is no name for a battle.
    const auto distance = [&](const CentreSite &site) {
        return QLineF(toQt(map[site.location].position), toQt(map[place].position)).length();
    };
    return Text::tr("The battle near %1 (%2)")
        .arg(qs(std::ranges::min(scenario.centres, {}, distance).name), placeName(scenario, place));
}

Page battleReportPage(const Game &game, int battle, const PrintOptions &options)
{
    const Board &board = game.view().board;
    Page page(battleName(*board.scenario, board.battles[battle].place), options);
    addBattleReport(page, game, battle);
    return page;
}

void addBattleReport(Page &page, const Game &game, int index)
{
    const Board &board = game.view().board;
    const Scenario &scenario = *board.scenario;
    const PastBattle &battle = board.battles[index];
    const QString enemy = qs(board.hosts[battle.host.index()].general.name);
    const QString name = battleName(scenario, battle.place);
    page.newSheet();
    page.addTitle(name, scenario.isCampaign() ? scenarioName(scenario) + ", " + monthName(scenario, battle.month)
                                              : Text::tr("Against %1").arg(enemy));

    QString told;
    if (battle.field)
        told = Page::paragraph(
            Text::tr(
                "The plan shows the field at the end, with you at the bottom. Crosses mark where bases were routed.")
            + (battle.encounter ? QString() : ' ' + Text::tr("Dotted squares mark where the armies drew up.")));
    told += Page::heading(Text::tr("The day")) + battleStory(scenario, game.journal(), index);
    if (scenario.isCampaign())
        told += beliefAndTruth(board, battle);
    told += Page::sideBySide(lossesTable(Text::tr("Your losses"), battle.regiments.own),
                             lossesTable(Text::tr("The losses of %1").arg(enemy), battle.regiments.enemy), 48);
    if (battle.field)
        page.add(page.picture(battleFigure(**battle.field, 2000).image(),
                              {page.width(), page.heightBeside(told, {300, 500})}, name));
    page.add(told);
}

} // namespace scoutmaster
