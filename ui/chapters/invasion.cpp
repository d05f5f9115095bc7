#include "core/base/umpire/options.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/invasion/districts.h"
#include "core/campaign/chapters/invasion/saidlist.h"
#include "ui/common/text/checkedlines.h"
#include "ui/common/text/wording.h"
#include "ui/views/map/wartips.h"

namespace scoutmaster {
namespace {

OptionText livingText(const Board &board, const Force &army, Living living)
{
    Force supposed = army;
    supposed.living = living;
    const auto cell = [&](std::string_view column) {
        return signedNumber((*board.rules)[TableId::Living].cell(nameOf(living), column));
    };
    const QStringList labels{Text::tr("Pay your way"), Text::tr("Levy contributions"), Text::tr("Plunder")};
    QString hint = supplyText(board, supposed) + ' '
                   + Text::tr("Loyalty %1 a month, and %2 to a summons.").arg(cell("goodwill"), cell("repute"));
    if (const CentreId district = centreWithinReach(board, army.location))
        hint += ' '
                + Text::tr("As things stand, the country about %1 rises on your line in %2 of months.")
                      .arg(qs(board.site(district).name), percent(risingChance(board, district)));
    return {Text::tr("%1 (loyalty %2)").arg(labels[static_cast<int>(living)], cell("goodwill")), hint};
}

OptionText invasionOption(const Board &board, const Prompt &, const Option &option, const Force *force)
{
    switch (option.verb) {
    case Verb::ChooseLiving: return {Text::tr("Bread…"), Text::tr("Pay your way, levy contributions or plunder.")};
    case Verb::Live: return livingText(board, *force, option::live.of(option));
    default: return {};
    }
}

QString invasionTableNote(TableId id)
{
    switch (id) {
    case TableId::Living:
        return Text::tr("How an invader's army gets its bread, in the district where it ends the month.");
    default: return {};
    }
}

} // namespace

Wording invasionWording()
{
    using enum Topic;
    using enum Weight;
    // clang-format off
    static constexpr auto lines = linesFor(said::ofInvasion, {
        {said::living, Supply, Main, Phrase("From now on, {general} will {living}.")},
        {said::plunders, Supply, Main, Phrase("{general}'s men plunder the country round {place}.")},
        {said::rising, Scouting, Main, Phrase("The country about {centre} rises, and gathers at {place}.")},
        {said::noRising, Scouting, Detail, Phrase("The country about {centre} stays quiet.")},
        {said::ownDraft, Supply, Main, Phrase("A draft of {men} men comes up the line to {general}.")},
        {said::attacksTheHungry, Marches, Main, Phrase("{general} hears that {other} is hungry, and marches to attack him.")},
        {said::attacksMustered, Marches, Main, Phrase("{general} has all the men that he will get, and marches to attack {other}.")},
        {said::shadows, Marches, Main, Phrase("{general} keeps {other} in sight, and plays for time.")},
        {said::strengthens, Centres, Main, Phrase("{general} throws {men} men into {place}.")},
    });
    Wording wording{lines, invasionOption, invasionTableNote};
    wording.questions = {
        {"living", Phrase("How shall {general}'s army get its bread?")},
    };
    wording.reasons = {
        {"take_objective", Phrase("{centre} is the next objective on the shortest way round them all.")},
        {"take_magazine", Phrase("With a garrison in {centre}, your line will reach further.")},
        {"two_armies", Phrase("One army cannot take every objective in time, and half of yours is a match for any host.")},
        {"half_of_each_arm", Phrase("Each army should have half of every arm.")},
        {"pay", Phrase("You can afford it here. A country that is paid stays quiet, and its towns yield sooner.")},
        {"contributions", Phrase("Paying would gain you nothing here, or leave the men hungry.")},
        {"plunder", Phrase("Nothing else will feed the army here.")},
    };
    wording.terms = {
        {"role.defender", Phrase("defender")}, {"role.invader", Phrase("invader")},
        {"end.objectives", Phrase("time is up, and the objectives decide")},
        {"cause.living", Phrase("the way that the army lives")}, {"living.pay", Phrase("pay his way")},
        {"living.contributions", Phrase("levy contributions")}, {"living.plunder", Phrase("plunder")},
        {"roll.rising", Phrase("A rising")}, {"table.invasion", Phrase("The invader")},
        {"table.living", Phrase("Living off the country")},
        {"row.objective_worth", Phrase("added to an objective's worth")},
        {"row.rises_at", Phrase("a district rises at")}, {"row.loyalty_a_pip", Phrase("ill will that adds 1")},
        {"row.ill_will", Phrase("ill will")}, {"row.rising_markers", Phrase("markers of a rising")},
        {"row.convoy_raids", Phrase("wastage for each stack by the line")},
        {"row.own_draft", Phrase("your draft, percent of full strength")},
        {"row.beaten_at_home", Phrase("percent that a beaten host must regain")},
        {"row.shadow_steps", Phrase("steps at which he shadows you")},
        {"row.attacks_at", Phrase("rung at which he attacks")},
        {"row.garrison_percent", Phrase("percent of a host thrown into a place")},
        {"row.living", Phrase("the army will")}, {"row.food", Phrase("percent of the forage")},
        {"row.goodwill", Phrase("loyalty")}, {"row.repute", Phrase("the army's repute")},
    };
    // clang-format on
    return wording;
}

} // namespace scoutmaster
