// A question as data. The window, the staff and the tests all answer the same prompts.
#pragma once

#include "core/base/dice/roll.h"
#include "core/base/message.h"

#include <map>

namespace scoutmaster {

enum class PromptKind {
    Dice,
    PlaceMarker,
    CentreSearch,
    Orders,
    Detach,
    Split,
    Screen,
    ScoutLoss,
    ScoutsAttacked,
    FallBack,
    Skirmish,
    Manoeuvre,
    NameItems,
    ChooseTries,
    PlaceItem,
    TableResult,
    NextMonth,
    HowToFight,
    Deploy,
    BattleOrders,
    Evade,
    BattleOver,
    Draw,
    StrictRules,
    CallUp,
    TableUmpire,
    FallOn,
    Garrison,
    Siege,
    Governor,
    HowToStorm,
    StormResult,
    Relief,
    Living,
    SkirmishResult,
    Event,
};

constexpr auto wordsOf(PromptKind)
{
    return words("prompt", "dice", "place_marker", "centre_search", "orders", "detach", "split", "screen", "scout_loss",
                 "scouts_attacked", "fall_back", "skirmish", "manoeuvre", "name_items", "choose_tries", "place_item",
                 "table_result", "next_month", "how_to_fight", "deploy", "battle_orders", "evade", "battle_over",
                 "draw", "strict_rules", "call_up", "table_umpire", "fall_on", "garrison", "siege", "governor",
                 "how_to_storm", "storm_result", "relief", "living", "skirmish_result", "event");
}

/// What an option does. The comment names the fields of Option that it uses, unless options.h has its maker.
enum class Verb {
    Done,
    LetDiceChoose,
    Place,       ///< place, or square
    March,       ///< force, place
    Search,      ///< force, and place (the stack) except in orders
    Detach,      ///< force
    Rejoin,      ///< force
    Split,       ///< force
    Besiege,     ///< force
    Assault,     ///< force
    Shelter,     ///< force
    Sally,       ///< force
    WinOnTable,  ///< force, place
    LoseOnTable, ///< force, place
    Evade,
    Stand,
    Squadron,
    Musketeers,
    Regiment,
    Manoeuvre,
    Item,
    Sector,
    Outcome,
    OnScreen,
    OnTable,
    HandOver,     ///< the whole battle, or the rest of it, to the officers
    OfficersMove, ///< this bound only
    Delegate,
    Withdraw,
    Deploy,
    Advance,
    Rally,
    JoinCommander,
    Fire,
    Reload,
    GiveOrder,
    Card,
    Token,
    Road,
    StrictLine,
    StrictGeneral,
    OnTableUmpired,
    NextToken,
    NextMove,
    FirstShot,
    AllExplored,
    Explore,
    EnemyAction,
    OwnAction,
    ForcedMarch, ///< force
    FallOn,
    BreakOff, ///< force
    Garrison, ///< force
    LeaveMen,
    WaitAMonth, ///< Only the council weighs it.
    Reform,
    PressOn,
    JoinCorps,
    SiegeWork,
    Defend,
    RollIt,
    Carried,
    Repulsed,
    KeepTheLines,
    RaiseTheSiege,
    WinterQuarters, ///< force
    ChooseLiving,   ///< force
    Live,
    Edge,
    EventChoice,
};

constexpr auto wordsOf(Verb)
{
    return words("verb", "done", "let_dice_choose", "place", "march", "search", "detach", "rejoin", "split", "besiege",
                 "assault", "shelter", "sally", "win_on_table", "lose_on_table", "evade", "stand", "squadron",
                 "musketeers", "regiment", "manoeuvre", "item", "sector", "outcome", "on_screen", "on_table",
                 "hand_over", "officers_move", "delegate", "withdraw", "deploy", "advance", "rally", "join_commander",
                 "fire", "reload", "give_order", "card", "token", "road", "strict_line", "strict_general",
                 "on_table_umpired", "next_token", "next_move", "first_shot", "all_explored", "explore", "enemy_action",
                 "own_action", "forced_march", "fall_on", "break_off", "garrison", "leave_men", "wait_a_month",
                 "reform", "press_on", "join_corps", "siege_work", "defend", "roll_it", "carried", "repulsed",
                 "keep_the_lines", "raise_the_siege", "winter_quarters", "choose_living", "live", "edge",
                 "event_choice");
}

struct Option {
    Verb verb = Verb::Done;
    ForceId force{};
    LocationId place{};
    int item = 0;
    Square square{};
    Facing facing = Facing::North;
    int detail = 0;

    auto operator<=>(const Option &) const = default;
};

/// A number that the answer must give.
struct Blank {
    Message label;
    int least = 0;
    int most = 0;
    int cappedBy = -1; ///< An earlier blank that this one may not exceed.
};

struct Answer {
    PromptKind kind = PromptKind::Dice;
    std::vector<Option> picks{};
    std::vector<int> numbers{}; ///< One for each blank. For dice, the faces, or none to let the program roll.
    std::string dice{};         ///< For dice, their name, so that an answer is never matched by position alone.
    std::vector<std::vector<int>> ids{}; ///< Filled in by the game: what each pick's position stood for, if it has one.
};

struct Prompt {
    /// Whether its plain answer leaves it to chance, so that it is put only to a player who has asked to do it himself.
    bool isOptional() const { return kind == PromptKind::PlaceMarker || kind == PromptKind::Draw; }
    /// Whether it asks who is to leave an army. Picking nobody calls the order off.
    bool dividesArmy() const { return kind == PromptKind::Detach || kind == PromptKind::Split; }
    /// Whether this is a legal answer.
    bool accepts(const Answer &answer) const;
    bool offers(const Option &option) const;
    /// Says by ids what this position in a list stands for, so that a saved answer outlives a change in the list's
    /// order.
    void nameItem(Verb verb, int position, std::vector<int> id) { itemIds[{verb, position}] = std::move(id); }
    Answer withIds(Answer answer) const;
    /// The answer, with the positions that its ids have today.
    Answer located(Answer answer) const;

    /// An answer with these picks. Blanks not given hold the legal number nearest 0.
    Answer answer(std::vector<Option> picks, std::vector<int> numbers = {}) const;
    /// The answer that Enter gives: the first options, as few as are allowed. Always legal.
    Answer plainAnswer() const;

    PromptKind kind = PromptKind::Dice;
    Message question{};
    std::vector<Option> options{};
    int fewest = 1;
    int most = 1;
    std::optional<Verb> needs{}; ///< If anything is picked, one pick must have this verb.
    std::vector<Blank> blanks{};

    // What the question is about.
    ForceId force{};
    HostId host{};
    int item = 0;
    std::string diceName{};
    Dice dice{};
    std::map<std::pair<Verb, int>, std::vector<int>> itemIds{};
};

} // namespace scoutmaster
