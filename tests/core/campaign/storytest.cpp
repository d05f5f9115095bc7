#include "core/campaign/chapters/siege/siege.h"
#include "core/campaign/chapters/story/events.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/hosts.h"
#include "core/country/country.h"
#include "core/storage/eventfile.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/savewriter.h"
#include "tests/core/campaign/road.h"

#include <gmock/gmock.h>
#include <set>

namespace scoutmaster {
namespace {

using testing::HasSubstr;

std::pair<std::string, std::string> withEvents(const std::string &events, const std::string &chapters = R"("story")")
{
    return {"months = 6",
            "months = 6\nchapters = [" + chapters + "]\nown_events = '''\nbundled = false\n" + events + "\n'''"};
}

const std::string quarrel = R"([[events]]
title = "A quarrel"
when = ["neutral_town"]
text = "{officer} fell out with {town}."
[[events.choices]]
label = "Pay"
effects = { men = -5 }
text = "He paid."
[[events.choices]]
label = "Bluff"
needs = 5
won = "It worked."
if_won = { loyalty = 2 }
lost = "It did not."
if_lost = { wound = 1, march = -1 })";

const Person &personCalled(const Board &board, const std::string &name)
{
    const auto people = peopleOf(board);
    const auto found = std::ranges::find(people, name, &Person::name);
    if (found == people.end())
        throw std::runtime_error("nobody is called " + name);
    return *found;
}

DicedGame atTheQuarrel(int die)
{
    DicedGame played = onTheRoad({noMarkers, withEvents(quarrel)}, {{"event", {6, 1, 1}}, {"event_choice", {die}}});
    played.goOnTo(PromptKind::Event);
    return played;
}

/// Fought on the table, where the test says who lost what.
void fightOnTable(DicedGame &played, BattleOutcome outcome, const std::vector<int> &losses)
{
    playUntil(
        played.game,
        [&](const View &, const Prompt &prompt) {
            return prompt.kind == PromptKind::Manoeuvre ? prompt.answer({option::manoeuvre(Manoeuvre::Close)})
                                                        : prompt.plainAnswer();
        },
        [&] { return played.prompt().kind == PromptKind::HowToFight; });
    played.answer({{Verb::OnTable}});
    played.answer({option::outcome(outcome)}, losses);
}

DicedGame afterABattle(BattleOutcome outcome, const std::vector<int> &losses, const GivenDice &dice)
{
    DicedGame played = onTheRoad({noMarkers, withEvents(""), hostAt("Ash")}, dice);
    fightOnTable(played, outcome, losses);
    return played;
}

TEST(People, HoldEveryPostWithANameOfTheirOwnAndOneOrTwoTraits)
{
    for (const auto &scenario : {bundledScenario("zell"), bundledScenario("west-1645")}) {
        const Game game(scenario, standardRules(), 3);
        const Board &board = game.view().board;
        std::set<std::string> names;
        for (const Person &person : peopleOf(board)) {
            EXPECT_TRUE(names.insert(person.name).second) << person.name;
            EXPECT_THAT(person.traits.list(), person.side == Side::Own ? testing::Matcher<std::vector<OfficerTrait>>(
                                                                             testing::SizeIs(testing::AnyOf(1, 2)))
                                                                       : testing::IsEmpty())
                << person.name;
        }
        for (const CentreId id : board.centreIds())
            EXPECT_EQ(governorOf(board, id) != nullptr, board.centre(id).owner != Owner::Neutral);
        for (const Regiment &regiment : board.forces.front().regiments)
            EXPECT_EQ(regiment.colonel.empty(), regiment.troops.type == TroopType::Guns) << regiment.name;
    }
    EXPECT_EQ(personCalled(Game(bundledScenario("west-1645"), standardRules(), 1).view().board, "Whalley").regimentName,
              "Whalley's Horse");
}

TEST(People, ARostersColonelKeepsHisName)
{
    const DicedGame played = onTheRoad({withEvents(""), {"men = 3200", R"(men = 3200, colonel = "Skippon")"}});
    EXPECT_EQ(personCalled(played.board(), "Skippon").regimentName, "Guards");
}

TEST(People, ColonelsKeepNamesThatAreLikeOthers)
{
    for (const auto &[first, second] :
         {std::pair<std::string, std::string>{"MacDonald", "Donald"}, {"Sir John Ash", "Ash"}, {"First", "Foe"}}) {
        const DicedGame played = onTheRoad({withEvents(""),
                                            {"men = 600 }", "men = 600, colonel = '" + first + "' }"},
                                            {"men = 3200", "men = 3200, colonel = '" + second + "'"}});
        const Regiments &regiments = played.board().forces.front().regiments;
        EXPECT_EQ(colonelOf(played.board(), regiments.front().id)->name, first);
        EXPECT_EQ(colonelOf(played.board(), regiments.back().id)->name, second);
        EXPECT_EQ(std::ranges::count(peopleOf(played.board()), first, &Person::name), 1);
    }
}

TEST(People, AColonelOfTwoRegimentsIsOneManWithOneFate)
{
    DicedGame played = onTheRoad({noMarkers,
                                  withEvents(""),
                                  hostAt("Ash"),
                                  {"men = 600 }", "men = 600, colonel = 'Ash' }"},
                                  {"men = 3200", "men = 3200, colonel = 'Ash'"}},
                                 {{"fortune", {6, 6, 1, 1}}});
    const Game saved = reloaded(played.game);
    const Board &before = saved.view().board;
    EXPECT_EQ(colonelOf(before, before.forces.at(0).regiments.front().id), &personCalled(before, "Ash"));
    EXPECT_EQ(colonelOf(before, before.forces.at(0).regiments.back().id), &personCalled(before, "Ash"));

    fightOnTable(played, BattleOutcome::OwnBroke, {300, 0, 3000});
    EXPECT_EQ(personCalled(played.board(), "Ash").state, OfficerState::Killed);
    const Regiments &regiments = played.board().forces.at(0).regiments;
    EXPECT_EQ((std::set<std::string>{"Ash", regiments.front().colonel, regiments.back().colonel}.size()), 3U);
    EXPECT_EQ(personCalled(played.board(), regiments.back().colonel).state, OfficerState::Serving);
}

TEST(People, ATraitIsANamedModifierOfItsRoll)
{
    Supply supply{.wastage = 4};
    Force army;
    army.regiments.emplace_back().men = 1000;
    const Odds usual = wastageOdds(*standardRules(), army, supply);
    supply.traits.add(OfficerTrait::Careful);
    EXPECT_DOUBLE_EQ(chanceOf(usual, 20), 1.0 / 6);
    EXPECT_DOUBLE_EQ(chanceOf(wastageOdds(*standardRules(), army, supply), 20), 2.0 / 6);
    EXPECT_FALSE(supply.traits.admits(OfficerTrait::Negligent));
}

TEST(People, AKilledGeneralIsSucceededAndAKilledColonelReplaced)
{
    const DicedGame played = afterABattle(BattleOutcome::OwnBroke, {0, 0, 3000}, {{"fortune", {6, 6, 6, 6}}});
    const Board &board = played.board();
    const std::string colonel = board.battles.front().regiments.own.back().colonel;
    EXPECT_EQ(personCalled(board, colonel).state, OfficerState::Killed);
    EXPECT_NE(board.forces.at(0).regiments.back().colonel, colonel);
    EXPECT_EQ(personCalled(board, "First").state, personCalled(board, "First").traits.has(OfficerTrait::Lucky)
                                                      ? OfficerState::Taken
                                                      : OfficerState::Killed);
    EXPECT_EQ(board.forces.at(0).general.name, "Second");
    EXPECT_EQ(board.battles.front().generals[Side::Own], "First");
    EXPECT_EQ(board.forces.at(0).regiments.back().service.coloursLost, 1);
    EXPECT_TRUE(board.battles.front().ground);
}

TEST(Service, VictorsAreSeasonedAndTakeColours)
{
    const DicedGame played = afterABattle(BattleOutcome::EnemyBroke, {0, 0, 100, 0, 1000}, {});
    const Regiment &guards = played.board().forces.at(0).regiments.back();
    EXPECT_EQ(guards.service.seasoning, 2);
    EXPECT_EQ(guards.service.coloursTaken, 1);
}

TEST(Service, SeasoningRaisesARegimentAndRecruitsLowerIt)
{
    GameRecord record = onTheRoad({noMarkers, withEvents("")}).game.record();
    Regiments &regiments = record.state.board.forces.front().regiments;
    regiments[0].service.seasoning = 8;
    regiments[1].service.recruits = 90;
    regiments[2].service = {.seasoning = 7, .recruits = 1400};
    Game game(record);
    playUntil(game, playerFor(Policy::Passive, 0), [&] { return game.view().board.monthsPlayed == 1; });
    const Regiments &after = game.view().board.forces.front().regiments;
    EXPECT_EQ(after[0].troops.quality, Quality::Elite);
    EXPECT_EQ(after[1].troops.quality, Quality::Mediocre);
    EXPECT_EQ(after[2].troops.quality, Quality::Normal);
    EXPECT_EQ(after[2].service.recruits, 700);
}

TEST(Events, AChoiceHasItsPrice)
{
    DicedGame played = atTheQuarrel(1);
    EXPECT_EQ(played.board().month, 1);
    EXPECT_EQ(played.prompt().question.find("town")->text, "Bury");
    played.answer({option::eventChoice(0)});
    EXPECT_EQ(played.board().ledger.menBy(Fate::Event), -200);
}

TEST(Events, AGambleGoesByItsDie)
{
    DicedGame won = atTheQuarrel(5);
    EXPECT_DOUBLE_EQ(chanceOfEventDie(eventAsked(won.board(), won.prompt()).choices[1].needs), 2.0 / 6);
    won.answer({option::eventChoice(1)});
    EXPECT_EQ(won.centre("Bury").balance, 2);

    DicedGame lost = atTheQuarrel(4);
    const std::string officer = lost.prompt().question.find("officer")->text;
    lost.answer({option::eventChoice(1)});
    EXPECT_EQ(personCalled(lost.board(), officer).state, OfficerState::Wounded);
    EXPECT_EQ(lost.board().forces.front().points, 3);
}

TEST(Events, NoneComesWhoseConditionFails)
{
    DicedGame played =
        onTheRoad({noMarkers, withEvents(replaced(quarrel, "neutral_town", "besieging"))}, {{"event", {6}}});
    toNextOrders(played);
    EXPECT_FALSE(played.said("event"));
}

TEST(Events, ComeFromARealPackForOneWhoDraws)
{
    DicedGame played = onTheRoad({noMarkers, withEvents(quarrel + '\n' + replaced(quarrel, "A quarrel", "Another"))},
                                 {{"event", {6}}});
    played.game.setPreferences({.typedDice = TypedDice::All, .drawsCards = true});
    played.goOnTo(PromptKind::Draw);
    played.answer({option::card(1)});
    EXPECT_EQ(played.prompt().question.find("title")->text, "Another");
}

TEST(Events, TheDeckIsAboutFortyHalfWithChoicesAndAtMostOneAMonth)
{
    const Deck &deck = *bundledScenario("zell")->deck;
    EXPECT_GE(deck.size(), 40U);
    EXPECT_GE(std::ranges::count_if(deck, [](const EventCard &event) { return !event.choices.empty(); }), 20);
    for (int seed = 0; seed < 6; ++seed) {
        Game game = zell(seed);
        playUntil(game, playerFor(Policy::Staff, 0));
        std::set<int> months;
        for (const auto &entry : game.journal())
            EXPECT_TRUE(entry->message.id != "event" || months.insert(entry->month).second);
        EXPECT_FALSE(months.contains(0));
    }
}

TEST(Events, AFaultIsNamedWithItsLine)
{
    const auto refusal = [](const char *old, const char *bad) {
        return refusalOf([&] { readEvents(replaced(quarrel, old, bad)); });
    };
    EXPECT_THAT(refusal("{town}", "{twon}"), HasSubstr("\"twon\" will not do"));
    EXPECT_THAT(refusal("neutral_town", "sunny"), HasSubstr("\"sunny\" will not do"));
    EXPECT_THAT(refusal("men = -5", "gold = -5"), HasSubstr("gold"));
    EXPECT_THAT(refusal("men = -5", "men = -500"), HasSubstr("from -50 to 50"));
    EXPECT_EQ(refusal("{town}", "{Town}"), "");
}

TEST(UndoTrail, UndoOutlivesASittingStepByStepToTheMonthsStart)
{
    for (const Policy policy : {Policy::Staff, Policy::Random}) {
        Game game = zell(5);
        const Player player = playerFor(policy, 1);
        playUntil(game, player, [&] { return game.view().board.month == 1; });
        std::vector<std::string> states;
        while (game.prompt()->kind != PromptKind::NextMonth && states.size() < 25) {
            states.push_back(stateText(game.record().state) + std::to_string(game.record().answers.size()));
            game.answer(player(game.view(), *game.prompt()));
            if (states.size() == 2)
                game.addNote("A note");
        }
        ASSERT_GT(states.size(), 2U);
        for (; !states.empty(); states.pop_back()) {
            if (states.size() % 2 == 0)
                game = reloaded(game);
            ASSERT_TRUE(game.canUndo());
            game.undo();
            ASSERT_EQ(stateText(game.record().state) + std::to_string(game.record().answers.size()), states.back());
        }
        const Journal journal = game.journal();
        EXPECT_EQ(std::ranges::count(journal, "note", [](const auto &entry) { return entry->message.id; }), 1);
    }
}

TEST(UndoTrail, GoesStraightToTheMonthsStartIfTheDeedsNowLeadElsewhere)
{
    Game game = zell(5);
    const std::string start = stateText(game.record().state);
    int answers = 0;
    playUntil(game, playerFor(Policy::Staff, 0), [&] { return ++answers > 4; });
    GameRecord record = readSave(saveText(game.record()));
    record.state.generator.roll(6);
    Game changed(record);
    changed.undo();
    EXPECT_EQ(stateText(changed.record().state), start);
    EXPECT_FALSE(changed.canUndo());
    changed.redo();
    EXPECT_EQ(stateText(changed.record().state), stateText(record.state));
}

} // namespace
} // namespace scoutmaster
