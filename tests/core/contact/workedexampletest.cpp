// The published example, played through the campaign's own steps with typed dice.
#include "tests/support/support.h"

namespace scoutmaster {
namespace {

const std::vector<Option> twoSquadrons{option::squadron(0), option::squadron(1)};

std::vector<std::pair<ItemKind, Sector>> itemsOf(const DicedGame &played)
{
    std::vector<std::pair<ItemKind, Sector>> items;
    for (const Item &item : played.board().hosts[0].contact->ground.items)
        items.emplace_back(item.kind, item.sector());
    return items;
}

TEST(WorkedExample, GivesEveryPublishedFigure)
{
    using enum ItemKind;
    using enum Sector;
    DicedGame played(testScenario("keilig"), {{"furnishing", {18, 18, 1, 1, 17, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}},
                                              {"own_initiative", {6, 6}},
                                              {"enemy_initiative", {1, 1}}});
    const auto host = [&] { return played.board().hosts[0]; };
    played.goOnTo(PromptKind::Skirmish);

    played.give({{"commitment", {2, 3}},
                 {"own_aggression", {1, 2}},
                 {"enemy_aggression", {1, 2}},
                 {"own_clash", {6, 5, 3}},
                 {"enemy_clash", {4, 4, 3}},
                 {"reports", {6, 5, 1}},
                 {"reported_strength", {1, 4}},
                 {"own_losses", {3, 4}},
                 {"enemy_losses", {5}}});
    played.answer(twoSquadrons, {1});
    EXPECT_EQ(played.said("skirmish_committed")->number("enemy"), 750);
    EXPECT_EQ(host().contact->edge, -1);
    EXPECT_EQ(host().estimate(), 3100);
    EXPECT_EQ(played.board().ownMen(), 6150);

    played.give({{"perception", {4, 5, 1, 2}},
                 {"enemy_choice", {3}},
                 {"action", {6, 6}},
                 {"targets", {10, 6, 8, 10, 2}},
                 {"rolls", {7, 9, 10, 7, 3}},
                 {"item_kind", {1, 4}}});
    played.manoeuvre(Manoeuvre::Hold);
    EXPECT_EQ(played.said("enemy_choice")->number("rung"), -2);
    EXPECT_THAT(itemsOf(played), testing::ElementsAre(std::pair(Marsh, EnemyLeft), std::pair(Marsh, EnemyLeft),
                                                      std::pair(Wood, EnemyRight), std::pair(Wood, EnemyRight),
                                                      std::pair(Farm, MiddleRight)));
    EXPECT_TRUE(played.said("item_grows"));

    for (int round = 0; round < 3; ++round)
        played.give({{"perception", {3, 4, 3, 4}}, {"enemy_choice", {5}}, {"action", {6, 6, 6, 6}}});
    played.goOnTo(PromptKind::NextMonth);
    played.goOnTo(PromptKind::Skirmish);
    EXPECT_EQ(host().character.temper, Temper::Steady);

    played.give({{"commitment", {2, 3}},
                 {"own_aggression", {1, 2}},
                 {"enemy_aggression", {1, 2}},
                 {"own_clash", {6, 5, 5}},
                 {"enemy_clash", {4, 3, 3}},
                 {"reports", {4, 4, 5, 6}},
                 {"reported_strength", {3, 4}},
                 {"own_losses", {3, 4, 5}},
                 {"enemy_losses", {5}}});
    played.answer(twoSquadrons, {1});
    EXPECT_EQ(host().contact->edge, -2);
    EXPECT_EQ(reportsIn(host().batches), 15);
    EXPECT_EQ(host().estimate(), 4100);

    played.give({{"perception", {3, 4, 3, 4}},
                 {"enemy_choice", {3}},
                 {"targets", {4, 7, 6, 4}},
                 {"rolls", {1, 7, 4, 8}},
                 {"range", {1, 2}},
                 {"meeting", {5}},
                 {"absence", {2, 2}},
                 {"accuracy", {5, 3}},
                 {"direction", {4}}});
    played.manoeuvre(Manoeuvre::LeverOut);
    played.answer({played.prompt().options.begin(), played.prompt().options.begin() + 4});
    played.answer(played.prompt().options);
    EXPECT_THAT(itemsOf(played), testing::ElementsAre(std::pair(Marsh, EnemyLeft), std::pair(Wood, EnemyRight),
                                                      std::pair(Farm, MiddleRight), testing::Pair(Works, testing::_)));

    const Engagement &battle = played.game.record().state.engagement.value();
    EXPECT_FALSE(battle.isEncounter());
    EXPECT_EQ(menIn(battle.regiments.enemy), 3280);
    EXPECT_EQ(battle.flanks.chance, 20);
    EXPECT_EQ(battle.flanks.eachMove, 4);
    EXPECT_EQ(flankersFor(battle.flanks, 1), 82);
    EXPECT_TRUE(played.unused().empty());
}

} // namespace
} // namespace scoutmaster
