#include "core/campaign/chapters/generals/saidlist.h"
#include "ui/common/text/checkedlines.h"
#include "ui/common/text/wording.h"

namespace scoutmaster {

namespace {

OptionText generalsOption(const Board &, const Prompt &, const Option &, const Force *)
{
    return {};
}

QString generalsTableNote(TableId id)
{
    return id == TableId::Generals ? Text::tr("Only in a game between two generals.") : QString();
}

} // namespace

Wording generalsWording()
{
    using enum Topic;
    using enum Weight;
    // clang-format off
    static constexpr auto lines = linesFor(said::ofGenerals, {
        {said::armyMusters, Marches, Main, Phrase("{general} musters {men} men at {place}.")},
        {said::armyPromised, Marches, Main, Phrase("{general} will join the campaign in {month}, with {men} men.")},
        {said::armyInReserve, Marches, Main, Phrase("{general} has {men} men in reserve, and will come only if you lose your last army.")},
        {said::hisWingParts, Scouting, Main, Phrase("The enemy has divided his army, and given part of it to {general}.")},
        {said::hisArmiesJoin, Scouting, Main, Phrase("{other} is said to have joined {general}.")},
        {said::armySeen, Scouting, Main, Phrase("The enemy has {general} in sight.")},
        {said::armyUnseen, Scouting, Detail, Phrase("The enemy cannot see {general}. Feints that still cover him: {feints}.")},
        {said::scoutsDrivenOff, Scouting, Main, Phrase("{general} comes upon the enemy's scouts at {place}.")},
        {said::fallsAway, Contact, Main, Phrase("{general} slips away from {place}, at the cost of his rearguard.")},
        {said::hisCorrection, Notes, Main, Phrase("The other general has corrected the strength of one of his regiments.")},
    });
    Wording wording{lines, generalsOption, generalsTableNote};
    wording.questions = {
        {"place_feints", Phrase("The enemy cannot see {general}. Click lit places to move the feints that cover him ({most} at most).")},
        {"how_to_meet", Phrase("Not all are deployed. An army on the march comes on regiment by regiment. How will you fight?")},
        {"post", Phrase("{month} waits for the generals' orders.")},
    };
    wording.reasons = {
        {"wing_of_the_plan", Phrase("The plan needs a wing, of about one regiment in four.")},
        {"feint", Phrase("These look as purposeful as the true march, and lie too far apart for one search.")},
    };
    wording.outcomes = {{"army_size", Phrase("{percent}% of what was expected")}};
    wording.terms = {
        {"table.generals", Phrase("Two generals")},
        {"seat.here", Phrase("a person at this computer")}, {"seat.post", Phrase("a person by post")},
        {"seat.plain", Phrase("the staff")}, {"seat.dice", Phrase("the dice")},
        {"seat.cunning", Phrase("a general who thinks ahead")},
        {"cunning.captain", Phrase("a captain, who is hasty")}, {"cunning.colonel", Phrase("a colonel, who is sound")},
        {"cunning.marshal", Phrase("a marshal, who weighs everything")},
        {"aim.strike", Phrase("strike at the enemy")}, {"aim.relieve", Phrase("raise the enemy's siege")},
        {"aim.shadow", Phrase("shadow the enemy without a battle")}, {"aim.besiege", Phrase("take the place")},
        {"aim.raid", Phrase("raid the enemy's rear")}, {"aim.feint", Phrase("draw the enemy off with a wing")},
        {"aim.dig_in", Phrase("stand on the defensive")}, {"aim.winter", Phrase("go into quarters")},
        {"roll.army_size", Phrase("The army's size")}, {"roll.army_month", Phrase("The month in which it comes")},
        {"end.capital_taken", Phrase("his capital has fallen")},
        {"objection.two_generals", Phrase("Between two generals, only loyalty and your own regiments can be corrected.")},
        {"row.size_a_pip", Phrase("size, percent for each pip from 7")},
        {"row.second_percent", Phrase("the second general's first army, percent of its listed size")},
        {"row.later_percent", Phrase("his later armies, percent of their listed size")},
        {"row.defender_percent", Phrase("or, if he defends objectives, percent of its listed size")},
        {"row.defender_months", Phrase("and the months from one of his armies to the next")},
        {"row.points_added", Phrase("more points that the first general needs")},
        {"row.objectives_spared", Phrase("objectives that he need not hold")},
        {"row.months_at_bay", Phrase("turns in which an army cannot break off again")},
        {"row.edge_decides", Phrase("edge that decides between closing and opening")},
        {"row.months_of_doubt", Phrase("months sooner or later")},
        {"row.screen_markers", Phrase("more markers for a screened army")},
    };
    // clang-format on
    return wording;
}

} // namespace scoutmaster
