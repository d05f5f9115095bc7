#include "ui/editors/rules/procedurewording.h"

#include "ui/common/text/wording.h"

namespace scoutmaster {
namespace {

std::vector<ProcedureWording> scoutingWordings()
{
    const FieldWording markers{"markers", Text::tr("Markers in the stack"), "2"};
    return {
        {"screen",
         Text::tr("Screen test"),
         Text::tr("Scouts try to slip through the enemy's screen to search a stack."),
         {{"squadrons", Text::tr("Squadrons scouting"), "2"},
          markers,
          {"rough", Text::tr("In rough country")},
          {"winter", Text::tr("In winter")},
          {"near_centre", Text::tr("In or next to a centre of yours")}}},
        {"search",
         Text::tr("Search"),
         Text::tr("Is there a host behind the rumours?"),
         {{"searcher", Text::tr("Searched by"), "2-squadrons"}, markers, {"hosts", Text::tr("Hosts already found")}}},
    };
}

std::vector<ProcedureWording> contactWordings()
{
    const QStringList shifts{Text::tr("holds back (−SA)"), Text::tr("lets it be"), Text::tr("urges them on (+SA)")};
    const FieldWording ability{"sa", Text::tr("The general's ability (SA)"), "4"};
    const FieldWording datum{"datum", Text::tr("His strength on paper"), "5000"};
    const FieldWording estimate{"estimate", Text::tr("Your estimate of him"), "5000"};
    const FieldWording edge{"edge", Text::tr("Your edge from the last skirmish")};
    return {
        {"skirmish",
         Text::tr("Skirmish"),
         Text::tr("The outposts fight for news of the enemy, and for the upper hand."),
         {{"horse", Text::tr("Horsemen that you send"), "400"},
          {"musketeers", Text::tr("Musketeers that you send")},
          {"own_sa", Text::tr("Your general's ability (SA)"), "4"},
          {"own_shift", Text::tr("Your general"), {}, shifts},
          datum,
          {"enemy_sa", Text::tr("His general's ability (SA)"), "4"},
          {"enemy_shift", Text::tr("His general"), {}, shifts},
          {"rough", Text::tr("In rough country")}}},
        {"estimate",
         Text::tr("Estimate"),
         Text::tr("Weighs every batch of reports into one figure. No dice are needed."),
         {{"batches", Text::tr("Reports, and the strength that they gave"), "6x3250,4x5000"}}},
        {"ground",
         Text::tr("Changing the ground"),
         Text::tr("A general tries to add, move or remove items of terrain."),
         {ability, {"tries", Text::tr("Items tried for"), "3"}, edge}},
        {"range",
         Text::tr("Range"),
         Text::tr("A general tries to close, keep or open the distance between the armies."),
         {ability,
          {"intent",
           Text::tr("He means to"),
           "close",
           {Text::tr("close the range"), Text::tr("keep the range"), Text::tr("open the range")}}}},
        {"actual-strength",
         Text::tr("Actual strength"),
         Text::tr("On the day of battle, how many men has he really?"),
         {estimate,
          {"reports", Text::tr("Reports behind it"), "12"},
          datum,
          {"losses", Text::tr("Men that he has lost")},
          {"largest_sent", Text::tr("Most that he sent to a skirmish")}}},
        {"outflanking",
         Text::tr("Outflanking"),
         Text::tr("He shows fewer men than you expected. Are the rest going round?"),
         {estimate,
          {"visible", Text::tr("Men that he shows"), "3500"},
          {"own_men", Text::tr("Your own men"), "4500"},
          edge,
          {"cautious", Text::tr("His general is Cautious")}}},
        {"arrival",
         Text::tr("Arrival"),
         Text::tr("When does one regiment of an army on the march reach the field?"),
         {}},
    };
}

std::vector<ProcedureWording> fightingWordings()
{
    const QString beside = Text::tr("Friends alongside");
    const QString behind = Text::tr("Ranks behind");
    const QString overlaps = Text::tr("Overlaps in its favour");
    const QString lost = Text::tr("Cohesion already lost");
    return {
        {"shooting",
         Text::tr("Shooting"),
         Text::tr("One volley, from one base or several, at one target."),
         {{"shooter", Text::tr("Shooter"), "shot"},
          {"target", Text::tr("Target"), "pikes"},
          {"range", Text::tr("Range in UD"), "3"},
          {"shooters", Text::tr("Bases shooting")},
          {"disordered", Text::tr("The leading shooter is disordered")},
          {"cover", Text::tr("The target is in cover")}}},
        {"melee",
         Text::tr("Melee"),
         Text::tr("One round between two bases."),
         {{"a", Text::tr("Attacker"), "pistols"},
          {"a_beside", beside},
          {"a_behind", behind},
          {"a_overlaps", overlaps},
          {"a_lost", lost},
          {"b", Text::tr("Defender"), "shot"},
          {"b_beside", beside},
          {"b_behind", behind},
          {"b_overlaps", overlaps},
          {"b_lost", lost},
          {"charging",
           Text::tr("Charging"),
           {},
           {Text::tr("the attacker"), Text::tr("the defender"), Text::tr("neither")}}}},
        {"follow-up",
         Text::tr("Follow-up"),
         Text::tr("How far must a base go on after destroying its opponent?"),
         {{"troops", Text::tr("Troops"), "lancers"}}},
        {"exploration",
         Text::tr("Exploration"),
         Text::tr("A regiment comes to unexplored ground. Does anything happen?"),
         {{"troops",
           Text::tr("Troops"),
           "line",
           {Text::tr("line infantry"), Text::tr("light infantry"), Text::tr("cavalry"), Text::tr("light cavalry")}},
          {"stationary", Text::tr("It stood still")}}},
    };
}

} // namespace

std::vector<ProcedureWording> procedureWordings()
{
    std::vector<ProcedureWording> all = scoutingWordings();
    std::ranges::move(contactWordings(), std::back_inserter(all));
    std::ranges::move(fightingWordings(), std::back_inserter(all));
    return all;
}

} // namespace scoutmaster
