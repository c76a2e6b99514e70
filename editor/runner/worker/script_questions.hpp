#pragma once

#include <string_view>

namespace colisa {

/// The name of the script's function that serves an extension for rays, casts, distances or
/// contacts, and that extension's table. Its calls take a ScriptInstance as `self`.
struct ScriptQuestion {
    const char* function = nullptr;
    const void* table = nullptr;
};

/// Both are null for any other extension.
ScriptQuestion scriptQuestionFor(std::string_view extension);

} // namespace colisa
