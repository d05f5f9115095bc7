#include "core/base/umpire/options.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/siege/saidlist.h"
#include "ui/common/text/checkedlines.h"
#include "ui/common/text/wording.h"
#include "ui/views/siege/siegetext.h"

namespace scoutmaster {
namespace {

OptionText siegeOptionText(const Board &board, const Prompt &prompt, const Option &option)
{
    const Siege &siege = *board.siegeOf(prompt.centre);
    if (option.verb == Verb::RollIt)
        return {Text::tr("Roll for it (%1)")
                    .arg(percent(stormOdds(board, siege, garrisonOf(board, siege.centre)).carried))};
    return option.verb == Verb::Defend ? defenceText(board, siege, option::defend.of(option))
                                       : workText(board, siege, option::siegeWork.of(option));
}

OptionText siegeOption(const Board &board, const Prompt &prompt, const Option &option, const Force *force)
{
    switch (option.verb) {
    case Verb::SiegeWork:
    case Verb::Defend:
    case Verb::RollIt: return siegeOptionText(board, prompt, option);
    case Verb::Carried: return {Text::tr("The place was carried")};
    case Verb::Repulsed: return {Text::tr("The storm was repulsed")};
    case Verb::KeepTheLines:
        return {Text::tr("Keep the lines"), Text::tr("The garrison goes on eating its victuals while you face him.")};
    case Verb::RaiseTheSiege: return {Text::tr("Raise the siege"), Text::tr("Every man is free for the battle.")};
    case Verb::Besiege:
        if (board.scenario->has(Chapter::Sieges))
            return {Text::tr("Besiege (%1)").arg(counted("weeks", weeksInHand(board, *force))),
                    Text::tr("The army halts, and spends what is left of its turn before the walls.")};
        return {};
    default: return {};
    }
}

QString siegeTableNote(TableId id)
{
    switch (id) {
    case TableId::Strongholds: return Text::tr("A scenario may give a centre walls and victuals of its own.");
    case TableId::Battery:
        return Text::tr(
            "Add the weight of the train. An army must be supplied to batter. The chances are before this.");
    case TableId::Summons:
        return Text::tr(
            "2D6, plus the rung of the besiegers to the garrison times its walls, the governor's pride and temper, "
            "and these.");
    case TableId::Governor:
        return Text::tr("Rolled when he is first summoned. Bold takes 1 from a summons, and Cautious adds 1.");
    case TableId::Storm: return Text::tr("2D6, plus the rung of the besiegers to the true garrison times its walls.");
    case TableId::Sally:
        return Text::tr("2D6, less the besiegers' rung. A sally that succeeds undoes the week's work.");
    default: return {};
    }
}

} // namespace

Wording siegeWording()
{
    using enum Topic;
    using enum Weight;
    // clang-format off
    static constexpr auto lines = linesFor(said::ofSiege, {
        {said::siegeOpens, Centres, Main, Phrase("{general} sits down before {place}, which has victuals for {weeks}.")},
        {said::garrisonReported, Centres, Detail, Phrase("You put the garrison of {place} at {men} men, on {reports}.")},
        {said::garrisonCounted, Centres, Main, Phrase("The garrison of {place} proves to be {men} men. You expected {estimate}.")},
        {said::battered, Centres, Detail, Phrase("The walls of {place} are battered: damage {damage}, and {walls} makes a breach.")},
        {said::wallsShaken, Centres, Main, Phrase("The walls of {place} are shaken: damage {damage}, and {walls} makes a breach.")},
        {said::breachMade, Centres, Main, Phrase("The breach at {place} is practicable.")},
        {said::blockaded, Centres, Detail, Phrase("{place} is blockaded, and has victuals for {weeks}.")},
        {said::victualsShort, Centres, Main, Phrase("Victuals run short in {place}: {weeks} more.")},
        {said::starvedOut, Centres, Main, Phrase("{place} has eaten its last bread, and opens its gates.")},
        {said::summonsRefused, Centres, Main, Phrase("{general} calls on {place} to yield, and is refused.")},
        {said::yields, Centres, Main, Phrase("{place} surrenders to {general} after {weeks}, and its garrison are prisoners.")},
        {said::yieldsOnTerms, Centres, Main, Phrase("{place} yields to {general} after {weeks}, with the honours of war.")},
        {said::asksForTerms, Centres, Main, Phrase("You give up {place}, with the honours of war.")},
        {said::gatesOpened, Centres, Main, Phrase("Nobody is left to man the walls of {place}.")},
        {said::fedBySea, Centres, Main, Phrase("Ships bring {place} all that it eats.")},
        {said::governorTemper, Centres, Main, Phrase("The governor of {place} has shown himself {temper}.")},
        {said::marchesOut, Centres, Main, Phrase("{men} men march out to join {general}.")},
        {said::marchesOutToPlace, Centres, Main, Phrase("{men} men march out to {place}.")},
        {said::sacked, Centres, Main, Phrase("{place} is sacked, and the country round hears of it.")},
        {said::sallySucceeds, Centres, Main, Phrase("The garrison of {place} sallies, kills {men} men and spoils the week's work.")},
        {said::sallyFails, Centres, Main, Phrase("The garrison of {place} sallies, and is beaten back with the loss of {men} men.")},
        {said::marchesToRelieve, Marches, Main, Phrase("{general} marches to relieve {place}.")},
        {said::keepsTheLines, Centres, Main, Phrase("{general} keeps up the siege of {place}, which takes {men} men from any battle.")},
        {said::leftInTheLines, Battle, Main, Phrase("{men} men stay in the lines before {place}.")},
    });
    Wording wording{lines, siegeOption, siegeTableNote};
    wording.questions = {
        {"siege", Phrase("Week {week} before {place}, with {weeks} left this turn. What shall the army do?")},
        {"governor", Phrase("Week {week} of the siege of {place}. What shall the garrison do?")},
        {"how_to_storm", Phrase("{general} storms {place}, where {men} men hold the walls.")},
        {"storm_result", Phrase("The storm of {place} waits on your table: {men} defenders, and the walls are {breach}.")},
        {"stormers_lost", Phrase("The stormers")},
        {"defenders_lost", Phrase("The garrison")},
        {"relief", Phrase("{general} has come to relieve {place}. To keep up the siege, {men} men must stay out of the battle.")},
    };
    wording.reasons = {
        {"will_yield", Phrase("He yields outright {percent}% of the time, and then his men are prisoners.")},
        {"siege_terms", Phrase("He takes good terms {percent}% of the time, and your weeks are worth more than his men.")},
        {"storm_cheap", Phrase("A storm carries it {percent}% of the time, at a price that you can pay.")},
        {"storm_in_time", Phrase("Waiting will not mend the odds. A storm carries it {percent}% of the time.")},
        {"batter", Phrase("He will not yield behind whole walls, and a breach makes a storm cheaper too.")},
        {"starve", Phrase("He has victuals for {weeks}. Hunger will do it more cheaply than a storm.")},
        {"siege_hopeless", Phrase("You have too few men left to shut him in.")},
        {"storm_or_nothing", Phrase("He is fed by sea, so waiting gains nothing. A storm carries it {percent}% of the time.")},
        {"fed_by_sea", Phrase("He is fed by sea, and you have not the means to storm him.")},
        {"hold_the_port", Phrase("The ships will feed you for as long as the walls stand.")},
        {"sit_down", Phrase("You have {own} men, and {place} {enemy} on paper.")},
        {"hold_out", Phrase("Every week that he spends here is a week gained.")},
        {"make_a_sally", Phrase("A sally spoils his week {percent}% of the time.")},
        {"save_the_garrison", Phrase("The bread is almost gone, and no help is near. On terms, your men go free.")},
        {"keep_the_lines", Phrase("You would still have {own} men to his {enemy} or so.")},
        {"need_every_man", Phrase("You would have only {own} men to his {enemy} or so.")},
    };
    wording.terms = {
        {"chapter.sieges", Phrase("Sieges, week by week")}, {"fate.sally", Phrase("sallies")},
        {"cause.sack", Phrase("the sack")}, {"breach.none", Phrase("whole")}, {"breach.shaken", Phrase("shaken")},
        {"breach.practicable", Phrase("breached")}, {"siege_work.blockade", Phrase("blockade")},
        {"siege_work.batter", Phrase("battery")}, {"siege_work.summon", Phrase("summons")},
        {"siege_work.offer_terms", Phrase("terms offered")}, {"siege_work.storm", Phrase("storm")},
        {"siege_work.raise", Phrase("raised")}, {"siege_end.raised", Phrase("the siege was raised")},
        {"siege_end.surrendered", Phrase("it surrendered")}, {"siege_end.on_terms", Phrase("it yielded on terms")},
        {"siege_end.starved", Phrase("it was starved out")}, {"siege_end.stormed", Phrase("it was stormed")},
        {"siege_end.declared", Phrase("it changed sides")}, {"roll.battery", Phrase("Battery")},
        {"roll.blockade", Phrase("Blockade")}, {"roll.governor", Phrase("The governor's temper")},
        {"roll.summons", Phrase("Summons")}, {"roll.storm", Phrase("Storm")}, {"roll.sally", Phrase("Sally")},
        {"roll.will_to_sally", Phrase("His will to sally")}, {"table.strongholds", Phrase("Strong places")},
        {"table.siege", Phrase("Sieges")}, {"table.battery", Phrase("A week's battering")},
        {"table.blockade", Phrase("A week's blockade")}, {"table.summons", Phrase("The summons")},
        {"table.governor", Phrase("The governor")}, {"table.storm", Phrase("The storm")},
        {"table.sally", Phrase("Sallies")}, {"row.stonework", Phrase("damage that makes a breach")},
        {"row.victuals", Phrase("weeks of victuals")}, {"row.pride", Phrase("the governor's pride")},
        {"row.weeks_a_month", Phrase("weeks in a month")},
        {"row.first_reports", Phrase("first reports on a garrison")},
        {"row.heavy_gun", Phrase("weight of a heavy piece")}, {"row.field_gun", Phrase("weight of an ordinary piece")},
        {"row.light_gun", Phrase("weight of a light piece")}, {"row.weight_a_pip", Phrase("weight that adds 1")},
        {"row.most_pips", Phrase("most that it adds")}, {"row.weight_of_guns", Phrase("weight of the train")},
        {"row.relief_reach", Phrase("steps within which an army gives hope")},
        {"row.relief_worth", Phrase("worth of a place that he relieves")},
        {"row.relieves_at", Phrase("rung at which he marches to relieve")},
        {"row.relieving", Phrase("come to the relief")},
        {"row.lines_percent", Phrase("left in the lines, percent of the garrison")},
        {"row.lines_eat", Phrase("weeks of victuals eaten meanwhile")}, {"row.damage", Phrase("damage")},
        {"row.victuals_eaten", Phrase("weeks of victuals eaten")}, {"row.deserters", Phrase("percent who desert")},
        {"row.deserters_reports", Phrase("their reports")}, {"row.yields_at", Phrase("yields at")},
        {"row.generous", Phrase("generous terms")}, {"row.walls_shaken", Phrase("walls shaken")},
        {"row.breach", Phrase("a practicable breach")}, {"row.victuals_short", Phrase("victuals short")},
        {"row.short_at", Phrase("short at so many weeks")}, {"row.hope_of_relief", Phrase("hope of relief")},
        {"row.open_to_the_sea", Phrase("fed by sea")},
        {"row.relief_beaten", Phrase("the relief is beaten")}, {"row.refusal", Phrase("earlier refusals")},
        {"row.townsmen", Phrase("the townsmen's loyalty")},
        {"row.cost_carried", Phrase("stormers lost if carried, percent of the garrison")},
        {"row.cost_repulsed", Phrase("the same, if repulsed")},
        {"row.cost_by_breach", Phrase("percent of either, by a breach")},
        {"row.most_lost", Phrase("most lost, percent of the stormers")},
        {"row.defenders_lost", Phrase("percent of the garrison lost in a repulse")},
        {"row.sack", Phrase("loyalty lost by a sack")}, {"row.sack_reach", Phrase("reach of the tale, in steps")},
        {"row.sallies_at", Phrase("a governor sallies at")},
        {"row.sally_kills", Phrase("besiegers lost, percent of the garrison")},
        {"row.sally_loses", Phrase("percent of the garrison lost if it fails")},
        {"row.sally_reports", Phrase("reports from a sally")},
    };
    // clang-format on
    return wording;
}

} // namespace scoutmaster
