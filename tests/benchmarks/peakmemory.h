#pragma once

namespace scoutmaster {

void forgetPeakMemory();
/// Of the whole process, since it was last forgotten.
double peakMegabytes();

} // namespace scoutmaster
