// What host and worker agree on about plugins written in Python.
#pragma once

#include "platform/platform.hpp"
#include "support/message.hpp"

#include <cstdlib>

namespace colisa {

inline bool isPythonFile(std::string_view path) {
    return path.ends_with(".py");
}

/// The user's own, so that their packages work.
inline std::string pythonCommand() {
    const char* chosen = std::getenv("COLISA_PYTHON");
    return chosen && *chosen != '\0' ? chosen : "python3";
}

/// Why Python plugins cannot run, if they cannot.
inline std::optional<Message> problemWithPython() {
    if (!platform::findProgram(pythonCommand()).empty()) {
        return std::nullopt;
    }
    return Message::tr("Python plugins need %1, which was not found. Install it, or set "
                       "COLISA_PYTHON to the path of a Python 3")
        .arg(pythonCommand());
}

} // namespace colisa
