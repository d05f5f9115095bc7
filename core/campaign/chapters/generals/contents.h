// Two generals: their armies' sizes, those that come later, and their feints. See core/contents.h.
// clang-format off
GAMES(betweenGenerals, bool(board.rival))

TABLE(Generals, "generals")

QUESTION(PlaceFeints, "place_feints")

// raising.cpp
STEP(RaiseArmies, raiseArmies, "raise_armies", Called, always)
STEP(ArmiesCome, armiesCome, "armies_come", Season, betweenGenerals)
UPKEEP(hurryTheNextArmy, betweenGenerals)
// feints.cpp
STEP(ShowArmies, showArmies, "show_armies", AfterMarches, betweenGenerals)
// clang-format on
