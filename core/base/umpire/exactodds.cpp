#include "core/base/umpire/exactodds.h"

#include <stdexcept>

namespace scoutmaster {
namespace {

/// Counts through the dice like an odometer. Later dice may depend on earlier ones.
class OdometerUmpire : public Umpire
{
public:
    explicit OdometerUmpire(Reads reads) : Umpire(false), m_reads(reads) {}

    Answer ask(const Prompt &) override { throw std::logic_error("a decision has no odds"); }

    double chance() const
    {
        double product = 1;
        for (const Wheel &wheel : m_wheels)
            product *= wheel.chances[wheel.face];
        return product;
    }

    bool advance()
    {
        m_used = 0;
        while (!m_wheels.empty() && m_wheels.back().face + 1 == countOf(m_wheels.back().chances))
            m_wheels.pop_back();
        if (!m_wheels.empty())
            ++m_wheels.back().face;
        return !m_wheels.empty();
    }

protected:
    void throwDice(Roll &roll) override
    {
        const Dice together{m_reads == Reads::Totals ? roll.dice.count : 1, roll.dice.sides};
        for (int die = 0; die < roll.dice.count;) {
            if (m_used == m_wheels.size())
                m_wheels.push_back({0, chancesOf(together)});
            int pips = m_wheels[m_used++].face;
            for (int each = 0; each < together.count; ++each, ++die) {
                roll.thrown[die] = std::min(1 + pips, together.sides);
                pips -= roll.thrown[die] - 1;
            }
        }
    }

private:
    /// For one die, or the total of several.
    struct Wheel {
        int face;
        std::span<const double> chances;
    };

    std::span<const double> chancesOf(Dice dice)
    {
        std::vector<double> &chances = m_chances[{dice.count, dice.sides}];
        if (chances.empty())
            chances = chancesOfPips(dice);
        return chances;
    }

    Reads m_reads;
    std::map<std::pair<int, int>, std::vector<double>> m_chances;
    std::vector<Wheel> m_wheels;
    std::size_t m_used = 0;
};

} // namespace

Odds exactOdds(const std::function<int(Umpire &)> &procedure, Reads reads)
{
    Odds odds;
    OdometerUmpire umpire(reads);
    do {
        const int result = procedure(umpire);
        odds[result] += umpire.chance();
    } while (umpire.advance());
    return odds;
}

} // namespace scoutmaster
