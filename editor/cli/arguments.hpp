#pragma once

#include "files/paths.hpp"
#include "support/message.hpp"

#include <map>

namespace colisa {

/// The path of the file that the user means by that argument.
inline QString pathFromTyped(const std::string& typed) {
    return asFilePath(QString::fromStdString(typed));
}

struct Option {
    enum Use : std::uint8_t { Optional, Required, Repeated };

    std::string names; ///< "-d,--detector", or "FILE" for a positional one. The last is its key.
    std::string value; ///< What the help calls its value. Empty for a flag or a positional one.
    Message help;
    Use use = Optional;
    Message group{}; ///< Its heading in the help, if it is not among the command's main options.
};

/// What was typed for each option, by its key. A bad value throws Error.
class Arguments {
public:
    void set(const std::string& key, std::vector<std::string> values) {
        m_values[key] = std::move(values);
    }

    bool has(const std::string& key) const { return m_values.contains(key); }
    std::vector<std::string> all(const std::string& key) const;
    std::string text(const std::string& key, const std::string& otherwise = {}) const;
    QString path(const std::string& key) const { return pathFromTyped(text(key)); }

    /// Empty if the option was not given.
    std::string choice(const std::string& key, const std::vector<std::string>& words) const;

    double number(const std::string& key, double least, double most, double otherwise) const;
    /// Separated by commas. Empty if the option was not given.
    std::vector<double> numbers(const std::string& key, double least, double most) const;
    std::uint64_t whole(const std::string& key, std::uint64_t least, std::uint64_t most,
                        std::uint64_t otherwise) const;

private:
    std::map<std::string, std::vector<std::string>> m_values;
};

} // namespace colisa
