// The languages whose plugins run in a process of their own. Such a plugin is called a script.
// docs/sdk.md says how to add a language.
#pragma once

#include "support/message.hpp"

#include <span>

namespace colisa {

/// How a language declares conventions, for the line that `check` suggests.
struct Notation {
    std::string yes, no;
    std::string pair;  ///< With %1 and %2 for two numbers.
    std::string entry; ///< With %1 for a key, and %2 for its value.

    /// The forms that the line can take, with %1 for the entries. Each has a regular expression,
    /// and the first whose expression matches the plugin's text is used.
    std::vector<std::pair<std::string, std::string>> lines;
};

struct Runtime {
    std::string key; ///< For `--lang`, templates and JSON.
    std::string name;
    std::vector<std::string> suffixes; ///< With their dots.

    /// The user's own interpreter, so that their packages work; and the environment variable that
    /// chooses another.
    std::string usualCommand;
    std::string variable;
    std::vector<std::string> flags;

    /// The script that speaks the protocol for a plugin, as a path from colisa's own folder.
    std::string server;

    /// A regular expression that every plugin's text matches. Loading a script runs it, which must
    /// not happen to one that merely lies in a plugin folder.
    std::string pluginPattern;

    Notation notation;

    std::string command() const;

    /// Why its plugins cannot run, if they cannot.
    std::optional<Message> problem() const;
};

std::span<const Runtime> allRuntimes();

/// Null for a file that is no script.
const Runtime* runtimeFor(std::string_view path);

/// Their names, separated by commas.
std::string namesOf(const std::vector<const Runtime*>& runtimes);

} // namespace colisa
