#include "app/files/platform.h"

#include <QFileDevice>
#include <unistd.h>

namespace scoutmaster {

bool standardErrorIsATerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

bool syncToDisk(QFileDevice &file)
{
    return file.flush() && fsync(file.handle()) == 0;
}

} // namespace scoutmaster
