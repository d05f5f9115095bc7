// Whole games, made up to fit what one general knows.
#pragma once

#include "core/campaign/agenda/state.h"

namespace scoutmaster {

/// It is given a board of a view, so it has nothing else to go by. The chapter of the story is left out, since its
/// events befall every plan alike.
class Guesses
{
public:
    explicit Guesses(const Board &known);

    /// Each lost host is put behind one of its stacks by their shares, and each real army is given a strength by its
    /// reports. It stands at his orders if it is his turn, and otherwise before the next month.
    State draw(Generator generator) const;

private:
    void raiseHisArmies(Board &mine, Generator &generator) const;

    Board m_known;
    Box<Board> m_his;                      ///< Of another general, before he has any army.
    std::vector<StrengthBand> m_strengths; ///< By host.
};

} // namespace scoutmaster
