// For a player who invades: risings, bread, and an enemy who is at home. See core/contents.h.
// clang-format off
GAMES(invading, scenario.isInvasion())
GAMES(invadingDice, invading(board) && againstDice(board))
GAMES(invadingAtWar, scenario.isInvasion() && scenario.has(Chapter::War))

TABLE(Invasion, "invasion")
TABLE(Living, "living")

QUESTION(Living, "living")
QUESTION(Strengthen, "strengthen")
VERB(Live, "live")

ORDER(ChooseLiving, "choose_living", mayChooseLiving, chooseLiving, invadingAtWar)

STEP(Risings, risings, "risings", Markers, invading)
STEP(LiveOffTheCountry, liveOffTheCountry, "live_off_the_country", Drafts, invadingAtWar)
STEP(OwnDrafts, ownDrafts, "own_drafts", Drafts, invading)
STEP(Strengthen, strengthen, "strengthen", Drafts, invadingDice)

AMENDS(amendForInvasion, invading)
// clang-format on
