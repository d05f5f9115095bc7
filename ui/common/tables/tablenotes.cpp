#include "ui/common/tables/tablenotes.h"

#include "core/base/arithmetic.h"
#include "core/contact/manoeuvres.h"
#include "core/contact/meeting.h"
#include "ui/common/text/catalogue.h"
#include "ui/common/text/wording.h"

namespace scoutmaster {

QString tableNote(TableId id)
{
    switch (id) {
    case TableId::Terrain:
        return Text::tr(
            "What it costs to enter a location, and whether it is rough country (1) or not (0). Water is closed.");
    case TableId::Marching: return Text::tr("An army has as many points a turn as its general's ability.");
    case TableId::Interception:
        return Text::tr(
            "An army may try, once a turn, to stop one that passes beside it. It rolls 2D6. Rough country and a river count only off the road.");
    case TableId::Verdicts:
        return Text::tr("A decisive victory also needs more points than your own and the neutral centres are worth.");
    case TableId::Screen:
        return Text::tr(
            "Scouts roll 3D6 at or under their party's target before they may search. The middle rows are added to the roll.");
    case TableId::Search:
        return Text::tr(
            "3D6 at or under this finds a host. The chances are for the first host: each one found makes the next harder.");
    case TableId::NewHost: return Text::tr("How hard a host is to find, and how strong it is on paper when found.");
    case TableId::Objectives:
        return Text::tr(
            "A host weighs each objective at its worth over the square of its distance. A centre is worth its victory points.");
    case TableId::Control: return Text::tr("What sways a neutral centre toward one side.");
    case TableId::Assault:
        return Text::tr("The attacker rolls 2D6 and adds the rung of his odds against the garrison times its walls.");
    case TableId::Resolve: return Text::tr("Rolled at a month's end when every host that has appeared is destroyed.");
    case TableId::EnemyCommitment: return Text::tr("The men whom the enemy sends to a skirmish.");
    case TableId::Aggression:
        return Text::tr(
            "A general may first choose to add or subtract his ability. The chances are for one who does neither.");
    case TableId::ClashDice:
        return Text::tr(
            "Fewer dice are better. The more aggressive side takes one fewer, and the less aggressive one more.");
    case TableId::SkirmishOutcome: return Text::tr("Read by the gap between the two margins in the clash.");
    case TableId::LoserLosses:
    case TableId::WinnerLosses:
        return Text::tr("Dice to roll, by the skirmish's intensity. Every 1 costs a figure of %1 men.")
            .arg(number(menInFigure));
    case TableId::BlownHorse:
        return Text::tr("A squadron that skirmishes in two rounds running is blown, and rolls 1D6 afterwards.");
    case TableId::ReportedStrength: return Text::tr("The strength that a batch of reports gives.");
    case TableId::EnemyChoice:
        return Text::tr(
            "Add the rung of the odds as he sees them, and 1 if he is Bold or −1 if Cautious. The chances are before these.");
    case TableId::Temper:
        return Text::tr("His first %1 decisions score −1 (open, dig in), +1 (close, lever out) or 0.")
            .arg(number(decisionsForTemper));
    case TableId::Furnishing:
        return Text::tr("Rolled twice for each sector of a new field, but once for the very middle.");
    case TableId::NewGround: return Text::tr("What a general finds when he seeks better ground.");
    case TableId::Meeting:
        return Text::tr(
            "The side that closed adds its edge; the chances are for no edge. A side that is dug in is always deployed.");
    case TableId::Accuracy:
        return Text::tr("On the day of battle, 2D6 at or under the score means that the estimate was right.");
    case TableId::Outflanking: return Text::tr("Changes to the chance that the missing men have gone round a flank.");
    case TableId::FlankArrival:
        return Text::tr("From the chance of outflanking to the D100 needed on each of moves %1 to %2.")
            .arg(number(flankingMoves.least), number(flankingMoves.most));
    case TableId::Arrival: return Text::tr("Each regiment of a side on the march rolls 1D6 each move.");
    case TableId::Troops:
        return Text::tr("The men in a base, its protection and cohesion, and its melee factor against each class.");
    case TableId::Moves: return Text::tr("In UD, the width of a base. Light guns are the inferior and the fast.");
    case TableId::Ranges: return Text::tr("In UD, by grade. Troops with a range of 0 do not shoot.");
    case TableId::TroopTraits: return Text::tr("1 where troops of the type have the trait, and 0 where they do not.");
    case TableId::Symbols: return Text::tr("The drawing that stands for each type, on screen and on paper.");
    case TableId::Commanders:
        return Text::tr("A commander's pips are half of 1D6 plus his value, rounded up, and one more.");
    case TableId::Evade: return Text::tr("Rolled by troops who evade a charge.");
    case TableId::ShootingLosses: return Text::tr("Cohesion lost, by how much the shooter wins.");
    case TableId::MeleeLosses: return Text::tr("Cohesion lost, by the loser's margin. No base has more than 6.");
    case TableId::FollowUp:
        return Text::tr(
            "How far hordes, swordsmen, lancers and fast pistols must advance after destroying an opponent.");
    case TableId::Plans:
        return Text::tr(
            "Add the rung of the odds, 1 if he is Bold or −1 if Cautious, and −2 on good ground. The chances are before these.");
    case TableId::Exploration:
        return Text::tr("Rolled by each regiment of yours that crossed or borders unexplored ground.");
    case TableId::Events:
        return Text::tr(
            "Ace is 1, jack 11, queen 12 and king 13. The chances are for a full pack, and each suit has a quarter of its row's.");
    case TableId::Actions:
        return Text::tr(
            "Add or take 1 for being stronger or weaker, and for a Bold or Cautious general, and take 1 if half are disordered or gone. The chances are before these.");
    case TableId::Formations:
        return Text::tr("How each is drawn up, what it may do (1) or not (0), and what it adds to its dice.");
    case TableId::Morale:
        return Text::tr(
            "A regiment tests at most once in a bound: for its losses, a blow in the flank, a lost round of melee, or on seeing a neighbour or its commander go.");
    case TableId::Pursuit:
        return Text::tr(
            "Horse whose enemy breaks roll 1D6, and then again in each of their bounds until they come back.");
    case TableId::Landscape: return Text::tr("What a field has besides its items. No general can add or remove these.");
    default: break;
    }
    for (const Wording &chapter : chapterWordings())
        if (const QString note = chapter.tableNote(id); !note.isEmpty())
            return note;
    return {};
}

} // namespace scoutmaster
