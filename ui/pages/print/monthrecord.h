// The full record of a month, and the parts of it that the month's page shares.
#pragma once

#include "core/session/game.h"
#include "ui/pages/print/page.h"
#include "ui/views/map/hoststrength.h"

#include <map>

namespace scoutmaster {

/// A month, counted from 0. The present one is as far as it has gone.
struct PrintedMonth {
    PrintedMonth(const Game &game, int month, const Journal &entries);

    int index;
    const Board &before;
    const Board &after;
    HostOnField onField;
};

std::map<int, Journal> entriesByMonth(const Game &game);

QString changeText(int change);
/// What it had, lost and gained, and why.
QString armyReturn(const PrintedMonth &month);
QString armyTable(const PrintedMonth &month, bool withTypes);
QString ownerText(const Board &board, CentreId id);
/// Those in the field, and any that was destroyed in this month.
std::vector<const Host *> hostsOfTheMonth(const Board &board);
/// With its chart, unless the size is empty.
QString intelligenceOf(Page &page, const PrintedMonth &month, const Host &host, QSize chart);
/// Those that were worked at in this month.
std::vector<const Siege *> siegesOfTheMonth(const Board &board);
QString siegeAccount(const Board &board, const Siege &siege);

/// With the dice, if the page's options ask for them.
void addMonthsRecord(Page &page, const PrintedMonth &month, const Journal &entries);

} // namespace scoutmaster
