// From what was typed to a command and its arguments, with help and errors in the user's language.
#pragma once

#include "cli/command.hpp"

namespace colisa {

struct Invocation {
    const Command* command = nullptr; ///< Null if none was named.
    Arguments arguments;
};

/// None if it printed the help or the version. Throws Error for bad usage.
std::optional<Invocation> parse(const std::vector<Command>& commands, int argc, char** argv);

} // namespace colisa
