// The syntax of a chain, as in `quadtree:capacity=8,depth=12+exact`.
#pragma once

#include <string>
#include <vector>

namespace colisa {

struct LinkText {
    std::string name; ///< A detector's name or a plugin's path, with its escapes undone.
    std::vector<std::pair<std::string, std::string>> parameters{};
    bool operator==(const LinkText&) const = default;
};

/// Throws Error, with the cause, for text that is no chain.
std::vector<LinkText> parseChain(std::string_view text);

/// Writes the links as text that `parseChain` reads back.
std::string chainText(const std::vector<LinkText>& links);

} // namespace colisa
