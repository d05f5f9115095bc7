// All that the program asks of the operating system without Qt or the standard library.
#pragma once

namespace scoutmaster {

bool standardErrorIsATerminal();

} // namespace scoutmaster
