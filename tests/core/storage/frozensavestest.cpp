// A save of each release at every task and question. If one fails, mend the program: docs/files.md says how.
#include "core/forecast/trialumpire.h"
#include "core/storage/savefile.h"
#include "core/storage/savewriter.h"
#include "tests/support/support.h"

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

namespace scoutmaster {
namespace {

std::string textOfFile(const std::filesystem::path &path)
{
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

/// As docs/files.md tells another program to read it, with every month's board made whole.
nlohmann::json jsonOfSave(const std::string &text)
{
    std::istringstream stream(text);
    nlohmann::json saved;
    stream >> saved;
    for (std::string line; std::getline(stream, line) && !stream.eof();)
        if (!line.empty())
            saved = saved.patch(nlohmann::json::parse(line));
    nlohmann::json board;
    for (nlohmann::json &month : saved["chronicle"])
        month = board = month.is_array() ? board.patch(month) : month;
    return saved;
}

void expectSameHistory(const Board &board, const nlohmann::json &saved)
{
    // From the third format, a month only counts its battles and reports.
    if (saved.contains("past")) {
        EXPECT_EQ(board.battles.size(), saved["past"]["battles"]);
        for (const Host &host : board.hosts)
            EXPECT_EQ(host.history.size(), saved["past"]["reports"][host.id.index()]);
        return;
    }
    EXPECT_EQ(board.battles.size(), saved["battles"].size());
    for (const Host &host : board.hosts) {
        const nlohmann::json &history = saved["hosts"][host.id.index()]["history"];
        ASSERT_EQ(host.history.size(), history.size());
        EXPECT_EQ(host.history.back().known.estimate, history.back()["known"]["estimate"]);
    }
}

void expectFormationsToFit(const Battle &battle)
{
    for (const Unit &unit : battle.units) {
        const TroopType type =
            unit.regiment < 0 ? TroopType::Guns : battle.regiments[unit.side][unit.regiment].troops.type;
        EXPECT_EQ(std::ranges::count(formationsFor(battle.rules(), type), unit.formation), 1);
    }
}

/// Gives the number of saves in the folder.
int openAndPlayOn(const char *folder, const std::function<bool(std::string_view)> &asksAgain)
{
    int saves = 0;
    // In order, so that each has the same seed on any disk.
    for (std::filesystem::path path :
         std::set<std::filesystem::path>(std::filesystem::directory_iterator(folder), {})) {
        if (path.extension() != ".scoutmaster")
            continue;
        SCOPED_TRACE(path.filename().string());
        ++saves;
        const std::string text = textOfFile(path);
        const nlohmann::json saved = jsonOfSave(text);
        const nlohmann::json status = nlohmann::json::parse(textOfFile(path.replace_extension(".json")));
        const Game opened(readSave(text));
        // Written in today's format and read again, it must be the same game.
        Game game = reloaded(opened);
        EXPECT_EQ(stateText(game.record().state), stateText(opened.record().state));
        for (std::size_t month = 0; month < saved["chronicle"].size(); ++month)
            expectSameHistory(*game.record().chronicle.at(month), saved["chronicle"][month]);
        for (const PastBattle &past : game.record().state.board.battles)
            if (past.field)
                expectFormationsToFit(**past.field);
        if (const auto &battle = game.record().state.battle)
            expectFormationsToFit(*battle);
        if (asksAgain(path.stem().string())) {
            EXPECT_GE(game.record().journal.size(), saved["journal"].size());
            EXPECT_EQ(game.record().state.battle.value().bases.size(), saved["state"]["battle"]["bases"].size());
        } else {
            EXPECT_EQ(game.record().answers.size(), saved["answers"].size());
            EXPECT_EQ(game.record().journal.size(), saved["journal"].size());
            EXPECT_EQ(game.prompt() ? nlohmann::json(nameOf(game.prompt()->kind)) : nlohmann::json(),
                      status["waiting_for"]);
        }

        int answers = 0;
        playUntil(game, playerFor(Policy::Random, saves), [&] { return ++answers > 20 || !game.takesAnswers(); });
        State state = reloaded(game).record().state;
        playOut(state, playerFor(Policy::Staff, 0));
        const Board &board = state.board;
        EXPECT_TRUE(board.ending);
        EXPECT_EQ(board.ledger.start + board.ledger.recruited, board.ownMen() + board.ledger.lost);
    }
    return saves;
}

TEST(FrozenSaves, OfTheFirstFormatOpenAtTheirQuestionAndPlayOn)
{
    EXPECT_EQ(openAndPlayOn(UNPACKED_SAVES "/format-1", isAskedAgain), 96);
}

TEST(FrozenSaves, OfTheSecondFormatOpenAtTheirQuestionAndPlayOn)
{
    EXPECT_EQ(openAndPlayOn(UNPACKED_SAVES "/format-2", [](std::string_view) { return false; }), 142);
}

TEST(FrozenSaves, OfTheThirdFormatOpenAtTheirQuestionAndPlayOn)
{
    EXPECT_EQ(openAndPlayOn(UNPACKED_SAVES "/format-3", [](std::string_view) { return false; }), 156);
}

/// Saved at the question whether to evade a charge that the rules no longer allow.
TEST(FrozenSaves, InTheMiddleOfAMendedRuleKeepTheirDiceAndAskAgain)
{
    const GameRecord saved = readSave(textOfFile(UNPACKED_SAVES "/format-1/mended/charge.scoutmaster"));
    Game game(saved);
    EXPECT_EQ(game.prompt()->kind, PromptKind::Dice);
    EXPECT_EQ(game.record().answers.size(), saved.answers.size());
    playUntil(game, playerFor(Policy::Staff, 0));
    EXPECT_TRUE(game.view().board.ending);
}

} // namespace
} // namespace scoutmaster
