// A question as data, put to one side. The window, the staff, the dice enemy and the tests all answer the same prompts.
#pragma once

#include "core/base/dice/roll.h"
#include "core/base/message.h"

#include <map>

namespace scoutmaster {

enum class ItemKind;

enum class PromptKind {
#define QUESTION(id, word) id,
#include "core/contents.h"
};
constexpr auto wordsOf(PromptKind)
{
#define QUESTION(id, word) , word
    return words("prompt"
#include "core/contents.h"
    );
}

/// What an option does. options.h has the makers of those that name more than a force and a place.
enum class Verb {
#define VERB(id, word) id,
#define ORDER(id, word, ...) id,
#include "core/contents.h"
};
constexpr auto wordsOf(Verb)
{
#define VERB(id, word) , word
#define ORDER(id, word, ...) , word
    return words("verb"
#include "core/contents.h"
    );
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
    std::vector<int> numbers{};      ///< One for each blank. For dice, the faces, or none to let the program roll.
    std::string dice{};              ///< For dice, their name, so that an answer is never matched by position alone.
    std::vector<LocationId> route{}; ///< For a host's orders: its way, of which it goes what the month allows.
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
    Side side = Side::Own; ///< Who must answer.
    Message question{};
    std::vector<Option> options{};
    int fewest = 1;
    int most = 1;
    std::optional<Verb> needs{}; ///< If anything is picked, one pick must have this verb.
    std::vector<Blank> blanks{};

    // What the question is about.
    ForceId force{};
    HostId host{};
    CentreId centre{};
    BaseId base{};
    ItemKind item{};
    int event = 0;              ///< Its position in the deck.
    std::vector<int> margins{}; ///< By which each option's try succeeded.
    std::string diceName{};
    Dice dice{};
    std::map<std::pair<Verb, int>, std::vector<int>> itemIds{};
};

} // namespace scoutmaster
