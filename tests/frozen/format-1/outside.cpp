// A program written against the first release, as somebody outside the project would write it. It is never edited:
// if it stops compiling or passing, the core has broken its promise.
#include "core/base/inputerror.h"
#include "core/campaign/correction.h"
#include "core/country/country.h"
#include "core/forecast/council.h"
#include "core/forecast/fights.h"
#include "core/forecast/simulation.h"
#include "core/opponent/policy.h"
#include "core/opponent/staff.h"
#include "core/session/game.h"
#include "core/session/review.h"
#include "core/storage/rosterfile.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/scenariofile.h"
#include "core/view/view.h"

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
year = 1642
months = 4
centres = [
    { name = "Ludlow", at = "0,1", kind = "capital", garrison = 900, owner = "player" },
    { name = "Clun", at = "4,1", kind = "town", garrison = 200, owner = "neutral" },
]
[victory]
win = 5
[markers]
entries = ["6,1"]
each_month = 0
[map]
layout = "odd-rows"
terrain = [".......", "..f....", "......."]
[[armies]]
general = "Vaughan"
sa = 4
at = "3,1"
regiments = [{ name = "Horse", troops = "pistols", men = 800 }, { name = "Foot", troops = "foot", men = 2200 }]
[[hosts]]
general = "Harley"
sa = 4
men = 2500
at = "3,1"
range = "close"
reports = 4
estimate = 2400
regiments = [{ name = "Troop", troops = "pistols", men = 700 }, { name = "Band", troops = "foot", men = 1800 }]
)";

void playTo(Game &game, PromptKind kind)
{
    while (game.prompt() && game.prompt()->kind != kind)
        game.answer(game.prompt()->plainAnswer());
}

void scenarios()
{
    const std::shared_ptr<const Scenario> scenario = readScenario(marches);
    expect(scenario->name == "The Marches" && scenario->isCampaign() && scenario->kind == ScenarioKind::Campaign);
    expect(scenario->yearAt(0) == 1642 && scenario->monthAt(1) == Month::April && scenario->months == 4);
    expect(scenario->centres[0].kind == CentreKind::Capital && scenario->centres[1].owner == Owner::Neutral);
    expect(scenario->armies[0].general.name == "Vaughan" && scenario->armies[0].general.ability == 4);
    expect(scenario->hosts[0].size == 2500 && scenario->hosts[0].regiments[1].troops.type == TroopType::Foot);
    expect(scenario->map.locations.size() == 21 && scenario->map[scenario->entries[0]].terrain == Terrain::Open);

    Scenario draft = *readDraft(scenarioText(*scenario));
    draft.armies[0].general = General{"Gerard", 5};
    draft.pointsToWin = 6;
    expect(finishedScenario(draft)->armies[0].general.name == "Gerard");
    expect(!withPictureFile(*scenario, nullptr)->map.picture);

    const std::vector<std::string_view> names = bundledScenarioNames();
    for (const char *name : {"zell", "west-1643", "kerrimans-valley"})
        expect(std::ranges::count(names, name) == 1 && bundledScenario(name));
    expect(bundledScenario("kerrimans-valley")->kind == ScenarioKind::Valley && !bundledScenario("nowhere"));
    expect(scenarioFormat >= 1 && tablesFormat >= 1 && saveFormat >= 1);
    try {
        readScenario("name = ");
        expect(false);
    } catch (const InputError &error) {
        expect(error.line() == 1 && !error.message().id.empty());
    }
}

void countries()
{
    const CountryChoice choice{7, CountrySize::Small, Difficulty::Hard};
    expect(countryNamed(countryName(choice)) == choice && !countryNamed("zell") && readCountrySeed("7") == 7);
    expect(generatedScenario(choice.size, choice.difficulty, choice.seed)->isCampaign());
}

