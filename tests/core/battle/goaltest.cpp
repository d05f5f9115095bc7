#include "core/battle/commander/goals.h"
#include "core/battle/saidlist.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savewriter.h"
#include "tests/support/armies.h"
#include "tests/support/support.h"

namespace scoutmaster {
namespace {

Game atFirstOrders(const Regiments &own, const Regiments &enemy, std::uint64_t seed, std::optional<Plan> plan = {})
{
    Scenario battle = *battleOf(own, enemy);
    battle.field.setup.plan.enemy = plan;
    battle.field.setup.attacker = Side::Own;
    Game game(std::make_shared<const Scenario>(battle), standardRules(), seed);
    while (game.prompt()->kind != PromptKind::BattleOrders)
        game.answer(game.prompt()->plainAnswer());
    return game;
}

void sendBody(Game &game, const std::vector<int> &units, Square offset, int foe = -1)
{
    const std::vector<std::vector<int>> bodies = bodiesOf(*game.view().battle);
    const auto position = static_cast<int>(std::ranges::find(bodies, units) - bodies.begin());
    game.answer(game.prompt()->answer({option::goal(position, foe, offset)}));
}

void waitForNews(Game &game)
{
    game.answer(game.prompt()->answer({{Verb::PlayOn}}));
}

bool hasBeenSaid(const Game &game, const auto &...sayings)
{
    return std::ranges::any_of(game.journal(), [&](const auto &entry) { return entry->message.is(sayings...); });
}

Regiments oneRegiment(TroopType type)
{
    Regiment regiment;
    regiment.name = nameOf(type);
    regiment.troops.type = type;
    regiment.men = 600;
    return {regiment};
}

TEST(FieldGoals, AreReachedInAnyDirectionAndTheRegimentThenFacesTheEnemy)
{
    int seed = 0;
    for (const TroopType type : {TroopType::Foot, TroopType::Pistols, TroopType::Dragoons}) {
        for (const Square offset : {Square{0, -9}, {7, -8}, {-12, -3}, {11, 0}, {0, 3}, {-8, 2}}) {
            SCOPED_TRACE(++seed);
            Game game = atFirstOrders(oneRegiment(type), oneRegiment(TroopType::Pikes), seed, Plan::Hold);
            const auto footprint = [&] { return Footprint::of(*game.view().battle, game.view().battle->standing(0)); };
            const Square goal = footprint().middle() + offset;
            sendBody(game, {0}, offset);
            if (game.view().battle->units[0].goal)
                waitForNews(game);
            EXPECT_TRUE(hasBeenSaid(game, said::goalReached));
            EXPECT_LE(squared(footprint().middle() - goal), 2);
            EXPECT_EQ(footprint().facing, Facing::North);
        }
    }
}

TEST(FieldGoals, OnAnEnemyEndInAChargeWhoseResultNamesBothRegiments)
{
    Game game = atFirstOrders(oneRegiment(TroopType::Pistols), oneRegiment(TroopType::Pikes), 1, Plan::Hold);
    sendBody(game, {0}, {}, 1);
    waitForNews(game);
    EXPECT_TRUE(hasBeenSaid(game, said::charge));
    EXPECT_TRUE(hasBeenSaid(game, said::meleeEven, said::meleeWon, said::meleeCutsUp));
    for (const Unit &unit : game.view().battle.value().units)
        EXPECT_TRUE(unit.fortune);
}

TEST(FieldGoals, BeyondTheEnemyStopForThePlayerToChooseWhetherToCharge)
{
    Game game = atFirstOrders(oneRegiment(TroopType::Pistols), oneRegiment(TroopType::Baggage), 1, Plan::Hold);
    sendBody(game, {0}, {0, -29});
    waitForNews(game);
    EXPECT_TRUE(hasBeenSaid(game, said::mayCharge));
    EXPECT_FALSE(hasBeenSaid(game, said::charge));
}

TEST(Waiting, EndsWhenNeitherArmyStirs)
{
    Game game = atFirstOrders(oneRegiment(TroopType::Pikes), oneRegiment(TroopType::Pikes), 1, Plan::Hold);
    waitForNews(game);
    EXPECT_TRUE(hasBeenSaid(game, said::nobodyStirs));
    EXPECT_LE(game.view().battle->move(), 3);
}

TEST(FieldGoals, OfAnySizeSurviveSavingAndUndoToTheEndOfTheBattle)
{
    for (int seed = 0; seed < 6; ++seed) {
        SCOPED_TRACE(seed);
        Generator generator = Generator::seeded(seed);
        Game game = atFirstOrders(seed % 2 == 0 ? keiligsArmy(40) : mixedArmy(generator, 2000), keiligsArmy(40), seed);
        while (game.prompt()) {
            Answer answer = game.prompt()->plainAnswer();
            if (game.prompt()->kind == PromptKind::BattleOrders) {
                const int bodies = countOf(bodiesOf(*game.view().battle));
                const int x = generator.roll(121) - 61;
                const Square offset{x, generator.roll(81) - 61};
                const int foe = generator.roll(30) - 2;
                answer = game.prompt()->answer({bodies == 0 || generator.roll(3) == 1
                                                    ? Option{Verb::PlayOn}
                                                    : option::goal(generator.roll(bodies) - 1, foe, offset)});
                expectSound(*game.view().battle);
            }
            const std::string before = stateText(game.record().state);
            game.answer(answer);
            const std::string after = stateText(game.record().state);
            game.undo();
            ASSERT_EQ(stateText(game.record().state), before);
            game = reloaded(game);
            game.answer(answer);
            ASSERT_EQ(stateText(game.record().state), after);
        }
    }
}

TEST(FieldGoals, CarryAnEncountersTroopsForwardUntilSomethingHappens)
{
    int movesPlayed = 0;
    for (int seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        GameRecord record = Game(battleOf(keiligsArmy(40), keiligsArmy(40)), standardRules(), seed).record();
        record.state = encounterOf(keiligsArmy(40), keiligsArmy(40), {Posture::Deployed, Posture::Marching}, seed);
        Game game(std::move(record));
        while (game.prompt()->kind != PromptKind::BattleOrders)
            game.answer(game.prompt()->plainAnswer());
        if (!game.prompt()->offers({Verb::PlayOn}))
            continue;
        const std::vector<int> army = bodyOf(*game.view().battle, -1);
        sendBody(game, army, {0, -12});
        if (game.prompt()->offers({Verb::PlayOn}))
            waitForNews(game);
        const Battle &battle = game.view().battle.value();
        movesPlayed += battle.move() - 1;
        EXPECT_GT(2
                      * std::ranges::count_if(army,
                                              [&](int unit) {
                                                  return battle.basesOf(unit).front().at
                                                         != battle.basesOf(unit).front().deployedAt;
                                              }),
                  countOf(army));
        while (game.prompt())
            game.answer(game.prompt()->plainAnswer());
    }
    EXPECT_GT(movesPlayed, 12);
}

} // namespace
} // namespace scoutmaster
