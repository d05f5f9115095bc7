// The war: weather, supply, the muster, falling on and garrisons. See core/contents.h.
// clang-format off
GAMES(atWar, scenario.has(Chapter::War))
GAMES(atWarOnce, atWar(board) && onceForBoth(board))
GAMES(atWarWithDice, atWar(board) && againstDice(board))

TABLE(Weather, "weather")
TABLE(WeatherEffects, "weather_effects")
TABLE(Supply, "supply")
TABLE(Forage, "forage")
TABLE(Wastage, "wastage")
TABLE(Sickness, "sickness")
TABLE(Muster, "muster")
TABLE(FallingOn, "falling_on")
TABLE(Aftermath, "aftermath")
TABLE(Garrisons, "garrisons")

QUESTION(FallOn, "fall_on")
QUESTION(Garrison, "garrison")

VERB(FallOn, "fall_on")
VERB(LeaveMen, "leave_men")
VERB(WaitAMonth, "wait_a_month") // only the council weighs it

ORDER(ForcedMarch, "forced_march", mayForceMarch, forceMarch, atWar)
ORDER(BreakOff, "break_off", mayBreakOff, breakOff, atWar)
ORDER(Garrison, "garrison", mayChangeGarrison, changeGarrison, atWar)

STEP(Weather, weather, "weather", Weather, atWarOnce)
STEP(FallOn, fallOn, "fall_on", OnContact, atWar)
STEP(CountTheCost, countTheCost, "count_the_cost", AfterBattle, atWar)
STEP(Occupy, occupy, "occupy", AfterSiege, atWar)
STEP(Wastage, wastage, "wastage", Hardship, atWar)
STEP(Rejoining, rejoining, "rejoining", Hardship, atWar)
STEP(Muster, muster, "muster", Drafts, atWarWithDice)
STEP(Reinforcing, reinforcing, "reinforcing", Drafts, atWar)

AMENDS(amendForWar, atWar)
// clang-format on