void tables()
{
    const char *const change = "[marching]\nrows = [[\"scout_points\", 8]]\n";
    const std::shared_ptr<const Rules> rules = layOver(standardRules(), change);
    expect(holdsTables(change) && !holdsTables(marches));
    expect(rules->value(TableId::Marching, "scout_points") == 8);
    expect((*rules)[TableId::Troops].cell("pikes", "v_mounted") == 4);
    expect((*rules)[TableId::Meeting].dice == Dice{1, 6} && !(*rules)[TableId::Meeting].band(3).cells.empty());
    expect(tablesThatDiffer(*readRules(rulesText(*rules)), *standardRules()) == std::vector{TableId::Marching});
    expect(tablesThatDiffer(*readRules(changesText(*rules, *standardRules())), *rules).empty());
}

void rostersAndBattles()
{
    const Roster roster = readRoster("My army\nname,type,men\nBlue,foot,900\nGuard,pistols,300\n");
    expect(roster.headed && roster.skipped.size() == 1 && roster.lines == std::vector{3, 4});
    expect(menIn(roster.regiments) == 1200 && nameOf(roster.regiments[1].troops.type) == "pistols");
    expect(menIn(readPastedRoster(rosterText(roster.regiments)).regiments) == 1200);

    Regiments enemy = roster.regiments;
    enemy[1].troops = Troops{TroopType::Lancers, Grade::Fast, Quality::Elite};
    checkArmySize(enemy);
    const FightSummary fights =
        fightMany(battleScenario("A heath", {{"Vaughan", 4}, {"Harley", 3}}, {roster.regiments, enemy}, Terrain::Open),
                  standardRules(), 3, 1, playerFor(Policy::Staff, 1));
    expect(fights.wins.own + fights.wins[Side::Enemy] + fights.draws == 3 && fights.medianMoves > 0);
    expect(fights.medianWinnerLoss <= 1 && fights.medianLoserLoss <= 1);
}

void answering()
{
    Game game(readScenario(marches), standardRules(), 1, Preferences{TypedDice::None, false, false});
    playTo(game, PromptKind::Skirmish);
    const Prompt skirmish = *game.prompt();
    expect(skirmish.needs == Verb::Squadron && skirmish.fewest == 0 && skirmish.blanks[0].least == -1);
    expect(game.view().board.force(skirmish.force)->men() == 3000 && game.view().board.host(skirmish.host));
    game.setPreferences({.typedDice = TypedDice::Own});
    game.answer(skirmish.answer({{.verb = Verb::Squadron, .item = 0}}, {1}));
    expect(game.prompt()->kind == PromptKind::Dice && game.prompt()->dice.count == 2);
    game.answer(Answer{PromptKind::Dice, {}, {3, 4}, game.prompt()->diceName});
    game.setPreferences({});
    playTo(game, PromptKind::Manoeuvre);
    const Journal journal = game.journal();
    expect(std::ranges::any_of(journal, [](const std::shared_ptr<const Entry> &entry) {
        return std::ranges::any_of(
            entry->rolls, [](const RecordedRoll &roll) { return roll.typed && roll.faces == std::vector{3, 4}; });
    }));

    const Advice advice = staffAdvice(game.view(), *game.prompt(), Habits{3, false, false});
    expect(game.prompt()->accepts(advice.answer) && !advice.reason.id.empty());
    expect(councilSits(*game.prompt()));
    const std::vector<Prospect> prospects = holdCouncil(game.view(), *game.prompt(), 2, Workers{2});
    expect(prospects.size() >= 6 && prospects[0].trials == 2 && prospects[0].option.verb == Verb::Manoeuvre);
    expect(prospects[0].battleChance().value() <= 1 && prospects[0].victoryChance().error() > 0);
    expect(prospects[0].meanLoss(Side::Own) >= 0 && prospects[0].meanControl() <= 12 && councilTrials > 0);

    const Option dig{.verb = Verb::Manoeuvre, .item = static_cast<int>(Manoeuvre::DigIn)};
    expect(game.prompt()->offers(dig));
    game.answer(game.prompt()->answer({dig}));
    expect(game.canUndo() && game.undoTakesBackDice() && game.newsStart() > 0);
    game.undo();
    expect(game.canRedo() && game.prompt()->kind == PromptKind::Manoeuvre);
    game.redo();
    expect(game.snapshot().seed() == 1 && game.withFreshDice(9).seed() == 9);
}

