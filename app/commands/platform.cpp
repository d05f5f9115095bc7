#include "app/commands/platform.h"

#include <unistd.h>

namespace scoutmaster {

bool standardErrorIsATerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

} // namespace scoutmaster
