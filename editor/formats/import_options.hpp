#pragma once

#include "support/message.hpp"

#include <optional>

namespace colisa {

/// An option that a format takes. The command line offers those of every format.
struct ImportOption {
    std::string name;
    std::string value; ///< What the help calls its value. Empty for a flag.
    Message help;
    bool repeats = false;
    std::vector<std::string> choices{}; ///< If there are any, the value must be one of them.
};

/// Choices about an import that the file itself does not record, in the words of a command. Each
/// format reads its own, and passes over the rest.
class ImportOptions {
public:
    struct Setting {
        std::string name;
        std::optional<std::string> value{}; ///< A flag has none.
    };

    ImportOptions() = default;
    ImportOptions(std::initializer_list<Setting> settings) : m_settings(settings) {}

    void add(std::string name, std::optional<std::string> value = {}) {
        m_settings.push_back({std::move(name), std::move(value)});
    }
    bool has(std::string_view name) const;
    std::vector<std::string> all(std::string_view name) const;

    /// Returns the option's last value, or an empty string if it has none.
    std::string text(std::string_view name) const;

    ImportOptions without(std::initializer_list<std::string_view> names) const;

    /// Returns the command-line arguments that would give these options.
    std::vector<std::string> arguments() const;

    /// Lets a reader leave out the art, and where the shapes came from, for work that neither draws
    /// the scene nor saves it.
    bool shapesOnly = false;

    /// Makes the shapes of every tile layer static, whatever else the options say of it.
    /// `withStaticCells` does so afterwards, but only for a scene that records its cells, which a
    /// world or `shapesOnly` does not.
    bool tilesAreStatic = false;

private:
    std::vector<Setting> m_settings;
};

} // namespace colisa
