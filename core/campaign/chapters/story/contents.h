// The story: officers, service and events. See core/contents.h.
// clang-format off
GAMES(withStory, scenario.has(Chapter::Story))
GAMES(drawingEvents, board.march == 0 && withStory(board))
GAMES(keepingDates, board.march == 0 && !scenario.events.empty()) // with the chapter or without

TABLE(OfficerTraits, "bents")
TABLE(ColonelsTraits, "colonels_bents")
TABLE(Officers, "officers")
TABLE(Fortune, "fortune")
TABLE(Service, "service")

QUESTION(Event, "event")
VERB(EventChoice, "event_choice")

STEP(Appointments, appointments, "appointments", MonthOpens, withStory)
STEP(Homecomings, homecomings, "homecomings", MonthOpens, withStory)
STEP(DatedEvents, datedEvents, "dated_events", BeforeOrders, keepingDates)
STEP(Couriers, couriers, "couriers", BeforeOrders, withStory)
STEP(DrawEvent, drawEvent, "draw_event", BeforeOrders, drawingEvents)
STEP(Laurels, laurels, "laurels", AfterBattle, withStory)
STEP(Fortunes, fortunes, "fortunes", AfterBattle, withStory)
STEP(Keys, handOverKeys, "keys", AfterSiege, withStory)
STEP(Acquaintance, acquaintance, "acquaintance", Recovery, withStory)
STEP(Seasoning, seasoning, "seasoning", Recovery, withStory)
// clang-format on
