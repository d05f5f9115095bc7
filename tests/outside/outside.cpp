// A program that knows only docs/core.md, and uses every name on that page.
#include "core/base/inputerror.h"
#include "core/country/country.h"
#include "core/forecast/fights.h"
#include "core/forecast/simulation.h"
#include "core/opponent/policy.h"
#include "core/session/game.h"
#include "core/storage/rosterfile.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/scenariofile.h"

#include <algorithm>
#include <iostream>
#include <source_location>

using namespace scoutmaster;

namespace {

int failures = 0;

void expect(bool holds, std::source_location where = std::source_location::current())
{
    if (!holds) {
        std::cerr << "Not so, on line " << where.line() << '\n';
        ++failures;
    }
}

const char *const marches = R"(
name = "The Marches"
months = 4
centres = [{ name = "Ludlow", at = "0,1", kind = "capital", garrison = 900, owner = "player" }]
victory = { win = 5 }
markers = { entries = ["6,1"], each_month = 0 }
map = { layout = "odd-rows", terrain = [".......", "..f....", "......."] }
[[armies]]
general = "Vaughan"
sa = 4
at = "1,1"
regiments = [{ name = "Horse", troops = "pistols", men = 800 }, { name = "Foot", troops = "foot", men = 2200 }]
[[hosts]]
general = "Harley"
sa = 4
men = 2500
at = "6,1"
estimate = 2400
regiments = [{ name = "Troop", troops = "pistols", men = 700 }, { name = "Band", troops = "foot", men = 1800 }]
)";

void loading()
{
    expect(readScenario(marches)->name == "The Marches" && !bundledScenario("nowhere"));
    expect(!generatedScenario(*countryNamed("country:7:small"))->name.empty());
    try {
        readScenario("name = ");
        expect(false);
    } catch (const InputError &error) {
        expect(error.line() == 1 && *error.what() != 0);
    }
}

void marching()
{
    Game game(readScenario(marches), standardRules(), 1);
    const auto &board = game.view().board;
    const auto army = board.forces.at(0);
    const auto host = board.hosts.at(0);
    expect(board.month == 0 && !board.ending && board.victoryPoints() > 0);
    expect(army.general.name == "Vaughan" && army.men() == 3000 && army.location != host.location);
    expect(host.general.name == "Harley" && host.estimate() == 2400 && host.id == board.hosts.back().id);

    while (nameOf(game.prompt()->kind) != "orders")
        game.answer(game.prompt()->plainAnswer());
    const Prompt prompt = *game.prompt();
    const auto march = std::ranges::find_if(
        prompt.options, [&](const auto &option) { return nameOf(option.verb) == "march" && option.force == army.id; });
    const Answer answer = prompt.answer({*march});
    expect(prompt.fewest == 1 && prompt.most == 1 && prompt.accepts(answer) && !prompt.accepts(prompt.answer({})));
    game.answer(answer);
    expect(game.view().board.forces.at(0).location == march->place && game.canUndo());
    game.undo();
    expect(game.view().board.forces.at(0).location == army.location);
}

void wholeCampaigns()
{
    const auto scenario = bundledScenario("zell");
    const auto rules = layOver(standardRules(), scenario->texts.tables);
    for (const Policy policy : {Policy::Staff, Policy::Passive, Policy::Random}) {
        Game game(scenario, rules, 1);
        const Player player = playerFor(policy, 1);
        while (game.prompt())
            game.answer(player(game.view(), *game.prompt()));
        const View view = Game(readSave(saveText(game.record()))).view();
        expect(view.board.ending && nameOf(view.board.ending->verdict) == nameOf(game.view().board.ending->verdict));
    }
    const auto summary = simulate({scenario, rules, Policy::Staff, 4, 1}, {2});
    expect(summary.wins + summary.draws + summary.losses == 4);
}

void battles()
{
    const auto many = readRoster("name,type,men\nBlue,foot,2400\nGuard,pistols,900\n").regiments;
    const auto few = readRoster("name,type,men\nRed,foot,600\n").regiments;
    const auto battle = battleScenario("A heath", {{"Vaughan", 4}, {"Harley", 3}}, {many, few}, Terrain::Open);
    const auto fights = fightMany(battle, standardRules(), 9, 1);
    expect(fights.wins.own + fights.wins.enemy + fights.draws == 9 && fights.wins.own > fights.wins.enemy);
}

} // namespace

int main()
{
    loading();
    marching();
    wholeCampaigns();
    battles();
    return failures == 0 ? 0 : 1;
}
