#include "core/procedures/settling.h"

#include "core/base/inputerror.h"
#include "core/base/umpire/givendice.h"

#include <algorithm>

namespace scoutmaster {
namespace {

class ThrowsUmpire : public GivenDiceUmpire
{
public:
    ThrowsUmpire(Throws throws, std::uint64_t seed, WhenDiceRunOut then)
        : GivenDiceUmpire({}, seed),
          m_throws(std::move(throws)),
          m_then(then)
    {
    }

protected:
    void throwDice(Roll &roll) override
    {
        if (m_next >= m_throws.size() && m_then == WhenDiceRunOut::Ask)
            throw WantedRoll{std::string(roll.name), roll.dice};
        const std::vector<int> faces = m_next < m_throws.size() ? m_throws[m_next++] : std::vector<int>();
        if (faces.empty())
            return GivenDiceUmpire::throwDice(roll);
        if (countOf(faces) != roll.dice.count || std::ranges::min(faces) < 1
            || std::ranges::max(faces) > roll.dice.sides)
            throw InputError(Phrase("This roll is {count}D{sides}. Type each die's face, from 1 to {sides}."),
                             {{"count", roll.dice.count}, {"sides", roll.dice.sides}});
        std::ranges::copy(faces, roll.thrown.begin());
        roll.typed = true;
    }

private:
    Throws m_throws;
    WhenDiceRunOut m_then;
    std::size_t m_next = 0;
};

} // namespace

Settlement settle(const Procedure &procedure, const Rules &rules, const Inputs &inputs, const Throws &throws,
                  std::uint64_t seed, WhenDiceRunOut then)
{
    ThrowsUmpire umpire(throws, seed, then);
    Settlement settlement;
    try {
        settlement.result = procedure.resolve(rules, umpire, inputs);
    } catch (const WantedRoll &wanted) {
        settlement.wanted = wanted;
    }
    for (const Entry &entry : umpire.entries())
        settlement.entries.push_back(std::make_shared<const Entry>(entry));
    settlement.rollsNotYetTold = umpire.rollsNotYetTold();
    return settlement;
}

} // namespace scoutmaster
