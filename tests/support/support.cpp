#include "tests/support/support.h"

#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/scenariofile.h"

#include <fstream>

namespace scoutmaster {

std::string dataFile(const std::string &name)
{
    std::ifstream file(TEST_DATA "/" + name, std::ios::binary);
    EXPECT_TRUE(file) << name;
    return {std::istreambuf_iterator<char>(file), {}};
}

std::string replaced(std::string text, std::string_view old, std::string_view replacement)
{
    const std::size_t at = text.find(old);
    EXPECT_NE(at, std::string::npos) << old;
    return text.replace(at, old.size(), replacement);
}

std::shared_ptr<const Scenario> testScenario(const std::string &name)
{
    return readScenario(dataFile(name + ".toml"));
}

std::shared_ptr<const Scenario> largeScenario(int side, int stacks)
{
    Generator generator = Generator::seeded(1);
    const auto hex = [](int column, int row) { return std::to_string(column) + ',' + std::to_string(row); };
    std::string map = "terrain = [\n";
    std::string roads = "roads = [\n";
    std::string rivers = "rivers = [\n";
    for (int row = 0; row < side; ++row) {
        map += '"';
        for (int column = 0; column < side; ++column) {
            map += std::string_view("....eeffhm^")[generator.roll(11) - 1];
            if (row % 12 == 1 && column > 0)
                roads += "[\"" + hex(column - 1, row) + "\", \"" + hex(column, row) + "\"],\n";
            if (column % 25 == 10 && row > 0)
                rivers += '"' + hex(column, row) + '|' + hex(column + 1, row) + "\",\n";
        }
        map += "\",\n";
    }
    std::string markers = "each_month = 3\nat = [\n";
    for (int i = 0; i < stacks; ++i)
        markers += '"' + hex(i * 7 % side, 3 + i * 7 / side * (side - 4) / (stacks * 7 / side + 1)) + "\",\n";
    const std::string small = replaced(dataFile("keilig.toml"), "each_month = 0", markers + "]");
    return readScenario(
        replaced(small, R"(terrain = [".......", ".......", "......."])", map + "]\n" + roads + "]\n" + rivers + "]"));
}

std::shared_ptr<const Scenario> endlessZell(int months)
{
    Scenario scenario = *bundledScenario("zell");
    scenario.calendar.months = months;
    scenario.victory.pointsToWin = 999;
    // A siege would starve the capital out, and wastage the reserve.
    scenario.chapters = {Chapter::Story};
    scenario.centres.front().garrison = 100'000;
    const LocationId island = scenario.map.grid->idOf({0, 11});
    scenario.map.locations[island.index()].terrain = Terrain::Open;
    ArmyListing reserve = scenario.armies.front();
    reserve.general.name = "Crusoe";
    reserve.location = island;
    reserve.regiments.resize(1);
    reserve.regiments.front().name = "Castaways";
    reserve.regiments.front().men = 2000;
    scenario.armies.push_back(reserve);
    return finishedScenario(scenario);
}

Game zell(std::uint64_t seed)
{
    static const auto scenario = bundledScenario("zell");
    return {scenario, standardRules(), seed};
}

Game firstZell(std::uint64_t seed)
{
    return {testScenario("../frozen/format-1/scenario"), standardRules(), seed};
}

Game reloaded(const Game &game)
{
    return Game(readSave(saveText(game.record())));
}

void playUntil(Game &game, const Player &player, const std::function<bool()> &stop)
{
    for (int answers = 0; game.prompt() && !stop(); ++answers) {
        ASSERT_LT(answers, 100'000) << "the game does not end";
        game.answer(player(game.view(), *game.prompt()));
    }
}

std::string refusalOf(const std::function<void()> &reading)
{
    try {
        reading();
    } catch (const InputError &error) {
        return "line " + std::to_string(error.line()) + ": " + error.what();
    }
    return {};
}

DicedGame::DicedGame(const std::shared_ptr<const Scenario> &scenario, GivenDice dice)
    : game(scenario, standardRules(), 1, {TypedDice::All}),
      m_dice(std::move(dice))
{
    typeDice();
}

void DicedGame::give(const GivenDice &dice)
{
    for (const auto &[name, faces] : dice)
        std::ranges::copy(faces, std::back_inserter(m_dice[name]));
}

void DicedGame::answer(std::vector<Option> picks, std::vector<int> numbers)
{
    game.answer(prompt().answer(std::move(picks), std::move(numbers)));
    typeDice();
}

void DicedGame::goOnTo(PromptKind kind)
{
    while (prompt().kind != kind)
        goOn();
}

LocationId DicedGame::place(std::string_view name) const
{
    const auto &locations = board().map().locations;
    return LocationId(static_cast<int>(std::ranges::find(locations, name, &Location::name) - locations.begin()));
}

const Message *DicedGame::said(std::string_view id) const
{
    const Journal journal = game.journal();
    const auto found =
        std::find_if(journal.rbegin(), journal.rend(), [id](const auto &entry) { return entry->message.id == id; });
    return found == journal.rend() ? nullptr : &(*found)->message;
}

void DicedGame::typeDice()
{
    while (game.prompt() && prompt().kind == PromptKind::Dice) {
        std::vector<int> faces;
        if (const auto given = m_dice.find(prompt().diceName); given != m_dice.end()) {
            for (; countOf(faces) < prompt().dice.count && !given->second.empty(); given->second.pop_front())
                faces.push_back(given->second.front());
            if (given->second.empty())
                m_dice.erase(given);
        }
        game.answer(prompt().answer({}, faces));
    }
}

DicedGame closedToAnEncounter()
{
    DicedGame played(testScenario("keilig"), {{"own_initiative", {6}},
                                              {"enemy_initiative", {1}},
                                              {"perception", {3, 4, 3, 4}},
                                              {"enemy_choice", {6}},
                                              {"range", {1, 1}},
                                              {"meeting", {2}}});
    played.goOnTo(PromptKind::Manoeuvre);
    played.manoeuvre(Manoeuvre::Close);
    return played;
}

} // namespace scoutmaster
