// The one gate for dice, decisions and explanations.
#pragma once

#include "core/base/tables/table.h"
#include "core/base/umpire/entry.h"
#include "core/base/umpire/options.h"

namespace scoutmaster {

struct Mission;

/// Who runs a side that the program commands in a set-piece battle.
enum class Generalship { Plain, Cunning };

constexpr auto wordsOf(Generalship)
{
    return words("wit", "plain", "cunning");
}

/// A rule may be abandoned inside roll() or ask() and run again, so it must change nothing but the state it was given,
/// and must not swallow exceptions. Never put two rolls in one expression: compilers order them differently.
class Umpire
{
public:
    explicit Umpire(bool records) : m_records(records) {}
    virtual ~Umpire() = default;

    /// The caller owes the journal an explanation: one of the look-ups below, or explain().
    Roll roll(std::string_view name, Roller roller, Dice dice = {}, const Modifiers &modifiers = {},
              std::string_view about = {});
    virtual Answer ask(const Prompt &prompt) = 0;
    /// The pick of a prompt that takes exactly one.
    Option choose(const Prompt &prompt) { return ask(prompt).picks.front(); }

    /// The band for this roll. With a column, only that cell is recorded.
    const TableRow &lookUp(const Roll &roll, const Table &table, std::string_view column = {});
    bool atOrUnder(const Roll &roll, int target, const Table *table = nullptr, std::string_view row = {});
    bool atOrOver(const Roll &roll, int target, const Table *table = nullptr, std::string_view row = {});
    /// One of `count` equal choices, from 0. A choice of one needs no die.
    int pick(std::string_view name, Roller roller, int count);
    /// One of these cards or tokens, which a player with a real pack or tub may name.
    int draw(Verb what, const std::vector<int> &left);
    /// A die for each side, ties rolled again: the higher.
    Side rollOff(std::string_view ownName, std::string_view enemyName);

    void explain(const Roll &roll, std::string_view outcome, Arguments arguments = {}, const Table *table = nullptr,
                 std::string_view row = {});
    void explain(const Roll &roll, Message outcome, const Table *table = nullptr, std::string_view row = {});
    /// Writes a journal entry, which takes with it the rolls explained since the last.
    template <template <template <class> class> class Values>
    void say(const Said<Values> &saying, Values<Given> values = {})
    {
        if (m_records)
            write(Message(saying, values), std::nullopt);
    }
    /// Likewise, but only this side sees it.
    template <template <template <class> class> class Values>
    void tell(Side side, const Said<Values> &saying, Values<Given> values = {})
    {
        if (m_records)
            write(Message(saying, values), side);
    }

    /// The dice that `secret` rolls are sealed, and only this side sees its entries, which must take them all.
    auto sealedFor(Side side, const auto &secret)
    {
        // Whether or not it rolls, which would itself tell.
        noteDiscovery();
        std::vector<RecordedRoll> open = std::exchange(m_rolls, {});
        const std::optional<Side> outer = std::exchange(m_sealedFor, side);
        auto result = secret();
        m_sealedFor = outer;
        m_rolls = std::move(open);
        return result;
    }
    /// Something hidden has come out without a die. To undo that is to take back a roll.
    virtual void noteDiscovery() {}

    /// If not, that side's prompt for orders lists none, which spares a look at every force.
    virtual bool wantsOrdersListed(Side /*side*/) const { return true; }
    /// What the next prompt will be answered with if it accepts that, or nullptr.
    virtual const Answer *answerInHand() const { return nullptr; }

    virtual Generalship generalshipOf(Side /*side*/) const { return Generalship::Plain; }
    /// At the start of a side's turn, with last month's scheme on the board. Only a cunning general adds to `scheme`.
    virtual void devise(std::vector<Mission> & /*scheme*/) {}
    /// Whether a month cannot begin until orders have come.
    virtual bool awaitsPost() const { return false; }
    // What the player has asked of his own table.
    virtual bool skirmishesOnTable() const { return false; }
    virtual bool rollsPursuit() const { return false; }
    /// How many a cunning commander may think on. His choice does not depend on it.
    virtual int threads() const { return 1; }
    bool records() const { return m_records; }
    const std::vector<Entry> &entries() const { return m_entries; }
    const std::vector<RecordedRoll> &rollsNotYetTold() const { return m_rolls; }

protected:
    /// Fills in Roll::thrown.
    virtual void throwDice(Roll &roll) = 0;
    virtual void enter(Entry entry) { m_entries.push_back(std::move(entry)); }

private:
    void write(Message message, std::optional<Side> seenBy);

    bool m_records;
    std::optional<Side> m_sealedFor;
    std::vector<Entry> m_entries;
    std::vector<RecordedRoll> m_rolls;
};

} // namespace scoutmaster
