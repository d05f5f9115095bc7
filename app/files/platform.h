// All that the program asks of the operating system without Qt or the standard library.
#pragma once

class QFileDevice;

namespace scoutmaster {

bool standardErrorIsATerminal();
/// Waits until what has been written would outlast a power cut.
bool syncToDisk(QFileDevice &file);

} // namespace scoutmaster
