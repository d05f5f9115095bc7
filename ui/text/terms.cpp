#include "ui/text/catalogue.h"

namespace scoutmaster {

const Catalogue &terms()
{
    // clang-format off
    static const Catalogue catalogue{
        {"side.own", Phrase("you")}, {"side.enemy", Phrase("the enemy")},

        {"source.published", Phrase("published")}, {"source.house", Phrase("house rule")},

        {"month.january", Phrase("January")}, {"month.february", Phrase("February")}, {"month.march", Phrase("March")},
        {"month.april", Phrase("April")}, {"month.may", Phrase("May")}, {"month.june", Phrase("June")},
        {"month.july", Phrase("July")}, {"month.august", Phrase("August")}, {"month.september", Phrase("September")},
        {"month.october", Phrase("October")}, {"month.november", Phrase("November")},
        {"month.december", Phrase("December")},

        {"phase.sightings", Phrase("Sightings")}, {"phase.own_turn", Phrase("Your turn")},
        {"phase.enemy_turn", Phrase("Enemy's turn")}, {"phase.month_end", Phrase("Month's end")},

        {"terrain.open", Phrase("open country")}, {"terrain.enclosed", Phrase("enclosed country")},
        {"terrain.forest", Phrase("forest")}, {"terrain.hills", Phrase("hills")}, {"terrain.marsh", Phrase("marsh")},
        {"terrain.mountains", Phrase("mountains")}, {"terrain.water", Phrase("water")},

        {"centre.town", Phrase("town")}, {"centre.city", Phrase("city")}, {"centre.fortress", Phrase("fortress")},
        {"centre.capital", Phrase("capital")},

        {"owner.player", Phrase("yours")}, {"owner.enemy", Phrase("the enemy's")}, {"owner.neutral", Phrase("neutral")},

        {"type.lancers", Phrase("lancers")}, {"type.pistols", Phrase("pistols")}, {"type.horse", Phrase("horse")},
        {"type.light-horse", Phrase("light horse")}, {"type.camelry", Phrase("camelry")},
        {"type.dragoons", Phrase("dragoons")}, {"type.pikes", Phrase("pikes")}, {"type.shot", Phrase("shot")},
        {"type.swordsmen", Phrase("swordsmen")}, {"type.bows", Phrase("bows")},
        {"type.skirmishers", Phrase("skirmishers")}, {"type.horde", Phrase("horde")}, {"type.guns", Phrase("guns")},
        {"type.war-wagons", Phrase("war wagons")}, {"type.elephants", Phrase("elephants")},
        {"type.baggage", Phrase("baggage")}, {"type.foot", Phrase("foot")},

        {"class.mounted", Phrase("mounted")}, {"class.foot", Phrase("foot")}, {"class.train", Phrase("train")},

        {"grade.ordinary", Phrase("ordinary")}, {"grade.superior", Phrase("superior")},
        {"grade.inferior", Phrase("inferior")}, {"grade.fast", Phrase("fast")},

        {"quality.normal", Phrase("normal")}, {"quality.elite", Phrase("elite")},
        {"quality.mediocre", Phrase("mediocre")},

        {"temper.cautious", Phrase("Cautious")}, {"temper.steady", Phrase("Steady")}, {"temper.bold", Phrase("Bold")},

        {"searcher.1-squadron", Phrase("one squadron")}, {"searcher.2-squadrons", Phrase("two squadrons")},
        {"searcher.3-squadrons", Phrase("three squadrons")}, {"searcher.army", Phrase("the army")},
        {"searcher.town", Phrase("the town's watch")}, {"searcher.city", Phrase("the city's watch")},
        {"searcher.fortress", Phrase("the fortress's patrols")}, {"searcher.capital", Phrase("the capital's patrols")},

        {"searcher_heading.1-squadron", Phrase("1 squadron")}, {"searcher_heading.2-squadrons", Phrase("2 squadrons")},
        {"searcher_heading.3-squadrons", Phrase("3 squadrons")}, {"searcher_heading.army", Phrase("army")},

        {"aggression.timid", Phrase("timid")}, {"aggression.cautious", Phrase("cautious")},
        {"aggression.deliberate", Phrase("deliberate")}, {"aggression.bold", Phrase("bold")},
        {"aggression.aggressive", Phrase("aggressive")}, {"aggression.rash", Phrase("rash")},

        {"skirmish.inconclusive", Phrase("inconclusive")}, {"skirmish.marginal", Phrase("marginal")},
        {"skirmish.clear", Phrase("clear")}, {"skirmish.decisive", Phrase("decisive")},

        {"manoeuvre.hold", Phrase("hold")}, {"manoeuvre.dig_in", Phrase("dig in")},
        {"manoeuvre.better_ground", Phrase("seek better ground")},
        {"manoeuvre.lever_out", Phrase("lever the other out")}, {"manoeuvre.close", Phrase("close the range")},
        {"manoeuvre.open", Phrase("open the range")},

        {"range.battle", Phrase("Battle")}, {"range.close", Phrase("Close")}, {"range.near", Phrase("Near")},
        {"range.distant", Phrase("Distant")},

        {"item.none", Phrase("nothing")}, {"item.wood", Phrase("wood")}, {"item.marsh", Phrase("marsh")},
        {"item.farm", Phrase("farm")}, {"item.hill", Phrase("hill")}, {"item.enclosures", Phrase("enclosures")},
        {"item.village", Phrase("village")}, {"item.stream", Phrase("stream")}, {"item.works", Phrase("works")},

        {"sector.enemy_left", Phrase("the far left")}, {"sector.enemy_centre", Phrase("the far centre")},
        {"sector.enemy_right", Phrase("the far right")}, {"sector.middle_left", Phrase("the left of no-man's-land")},
        {"sector.middle_centre", Phrase("the middle of no-man's-land")},
        {"sector.middle_right", Phrase("the right of no-man's-land")}, {"sector.own_left", Phrase("your left")},
        {"sector.own_centre", Phrase("your centre")}, {"sector.own_right", Phrase("your right")},

        {"try.succeeds", Phrase("succeeds")}, {"try.fails", Phrase("fails")},

        {"posture.deployed", Phrase("deployed")}, {"posture.marching", Phrase("on the march")},

        {"cause.skirmish", Phrase("the skirmish")}, {"cause.action", Phrase("an Action")},
        {"cause.range_opened", Phrase("the ground given up")}, {"cause.battle", Phrase("holding the field")},
        {"cause.occupation", Phrase("occupying it")}, {"cause.stacks", Phrase("the rumours at its gates")},

        {"outcome.enemy_broke", Phrase("the enemy broke")}, {"outcome.enemy_withdrew", Phrase("the enemy withdrew")},
        {"outcome.draw", Phrase("neither side gave way")}, {"outcome.own_withdrew", Phrase("you withdrew")},
        {"outcome.own_broke", Phrase("your army broke")},

        {"verdict.win", Phrase("victory")}, {"verdict.draw", Phrase("a draw")}, {"verdict.loss", Phrase("defeat")},

        {"end.points", Phrase("time is up, and the victory points decide")},
        {"end.capital_lost", Phrase("your capital has fallen")}, {"end.armies_lost", Phrase("your last army is gone")},
        {"end.hosts_destroyed", Phrase("every enemy host is destroyed")},

        {"hindrance.halted", Phrase("It can go no further this month.")},
        {"hindrance.sheltering", Phrase("It is behind walls, and must sally out first.")},
        {"hindrance.in_contact", Phrase("It is in contact, and can march away only at Distant range.")},
        {"hindrance.water", Phrase("Nobody can march over water.")},
        {"hindrance.host_there", Phrase("Scouts cannot ride into a host.")},
        {"hindrance.enemy_centre", Phrase("Scouts cannot enter an enemy centre.")},
        {"hindrance.stack_there", Phrase("Scouts halt beside a stack, never on it.")},
        {"hindrance.stack_in_the_way", Phrase("The scouts would have to halt beside a stack on the way.")},
        {"hindrance.too_far", Phrase("That is too far for this month.")},

        {"roll.own_initiative", Phrase("Your die for first turn")},
        {"roll.enemy_initiative", Phrase("His die for first turn")},
        {"roll.marker_place", Phrase("The marker's place")}, {"roll.host_place", Phrase("The host's place")},
        {"roll.screen", Phrase("Screen test")}, {"roll.search", Phrase("Search")},
        {"roll.loss_falls_on", Phrase("Who takes the loss")}, {"roll.reported_strength", Phrase("Reported strength")},
        {"roll.objective", Phrase("His objective")}, {"roll.perception", Phrase("His view of the odds")},
        {"roll.assault", Phrase("Assault")}, {"roll.furnishing", Phrase("Terrain")},
        {"roll.item_place", Phrase("The item's place")}, {"roll.item_kind", Phrase("The item's kind")},
        {"roll.commitment", Phrase("His commitment")}, {"roll.own_aggression", Phrase("Your aggression")},
        {"roll.enemy_aggression", Phrase("His aggression")}, {"roll.own_clash", Phrase("Your clash")},
        {"roll.enemy_clash", Phrase("His clash")}, {"roll.reports", Phrase("Reports")},
        {"roll.own_losses", Phrase("Your losses")}, {"roll.enemy_losses", Phrase("His losses")},
        {"roll.enemy_choice", Phrase("His choice")}, {"roll.action", Phrase("Action")},
        {"roll.targets", Phrase("Targets")}, {"roll.rolls", Phrase("Tries")}, {"roll.range", Phrase("Range")},
        {"roll.meeting", Phrase("The meeting")}, {"roll.absence", Phrase("Absence")},
        {"roll.accuracy", Phrase("Accuracy of the estimate")}, {"roll.direction", Phrase("Direction of the error")},
        {"roll.size", Phrase("Number of flankers")}, {"roll.move_1", Phrase("Move 1")},
        {"roll.move_2", Phrase("Move 2")}, {"roll.move_3", Phrase("Move 3")}, {"roll.move_4", Phrase("Move 4")},
        {"roll.move_5", Phrase("Move 5")}, {"roll.move_6", Phrase("Move 6")}, {"roll.move_7", Phrase("Move 7")},

        {"table.terrain", Phrase("Terrain")}, {"table.marching", Phrase("Marching")},
        {"table.screen", Phrase("The screen test")}, {"table.search", Phrase("The search")},
        {"table.new_host", Phrase("A new host")}, {"table.objectives", Phrase("A host's objectives")},
        {"table.control", Phrase("Control points")}, {"table.centres", Phrase("Centres")},
        {"table.assault", Phrase("Assaults")}, {"table.recovery", Phrase("Recovery")},
        {"table.enemy_commitment", Phrase("The enemy's commitment")}, {"table.aggression", Phrase("Aggression")},
        {"table.clash_dice", Phrase("Dice in the clash")}, {"table.skirmish_outcome", Phrase("Skirmish outcome")},
        {"table.winner_losses", Phrase("The winner's losses")}, {"table.loser_losses", Phrase("The loser's losses")},
        {"table.reported_strength", Phrase("Reported strength")}, {"table.manoeuvres", Phrase("Manoeuvres")},
        {"table.enemy_choice", Phrase("The enemy's choice")}, {"table.temper", Phrase("Temper")},
        {"table.furnishing", Phrase("Terrain of a new field")}, {"table.new_ground", Phrase("Better ground")},
        {"table.meeting", Phrase("The meeting")}, {"table.accuracy", Phrase("Actual strength")},
        {"table.outflanking", Phrase("Outflanking")}, {"table.flank_arrival", Phrase("The flankers' arrival")},
        {"table.arrival", Phrase("Arriving from the march")}, {"table.troops", Phrase("Troop types")},

        {"row.rule", Phrase("rule")}, {"row.value", Phrase("value")}, {"row.roll", Phrase("roll")},
        {"row.terrain", Phrase("terrain")}, {"row.cost", Phrase("cost")}, {"row.rough", Phrase("rough country")},
        {"row.road", Phrase("step along a road")}, {"row.river", Phrase("river without a bridge")},
        {"row.scout_points", Phrase("scouts' points")},
        {"row.least_squadron", Phrase("least men in a scouting squadron")},
        {"row.extra_marker", Phrase("markers after the first")}, {"row.winter", Phrase("winter")},
        {"row.near_centre", Phrase("near your centre")}, {"row.screened_off", Phrase("SP lost to the screen")},
        {"row.natural_17", Phrase("SP lost on a natural 17")}, {"row.natural_18", Phrase("SP lost on a natural 18")},
        {"row.markers", Phrase("markers")}, {"row.earlier_host", Phrase("hosts already found")},
        {"row.datum_percent", Phrase("datum, percent of listed size")},
        {"row.percent_a_marker", Phrase("percent for each marker")}, {"row.army_worth", Phrase("worth of your army")},
        {"row.refuge_worth", Phrase("worth of a refuge")},
        {"row.hurt_percent", Phrase("badly hurt below this percent")}, {"row.action", Phrase("an Action")},
        {"row.range_opened", Phrase("the other side opens the range")}, {"row.field_held", Phrase("holding the field")},
        {"row.occupation", Phrase("alone in a neutral centre")},
        {"row.adjacent_stack", Phrase("adjacent stack of two or more")},
        {"row.ordered_search", Phrase("cost of an ordered search")}, {"row.monthly_limit", Phrase("most in a month")},
        {"row.reach", Phrase("reach in steps")}, {"row.declares_at", Phrase("declares at")},
        {"row.balance_limit", Phrase("greatest balance")}, {"row.centre", Phrase("centre")},
        {"row.siege_months", Phrase("months of siege")}, {"row.walls", Phrase("walls")},
        {"row.recruits", Phrase("recruits")}, {"row.victory_points", Phrase("victory points")},
        {"row.carried_at", Phrase("carried at")}, {"row.carried_percent", Phrase("percent lost if carried")},
        {"row.repulsed_percent", Phrase("percent lost if repulsed")},
        {"row.host_assaults_at", Phrase("rung at which a host assaults")},
        {"row.recruit_reach", Phrase("reach of recruits in steps")},
        {"row.rested_squadron", Phrase("SP regained by resting")},
        {"row.host_percent", Phrase("percent that a host regains")},
        {"row.destroyed_percent", Phrase("host destroyed below this percent")},
        {"row.battle_reports", Phrase("reports after a battle")}, {"row.men", Phrase("men")},
        {"row.aggression", Phrase("aggression")}, {"row.odds", Phrase("odds")}, {"row.dice", Phrase("dice")},
        {"row.gap", Phrase("gap")}, {"row.outcome", Phrase("outcome")}, {"row.report_dice", Phrase("report dice")},
        {"row.edge", Phrase("edge")}, {"row.control_points", Phrase("control points")},
        {"row.percent", Phrase("percent")}, {"row.action_bonus", Phrase("added to SA for an Action")},
        {"row.range_shift", Phrase("to close or open")}, {"row.closes_at", Phrase("closes at")},
        {"row.opens_at", Phrase("opens at")}, {"row.points_a_rung", Phrase("points of error to a rung")},
        {"row.choice", Phrase("choice")}, {"row.score", Phrase("score")}, {"row.temper", Phrase("temper")},
        {"row.item", Phrase("item")}, {"row.closer", Phrase("side that closed")}, {"row.other", Phrase("other side")},
        {"row.reports", Phrase("reports")}, {"row.cautious", Phrase("a Cautious enemy")},
        {"row.estimate_smaller", Phrase("estimate less than your men")},
        {"row.visible_as_large", Phrase("visible host as large as yours")},
        {"row.skirmish_won", Phrase("last skirmish clearly won")},
        {"row.skirmish_lost", Phrase("last skirmish clearly lost")}, {"row.chance", Phrase("chance")},
        {"row.each_move", Phrase("each move")}, {"row.arrives_at", Phrase("arrives at")},
        {"row.later_move", Phrase("moves after the first")}, {"row.last_move", Phrase("last move")},
        {"row.type", Phrase("type")}, {"row.class", Phrase("class")}, {"row.ability", Phrase("SA")},
        {"row.half_ability", Phrase("half SA")}, {"row.closing", Phrase("closing")}, {"row.opening", Phrase("opening")},
        {"row.keeping", Phrase("keeping the range")}, {"row.signed_roll", Phrase("to centre it on 0")},
        {"row.perceived_odds", Phrase("perceived odds")},
    };
    // clang-format on
    return catalogue;
}

} // namespace scoutmaster
