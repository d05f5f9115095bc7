// Sieges: week by week with the chapter, and otherwise a count of months. See core/contents.h.
// clang-format off
GAMES(siegesByWeeks, scenario.has(Chapter::Sieges))
GAMES(siegesByMonths, !scenario.has(Chapter::Sieges))
GAMES(weeksInMarches, inMarches(board) && siegesByWeeks(board))

TABLE(Strongholds, "strongholds")
TABLE(Siege, "siege")
TABLE(Battery, "battery")
TABLE(Blockade, "blockade")
TABLE(Summons, "summons")
TABLE(Governor, "governor")
TABLE(Storm, "storm")
TABLE(Sally, "sally")

QUESTION(Siege, "siege")
QUESTION(Governor, "governor")
QUESTION(HowToStorm, "how_to_storm")
QUESTION(StormResult, "storm_result")
QUESTION(Relief, "relief")

VERB(SiegeWork, "siege_work")
VERB(Defend, "defend")
VERB(RollIt, "roll_it")
VERB(Carried, "carried")
VERB(Repulsed, "repulsed")
VERB(KeepTheLines, "keep_the_lines")
VERB(RaiseTheSiege, "raise_the_siege")

ORDER(Besiege, "besiege", mayBesiege, sitDownBefore, always)
ORDER(Assault, "assault", mayAssault, assault, siegesByMonths)

// bymonths.cpp
STEP(SitDown, sitDown, "sit_down", OnInvesting, siegesByMonths)
STEP(Sieges, sieges, "sieges", Sieges, siegesByMonths)

// weeks.cpp
STEP(Invest, invest, "invest", OnInvesting, siegesByWeeks)
STEP(CarryOn, carryOn, "carry_on", WhileWaiting, siegesByWeeks)
STEP(PressSieges, pressSieges, "press_sieges", AfterOrders, siegesByWeeks)
STEP(SiegeWeek, siegeWeek, "siege_week", Called, always)
STEP(Storm, storm, "storm", Called, always)
STEP(SiegesGoOn, siegesGoOn, "sieges_go_on", MarchEnds, weeksInMarches)
STEP(SiegeLines, siegeLines, "siege_lines", Sieges, siegesByWeeks)

// relief.cpp
STEP(Relief, relief, "relief", OnContact, siegesByWeeks)
STEP(LinesRejoin, linesRejoin, "lines_rejoin", AfterBattle, siegesByWeeks)
AMENDS(amendForSieges, siegesByWeeks)

UPKEEP(closeLapsedSieges, always)
// clang-format on
