#include "ui/pages/review/reviewtext.h"

#include "core/campaign/month/victory.h"
#include "ui/common/text/campaignbriefing.h"
#include "ui/common/text/catalogue.h"
#include "ui/common/text/wording.h"
#include "ui/pages/print/battlereport.h"
#include "ui/pages/print/page.h"

#include <QLocale>

namespace scoutmaster {
namespace {

QString orDash(int value)
{
    return value == 0 ? QString(QChar(0x2013)) : number(value);
}

QString thresholdsOf(const Scenario &scenario)
{
    if (hasRivalTerms(scenario))
        return Text::tr("a win takes %1, with the other general short of his own mark")
            .arg(number(scenario.victory.pointsToWin));
    return scenario.victory.pointsToDraw < scenario.victory.pointsToWin
               ? Text::tr("a win takes %1 and a draw %2")
                     .arg(number(scenario.victory.pointsToWin), number(scenario.victory.pointsToDraw))
               : Text::tr("a win takes %1").arg(number(scenario.victory.pointsToWin));
}

QString honoursOf(const Board &board, const Regiment &regiment)
{
    QStringList names;
    for (const int battle : regiment.honours)
        names << Text::tr("★ %1").arg(term(board.scenario->calendar.monthAt(board.battles[battle].month)));
    return names.join(' ');
}

} // namespace

QString reviewTitle(const Review &review)
{
    return review.board().ending ? capitalised(term(standingOf(review.board()))) : Text::tr("The campaign so far");
}

QString reviewReason(const Review &review)
{
    const Board &board = review.board();
    const QString points = number(review.score.total);
    const QString thresholds = thresholdsOf(*board.scenario);
    if (!board.ending)
        return Text::tr("This is month %1 of %2. Your victory points stand at %3; at the end, %4.")
            .arg(number(board.month + 1), number(board.scenario->calendar.months), points, thresholds);
    const QString cause = capitalised(term(board.ending->cause));
    if (board.ending->cause == EndCause::Points || board.ending->cause == EndCause::Objectives)
        return Text::tr("%1. You have %2, where %3.").arg(cause, points, thresholds);
    return Text::tr("%1, which ends the campaign whatever the points. You had %2, where %3.")
        .arg(cause, points, thresholds);
}

QString diceRemark(const DiceTally &tally)
{
    // With fewer, the normal approximation is too rough to call anything unusual.
    constexpr int enoughToJudge = 20;
    constexpr double unusual = 0.05;
    if (tally.thrown() == 0)
        return Text::tr("No D%1 has been thrown.").arg(tally.sides());
    const QLocale locale;
    const QString figures =
        Text::tr("%1 D%2 averaged %3. So many fair dice average %4, give or take %5 (one standard error).")
            .arg(number(tally.thrown()), number(tally.sides()), locale.toString(tally.mean(), 'f', 2),
                 locale.toString(tally.expectedMean(), 'f', 1), locale.toString(tally.standardError(), 'f', 2));
    if (tally.thrown() < enoughToJudge)
        return figures + ' ' + Text::tr("That is too few to judge by.");
    const double chance = tally.chanceOfSuchAMean();
    if (chance >= unusual)
        return figures + ' ' + Text::tr("That is within the ordinary run of chance.");
    return figures + ' '
           + (tally.mean() > tally.expectedMean()
                  ? Text::tr("That is unusually high: fair dice stray so far %1 of the time.")
                  : Text::tr("That is unusually low: fair dice stray so far %1 of the time."))
                 .arg(percent(std::max(chance, std::numeric_limits<double>::min())));
}

QString pointsTable(const Review &review)
{
    const Board &board = review.board();
    const Score &score = review.score;
    QList<QStringList> rows;
    for (const CentreId id : board.centreIds()) {
        const Owner owner = board.centre(id).owner;
        const bool changed = owner != board.site(id).owner;
        rows.append({qs(board.site(id).name),
                     changed && owner == Owner::Player                  ? Text::tr("gained")
                     : changed && board.site(id).owner == Owner::Player ? Text::tr("lost")
                                                                        : term(owner),
                     number(board.scoreFor(id)), orDash(score.centres[id.index()])});
    }
    rows.append({Text::tr("Battles"),
                 Text::tr("%1 won, %2 lost").arg(number(score.battlesWon), number(score.battlesLost)), "",
                 score.fromBattles == 0 ? orDash(0) : signedNumber(score.fromBattles)});
    rows.append({Text::tr("In all"), "", "", number(score.total)});
    return Page::table("llrr", {Text::tr("Centre"), Text::tr("Held"), Text::tr("Worth"), Text::tr("Points")}, rows,
                       true);
}

QString battlesTable(const Review &review)
{
    const Board &board = review.board();
    QList<QStringList> rows;
    for (const PastBattle &battle : board.battles)
        rows.append({battleName(board, static_cast<int>(&battle - &board.battles.front())),
                     term(board.scenario->calendar.monthAt(battle.month)), qs(battle.generals[Side::Enemy]),
                     term(battle.outcome), number(menIn(battle.regiments.own)), number(menLost(battle.regiments.own)),
                     number(battle.believed.estimate), number(menIn(battle.regiments.enemy)),
                     number(menLost(battle.regiments.enemy))});
    return Page::table("llllrrrrr",
                       {Text::tr("Battle"), Text::tr("Month"), Text::tr("Against"), Text::tr("Result"),
                        Text::tr("Your men"), Text::tr("Lost"), Text::tr("Estimate"), Text::tr("His men"),
                        Text::tr("Lost")},
                       rows);
}

QString regimentsTable(const Review &review)
{
    const Board &board = review.board();
    QList<QStringList> rows;
    for (const RegimentRecord &record : review.regiments)
        rows.append({qs(record.regiment.name), number(record.menAtStart), orDash(record.recruits()),
                     orDash(record.regiment.lost), number(record.regiment.men), orDash(record.battles), "",
                     honoursOf(board, record.regiment)});
    rows.append({Text::tr("In all"), number(board.ledger.start), orDash(board.ledger.recruited),
                 orDash(board.ledger.lost), number(board.ownMen()), "", "", ""});
    return Page::table("lrrrrrll",
                       {Text::tr("Regiment"), Text::tr("At the start"), Text::tr("Recruits"), Text::tr("Lost"),
                        Text::tr("Now"), Text::tr("Battles"), "", Text::tr("Honours")},
                       rows, true);
}

} // namespace scoutmaster
