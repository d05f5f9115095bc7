#include "core/base/umpire/options.h"
#include "core/campaign/chapters/story/events.h"
#include "core/campaign/chapters/story/saidlist.h"
#include "core/campaign/strength.h"
#include "ui/common/text/checkedlines.h"
#include "ui/common/text/wording.h"

namespace scoutmaster {
namespace {

QString effectText(const Board &board, const Prompt &prompt, Effect effect, int amount)
{
    const auto names = prompt.question.read<said::eventValues>();
    const QString change = signedNumber(amount);
    const QString size = number(std::abs(amount));
    const bool gains = amount > 0;
    switch (effect) {
    case Effect::Men:
        return Text::tr("%1 men").arg(
            signedNumber((amount < 0 ? -1 : 1) * shareOf(*board.force(prompt.force), 100 * std::abs(amount))));
    case Effect::FoesMen:
        return (gains ? Text::tr("%2 gains %1% more men") : Text::tr("%2 loses %1% of his men"))
            .arg(size, qs(names.foe));
    case Effect::Loyalty: return Text::tr("%1 loyalty in %2").arg(change, qs(names.town));
    case Effect::March:
        return (gains ? Text::tr("the army may march %1 further this turn")
                      : Text::tr("the army loses %1 of this turn's march"))
            .arg(counted("points", std::abs(amount)));
    case Effect::Reports:
        return (gains ? Text::tr("you gain %1 on the strength of %2") : Text::tr("you lose %1 on the strength of %2"))
            .arg(counted("reports", std::abs(amount)), qs(names.foe));
    case Effect::Markers:
        return (gains ? Text::tr("the nearest stack grows by %1") : Text::tr("the nearest stack shrinks by %1"))
            .arg(counted("markers", std::abs(amount)));
    case Effect::Victuals:
        return (gains ? Text::tr("the garrison's food lasts %1 longer")
                      : Text::tr("the garrison's food runs out %1 sooner"))
            .arg(counted("weeks", std::abs(amount)));
    case Effect::Damage: return Text::tr("%1 damage to the walls").arg(change);
    case Effect::Garrison:
        return (gains ? Text::tr("the garrison of %2 grows by %1%") : Text::tr("the garrison of %2 shrinks by %1%"))
            .arg(size, qs(names.town));
    case Effect::Seasoning: return Text::tr("%1 seasoning for %2").arg(change, asNameInProse(qs(names.regiment)));
    case Effect::Turncoat:
        return (gains ? Text::tr("%1 comes over to you") : Text::tr("%1 goes over to the enemy")).arg(qs(names.town));
    case Effect::Wound: break;
    }
    return Text::tr("%1 is wounded").arg(qs(names.officer.name));
}

OptionText eventOptionText(const Board &board, const Prompt &prompt, const Option &option)
{
    const EventChoice &choice = eventAsked(board, prompt).choices.at(option::eventChoice.of(option));
    const auto list = [&](const Effects &effects) {
        QStringList parts;
        for (const auto &[effect, amount] : effects)
            parts << effectText(board, prompt, effect, amount);
        return parts.isEmpty() ? Text::tr("no effect") : parts.join(", ");
    };
    QStringList hint;
    if (!choice.price.empty() || choice.needs == 0)
        hint << list(choice.price) + '.';
    if (choice.needs > 0)
        hint << Text::tr("With luck (%1), %2; otherwise %3.")
                    .arg(percent(chanceOfEventDie(choice.needs)), list(choice.won.effects), list(choice.lost.effects));
    return {eventText(choice.label, prompt.question), hint.join(' ')};
}

OptionText storyOption(const Board &board, const Prompt &prompt, const Option &option, const Force *)
{
    switch (option.verb) {
    case Verb::EventChoice: return eventOptionText(board, prompt, option);
    default: return {};
    }
}

QString storyTableNote(TableId id)
{
    switch (id) {
    case TableId::OfficerTraits:
        return Text::tr(
            "Rash and cool count for pursuit, loved and timid for morale, careful and careless for sickness, "
            "stubborn, venal and persuasive for a summons, lucky and reckless for his own fortune, and punctual and "
            "dilatory for orders from afar. A 1 says who may have the trait.");
    case TableId::Fortune: return Text::tr("Only the beaten are taken. On the other side, that is a wound.");
    default: return {};
    }
}

} // namespace

Wording storyWording()
{
    using enum Topic;
    using enum Weight;
    // clang-format off
    static constexpr auto lines = linesFor(said::ofStory, {
        {said::hasBent, People, Detail, Phrase("{officer} is {bent}.")},
        {said::showsBent, People, Main, Phrase("{officer} proves to be {bent}.")},
        {said::commands, People, Detail, Phrase("{officer} commands {regiment}.")},
        {said::promoted, People, Main, Phrase("{officer} is given the command of {regiment}.")},
        {said::governs, People, Detail, Phrase("{officer} is governor of {place}.")},
        {said::succeeds, People, Main, Phrase("{officer} (ability {ability}) takes over the army of {other}.")},
        {said::officerUnhurt, People, Detail, Phrase("{officer} comes through unhurt.")},
        {said::officerWounded, People, Main, Phrase("{officer} is wounded at {place}.")},
        {said::officerTaken, People, Main, Phrase("{officer} is taken prisoner at {place}.")},
        {said::officerKilled, People, Main, Phrase("{officer} is killed at {place}.")},
        {said::governorLeaves, People, Detail, Phrase("{officer} hands over the keys of {place}, and goes free.")},
        {said::officerMends, People, Main, Phrase("{officer} is fit for duty again.")},
        {said::officerLingers, People, Detail, Phrase("{officer} is not yet mended.")},
        {said::exchanged, People, Main, Phrase("{officer} is exchanged for {other}.")},
        {said::ransomed, People, Main, Phrase("{officer} is ransomed.")},
        {said::stillCaptive, People, Detail, Phrase("{officer} is still a prisoner.")},
        {said::orderMisread, People, Main, Phrase("{general} misreads his orders, and loses {points} of march.")},
        {said::orderArrives, People, Detail, Phrase("{general} has his orders in good time.")},
        {said::coloursTaken, People, Main, Phrase("{regiment} takes a colour from {other}.")},
        {said::coloursLost, People, Main, Phrase("{other} loses a colour to {regiment}.")},
        {said::seasoned, People, Main, Phrase("Service has told on {regiment}, whose quality is now {quality}.")},
        {said::diluted, People, Main, Phrase("{regiment} is so full of recruits that its quality is now {quality}.")},
        {said::noEvent, People, Detail, Phrase("There is no event this month.")},
        {said::event, People, Main, Phrase("{title}: {tale}")},
        {said::eventOutcome, People, Main, Phrase("{tale}")},
        {said::eventDelayed, People, Main, Phrase("{title}: that has not happened this month, but it may yet.")},
        {said::eventLapses, People, Main, Phrase("{title}: it comes to nothing.")},
        {said::eventLoses, People, Main, Phrase("{general} loses {men} men by it.")},
        {said::eventGains, People, Main, Phrase("{general} gains {men} men by it.")},
        {said::eventReports, People, Main, Phrase("Your estimate of {general} is now {after}, on {reports}.")},
        {said::eventMarkers, People, Main, Phrase("That leaves {markers} at {place}.")},
        {said::eventSiege, People, Main, Phrase("{place} has victuals for {weeks}. Its walls have damage {damage}, and {walls} makes a breach.")},
        {said::eventGarrison, People, Main, Phrase("The garrison of {place} changes by {change}%.")},
        {said::eventMarch, People, Main, Phrase("{general} has {points} of march this turn.")},
        {said::eventSeasoning, People, Detail, Phrase("{regiment}: seasoning {change}.")},
        {said::eventWound, People, Detail, Phrase("{officer} is laid up.")},
    });
    Wording wording{lines, storyOption, storyTableNote};
    wording.questions = {
        {"event", Phrase("{title}: {tale}")},
    };
    wording.reasons = {
        {"best_on_average", Phrase("On average, this costs least or gains most.")},
    };
    wording.terms = {
        {"bent.rash", Phrase("rash")}, {"bent.cool", Phrase("cool-headed")},
        {"bent.beloved", Phrase("loved by his men")}, {"bent.timid", Phrase("timid")},
        {"bent.careful", Phrase("careful of his men")}, {"bent.negligent", Phrase("careless of his men")},
        {"bent.stubborn", Phrase("stubborn")}, {"bent.venal", Phrase("venal")}, {"bent.lucky", Phrase("lucky")},
        {"bent.reckless", Phrase("reckless of his life")}, {"bent.punctual", Phrase("punctual")},
        {"bent.dilatory", Phrase("dilatory")}, {"bent.watchful", Phrase("well served by his scouts")},
        {"bent.engineer", Phrase("skilled in sieges")}, {"bent.persuasive", Phrase("persuasive")},
        {"chapter.story", Phrase("The story: officers and events")}, {"rank.general", Phrase("general")},
        {"rank.governor", Phrase("governor")}, {"rank.colonel", Phrase("colonel")},
        {"state.serving", Phrase("unhurt")}, {"state.wounded", Phrase("wounded")},
        {"state.taken", Phrase("a prisoner")}, {"state.killed", Phrase("killed")},
        {"state.retired", Phrase("without a command")}, {"fate.event", Phrase("events")},
        {"cause.event", Phrase("what has happened")}, {"table.bents", Phrase("Officers' traits")},
        {"table.colonels_bents", Phrase("Colonels' traits, by quality")},
        {"table.officers", Phrase("Officers and events")}, {"table.fortune", Phrase("An officer's fortune")},
        {"table.service", Phrase("A regiment's service")}, {"roll.bent", Phrase("Trait")},
        {"roll.second_bent", Phrase("A second trait")}, {"roll.fortune", Phrase("An officer's fortune")},
        {"roll.mending", Phrase("Mending")}, {"roll.ransom", Phrase("Ransom")},
        {"roll.courier", Phrase("Orders from afar")}, {"roll.event", Phrase("The month's event")},
        {"roll.event_choice", Phrase("How it turns out")}, {"row.bent", Phrase("trait")},
        {"row.modifier", Phrase("modifier")}, {"row.own_generals", Phrase("your generals")},
        {"row.his_generals", Phrase("his generals")}, {"row.horse_colonels", Phrase("colonels of horse")},
        {"row.foot_colonels", Phrase("colonels of foot")}, {"row.governors", Phrase("governors")},
        {"row.second_bent_at", Phrase("a second trait at")}, {"row.misread_at", Phrase("an order is misread at")},
        {"row.misread_costs", Phrase("points of march that it costs")},
        {"row.risk_percent", Phrase("percent of loss that puts an officer at risk")},
        {"row.men_fallen", Phrase("men lost, by the fifth")}, {"row.defeated", Phrase("defeated")},
        {"row.generals_post", Phrase("a general's place")}, {"row.successor", Phrase("a promoted successor's ability")},
        {"row.mends_at", Phrase("a wound mends at")}, {"row.ransomed_at", Phrase("a prisoner is ransomed at")},
        {"row.memory", Phrase("rungs for his last battle")}, {"row.for_a_battle", Phrase("seasoning for a battle")},
        {"row.for_a_victory", Phrase("or for a victory")}, {"row.for_a_hard_month", Phrase("for a hard month")},
        {"row.to_normal", Phrase("needed to become normal")}, {"row.to_elite", Phrase("needed to become elite")},
        {"row.flood_percent", Phrase("percent of recruits that lowers it")},
        {"row.colours_percent", Phrase("percent of loss that costs a colour")},
        {"row.card_at", Phrase("an event is drawn at")}, {"row.cards_out", Phrase("events before one comes again")},
        {"row.towns_reach", Phrase("steps to an event's town")},
        {"row.long_months", Phrase("months that are long in the field")},
        {"omen.supplied", Phrase("the army is supplied")}, {"omen.unsupplied", Phrase("the army is not supplied")},
        {"omen.in_quarters", Phrase("the army is in its own centre")}, {"omen.in_the_field", Phrase("the army is in the field")},
        {"omen.in_contact", Phrase("the army is in contact")}, {"omen.apart", Phrase("the army is not in contact")},
        {"omen.besieging", Phrase("the army is at a siege")}, {"omen.winter", Phrase("it is winter")},
        {"omen.summer", Phrase("it is summer")}, {"omen.wet", Phrase("the weather is bad")},
        {"omen.victorious", Phrase("the army has just won")}, {"omen.beaten", Phrase("the army has just lost")},
        {"omen.foe_known", Phrase("an opposing army is known")}, {"omen.rumours", Phrase("there are markers")},
        {"omen.friendly_town", Phrase("the town is friendly")}, {"omen.neutral_town", Phrase("the town is neutral")},
        {"omen.hostile_town", Phrase("the town is hostile")}, {"omen.venal_governor", Phrase("the governor is venal")},
        {"omen.invading", Phrase("the army is invading")}, {"omen.defending", Phrase("the army is defending")},
        {"omen.has_horse", Phrase("the army has horse")}, {"omen.has_guns", Phrase("the army has guns")},
        {"omen.river", Phrase("the army is by a river")}, {"omen.rough_country", Phrase("the army is in rough country")},
        {"omen.long_in_the_field", Phrase("the army has been long in the field")}, {"omen.gunpowder", Phrase("the period has gunpowder")},
        {"omen.no_gunpowder", Phrase("the period has no gunpowder")}, {"effect.men", Phrase("the army's men, %")},
        {"effect.foes_men", Phrase("the foe's men, %")}, {"effect.loyalty", Phrase("the town's loyalty")},
        {"effect.march", Phrase("points of march")}, {"effect.reports", Phrase("your reports")},
        {"effect.markers", Phrase("markers in the nearest stack")}, {"effect.victuals", Phrase("weeks of victuals")},
        {"effect.damage", Phrase("damage to the walls")}, {"effect.garrison", Phrase("the town's garrison, %")},
        {"effect.seasoning", Phrase("the regiment's seasoning")}, {"effect.wound", Phrase("the officer is wounded")},
        {"effect.turncoat", Phrase("the town turns its coat")}, {"roll.event_date", Phrase("Whether it comes")},
    };
    // clang-format on
    return wording;
}

} // namespace scoutmaster
