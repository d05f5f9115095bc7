#include "core/base/umpire/givendice.h"

#include "core/base/inputerror.h"

namespace scoutmaster {

GivenDiceUmpire::GivenDiceUmpire(GivenDice dice, std::uint64_t seed)
    : Umpire(true),
      m_dice(std::move(dice)),
      m_generator(Generator::seeded(seed))
{
}

void GivenDiceUmpire::throwDice(Roll &roll)
{
    const auto given = m_dice.find(roll.name);
    if (given == m_dice.end()) {
        m_generator.throwFor(roll);
        return;
    }
    std::deque<int> &faces = given->second;
    if (countOf(faces) < roll.dice.count)
        throw InputError(Phrase("The roll \"{name}\" is {count}D{sides} here, and too few faces were given."),
                         {{"name", roll.name}, {"count", roll.dice.count}, {"sides", roll.dice.sides}});
    for (int die = 0; die < roll.dice.count; ++die, faces.pop_front()) {
        if (faces.front() < 1 || faces.front() > roll.dice.sides)
            throw InputError(Phrase("The roll \"{name}\" uses a D{sides}, which cannot show {face}."),
                             {{"name", roll.name}, {"sides", roll.dice.sides}, {"face", faces.front()}});
        roll.thrown[die] = faces.front();
    }
    roll.typed = true;
    if (faces.empty())
        m_dice.erase(given);
}

} // namespace scoutmaster
