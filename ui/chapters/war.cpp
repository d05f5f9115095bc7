#include "core/base/umpire/options.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/war/garrisons.h"
#include "core/campaign/chapters/war/orders.h"
#include "core/campaign/chapters/war/saidlist.h"
#include "ui/common/text/checkedlines.h"
#include "ui/common/text/wording.h"
#include "ui/views/map/wartips.h"

namespace scoutmaster {
namespace {

OptionText fallOnText(const Board &board, const Host &host)
{
    QString hint = Text::tr("The contact begins at Close range, so that battle can come this very turn.");
    if (isNewlyFound(board, host))
        hint += ' '
                + Text::tr("He does not expect you, and is likelier to be caught on the march (+%1 on that die).")
                      .arg(number(board.rules->value(TableId::FallingOn, "surprise")));
    return {Text::tr("Fall on him"), hint};
}

QString garrisonText(const Board &board, CentreId id, int men)
{
    if (men < garrisonNeeded(board, id))
        return Text::tr("Leave nobody, and give it up");
    if (men == 0)
        return Text::tr("Leave nobody");
    return Text::tr("Leave %1 men").arg(number(men));
}

OptionText warOption(const Board &board, const Prompt &prompt, const Option &option, const Force *force)
{
    switch (option.verb) {
    case Verb::ForcedMarch:
        return {Text::tr("Forced march"),
                Text::tr("%1 more this turn. It costs %2, all of the foot.")
                    .arg(counted("points", board.rules->value(TableId::FallingOn, "forced_points")),
                         aboutSoManyMen(forcedMarchOdds(board, *force)))};
    case Verb::FallOn: return fallOnText(board, *board.host(prompt.host));
    case Verb::BreakOff:
        return {
            Text::tr("Break off"),
            Text::tr(
                "The army falls back at once, and the contact ends. The rearguard costs %1, and you lose %2 of loyalty.")
                .arg(aboutSoManyMen(breakOffOdds(board, *force)),
                     counted("points", board.rules->value(TableId::Control, "range_opened")))};
    case Verb::Garrison: return {Text::tr("Garrison…"), Text::tr("Leave men here, or draw out those whom you left.")};
    case Verb::LeaveMen: return {garrisonText(board, board.centreAt(force->location), option::leaveMen.of(option))};
    case Verb::Done: return {prompt.kind == PromptKind::FallOn ? Text::tr("Approach as usual") : QString()};
    default: return {};
    }
}

QString warTableNote(TableId id)
{
    switch (id) {
    case TableId::Weather:
        return Text::tr("Rolled as each month opens. Winter is November to March, and summer June to August.");
    case TableId::WeatherEffects:
        return Text::tr("Mud does not slow scouts. Floods (1) close every river that has no bridge.");
    case TableId::Supply:
        return Text::tr(
            "An army is supplied if a route leads to a friendly centre that is not besieged. Scouts beside a stack keep it from cutting the line.");
    case TableId::Forage:
        return Text::tr("The men whom a location feeds for a month. If more are foraging there, they go hungry.");
    case TableId::Wastage: return Text::tr("The percent of an army or a host that is usually lost at a month's end.");
    case TableId::Sickness:
        return Text::tr("Each army and host rolls at the month's end for how much of its usual wastage it suffers.");
    case TableId::Muster:
        return Text::tr(
            "A host that is supplied, and did not lose its last battle, rolls 1D6 for a draft at each month's end. A draft halves your reports.");
    case TableId::FallingOn:
        return Text::tr(
            "Falling on begins the contact at Close range. Surprise is added to the meeting die, if the host was found this turn or last.");
    case TableId::Aftermath:
        return Text::tr(
            "The hurt rejoin only while their army is supplied. The news sways every other town and city in reach.");
    case TableId::Garrisons:
        return Text::tr("The men that a centre needs once it has been taken by force. With fewer, it turns neutral.");
    default: return {};
    }
}

} // namespace

Wording warWording()
{
    using enum Topic;
    using enum Weight;
    // clang-format off
    static constexpr auto lines = linesFor(said::ofWar, {
        {said::weather, Calendar, Main, Phrase("The weather is {weather}.")},
        {said::harvest, Calendar, Main, Phrase("The harvest is in, and the eaten country can feed an army again.")},
        {said::lineCut, Supply, Main, Phrase("{general}'s supply line is cut at {place}.")},
        {said::wastage, Supply, Detail, Phrase("{general} is supplied, and loses {men} men to sickness and desertion (usually {percent}%).")},
        {said::wastageUnsupplied, Supply, Main, Phrase("{general} is {fare} at {place}, and loses {men} men to sickness and desertion (usually {percent}%).")},
        {said::wastageUnseen, Supply, Detail, Phrase("Wherever {general} is, sickness costs him about {men} men.")},
        {said::draft, Supply, Main, Phrase("A draft of {men} men joins {general}. Your estimate rises to {after}, and your news of him now counts as {reports}.")},
        {said::hurt, Supply, Detail, Phrase("Of {general}'s losses, {men} men are stragglers or lightly hurt, and will rejoin while he is supplied.")},
        {said::hurtRejoin, Supply, Main, Phrase("{men} stragglers and lightly hurt rejoin {general}.")},
        {said::prisonersEnlist, Supply, Main, Phrase("{men} prisoners take service with {general}.")},
        {said::levy, Supply, Main, Phrase("On news of the defeat, {place} raises a levy of {men} men for {general}.")},
        {said::nextHostComes, Supply, Detail, Phrase("The enemy has sent for his next host, and it is ready.")},
        {said::nextHostWaits, Supply, Main, Phrase("The enemy has sent for his next host, but it is not ready yet.")},
        {said::hostsJoin, Marches, Main, Phrase("{other} joins {general} at {place}. Together they have about {men} men.")},
        {said::forcedMarch, Marches, Main, Phrase("{general} forces the march, and {men} of his foot fall out.")},
        {said::slipsAway, Marches, Main, Phrase("{general} slips away from {place} by night, at the cost of a rearguard of {men} men.")},
        {said::fallsOn, Contact, Main, Phrase("{general} falls on {other}: the range is Close at once.")},
        {said::fallsOnUnawares, Contact, Main, Phrase("{general} falls on {other}, and takes him unawares: the range is Close at once.")},
        {said::garrisonLeft, Centres, Main, Phrase("{general} leaves {men} men to hold {place}.")},
        {said::garrisonDrawn, Centres, Main, Phrase("{general} draws {men} men out of {place}.")},
        {said::leftUnheld, Centres, Main, Phrase("Too few are left to hold {place}, and it turns neutral.")},
        {said::hostSeeksAlly, Marches, Main, Phrase("{general} thinks himself too weak alone, and makes for the other host.")},
        {said::hostRaids, Marches, Main, Phrase("{general} means to cut your supply line at {place}.")},
        {said::hostDoesNotRaid, Marches, Detail, Phrase("{general} could cut your supply line at {place}, but lets the chance go.")},
        {said::hostAwaitsDrafts, Marches, Main, Phrase("{general} stays where he is, to wait for his drafts.")},
        {said::hostWillNotWait, Marches, Detail, Phrase("{general} will not wait for his drafts.")},
        {said::convoysRaided, Supply, Main, Phrase("{general}'s convoys are raided, and no draft gets through.")},
    });
    Wording wording{lines, warOption, warTableNote};
    wording.questions = {
        {"fall_on", Phrase("You have come up with {general}, with points to spare. Will you fall on him at once?")},
        {"garrison", Phrase("How many of your men shall stay in {place}?")},
        {"garrison_needed", Phrase("{place} needs {men} men to hold it, or it will turn neutral. How many shall stay?")},
    };
    wording.reasons = {
        {"strike_sure", Phrase("At the top of the band he has {most} men to your {own}, which you can still fight. More reports would only give him time.")},
        {"strike_season", Phrase("The season is running out, and you are short of points. Fight on the {reports} that you have.")},
        {"strike_unfed", Phrase("You cannot be supplied there. You have {now} men to every 100 of his, and in a month would have {later}.")},
        {"strike_drafts", Phrase("About {men} men will join him this month. You have {now} to every 100 of his, and would then have {later}. Strike on {reports}.")},
        {"strike_best", Phrase("The odds will not be so good again: {now} men to every 100 of his, and likely {later} in a month.")},
        {"time_to_learn", Phrase("On {reports} he may have as many as {most} men. Waiting costs little ({now} to every 100 of his now, {later} in a month), so learn more.")},
        {"break_off", Phrase("With about {own} men to his {enemy} a battle would be lost, and staying costs men too. A rearguard is the lesser price.")},
        {"keep_distance", Phrase("With about {own} men to his {enemy}, you should not rush into a battle.")},
        {"garrison", Phrase("That is enough to hold the place, and every man more is one fewer in the field.")},
        {"cover_capital", Phrase("He is making for {centre}, and is too strong to meet in the field. Get there first.")},
        {"rest", Phrase("Nothing is in reach that you can win. In quarters at {centre} the army does not waste.")},
    };
    wording.outcomes = {
        {"draft", Phrase("{percent}% of its listed size")},
        {"fall_out", Phrase("{percent}% fall out")},
    };
    wording.terms = {
        {"chapter.war", Phrase("The war: weather, supply and the muster")}, {"weather.fair", Phrase("fair")},
        {"weather.wet", Phrase("wet")}, {"weather.foul", Phrase("foul")}, {"fare.quartered", Phrase("in quarters")},
        {"fare.supplied", Phrase("supplied")}, {"fare.foraging", Phrase("foraging")},
        {"fare.hungry", Phrase("hungry")}, {"fate.battle", Phrase("battle")}, {"fate.skirmish", Phrase("skirmishes")},
        {"fate.scouting", Phrase("scouting")}, {"fate.assault", Phrase("assaults")},
        {"fate.wastage", Phrase("sick and deserted")}, {"fate.straggling", Phrase("fell out")},
        {"fate.surrender", Phrase("surrendered")}, {"fate.struck_off", Phrase("struck off")},
        {"fate.recruits", Phrase("recruits")}, {"fate.rejoined", Phrase("rejoined")},
        {"fate.prisoners", Phrase("prisoners enlisted")}, {"fate.levy", Phrase("levy")},
        {"fate.added", Phrase("added")}, {"fate.reinforcements", Phrase("reinforcements")}, {"cause.forage", Phrase("the other side's foraging")},
        {"cause.news", Phrase("the news of the battle")},
        {"hindrance.floods", Phrase("The river is in flood. This month it can be crossed only by a bridge.")},
        {"roll.weather", Phrase("The weather")}, {"roll.sickness", Phrase("Sickness and desertion")},
        {"roll.draft", Phrase("His draft")}, {"roll.next_host", Phrase("His next host")},
        {"roll.raid", Phrase("His raid on your line")}, {"roll.patience", Phrase("His patience")},
        {"table.weather", Phrase("The weather")}, {"table.weather_effects", Phrase("What weather does")},
        {"table.supply", Phrase("Supply")}, {"table.forage", Phrase("Forage")}, {"table.wastage", Phrase("Wastage")},
        {"table.sickness", Phrase("Sickness and desertion")}, {"table.muster", Phrase("The muster")},
        {"table.falling_on", Phrase("Forced marches and falling on")}, {"table.aftermath", Phrase("After a battle")},
        {"table.garrisons", Phrase("Garrisons")}, {"row.spring", Phrase("spring")}, {"row.summer", Phrase("summer")},
        {"row.autumn", Phrase("autumn")}, {"row.weather", Phrase("weather")},
        {"row.off_road", Phrase("points lost off the roads")}, {"row.floods", Phrase("floods")},
        {"row.screen_test", Phrase("added to the screen test")}, {"row.wastage", Phrase("added to wastage")},
        {"row.line_cost", Phrase("greatest cost of a line")}, {"row.cutting_markers", Phrase("markers that cut it")},
        {"row.winter_food", Phrase("percent of forage in winter")},
        {"row.eaten_food", Phrase("percent of forage once eaten")},
        {"row.harvest_month", Phrase("month of the harvest")},
        {"row.forage_control", Phrase("loyalty lost by foraging")},
        {"row.in_the_lines", Phrase("more, in contact or in siege lines")},
        {"row.winter_times", Phrase("times as much in winter, outside a centre")},
        {"row.unreplaced", Phrase("percent of the lost not replaced in the field")},
        {"row.of_the_usual", Phrase("percent of the usual")},
        {"row.percent_a_pip", Phrase("draft, percent for each pip")},
        {"row.most_percent", Phrase("up to this percent of its listed size")},
        {"row.least_percent", Phrase("fully mustered within this percent")},
        {"row.waiting", Phrase("waiting for drafts")},
        {"row.coming_on", Phrase("hungry, fully mustered or falling on")},
        {"row.waits_at", Phrase("stays for his drafts at or under")},
        {"row.next_host_after", Phrase("months until the next host is sent for")},
        {"row.cuts_at", Phrase("marches to cut a line at")},
        {"row.forced_points", Phrase("points from a forced march")},
        {"row.forced_percent", Phrase("percent of the foot lost, for each pip")},
        {"row.points_unspent", Phrase("points needed to fall on")}, {"row.surprise", Phrase("surprise")},
        {"row.host_falls_on_at", Phrase("rung at which a host falls on")},
        {"row.near_rearguard", Phrase("rearguard at Near, percent for each pip")},
        {"row.close_rearguard", Phrase("rearguard at Close, percent for each pip")},
        {"row.winner_hurt", Phrase("percent of losses who rejoin")},
        {"row.loser_hurt", Phrase("the same, for the loser")},
        {"row.months_to_rejoin", Phrase("months that they take")},
        {"row.prisoners", Phrase("percent of the loser's losses who change sides")},
        {"row.news", Phrase("loyalty won by the news")}, {"row.news_reach", Phrase("reach of the news in steps")},
        {"row.levy", Phrase("the levy, percent of your starting men")},
        {"row.survivor_reports", Phrase("reports on the survivors")},
        {"row.next_host_within", Phrase("months within which the next host comes")},
        {"cause.awe", Phrase("a host that no army has checked")},
        {"row.awe", Phrase("loyalty to a host left alone")}, {"row.awe_reach", Phrase("its reach in steps")},
    };
    // clang-format on
    return wording;
}

} // namespace scoutmaster
