#include "tests/fuzz/exercises.h"

#include "core/base/inputerror.h"
#include "core/battle/tabletop/tablearmy.h"
#include "core/campaign/drafting/problems.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/country/country.h"
#include "core/forecast/trialumpire.h"
#include "core/opponent/policy.h"
#include "core/session/review.h"
#include "core/storage/eventfile.h"
#include "core/storage/imports/tiled.h"
#include "core/storage/imports/workbook.h"
#include "core/storage/periodfile.h"
#include "core/storage/profilefile.h"
#include "core/storage/rosterfile.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/savewriter.h"
#include "core/storage/scenariofile.h"
#include "tests/fuzz/posting.h"
#include "tests/fuzz/zipped.h"

#include <fstream>
#include <set>

namespace scoutmaster {
namespace {

void insist(bool sound, const char *promise)
{
    if (!sound)
        throw std::logic_error(promise);
}

template <class Read>
auto unlessRefused(Read read) -> std::optional<decltype(read())>
{
    try {
        return read();
    } catch (const InputError &) {
        return std::nullopt;
    }
}

std::shared_ptr<const Scenario> scenarioInData(const std::string &name)
{
    std::ifstream file(TEST_DATA "/" + name + ".toml", std::ios::binary);
    return readScenario(std::string(std::istreambuf_iterator<char>(file), {}));
}

/// The smallest first.
const std::vector<std::shared_ptr<const Scenario>> &scenariosToPlay()
{
    static const std::vector scenarios{scenarioInData("keilig"),
                                       scenarioInData("road"),
                                       bundledScenario("kerrimans-valley"),
                                       bundledScenario("zell"),
                                       bundledScenario("west-1643"),
                                       bundledScenario("west-1645"),
                                       generatedScenario({1, CountrySize::Small})};
    return scenarios;
}

Game reopened(const Game &game)
{
    Game again(readSave(saveText(game.record())));
    insist(stateText(again.record().state) == stateText(game.record().state), "a save opens as it was written");
    return again;
}

Game playedAWhile(Game game, std::string_view input, int answers)
{
    const Player staff = playerFor(Policy::Staff, 0);
    const Player random = playerFor(Policy::Random, input.size());
    for (int i = 0; i < answers && game.takesAnswers(); ++i)
        game.answer((i % 3 == 2 ? staff : random)(game.view(), *game.prompt()));
    reviewOf(game);
    return game;
}

bool exerciseSave(std::string_view input)
{
    const auto game = unlessRefused([&] { return Game(readSave(input)); });
    if (!game)
        return false;
    // A figure that was edited up to its limit may pass it in play. It must then be refused by the writer.
    const Game played = playedAWhile(*game, input, 8);
    if (unlessRefused([&] { return saveText(played.record()); }))
        reopened(played);
    return true;
}

bool exerciseScenario(std::string_view input)
{
    const auto draft = unlessRefused([&] { return readDraft(input); });
    if (!draft)
        return false;
    const std::string text = scenarioText(**draft);
    // Written out in full, a file near a limit may pass it. The editor then refuses to save.
    if (const auto again = unlessRefused([&] { return readDraft(text); }))
        insist(scenarioText(**again) == text, "a scenario reads as it was written");
    const auto scenario = unlessRefused([&] { return readScenario(input); });
    if (scenario)
        reopened(
            playedAWhile({*scenario, layOver(standardRules(), (*scenario)->texts.tables), input.size()}, input, 12));
    return scenario.has_value();
}

bool exerciseTables(std::string_view input)
{
    const auto rules = unlessRefused([&] { return readRules(input); });
    if (!rules)
        return false;
    insist(tablesThatDiffer(*layOver(standardRules(), changesText(**rules, *standardRules())), **rules).empty(),
           "tables read as they were written");
    reopened(playedAWhile({scenariosToPlay()[input.size() % 3], *rules, input.size()}, input, 25));
    return true;
}

bool exerciseRoster(std::string_view input)
{
    unlessRefused([&] { return surveyRoster(rosterSheet(input, Quoting::Clipboard)); });
    const auto roster = unlessRefused([&] { return readRoster(input); });
    if (!roster)
        return false;
    const std::string text = rosterText(roster->regiments);
    insist(rosterText(readRoster(text).regiments) == text, "a roster reads as it was written");
    const auto battle = unlessRefused([&] {
        return battleScenario("Battle", {{"Own"}, {"Enemy"}}, {roster->regiments, roster->regiments}, Terrain{});
    });
    if (battle)
        reopened(playedAWhile({*battle, standardRules(), input.size()}, input, 2));
    return true;
}

bool exerciseWorkbook(std::string_view input)
{
    const auto sheets =
        unlessRefused([&] { return readWorkbook(input.starts_with("@ ") ? zippedParts(input) : std::string(input)); });
    for (const Worksheet &sheet : sheets.value_or(std::vector<Worksheet>()))
        unlessRefused([&] { return surveyRoster(rosterSheet(sheet, Quoting::Csv)); });
    return sheets.has_value();
}

bool exerciseTiled(std::string_view input)
{
    unlessRefused([&] { return readTiledTileset(input, 1); });
    const auto map = unlessRefused([&] { return readTiledMap(input); });
    insist(!map || countOf(map->tiles) == map->grid.columns * map->grid.rows, "every hex has a tile");
    return map.has_value();
}

bool exerciseProfile(std::string_view input)
{
    const auto profile = unlessRefused([&] { return readProfile(input); });
    if (!profile)
        return false;
    insist(readProfile(profileText(*profile)) == *profile, "a profile reads as it was written");
    const Regiments &army = scenariosToPlay()[0]->armies[0].regiments;
    int men = 0;
    for (const TableUnit &unit : tableArmies(*standardRules(), *profile, {army, army}).units.own)
        men += unit.men();
    insist(men == menIn(army), "nobody is missing from the table");
    return true;
}

bool exerciseEvents(std::string_view input)
{
    auto scenario = std::make_shared<Scenario>(*bundledScenario("zell"));
    try {
        setEvents(*scenario, input);
    } catch (const InputError &) {
        return false;
    }
    if (!faultsIn(*scenario).empty())
        return false;
    State state = openingState(scenario, standardRules(), input.size());
    playOut(state, playerFor(Policy::Staff, 0));
    return true;
}

bool exercisePeriod(std::string_view input)
{
    const auto country = unlessRefused([&] {
        readPeriod(input);
        return generatedScenario({.size = CountrySize::Small, .period = "own.toml"}, input);
    });
    if (country)
        reopened(playedAWhile({*country, layOver(standardRules(), (*country)->texts.tables), input.size()}, input, 8));
    return country.has_value();
}

/// The input as a run of choices.
class Choices
{
public:
    explicit Choices(std::string_view input) : m_left(input) {}

