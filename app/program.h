#pragma once

namespace scoutmaster {

/// A program on Windows has a console or has none, so there the window and the command line are apart.
enum class Front { Window, CommandLine, Either };

/// The exit code.
int runProgram(int argc, char **argv, Front front);

} // namespace scoutmaster
