// Quarters and the spring, which come with the chapter of the war; and another year. See core/contents.h.
// clang-format off
TABLE(Winter, "winter")

ORDER(WinterQuarters, "winter_quarters", mayWinter, takeQuarters, atWar)

STEP(Spring, spring, "spring", Season, atWar)
STEP(BeatUpQuarters, beatUpQuarters, "beat_up_quarters", OnContact, atWar)
STEP(Wintering, wintering, "wintering", Drafts, atWar)
STEP(NewYear, newYear, "new_year", Called, always)

UPKEEP(endLapsedQuarters, always)
AMENDS(amendForWinter, atWar)
// clang-format on
