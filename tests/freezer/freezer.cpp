// Writes the saves that a release freezes: the smallest found at every task, question and kind of open answer.
// docs/files.md says how it is used.

#include "core/opponent/policy.h"
#include "core/session/game.h"
#include "core/storage/rulesfile.h"
#include "core/storage/savefile.h"
#include "core/storage/savewriter.h"
#include "core/storage/scenariofile.h"
#include "tests/freezer/frozenpost.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <utility>

using namespace scoutmaster;

namespace {

struct Candidate {
    int size = 0;
    std::shared_ptr<const GameRecord> record;
    std::set<std::string> covers;
};

template <Named Enum>
std::string word(Enum value)
{
    return std::string(nameOf(value));
}

std::set<std::string> coveredBy(const Game &game)
{
    const GameRecord &record = game.record();
    if (!game.prompt())
        return {"ended-" + word(record.state.board.ending->cause)};
    const std::string task = word(record.state.agenda.front().kind);
    std::set<std::string> covers{task + '-' + word(game.prompt()->kind)};
    if (game.hasBothSides())
        covers.insert({"generals-" + word(game.prompt()->kind),
                       "seats-" + word(record.preferences.seats.own) + '-' + word(record.preferences.seats.enemy)});
    if (!record.state.board.scheme.empty() || (record.state.board.rival && !record.state.board.rival->scheme.empty()))
        covers.insert("scheme");
    if (record.state.board.scenario->sequel)
        covers.insert("second-year");
    for (const Task &waiting : record.state.agenda)
        covers.insert("waiting-" + word(waiting.kind));
    for (const Answer &answer : record.answers)
        for (const Option &pick : answer.picks)
            covers.insert(task + "-after-" + word(pick.verb));
    return covers;
}

std::optional<Correction> anyCorrection(const Game &game, Generator &dice)
{
    const Board &board = game.view().board;
    if (!game.mayCorrect() || board.hosts.empty() || dice.roll(12) > 1)
        return std::nullopt;
    const Correction correction{
        .kind = CorrectionKind::MoveHost, .host = board.hosts.back().id, .place = board.forces.front().location};
    return objectionTo(board, correction) ? std::nullopt : std::optional(correction);
}

/// Half of the campaigns are between two generals.
Seats seatsFor(const Scenario &scenario, int seed)
{
    constexpr int kinds = 4;
    const std::array<Seats, kinds> generals{
        {{Seat::Here, Seat::Here}, {Seat::Plain, Seat::Here}, {Seat::Here, Seat::Plain}, {Seat::Here, Seat::Cunning}}};
    Seats seats = scenario.isCampaign() && seed / kinds % 2 == 1 ? generals[seed / (2 * kinds) % kinds] : Seats();
    seats.cunning = Cunning::Captain;
    return seats;
}

void explore(const std::shared_ptr<const Scenario> &scenario, int seed, std::map<std::string, Candidate> &best)
{
    Game game(scenario, layOver(standardRules(), scenario->texts.tables), seed,
              {seed % 3 == 0 ? TypedDice::None : TypedDice::All, true, true, Generalship::Plain, seed % 5 == 1,
               seed % 2 == 1, seatsFor(*scenario, seed)});
    game.setDiary({{{0, "headline", "In his own words"}},
                   {std::make_shared<const Photograph>(Photograph{0, -1, "A caption", {}})}});
    Generator dice = Generator::seeded(seed, 2);
    const Player staff = playerFor(Policy::Staff, seed);
    const Player random = playerFor(Policy::Random, seed);
    for (int answers = 0; answers < 2500; ++answers) {
        const std::set<std::string> covers = coveredBy(game);
        Candidate here{countOf(game.record().journal), nullptr, covers};
        for (const std::string &key : covers) {
            if (best.contains(key) && best[key].size <= here.size)
                continue;
            if (!here.record)
                here.record = std::make_shared<const GameRecord>(game.record());
            best[key] = here;
        }
        if (game.mayGoIntoNewYear() && !game.view().board.scenario->sequel)
            game.goIntoNewYear();
        if (!game.prompt())
            return;
        const Prompt prompt = *game.prompt();
        std::vector<int> faces(prompt.kind == PromptKind::Dice ? prompt.dice.count : 0);
        std::ranges::generate(faces, [&] { return dice.roll(prompt.dice.sides); });
        const bool inBattle = game.view().battle || game.view().meeting;
        if (const auto correction = anyCorrection(game, dice))
            game.correct(*correction);
        else if (!faces.empty())
            game.answer(prompt.answer({}, faces));
        else if (Answer wild = random(game.view(), prompt);
                 (inBattle ? seed % 4 > 0 : dice.roll(4) <= seed % 4)
                 && (!game.view().battle || wild.picks.empty() || dice.roll(40) == 1
                     || (wild.picks.front().verb != Verb::HandOver && wild.picks.front().verb != Verb::Withdraw)))
            game.answer(wild);
        else
            game.answer(game.view().battle && seed % 4 > 0 && prompt.offers({Verb::OfficersMove})
                            ? prompt.answer({{Verb::OfficersMove}})
                            : staff(game.view(), prompt));
    }
}

/// As the window leaves it if it is killed: a line for each answer, and the last of them unfinished.
std::string saveWithLines()
{
    const auto scenario = bundledScenario("zell");
    Game game(scenario, layOver(standardRules(), scenario->texts.tables), 1);
    const Player staff = playerFor(Policy::Staff, 1);
    std::string text = saveText(game.record());
    std::string line;
    while (game.prompt() && game.view().board.monthsPlayed < 3) {
        const SavedGame before(game.record());
        game.answer(staff(game.view(), *game.prompt()));
        text += std::exchange(line, SavedGame(game.record()).changesSince(before).value());
    }
    return text + line.substr(0, line.size() / 2);
}

} // namespace

int main(int argc, char **argv)
{
    if (argc < 4) {
        std::cerr << "Usage: scoutmaster_freezer FOLDER GAMES SCENARIO.toml...\n";
        return 2;
    }
    std::map<std::string, Candidate> best;
    for (const char *path : std::span(argv + 3, argv + argc)) {
        std::ifstream file(path);
        const auto scenario = readScenario(std::string(std::istreambuf_iterator<char>(file), {}));
        // A battle is soon over, and some of its questions are rare.
        const int games = std::stoi(argv[2]) * (scenario->isCampaign() ? 1 : 4);
        for (int seed = 0; seed < games; ++seed)
            explore(scenario, seed, best);
    }
    std::ofstream(std::filesystem::path(argv[1]) / "lines.scoutmaster") << saveWithLines();
    std::set<std::string> covered;
    for (const PromptKind question : freezePost(argv[1]))
        covered.insert("keeper-" + word(question));
    for (const auto &[key, candidate] : best) {
        if (covered.contains(key))
            continue;
        covered.insert(candidate.covers.begin(), candidate.covers.end());
        std::ofstream(std::filesystem::path(argv[1]) / (key + ".scoutmaster")) << saveText(*candidate.record);
    }
    for (const TaskKind task : allOf<TaskKind>())
        if (!covered.contains("waiting-" + word(task)))
            std::cout << "No save has the task " << word(task) << '\n';
    for (const PromptKind question : allOf<PromptKind>())
        if (std::ranges::none_of(covered, [&](const std::string &key) {
                return key.ends_with('-' + word(question)) && !key.starts_with("waiting-");
            }))
            std::cout << "No save has the question " << word(question) << '\n';
}
