#include "ui/common/text/campaignbriefing.h"

#include "core/campaign/chapters/story/events.h"
#include "core/campaign/drafting/scale.h"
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

QStringList whoHoldsWhat(const Scenario &scenario, const std::function<Owner(const CentreSite &)> &ownerOf)
{
    QStringList sentences;
    for (const auto &[owner, sentence] : {std::pair{Owner::Player, Text::tr("You hold %1.")},
                                          {Owner::Enemy, Text::tr("The enemy holds %1.")},
                                          {Owner::Neutral, Text::tr("Neither side holds %1.")}})
        if (const QString names =
                centresWhere(scenario, [&, held = owner](const CentreSite &site) { return ownerOf(site) == held; });
            !names.isEmpty())
            sentences << sentence.arg(names);
    return sentences;
}

QStringList armiesInHand(const Scenario &scenario, const std::vector<ArmyListing> &armies)
{
    QStringList sentences;
    int men = 0;
    for (const ArmyListing &army : armies) {
        men += menIn(army.regiments);
        sentences << Text::tr("Your general %1 has %2 men at %3.")
                         .arg(qs(army.general.name), number(menIn(army.regiments)), placeMark(scenario, army.location));
    }
    if (countOf(armies) > mostArmiesNamed)
        return {Text::tr("Your %1 armies have %2 men.").arg(number(countOf(armies)), number(men))};
    return sentences;
}

/// Only what is not as usual.
QStringList circumstancesOf(const Scenario &scenario)
{
    QStringList sentences;
    if (scenario.calendar.marches > 1)
        sentences << Text::tr("Each month has %1.").arg(counted("marches", scenario.calendar.marches));
    if (scenario.sea != Owner::Neutral)
        sentences << (scenario.sea == Owner::Player ? Text::tr("You command the sea.")
                                                    : Text::tr("He commands the sea."));
    QStringList places;
    for (const EventCard &event : scenario.events)
        if (event.date && event.army && event.side == Side::Own)
            places << landName(scenario, event.place);
    places.removeDuplicates();
    if (!places.isEmpty() && places.size() <= mostArmiesNamed)
        sentences << Text::tr("More troops are promised you, at %1.").arg(QLocale().createSeparatedList(places));
    return sentences;
}

QString situationAtStart(const Scenario &scenario)
{
    QStringList sentences{Text::tr("It is %1.").arg(monthName(scenario, 0))};
    sentences << armiesInHand(scenario, scenario.armies) << whoHoldsWhat(scenario, &CentreSite::owner);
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
    return byLand((sentences + circumstancesOf(scenario)).join(' '), scenario);
}

QStringList rivalsInTheField(const Board &board)
{
    const Scenario &scenario = *board.scenario;
    QStringList sentences;
    for (const Host &host : board.hosts)
        if (!host.destroyed)
            sentences << (host.hiding ? Text::tr("His general %1, said to have %2 men, was last seen at %3.")
                                      : Text::tr("His general %1, said to have %2 men, is at %3."))
                             .arg(qs(host.general.name), number(host.estimate()),
                                  placeMark(scenario, host.hiding ? host.hiding->lastSeen : host.location));
    if (sentences.size() > mostArmiesNamed)
        sentences = {Text::tr("He has %1 hosts in the field.").arg(number(static_cast<int>(sentences.size())))};
    const auto isToCome = [](const HostListing &host) { return !host.location; };
    if (board.month == 0 && std::ranges::any_of(std::span(scenario.hosts).subspan(1), isToCome))
        sentences << Text::tr("More will join him later.");
    return sentences;
}

QString situationOfGeneral(const Board &board)
{
    const Scenario &scenario = *board.scenario;
    std::vector<ArmyListing> armies;
    for (const Force &force : board.forces)
        if (force.isArmy())
            armies.push_back({force.general, force.location, force.regiments});
    QStringList sentences{Text::tr("It is %1.").arg(monthName(scenario, board.month))};
    sentences << armiesInHand(scenario, armies);
    if (!board.toCome.empty() && board.toCome.front().month < scenario.calendar.months)
        sentences << Text::tr("%1 will join you in %2, with %3 men.")
                         .arg(qs(scenario.armies[board.toCome.front().listing].general.name),
                              monthName(scenario, board.toCome.front().month), number(board.toCome.front().men));
    sentences << whoHoldsWhat(
        scenario, [&](const CentreSite &site) { return board.centre(board.centreAt(site.location)).owner; });
    if (board.hosts.empty())
        sentences << Text::tr("The size of each army is diced in secret.");
    else
        sentences << rivalsInTheField(board);
    return byLand((sentences + circumstancesOf(scenario)).join(' '), scenario);
}

