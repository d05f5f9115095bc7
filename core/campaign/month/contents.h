// The month. See core/contents.h.
// clang-format off
GAMES(always, true)
GAMES(onceForBoth, !board.rival || board.general() == Side::Own)
GAMES(againstDice, !board.rival)
GAMES(inMarches, scenario.calendar.marches > 1)
GAMES(inMarchesOnce, inMarches(board) && onceForBoth(board))

TABLE(Terrain, "terrain")
TABLE(Marching, "marching")
TABLE(Interception, "interception")
TABLE(Screen, "screen")
TABLE(Search, "search")
TABLE(NewHost, "new_host")
TABLE(Objectives, "objectives")
TABLE(Control, "control")
TABLE(Centres, "centres")
TABLE(Assault, "assault")
TABLE(Recovery, "recovery")
TABLE(Resolve, "resolve")
TABLE(Verdicts, "verdicts")

QUESTION(Dice, "dice")
QUESTION(PlaceMarker, "place_marker")
QUESTION(CentreSearch, "centre_search")
QUESTION(Orders, "orders")
QUESTION(Detach, "detach")
QUESTION(Split, "split")
QUESTION(Screen, "screen")
QUESTION(ScoutLoss, "scout_loss")
QUESTION(ScoutsAttacked, "scouts_attacked")
QUESTION(Intercept, "intercept")
QUESTION(FallBack, "fall_back")
QUESTION(NextMonth, "next_month")
QUESTION(Post, "post")
QUESTION(Discovered, "discovered")
QUESTION(Resolve, "resolve")

VERB(Done, "done")
VERB(LetDiceChoose, "let_dice_choose")
VERB(Place, "place")
VERB(March, "march")
VERB(Objective, "objective")
VERB(WinOnTable, "win_on_table")
VERB(LoseOnTable, "lose_on_table")
VERB(Intercept, "intercept")
VERB(Evade, "evade")
VERB(Stand, "stand")
VERB(Squadron, "squadron")
VERB(Musketeers, "musketeers")
VERB(Regiment, "regiment")
VERB(Resolve, "resolve")

ORDER(Search, "search", maySearchInPlace, searchInPlace, always)
ORDER(Rejoin, "rejoin", mayRejoin, rejoinArmy, always)
ORDER(Sally, "sally", maySally, sally, always)
ORDER(Detach, "detach", maySendScouts, sendScouts, always)
ORDER(Split, "split", maySplit, splitInTwo, always)
ORDER(Shelter, "shelter", mayTakeShelter, shelter, always)
ORDER(StandFast, "stand_fast", mayStandFast, standFast, inMarches)

// sightings.cpp
STEP(BeginMonth, beginMonth, "begin_month", Called, always)
STEP(NewMarkers, newMarkers, "new_markers", Markers, againstDice)
STEP(NewMarker, newMarker, "new_marker", Called, always)
STEP(ForcedSearch, forcedSearch, "forced_search", Turns, againstDice)
STEP(OrderedSearch, orderedSearch, "ordered_search", Turns, againstDice)
STEP(OverdueHost, overdueHost, "overdue_host", Turns, againstDice)
STEP(OrderOfPlay, orderOfPlay, "order_of_play", Turns, onceForBoth)

// turns.cpp
STEP(OwnTurn, ownTurn, "own_turn", Called, always)
STEP(Counsel, counsel, "counsel", Called, always)
STEP(Orders, orders, "orders", Called, always)
STEP(EndOrders, endOrders, "end_orders", Called, always)
STEP(OwnContacts, ownContacts, "own_contacts", Called, always)
STEP(EnemyTurn, enemyTurn, "enemy_turn", Called, always)
STEP(HostTurn, hostTurn, "host_turn", Called, always)
STEP(HostAtCentre, hostAtCentre, "host_at_centre", Called, always)

// marches.cpp
STEP(MarchEnds, marchEnds, "march_ends", MarchEnds, inMarches)
STEP(NextMarch, nextMarch, "next_march", NextMarch, inMarchesOnce)

// march.cpp, and scouting.cpp
STEP(March, march, "march", Called, always)
STEP(Search, search, "search", Called, always)
STEP(HostAttacksScouts, hostAttacksScouts, "host_attacks_scouts", Called, always)
STEP(HostFoundByArmy, hostFoundByArmy, "host_found_by_army", Called, always)

// loyalty.cpp, recovery.cpp and victory.cpp
STEP(Loyalty, loyalty, "loyalty", Recovery, onceForBoth)
STEP(Recovery, recovery, "recovery", Recovery, always)
STEP(Victory, victory, "victory", Verdict, onceForBoth)
STEP(NextMonth, nextMonth, "next_month", Called, always)

// corrections.cpp
STEP(Correct, correct, "correct", Called, always)
// clang-format on
