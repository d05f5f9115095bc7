#include "core/view/view.h"

namespace scoutmaster {

View viewOf(const State &state)
{
    return {state.board, state.engagement};
}

} // namespace scoutmaster
