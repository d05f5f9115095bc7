// The fog: hosts that are on their way, and hosts that have been lost. See core/contents.h.
// clang-format off
GAMES(inFog, scenario.has(Chapter::Fog))

TABLE(Approach, "approach")
TABLE(Touch, "touch")

QUESTION(Blow, "blow")
QUESTION(Feint, "feint")

// approach.cpp
STEP(Rumours, rumours, "rumours", Season, inFog)
STEP(Blow, blow, "blow", AfterHosts, inFog)
UPKEEP(explainRumours, inFog)

AMENDS(amendForFog, inFog)
// clang-format on
