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
            product *= wheel.ofAPair ? (std::min(wheel.face, wheel.sides + 1 - wheel.face) * 4.0)
                                           / ((wheel.sides + 1) * (wheel.sides + 1))
                                     : 1.0 / wheel.sides;
        return product;
    }

    bool advance()
    {
        m_used = 0;
        while (!m_wheels.empty() && m_wheels.back().face == m_wheels.back().sides)
            m_wheels.pop_back();
        if (!m_wheels.empty())
            ++m_wheels.back().face;
        return !m_wheels.empty();
    }

protected:
    void throwDice(Roll &roll) override
    {
        const int sides = roll.dice.sides;
        for (int die = 0; die < roll.dice.count; ++die) {
            const bool pair = m_reads == Reads::Totals && die + 1 < roll.dice.count;
            if (m_used == m_wheels.size())
                m_wheels.push_back({1, pair ? 2 * sides - 1 : sides, pair});
            const int face = m_wheels[m_used++].face;
            roll.thrown[die] = std::min(face, sides);
            if (pair)
                roll.thrown[++die] = 1 + std::max(0, face - sides);
        }
    }

private:
    struct Wheel {
        int face;
        int sides;
        bool ofAPair; ///< Then its faces are the totals of two dice.
    };
    Reads m_reads;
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
