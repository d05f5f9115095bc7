#include "core/storage/oldnames.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/ui/windowfixture.h"
#include "ui/pages/diary/peoplepage.h"
#include "ui/pages/prose/narrative.h"

namespace scoutmaster {
namespace {

using Outline = std::multiset<std::pair<int, std::string_view>>;

Game playedWith(const Scenario &scenario, int seed)
{
    Game game(finishedScenario(scenario), standardRules(), seed);
    playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Staff, seed)));
    return game;
}

/// Every general of the enemy's has the name of the player's.
Scenario ofNamesakes(Scenario scenario)
{
    for (HostListing &host : scenario.hosts)
        host.general.name = scenario.armies.front().general.name;
    return scenario;
}

/// What the diary finds to tell, and on which entry, whatever words it then uses.
Outline outlineOfDiary(const Game &game)
{
    Outline outline;
    const Boards boards = boardsOf(game);
    FactFinder finder(game.journal(), boards);
    for (int month = 0; month + 1 < countOf(boards); ++month)
        for (const Episode &episode : finder.nextMonth())
            for (const Fact &fact : episode.facts)
                outline.emplace(fact.entry, fact.kind);
    return outline;
}

/// As formats 1 and 2 kept it.
Game knownByNamesAlone(const Game &game)
{
    GameRecord record = game.record();
    for (auto &entry : record.journal) {
        Entry bare = *entry;
        for (Value &value : bare.message.values) {
            value.officer = {};
            value.person = {};
        }
        entry = std::make_shared<const Entry>(std::move(bare));
    }
    identifyPeople(record);
    return Game(std::move(record));
}

/// How many deeds each officer has on the page, in its order.
QList<qsizetype> deedsOfEach(const Game &game)
{
    Page page({}, {});
    addPeople(page, game);
    QList<qsizetype> deeds;
    for (const QString &row : page.html().split("<td width='40'"))
        deeds << row.section("</tr>", 0, 0).count('(');
    return deeds;
}

TEST(Namesakes, ChangeNeitherTheGameNorWhoDidWhat)
{
    for (int seed = 0; seed < 6; ++seed) {
        SCOPED_TRACE(seed);
        const Scenario scenario = *bundledScenario(std::array{"west-1643", "zell", "west-1645"}.at(seed % 3));
        const Game usual = playedWith(scenario, seed);
        const Game alike = reloaded(playedWith(ofNamesakes(scenario), seed));
        ASSERT_EQ(alike.journal().size(), usual.journal().size());
        EXPECT_EQ(alike.view().board.ownMen(), usual.view().board.ownMen());
        EXPECT_EQ(outlineOfDiary(alike), outlineOfDiary(usual));
        EXPECT_EQ(deedsOfEach(alike), deedsOfEach(usual));
    }
}

TEST(Namesakes, AnOlderSaveTellsTheSameStory)
{
    for (int seed = 0; seed < 4; ++seed) {
        Scenario scenario = *bundledScenario(seed % 2 == 0 ? "west-1643" : "zell");
        const Game usual = playedWith(scenario, seed);
        EXPECT_EQ(outlineOfDiary(knownByNamesAlone(usual)), outlineOfDiary(usual));
        EXPECT_EQ(deedsOfEach(knownByNamesAlone(usual)), deedsOfEach(usual));

        scenario.hosts.front().general.name = scenario.armies.front().general.name;
        const auto meetings = [](Outline outline) {
            std::erase_if(outline,
                          [](const auto &told) { return told.second != "sought" && told.second != "came_on"; });
            return outline;
        };
        EXPECT_EQ(meetings(outlineOfDiary(knownByNamesAlone(playedWith(scenario, seed)))),
                  meetings(outlineOfDiary(usual)));
    }
}

} // namespace
} // namespace scoutmaster
