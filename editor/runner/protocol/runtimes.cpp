#include "runner/protocol/runtimes.hpp"

#include "platform/platform.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>

namespace colisa {

std::span<const Runtime> allRuntimes() {
    // Many a helper is called `distance`, so that name counts only beside one of the declarations.
    static const std::string functions = "(collide|pairs|rays?|casts?|contact)";
    static const std::string declarations = R"((?=[\s\S]*\b(KINDS|EXACT_ON|PAIRINGS|QUESTIONS)\b))";
    static const std::vector<Runtime> runtimes{
        {.key = "python",
         .name = "Python",
         .suffixes = {".py"},
         .usualCommand = "python3",
         .variable = "COLISA_PYTHON",
         .flags = {"-B", "-u"}, // to leave no __pycache__, and to lose no output in a crash
         .server = "python/serve.py",
         .pluginPattern = R"((\bdef\s+|\bimport\b.*\b))" + functions + R"(\b|^)" + functions +
                          R"(\s*=|import\s*[*(]|\A(?=[\s\S]*\bdef\s+distance\b))" + declarations,
         .notation = {"True", "False", "(%1, %2)", R"("%1": %2)", {{"CONVENTIONS = {%1}", ""}}}},
        {.key = "javascript",
         .name = "JavaScript",
         .suffixes = {".js", ".mjs", ".cjs"},
         .usualCommand = "node",
         .variable = "COLISA_NODE",
         .flags = {},
         .server = "javascript/serve.mjs",
         .pluginPattern = R"(\A(?=[\s\S]*\bexports?\b)((?=[\s\S]*\b)" + functions +
                          R"(\b)|(?=[\s\S]*\bdistance\b))" + declarations +
                          R"()|\bexport\s*\*|\bexports\s*=\s*require\b)",
         .notation = {"true",
                      "false",
                      "[%1, %2]",
                      "%1: %2",
                      {{"export const CONVENTIONS = { %1 };", R"(^\s*export\s)"},
                       {"module.exports.CONVENTIONS = { %1 };", ""}}}}};
    return runtimes;
}

std::string Runtime::command() const {
    const char* chosen = std::getenv(variable.c_str());
    return chosen && *chosen != '\0' ? chosen : usualCommand;
}

std::optional<Message> Runtime::problem() const {
    if (!platform::findProgram(command()).empty()) {
        return std::nullopt;
    }
    if (command() != usualCommand) {
        return Message::tr("%1 plugins need %2, but %3 names %4, which was not found")
            .arg(name, usualCommand, variable, command());
    }
    return Message::tr("%1 plugins need %2, which was not found. Install it, or set %3 to its path")
        .arg(name, command(), variable);
}

const Runtime* runtimeFor(std::string_view path) {
    std::string suffix(path.substr(std::min(path.rfind('.'), path.size())));
    std::ranges::transform(suffix, suffix.begin(),
                           [](unsigned char letter) { return std::tolower(letter); });
    for (const Runtime& runtime : allRuntimes()) {
        if (std::ranges::count(runtime.suffixes, suffix) > 0) {
            return &runtime;
        }
    }
    return nullptr;
}

std::string namesOf(const std::vector<const Runtime*>& runtimes) {
    return listOf(mapped(runtimes, &Runtime::name));
}

} // namespace colisa
