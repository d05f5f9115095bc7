#include "core/battle/deployment.h"
#include "core/battle/encounter/actions.h"
#include "core/battle/encounter/arrivals.h"
#include "core/battle/encounter/brigadier.h"
#include "core/battle/encounter/exploring.h"
#include "core/battle/encounter/tub.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/forecast/trialumpire.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/savewriter.h"
#include "tests/support/armies.h"
#include "tests/support/support.h"

namespace scoutmaster {
namespace {

using enum Posture;

/// An encounter at the start of its first move, whose rules the test calls one at a time.
class Staged
{
public:
    explicit Staged(State start) : state(std::move(start))
    {
        TrialUmpire plain(state, playerFor(Policy::Passive, 0));
        while (!state.battle || state.battle->bound == 0)
            runStep(state, plain);
    }

    EncounterPlay with(GivenDice dice = {})
    {
        m_umpire.emplace(std::move(dice));
        return {*state.battle, *state.encounter, *m_umpire, state.board.hosts[0].character};
    }
    bool diceUsedUp() const { return m_umpire->unused().empty(); }
    int tokens(TokenKind kind, Side side) const
    {
        return static_cast<int>(std::ranges::count_if(
            state.encounter->tub, [&](const Token &token) { return token.kind == kind && token.side == side; }));
    }
    /// Card 1 is the ace of spades, and 52 the king of hearts.
    void draw(int card, int unit = 0)
    {
        drawEvent(with({{"card", {card}}}), unit,
                  areaOf(*state.battle, leadOf(*state.battle, unit)->at - Square{0, 4}));
    }

