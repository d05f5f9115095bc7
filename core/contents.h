// The table of contents of a campaign. Each part of the rules lists what it adds in a contents.h of its own, and the
// enums, the schedule and the orders are all made from those lists. Whoever includes this defines the lines it wants:
//
//   CHAPTER(id, word)                     optional rules that a scenario may list
//   GAMES(name, test)                     the games in which a line applies, by a test of `scenario` or `board`
//   TABLE(id, word)                       a table in resources/rules
//   QUESTION(id, word)                    a PromptKind
//   VERB(id, word)                        a kind of answer
//   ORDER(id, word, may, give, games)     a verb that is an order to an army: when it may be given, and what it does
//   STEP(id, function, word, when, games) a kind of task. Those of one moment are carried out in the order of the lists
//   UPKEEP(function, games)               what is looked to before and after every step
//   AMENDS(function, games)               changes the Amendments
//
// Words are what saves and translations know things by.
// clang-format off
#ifndef CHAPTER
#define CHAPTER(...)
#endif
#ifndef GAMES
#define GAMES(...)
#endif
#ifndef TABLE
#define TABLE(...)
#endif
#ifndef QUESTION
#define QUESTION(...)
#endif
#ifndef VERB
#define VERB(...)
#endif
#ifndef ORDER
#define ORDER(...)
#endif
#ifndef STEP
#define STEP(...)
#endif
#ifndef UPKEEP
#define UPKEEP(...)
#endif
#ifndef AMENDS
#define AMENDS(...)
#endif

#ifndef Q_MOC_RUN // Qt's moc cannot follow one include within another inside an enum.
CHAPTER(War, "war")
CHAPTER(Sieges, "sieges")
CHAPTER(Story, "story")
CHAPTER(Fog, "fog")

#include "core/campaign/month/contents.h"
#include "core/campaign/engagement/contents.h"
#include "core/campaign/chapters/siege/contents.h"
#include "core/campaign/chapters/winter/contents.h"
#include "core/campaign/chapters/invasion/contents.h"
#include "core/campaign/chapters/war/contents.h"
#include "core/campaign/chapters/story/contents.h"
#include "core/campaign/chapters/fog/contents.h"
#include "core/campaign/chapters/generals/contents.h"
#endif

#undef CHAPTER
#undef GAMES
#undef TABLE
#undef QUESTION
#undef VERB
#undef ORDER
#undef STEP
#undef UPKEEP
#undef AMENDS
// clang-format on
