#include "ui/play/optiontext.h"

#include "core/base/umpire/exactodds.h"
#include "core/base/umpire/options.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/siege/bymonths.h"
#include "core/campaign/hosts.h"
#include "core/campaign/interception.h"
#include "core/campaign/saidlist.h"
#include "core/campaign/searching.h"
#include "core/contact/skirmish.h"
#include "ui/common/text/landnames.h"
#include "ui/common/text/wording.h"
#include "ui/views/battle/battletips.h"
#include "ui/views/battle/encounterpainter.h"
#include "ui/views/map/fogtips.h"

namespace scoutmaster {
namespace {

OptionText manoeuvreText(const Board &board, const Force &army, Manoeuvre manoeuvre)
{
    const int ability = army.general.ability;
    const auto rangeChance = [&](int bands) {
        return percent(chanceOf(exactOdds([&](Umpire &umpire) {
                                    return rollRange(*board.rules, umpire, Side::Own, ability, *intentOf(manoeuvre));
                                }),
                                bands));
    };
    const auto control = [&](const char *cause) {
        return counted("points", board.rules->value(TableId::Control, cause));
    };
    const QString most = counted("items", halfAbility(ability));
    switch (manoeuvre) {
    case Manoeuvre::Hold:
        return {Text::tr("Hold"), Text::tr("Forage and court the townsfolk: a %1 chance of %2 of loyalty.")
                                      .arg(percent(chanceOf(exactOdds([&](Umpire &umpire) {
                                                                return rollAction(*board.rules, umpire, Side::Own,
                                                                                  ability);
                                                            }),
                                                            1)),
                                           control("action"))};
    case Manoeuvre::DigIn:
        return {
            Text::tr("Dig in"),
            Text::tr(
                "Dig a stretch of earthworks on your side of the field. A side that is dug in is never caught on the march.")};
    case Manoeuvre::BetterGround:
        return {
            Text::tr("Seek better ground"),
            Text::tr(
                "Look for hills, woods or other cover to fight from. The dice try %2 sectors of the field, and you may keep up to %1 of terrain.")
                .arg(most, number(countOf(sectorsToImprove(Side::Own))))};
    case Manoeuvre::LeverOut:
        return {
            Text::tr("Lever him out"),
            Text::tr(
                "Turn him out of his ground, by taking up to %1 of terrain off the field. In doing so you may come closer than you meant (%2), or draw further off (%3).")
                .arg(most, rangeChance(-1), rangeChance(1))};
    case Manoeuvre::Close:
        return {
            board.hostAt(army.location)->contact->closedThisTurn ? Text::tr("Press on (no nearer this turn)")
                                                                 : Text::tr("Close the range"),
            board.hostAt(army.location)->contact->closedThisTurn
                ? Text::tr(
                      "The range has closed once this turn, and can close no further. This could only stop him opening it.")
                : Text::tr(
                      "You come one step nearer to battle %1 of the time, unless he draws back. You leave any works behind.")
                      .arg(rangeChance(-1))};
    case Manoeuvre::Open: break;
    }
    return {
        Text::tr("Open the range"),
        Text::tr(
            "You draw one step back from battle %1 of the time, unless he follows. It brings a new field, and costs you %2 of loyalty.")
            .arg(rangeChance(1), control("range_opened"))};
}

QString doneText(const Board &board, const Prompt &prompt)
{
    switch (prompt.kind) {
    case PromptKind::Orders:
        return std::ranges::any_of(board.hosts, [](const Host &host) { return host.contact.has_value(); })
                   ? Text::tr("End the marching, and face the enemy")
                   : Text::tr("End the turn");
    case PromptKind::Intercept: return Text::tr("Let him pass");
    case PromptKind::CallUp: return Text::tr("Not yet");
    case PromptKind::TableUmpire: return Text::tr("The battle is over");
    case PromptKind::Deploy: return Text::tr("Begin the battle");
    case PromptKind::BattleOrders:
        return prompt.question.id == asked::battleOrders  ? Text::tr("End the bound")
               : prompt.question.id == asked::feelForward ? Text::tr("End the move")
                                                          : Text::tr("Done: next token");
    case PromptKind::BattleOver: return Text::tr("Back to the campaign");
    case PromptKind::CentreSearch: return Text::tr("Go on without a search");
    case PromptKind::NextMonth:
        return Text::tr("Begin %1").arg(term(board.scenario->calendar.monthAt(board.month + 1)));
    default: return Text::tr("Confirm");
    }
}

OptionText searchText(const Board &board, const Prompt &prompt, const Option &option)
{
    if (!option.place)
        return {Text::tr("Search from here")};
    const QString stack = stackName(board, option.place);
    if (prompt.kind == PromptKind::Screen) {
        const Force &scouts = *board.force(prompt.force);
        const bool mayFind = chancesOf(board, searcherFor(scouts), option.place).host > 0;
        return {(mayFind ? Text::tr("Search %1") : Text::tr("Clear %1")).arg(stack)};
    }
    const CentreSite &site = board.site(option::centreSearch.of(option));
    const double host = chancesOf(board, searcherFor(site.kind), option.place).host;
    return {host > 0 ? Text::tr("%1 searches %2: %3 to find a host").arg(qs(site.name), stack, percent(host))
                     : Text::tr("%1 clears %2").arg(qs(site.name), stack)};
}

OptionText interceptText(const Board &board, const Force &army, const Host &host)
{
    return {Text::tr("Intercept (%1)").arg(percent(interceptionChance(board, {&army, host.location}, host))),
            (isBadlyHurt(board, host) ? Text::tr("If you are in time, he must give way, and lose his stragglers.")
                                      : Text::tr("If you are in time, his march ends there, in contact at Near range."))
                + ' ' + Text::tr("An army may try once a turn, and it costs none of its own march.")};
}

} // namespace

OptionText optionText(const View &view, const Prompt &prompt, const Option &option)
{
    const Board &board = view.board;
    const Force *force = board.force(option.force ? option.force : prompt.force);
    const auto place = [&] { return landName(*board.scenario, option.place); };
    for (const Wording &chapter : chapterWordings())
        if (OptionText text = chapter.optionText(board, prompt, option, force); !text.label.isEmpty())
            return text;
    switch (option.verb) {
    // These two are put only to the dice enemy.
    case Verb::Objective:
    case Verb::Resolve:
    case Verb::Done: return {doneText(board, prompt)};
    case Verb::LetDiceChoose:
        return {prompt.kind == PromptKind::Draw ? Text::tr("Draw for me") : Text::tr("Let the dice choose")};
    case Verb::Card: return {cardName(option::card.of(option))};
    case Verb::Token: return {tokenText(*view.battle, view.encounter->tub[option::token.of(option)])};
    case Verb::Road: return {capitalised(term("road", std::array{"left", "centre", "right"}[option::road.of(option)]))};
    case Verb::StrictLine: return {Text::tr("My skirmishers follow the action table")};
    case Verb::StrictGeneral: return {Text::tr("My general comes only by the dice")};
    case Verb::OnTableUmpired:
        return {
            Text::tr("On my table, with an umpire"),
            Text::tr(
                "You move the figures. The program rolls for arrivals and exploring, and keeps the cards and the tub.")};
    case Verb::NextToken: return {Text::tr("Draw a token")};
    case Verb::NextMove:
        return {Text::tr("Close the move"),
                Text::tr("Make your exploration tests first. This rolls for arrivals, and begins the next move.")};
    case Verb::FirstShot: return {Text::tr("A shot is fired")};
    case Verb::AllExplored: return {Text::tr("All is explored")};
    case Verb::Place: return {capitalised(place())};
    case Verb::March:
        return {byLand(Text::tr("Fall back to %1").arg(placeMark(*board.scenario, option.place)), *board.scenario)};
    case Verb::Search: return searchText(board, prompt, option);
    case Verb::Intercept: return interceptText(board, *force, *board.host(prompt.host));
    case Verb::Detach:
        return {
            Text::tr("Send out scouts…"),
            Text::tr(
                "Choose the squadrons yourself. A drag from the horse's head beside the army sends the best party.")};
    case Verb::Rejoin: return {Text::tr("Rejoin the army")};
    case Verb::Split: return {Text::tr("Split the army…")};
    case Verb::Edge: {
        const Table &table = (*board.rules)[TableId::SkirmishOutcome];
        const int row = option::edge.of(option);
        const QString outcome = term(*table.word<SkirmishOutcome>(table.rows[std::abs(row)], "outcome"));
        return {row == 0 ? capitalised(outcome) : (row > 0 ? Text::tr("Won: %1") : Text::tr("Lost: %1")).arg(outcome)};
    }
    case Verb::Besiege:
        if (board.isFedBySea(board.centreAt(force->location)))
            return {Text::tr("Besiege"), Text::tr("It is fed by sea, so only an assault can take it.")};
        return {Text::tr("Besiege (%1)").arg(counted("months", siegeLength(board, board.centreAt(force->location)))),
                Text::tr("The army halts, and the place is yours if it stays there so long. No men are lost.")};
    case Verb::Assault:
        return {
            Text::tr("Assault (%1)").arg(percent(assaultChance(board, force->men(), board.centreAt(force->location)))),
            Text::tr("Storm the place now. You lose %1% of your men if it falls, and %2% if it does not.")
                .arg(number(board.rules->value(TableId::Assault, "carried_percent")),
                     number(board.rules->value(TableId::Assault, "repulsed_percent")))};
    case Verb::Shelter:
        return {Text::tr("Shelter"),
                Text::tr("The army joins the garrison, out of contact, and surrenders if the place falls.")};
    case Verb::StandFast:
        return {Text::tr("Stand fast this month"),
                Text::tr("Ends the turn, and lets the month's other marches pass, unless something happens.")};
    case Verb::Sally: return {Text::tr("Sally out")};
    case Verb::WaitAMonth: return {Text::tr("Wait a month")};
    case Verb::WinOnTable:
        return {Text::tr("Won on my table"),
                Text::tr("You fought for %1 with figures in place of the screen test, and won.").arg(place())};
    case Verb::LoseOnTable:
        return {Text::tr("Lost on my table"),
                Text::tr("You fought for %1 with figures in place of the screen test, and lost.").arg(place())};
    case Verb::OnScreen: return {Text::tr("Fight it on screen")};
    case Verb::OnTable: return {Text::tr("Fight it on my own table")};
    case Verb::HandOver:
        return {prompt.kind == PromptKind::BattleOrders ? Text::tr("Officers: to the end")
                                                        : Text::tr("Leave it to my officers"),
                Text::tr("They fight the rest of the battle at once, by the same rules.")};
    case Verb::OfficersMove:
        if (view.encounter)
            return {Text::tr("Officers: this move"),
                    Text::tr("Your troops follow their orders for the rest of this move.")};
        return {Text::tr("Officers: this bound"), Text::tr("They spend the pips that are left, and end the bound.")};
    case Verb::Delegate:
        return {corpsName(view.battle->corps[option::delegate.of(option)]),
                Text::tr("Your officers give this corps its orders when you end each bound.")};
    case Verb::PlayOn:
        return {
            Text::tr("Until something happens"),
            Text::tr(
                "Your troops keep on toward their goals, move after move, until there is musketry, a charge or a choice to make. The key is U.")};
    case Verb::Withdraw: return {Text::tr("Withdraw…"), Text::tr("You give up the field, but escape pursuit.")};
    case Verb::Evade:
        if (prompt.kind == PromptKind::Evade)
            return {Text::tr("Evade")};
        return {
            Text::tr("Evade (unhurt %1)").arg(percent(chanceOfPassing(*board.rules, evasionTestFor(board, *force))))};
    case Verb::Stand:
        return {prompt.kind == PromptKind::Evade ? Text::tr("Stand") : Text::tr("Stand and skirmish…"),
                prompt.kind == PromptKind::Evade ? describeBase(*view.battle, (*view.battle)[prompt.base]).join('\n')
                                                 : QString()};
    case Verb::Squadron:
    case Verb::Musketeers: {
        const Detachment detachment = detachmentsOf(*board.rules, force->regiments)[option::detachmentOf(option)];
        return {Text::tr("%1, %2 men")
                    .arg(qs(findRegiment(force->regiments, detachment.regiment)->name), number(detachment.men))};
    }
    case Verb::Regiment: {
        const Regiment &regiment = force->regiments[option::regiment.of(option)];
        return {Text::tr("%1, %2 men").arg(qs(regiment.name), number(regiment.men))};
    }
    case Verb::Manoeuvre: return manoeuvreText(board, *force, option::manoeuvre.of(option));
    case Verb::Item: {
        const Item &item = board.host(prompt.host)->contact->ground.items[option::item.of(option)];
        return {Text::tr("%1 on %2").arg(capitalised(term(item.kind)), term(item.sector()))};
    }
    case Verb::Sector: return {capitalised(term(option::sector.of(option)))};
    case Verb::Outcome: return {capitalised(term(option::outcome.of(option)))};
    // The rest are given on the field, or from lists.
    default: return {};
    }
}

} // namespace scoutmaster
