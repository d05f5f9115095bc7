#include "core/storage/savewriter.h"
#include "core/base/inputerror.h"
#include "core/campaign/chapters/winter/newyear.h"
#include "core/storage/migrations.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/savelines.h"
#include "core/storage/scenariofile.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace scoutmaster {
namespace {

/// The text of a save that is kept up by adding lines.
class GrowingSave
{
public:
    explicit GrowingSave(const Game &game) : text(saveText(game.record())), m_saved(game.record()) {}

    std::string add(const Game &game)
    {
        const SavedGame now(game.record());
        std::string line = now.changesSince(std::exchange(m_saved, now)).value();
        text += line;
        return line;
    }
    bool mustBeWrittenAnewFor(const Game &game) const { return !SavedGame(game.record()).changesSince(m_saved); }

    std::string text;

private:
    SavedGame m_saved;
};

std::string boardText(const Board &board)
{
    State state;
    state.board = board;
    return stateText(state);
}

std::shared_ptr<const Photograph> photograph(char filling, std::string caption = {})
{
    return std::make_shared<const Photograph>(Photograph{0, -1, std::move(caption), std::string(20'000, filling)});
}

TEST(SaveLines, GiveWhatAFreshWritingWouldThroughUndoAndChangesOfRule)
{
    Game game(testScenario("keilig"), standardRules(), 3);
    const Player player = playerFor(Policy::Charge, 0);
    GrowingSave save(game);
    for (int answers = 1; game.prompt(); ++answers) {
        game.answer(player(game.view(), *game.prompt()));
        if (answers % 3 == 0) {
            save.add(game);
            game.undo();
            game.addNote("\"Quoted\", \\ and \n Œ " + std::to_string(answers));
        }
        if (answers == 4)
            game.changeRules(readRules("[marching]\nrows = [['scout_points', 9]]"));
        save.add(game);
        if (answers % 5 == 0 || !game.prompt()) {
            ASSERT_EQ(parseSave(save.text), parseSave(saveText(game.record()))) << answers;
        }
    }
    EXPECT_FALSE(game.view().board.battles.empty());
    EXPECT_EQ(save.add(game), "");
    EXPECT_EQ(saveText(readSave(save.text)), saveText(game.record()));
}

TEST(SaveLines, FollowEveryChapterIntoAnotherYearAndBack)
{
    for (const char *name : {"zell", "west-1645"}) {
        Game game(bundledScenario(name), standardRules(), 2);
        GrowingSave save(game);
        const auto keep = [&] { return save.add(game), false; };
        playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Staff, 0)), keep);
        if (mayGoIntoNewYear(game.view().board)) {
            game.goIntoNewYear();
            playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Staff, 0)), keep);
        }
        for (int undone = 0; undone < 60; ++undone, keep())
            game.undo();
        const GameRecord read = readSave(save.text);
        EXPECT_EQ(saveText(read), saveText(game.record()));
        for (std::size_t month = 0; month < read.chronicle.size(); ++month)
            EXPECT_EQ(boardText(*read.chronicle[month]), boardText(*game.chronicle()[month]));
    }
}

TEST(SaveLines, CutOffAnywhereLeaveTheGameOfTheLastWholeLine)
{
    Game game = zell(2);
    GrowingSave save(game);
    game.addNote("Lützow");
    save.add(game);
    const std::string before = save.text;
    const std::size_t entries = game.record().journal.size();
    game.addNote("Dönhoff");
    const std::string line = save.add(game);
    for (std::size_t length = 0; length + 1 < line.size(); length += 7)
        EXPECT_EQ(readSave(before + line.substr(0, length)).journal.size(), entries);
    EXPECT_EQ(readSave(before + std::string(90, '\0') + line.substr(90)).journal.size(), entries);
    EXPECT_EQ(readSave(save.text).journal.size(), entries + 1);
}

TEST(SaveLines, ThatAreSpoiltBeforeTheLastAreCalledDamage)
{
    const std::string save = saveText(zell(2).record());
    for (const char *line :
         {"[{\"op\":", "7", R"([{"op":"add","path":"/seed/x","value":1}])", R"([{"op":"remove","path":"/nothing/0"}])",
          R"([{"op":"copy","from":"/journal","path":"/journal/-"}])", R"([{"op":"replace","path":"","value":3}])"})
        EXPECT_THAT(refusalOf([&] { readSave(save + line + "\n[]\n"); }), testing::HasSubstr("damaged")) << line;
}

TEST(SaveLines, DoNotGrowWithTheGame)
{
    const auto lineOfANote = [](Game game) {
        GrowingSave save(game);
        game.addNote("The same words");
        return save.add(game).size();
    };
    Game game = zell(2);
    const std::size_t atFirst = lineOfANote(game);
    playUntil(game, playerFor(Policy::Staff, 0));
    game.setDiary({{}, {photograph('A'), photograph('B')}});
    EXPECT_LE(lineOfANote(game), atFirst + 1);
}

TEST(SaveLines, HoldAPhotographOnceAndNeverKeepOneThatWasRemoved)
{
    Game game = zell(2);
    game.setDiary({{}, {photograph('A')}});
    GrowingSave save(game);
    game.setDiary({{}, {photograph('A', "The bridge"), photograph('B')}});
    EXPECT_THAT(save.add(game).size(), testing::AllOf(testing::Gt(20'000), testing::Lt(21'000)));
    EXPECT_EQ(saveText(readSave(save.text)), saveText(game.record()));
    game.setDiary({{}, {photograph('B')}});
    EXPECT_TRUE(save.mustBeWrittenAnewFor(game));
    EXPECT_TRUE(save.mustBeWrittenAnewFor(Game(testScenario("road"), standardRules(), 1)));
}

TEST(Saves, GrowInProportionToTheirMonths)
{
    Game game(endlessZell(100), standardRules(), 1);
    const Player player = playerFor(Policy::Passive, 0);
    playUntil(game, player, [&] { return game.view().board.monthsPlayed == 10; });
    const std::size_t early = saveText(game.record()).size();
    playUntil(game, player);
    ASSERT_EQ(game.view().board.monthsPlayed, 100);
    EXPECT_LE(saveText(game.record()).size(), 12 * early);
}

TEST(Migrations, LeadFromEveryFormatToTheNext)
{
    EXPECT_EQ(migrations().size() + 1, saveFormat);

    const std::array<Migration, 2> steps{[](nlohmann::json &save) { save["pay"] = 5; },
                                         [](nlohmann::json &save) { save["wages"] = save.at("pay"); }};
    const auto migrated = [&](const char *text, int format) {
        nlohmann::json save = nlohmann::json::parse(text);
        migrate(save, format, steps);
        return save.dump();
    };
    EXPECT_EQ(migrated("{}", 1), R"({"pay":5,"wages":5})");
    EXPECT_EQ(migrated(R"({"pay":7})", 2), R"({"pay":7,"wages":7})");
    EXPECT_EQ(migrated("{}", 3), "{}");
    EXPECT_THROW(migrated("{}", 2), InputError);
}

TEST(Migrations, AreNotNeededForATableOrARowThatASaveLacks)
{
    auto save = nlohmann::json::parse(saveText(zell(1).record()));
    save["tables"] = "[marching]\nrows = [['scout_points', 9]]";
    const auto rules = readSave(save.dump()).state.board.rules;
    EXPECT_EQ(changesText(*rules, *standardRules()),
              "[marching]\ncolumns = [\"rule\", \"value\"]\nrows = [\n    [\"scout_points\", 9],\n]\n\n");
}

} // namespace
} // namespace scoutmaster