QString aimOfGeneral(const Board &board)
{
    const Scenario &scenario = *board.scenario;
    const QString end = monthName(scenario, scenario.calendar.months - 1);
    const int toWin = scenario.victory.pointsToWin;
    if (scenario.objectives() > 0)
        return (scenario.seeksObjectives()
                    ? Text::tr("At the end of %1, hold %2 of these: %3. The map marks each with a star.")
                    : Text::tr(
                          "At the end of %1, %2 of these must be out of his hands: %3. The map marks each with a star."))
            .arg(end, number(toWin), centresWhere(scenario, &CentreSite::objective));
    int begun = 0;
    for (const CentreId id : board.centreIds())
        if (const Owner owner = board.site(id).owner;
            scenario.victory.byDenial ? owner != Owner::Enemy : owner == Owner::Player)
            begun += board.pointsFor(id);
    return (scenario.victory.byDenial
                ? Text::tr(
                      "At the end of %2, centres worth %1 must be out of his hands: yours, or neutral. You begin with %3.")
                : Text::tr("Hold centres worth %1 at the end of %2. You begin with %3."))
        .arg(counted("points", toWin), end, number(begun));
}

QString termsOfGeneral(const Board &board)
{
    const Scenario &scenario = *board.scenario;
    QStringList sentences;
    if (hasRivalTerms(scenario))
        sentences << Text::tr("He has a mark of his own. If both of you reach yours, or neither does, it is a draw.");
    else if (scenario.victory.pointsToDraw < scenario.victory.pointsToWin)
        sentences << Text::tr("A draw takes %1.").arg(number(scenario.victory.pointsToDraw));
    if (board.costOfDefeat() > 0)
        sentences << (scenario.victory.byDenial ? Text::tr("Each battle that he loses gives you a point.")
                                                : Text::tr("Each battle lost costs a point."));
    const auto capitalsOf = [&](Owner owner) {
        return centresWhere(scenario,
                            [&](const CentreSite &site) { return site.owner == owner && isFatalToLose(board, site); });
    };
    const QString yours = capitalsOf(Owner::Player);
    const QString his = capitalsOf(Owner::Enemy);
    sentences << (yours.isEmpty()
                      ? Text::tr("You lose at once with your last army.")
                      : Text::tr("You lose at once with your last army, or with a capital (%1).").arg(yours))
              << (his.isEmpty() ? Text::tr("You win at once if he loses his last army.")
                                : Text::tr("You win at once if he loses his last army, or a capital (%1).").arg(his));
    return sentences.join(' ');
}

QString aimOfCampaign(const Board &board)
{
    if (board.scenario->general)
        return aimOfGeneral(board);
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
    if (board.scenario->general)
        return termsOfGeneral(board);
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

QString scaleText(const Scenario &scenario)
{
    const double step = kmAStep(scenario.map);
    return Text::tr("A step is %1 km, and a month has %2: about %3 km.")
        .arg(QLocale().toString(step), counted("marches", scenario.calendar.marches),
             number(5 * qRound(kmAMonth(step, scenario.calendar.marches) / 5)));
}

QStringList seaChoices()
{
    return {Text::tr("Is yours"), Text::tr("Is the enemy's"), Text::tr("Is nobody's")};
}

QString seaRule()
{
    return Text::tr("The ports of the side that commands the sea always give supply, and cannot be starved.");
}

QString eventDateText(const Scenario &scenario, const EventCard &event)
{
    const Bounds months = event.monthsIn(scenario.calendar);
    const auto name = [&](int later) {
        const int month = static_cast<int>(event.date->month) + later;
        return term(static_cast<Month>(month % 12)) + ' '
               + QString::number((event.date->year > 0 ? event.date->year : scenario.calendar.yearAt(months.least))
                                 + month / 12);
    };
    const QString when =
        event.date->tries == 1 ? name(0) : Text::tr("%1 to %2").arg(name(0), name(event.date->tries - 1));
    return event.date->needs == 0
               ? when
               : Text::tr("%1, with a chance of %2 a month").arg(when, percent(chanceOfEventDie(event.date->needs)));
}

QString sideName(const Scenario &scenario, Side side)
{
    return qs(side == Side::Own ? scenario.armies.front().general.name : scenario.hosts.front().general.name);
}

QString scenarioStory(const Scenario &scenario)
{
    const QString story = scenarioDescription(scenario);
    return scenario.general == Side::Enemy && !story.isEmpty()
               ? Text::tr("As they tell it in the camp of %1: “%2”").arg(sideName(scenario, Side::Enemy), story)
               : story;
}

bool hasRivalTerms(const Scenario &scenario)
{
    return scenario.general
           && (scenario.general == Side::Own ? scenario.victory.enemyToWin > 0 : !scenario.victory.byDenial);
}

QString BriefingPart::line() const
{
    return Text::tr("%1: %2").arg(heading, text);
}

std::array<BriefingPart, 3> campaignBriefing(const Board &board)
{
    return {{{Text::tr("The situation"),
              elided(board.scenario->general ? situationOfGeneral(board) : situationAtStart(*board.scenario))},
             {Text::tr("The aim"), elided(aimOfCampaign(board))},
             {Text::tr("The terms"), termsOfCampaign(board)}}};
}

QString aimAndTerms(const Board &board)
{
    return elided(aimOfCampaign(board)) + ' ' + termsOfCampaign(board);
}

} // namespace scoutmaster
