#include "core/storage/savewriter.h"
#include "core/base/inputerror.h"
#include "core/storage/migrations.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace scoutmaster {
namespace {

TEST(SaveWriter, GivesWhatAFreshWritingWouldThroughUndoAndChangesOfRule)
{
    Game game(testScenario("keilig"), standardRules(), 3);
    const Player player = playerFor(Policy::Charge, 0);
    SaveWriter writer;
    for (int answers = 1; game.prompt(); ++answers) {
        game.answer(player(game.view(), *game.prompt()));
        if (answers % 3 == 0) {
            writer.text(game.record());
            game.undo();
            game.addNote("\"Quoted\", \\ and \n Œ " + std::to_string(answers));
        }
        if (answers == 4)
            game.changeRules(readRules("[marching]\nrows = [['scout_points', 9]]"));
        ASSERT_EQ(writer.text(game.record()), saveText(game.record()));
    }
    EXPECT_FALSE(game.view().board.battles.empty());
    EXPECT_EQ(saveText(reloaded(game).record()), saveText(game.record()));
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
