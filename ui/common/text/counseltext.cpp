#include "ui/common/text/counseltext.h"

#include "core/opponent/cunning/playout.h"
#include "ui/common/text/landnames.h"
#include "ui/common/text/wording.h"

namespace scoutmaster {

namespace {

QString orderFor(Aim aim)
{
    switch (aim) {
    case Aim::Strike: return Text::tr("%1: strike at %2");
    case Aim::Relieve: return Text::tr("%1: drive %2 from his siege");
    case Aim::Shadow: return Text::tr("%1: shadow %2, without a battle");
    case Aim::Besiege: return Text::tr("%1: take %2");
    case Aim::Raid: return Text::tr("%1: raid %2, in his rear");
    case Aim::Feint: return Text::tr("Give %1 a wing, and send him against %2");
    case Aim::DigIn: return Text::tr("%1: stand fast near %2");
    case Aim::Winter: break;
    }
    return Text::tr("%1: go into quarters at %2");
}

} // namespace

QString missionText(const Board &board, const Mission &mission)
{
    const Host *host = board.host(mission.host);
    return orderFor(mission.aim)
        .arg(qs(board.officers[mission.general.index()].name),
             host ? qs(host->general.name) : landmarkName(*board.scenario, mission.place));
}

QString planReason(const Board &board, const Counsel &plan)
{
    const int month =
        std::min(board.monthsPlayed + monthsAheadIn(board.scenario->calendar), board.scenario->calendar.months) - 1;
    return Text::tr(
               "It should leave your score at about %1 in %2, where %3 will win. The chance of an early battle is %4.")
        .arg(number(plan.weighed.meanPoints()), monthName(*board.scenario, month),
             number(board.scenario->victory.pointsToWin), percent(plan.weighed.battleChance() / 100.0));
}

QString turningMonthText(const Board &board, const TurningMonth &month)
{
    return (month.after < month.before
                ? Text::tr("%1: your chances fell from %2 to %3. His order would have been “%4”.")
                : Text::tr("%1: your chances rose from %2 to %3. His order would have been “%4”."))
        .arg(monthName(*board.scenario, month.month), percent(month.before / 100.0), percent(month.after / 100.0),
             missionText(board, month.best.mission));
}

} // namespace scoutmaster
