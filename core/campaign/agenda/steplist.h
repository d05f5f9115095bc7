// Every step of the rules, once: its kind of task, its function, its name in a save, when it is scheduled, and in
// which games. Steps scheduled together are carried out in this order. Whoever includes this defines STEP.
// clang-format off

// month/sightings.cpp, and the chapters
STEP(BeginMonth, beginMonth, "begin_month", Called, always)
STEP(Appointments, appointments, "appointments", EachMonth, withStory)
STEP(Homecomings, homecomings, "homecomings", EachMonth, withStory)
STEP(Weather, weather, "weather", EachMonth, atWar)
STEP(Spring, spring, "spring", EachMonth, atWar)
STEP(NewMarkers, newMarkers, "new_markers", EachMonth, always)
STEP(NewMarker, newMarker, "new_marker", Called, always)
STEP(Risings, risings, "risings", EachMonth, invading)
STEP(ForcedSearch, forcedSearch, "forced_search", EachMonth, always)
STEP(OrderedSearch, orderedSearch, "ordered_search", EachMonth, always)
STEP(OverdueHost, overdueHost, "overdue_host", EachMonth, always)
STEP(OrderOfPlay, orderOfPlay, "order_of_play", EachMonth, always)

// month/ownturn.cpp, and scouting.cpp
STEP(OwnTurn, ownTurn, "own_turn", Called, always)
STEP(Orders, orders, "orders", Called, always)
STEP(March, march, "march", Called, always)
STEP(Search, search, "search", Called, always)
STEP(EndOrders, endOrders, "end_orders", Called, always)
STEP(OwnContacts, ownContacts, "own_contacts", Called, always)

// month/enemyturn.cpp, and scouting.cpp
STEP(EnemyTurn, enemyTurn, "enemy_turn", Called, always)
STEP(HostTurn, hostTurn, "host_turn", Called, always)
STEP(HostMarch, hostMarch, "host_march", Called, always)
STEP(HostAttacksScouts, hostAttacksScouts, "host_attacks_scouts", Called, always)
STEP(HostAtCentre, hostAtCentre, "host_at_centre", Called, always)
STEP(HostFoundByArmy, hostFoundByArmy, "host_found_by_army", Called, always)

// engagement/rounds.cpp
STEP(BeginRounds, beginRounds, "begin_rounds", Called, always)
STEP(Round, playRound, "round", Called, always)
STEP(Skirmish, skirmishRound, "skirmish", EachRound, always)
STEP(ChooseManoeuvres, chooseManoeuvres, "choose_manoeuvres", EachRound, always)
STEP(OwnManoeuvre, ownManoeuvre, "own_manoeuvre", EachRound, always)
STEP(EnemyManoeuvre, enemyManoeuvre, "enemy_manoeuvre", EachRound, always)
STEP(ChangeRange, changeRange, "change_range", EachRound, always)

// engagement/meeting.cpp, and fighting.cpp
STEP(Meeting, meeting, "meeting", Called, always)
STEP(PitchedBattle, pitchedBattle, "pitched_battle", Called, always)
STEP(HowToFight, howToFight, "how_to_fight", Called, always)
STEP(TableBattle, tableBattle, "table_battle", Called, always)
STEP(Deploy, deployArmy, "deploy", InBattle, always)

// engagement/setpiecesteps.cpp
STEP(BeginBound, beginBound, "begin_bound", InBattle, always)
STEP(LookAhead, lookAhead, "look_ahead", InBattle, always)
STEP(BattleOrders, battleOrders, "battle_orders", InBattle, always)
STEP(Shooting, shooting, "shooting", InBattle, always)
STEP(Melee, melee, "melee", InBattle, always)
STEP(EndBound, endBound, "end_bound", InBattle, always)

// engagement/encountersteps.cpp, and tableumpire.cpp
STEP(EncounterMove, encounterMove, "encounter_move", InBattle, always)
STEP(TakeTurn, takeTurn, "take_turn", InBattle, always)
STEP(DrawToken, nextToken, "draw_token", InBattle, always)
STEP(Actions, playersActions, "actions", InBattle, always)
STEP(CloseMove, closeMove, "close_move", InBattle, always)
STEP(TableUmpire, tableUmpire, "table_umpire", InBattle, always)

// engagement/aftermath.cpp
STEP(BattleOver, battleOver, "battle_over", Called, always)
STEP(Retreat, retreat, "retreat", Called, always)

// month/monthend.cpp, and the chapters
STEP(Sieges, sieges, "sieges", EachMonth, siegesByMonths)
STEP(SiegeLines, siegeLines, "siege_lines", EachMonth, siegesByWeeks)
STEP(Wastage, wastage, "wastage", EachMonth, atWar)
STEP(Rejoining, rejoining, "rejoining", EachMonth, atWar)
STEP(Wintering, wintering, "wintering", EachMonth, atWar)
STEP(LiveOffTheCountry, liveOffTheCountry, "live_off_the_country", EachMonth, invading)
STEP(OwnDrafts, ownDrafts, "own_drafts", EachMonth, invading)
STEP(Strengthen, strengthen, "strengthen", EachMonth, invading)
STEP(Muster, muster, "muster", EachMonth, atWar)
STEP(Reinforcing, reinforcing, "reinforcing", EachMonth, atWar)
STEP(Loyalty, loyalty, "loyalty", EachMonth, always)
STEP(Recovery, recovery, "recovery", EachMonth, always)
STEP(Acquaintance, acquaintance, "acquaintance", EachMonth, withStory)
STEP(Seasoning, seasoning, "seasoning", EachMonth, withStory)
STEP(Victory, victory, "victory", EachMonth, always)
STEP(NextMonth, nextMonth, "next_month", Called, always)
STEP(NewYear, newYear, "new_year", Called, always)

// month/corrections.cpp
STEP(Correct, correct, "correct", Called, always)

// month/plainsieges.cpp, or siege/
STEP(SitDown, sitDown, "sit_down", OnInvesting, siegesByMonths)
STEP(Invest, invest, "invest", OnInvesting, siegesByWeeks)
STEP(PressSieges, pressSieges, "press_sieges", AfterOrders, siegesByWeeks)
STEP(SiegeWeek, siegeWeek, "siege_week", Called, always)
STEP(Storm, storm, "storm", Called, always)
STEP(Relief, relief, "relief", OnContact, siegesByWeeks)
STEP(LinesRejoin, linesRejoin, "lines_rejoin", AfterBattle, siegesByWeeks)

// war/, and winter/
STEP(BeatUpQuarters, beatUpQuarters, "beat_up_quarters", OnContact, atWar)
STEP(FallOn, fallOn, "fall_on", OnContact, atWar)
STEP(CountTheCost, countTheCost, "count_the_cost", AfterBattle, atWar)
STEP(Occupy, occupy, "occupy", AfterSiege, atWar)
// story/
STEP(Couriers, couriers, "couriers", BeforeOrders, withStory)
STEP(DrawEvent, drawEvent, "draw_event", BeforeOrders, withStory)
STEP(Laurels, laurels, "laurels", AfterBattle, withStory)
STEP(Fortunes, fortunes, "fortunes", AfterBattle, withStory)
STEP(Keys, handOverKeys, "keys", AfterSiege, withStory)
// clang-format on