void umpiring()
{
    Game game(readScenario(marches), standardRules(), 2);
    const Force army = game.view().board.forces.front();
    const Correction fewer{
        .kind = CorrectionKind::Men, .force = army.id, .item = army.regiments[0].id.value, .number = 500};
    expect(game.mayCorrect() && !objectionTo(game.view().board, fewer));
    game.correct(fewer);
    expect(game.view().board.forces.front().regiments[0].men == 500);
    expect(objectionTo(game.view().board, {.kind = CorrectionKind::Markers, .place = army.location, .number = 1})
           == Objection::NoPlaceForMarkers);
    game.addNote("Rain");
    expect(game.journal().back()->message.find("text")->text == "Rain");
    game.changeRules(layOver(standardRules(), "[marching]\nrows = [[\"river\", 2]]\n"));
    expect(!game.comingRules() && game.firstUnderPresentRules() > 0);
    expect(game.rulesAt(0).value(TableId::Marching, "river") == 1);
}

void aWholeCampaign()
{
    Game game(readScenario(marches), standardRules(), 3);
    const Player player = leavingBattlesToOfficers(staffWith({.charges = true}));
    while (game.prompt())
        game.answer(player(game.view(), *game.prompt()));

    const Game again(readSave(saveText(game.record())));
    const View view = viewOf(again.record().state);
    const Board &board = view.board;
    expect(board.ending && !view.battle && !view.encounter && !view.briefing && !view.meeting && view.agenda.empty());
    expect(board.ledger.start + board.ledger.recruited == board.ownMen() + board.ledger.lost);
    expect(board.hosts[0].general.name == "Harley" && board.hosts[0].history.front().cause == Sounding::Reports);
    expect(board.hosts[0].intelligence().estimate == board.hosts[0].estimate() && board.hosts[0].datum > 0);
    expect(!board.hosts[0].objective.army || board.forcesRaised > 0);
    expect(board.site(board.centreIds()[1]).name == "Clun" && board.centres[1].balance <= 6);
    expect(!board.battles.empty() && board.battles[0].field && menIn(board.battles[0].regiments.own) > 0);
    expect(winnerOf(board.battles[0].outcome) || board.battles[0].outcome == BattleOutcome::Draw);
    for (const Force &force : board.forces)
        expect(force.general.name == "Vaughan" && force.general.ability == 4);

    const Review review = reviewOf(again);
    expect(review.boards.size() == boardsOf(again).size() && again.chronicle().size() == review.boards.size());
    expect(review.score.total == review.board().victoryPoints() && review.regiments[0].menAtStart == 800);
    expect(review.sixes.own.thrown() == tallyDice(again.journal(), Roller::Own, 6).thrown());
    expect(review.sixes.own.mean() > 1 && review.regiments[0].recruits() >= 0);
}

void simulating()
{
    int heard = 0;
    const Simulation simulation{readScenario(marches), standardRules(), Policy::Charge, 4, 1};
    const SimulationSummary summary = simulate(simulation, {2}, [&](const SimulationSummary &) { ++heard; });
    expect(summary.games() == 4 && heard == 4 && summary.wins + summary.draws + summary.losses == 4);
    expect(summary == simulate(simulation) && summary.battlesWon <= summary.battles);
    expect(summary.winsByDestruction <= summary.wins && summary.medianSkirmishes() >= 0);
    expect(named<Policy>("no-scouts") == Policy::NoScouts);
}

} // namespace

int main()
{
    scenarios();
    countries();
    tables();
    rostersAndBattles();
    answering();
    umpiring();
    aWholeCampaign();
    simulating();
    return failures == 0 ? 0 : 1;
}