    State state;

private:
    std::optional<GivenDiceUmpire> m_umpire;
};

Staged keiligsEncounter(PerSide<Posture> posture)
{
    return Staged(encounterOf(keiligsArmy(), keiligsArmy(), posture, 1));
}

TEST(Encounters, BeginWithLightTroopsAheadAndTheEnemyHiddenOrOnTheRoad)
{
    const Staged marching = keiligsEncounter({Marching, Marching});
    EXPECT_EQ(marching.state.battle->regiments.own.at(0).name, "Zell Dragoons");
    EXPECT_EQ(marching.state.encounter->offField.own.due.size(), 8);
    EXPECT_THAT(menIn(marching.state.encounter->offField.enemy.hidden),
                testing::AllOf(testing::Gt(1000), testing::Le(6150 / 3)));
    EXPECT_EQ(strainOf(*marching.state.battle).enemy.bases, 68);
    EXPECT_EQ(menIn(keiligsEncounter({Marching, Deployed}).state.encounter->offField.enemy.hidden), 6150);
    EXPECT_TRUE(keiligsEncounter({Deployed, Marching}).state.encounter->general.own);
}

TEST(Exploring, RollsFirstAndMarksTheGroundAfterwards)
{
    Staged staged = keiligsEncounter({Marching, Deployed});
    const Battle &battle = *staged.state.battle;
    const int ahead = areaOf(battle, leadOf(battle, 0)->at - Square{0, 5});
    explore(staged.with({{"exploration", {10}}}));
    EXPECT_TRUE(staged.diceUsedUp());
    EXPECT_FALSE(staged.state.encounter->card) << "10, less 1 for standing still";
    EXPECT_TRUE(isExplored(*staged.state.encounter, ahead));
    EXPECT_FALSE(isExplored(*staged.state.encounter, ahead - areasAcross(battle)));
}

TEST(Cards, HaveTheirMeaningsAndLeaveThePack)
{
    const auto after = [](int card) {
        Staged staged(valley(1));
        staged.draw(card, 2);
        EXPECT_EQ(staged.state.encounter->pack.size(), 51);
        return staged.state;
    };
    EXPECT_EQ(after(7).battle->regiments.enemy.size(), 1);
    EXPECT_FALSE(after(7).encounter->shotFired);
    EXPECT_FALSE(after(8).encounter->readiness.back().loaded);
    EXPECT_TRUE(std::ranges::any_of(after(11).battle->bases,
                                    [](const Base &base) { return base.side == Side::Enemy && base.charging; }));
    EXPECT_FALSE(after(14).battle->regiments.enemy.empty());
    EXPECT_TRUE(after(21).encounter->readiness[2].halts);
    EXPECT_EQ(after(27).battle->items.back().kind, ItemKind::Broken);
    EXPECT_TRUE(after(34).encounter->readiness[2].hasTrack);
    EXPECT_EQ(after(40).encounter->trodden.size(), 1);
    EXPECT_EQ(after(47).encounter->event, Event::Deserter);
}

TEST(Cards, ForTheEnemyAreFalseAlarmsOnceNobodyIsHidden)
{
    Staged staged = keiligsEncounter({Marching, Marching});
    staged.state.encounter->offField.enemy.hidden.clear();
    staged.draw(11);
    EXPECT_EQ(staged.state.encounter->event, Event::FalseAlarm);
}

TEST(Tub, HoldsLeadersBatteriesAndCommandTokensAndIsDrawnDownToTwo)
{
    Staged staged = keiligsEncounter({Deployed, Marching});
    staged.state.encounter->shotFired = true;
    const EncounterPlay play = staged.with();
    beginEncounterMove(play);
    EXPECT_EQ(staged.tokens(TokenKind::General, Side::Own), 1);
    EXPECT_EQ(staged.tokens(TokenKind::Brigadier, Side::Own), 3);
    EXPECT_EQ(staged.tokens(TokenKind::Battery, Side::Own), 1);
    EXPECT_EQ(staged.tokens(TokenKind::Command, Side::Own), 1);
    while (mayDraw(play))
        drawToken(play);
    EXPECT_EQ(play.encounter.tub.size(), 2);
    play.encounter.drawn.reset();
    EXPECT_TRUE(mayDraw(play)) << "one is always drawn";
}

TEST(Actions, AllowOneShotAndTheClosingVolleyIsForThoseWhoDidNotAct)
{
    Staged staged(valley(1));
    staged.draw(1, 2);
    const EncounterPlay play = staged.with({{"shooter", {1}}});
    Battle &battle = play.battle;
    battle.items.clear();
    battle.index(battle.tables);
    const int enemy = countOf(battle.units) - 1;
    const BaseId shooter = leadOf(battle, 2)->id;
    battle.shift({&shooter, 1}, leadOf(battle, enemy)->at + Square{0, 2} - battle[shooter].at, Facing::North);
    activate(play, {2}, 2);
    actFire(play, 2);
    actReload(play, 2);
    activate(play, {2}, 1);
    EXPECT_FALSE(mayFire(play, 2));

    for (const int die : {1, 2}) {
        play.encounter.readiness[enemy] = {};
        closingVolley(staged.with({{"holds_fire", {die}}}));
        EXPECT_EQ(play.encounter.readiness[enemy].loaded, die == 1);
        EXPECT_TRUE(play.encounter.readiness[2].loaded);
    }
}

TEST(ActionTable, AddsItsModifiersStrikesOutFollyAndShowsHisTemper)
{
    Staged staged = keiligsEncounter({Marching, Marching});
    const auto decision = [&](int die, const Situation &situation) {
        return rollActionTable(staged.with({{"brigadier", {die}}}), situation);
    };
    EXPECT_EQ(decision(3, {Side::Own, "", -1, true}), Action::FallBack);
    EXPECT_EQ(decision(1, {Side::Own, "", 0, false, false}), Action::FollowOrder);
    EXPECT_EQ(decision(1, {Side::Own, "", 0, false, true, true}), Action::Hold);
    for (int i = 0; i < decisionsForTemper; ++i)
        EXPECT_EQ(decision(5, {Side::Enemy, "", 1}), Action::Advance);
    EXPECT_EQ(staged.state.board.hosts[0].character.temper, Temper::Bold);
    EXPECT_EQ(decision(5, {Side::Enemy, ""}), Action::Advance);
}

TEST(ValleyArrivals, ComeOnASixByEveryTiedRoadAndTheGeneralWithTheSecondBrigade)
{
    for (const bool strict : {false, true}) {
        Staged staged(valley(1));
        staged.state.encounter->strictGeneral = strict;
        rollArrivals(staged.with({{"brigade", {6, 5}},
                                  {"roads", {4, 1, 4}},
                                  {"british_brigade", {1, 1}},
                                  {"british_regiment", {1, 1, 1, 1}}}));
        EXPECT_TRUE(staged.diceUsedUp());
        EXPECT_EQ(staged.state.battle->regiments.own.size(), 6 + 4);
        EXPECT_EQ(staged.state.encounter->generalHasCome.own, !strict);
    }
}

TEST(ValleyArrivals, PassToTheTokensOnceTheGeneralsAreThere)
{
    Staged staged(valley(1));
    staged.state.encounter->generalHasCome = {true, true};
    staged.state.encounter->byTokens = true;
    rollArrivals(staged.with({{"brigade", {6}}}));
    EXPECT_FALSE(staged.diceUsedUp());
    dicedReserves().onToken(staged.with({{"brigade", {1, 6, 1}}, {"american_brigade", {1}}, {"regiments", {1}}}),
                            {TokenKind::Reinforcement, Side::Enemy});
    EXPECT_TRUE(staged.diceUsedUp());
    EXPECT_EQ(staged.state.encounter->brigades.back().kind, BrigadeKind::Detached) << "a lone regiment";

    dicedReserves().onToken(staged.with({{"brigade", {6}},
                                         {"roads", {6, 1, 1}},
                                         {"british_brigade", {1}},
                                         {"british_regiment", {1, 6}},
                                         {"british_special", {6}},
                                         {"second_headquarters", {1}}}),
                            {TokenKind::General, Side::Own});
    EXPECT_EQ(staged.state.encounter->offField.own.due.size(), 1) << "British guns wait for the first shot";
    staged.state.encounter->shotFired = true;
    rollArrivals(staged.with());
    EXPECT_EQ(staged.state.encounter->brigades.back().kind, BrigadeKind::Battery);
}

TEST(ValleyArrivals, AMessageLetsTheGeneralCallUpABrigade)
{
    Staged staged(valley(1));
    staged.draw(1);
    staged.state.encounter->unexplored.clear();
    rollArrivals(staged.with({{"message", {1}}, {"brigade", {1, 1}}}));
    EXPECT_EQ(staged.state.encounter->messageArrives, 2);
    beginEncounterMove(staged.with());
    rollArrivals(
        staged.with({{"call_up", {3}}, {"british_brigade", {1}}, {"british_regiment", {1, 1}}, {"brigade", {1, 1}}}));
    EXPECT_EQ(staged.state.battle->regiments.own.size(), 6 + 2);
}

TEST(WholeEncounters, AllEndWithEveryManAccountedFor)
{
    const auto nobodyComes = readRules("[arrival]\nrows = [['arrives_at', 12], ['later_move', 0]]");
    const auto nobodyIsFound = layOver(
        nobodyComes,
        "[exploration]\nrows = [['event_at', 13], ['cavalry', 0]]\n[encounter]\nrows = [['shows_at', 7], ['deployed_shows', 7]]");
    for (int seed = 0; seed < 1000 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Generator generator = Generator::seeded(seed);
        const int men = seed % 100 == 1 ? 60'000 : 300 * generator.roll(12);
        PerSide<Regiments> armies;
        for (const Side side : bothSides) {
            armies[side] = mixedArmy(generator, men);
            // One regiment a side leaves only a token or two in the tub.
            armies[side].resize(seed % 7 == 0 ? 1 : armies[side].size());
        }
        State state = encounterOf(armies.own, armies.enemy,
                                  {seed % 3 == 0 ? Deployed : Marching, seed % 3 == 1 ? Deployed : Marching}, seed,
                                  static_cast<Terrain>(seed % 6));
        state.board.rules = seed % 11 == 0 ? nobodyComes : seed % 13 == 0 ? nobodyIsFound : standardRules();
        TrialUmpire umpire(state, seed % 25 == 0 ? randomOrders(seed) : playerFor(Policy::Staff, seed));
        while (!state.agenda.empty()) {
            runStep(state, umpire);
            if (state.battle && state.agenda.front().kind == TaskKind::EncounterMove)
                expectSound(*state.battle);
        }
        const PastBattle &battle = state.board.battles.front();
        for (const Side side : bothSides)
            EXPECT_EQ(menIn(battle.regiments[side]), menIn(armies[side]));
        EXPECT_EQ(state.board.ownMen() + menLost(battle.regiments.own), menIn(armies.own));
    }
}

TEST(Cards, AnAmbushEndsIfTheAmbushersBlunderIntoOtherTroops)
{
    int blunders = 0;
    for (int seed = 0; seed < 300; ++seed) {
        Staged staged(encounterOf(keiligsArmy(), keiligsArmy(), {Deployed, Marching}, seed));
        Regiments &hidden = staged.state.encounter->offField.enemy.hidden;
        hidden.resize(1);
        hidden[0].troops = {TroopType::Skirmishers};
        hidden[0].men = 50;
        // Skirmishers who touch formed troops are destroyed at once.
        drawEvent(staged.with({{"card", {11}}}), seed % 9, areaOf(*staged.state.battle, {seed % 45, 19}));
        blunders += staged.state.battle->bases.back().routed ? 1 : 0;
    }
    EXPECT_GT(blunders, 0);
}

TEST(WholeEncounters, SurviveSavingWithTypedDiceAndDrawnCards)
{
    const Board start = valley(0).board;
    const auto play = [&](Preferences preferences, bool reloads) {
        Game game(start.scenario, start.rules, 3, preferences);
        int answers = 0;
        playUntil(game, randomOrders(3), [&] {
            if (reloads && ++answers % 9 == 0)
                game = reloaded(game);
            return game.view().battle && game.view().battle->move() == 9
                   && game.prompt()->kind == PromptKind::BattleOrders;
        });
        return stateText(game.record().state);
    };
    EXPECT_EQ(play({TypedDice::All, true, true}, true), play({}, false));
}

TEST(Actions, HeavyGunsMoveOrFireButNeverBoth)
{
    Regiments guns{keiligsArmy().back()};
    for (const Grade grade : {Grade::Ordinary, Grade::Inferior}) {
        guns[0].troops.grade = grade;
        Staged staged(encounterOf(guns, keiligsArmy(), {Deployed, Marching}, 1));
        Battle &battle = *staged.state.battle;
        const std::vector<BaseId> battery = battle.standing(0);
        bringOn(staged.with(), Side::Enemy, {keiligsArmy().front()}, battle[battery[0]].at - Square{0, 5}, false);
        activate(staged.with(), {0}, 2);
        const bool light = grade == Grade::Inferior;

        Staged firing = staged;
        ASSERT_TRUE(mayFire(firing.with(), 0));
        actFire(firing.with(), 0);
        EXPECT_EQ(isFree(*firing.state.battle, 0), light);

        actMove(staged.with(), battery, {Facing::North, {0, -1}});
        EXPECT_EQ(mayFire(staged.with(), 0), light);
        beginEncounterMove(staged.with());
        activate(staged.with(), {0}, 2);
        EXPECT_TRUE(mayFire(staged.with(), 0));
    }
}

TEST(ValleyArrivals, GoOnWhileAGeneralWaitsForTheFirstShot)
{
    Staged staged(valley(1));
    staged.state.encounter->generalHasCome = {true, true};
    rollArrivals(staged.with({{"brigade", {6, 1}}, {"roads", {1, 6, 1}}}));
    EXPECT_TRUE(staged.diceUsedUp());
    EXPECT_EQ(staged.state.encounter->ownBrigadesCome, 1);
}

TEST(ValleyJournal, AgreesWithTheField)
{
    int holds = 0;
    for (int seed = 0; seed < 8; ++seed) {
        const Board board = valley(seed).board;
        Game game(board.scenario, board.rules, seed, {seed == 0 ? TypedDice::All : TypedDice::None});
        playUntil(game, playerFor(Policy::Staff, 0), [&] {
            if (game.view().encounter && game.journal().back()->message.id == "fires") {
                EXPECT_TRUE(game.view().encounter->shotFired);
            }
            return false;
        });
        std::string holding;
        for (const auto &entry : game.journal()) {
            const Message &said = entry->message;
            if (said.id == "brigadier_decides" && said.find("action")->text == "action.hold") {
                holding = said.find("regiment")->text;
                ++holds;
            } else if (said.id == "charge") {
                EXPECT_NE(said.find("regiment")->text, holding) << seed;
            } else if (said.id == "token" || said.id == "brigadier_decides") {
                holding.clear();
            }
        }
    }
    EXPECT_GT(holds, 10);
}

} // namespace
} // namespace scoutmaster
