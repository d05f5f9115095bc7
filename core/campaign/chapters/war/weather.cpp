// The turn of the month: the weather and the harvest.
#include "core/campaign/agenda/step.h"
#include "core/campaign/chapters/war/saidlist.h"
#include "core/campaign/rival.h"

#include <algorithm>

namespace scoutmaster {
namespace {

std::string_view seasonOf(Month month)
{
    return isWinter(month) ? "winter" : month <= Month::May ? "spring" : month <= Month::August ? "summer" : "autumn";
}

} // namespace

void weather(const Step &step)
{
    Board &board = step.board;
    const Month month = board.scenario->calendar.monthAt(board.month);
    const Table &table = step.rules[TableId::Weather];
    const Roll roll = step.umpire.roll("weather", Roller::Umpire, *table.dice);
    board.weather = *table.word<Weather>(step.umpire.lookUp(roll, table, seasonOf(month)), seasonOf(month));
    step.umpire.say(said::weather, {.weather = board.weather});
    forEachGeneral(board, [&] {
        if (static_cast<int>(month) + 1 == step.rules.value(TableId::Supply, "harvest_month") && !board.eaten.empty()) {
            board.eaten.clear();
            step.umpire.say(said::harvest);
        }
    });
    for (Host &host : board.hosts)
        if (host.contact)
            host.contact->surprised.reset();
}

} // namespace scoutmaster
