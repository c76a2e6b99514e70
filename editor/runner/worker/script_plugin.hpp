// A script as a library with one detector, whose calls go to the script's own process.
#pragma once

#include <colisa/plugin.h>

#include <cstdint>
#include <string>

namespace colisa {

/// Like any other library, it stays loaded. Throws Error if the file does not run, or is no plugin.
const colisa_library* loadScriptPlugin(const std::string& path);

/// An extension that only scripts offer. Each call gives what has built up since the last.
inline constexpr const char* scriptExtension = "colisa.script";
struct ScriptCalls {
    /// Time that went on talking to the process, and not on the plugin's own functions.
    double (*takeOverheadMs)(void* self);
    /// Pairs for which `collide` returned nothing, which counts as false.
    std::uint64_t (*takeReturnedNothing)(void* self);

    /// Its functions that have the name of a question, but were taken for its own helpers.
    std::string (*helpers)(const colisa_detector& detector);
};

} // namespace colisa
