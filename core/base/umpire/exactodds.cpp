#include "core/base/umpire/exactodds.h"

#include <stdexcept>

namespace scoutmaster {
namespace {

/// Counts through the dice like an odometer. Later dice may depend on earlier ones.
class OdometerUmpire : public Umpire
{
public:
    OdometerUmpire() : Umpire(false) {}

    Answer ask(const Prompt &) override { throw std::logic_error("a decision has no odds"); }

    double chance() const
    {
        double product = 1;
        for (const Wheel &wheel : m_wheels)
            product /= wheel.sides;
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
        for (int die = 0; die < roll.dice.count; ++die) {
            if (m_used == m_wheels.size())
                m_wheels.push_back({1, roll.dice.sides});
            roll.thrown[die] = m_wheels[m_used++].face;
        }
    }

private:
    struct Wheel {
        int face;
        int sides;
    };
    std::vector<Wheel> m_wheels;
    std::size_t m_used = 0;
};

} // namespace

Odds exactOdds(const std::function<int(Umpire &)> &procedure)
{
    Odds odds;
    OdometerUmpire umpire;
    do {
        const int result = procedure(umpire);
        odds[result] += umpire.chance();
    } while (umpire.advance());
    return odds;
}

} // namespace scoutmaster
