#include "core/campaign/drafting/drafting.h"
#include "core/campaign/drafting/problems.h"
#include "core/forecast/simulation.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/support.h"

#include <gmock/gmock.h>

namespace scoutmaster {
namespace {

std::vector<std::string> causesOf(const std::vector<Problem> &problems)
{
    std::vector<std::string> causes;
    causes.reserve(problems.size());
    for (const Problem &problem : problems)
        causes.emplace_back(problem.cause.what());
    return causes;
}

TEST(Problems, AreNoneInTheBundledCampaigns)
{
    for (const char *name : {"zell", "west-1643"})
        EXPECT_THAT(causesOf(doubtsAbout(*bundledScenario(name), *standardRules())), testing::IsEmpty()) << name;
}

TEST(Problems, NameACentreOutOfReachAndTheVictoryThatNeedsIt)
{
    Scenario draft = *bundledScenario("zell");
    const LocationId kronstein = draft.centres.back().location;
    for (const Link &link : draft.map[kronstein].links)
        draft.map.locations[link.to.index()].terrain = Terrain::Water;
    draft.markers.entries.clear();
    draft.victory.pointsToWin = 14;
    const std::vector<Problem> doubts = doubtsAbout(draft, *standardRules());
    ASSERT_THAT(causesOf(doubts),
                testing::ElementsAre("The enemy has no entry to come in by.", "No army of yours can reach Kronstein.",
                                     "Victory is out of reach: it needs 14, and the centres in reach are worth 13."));
    EXPECT_EQ(doubts[1].place, kronstein);
    EXPECT_TRUE(faultsIn(draft).empty());
}

TEST(Problems, NameAnArmyThatCannotScout)
{
    Scenario draft = *bundledScenario("zell");
    std::erase_if(draft.armies[0].regiments,
                  [](const Regiment &regiment) { return rides(*standardRules(), regiment.troops.type); });
    EXPECT_THAT(
        causesOf(doubtsAbout(draft, *standardRules())),
        testing::ElementsAre("The army of Keilig has no horse or dragoons, so it can neither scout nor skirmish."));
}

TEST(Drafts, AreReadBackWithTheFaultsThatStopThemBeingPlayed)
{
    Scenario draft = *bundledScenario("zell");
    draft.armies[0].regiments.clear();
    draft.hosts.clear();
    draft.map.locations[draft.markers.entries[0].index()].terrain = Terrain::Water;
    setMarkers(draft, draft.centres[0].location, 2);
    draft.victory.pointsToDraw = draft.victory.pointsToWin + 1;
    const std::string text = scenarioText(draft);
    EXPECT_EQ(scenarioText(*readDraft(text)), text);
    EXPECT_THAT(causesOf(faultsIn(*readDraft(text))),
                testing::ElementsAre("The army of Keilig has no regiments.", "The enemy has no host.",
                                     "Markers cannot start at Gustavburg, which has a centre, an army or a host.",
                                     "1503 is water, so nothing can stand there.",
                                     "A draw cannot need more points than a win."));
    const auto line =
        1 + std::count(text.begin(), text.begin() + std::ssize(text.substr(0, text.find("regiments = []"))), '\n');
    EXPECT_EQ(refusalOf([&] { readScenario(text); }),
              "line " + std::to_string(line) + ": The army of Keilig has no regiments.");
}

TEST(Drafts, CutDownAtRandomStillReadBackAndPlayUnlessTheyHaveAFault)
{
    Generator dice = Generator::seeded(6);
    int played = 0;
    for (int trial = 0; trial < 40; ++trial) {
        Scenario draft = *bundledScenario(trial % 2 == 0 ? "zell" : "west-1643");
        if (draft.map.grid)
            regrid(draft, {dice.roll(18), dice.roll(14), allOf<HexLayout>()[trial / 2 % 4]});
        for (int cuts = draft.map.grid ? 0 : dice.roll(60); cuts > 0; --cuts)
            removeBox(draft, LocationId(dice.roll(countOf(draft.map.locations)) - 1));
        const std::string text = scenarioText(draft);
        ASSERT_EQ(scenarioText(*readDraft(text)), text);
        ASSERT_EQ(draft.armies.size(), 1U);
        if (faultsIn(draft).empty())
            played += simulate({finishedScenario(draft), standardRules()}).games();
    }
    EXPECT_GT(played, 20);
}

TEST(Drafts, KeepTerrainRoadsAndPiecesWhenTheGridGrowsAndShrinksAgain)
{
    Scenario draft = *bundledScenario("zell");
    const HexGrid grid = *draft.map.grid;
    regrid(draft, {30, 20});
    EXPECT_EQ(draft.map.label(draft.map.grid->idOf({8, 6})), "Zell");
    regrid(draft, grid);
    EXPECT_EQ(scenarioText(draft), scenarioText(*bundledScenario("zell")));
}

TEST(Scenarios, RefuseAnAmbiguousPlaceAndAPictureElsewhere)
{
    const std::string zellText = bundledScenario("zell")->texts.source;
    EXPECT_THAT(refusalOf([&] { readScenario(replaced(zellText, "\"Eschenau\"", "\"weidach\"")); }),
                testing::HasSubstr("More than one centre"));
    const auto withPicture = [&](const std::string &keys) {
        return refusalOf(
            [&] { readScenario(zellText + "[map.picture]\ntop_left = [0, 0]\ntop_right = [9, 0]\n" + keys); });
    };
    EXPECT_EQ(withPicture("bottom_left = [0, 9]\nfile = 'a.png'"), "");
    EXPECT_THAT(withPicture("bottom_left = [0, 9]\nfile = '../a.png'"), testing::HasSubstr("own folder"));
    EXPECT_THAT(withPicture("bottom_left = [4, 0]\nfile = 'a.png'"), testing::HasSubstr("in a line"));
}

} // namespace
} // namespace scoutmaster