    bool remain() const { return !m_left.empty(); }
    int below(int count)
    {
        int number = 0;
        for (int span = 1; span < count && remain(); span *= 256, m_left.remove_prefix(1))
            number = number * 256 + static_cast<unsigned char>(m_left.front());
        return number % std::max(count, 1);
    }
    Preferences preferences() { return {static_cast<TypedDice>(below(3)), below(2) == 1, below(2) == 1}; }

private:
    std::string_view m_left;
};

Correction anyCorrection(const Board &board, Choices &choices)
{
    // Mostly where something stands, since that is where a correction can upset the rules.
    std::vector<LocationId> places{LocationId(choices.below(countOf(board.map().locations)))};
    std::ranges::transform(board.forces, std::back_inserter(places), &Force::location);
    std::ranges::transform(board.hosts, std::back_inserter(places), &Host::location);
    std::ranges::transform(board.stacks, std::back_inserter(places), &Stack::location);
    std::ranges::transform(board.scenario->centres, std::back_inserter(places), &CentreSite::location);
    constexpr std::array numbers{0, 1, 2, 3, 5, -3, 100, 900, 20'000, 500'000, 1'000'000};
    return {static_cast<CorrectionKind>(choices.below(countOf(allOf<CorrectionKind>()))),
            ForceId(choices.below(board.forcesRaised)),
            HostId(choices.below(countOf(board.hosts))),
            places[choices.below(countOf(places))],
            places[choices.below(countOf(places))],
            choices.below(choices.below(2) == 0 ? 3 : 30),
            numbers[choices.below(countOf(numbers))],
            numbers[choices.below(countOf(numbers))]};
}

void giveAnswers(Game &game, Policy policy, Choices &choices)
{
    const Player player = playerFor(policy, choices.below(256));
    for (int answers = 1 + choices.below(4); answers > 0 && game.prompt(); --answers) {
        Answer answer = player(game.view(), *game.prompt());
        if (answer.kind == PromptKind::Dice)
            for (int die = 0; die < game.prompt()->dice.count; ++die)
                answer.numbers.push_back(1 + choices.below(game.prompt()->dice.sides));
        game.answer(answer);
    }
}

bool exercisePlay(std::string_view input)
{
    constexpr std::size_t mostChoices = 300;
    Choices choices(input.substr(0, mostChoices));
    const auto &scenario = scenariosToPlay()[choices.below(countOf(scenariosToPlay()))];
    const int seed = choices.below(256);
    Game game(scenario, standardRules(), seed, choices.preferences());
    while (choices.remain()) {
        const int deed = choices.below(64);
        if (deed == 0) {
            game = reopened(game);
        } else if (deed == 1) {
            game.setPreferences(choices.preferences());
        } else if (deed == 2) {
            game.addNote("A note");
        } else if (deed == 3 && game.prompt()) {
            game.changeRules(standardRules());
        } else if (deed < 9) {
            game.undo();
        } else if (deed < 12) {
            game.redo();
        } else if (deed < 32 && game.mayCorrect()) {
            const Correction correction = anyCorrection(game.record().state.board, choices);
            if (!objectionTo(game.record().state.board, correction))
                game.correct(correction);
        } else {
            giveAnswers(game, deed < 56 ? Policy::Random : Policy::Charge, choices);
        }
    }
    reviewOf(game);
    reopened(game);
    return true;
}

} // namespace

bool exercise(std::string_view target, std::string_view input)
{
    const std::map<std::string_view, bool (*)(std::string_view)> targets{
        {"save", exerciseSave},       {"scenario", exerciseScenario}, {"tables", exerciseTables},
        {"roster", exerciseRoster},   {"workbook", exerciseWorkbook}, {"tiled", exerciseTiled},
        {"profile", exerciseProfile}, {"period", exercisePeriod},     {"events", exerciseEvents},
        {"play", exercisePlay},       {"dispatch", exerciseDispatch}, {"orders", exerciseOrders}};
    return targets.at(target)(input);
}

std::vector<std::string> sampleSaves()
{
    std::vector<std::string> saves;
    std::set<std::pair<PromptKind, bool>> seen;
    for (int seed = 0; seed < 18; ++seed) {
        Game game(scenariosToPlay()[seed % 3], standardRules(), seed, {TypedDice::None, true, seed % 2 == 0});
        const Player player = playerFor(Policy::Random, seed);
        for (int answers = 0; answers < 40 && game.prompt(); ++answers) {
            const bool isNew = seen.emplace(game.prompt()->kind, game.view().encounter.has_value()).second;
            const GameRecord before = game.record();
            game.answer(player(game.view(), *game.prompt()));
            if (isNew)
                saves.insert(
                    saves.end(),
                    {saveText(before), saveText(before) + *SavedGame(game.record()).changesSince(SavedGame(before))});
        }
    }
    return saves;
}

} // namespace scoutmaster
