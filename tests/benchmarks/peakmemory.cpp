#include "tests/benchmarks/peakmemory.h"

#include <fstream>
#include <malloc.h>
#include <string>

namespace scoutmaster {

void forgetPeakMemory()
{
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << 5;
}

double peakMegabytes()
{
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes * 1024 / 1e6;
}

} // namespace scoutmaster
