// What the fuzzer does with each input. The tests do the same with the inputs that once found a fault.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace scoutmaster {

/// The target is one of those that the script `fuzz` lists. An input may be refused, and then this is false.
/// One that is accepted must be written, read again and played on. Any exception is a fault.
bool exercise(std::string_view target, std::string_view input);

/// Saves at every kind of question that random play reaches in the small scenarios.
std::vector<std::string> sampleSaves();

} // namespace scoutmaster
