#pragma once

#include "core/base/inputerror.h"
#include "core/base/umpire/givendice.h"
#include "core/opponent/policy.h"
#include "core/session/game.h"

#include <gmock/gmock.h>

namespace scoutmaster {

std::string dataFile(const std::string &name);
/// Fails the test unless `old` is there.
std::string replaced(std::string text, std::string_view old, std::string_view replacement);
std::shared_ptr<const Scenario> testScenario(const std::string &name);
/// A large map of every terrain with roads and rivers, and this many stacks.
std::shared_ptr<const Scenario> largeScenario(int side, int stacks);
/// It cannot end early, with a target out of reach, a capital that holds and a reserve on an island.
std::shared_ptr<const Scenario> endlessZell(int months);

Game zell(std::uint64_t seed);
/// As the first release had it, which no tuning changes.
Game firstZell(std::uint64_t seed);
Game reloaded(const Game &game);
/// Answers until `stop` says so or the game ends.
void playUntil(Game &game, const Player &player, const std::function<bool()> &stop = [] { return false; });

/// What an InputError says, with its line, or nothing if there is none.
std::string refusalOf(const std::function<void()> &reading);

/// A game in which the test types the dice that it cares about, and the program rolls the rest.
class DicedGame
{
public:
    explicit DicedGame(const std::shared_ptr<const Scenario> &scenario, GivenDice dice = {});

    /// Adds to the dice that are waiting.
    void give(const GivenDice &dice);
    void answer(std::vector<Option> picks, std::vector<int> numbers = {});
    void goOn() { answer(prompt().plainAnswer().picks); }
    void manoeuvre(Manoeuvre choice) { answer({option::manoeuvre(choice)}); }
    /// Plain answers until this prompt is open.
    void goOnTo(PromptKind kind);

    const Prompt &prompt() const { return game.prompt().value(); }
    const Board &board() const { return game.view().board; }
    LocationId place(std::string_view name) const;
    const Centre &centre(std::string_view name) const { return board().centre(board().centreAt(place(name))); }
    /// The latest with this id, or nullptr.
    const Message *said(std::string_view id) const;
    const GivenDice &unused() const { return m_dice; }

    Game game;

private:
    void typeDice();

    GivenDice m_dice;
};

/// Keilig, just after both armies have closed and the meeting die has made it an encounter.
DicedGame closedToAnEncounter();

/// Frozen saves that were made in the middle of one step of a battle, whose course regiments' rules have changed: an
/// order to a single base, or a charge that is now fired on. They open at the start of what no longer fits.
inline bool isAskedAgain(std::string_view frozenSave)
{
    constexpr std::array<std::string_view, 5> saves{"actions-after-advance", "battle_orders-after-stand",
                                                    "draw_token-evade", "draw_token-after-evade",
                                                    "draw_token-after-stand"};
    return std::ranges::count(saves, frozenSave) > 0;
}

inline constexpr std::array campaignsOfHistory{"yorkshire-1643", "montrose-1644", "saxony-1631"};

} // namespace scoutmaster
