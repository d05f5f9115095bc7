#include "ui/common/text/campaignbriefing.h"

#include "core/campaign/month/victory.h"
#include "ui/common/text/landnames.h"
#include "ui/common/text/wording.h"

#include <QLocale>

namespace scoutmaster {
namespace {

constexpr int mostCentresNamed = 10;
constexpr int mostArmiesNamed = 3;

/// Empty if there are none.
QString centresWhere(const Scenario &scenario, const std::function<bool(const CentreSite &)> &test)
{
    QStringList names;
    for (const CentreSite &site : scenario.centres)
        if (test(site))
            names << qs(site.name);
    return names.size() > mostCentresNamed ? Text::tr("%1 centres").arg(number(static_cast<int>(names.size())))
                                           : QLocale().createSeparatedList(names);
}

QString situationAtStart(const Scenario &scenario)
{
    QStringList sentences{Text::tr("It is %1.").arg(monthName(scenario, 0))};
    int men = 0;
    for (const ArmyListing &army : scenario.armies) {
        men += menIn(army.regiments);
        if (countOf(scenario.armies) <= mostArmiesNamed)
            sentences << Text::tr("Your general %1 has %2 men at %3.")
                             .arg(qs(army.general.name), number(menIn(army.regiments)),
                                  placeMark(scenario, army.location));
    }
    if (countOf(scenario.armies) > mostArmiesNamed)
        sentences << Text::tr("Your %1 armies have %2 men.").arg(number(countOf(scenario.armies)), number(men));
    for (const auto &[owner, sentence] : {std::pair{Owner::Player, Text::tr("You hold %1.")},
                                          {Owner::Enemy, Text::tr("The enemy holds %1.")},
                                          {Owner::Neutral, Text::tr("Neither side holds %1.")}})
        if (const QString names =
                centresWhere(scenario, [held = owner](const CentreSite &site) { return site.owner == held; });
            !names.isEmpty())
            sentences << sentence.arg(names);
    const auto onMap = std::ranges::find(scenario.hosts, LocationId(), &HostListing::location);
    const std::span known(scenario.hosts.begin(), onMap);
    if (known.empty())
        sentences << Text::tr("No host of his has yet been found.");
    else if (countOf(known) > mostArmiesNamed)
        sentences << Text::tr("He has %1 hosts in the field.").arg(number(countOf(known)));
    else
        for (const HostListing &host : known)
            sentences
                << Text::tr("His general %1 is at %2.").arg(qs(host.general.name), placeMark(scenario, host.location));
    return byLand(sentences.join(' '), scenario);
}

QString aimOfCampaign(const Board &board)
{
    const Scenario &scenario = *board.scenario;
    const QString end = monthName(scenario, scenario.calendar.months - 1);
    if (scenario.objectives() > 0)
        return Text::tr("Hold %1 at the end of %2. The map marks each objective with a star.")
            .arg(centresWhere(scenario, &CentreSite::objective), end);
    int held = 0;
    for (const CentreId id : board.centreIds())
        held += board.site(id).owner == Owner::Player ? board.pointsFor(id) : 0;
    return Text::
        tr("Hold centres worth %1 at the end of %2. You begin with %3. Destroying every host that he sends wins at once.")
            .arg(counted("points", scenario.victory.pointsToWin), end, number(held));
}

QString termsOfCampaign(const Board &board)
{
    const Scenario &scenario = *board.scenario;
    const bool byObjectives = scenario.objectives() > 0;
    QStringList sentences{
        byObjectives ? Text::tr("The victory is decisive if every host in the field has lost its last battle.")
                     : Text::tr("A decisive victory takes %1.").arg(counted("points", pointsToWinDecisively(board)))};
    if (scenario.victory.pointsToDraw < scenario.victory.pointsToWin)
        sentences << (byObjectives ? Text::tr("All but one of the objectives is a draw.")
                                   : Text::tr("A draw takes %1.").arg(number(scenario.victory.pointsToDraw)));
    if (const int few = pointsToLoseDecisively(board); few >= 0)
        sentences << Text::tr("With no more than %1, the defeat is decisive.").arg(number(few));
    if (board.costOfDefeat() > 0)
        sentences << Text::tr("Each battle lost costs a point.");
    const QString capitals = centresWhere(scenario, [](const CentreSite &site) {
        return site.kind == CentreKind::Capital && site.owner == Owner::Player;
    });
    sentences << (capitals.isEmpty()
                      ? Text::tr("You lose at once with your last army.")
                      : Text::tr("You lose at once with your last army, or with a capital (%1).").arg(capitals));
    return sentences.join(' ');
}

} // namespace

QString BriefingPart::line() const
{
    return Text::tr("%1: %2").arg(heading, text);
}

std::array<BriefingPart, 3> campaignBriefing(const Board &board)
{
    return {{{Text::tr("The situation"), elided(situationAtStart(*board.scenario))},
             {Text::tr("The aim"), elided(aimOfCampaign(board))},
             {Text::tr("The terms"), termsOfCampaign(board)}}};
}

QString aimAndTerms(const Board &board)
{
    return elided(aimOfCampaign(board)) + ' ' + termsOfCampaign(board);
}

} // namespace scoutmaster
